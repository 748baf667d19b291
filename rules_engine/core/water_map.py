"""A map of hexes with water to sail on: seas, waterways, ports and vessels, and the works that guard them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from .hex_map import HexMap
from .hexes import Hex
from .scene import Counter
from .values import Pair
from .words import Word


class Sea(Word):
    """A hex with no land in it."""

    OPEN = "sea"
    LANE = "sea lane"


class Work(Word):
    """A defence that rings a hex."""

    FORT = "fort"
    ENTRENCHMENT = "entrenchment"


@dataclass(frozen=True)
class Channel:
    """The water along a hexside.

    Attributes:
        name: What kind it is, such as `river`.
        classes: The class of each stretch of it, from 1 for the narrowest to 3.
        is_coast: Whether it is drawn as a shoreline, which has no width to show.
        is_unclear: Whether the end of it could be taken for a lower class.
    """

    name: str
    classes: tuple[int, ...]
    is_coast: bool = False
    is_unclear: bool = False


@dataclass(frozen=True)
class Vessel(Counter):
    """A counter that is drawn as a hull."""


@dataclass(frozen=True)
class WaterMap(HexMap):
    """A `HexMap` with water. Its counters show their `figure` where others have a symbol.

    Attributes:
        seas: The hexes that are all water.
        channels: The hexsides with water on them.
        ports: Each port's hex, with the hex across the side that has its dot.
        moorings: The vessels on each hexside, under the hex in which they lie and the hex that they face.
        works: The forts and entrenchments of each hex.
    """

    seas: Mapping[Hex, Sea] = field(default_factory=dict)
    channels: Mapping[Pair[Hex], Channel] = field(default_factory=dict)
    ports: Mapping[Hex, Hex] = field(default_factory=dict)
    moorings: Mapping[tuple[Hex, Hex], Sequence[Vessel]] = field(default_factory=dict)
    works: Mapping[Hex, Collection[Work]] = field(default_factory=dict)
