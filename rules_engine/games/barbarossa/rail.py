"""Tracing along railroads, including the track that a town or city implies."""

from collections.abc import Iterator
from itertools import pairwise

from ...core import Judge, Option, Pair, Rule, Undecided, listed, question
from ...core.scene import Route, RouteKind
from ...core.tracing import lines_from
from .board import Railhead, Road, Side
from .places import Place
from .position import Front

RAIL_NET = Rule("6.4")
RAILHEADS = Rule("railheads")

EDITORS_RAILHEADS = Option("editors-railheads")


def railheads(front: Front, judge: Judge) -> dict[Place, Railhead]:
    """The railheads that are in play."""
    return {
        place: head
        for place, head in sorted(front.railheads.items())
        if not head.variant or judge.plays(EDITORS_RAILHEADS)
    }


def printed_track(front: Front) -> set[Pair[Place]]:
    """The hexsides that a printed railroad crosses."""
    return {Pair.of(*step) for road in front.roads if road.is_rail for step in pairwise(road.through)}


def _entrances(front: Front, place: Place) -> int:
    """At how many points railroads enter the town or city that a hex is part of."""

    def onward(here: Place) -> list[Place]:
        return [side.other(here) for side in front.built_up if here in side]

    town = {line[-1] for line in lines_from(place, onward)}
    return sum(len(side & town) == 1 for side in printed_track(front))


def implied_track(front: Front) -> set[Pair[Place]]:
    """The built-up hexsides that count as railroad because track enters the place at two points or more."""
    return {side for side in front.built_up if _entrances(front, side.ends[0]) >= 2} - printed_track(front)


def bridge_doubt(front: Front, one: Place, other: Place) -> str | None:
    """What is left open where only implied track crosses a water hexside."""
    if Pair.of(one, other) not in implied_track(front):
        return None
    return f"whether the track that a town or city implies between {one} and {other} is a bridge"


def rail_lines(
    front: Front, judge: Judge, start: Place, side: Side | None, *, zones_bar: bool = False
) -> Iterator[list[Place]]:
    """A line along the track to every hex that can be reached.

    For one side, enemy units and railheads bar the way, and with `zones_bar` so do empty hexes in their zones.
    """
    implied = implied_track(front)
    enemy_heads = [place for place, head in railheads(front, judge).items() if side and head.side is side.enemy]

    def is_open(place: Place) -> bool:
        if side is None:
            return True
        is_covered = zones_bar and front.is_closed_by_zone(place, side)
        return not (front.units_in(place, side.enemy) or place in enemy_heads or is_covered)

    # Two railroads can share a hex without joining, so a line remembers the track by which it came.
    def onward(arrival: tuple[Place, Place]) -> Iterator[tuple[Place, Place]]:
        before, here = arrival
        entries = _track(front, before, here)
        for other in filter(is_open, front.around(here)):
            exits = _track(front, here, other)
            joins = any(front.connects(here, entry, way) for entry in entries for way in exits)
            if joins or (exits and not entries) or Pair.of(here, other) in implied:
                yield here, other

    lines = lines_from((start, start), onward) if is_open(start) else ()
    return ([place for _, place in line] for line in lines)


def _track(front: Front, one: Place, other: Place) -> list[Road]:
    return [road for road in front.ways(one, other) if road.is_rail]


@question("Is {start} linked to {end} by rail[ for the {side} player]?")
def rail_link(front: Front, judge: Judge, *, start: Place, end: Place, side: Side | None = None) -> bool:
    """Whether two hexes are joined by rail.

    Args:
        side: Whose line it is, if enemy units and railheads are to count.
    """
    front.require(start, end)
    lines = list(rail_lines(front, judge, start, side))
    line = next((line for line in lines if line[-1] == end), None)
    if line is None:
        _explain_gap(front, judge, [line[-1] for line in lines], start, end, side)
        return False
    judge.show(Route(RouteKind.SUPPLY, tuple(line)))
    if passed := [
        place for place, head in railheads(front, judge).items() if head.side is side and place in line[1:-1]
    ]:
        text = f"The errata do not say whether a side can use the track on both sides of its railhead in {passed[0]}."
        raise Undecided(RAILHEADS, text)
    judge.cite(RAIL_NET, f"The line runs through {listed(line)}.")
    if side and (covered := [place for place in line if front.enemies_covering(place, side)]):
        judge.cite(RAIL_NET.assumed, f"Enemy zones of control, as in {covered[0]}, are left out of account.")
    implied = implied_track(front)
    if unprinted := [Pair.of(*step) for step in pairwise(line) if Pair.of(*step) in implied]:
        text = (
            f"Track enters the place at two points or more, so its artwork carries the line over {listed(unprinted)}."
        )
        judge.cite(RAIL_NET, text)
    return True


def _explain_gap(front: Front, judge: Judge, reached: list[Place], start: Place, end: Place, side: Side | None) -> None:
    if side and any(line[-1] == end for line in rail_lines(front, judge, start, None)):
        judge.cite(RAILHEADS.assumed, "A side's railroad is taken to end short of an enemy unit or railhead.")
        return
    last = min(reached or [start], key=lambda place: (place.distance(end), place))
    text = f"No track leads from {start} towards {end}." if last == start else f"The track comes no nearer than {last}."
    judge.cite(RAIL_NET, text)
    if any(last in spanned for spanned in front.built_up) and _entrances(front, last) < 2:
        judge.cite(RAIL_NET, "Track enters that place at fewer than two points, so its hexes are not linked.")
