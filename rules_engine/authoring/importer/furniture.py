"""Lines that belong to the page and to no entry: page numbers, notices, headers, footers and style sheets."""

import re
from collections.abc import Iterator
from itertools import groupby, islice, pairwise, takewhile

from .markers import ANSWER, CORRECTION, LABEL, PAGE_NUMBER, asks, is_sentence, labelled_rules
from .model import Paragraph, joined

_FURNITURE = re.compile(
    rf"\W*$|{PAGE_NUMBER.pattern}|.{{0,100}}?(?:\.{{5}}|(?:\. ){{4}})[\w., -]*\w$|\W*(?:END|EOF)\W*$"
    r"|(?:©|\([Cc]\) \d{4}|Copyright\b|(?:Last|This page was last) (?i:updated?|modified|revised|edited)\b"
    r"|(?i:back|return) to (?i:top|index)\W*$)"
)
"""Rules across the page, page numbers, lines of an index, and notices."""

_MAIL = re.compile(r"(?i)(?:from|to|cc|subject|date|newsgroups|references|sender|organi\w+|\w+-[\w-]+):|From ")
_POSTED = re.compile(r"[\w@][^:]{1,30} - [\w ,]{5,16}(?:19|20)\d\d,? (?:at )?\d\d?:\d\d ?(?:[ap]m)?(?: \(.*\))?$")
_FOOTER = re.compile(
    r"(?i)(?:^|[|•·] )\W*(?:©|(?:developed|powered|hosted) by [^:,]{1,30}$|back to top\W*$|(?:privacy|cookie) policy\b"
    r"|terms of (?:use|service)\b|edit this page\b|was this \w* ?helpful)|\ball rights reserved\b"
    r"|\b(?:is a|are) (?:registered )?trademarks? of\b"
)
_SIGN_OFF = re.compile(
    r"(?!.*\b(?:should (?:be|read)|is missing|hex \d))Thanks? (?:you|for playing|to (?:all|every|[A-Z]))"
    r"|(?:Please send|Send|Further) (?:\w+ )?questions\b"
    r"|Questions (?:must|should) be (?:based|phrased|on one)\b|Questions\b.{0,200}\b(?:addressed|stamped) envelope"
)
_SELECTOR, _DECLARATIONS = re.compile(r"[\w .,#:*>@()-]+\{ ?"), re.compile(r"(?:[a-z-]+: ?[^;{}]+; ?)+")
_LONGEST, _LONGEST_FOOTER, _LONGEST_LINK, _LONGEST_RUN = 135, 300, 30, 40


def mark_furniture(lines: list[Paragraph], *, is_markup: bool) -> None:
    """Mark each such line. A number set as a heading in markup is no page number, and a PDF's are marked already."""
    cited = _cited_pages(lines) if is_markup else set()
    for line in lines:
        is_number = (line.styles[0].page or (is_markup and line.level)) and re.fullmatch(r"\W*\d+\W*", line.form)
        if not (line.rows or line.form in cited or is_number):
            line.is_furniture |= len(line.text) < _LONGEST and bool(_FURNITURE.match(line.form))
    for is_header, group in groupby(lines, key=lambda line: bool(_MAIL.match(line.form))):
        block = [*group]
        for line in block if is_header and block[1:] and "@" in joined(block).text else ():
            line.is_furniture = True
    posts = [line for line in lines if _POSTED.match(line.form) and not (line.rows or line.level)]
    for line in posts if posts[2:] else ():
        line.is_furniture = True
    for above, line in pairwise(lines):
        # A number below a question is its answer.
        is_due = asks(above.form) or ANSWER.fullmatch(above.form)
        line.is_furniture &= not (is_due and line.text.lstrip("+-").isdecimal() and not line.styles[0].page)
        line.is_furniture &= not (line.form == "?" and not (is_due or above.is_furniture))
    for line in _new_values(lines):
        line.is_furniture = False
    for line in _comments(lines):
        line.is_furniture = True
    for place, line in enumerate(lines):
        below = lines[place + 1 : place + _LONGEST_RUN]
        for each in _footer(line, below) or _style_rule(line, below):
            each.is_furniture = True


def _new_values(lines: list[Paragraph]) -> Iterator[Paragraph]:
    """Lines with dots before their figures, as in an index, that stand below an erratum such as `Change these:`."""
    for place, line in enumerate(lines, 1):
        if line.form.endswith(":") and CORRECTION.search(line.form):
            yield from takewhile(lambda each: re.search(r"\w ?\.{5}", each.form), lines[place : place + _LONGEST_RUN])


def _comments(lines: list[Paragraph]) -> Iterator[Paragraph]:
    """Prose whose every line opens with `#`, and so was read as a run of headings."""
    for level, group in groupby(lines, key=lambda line: line.level * (not line.styles[0].page)):
        block = [*group] if level else []
        close = [pair for pair in pairwise(block) if pair[1].line == pair[0].line + 1]
        if any(below.text.endswith(".") and is_sentence(above.form) for above, below in close):
            inner = {id(line) for pair in close for line in pair}
            yield from (line for line in block if id(line) in inner or line.text.endswith("."))


def sign_off(lines: list[Paragraph]) -> list[Paragraph]:
    """A file's last paragraphs, if they thank its helpers or say where to send questions, and any name below them."""
    upward = reversed([*enumerate(lines)])
    said = sorted(islice((place for place, line in upward if is_sentence(line.form) or line.level or line.rows), 3))
    for place in said[1:]:
        is_answer = "?" in lines[place - 1].form or lines[place - 1].level
        # A typist's note may follow.
        is_last = place == said[-1] or re.fullmatch(r"\[[^]]*\]", lines[said[-1]].text)
        if is_last and lines[place].spaced and not is_answer and _SIGN_OFF.match(lines[place].form):
            return lines[place:]
    return []


def _cited_pages(lines: list[Paragraph]) -> set[str]:
    """Lines such as `Page 12` that name a rulebook's pages. A document's own would count up one at a time."""
    pages = [found for line in lines if (found := re.fullmatch(r"(?i)page (\d{1,3})", line.form))]
    steps = [int(below[1]) - int(above[1]) for above, below in pairwise(pages)]
    return {found[0] for found in pages} if steps.count(1) * 3 < len(steps) * 2 else set()


def _footer(line: Paragraph, below: list[Paragraph]) -> list[Paragraph]:
    """A site's notice, and the menu that follows it."""
    if line.rows or len(line.text) > _LONGEST_FOOTER or LABEL.match(line.form) or not _FOOTER.search(line.form):
        return []

    def is_short(each: Paragraph) -> bool:
        return len(each.text) < _LONGEST_LINK and not (is_sentence(each.form) or labelled_rules(each.form))

    # With nothing else below it, a menu needs no bullets.
    menu = [*takewhile(is_short, below)]
    return [line, *(menu if len(menu) == len(below) else takewhile(lambda each: each.text.startswith("•"), menu))]


def _style_rule(line: Paragraph, below: list[Paragraph]) -> list[Paragraph]:
    """A rule of CSS that a converter has left in the text, on one line or several."""
    if "{" not in line.text or not (selector := _SELECTOR.match(line.text)):
        return []
    if line.text[selector.end() :]:
        return [line] if _DECLARATIONS.fullmatch(line.text[selector.end() :].removesuffix("}")) else []
    inner = [*takewhile(lambda each: _DECLARATIONS.fullmatch(each.text), below)]
    return [line, *inner] if inner else []
