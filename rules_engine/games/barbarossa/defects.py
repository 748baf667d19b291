"""What makes a position impossible."""

from collections.abc import Iterator
from itertools import pairwise

from ...core import Defect, Pair
from .board import SETTLEMENTS, Side, apart
from .places import Place
from .position import Front
from .scoring import STEPS_PER_AWARD
from .units import Box

Keys = tuple[object, ...]


def defects(front: Front) -> Iterator[Defect]:
    """Every way in which the position could not stand on the table."""
    for keys, place in _places(front):
        if not front.shows(place):
            yield Defect(keys, front.off_the_map(place))
    for keys, one, other in _neighbours(front):
        if not one.touches(other):
            yield Defect(keys, apart(one, other))
    yield from _map(front)
    yield from _units(front)
    yield from _tracks(front)


def _hexsides(front: Front) -> dict[str, list[Pair[Place]]]:
    return {
        "rivers": front.rivers,
        "major-rivers": front.major_rivers,
        "canals": front.canals,
        "built-up": front.built_up,
    }


def _neighbours(front: Front) -> Iterator[tuple[Keys, Place, Place]]:
    """The pairs of hexes that must touch."""
    for key, sides in _hexsides(front).items():
        yield from (((key, index), *side.ends) for index, side in enumerate(sides))
    for place, faced in front.fortified_lines.items():
        yield from ((("fortified-lines", place, index), place, other) for index, other in enumerate(faced))
    for index, road in enumerate(front.roads):
        for step, (one, other) in enumerate(pairwise(road.through), 1):
            yield ("roads", index, "through", step), one, other
    for place, head in front.railheads.items():
        if head.toward:
            yield ("railheads", place, "toward"), place, head.toward


def _places(front: Front) -> Iterator[tuple[Keys, Place]]:
    """The hexes that must be on the map."""
    yield from ((("hexes", place), place) for place in front.hexes)
    yield from ((("railheads", place), place) for place in front.railheads)
    yield from ((("units", name, "hex"), unit.hex) for name, unit in front.units.items() if unit.hex)
    yield from ((("asps", name, "hex"), asp.hex) for name, asp in front.asps.items())
    ends: dict[tuple[object, Place], Keys] = {}
    for keys, *pair in _neighbours(front):
        for place in pair:
            ends.setdefault((keys[:2], place), keys)
    yield from ((keys, place) for (_, place), keys in ends.items())


def _map(front: Front) -> Iterator[Defect]:
    for kind, sides in front.waters.items():
        for index, side in enumerate(sides):
            if (first := front.water(*side.ends)) is not kind:
                yield Defect((f"{kind.key}s", index), f"{side} has both a {first} and a {kind}. Keep one.")
    for index, side in enumerate(front.built_up):
        for place in side.ends:
            if not front.terrain(place) & SETTLEMENTS:
                yield Defect(("built-up", index), f"{place} has no town or city to span {side}. Add one to `hexes`.")
    for index, road in enumerate(front.roads):
        for place in sorted(road.apart_in.difference(road.through)):
            yield Defect(
                ("roads", index, "apart-in"), f"This {road.type} does not run through {place}. Remove the hex."
            )


def _units(front: Front) -> Iterator[Defect]:
    for name, unit in front.units.items():
        if (unit.hex is None) == (unit.box is None):
            yield Defect(("units", name), f"{name} must be either on the map or off it. Give it a `hex` or a `box`.")
        if unit.lost > unit.steps or (unit.lost == unit.steps and unit.box is not Box.ELIMINATED):
            yield Defect(("units", name, "lost"), f"{name} has no step left. Lower `lost`, or raise `steps`.")
        if unit.activated and unit.side is not Side.SOVIET:
            yield Defect(
                ("units", name, "activated"), f"{name} is not Soviet, so it cannot be activated. Remove the key."
            )
        if unit.hex and unit.side is Side.SOVIET and (enemies := front.units_in(unit.hex, Side.AXIS)):
            yield Defect(("units", name, "hex"), f"{name} shares {unit.hex} with the enemy {enemies[0]}. Move one.")


def _tracks(front: Front) -> Iterator[Defect]:
    last = front.chart.last_box
    for side, box in front.loss_tracks.items():
        if last is not None and box >= last:
            yield Defect(("loss-tracks", side), f"A marker goes back to 0 on reaching box {last}. Give a lower box.")
    for tally, needed in STEPS_PER_AWARD.items():
        if front.tallies.get(tally, 0) >= needed:
            yield Defect(("tallies", tally), f"The tally of {tally} goes back to 0 at {needed}. Give a lower count.")
