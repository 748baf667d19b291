"""Where a PDF's page shows a reader something other than what its text says."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from pdfminer.layout import LTChar, LTContainer, LTCurve
from pdfminer.pdftypes import resolve1
from pdfminer.utils import decode_text
from pdfplumber.utils.geometry import obj_to_bbox

from ..wording import one_line
from .characters import WHITE, is_slanted, is_within

_READ_NOTES = ("Link", "StrikeOut", "Highlight", "Underline", "Popup", "Widget")
_SMALLEST_ICON, _LARGEST_ICON, _TALLEST_PATCH = 6, 20, 40
_MOST_SHAPES = 200
"""A map has thousands, and each is compared with every character."""


def page_doubts(page: Any, notes: list[Any]) -> Iterator[str]:
    """Warnings about a page. `notes` are its annotations."""
    chars, name = page.chars, f"Page {page.page_number}"
    if (page.images and not chars) or any("(cid:" in char["text"] for char in chars):
        yield f"{name} has text or symbols that could not be read."
    if chars and "GlyphLess" in str(chars[0]["fontname"]):
        yield f"{name} is a scan, whose text was recognised by a program. Check its numbers and what it strikes out."
    if sum(map(is_slanted, chars)) * 2 > len(chars):
        yield f"{name} is sideways or upside down, so its text is not placed. Turn it upright, and save the file again."
    yield from filter(None, (_doubt_about_note(note, name) for note in notes))
    if covered := "".join(_covered(page)).strip():
        yield f"{name} has a white box over this text, which was read all the same: {covered[:80]}"
    for words in _before_icons(page):
        yield f'{name} has a drawn icon after "{words}", which was left out.'


def _doubt_about_note(note: Any, page: str) -> str:
    kind = str(note["data"].get("Subtype")).strip("/'")
    field = note["data"] if kind == "Widget" else {}
    value = resolve1(field.get("V") or (resolve1(field.get("Parent")) or {}).get("V"))
    words = one_line(note["contents"] or (decode_text(value) if isinstance(value, bytes) else ""))
    if words and kind != "Link":
        return f"{page} has a comment or a form's field, which was left out: {words}"
    return "" if kind in _READ_NOTES else f"{page} has a reader's mark, which was left out."


def _drawn(group: Any) -> Iterator[Any]:
    for each in group:
        yield from _drawn(each) if isinstance(each, LTContainer) else [each]


def _covered(page: Any) -> Iterator[str]:
    """The characters that a small white box was drawn over, as a correction is."""
    chars, patches = list[Any](), 0
    for each in _drawn(page.layout):
        if isinstance(each, LTChar):
            chars.append(each)
        is_white = isinstance(each, LTCurve) and each.fill and each.non_stroking_color in WHITE
        if is_white and each.height < _TALLEST_PATCH and (patches := patches + 1) < _MOST_SHAPES:
            across = (it for it in chars if each.y0 < it.y0 + it.height / 4 < it.y1 - it.height / 4 < each.y1)
            yield from (it.get_text() for it in across if each.x0 < it.x0 + it.width / 2 < each.x1)


def _before_icons(page: Any) -> Iterator[str]:
    """The words before each small drawing that stands in a line of text."""
    sized = (
        it for it in page.curves if all(_SMALLEST_ICON <= it[side] < _LARGEST_ICON for side in ("width", "height"))
    )
    for left, top, right, bottom in map(obj_to_bbox, islice(sized, _MOST_SHAPES)):
        level = [it for it in page.chars if is_within(it, (left - 60, top, right, bottom))]
        letters = [it for it in level if it["text"].strip()]
        if letters and left - 8 < letters[-1]["x1"] < left + 1:
            yield "".join(it["text"] for it in level).strip()
