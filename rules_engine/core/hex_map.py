"""A map of hexes, as a diagram shows it. A game with more on its map subclasses `HexMap`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from .hexes import Hex
from .scene import Counter, Panel, Route
from .words import Word


class Ground(Word):
    """Terrain inside a hex. A hex with none is clear."""

    WOODS = "woods"
    HILL = "hill"
    MOUNTAIN = "mountain"
    ALPINE = "alpine"
    SWAMP = "swamp"
    TOWN = "town"
    CITY = "city"
    MAJOR_CITY = "major city"


class Edge(Word):
    """Terrain along a hexside."""

    RIVER = "river"
    MAJOR_RIVER = "major river"
    CANAL = "canal"
    LAKE = "sea or lake"
    BOUNDARY = "boundary"
    FORTIFIED_LINE = "fortified line"


class Way(Word):
    """A line that runs from hex to hex."""

    MOTORWAY = "motorway"
    MAIN_ROAD = "main road"
    MINOR_ROAD = "minor road"
    RAILROAD = "railroad"


@dataclass(frozen=True)
class HexFace:
    """What is printed in a hex, besides its number.

    Attributes:
        terrain: Its terrain. The first gives the hex its tint, and the first two are pictured.
        captions: A name, or a word or two such as `supply`. Two fit under a counter.
    """

    terrain: tuple[Ground, ...] = ()
    captions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Hexside:
    """A feature between two hexes that touch. One that faces a way stands in `inside` and faces `outside`."""

    kind: Edge
    inside: Hex
    outside: Hex


@dataclass(frozen=True)
class Road:
    """A road or railroad.

    Attributes:
        kind: What it is.
        hexes: Those that it runs through, in order.
        apart_in: Those in which it keeps clear of the centre, where other roads meet.
    """

    kind: Way
    hexes: tuple[Hex, ...]
    apart_in: frozenset[Hex] = frozenset()


@dataclass(frozen=True)
class HexMap(Panel):
    """A map of hexes, each labelled with its `str`. Up to six across can be read on a phone.

    Attributes:
        hexes: Every hex to draw.
        hexsides: Rivers and the like.
        roads: Roads and railroads.
        counters: The units in each hex.
        routes: Lines through hexes, or along hexsides given as `Pair`s of hexes.
        in_rows: Whether the hexes stand in rows, point upward, instead of in columns.
    """

    hexes: Mapping[Hex, HexFace]
    hexsides: Sequence[Hexside] = ()
    roads: Sequence[Road] = ()
    counters: Mapping[Hex, Sequence[Counter]] = field(default_factory=dict)
    routes: Sequence[Route] = ()
    in_rows: bool = False

    def without_routes(self) -> Self:
        return replace(self, routes=())
