"""What a diagram shows. A game's view makes a scene, and `draw` turns it into SVG without knowing the game."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from .grid import Square
from .words import Word


@dataclass(frozen=True)
class Faction:
    """A side, as drawn. One of the two is `dark`: solid counters and hatched ground tell it apart without colour."""

    name: str
    dark: bool = False


class Symbol(Word):
    """The map symbol on a counter."""

    INFANTRY = "infantry"
    MECHANISED = "mechanised"
    ARMOUR = "armour"
    ARTILLERY = "artillery"
    HEADQUARTERS = "headquarters"
    UNKNOWN = "type unclear"


@dataclass(frozen=True)
class Counter:
    """A unit on a map. A `state`, such as `out of supply`, gives it a broken outline."""

    name: str
    faction: Faction
    symbol: Symbol
    state: str = ""


class RouteKind(Word):
    """What a line on the map stands for."""

    MOVE = "move"
    ATTACK = "attack"
    RETREAT = "retreat"
    SUPPLY = "supply line"


@dataclass(frozen=True)
class Route:
    """A line through places. A `blocked` one fails at its last step."""

    kind: RouteKind
    places: tuple[Hashable, ...]
    blocked: bool = False

    def as_blocked(self) -> "Route":
        """The same line, crossed out."""
        return replace(self, blocked=True)


@dataclass(frozen=True)
class GridMap:
    """A map of squares. The drawing is cropped to its counters, routes and `focus`.

    Attributes:
        owners: Every square of the map, and who holds it.
        counters: The units in each square.
        routes: Lines between squares.
        focus: Further squares that must be in the picture.
        top: A name for the top edge, shown when that edge is.
        bottom: The same for the bottom edge.
    """

    owners: Mapping[Square, Faction]
    counters: Mapping[Square, Sequence[Counter]] = field(default_factory=dict)
    routes: Sequence[Route] = ()
    focus: Sequence[Square] = ()
    top: str = ""
    bottom: str = ""


@dataclass(frozen=True)
class Track:
    """A row of boxes, with a marker on the `current` one."""

    label: str
    boxes: Sequence[str]
    current: str | None


@dataclass(frozen=True)
class Pips:
    """A small tally: `filled` out of `total`."""

    filled: int
    total: int

    def __str__(self) -> str:
        return f"{self.filled} of {self.total}"


@dataclass(frozen=True)
class Card:
    """A titled box of labelled values, in the colours of its faction if it has one."""

    title: str
    faction: Faction | None
    lines: Mapping[str, str | Pips]


@dataclass(frozen=True)
class Cards:
    """Cards side by side."""

    cards: Sequence[Card]


Panel = GridMap | Track | Cards


@dataclass(frozen=True)
class Scene:
    """One diagram.

    Attributes:
        heading: Where the clock stands.
        panels: Its parts, from top to bottom.
        notes: Facts of the position that the panels have no room for, as sentences.
        provenance: What in the picture is invented.
    """

    heading: str
    panels: Sequence[Panel]
    notes: Sequence[str] = ()
    provenance: str = ""

    @property
    def ground(self) -> list[Panel]:
        """Its panels without their routes: what has to differ for a second diagram to be worth drawing."""
        return [replace(panel, routes=()) if isinstance(panel, GridMap) else panel for panel in self.panels]
