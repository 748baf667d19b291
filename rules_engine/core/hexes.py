"""A map of hexes."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self

_DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


@dataclass(frozen=True, order=True)
class Hex:
    """A hex, in axial coordinates. A game subclasses it to read and write its own numbering.

    Where hexes stand in columns, `q` is the column and each step right is half a hex down. Where they stand in rows,
    `r` is the row and each step down is half a hex right.
    """

    q: int
    r: int

    def distance(self, other: "Hex") -> int:
        """How many steps lie between the two."""
        across, down = self.q - other.q, self.r - other.r
        return max(abs(across), abs(down), abs(across + down))

    def touches(self, other: "Hex") -> bool:
        """Whether the two share a hexside."""
        return self.distance(other) == 1

    def neighbours(self) -> list[Self]:
        """The six hexes around it, clockwise."""
        kind: Any = type(self)
        return list(_neighbours(kind, **vars(self)))


@lru_cache(maxsize=4096)
def _neighbours(kind: Any, q: int, r: int, **others: object) -> tuple[Any, ...]:
    return tuple(kind(q=q + across, r=r + down, **others) for across, down in _DIRECTIONS)
