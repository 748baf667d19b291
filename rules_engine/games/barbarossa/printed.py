"""Reading a printed value that an erratum corrects. The page that states the erratum is its only source."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from ...core import Judge, Unplayable
from .units import ALWAYS_MOTORIZED, Unit, UnitType

T = TypeVar("T")


@dataclass(frozen=True)
class Printed:
    """One item of a component, named as a page's `corrects` names it."""

    component: str
    item: str

    def text(self, judge: Judge) -> str:
        """What it says: corrected, unless the example is played as printed."""
        value = judge.read(self.component, self.item)
        if value is None:
            raise Unplayable(f'No page corrects "{self.item}" on "{self.component}". Check both against `corrects`.')
        return value

    def mentions(self, judge: Judge, word: str) -> bool:
        """Whether it has this word in it."""
        return word.casefold() in self.text(judge).casefold()

    def read(self, judge: Judge, parse: Callable[[str], T]) -> T:
        """It as a hex, a rating or the like."""
        text = self.text(judge)
        try:
            return parse(text)
        except ValueError as error:
            raise Unplayable(f'"{self.item}" reads "{text}", which this step cannot use. {error}') from None

    def number(self, judge: Judge) -> int:
        """The first signed number in it, or 0 if it has none."""
        match = re.search(r"[+-]\d+", self.text(judge).replace("\N{MINUS SIGN}", "-"))
        return int(match[0]) if match else 0


MOTORIZED_TYPES = Printed("Unit Type Symbols", "Motorized section")


def is_motorized(unit: Unit, judge: Judge) -> bool:
    """Whether a unit counts as motorized, by its counter and the table of unit types."""
    if unit.type is UnitType.MOTORIZED_BORDER_GUARD:
        return MOTORIZED_TYPES.mentions(judge, str(unit.type))
    return unit.motorized or unit.type in ALWAYS_MOTORIZED
