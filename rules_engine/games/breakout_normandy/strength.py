"""Who takes part in an assault, and its attack and defense values."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ...core import Judge, Pair, Refused, Rule, Word, listed, question
from .activation import mover_for, proceed
from .artillery import check_support
from .clock import Phase, Weather
from .pieces import AreaName, Army, Side, UnitName, UnitType
from .position import Normandy
from .records import Crossing, Impulse, ImpulseKind, Stage
from .terrain import AreaKind
from .wording import agree, distinct, rulebook

DIVISIONS = Rule("4.31")
TARGET = rulebook("8.5")
ALL_IN = Rule("8.51/all-in")
ONE_ASSAULT = rulebook("8.54/one-assault")
POINT_UNIT = rulebook("9.1/point-unit")
FORWARD_UNIT = rulebook("9.1/forward-unit")
GUNS_STAY_IN = Rule("9.1/mandatory-guns")
AV = rulebook("9.2/sum")
MIXED = Rule("9.2/mixed")
MOVING_GUNS = Rule("9.2/moving-guns")
DV = rulebook("9.3")
NO_GUN_ASSAULT = rulebook("9.7/no-assault")
ONE_FOR_BOTH = Rule("11.4/one-assault")
AFTER_BOMBARDMENT = Rule("11.4/after-bombardment")

_INTEGRITY = 3


class Modifier(Word):
    """A kind of line in an assault's sums."""

    UNITS = "the units themselves"
    ARTILLERY = "artillery"
    DIVISIONAL_INTEGRITY = "divisional integrity"
    AIR_SUPPORT = "air support"
    MIXED_FORCE = "mixing SS and Wehrmacht"
    TERRAIN = "terrain"
    CROSSING = "the crossing"
    FORTIFICATION = "the fortification"


@dataclass(frozen=True)
class Line:
    """One line of a sum."""

    modifier: Modifier
    rule: Rule
    amount: int
    text: str


@dataclass(frozen=True)
class Force:
    """An assault as declared. `guns` are the field artillery that moved in with the `units` and shares their lot.

    `points` and `forwards` hold several units while their owner has yet to choose among equals. Any gives the same sum.
    """

    area: str
    side: Side
    units: list[str]
    guns: list[str]
    support: list[str]
    points: list[str]
    forwards: list[str]


def muster(
    game: Normandy,
    area: str,
    units: list[str] | None,
    support: list[str] | None,
    point: str | None,
    forward: str | None,
) -> Force:
    """Check an assault's declaration, and fill in the choices that it leaves out."""
    impulse = proceed(game)
    _check_target(game, impulse, area)
    named = distinct(units) if units else _able(game, impulse, area)
    for name in named:
        _check_attacker(game, impulse, name, area)
    _check_nobody_shirks(game, impulse, area, named)
    guns = [name for name in named if game.units[name].is_field_artillery]
    fighters = [name for name in named if name not in guns]
    leaders = [name for name in fighters if game.units[name].is_point_unit]
    if not leaders and not units:
        _check_idle_leaders(game, impulse, area)
    if not leaders or point not in (None, *leaders):
        raise Refused(POINT_UNIT, "An assault needs one of its own infantry or armor units as its point unit.")
    for name in distinct(support or []):
        check_support(game, name, area, fighters)
    points = [point] if point else _best(leaders, lambda name: game.units[name].values.attack)
    points = points[:1] if units else impulse.in_order_of_arrival(points)[:1] or points
    return Force(area, impulse.side, fighters, guns, support or [], points, _forwards(game, impulse, area, forward))


def _best(names: list[str], worth: Callable[[str], int | tuple[int, bool]]) -> list[str]:
    most = max(map(worth, names))
    return [name for name in names if worth(name) == most]


def _check_target(game: Normandy, impulse: Impulse, area: str) -> None:
    if area in impulse.assaulted and impulse.is_double:
        raise Refused(
            ONE_FOR_BOTH, f"{area} has been assaulted, and one assault is the limit for both halves together."
        )
    if area in impulse.assaulted:
        raise Refused(ONE_ASSAULT, f"{area} has already been assaulted in this impulse.")
    if not game.units_in(area, impulse.side.enemy):
        raise Refused(TARGET, f"There is no enemy in {area} to assault.")


def _able(game: Normandy, impulse: Impulse, area: str) -> list[str]:
    is_active = any(
        each.kind is ImpulseKind.ASSAULT and each.area == area and each.stage <= Stage.MOVEMENT
        for each in impulse.activations
    )

    def is_able(name: str) -> bool:
        unit = game.units[name]
        if mover := impulse.movers.get(name):
            is_open = impulse.activations[mover.activation].stage <= Stage.MOVEMENT
            return is_open and not mover.done and area not in impulse.bombarded
        return is_active and not unit.is_field_artillery and unit.type is not UnitType.COASTAL_ARTILLERY

    return [name for name in game.fresh_in(area, impulse.side) if is_able(name)]


def _check_attacker(game: Normandy, impulse: Impulse, name: str, area: str) -> None:
    if game.area_of(name) != area:
        raise Refused(TARGET, f"{name} is not in {area}.")
    has_entered = mover_for(game, name).engaged
    if has_entered and area in impulse.bombarded:
        raise Refused(AFTER_BOMBARDMENT, f"After a bombardment only units that began in {area} can assault it.")
    if game.units[name].is_field_artillery and not has_entered:
        raise Refused(NO_GUN_ASSAULT, f"{name} is field artillery. It can support an assault, but not make one.")


def _check_idle_leaders(game: Normandy, impulse: Impulse, area: str) -> None:
    """Refuse with whatever keeps the infantry or armor in an area from assaulting, newcomers first."""
    idle = [name for name in game.units_in(area, impulse.side) if game.units[name].is_point_unit]
    for name in sorted(idle, key=lambda name: (name not in impulse.movers, not game.units[name].is_fresh)):
        _check_attacker(game, impulse, name, area)


def _check_nobody_shirks(game: Normandy, impulse: Impulse, area: str, named: list[str]) -> None:
    for name, mover in sorted(impulse.movers.items()):
        if mover.must_assault and not mover.done and mover.trail[-1] == area and name not in named:
            if game.units[name].is_field_artillery:
                raise Refused(GUNS_STAY_IN, f"{name} came in with a mandatory assault, and must share its result.")
            raise Refused(ALL_IN, f"The assault is mandatory for {name}, as for every unit that got in the same way.")


def _forwards(game: Normandy, impulse: Impulse, area: str, choice: str | None) -> list[str]:
    eligible = game.front_rank(area, impulse.side.enemy)
    if choice not in (None, *eligible):
        raise Refused(FORWARD_UNIT, f"The forward unit must be {listed(eligible, 'or')}.")
    # Of two equals a spent one is better forward, since a fresh one still adds 1 from behind.
    return (
        [choice] if choice else _best(eligible, lambda name: (game.units[name].defense, not game.units[name].is_fresh))
    )


def _has_air_support(game: Normandy, area: str) -> bool:
    return game.weather_now is Weather.CLEAR and game.phase is not Phase.AIRBORNE and not game.is_a(area, AreaKind.ZONE)


def attack_lines(game: Normandy, force: Force) -> Iterator[Line]:
    """The lines of the attack value."""
    point = force.points[0]
    yield Line(Modifier.UNITS, AV, game.units[point].values.attack, f"{point}, the point unit")
    if others := [name for name in force.units if name != point]:
        yield Line(Modifier.UNITS, AV, len(others), agree(others, "assaults with it"))
    if force.support:
        yield Line(Modifier.ARTILLERY, AV, len(force.support), agree(force.support, "fires in support"))
    if force.guns:
        yield Line(Modifier.ARTILLERY, MOVING_GUNS, 0, agree(force.guns, "moved in, and so cannot fire"))
    contributors = [game.units[name] for name in (*force.units, *force.support)]
    divisions = [(unit.division, unit.nation.key) for unit in contributors if unit.division]
    whole = sorted({division for division in divisions if divisions.count(division) >= _INTEGRITY})
    for division, _ in whole:
        yield Line(Modifier.DIVISIONAL_INTEGRITY, AV, 1, f"Three or more units are from {division}")
    if len(divisions) >= _INTEGRITY and not whole:
        names = listed(sorted({division for division, _ in divisions}))
        yield Line(
            Modifier.DIVISIONAL_INTEGRITY, DIVISIONS, 0, f"{names} are separate divisions, and none has three here"
        )
    if force.side is Side.ALLIES and _has_air_support(game, force.area):
        yield Line(Modifier.AIR_SUPPORT, AV, 1, "Air support in clear weather")
    if {Army.SS, Army.WEHRMACHT} <= {unit.army for unit in contributors}:
        yield Line(Modifier.MIXED_FORCE, MIXED, -1, "SS and Wehrmacht both take part, counting supporting artillery")


def defense_lines(game: Normandy, force: Force) -> Iterator[Line]:
    """The lines of the defense value."""
    area, forward = game.areas[force.area], force.forwards[0]
    yield Line(
        Modifier.UNITS, DV, game.units[forward].defense, f"{forward}, the forward unit, {game.units[forward].state}"
    )
    if others := [name for name in game.fresh_in(force.area, force.side.enemy) if name != forward]:
        yield Line(Modifier.UNITS, DV, len(others), agree(others, "is also there and fresh"))
    yield Line(Modifier.TERRAIN, DV, area.modifier, f"The terrain of {force.area}")
    if crossings := list(_crossings(game, force)):
        yield max(crossings, key=lambda line: line.amount)
    if area.fort and force.side is Side.ALLIES:
        yield Line(Modifier.FORTIFICATION, DV, 2, "The fortification, which counts in any assault")
    if force.side is Side.GERMANS and _has_air_support(game, force.area):
        yield Line(Modifier.AIR_SUPPORT, DV, 2, "Allied air support in clear weather")


def _crossings(game: Normandy, force: Force) -> Iterator[Line]:
    for mover in (proceed(game).movers[name] for name in (*force.units, *force.guns)):
        if mover.must_assault and mover.crossing is Crossing.FORDING:
            yield Line(Modifier.CROSSING, DV, 2, "A mandatory assault that fords a river")
        elif mover.must_assault and mover.crossing is Crossing.BRIDGE:
            boundary = game.boundaries[Pair.of(*mover.trail[-2:])]
            is_enemys = boundary.held_by is force.side.enemy
            text = f"A mandatory assault over {'an enemy-held' if is_enemys else 'a friendly'} bridge"
            text += " across flooded ground" if boundary.is_flooded else ""
            yield Line(Modifier.CROSSING, DV, 1 + is_enemys + boundary.is_flooded, text)


def _itemised(judge: Judge, lines: Iterator[Line]) -> int:
    return sum(judge.add(line.rule, line.amount, line.text) for line in lines)


@question("What is the attack value[ of {units}] against {area}[, with {support} in support]?")
def attack_value(
    game: Normandy,
    judge: Judge,
    *,
    area: AreaName,
    units: list[UnitName] | None = None,
    support: list[UnitName] | None = None,
    point: UnitName | None = None,
) -> int:
    """The AV of an assault that could be made now, line by line. The arguments are those of `assault`."""
    return _itemised(judge, attack_lines(game, muster(game, area, units, support, point, None)))


@question("What is the defense value of {area}[ against {units}][, with {forward} forward]?")
def defense_value(
    game: Normandy,
    judge: Judge,
    *,
    area: AreaName,
    units: list[UnitName] | None = None,
    forward: UnitName | None = None,
) -> int:
    """The DV against an assault that could be made now, line by line. The arguments are those of `assault`."""
    return _itemised(judge, defense_lines(game, muster(game, area, units, None, None, forward)))


@question("Is there a modifier for {modifier} in an assault on {area}[ by {units}][, with {support} in support]?")
def modifier_applies(
    game: Normandy,
    judge: Judge,
    *,
    modifier: Modifier,
    area: AreaName,
    units: list[UnitName] | None = None,
    support: list[UnitName] | None = None,
) -> bool:
    """Whether one kind of modifier changes the AV or the DV of an assault that could be made now."""
    force = muster(game, area, units, support, None, None)
    lines = [line for line in (*attack_lines(game, force), *defense_lines(game, force)) if line.modifier is modifier]
    if not lines:
        judge.cite(AV, f"Neither value has a line for {modifier}.")
    return _itemised(judge, iter(lines)) != 0
