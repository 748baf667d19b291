"""Tracing a line across any kind of map."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

Place = TypeVar("Place", bound=Hashable)


def lines_from(start: Place, onward: Callable[[Place], Iterable[Place]]) -> Iterator[list[Place]]:
    """A shortest line to every place that can be reached, nearest first.

    Args:
        start: Where each line begins.
        onward: The places to which a line may go on from a place.
    """
    seen = {start}
    waiting = deque([[start]])
    while waiting:
        line = waiting.popleft()
        yield line
        for place in onward(line[-1]):
            if place not in seen:
                seen.add(place)
                waiting.append([*line, place])
