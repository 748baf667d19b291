"""An outline: a whole document with a heading for each entry, for a keeper to put right and then import as written."""

import os
import re
from bisect import bisect
from collections.abc import Callable, Iterator
from pathlib import Path

from ..wording import as_markdown, inert_start
from .digests import Digests, digests_of
from .entries import leftover, make_entry
from .markdown import convert_markdown
from .markers import labelled_rules
from .model import Entry, Faq, Leftover, Paragraph, Piece, joined
from .numbering import rules_of
from .rendering import blocks, inline

_PREFACE = """\
<!-- Outline of "{}"
Put it right, then import this file instead. It is taken exactly as written.
"## Title" starts an entry: add, move or delete these. "## [4.2] Title" files the entry under a rule.
"# Title" starts a section, and "---" ends an entry. Text that follows either, up to the next "##", is not imported.
Leave the comments: they credit the original's lines. Search for "Unsure" to find where the split may be wrong.
-->"""
_OPENING = re.compile(r'(?m)^ *<!-- Outline of "(.*)"')
_MARK = re.compile(r"<!-- line (\d{1,9})(?:, page (\d{1,9}))?(?:, entry (\w+) (\w+))? -->")
_HEADING = re.compile(r"(?:(#+) *(?:\[([^\[\]\n]*)\] )?(.*)|---+)?")
_BETWEEN = " \u203a "


def is_outline(text: str) -> bool:
    """Whether some text has an outline's first comment, or the comment of one of its entries."""
    return bool(_OPENING.search(text)) or any(mark[3] for mark in re.finditer(f"(?m)^{_MARK.pattern}", text))


def outline_of(faq: Faq, path: Path) -> str:
    """The text of an outline that is to be saved at `path`."""
    written = [_PREFACE.format(Path(os.path.relpath(faq.path, path.parent)).as_posix())]
    implied = rules_of(faq.entries, (labelled_rules(each.asked.form) for each in faq.entries))
    known = dict(zip(map(id, faq.entries), zip(digests_of(faq.entries), implied, strict=True), strict=True))
    headings: list[str] = []
    is_in_entry = False
    for piece in sorted(list[Piece]([*faq.entries, *faq.unused()]), key=lambda each: each.line):
        doubt = piece.doubt and f"\n<!-- Unsure: {piece.doubt.replace('--', '-')} -->"
        if isinstance(piece, Entry):
            if piece.headings != headings:
                written.append(f"# {as_markdown(_BETWEEN.join(headings := piece.headings))}".rstrip())
            written += _entry(piece, *known[id(piece)], doubt)
        else:
            written += ["---"] * is_in_entry
            written.append(f"<!-- line {piece.line} -->{doubt}\n{inert_start(as_markdown(piece.text))}")
        is_in_entry = isinstance(piece, Entry)
    return "\n\n".join(written) + "\n"


def _entry(entry: Entry, digests: Digests, implied: list[str], doubt: str) -> Iterator[str]:
    rules = "" if entry.rules == implied else f"[{', '.join(entry.rules)}] "
    # The fingerprint holds while the wording does, so that an entry which is imported already is known.
    mark = _mark(entry.source[0], f", entry {digests.fingerprint} {_wording(digests)}")
    yield f"## {rules}{inline(entry.asked.set_in(bold=False))}\n{mark}{doubt}"
    yield from map(str.__add__, ["", *(f"{_mark(each)}\n" for each in entry.answer[1:])], blocks(entry.answer))


def _mark(paragraph: Paragraph, more: str = "") -> str:
    return f"<!-- line {paragraph.line}{f', page {page}' if (page := paragraph.styles[0].page) else ''}{more} -->"


def _wording(digests: Digests) -> str:
    return digests.question[:4] + digests.answer[:4]


def read_outline(text: str, faq: Faq, read_original: Callable[[Path], Faq]) -> Iterator[Piece]:
    """The entries of an outline, credited to the file and the lines that it was made from."""
    if not (named := _OPENING.search(text)):
        faq.refuse(
            'This outline has lost its first comment. Add <!-- Outline of "faq.pdf" -->, with your file\'s name.'
        )
    original = faq.path.parent / named[1]
    if "](picture-" in text and not original.is_file():
        fix = "Put it back or correct its name here, delete the drafts that lack a picture, and import again."
        faq.warn(f"The pictures are in {named[1]}, which was not found. {fix}", text.count("\n", 0, named.start()) + 1)
    elif "](picture-" in text and not is_outline(original.read_text("latin-1")):
        faq.pictures = read_original(original).pictures
    marks = {number: mark for number, line in enumerate(text.split("\n"), 1) if (mark := _MARK.search(line))}
    marked = [0, *marks]

    def credited(paragraph: Paragraph, line: int) -> Paragraph:
        mark = marks.get(marked[bisect(marked, line) - 1])
        return paragraph.set_in(line=int(mark[1]), page=int(mark[2] or 0)) if mark else paragraph

    headings: list[str] = []
    end = 1
    text = re.sub(r"(?s)<!--(?:(?!<!--).)*?-->", lambda comment: "\n" * comment[0].count("\n"), text)
    for chunk in re.split(r"(?m)^(?: {1,3}(?=## )|(?=#{1,6}(?: |$)|##\w|---+$))", text):
        start, end = end, end + chunk.count("\n")
        opening = _HEADING.match(chunk)
        assert opening is not None
        hashes, rules, title = opening.groups("")
        read = convert_markdown(chunk[opening.end() :], faq, start, is_exact=True)
        body = [credited(each, each.line) for each in read]
        asked = credited(joined(convert_markdown(f"# {title}", faq, start)), read[0].line if read else start + 1)
        source = [each for each in (asked, *body) if each.text]
        own = re.findall(r"[^,\s]+", rules) or labelled_rules(asked.form)
        entry = make_entry(source, asked, body, own, headings) if hashes[1:] else ""
        if hashes == "#":
            headings = [each for each in f"{rules and f'[{rules}] '}{asked.text}".split(_BETWEEN) if each]
            yield from (Leftover(asked.line if asked.text else start, each, is_heading=True) for each in headings)
        if isinstance(entry, str):
            yield from (leftover(each, doubt=entry) for each in (body if hashes == "#" else source))
            continue
        wording, kept = _wording(digests_of([entry])[0]), filter(None, map(marks.get, range(start, end)))
        entry.fingerprint = next((mark[3] for mark in kept if mark[4] == wording), "")
        yield entry
    faq.path = original
