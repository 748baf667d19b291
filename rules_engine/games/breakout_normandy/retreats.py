"""Defenders' retreats, with their priorities and limits, and the tournament cure for an overstack."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NoReturn

from ...core import Effect, Judge, Pair, Reason, Refused, Rule, Undecided, Unplayable, action, counted, listed, question
from ...core.scene import Route, RouteKind
from .activation import COASTAL_GUNS, FRESH_ONLY, proceed
from .casualties import ELIMINATED, defending, report_balance
from .control import eliminate, settle
from .crossing import BRIDGE_CAPACITY
from .movement import Units
from .pieces import AreaName, State, UnitName, UnitType
from .position import Normandy
from .stacking import WBC, excess, no_room
from .terrain import BoundaryKind, Standing
from .wording import Chorus, between, distinct, rulebook

OVERSTACK = Rule("8.1/overstack")
VOLUNTARY = Rule("9.62/voluntary")
BARRED = rulebook("9.63")
PRIORITY = rulebook("9.64/priority")
NO_WAY = Rule("9.64/eliminated")
ONWARD = Rule("9.66")
DISTANCE = rulebook("9.66")
BRIDGE_FULL = Rule("20.1/five-retreat")

ENDS_IN = Effect("ends-in", AreaName, "Where the last unit to retreat ended up.")
TRAPPED = Effect("trapped", bool, "Whether bridge or stacking limits left a unit no retreat, and eliminated it.")

_CLASSES = [Standing.FREE, Standing.FRIENDLY_CONTESTED, Standing.ENEMY_CONTESTED]

Path = list[str]


def _needs_bridge(game: Normandy, name: str, border: Pair[str]) -> bool:
    # Infantry can ford instead, so it never takes up a place on a river bridge.
    kind = game.boundaries[border].kind
    return kind is BoundaryKind.FLOODED or (kind is BoundaryKind.RIVER and not game.units[name].is_infantry)


def _bridges_used(game: Normandy, name: str, path: Path) -> set[Pair[str]]:
    borders = (Pair.of(*step) for step in pairwise(path))
    return {border for border in borders if _needs_bridge(game, name, border)}


def _bar(game: Normandy, name: str, origin: str, to: str) -> Reason | None:
    """What forbids one step of a retreat."""
    side, border = game.units[name].side, Pair.of(origin, to)
    boundary = game.boundaries[border]
    if game.standing(to, side) not in _CLASSES:
        return Reason(BARRED, f"{to} is enemy-controlled and not contested.")
    if boundary.held_by is side.enemy:
        return Reason(BARRED, f"The enemy holds the {boundary.noun} {between(border)}.")
    if _needs_bridge(game, name, border) and not boundary.is_bridged:
        return Reason(BARRED, f"{name} needs a bridge {between(border)}, and none stands.")
    if _needs_bridge(game, name, border) and game.tally.retreats.get(border, 0) >= BRIDGE_CAPACITY:
        return Reason(BRIDGE_FULL, f"Five units have already retreated over the bridge {between(border)}.")
    return None


def _enemy_neighbours(game: Normandy, name: str, area: str) -> list[str]:
    return [other for other in game.neighbours(area) if game.areas[other].side is not game.units[name].side]


def _rank(game: Normandy, name: str, area: str) -> tuple[int, int, bool]:
    standing = game.standing(area, game.units[name].side)
    exposure = len(_enemy_neighbours(game, name, area)) if standing is Standing.FREE else 0
    return _CLASSES.index(standing), exposure, bool(no_room(game, name, area))


def _paths(game: Normandy, name: str, trail: Path) -> list[Path]:
    """The legal ways on from the end of a trail, at the highest priority that has any."""
    open_areas = [to for to in game.neighbours(trail[-1]) if to not in trail and not _bar(game, name, trail[-1], to)]
    ranks = {to: _rank(game, name, to) for to in open_areas}
    for best in sorted(set(ranks.values())):
        trails = [[*trail, to] for to in open_areas if ranks[to] == best]
        is_full = best[-1]
        if found := [path for each in trails for path in _paths(game, name, each)] if is_full else trails:
            return found
    return []


def _options(game: Normandy, name: str) -> list[Path]:
    if game.units[name].type is UnitType.COASTAL_ARTILLERY:
        raise Refused(COASTAL_GUNS, f"{name} is coastal artillery, which never retreats.")
    return _paths(game, name, [game.area_of(name)])


def can_retreat(game: Normandy, name: str) -> bool:
    """Whether a defender has a legal retreat."""
    return game.units[name].type is not UnitType.COASTAL_ARTILLERY and bool(_options(game, name))


def _describe(game: Normandy, name: str, area: str) -> str:
    standing = game.standing(area, game.units[name].side)
    full = ", but it is full" if no_room(game, name, area) else ""
    if standing is not Standing.FREE:
        return f"{area} is {standing}{full}"
    enemies = _enemy_neighbours(game, name, area)
    touches = f"{counted(len(enemies), 'enemy area')} ({listed(enemies)})" if enemies else "no enemy area"
    return f"{area} is free and touches {touches}{full}"


def _survey(game: Normandy, name: str) -> Iterator[Reason]:
    origin = game.area_of(name)
    for area in game.neighbours(origin):
        yield _bar(game, name, origin, area) or Reason(PRIORITY, f"{_describe(game, name, area)}.")


def _refuse(game: Normandy, name: str, to: str, paths: list[Path]) -> NoReturn:
    origin = game.area_of(name)
    if to not in game.neighbours(origin):
        raise Refused(DISTANCE, f"No legal retreat takes {name} to {to}: one goes further only through a full area.")
    if bar := _bar(game, name, origin, to):
        raise Refused(bar.rule, bar.text)
    if full := no_room(game, name, to):
        raise Refused(DISTANCE, f"{full} A retreat can pass through it, but cannot end there.")
    best = _describe(game, name, paths[0][1])
    if len(paths[0]) > 2:
        raise Refused(PRIORITY.inferred, f"{_describe(game, name, to)}. {best}. It has a way on, and so comes first.")
    raise Refused(PRIORITY, f"{_describe(game, name, to)}. {best}, and so comes first.")


def _choose(game: Normandy, judge: Judge, name: str, to: str | None, via: list[str] | None) -> Path | None:
    paths = _options(game, name)
    ends = sorted({path[-1] for path in paths})
    if to is None and len(ends) > 1:
        raise Unplayable(f"{name} can retreat to {listed(ends, 'or')}. Choose one with `to`.")
    if to is not None and to not in ends:
        judge.show(Route(RouteKind.RETREAT, (game.area_of(name), to)))
        _refuse(game, name, to, paths)
    return _route(game, name, [path for path in paths if to in (None, path[-1])], via) if paths else None


def _route(game: Normandy, name: str, paths: list[Path], via: list[str] | None) -> Path:
    """Which of several ways to one area is taken. It matters only for the places that it uses up on bridges."""
    paths.sort(key=len)
    for path in paths:
        used = _bridges_used(game, name, path)
        if path[1:-1] == via or (via is None and all(used <= _bridges_used(game, name, other) for other in paths)):
            return path
    ways = listed((f"[{', '.join(path[1:-1])}]" for path in paths), "or")
    raise Unplayable(f"{name} must pick its way to {paths[0][-1]}. Set `via` to {ways}.")


def _go(game: Normandy, chorus: Chorus, name: str, path: Path) -> None:
    unit, to = game.units[name], path[-1]
    for border in _bridges_used(game, name, path):
        game.tally.retreats[border] = game.tally.retreats.get(border, 0) + 1
    if game.underway:
        game.underway.retreats.append(tuple(path))
        _explain_fording(game, chorus, name, game.underway.retreats)
    if len(path) > 2:
        chorus.add(ONWARD, name, f"finds {listed(path[1:-1])} full and must go on: a retreat has no MF limit.")
        others = (area for area in game.neighbours(path[0]) if not _bar(game, name, path[0], area))
        if any(not no_room(game, name, area) for area in others):
            chorus.add(PRIORITY.inferred, name, f"goes by {path[1]}, which keeps its priority although it is full.")
    flip = ", now spent" if unit.is_fresh else ""
    chorus.add(PRIORITY, name, f"retreats to {to}{flip}: no open route has a higher priority.", ENDS_IN, to)
    unit.area = to
    unit.reduce_to(State.SPENT)


def _explain_fording(game: Normandy, chorus: Chorus, name: str, retreats: list[tuple[str, ...]]) -> None:
    """Say how the latest retreat gets more than five units over a river with one bridge."""
    steps = [Pair.of(*step) for path in retreats for step in pairwise(path)]
    for border in (Pair.of(*step) for step in pairwise(retreats[-1])):
        if game.boundaries[border].is_bridged and steps.count(border) > BRIDGE_CAPACITY:
            text = f"gets across {between(border)}: infantry can ford, so it uses none of the bridge's five places."
            chorus.add(BARRED.inferred, name, text)


def _trap(game: Normandy, judge: Judge, name: str) -> None:
    # The FAQ eliminates only units over a limit. One that is simply surrounded stays, and pays in steps.
    if all(reason.rule == BARRED for reason in _survey(game, name)):
        raise Refused(BARRED, f"Every way out of {game.area_of(name)} is barred to {name}, so it cannot retreat.")
    judge.report(TRAPPED, True, NO_WAY, f"{name} has no retreat within the bridge and stacking limits.")
    judge.report(ELIMINATED, {name}, NO_WAY, f"{name} is eliminated instead, and counts as a unit lost.")
    eliminate(game, name)


@action("Retreat {units}[ through {via}][ to {to}].")
def retreat(
    game: Normandy, judge: Judge, *, units: Units, to: AreaName | None = None, via: list[AreaName] | None = None
) -> None:
    """Retreat defenders after an assault, one at a time. While casualty points are owed, each retreat pays one.

    Args:
        units: The units, in order. A fresh one becomes spent, which pays a point too.
        to: Where they end. Left out, each takes its only legal retreat, or is eliminated if limits block them all.
        via: The full areas that they pass through. Needed only if the ways there use different bridges.
    """
    chorus, touched, routes = Chorus(), [], []
    aftermath = defending(game, distinct(units)[0])
    was_owing = aftermath.owed > 0
    for name in units:
        defending(game, name)
        unit, path = game.units[name], _choose(game, judge, name, to, via)
        paid = min(aftermath.owed, 1 + unit.is_fresh if path else unit.state.steps_left)
        aftermath.owed -= paid
        if path:
            _go(game, chorus, name, path)
            touched.append(path[-1])
            routes.append(Route(RouteKind.RETREAT, tuple(path)))
        else:
            chorus.tell(judge)
            _trap(game, judge, name)
            if paid > 1:
                judge.cite(NO_WAY.inferred, f"That pays {paid} casualty points, at one for each step lost.")
    chorus.tell(judge)
    for route in routes:
        judge.show(route)
    if was_owing:
        report_balance(game, judge, aftermath)
    else:
        judge.cite(VOLUNTARY, "Nothing is owed, so the retreat is voluntary. The attackers' result stands.")
    settle(game, judge, [aftermath.area, *touched])


@question("Where could {unit} retreat to?")
def retreat_options(game: Normandy, judge: Judge, *, unit: UnitName) -> set[AreaName]:
    """Every area in which a unit's retreat could legally end, if it had to retreat now."""
    paths = _options(game, unit)
    for reason in _survey(game, unit):
        judge.cite(reason.rule, reason.text)
    if any(len(path) > 2 for path in paths):
        judge.cite(ONWARD.inferred, "A full area keeps its priority if the retreat can go on from it.")
    for path in paths:
        judge.show(Route(RouteKind.RETREAT, tuple(path)))
    return {path[-1] for path in paths}


@action("The opponent retreats {unit} out of the overstack[ through {via}][ to {to}].")
def fix_overstack(
    game: Normandy, judge: Judge, *, unit: UnitName, to: AreaName | None = None, via: list[AreaName] | None = None
) -> None:
    """Under the WBC rule, retreat one unit of an overstacked area. Its owner's opponent makes every choice."""
    area, chorus = game.area_of(unit), Chorus()
    if game.underway:
        proceed(game)
    if not judge.plays(WBC):
        raise Undecided(OVERSTACK, "Without the tournament rule, nothing says how to put an overstack right.")
    if unit not in excess(game, area, game.units[unit].side):
        raise Refused(OVERSTACK, f"{unit} is not part of an overstack in {area}.")
    judge.cite(
        OVERSTACK, f"{area} is overstacked, so {game.units[unit].side.enemy} retreat one unit by the usual rules."
    )
    if path := _choose(game, judge, unit, to, via):
        judge.show(Route(RouteKind.RETREAT, tuple(path)))
        _go(game, chorus, unit, path)
    else:
        _trap(game, judge, unit)
    if game.underway and (mover := game.underway.movers.get(unit)):
        mover.done = Reason(FRESH_ONLY, f"{unit} was retreated out of an overstack, and is no longer fresh.")
    chorus.tell(judge)
    settle(game, judge, [area, *(path or ())[-1:]])
