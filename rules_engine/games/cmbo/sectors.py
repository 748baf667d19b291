"""The strategic map."""

import re
from dataclasses import dataclass
from typing import ClassVar

from ...core.grid import Square

COLUMNS, ROWS = 10, 9


@dataclass(frozen=True, order=True)
class Sector(Square):
    """A sector. The draft names none: columns A to J run west to east, and rows 1 to 9 north to south."""

    NOTATION: ClassVar[str] = "a sector (A1 to J9)"

    @classmethod
    def parse(cls, text: str) -> "Sector":
        """Read `E5`."""
        letters, digits = re.findall(r"[A-Z]", text.upper()), re.findall(r"[0-9]{1,3}", text)
        if len(letters) != 1 or len(digits) != 1:
            raise ValueError("Give the column's letter, then the row's number.")
        column, row = ord(letters[0]) - ord("A") + 1, int(digits[0])
        nearest = cls(min(column, COLUMNS), min(max(row, 1), ROWS))
        if str(nearest) != text.upper():
            raise ValueError(f'Did you mean "{nearest}"?')
        return nearest

    @property
    def adjacent(self) -> list["Sector"]:
        """The sectors that share a side with it."""
        return _ADJACENT[self]

    @property
    def is_on_edge(self) -> bool:
        """Whether one of its sides is the edge of the map."""
        return len(self.adjacent) < 4


SECTORS = [Sector(column, row) for row in range(1, ROWS + 1) for column in range(1, COLUMNS + 1)]
_ADJACENT = {sector: sector.neighbours(COLUMNS, ROWS) for sector in SECTORS}
