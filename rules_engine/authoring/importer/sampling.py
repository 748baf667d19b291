"""Telling from a sample that a file has too many entries, since making all of them would take seconds."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from math import inf, sqrt
from random import Random
from typing import TypeVar

from ...schema.problems import Invalid
from .model import Entry, Faq, Piece, TooManyEntries

_Item = TypeVar("_Item")
_ONE_IN, _LARGEST_SAMPLE, _STANDARD_ERRORS = 8, 300, 5


def check_room(
    items: Sequence[_Item], read: Callable[[_Item, Faq], Iterable[Piece]], faq: Faq, *, spare: int = 0
) -> None:
    """Raise `TooManyEntries` if a random sample puts the items' entries five standard errors above `faq.room`.

    This is an estimate, and each item is read alone. `spare` is how many false entries that may give an item, as it
    does a slice of text that starts in the middle of an answer.
    """
    size = min(len(items) // _ONE_IN, _LARGEST_SAMPLE)
    if not size or faq.room == inf:
        return
    # The count starts with one empty item, so that a few items that happen to be alike prove nothing.
    count, total, squares = 1, 0, 0
    for item in Random(0).sample(items, size):
        found = 0
        with suppress(Invalid):  # Reading the whole file reports it, at the right line.
            found = sum(isinstance(piece, Entry) for piece in read(item, Faq(path=faq.path)))
        count, total, squares = count + 1, total + found, squares + found**2
        error = sqrt((squares * count - total**2) / (count - 1)) / count
        if (total / count - _STANDARD_ERRORS * error - spare) * len(items) > faq.room:
            raise TooManyEntries


def read_each(items: Sequence[_Item], read: Callable[[_Item, Faq], Iterable[Piece]], faq: Faq) -> Iterator[Piece]:
    """The pieces of each item in turn, once a sample has shown that there may be room for them."""
    check_room(items, read, faq)
    for item in items:
        yield from read(item, faq)
