"""The counters."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, ClassVar

from ...core import Between, Count, Declares, Refers, Word
from .board import Road, Side
from .places import Place

NewUnit = Annotated[str, Declares("unit")]
UnitName = Annotated[str, Refers("unit")]
NewAsp = Annotated[str, Declares("ASP")]
AspName = Annotated[str, Refers("ASP")]


class UnitType(Word):
    """The symbol on a counter."""

    INFANTRY = "infantry"
    MOUNTAIN = "mountain"
    AIRBORNE = "airborne"
    SECURITY = "security"
    ENGINEER = "engineer"
    CAVALRY = "cavalry"
    UR_MG = "UR/MG"
    ARMOR = "armor"
    RECON = "recon"
    MOTORCYCLE = "motorcycle"
    MOTORIZED_BORDER_GUARD = "motorized border guard"
    ANTI_TANK = "anti-tank"
    ANTI_AIRCRAFT = "anti-aircraft"
    FIELD_ARTILLERY = "field artillery"
    ROCKET_ARTILLERY = "rocket artillery"
    COAST_ARTILLERY = "coast artillery"
    SUPER_HEAVY_ARTILLERY = "super-heavy artillery"
    NAVAL_ARTILLERY = "naval artillery"


LAND_ARTILLERY = frozenset(
    {UnitType.FIELD_ARTILLERY, UnitType.ROCKET_ARTILLERY, UnitType.COAST_ARTILLERY, UnitType.SUPER_HEAVY_ARTILLERY}
)
ARTILLERY = LAND_ARTILLERY | {UnitType.NAVAL_ARTILLERY}
ALWAYS_MOTORIZED = frozenset({UnitType.ARMOR, UnitType.RECON, UnitType.MOTORCYCLE, UnitType.ANTI_TANK})


class Color(Word):
    """The color of a movement allowance that has rules of its own."""

    GREEN = "green"
    ORANGE = "orange"


class Box(Word):
    """Where a unit is when it is off the map."""

    REINFORCEMENTS = "due as a reinforcement"
    REPLACEMENTS = "due as a replacement"
    ACTIVE = "in the Active Box"
    ELIMINATED = "eliminated"


@dataclass(frozen=True)
class Rating:
    """The three numbers on one side of a counter. For artillery, the first is its support strength."""

    NOTATION: ClassVar[str] = "attack, defense and movement allowance, as in 3-3-4"

    attack: int
    defense: int
    movement: int

    @classmethod
    def parse(cls, text: str) -> "Rating":
        """Read `3-3-4`."""
        if not re.fullmatch(r"[0-9]{1,2}(-[0-9]{1,2}){2}", text):
            raise ValueError("Give three numbers with hyphens between them.")
        return cls(*map(int, text.split("-")))

    def __str__(self) -> str:
        return f"{self.attack}-{self.defense}-{self.movement}"


@dataclass
class Unit:
    """A unit, with its markers.

    Attributes:
        side: Whose it is.
        type: Its symbol.
        hex: Where it stands.
        box: Where it waits, if it has no hex.
        rated: The numbers on its front. Only steps that use them need them.
        reduced_side: The numbers on its back.
        steps: How many steps it has at full strength.
        lost: How many of them it has lost.
        motorized: Whether it is the motorized form of a type that has two. Armor and the like always are.
        ma_color: The color of its movement allowance.
        range: How far it can give artillery support.
        drm: A die roll modifier that it has besides its support strength.
        division: The division that it is, or belongs to.
        axis_ally: Whether it is an Axis unit that is not German.
        no_rebuild: Whether its counter has the red R.
        activated: Whether a headquarters has activated it for the Soviet motorized phase.
        out_of_supply: Whether it has an Out of Supply marker.
        overrun_marker: Whether it has an Overrun marker.
        no_retreat: Whether it has a No Retreat order.
    """

    side: Side
    type: UnitType = UnitType.INFANTRY
    hex: Place | None = None
    box: Box | None = None
    rated: Rating | None = None
    reduced_side: Rating | None = None
    steps: Annotated[int, Between(1, 9)] = 1
    lost: Count = 0
    motorized: bool = False
    ma_color: Color | None = None
    range: Count = 0
    drm: Annotated[int, Between(-3, 0)] = 0
    division: str = ""
    axis_ally: bool = False
    no_rebuild: bool = False
    activated: bool = False
    out_of_supply: bool = False
    overrun_marker: bool = False
    no_retreat: bool = False

    spent: Fraction = field(default=Fraction(0), init=False)
    has_stopped: bool = field(default=False, init=False)
    halted_by: str = field(default="", init=False)
    has_fought: bool = field(default=False, init=False)
    has_surrendered: bool = field(default=False, init=False)
    gave_up_movement: bool = field(default=False, init=False)
    overran_along: tuple[Road, ...] = field(default=(), init=False)

    @property
    def has_overrun(self) -> bool:
        """Whether it is part of the way through a move, which only an overrun interrupts."""
        return bool(self.spent) and not self.has_stopped

    @property
    def face(self) -> Rating | None:
        """The numbers that it shows now."""
        return self.reduced_side if self.lost else self.rated


@dataclass
class Asp:
    """An attack supply point, carried on an MSU or dump counter.

    Attributes:
        side: Whose it is.
        hex: Where it stands.
    """

    side: Side
    hex: Place
