"""A map of squares."""

from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import Self


@dataclass(frozen=True, order=True)
class Square:
    """A square, named by column letter and row number. A1 is at the top left."""

    column: int
    row: int

    @property
    def letter(self) -> str:
        """Its column's name."""
        return ascii_uppercase[self.column - 1]

    def __str__(self) -> str:
        return f"{self.letter}{self.row}"

    def distance(self, other: "Square") -> int:
        """How many steps along rows and columns lie between the two."""
        return abs(self.column - other.column) + abs(self.row - other.row)

    def is_diagonal_to(self, other: "Square") -> bool:
        """Whether the two touch at a corner only."""
        return abs(self.column - other.column) == abs(self.row - other.row) == 1

    def neighbours(self, columns: int, rows: int) -> list[Self]:
        """The squares that share a side with it on a map of this size."""
        around = [(self.column + across, self.row + down) for across, down in ((0, -1), (0, 1), (-1, 0), (1, 0))]
        return [replace(self, column=c, row=r) for c, r in around if 1 <= c <= columns and 1 <= r <= rows]
