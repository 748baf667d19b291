"""The lines of any format as paragraphs: which line ends a margin made, and which the author did."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise, takewhile

from ..wording import first_sentence
from . import markers
from .furniture import mark_furniture, sign_off
from .labels import normalize_labels
from .layout import unbroken
from .markers import ANSWER, LABEL, NAMED, RULE_LABEL, asks, ends_sentence, is_title, marker_of
from .model import Paragraph, joined

WIDEST_WRAP = 135

_REFERENCE = re.compile(r"[(\[][^()\[\]]{1,25}[)\]]\.?")
_GOES_ON = re.compile(r"""[?;),]|\.(?!\.)|\([a-z\d]|["”]\W*$""")
_WANTS_MORE = re.compile(
    r"(?:,|\b(?i:see|also|rules?|cases?|sections?|paragraph|per|in|of|to|and|or|by|the|read|under))$"
)
_CITES = re.compile(r"(?:\bsee|\b(?:in|see|per|under) (?i:rule|case|section))$")
_CHANGE_MARK = re.compile(r"[(\[*]?(?:NEW|UPDATED|REVISED|CHANGED)!?[)\]*]? (?![-\u2013—])")
_SIGNED = re.compile(r"[-\u2013>] ?\d")
_TAKES_NUMBER = re.compile(r"[a-z] (?:of|by|is|at)$")
_DANGLING = re.compile(r" (?:the|an?|and|or|of|its|their|your|every)$")
_LONGEST_QUOTATION = 15


def unwrap(lines: list[Paragraph], *, is_markup: bool = False) -> list[Paragraph]:
    """Join the lines that a margin or a page end broke."""
    normalize_labels(lines := [*_unquoted([*_without_change_marks(lines)])])
    mark_furniture(lines, is_markup=is_markup)
    body = [line for line in lines if not line.is_furniture]
    paragraphs, furniture = unbroken(_runs(body)), [line for line in lines if line.is_furniture]
    for each in sign_off(paragraphs):
        each.is_furniture = True
    return [*paragraphs, *furniture]


def _runs(body: list[Paragraph]) -> list[list[Paragraph]]:
    """The lines of each paragraph."""
    width, runs = _wrapping_width(body), [body[:1]]
    # Whether the sentence at the end of each line, or the first to end a later line, is a question.
    asking = [False]
    for line in reversed(body):
        asking.append(asks(line.form) or (asking[-1] and not ends_sentence(line.form)))
    has_gaps = sum(line.spaced for line in body) * 12 > len(body)
    for place, ((above, line), is_asking) in enumerate(zip(pairwise(body), asking[-2::-1], strict=False)):
        is_next = not has_gaps and _follows_answer(runs[-1], body[place + 1 : place + 5])
        is_same = has_gaps and bool(width) and is_asking and _leads_up(runs[-1], body[place + 1 : place + 9])
        if _is_full(above, line, width) and not (line.spaced or line.level or above.level or line.rows or above.rows):
            is_same |= _ends_paragraph(runs, body[place + 1 : place + 3], is_asking=is_asking)
        is_same |= _is_signed(above, body[place + 1 : place + 5])
        is_next |= ends_sentence(above.form) and _is_name_over_label(*body[place + 1 : place + 3])
        is_next |= len(runs[-1]) == 1 and _is_name_over_label(above, line)
        if is_next or not (is_same or _continues(above, line, width, is_asking=is_asking, has_gaps=has_gaps)):
            runs.append([])
        runs[-1].append(line)
    return runs


def _is_signed(above: Paragraph, lines: list[Paragraph]) -> bool:
    """Whether a line opens with the sign of a number that the one above leads up to, and is no list's first item."""
    if lines[0].spaced or not (_SIGNED.match(lines[0].form) and _TAKES_NUMBER.search(above.form[-9:])):
        return False
    return not any(markers.BULLET.match(each.form) for each in lines[1:])


def _without_change_marks(lines: list[Paragraph]) -> Iterator[Paragraph]:
    """The lines, with each `NEW` that would hide an entry's number or label set apart as furniture."""
    has_old = any(line.form.startswith("OLD") for line in lines)
    for above, line in zip([None, *lines], lines, strict=False):
        is_start = above is None or line.spaced or markers.is_finished(above.form)
        mark = _CHANGE_MARK.match(line.form) if is_start and not (has_old or line.rows) else None
        rest = line.form[mark.end() :] if mark else ""
        is_signed = marker_of(rest) and not rest[len(marker_of(rest)) :][:1].islower()
        if mark and (is_signed or markers.QUESTION.match(rest)):
            yield replace(line.cut(0, mark.end()), is_furniture=True)
            line = line.cut(mark.end())
        yield line


def _unquoted(lines: list[Paragraph]) -> Iterator[Paragraph]:
    """The lines without the `>` of mail. A short quotation with a question in it is the question of what follows."""
    # In mid-sentence, or below another range of rolls, `> 7` is a comparison.
    compared = {
        id(line)
        for above, line in pairwise(lines)
        if _SIGNED.match(line.form) and not line.spaced
        if re.match(r"<|>=", above.form) or (_TAKES_NUMBER.search(above.form[-9:]) and above.form[0] != ">")
    }

    def is_marked_as_quoted(line: Paragraph) -> bool:
        return bool(re.match(">(?!=)", line.text)) and not (line.rows or id(line) in compared)

    for is_quoted, group in groupby(lines, key=is_marked_as_quoted):
        block = [*group]
        block[0].spaced |= is_quoted or block[0] is not lines[0]
        if not is_quoted:
            yield from block
            continue
        block = [line.cut(0, trim="> ") for line in block]
        for above, line in pairwise(block):
            line.spaced |= not above.text
        block = [line for line in block if line.text]
        is_marked = any(LABEL.match(line.form) for line in block)
        is_question = any("?" in line.form for line in block) and not any(marker_of(line.form) for line in block[1:])
        is_whole = is_question and not is_marked and len(block) < _LONGEST_QUOTATION
        for line in () if is_question or is_marked else block:
            line.is_quoted = True
        yield from [replace(joined(block), is_quoted=True)] if is_whole else block


def _wrapping_width(lines: list[Paragraph]) -> int:
    """The margin at which the text was broken, or zero if it has a line for each paragraph."""
    pairs = ((above, below.form) for above, below in pairwise(lines) if not (below.spaced or ends_sentence(above.form)))
    wrapped = (above for above, below in pairs if below[0].isalpha() and not (below[0].isupper() or marker_of(below)))
    broken = sorted(line.indent + len(line.text) for line in wrapped)
    width = broken[len(broken) * 3 // 4] if broken else 0
    overlong = sum(len(line.text) > width * 1.5 for line in lines)
    return width if width <= WIDEST_WRAP and overlong < len(broken) else 0


def _follows_answer(paragraph: list[Paragraph], lines: list[Paragraph]) -> bool:
    """Whether some lines open with a question, and the paragraph above has asked one and answered it."""
    above = paragraph[-1].form
    is_answered = ends_sentence(above) and not asks(above) and any("?" in each.form for each in paragraph[:9])
    return is_answered and lines[0].form[0].isupper() and asks(first_sentence(joined(lines).form))


def _is_name_over_label(line: Paragraph, below: Paragraph | None = None) -> bool:
    """Whether a line is a name over a labelled text. In a narrow column, it is as long as the lines around it."""
    return bool(below and re.match(r"[A-Z]\w*: ", below.form) and is_title(line.form) and ":" not in line.form)


def _ends_paragraph(paragraphs: list[list[Paragraph]], lines: list[Paragraph], *, is_asking: bool) -> bool:
    """Whether a line below a full one ends the last paragraph: as its reference, or as the question it leads to."""
    paragraph, text = paragraphs[-1], lines[0].form
    if _REFERENCE.fullmatch(text):
        return asks(paragraph[-1].form) or all(each.spaced for each in lines[1:])
    is_answer = ANSWER.match(paragraph[0].form) or any(asks(each[-1].form) for each in paragraphs[-2:-1])
    is_open = paragraph[0].spaced and not (is_answer or any("?" in each.form for each in paragraph[-9:]))
    is_alike = lines[0].styles[0].bold == paragraph[0].styles[-1].bold and not (marker_of(text) or LABEL.match(text))
    return is_open and is_asking and is_alike


def _leads_up(paragraph: list[Paragraph], lines: list[Paragraph]) -> bool:
    """Whether a numbered paragraph has asked nothing yet, and goes straight on with lines that end in a question."""
    block, first = [*takewhile(lambda each: not (each.spaced or each.rows), lines)], paragraph[0]
    if not (block and asks(block[-1].form)) or marker_of(block[0].form) or LABEL.match(block[0].form):
        return False
    is_open = markers.is_sentence(first.form) and not any("?" in each.form for each in paragraph[-9:])
    return is_open and first.form[0].isdigit() and block[0].level == first.level


def _continues(above: Paragraph, line: Paragraph, width: int, *, is_asking: bool, has_gaps: bool) -> bool:
    text, is_finished = line.form, markers.is_finished(above.form)
    if above.level != line.level or above.rows or line.rows or LABEL.match(text):
        return False
    is_bare = markers.is_only_marker(above.form) and not RULE_LABEL.match(above.form)
    if text == "?" or (is_bare and not (line.spaced or marker_of(text))):
        return True
    if line.spaced:
        is_lower = text[:2].islower() and not text.startswith("p. ")
        # Text taken from a PDF may have a blank line after every line.
        return not (is_finished or line.level or marker_of(text)) and len(above.text) > 25 and is_lower
    if line.level:
        return not marker_of(text) and (not is_finished or bool(line.styles[0].page))
    is_bold_line = all(style.bold for style in above.styles) and not text[0].islower()
    if line.styles[0].bold != above.styles[-1].bold and (is_finished or not width or is_bold_line):
        return False
    length = above.indent + len(above.text)
    is_full = _is_full(above, line, width)
    if is_bold_line and is_full and line.styles[0].bold and not marker_of(text):
        return True
    if marker := marker_of(text):
        # A reference may land at the start of a line.
        opens = text != marker and not (text[len(marker)].islower() or _GOES_ON.match(text, len(marker)))
        is_firm = markers.BULLET.match(text) or (text.startswith("[") and RULE_LABEL.match(text) and opens)
        is_full |= not width and length > 55 and text[0].isdigit() and above.form[-1].isalpha()
        is_full |= not opens and bool(RULE_LABEL.match(text) and _CITES.search(above.form[-16:]))
        is_full |= not (opens or is_title(above.form)) and length > width * 0.6 > 0
        return is_full and not is_finished and not is_firm and bool(_WANTS_MORE.search(above.form) or not opens)
    if text[0].islower():
        return bool(width) or not (is_finished or text.startswith("p. "))
    if is_finished:
        is_named = markers.SERIAL.match(text) or ((named := NAMED.match(text)) and is_title(named[1]))
        is_labelled = (is_named and not has_gaps) or markers.KIND_TAG.search(text, 0, 50)
        is_heading = is_title(text) and len(text) < width * 0.6
        return is_full and not (is_labelled or is_heading) and (is_asking == asks(above.form) or text[0] == "(")
    return is_full or (bool(width) and length > width * 0.6 and not is_title(above.form)) or _breaks_off(above, line)


def _is_full(above: Paragraph, line: Paragraph, width: int) -> bool:
    """Whether the first word of a line would hardly have fitted on the line above."""
    return bool(width) and above.indent + len(above.text) + len(line.text.partition(" ")[0]) >= width * 0.85


def _breaks_off(above: Paragraph, line: Paragraph) -> bool:
    """Whether a short line stops in mid-sentence: at a word such as `the`, or over a hanging indent."""
    if is_title(above.form) or is_title(line.form) or NAMED.match(line.form):
        return False
    is_hanging = line.indent > above.indent and "?" not in above.form + line.form
    return bool(_DANGLING.search(above.form) or (is_hanging and re.search(r"[a-z]{2}[.!] [A-Z][^.]*$", above.form)))
