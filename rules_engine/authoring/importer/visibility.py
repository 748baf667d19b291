"""Which characters of a PDF's page are no part of the text that its reader reads."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby, islice
from math import inf
from statistics import median
from typing import Any

from pdfplumber.utils.geometry import obj_to_bbox

from .characters import WHITE, Area, is_within

_PIXELS_PER_POINT, _PALEST_INK = 1.5, 245
_FEWEST_COVERED, _MOST_LARGE_LINES = 5, 20


class PageImage:
    """A page as a viewer shows it. It is rendered only if it is needed.

    The page's `cropbox` must already be its `shown_area`.
    """

    def __init__(self, page: Any) -> None:
        self._page = page

    @cached_property
    def _image(self) -> Any:
        return self._page.to_image(resolution=72 * _PIXELS_PER_POINT).original

    def crop(self, area: Area) -> Any:
        """The picture of an area, as far as that is on the page."""
        left, top, right, bottom = _overlap(area, shown := self._page.cropbox)
        edges = (left - shown[0], top - shown[1], max(left, right) - shown[0], max(top, bottom) - shown[1])
        return self._image.crop([round(edge * _PIXELS_PER_POINT) for edge in edges])


def shown_area(page: Any) -> Area:
    """The part of a page that a viewer shows: its crop box, as far as that is on the paper."""
    left, top, right, bottom = _overlap(page.cropbox, page.bbox)
    # pdfplumber misplaces the crop box of a page that is turned.
    return (left, top, right, bottom) if left < right and top < bottom and not page.rotation else page.bbox


def _overlap(one: Area, other: Area) -> Area:
    return max(one[0], other[0]), max(one[1], other[1]), min(one[2], other[2]), min(one[3], other[3])


def unseen(page: Any, chars: list[Any], image: PageImage) -> Iterator[Any]:
    """The characters of each stretch that is white on white, or wholly beyond the page's edge."""
    for (is_white, _), run in groupby(chars, lambda it: (it["non_stroking_color"] in WHITE, round(it["top"]))):
        stretch = [*run]
        is_beyond = not any(is_within(char, page.cropbox) for char in stretch)
        if is_beyond or (is_white and not page.rotation and _is_blank(stretch, image)):
            yield from stretch


def _is_blank(stretch: list[Any], image: PageImage) -> bool:
    """Whether nothing shows where some white letters are. Only a rendering tells if a banner lies behind them."""
    areas = [obj_to_bbox(char) for char in stretch if char["text"].strip()]
    if not areas:
        return False
    # The margin keeps out the letters on either side, and the lines above and below.
    left, top = min(areas)[0] + 1, areas[0][1] + 2
    inside = (left, top, max(max(areas)[2] - 1, left + 1), max(areas[0][3] - 1, top + 1))
    return not any(image.crop(inside).convert("L").histogram()[:_PALEST_INK])


def watermarks(chars: list[Any], known: set[tuple[str, int]]) -> Iterator[Any]:
    """The characters of each large line that lies across the text.

    Its words and size are added to `known`, so that it is found on a later page where no text is under it.
    """
    usual, lines = median([char["height"] for char in chars] or [0]), defaultdict(list)
    for char in chars:
        lines[round(char["height"]), round(char["top"])].append(char)
    large = ((size, line) for (size, _), line in lines.items() if size > 2 * usual and line[2:])
    for size, line in islice(large, _MOST_LARGE_LINES):
        name = "".join(char["text"] for char in line), size
        # A title's box reaches above its capitals and below its baseline, where small type may be set close.
        top, bottom = line[0]["top"] + size * 0.1, line[0]["bottom"] - size * 0.2
        level = [it for it in chars if it["height"] * 2 < size and is_within(it, (-inf, top, inf, bottom))]
        covered = sum(any(is_within(it, obj_to_bbox(letter)) for letter in line[:40]) for it in level)
        if name in known or covered >= _FEWEST_COVERED:
            known.add(name)
            yield from line
