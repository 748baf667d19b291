"""One area of a map: its box, its labels and its counters."""

import re
from collections.abc import Iterator, Sequence
from math import ceil

from ..core.area_map import Place
from .counters import draw_counter, tone
from .svg import box, clipped, path, text, text_width

_NAME, _FACT, _LINE, _PAD, _GAP = 12, 10.5, 13, 4, 3
# Large, then small: the least width, the size of print that `draw_counter` uses, and the height.
_COUNTERS = ((56, 11, 33), (43, 9.5, 30))
_WIDEST_COUNTER = 86
# Bold letters run wider than `text_width` allows for.
_BOLD = 1.06


def wrapped(words: Sequence[str], joint: str, width: float, size: float) -> list[str]:
    """Words in as few lines as fit a width."""
    lines: list[str] = []
    for word in words:
        if lines and text_width(lines[-1] + joint + word, size) <= width:
            lines[-1] += joint + word
        else:
            lines.append(clipped(word, width, size))
    return lines


def _labels(place: Place, width: float) -> tuple[list[str], list[str]]:
    room = width - _PAD
    pieces = re.findall(r"[^\s-]*[\s-]*", place.name)
    return [line.strip() for line in wrapped(pieces, "", room, _NAME * _BOLD)], wrapped(place.facts, ", ", room, _FACT)


def _rack(place: Place, width: float) -> tuple[int, float, float]:
    """How many counters go in a row, and their width and height. A tall stack is drawn smaller, with names whole."""
    room = width - _PAD + _GAP
    racks = []
    for narrowest, size, height in _COUNTERS:
        longest = max((text_width(counter.name, size) + 3.1 for counter in place.counters), default=0)
        counter_width = min(max(longest, narrowest), _WIDEST_COUNTER)
        racks.append((int(room // (counter_width + _GAP)), counter_width, height))
    large, small = racks
    return large if len(place.counters) <= 3 * large[0] else small


def _head(place: Place, width: float) -> float:
    return sum(map(len, _labels(place, width))) * _LINE + 2 * _PAD


def height_needed(place: Place, width: float) -> float:
    """How tall a place's box must be."""
    across, _, height = _rack(place, width)
    rows = ceil(len(place.counters) / across)
    return _head(place, width) + max(rows * (height + _GAP) + 2 * _PAD, 22)


def ground(width: float, height: float, style: str, hatch: str = "") -> str:
    """A patch of ground from the origin, hatched if a fill is given."""
    plain = box(0, 0, width, height, f"ground {style}", rx=5)
    return plain + box(0, 0, width, height, "", fill=hatch, rx=5) if hatch else plain


def battlements(width: float) -> str:
    """A crenellated wall along the top of a box."""
    teeth = max(round((width - 8) / 12), 2)
    step = (width - 8) / (2 * teeth - 1)
    outline = ((0, 0), (0, -5), (1, -5), (1, 0))
    return path([(4 + (2 * tooth + x) * step, y) for tooth in range(teeth) for x, y in outline], "wall")


def draw_place(place: Place, width: float, height: float, hatch: str, *, is_active: bool) -> Iterator[str]:
    """A place, from the origin."""
    style, head = tone(place.owner) if place.owner else "sea", _head(place, width)
    yield ground(width, height, style, hatch if place.owner and place.owner.dark else "")
    # The labels get plain ground, because hatching behind small print is hard to read.
    yield box(1, 1, width - 2, head - 2, f"ground plate {style}", rx=4)
    yield box(0, 0, width, height, "outline active" if is_active else "outline", rx=5)
    if place.fortified:
        yield battlements(width)
    names, facts = _labels(place, width)
    for line, label in enumerate([*names, *facts]):
        size, look = (_NAME, "middle strong") if line < len(names) else (_FACT, "middle quiet")
        yield text(label, width / 2, _PAD + 10.5 + line * _LINE, size, look)
    across, counter_width, counter_height = _rack(place, width)
    for index, counter in enumerate(place.counters):
        row, column = divmod(index, across)
        in_row = min(across, len(place.counters) - row * across)
        x = width / 2 + (column - (in_row - 1) / 2) * (counter_width + _GAP)
        y = head + _PAD + row * (counter_height + _GAP) + counter_height / 2
        yield draw_counter(counter, x, y, counter_width, counter_height)
