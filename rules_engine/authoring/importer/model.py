"""The document that every format is converted to, and the entries that it is split into."""

import re
from bisect import bisect, bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from math import inf
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from ...schema.problems import Location, fail

_SPACE = re.compile(r"[^\S ]\s*| \s+")
HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("【】。", "[].")
WEB_LINK = re.compile("https?://|mailto:")
RAISED, LOWERED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"), str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class Style(NamedTuple):
    """Where a character stands in the file, and how it is set."""

    line: int
    page: int = 0
    bold: bool = False
    italic: bool = False
    struck: bool = False
    link: str = ""
    picture: str = ""


Run = tuple[str, Style]
Cell = list["Paragraph"]


@dataclass(slots=True)
class Paragraph:
    """A line, a paragraph, a heading or a table.

    Attributes:
        text: Its words on one line, with any number or bullet.
        styles: The style of each character.
        form: The same characters as the splitter reads them: full-width ones are ASCII, and labels are `Q:` and `A:`.
        level: Its rank as a heading, from 1. Zero if no markup makes it one.
        spaced: Whether a blank line or a block's edge is above it.
        is_furniture: Whether it is a menu, a page number or the like, which belongs to no entry.
        is_below_line: Whether a line is drawn across the page above it.
        is_quoted: Whether it is a quotation, as the question in a reply is.
        rows: A table's rows of cells, each a list of paragraphs.
    """

    text: str
    styles: list[Style]
    form: str
    level: int = 0
    indent: int = 0
    spaced: bool = True
    is_furniture: bool = False
    rows: Sequence[Sequence[Cell]] = ()
    is_below_line: bool = False
    is_quoted: bool = False

    @classmethod
    def of(cls, *runs: Run) -> "Paragraph":
        """A paragraph of some runs of text, with single spaces."""
        parts: list[str] = []
        styles: list[Style] = []
        for words, style in runs:
            if part := _SPACE.sub(" ", words).removeprefix(" " if not parts or parts[-1][-1] == " " else ""):
                parts.append(part)
                styles += [style] * len(part)
        text = "".join(parts).rstrip()
        form = text if text.isascii() else text.replace("か。", "か?").translate(HALF_WIDTH)
        return cls(text, styles[: len(text)], form)

    @property
    def line(self) -> int:
        """The line of the file on which it starts."""
        return self.styles[0].line

    def cut(self, start: int, end: int | None = None, trim: str = " ") -> "Paragraph":
        """A stretch of the paragraph, without the characters of `trim` at its start. A number keeps its sign."""
        form = self.form[start:end]
        trimmed = len(form) - len(form.lstrip(trim))
        trimmed -= bool(trimmed and re.match(r"[-\u2013]\d", form[trimmed - 1 : trimmed + 1]))
        start, end = start + trimmed, start + len(self.text[start:end].rstrip())
        layout = (self.level, self.indent, self.spaced, self.is_furniture, self.rows, self.is_below_line)
        return Paragraph(self.text[start:end], self.styles[start:end], self.form[start:end], *layout, self.is_quoted)

    def without(self, label: re.Pattern[str]) -> "Paragraph":
        """The paragraph without a label that it opens with."""
        return self.cut(found.end()) if (found := label.match(self.form)) else self

    def runs(self) -> Iterator[Run]:
        """The stretches of text that are set alike."""
        end = 0
        for _, groups in groupby(groupby(self.styles), key=lambda group: group[0][2:]):
            start, end = end, end + sum(len(list(group)) for _, group in groups)
            yield self.text[start:end], self.styles[start]

    def set_in(self, **settings: Any) -> "Paragraph":
        """The paragraph with some fields of every character's style changed."""
        changed = {style: style._replace(**settings) for style in set(self.styles)}
        rows = [[[each.set_in(**settings) for each in cell] for cell in row] for row in self.rows]
        return replace(self, styles=[changed[style] for style in self.styles], rows=rows)

    def standing(self) -> "Paragraph":
        """The paragraph without what is struck out."""
        is_struck = any(style.struck for style, _ in groupby(self.styles))
        return Paragraph.of(*(run for run in self.runs() if not run[1].struck)) if is_struck else self

    def __str__(self) -> str:
        """The plain text, with `~~` round what is struck out and each web address after its link."""
        return "".join(
            (re.sub(r"\S(.*\S)?", r"~~\g<0>~~", text) if style.struck else text)
            + (f" ({style.link})" if style.link.startswith("http") and style.link not in text else "")
            for text, style in self.runs()
        )


def joined(paragraphs: Iterable[Paragraph], gap: str = " ") -> Paragraph:
    """Several paragraphs as one, laid out as the first is."""
    filled = [each for each in paragraphs if each.text] or [Paragraph.of()]
    if len(filled) == 1:
        return filled[0]
    styles = [style for each in filled for style in each.styles + each.styles[-1:] * len(gap)]
    text, form = gap.join(each.text for each in filled), gap.join(each.form for each in filled)
    return replace(filled[0], text=text, styles=styles[: len(text)], form=form)


def as_item(paragraph: Paragraph) -> Paragraph:
    """A paragraph with a bullet before it."""
    return joined([Paragraph.of(("•", Style(paragraph.line))), paragraph])


def table_of(rows: Sequence[Sequence[Cell]]) -> Paragraph:
    """A paragraph that holds a table."""
    return replace(joined((joined(cell) for row in rows for cell in row), " | "), rows=rows, level=0)


@dataclass(slots=True)
class Entry:
    """One ruling, as the FAQ words it.

    Attributes:
        line: Where it starts in the file. A Word file or a PDF counts paragraphs.
        title: Its question, or else its label or first sentence.
        text: All of it, with a blank line between paragraphs. A record's further fields have their names.
        body: The paragraphs that follow the question or the label.
        rules: The rule numbers that it is filed under or cites.
        headings: The headings above it, outermost first.
        is_question: Whether it was asked and answered, rather than stated.
        asked: The title with its styles. So `answer` is to `body`, and `source` to `text`.
        doubt: Why the split may be wrong here.
        fingerprint: The fingerprint that an outline has kept for it.
    """

    line: int
    title: str
    text: str
    body: list[str]
    rules: list[str]
    headings: list[str]
    is_question: bool
    asked: Paragraph = field(default_factory=Paragraph.of)
    answer: Sequence[Paragraph] = ()
    source: Sequence[Paragraph] = ()
    page: int = 0
    doubt: str = ""
    fingerprint: str = ""

    @property
    def wording(self) -> str:
        """Its text without the names of a record's fields."""
        return "\n\n".join(map(str, self.source))


def title_of(entries: Iterable[Entry]) -> str:
    """A file's title: the outermost heading, if all its entries share it."""
    tops = {"".join(entry.headings[:1]) for entry in entries}
    return tops.pop() if len(tops) == 1 else ""


@dataclass(slots=True)
class Leftover:
    """Text that is in no entry. A heading is such text too, though the entries below it are filed by it.

    Attributes:
        is_empty: Whether it is a heading with no sentence under it.
    """

    line: int
    text: str
    is_heading: bool = False
    doubt: str = ""
    is_empty: bool = False


Piece = Entry | Leftover


class TooManyEntries(Exception):
    """A file has more entries than its reader has room for."""


@dataclass
class Faq:
    """A file as it is read. Each part of its text ends in `entries` or in `unplaced`.

    Attributes:
        path: The file. For an outline, the file that the outline was made from.
        warnings: What was dropped or guessed in converting, each with its line.
        pictures: The content of each picture, by the file name that it is given.
        lines: The lines of a text file.
        progress: Called with each page of a PDF as it is read, and the number of pages.
        room: The most entries that it may have.
    """

    entries: list[Entry] = field(default_factory=list)
    unplaced: list[Leftover] = field(default_factory=list)
    path: Path = Path()
    warnings: list[tuple[int, str]] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)
    encoding: str = field(default="utf-8", compare=False)
    lines: list[str] = field(default_factory=list, compare=False)
    progress: Callable[[int, int], None] | None = None
    room: float = field(default=inf, compare=False)

    def unused(self) -> list[Leftover]:
        """The unplaced text, less the names of columns and each heading that the entry beside it is filed by."""
        entries = sorted(self.entries, key=lambda entry: entry.line)
        lines, found, listed = [entry.line for entry in entries], [], set[str]()
        headings: dict[int, set[str]] = {}
        for each in self.unplaced:
            if each.is_heading and not each.doubt:
                if each.line not in headings:
                    # A record's name may come after its rulings, and a file on one line has no order.
                    beside = entries[max(bisect_left(lines, each.line) - 1, 0) : bisect(lines, each.line) + 1]
                    headings[each.line] = _words(" ".join({it for entry in beside for it in entry.headings}))
                if " | " in each.text or each.text in listed or _words(each.text) <= headings[each.line]:
                    continue
                listed.add(each.text)
            found.append(each)
        return found

    def refuse(self, message: str, line: int = 1) -> NoReturn:
        """Stop with a problem at a line of the file."""
        fail(Location(self.path.as_posix(), line), message)

    def warn(self, message: str, line: int = 1) -> None:
        """Note something that was dropped or guessed."""
        self.warnings.append((line, message))

    def limit(self, things: str, count: int, limit: int) -> None:
        """Stop if the file has too many of something."""
        if count > limit:
            self.refuse(f"This file has more {things} than the limit of {limit:,}. Split it into smaller ones.")


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))
