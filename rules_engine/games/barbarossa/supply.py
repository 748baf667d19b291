"""Lines of communication. The errata use the term without defining it, so its terms are those of later editions."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from itertools import pairwise

from ...core import Judge, Rule, Undecided, counted, listed, question
from ...core.hex_map import Ground, Way
from ...core.scene import Route, RouteKind
from ...core.tracing import lines_from
from .board import Side, Water
from .later import LATER_SUPPLY
from .places import Place
from .position import Front, Weather
from .rail import RAILHEADS, bridge_doubt, rail_lines, railheads
from .units import UnitName

LOC = Rule("loc")

_LONGEST, _LONGEST_IN_BAD_GOING = 7, 5

Step = Callable[[Place, Place], bool]


@dataclass
class Sources:
    """Where a side's lines can end.

    Attributes:
        sure: The hexes that give supply.
        doubtful: Those that might, each with what the errata leave open.
    """

    sure: list[Place] = field(default_factory=list)
    doubtful: dict[Place, str] = field(default_factory=dict)


def sources(front: Front, judge: Judge, side: Side, *, besides: Place | None = None) -> Sources:
    """A side's supply sources, and the railheads whose track leads to one or off the map.

    The hex `besides` is no source, and so feeds no railhead either.
    """
    found = Sources()
    printed = [place for place, features in sorted(front.hexes.items()) if features.supply is side and place != besides]
    for place in printed:
        if not front.units_in(place) and front.holder(place) is side.enemy:
            found.doubtful[place] = f"whether {place} still gives supply once the enemy has taken it"
        else:
            found.sure.append(place)
    working = list(found.sure)

    def leads_to(head: Place, ends: Collection[Place], *, zones_bar: bool) -> bool:
        return any(line[-1] in ends for line in rail_lines(front, judge, head, side, zones_bar=zones_bar))

    for place, head in railheads(front, judge).items():
        if head.side is not side or place == besides:
            continue
        if front.features(place).map_edge or leads_to(place, working, zones_bar=True):
            found.sure.append(place)
        elif leads_to(place, printed, zones_bar=False):
            found.doubtful[place] = f"whether the railhead in {place} gives supply with the enemy astride its line"
    return found


def _shortest(front: Front, start: Place, ends: Collection[Place], may_step: Step) -> list[Place] | None:
    lines = lines_from(start, lambda here: [other for other in front.around(here) if may_step(here, other)])
    return next((line for line in lines if line[-1] in ends), None)


def _is_unbridged(front: Front, one: Place, other: Place) -> bool:
    return front.water(one, other) is Water.MAJOR_RIVER and not front.ways(one, other)


def _is_off_road_in(front: Front, ground: Ground, start: Place, here: Place, there: Place) -> bool:
    """Whether a step enters or leaves some terrain by no road or railroad. The line's own first hex does not count."""
    return any(ground in front.terrain(place) for place in {here, there} - {start}) and not front.ways(here, there)


def _bar(front: Front, side: Side, start: Place, here: Place, there: Place) -> str | None:
    """What stops a line at a step, a major river aside."""
    if enemies := front.units_in(there, side.enemy):
        return listed(enemies)
    if front.is_closed_by_zone(there, side):
        return "an enemy zone of control"
    if front.is_fortified(there, here, against=side) or (side is Side.AXIS and front.line_faces(here, there)):
        return "a fortification that is taken to be intact"
    if front.weather in (Weather.DRY, Weather.MUD) and _is_off_road_in(front, Ground.SWAMP, start, here, there):
        return "a swamp off the road"
    return None


def _sure_line(front: Front, side: Side, start: Place, ends: Collection[Place]) -> list[Place] | None:
    """A line that the later editions plainly allow."""

    def is_open(here: Place, there: Place) -> bool:
        return not (_bar(front, side, start, here, there) or _is_unbridged(front, here, there))

    return _within_reach(front, start, ends, is_open)


def _within_reach(front: Front, start: Place, ends: Collection[Place], is_open: Step) -> list[Place] | None:
    """A line over open steps that is short enough for the ground that it crosses."""

    def is_good_going(here: Place, there: Place) -> bool:
        if front.weather is not Weather.DRY:
            return front.weather is Weather.FROST and is_open(here, there)
        is_muddy = front.last_weather is Weather.MUD and _is_off_road_in(front, Ground.WOODS, start, here, there)
        return is_open(here, there) and not (is_muddy or Ground.SWAMP in front.terrain(there))

    for may_step, longest in ((is_good_going, _LONGEST), (is_open, _LONGEST_IN_BAD_GOING)):
        line = _shortest(front, start, ends, may_step)
        if line and len(line) - 1 <= longest:
            return line
    return None


def _doubt(front: Front, side: Side, start: Place, ends: Collection[Place]) -> str | None:
    """What a line would depend on that no source settles, if any line could be traced at all."""
    may_be_frozen = front.weather in (Weather.FROST, Weather.SNOW)

    def may_be_open(here: Place, there: Place) -> bool:
        is_barred = _is_unbridged(front, here, there) and not (may_be_frozen or bridge_doubt(front, here, there))
        return not (is_barred or _bar(front, side, start, here, there))

    if _shortest(front, start, ends, may_be_open) is None:
        return None
    for here, there in pairwise(_within_reach(front, start, ends, may_be_open) or ()):
        if _is_unbridged(front, here, there):
            frozen = f"whether a line can cross the major river into {there} in {front.weather}"
            return bridge_doubt(front, here, there) or frozen
    if any(road.type is not Way.MINOR_ROAD for road in front.roads):
        return "how far roads and railroads extend a line"
    return None


def trace(front: Front, judge: Judge, side: Side, start: Place, supply: Sources) -> list[Place] | None:
    """A line of communication from a hex to one of some sources. It goes on the diagram, and so does a failure."""
    ends = supply.sure
    line = _sure_line(front, side, start, ends)
    if line is None:
        if other := _sure_line(front, side, start, supply.doubtful):
            raise Undecided(LOC, f"The errata do not say {supply.doubtful[other[-1]]}.")
        if doubt := _doubt(front, side, start, [*ends, *supply.doubtful]):
            raise Undecided(LOC, f"The errata do not say {doubt}.")
        _explain_failure(front, judge, side, start, ends)
        return None
    judge.show(Route(RouteKind.SUPPLY, tuple(line)))
    end = line[-1]
    if len(line) > 1:
        length = counted(len(line) - 1, "hex", "hexes")
        judge.cite(LATER_SUPPLY, f"A line of {length} reaches {end}, and nothing bars it.")
    if opened := [place for place in line[1:] if front.enemies_covering(place, side)]:
        judge.cite(LATER_SUPPLY, f"A friendly unit opens it through the enemy zone of control in {listed(opened)}.")
    if front.features(end).supply is not side:
        judge.cite(RAILHEADS.assumed, f"The railhead in {end} is taken to pass on supply.")
    return line


def _explain_failure(front: Front, judge: Judge, side: Side, start: Place, ends: Collection[Place]) -> None:
    direct = _shortest(front, start, ends, lambda *_: True)
    if direct is None:
        return
    for length, (here, there) in enumerate(pairwise(direct), 2):
        river = "a major river" if _is_unbridged(front, here, there) else None
        if bar := _bar(front, side, start, here, there) or river:
            judge.show(Route(RouteKind.SUPPLY, tuple(direct[:length]), blocked=True))
            judge.cite(LATER_SUPPLY, f"The way to {direct[-1]} is barred at {there} by {bar}, and no detour serves.")
            return
    limits = f"{_LONGEST} hexes, or {_LONGEST_IN_BAD_GOING} through mud, snow or swamp"
    judge.cite(LATER_SUPPLY, f"{direct[-1]} is {len(direct) - 1} hexes away, and a line is at most {limits}.")


@question("Can {unit} trace a line to supply?")
def traces_supply(front: Front, judge: Judge, *, unit: UnitName) -> bool:
    """Whether a unit has a line of communication to a supply source or a railhead of its side."""
    side, start = front.units[unit].side, front.hex_of(unit)
    line = trace(front, judge, side, start, supply := sources(front, judge, side))
    if not supply.sure:
        judge.cite(LOC, f"There is no working {side} supply source here.")
    elif line == [start]:
        judge.cite(LOC.assumed, f"{unit} stands on a supply source, and is taken to need no line.")
    return line is not None
