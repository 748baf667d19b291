"""What stands in the margins of a PDF's pages: headers, footers, page numbers and footnotes."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import dropwhile

from .characters import Area
from .layout import Box, mark_running_heads
from .markers import FOOTNOTE_MARK, PAGE_NUMBER, ends_sentence, is_only_marker, marker_of
from .model import RAISED, Paragraph

_PRINTED_AT = re.compile(r"\d{1,4}[./-]\d\d?[./-]\d{1,4},? \d\d?:\d\d(?: [AP]M)?")
"""The date and time with which a browser heads the pages that it prints."""

_WIDEST_HANG = 40
"""In points: how far an item's text may be from its bullet or its number."""


def mark_margins(pages: list[list[Box]], sheets: list[Area], usual: int) -> None:
    """Mark as furniture what recurs in the margins, whatever else stands at its height, small print and footnotes."""
    margins = []
    for number, (page, (_, top, _, bottom)) in enumerate(zip(pages, sheets, strict=True), 1):
        places = [((box.top - top) / (bottom - top), box) for box in sorted(page, key=lambda box: box.bottom)]
        margins.append([box for place, box in places if not 0.12 < place < 0.86])
        for box in margins[-1]:
            box.line.is_furniture |= bool(re.search(rf"(?i)(?<!see )\bpage {number}(?: of \d+)?$", box.line.text))
        note: Box | None = None
        for place, box in (each for each in places if 0 < each[1].line.level < usual * 0.92):
            is_mark = box.line.text[0] in "¹²³⁴⁵⁶⁷⁸⁹" or (box.line.text.isdecimal() and box.line.level < usual * 0.62)
            note = box if place > 0.6 and is_mark else note
            is_note = note is not None and abs(box.left - note.left) < 4 * usual
            box.line.is_furniture |= is_note or not 0.05 < place < 0.94
        _mark_outermost([box for place, box in places if not 0.05 < place < 0.94])
        _mark_plain_footnotes(page, [box.line for place, box in places if place > 0.75])
    _mark_changing_heads(margins, pages)
    unmarked = [[box for box in margin if not box.line.is_furniture] for margin in margins]
    mark_running_heads([[box.line for box in margin] for margin in margins])
    for box in [*_recurring_by_chance(unmarked, pages), *_numbers_in_text(unmarked, pages)]:
        box.line.is_furniture = False
    slots = Counter((round(box.top), box.line.level, box.line.is_furniture) for margin in margins for box in margin)
    for box in (box for margin in margins for box in margin):
        running, other = (slots[round(box.top), box.line.level, each] for each in (True, False))
        box.line.is_furniture |= running > 1 and running * 2 >= other


def _recurring_by_chance(margins: list[list[Box]], pages: list[list[Box]]) -> Iterator[Box]:
    """What was taken for a running header, but is the bullet of an item, or a label that the text has elsewhere too."""
    inside = Counter(box.line.text for page in pages for box in page)
    inside.subtract(box.line.text for margin in margins for box in margin)
    # A true header has its height to itself. A label shares it with the ordinary text of other pages.
    text_heights = {round(box.top) for margin in margins for box in margin if not box.line.is_furniture}
    for margin, page in zip(margins, pages, strict=True):
        for box in (box for box in margin if box.line.is_furniture):
            beside = (it for it in margin if abs(it.top - box.top) < 4 and 0 < it.left - box.right < _WIDEST_HANG)
            texts = [each for each in beside if not each.line.is_furniture]
            is_counted = box.line.text.isdecimal() and any(_opens_item(each, page) for each in texts)
            is_hanging = is_counted or (texts and is_only_marker(box.line.form))
            is_repeated_inside = inside[box.line.text] > 1 and not PAGE_NUMBER.match(f"{box.line.form} ")
            is_label = is_repeated_inside and round(box.top) in text_heights
            yield from [box] if is_hanging or is_label else []


def _opens_item(box: Box, page: list[Box]) -> bool:
    """Whether a line is a sentence or has the next line close below it, as the name beside a page's number does not."""
    height = box.bottom - box.top
    is_wrapped = any(abs(each.left - box.left) < 2 and 0 < each.top - box.top < 1.5 * height for each in page)
    return is_wrapped or ends_sentence(box.line.form)


def _numbers_in_text(margins: list[list[Box]], pages: list[list[Box]]) -> Iterator[Box]:
    """The numbers that may be answers or names: close below a line, above another, and where no other page has one."""
    numbers = [[box for box in margin if PAGE_NUMBER.match(box.line.form)] for margin in margins]
    heights = Counter(round(box.top) for own in numbers for box in own)
    for number, (page, own) in enumerate(zip(pages, numbers, strict=True), 1):
        for box in (box for box in own if heights[round(box.top)] == 1):
            is_close = any(0 <= box.top - each.bottom < 2 * (box.bottom - box.top) for each in page)
            is_own = str(number) in re.findall(r"\d+", box.line.text)
            yield from [box] if is_close and not is_own and any(each.top >= box.bottom for each in page) else []


def _mark_outermost(boxes: list[Box]) -> None:
    """At the paper's very edge, a line with a page number or the time of printing is furniture, though none recurs."""
    heights = {round(it.top) for it in boxes if PAGE_NUMBER.match(it.line.form) or _PRINTED_AT.fullmatch(it.line.form)}
    for box in boxes:
        box.line.is_furniture |= round(box.top) in heights


def _mark_plain_footnotes(page: list[Box], foot: list[Paragraph]) -> None:
    """LibreOffice sets a note's number in the note's own type, with no space after it: `1Except in winter.`"""
    cited = {mark for box in page for mark in FOOTNOTE_MARK.findall(box.line.text)}

    def opens_note(line: Paragraph) -> bool:
        number = re.match(r"\d\d?(?=[A-Z] ?[a-z])", line.text)
        return bool(number and number[0].translate(RAISED) in cited)

    notes = [*dropwhile(lambda line: not opens_note(line), foot)]
    for line in () if any("?" in each.text for each in notes) else notes:
        line.is_furniture = True


def _mark_changing_heads(margins: list[list[Box]], pages: list[list[Box]]) -> None:
    """A header may name each page's subject. It is known by its height, at which it interrupts sentences."""
    heights = Counter[tuple[int, int]]()
    for head, *others in (sorted(page, key=lambda box: box.top) for page in pages if page):
        below = next((box for box in others if box.top > head.bottom), head)
        is_apart = below.top - head.bottom > (head.bottom - head.top) * 0.8
        heights[round(head.top), head.line.level] += (
            is_apart and below.line.text[0].islower() and not marker_of(below.line.form)
        )
    for box in (box for margin in margins for box in margin):
        box.line.is_furniture |= heights[round(box.top), box.line.level] > 1
