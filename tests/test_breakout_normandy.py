"""Breakout: Normandy beyond its pages: impossible positions, badly written steps and random play."""

import random
from copy import deepcopy
from itertools import combinations

import pytest

from rules_engine.core import Basis, Judge, Pair, Unplayable, Verdict
from rules_engine.draw import draw
from rules_engine.games.breakout_normandy import ENGINE
from rules_engine.games.breakout_normandy.clock import Direction, Phase, Space, Weather
from rules_engine.games.breakout_normandy.pieces import Army, Marker, MarkerKind, Nation, Side, State, Unit, UnitType
from rules_engine.games.breakout_normandy.position import Normandy
from rules_engine.games.breakout_normandy.records import Crossing, ImpulseKind
from rules_engine.games.breakout_normandy.stacking import excess
from rules_engine.games.breakout_normandy.terrain import Area, AreaKind, Boundary, BoundaryKind, Bridge
from rules_engine.play.example import read_example
from rules_engine.play.nodes import read_yaml
from rules_engine.play.player import play
from rules_engine.play.positions import read_position
from rules_engine.play.problems import Invalid, Location

TOP = Location("page.md", 1)
AREAS = "areas: {Caen: germans, Tilly: germans}\n"


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (AREAS + "boundaries:\n  Tilly / Caen:\n    bridge: intact", 4, "is open ground, which has no bridge"),
        (AREAS + "boundaries:\n  Caen / Tilly: open\n  Tilly / Caen: river", 4, "given twice, first on line 3"),
        (AREAS + "boundaries:\n  Caen / Caen: open", 3, "must be two different places"),
        (AREAS + "boundaries:\n  Caen / Tilly: {kind: river, held-by: allies}", 3, "free for the Germans"),
        (AREAS + "boundaries:\n  Caen / Tilly: {kind: river, construction: {allies: 1}}", 3, "a destroyed bridge"),
        (AREAS + "units:\n  1st Inf: {army: us}", 3, "1st Inf is in no area"),
        (AREAS + "units:\n  1st Inf: {army: us, area: Cean}", 3, 'There is no area called "Cean"'),
        (AREAS + "units:\n  1st Inf: {army: us, area: Caen}", 1, "the Allies are alone in Caen"),
        (AREAS + "units:\n  Guns: {army: ss, area: Caen, type: artillery}", 3, "Give its `division`"),
        (AREAS + "units:\n  Guns: {army: ss, area: Caen, factors: 4-4}", 3, "such as 4-5-5/2"),
        ("areas:\n  Utah: {kind: beach}", 2, "needs `nation: us`"),
        ("areas:\n  Sea: {kind: approach}", 2, "a boundary with one beach"),
        ("areas:\n  Utah: {control: us, fort: yes}", 2, "would be gone"),
        ("date: 7\nphase: airborne", 2, "is on June 6"),
        ("date: 7\nimpulse: B", 2, "Set `started-on`"),
        ("date: 7\nimpulse: 14", 2, "C, B, A or 0 to 13"),
        ("date: 15\nweather: storm", 2, "`storm-began`"),
        ("impulse: 2\nweather-changes: {7: overcast}", 2, "weather markers lie between"),
    ],
)
def test_an_impossible_position_gets_a_located_message(text, line, message):
    with pytest.raises(Invalid) as caught:
        read_position(read_yaml(text, TOP), ENGINE)
    [problem] = caught.value.problems
    assert problem.at.line == line
    assert message in problem.message


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("do: move, units: Pz, to: [Tilly, Aunay]", "a die is needed for the air interdiction of Pz"),
        ("do: move, units: Pz, to: Tilly, dice: 3", "`dice` has 1 die too many"),
        ("do: move, units: [Pz, Pz], to: Tilly", "Pz is listed twice"),
        ("do: demolish-bridge, bridge: Caen / Aunay, die: 3", "has no boundary Aunay / Caen"),
        ("do: bombard, rolls: [7, 7]", "give either `marker` or `lead`"),
    ],
)
def test_a_badly_written_step_says_how_to_mend_it(step, message):
    text = f"""\
areas: {{Caen: germans, Tilly: germans, Aunay: germans}}
boundaries: {{Caen / Tilly: open, Tilly / Aunay: open}}
units: {{Pz: {{army: ss, type: armor, area: Caen}}}}
steps:
  - {{do: activate, side: germans, area: Caen}}
  - {{{step}}}
"""
    crash = play(read_example(read_yaml(text, TOP), ENGINE, {}), ENGINE).crash
    assert crash.at.line == 6
    assert message in crash.message


@pytest.mark.parametrize(("is_double", "basis"), [(False, Basis.BASE_RULE), (True, Basis.INFERRED)])
def test_one_nationality_to_each_half_of_a_double_is_only_inferred(is_double, basis):
    units = {"1st Inf": Unit(Army.US, "Farm"), "Guards": Unit(Army.BRITISH, "Farm")}
    game = Normandy({"Farm": Area(), "Wood": Area()}, {Pair.of("Farm", "Wood"): Boundary()}, units)
    _, game = attempt(game, "activate", {"side": Side.ALLIES, "area": "Farm"})
    if is_double:
        _, game = attempt(game, "double-impulse", {"area": "Wood"})
    outcome, _ = attempt(game, "move", {"units": list(units), "to": ["Wood"]})
    assert outcome.verdict is Verdict.REFUSED
    assert (outcome.reasons[-1].rule.id, outcome.reasons[-1].rule.basis) == ("8.374", basis)


def random_position(rng):
    land = ["Beach", "A", "B", "C", "D", "Zone"]
    areas = {name: Area(bocage=rng.random() < 0.2, vp=rng.randrange(3)) for name in land}
    areas |= {
        "Beach": Area(kind=AreaKind.BEACH, nation=Nation.US),
        "Zone": Area(kind=AreaKind.ZONE),
        "Approach": Area(kind=AreaKind.APPROACH),
        "Offshore": Area(kind=AreaKind.OFFSHORE),
    }
    boundaries = {Pair.of("Approach", "Beach"): Boundary()}
    for one, other in combinations(land, 2):
        if land.index(other) - land.index(one) == 1 or rng.random() < 0.3:
            kind = rng.choice([*BoundaryKind, BoundaryKind.RIVER])
            bridge = Bridge.NONE if kind is BoundaryKind.OPEN else rng.choice([*Bridge, Bridge.INTACT])
            boundaries[Pair.of(one, other)] = Boundary(kind, bridge)
    units = {
        "Reserve": Unit(Army.US, "Offshore", printed_beach="Beach"),
        "Garrison": Unit(Army.SS, "Zone", state=State.SPENT),
    }
    shared = [UnitType.INFANTRY, UnitType.INFANTRY, UnitType.ARMOR, UnitType.ARTILLERY]
    for number in range(11):
        area = rng.choice(["Approach", "Beach", "A", "A", "A", "B"])
        army = Army.US if area == "Approach" else rng.choice([Army.US, Army.US, Army.BRITISH])
        units[f"Ally {number}"] = Unit(army, area, rng.choice(shared), division="1st")
        kind = rng.choice([*shared, UnitType.FLAK, UnitType.NEBELWERFER, UnitType.COASTAL_ARTILLERY])
        state = rng.choice([State.FRESH, State.FRESH, State.SPENT, State.D2])
        units[f"Foe {number}"] = Unit(
            rng.choice([Army.SS, Army.WEHRMACHT]),
            rng.choice(["Beach", *land[2:], *land[2:5]]),
            kind,
            state,
            division="2nd",
        )
    markers = {"Air": Marker(MarkerKind.AIR, Nation.US, 5), "Navy": Marker(MarkerKind.NAVAL, Nation.US, 8, land[:2])}
    forecast = {date: rng.choice([Weather.CLEAR, Weather.OVERCAST]) for date in range(7, 27)}
    date, impulse = rng.choice([6, 8, 17]), Space(rng.randrange(3, 9))
    game = Normandy(areas, boundaries, units, markers, date=date, impulse=impulse, forecast=forecast)
    game.areas["Beach"].fort = game.areas["Beach"].side is Side.GERMANS
    return game


def random_step(rng, game):
    """A step whose arguments are near enough to the action to be legal fairly often."""
    impulse = game.underway
    side = impulse.side if impulse else game.to_play or game.phase.refitting or game.phase.regrouping or Side.ALLIES
    own = sorted(name for name, unit in game.units.items() if unit.area and unit.side is side)
    active = [each.area for each in impulse.activations] if impulse else []
    acting = [name for name in own if impulse and (name in impulse.movers or game.units[name].area in active)]
    unit = rng.choice([name for name in acting or own if game.units[name].is_fresh or game.phase.refitting] or own)
    here = game.units[unit].area
    near = rng.choice(game.neighbours(here) or ["Beach"])
    border = Pair.of(here, near) if game.touches(here, near) else Pair.of("A", "B")
    blown = [each for each, line in game.boundaries.items() if line.bridge is Bridge.DESTROYED and here in each]
    border = rng.choice([border, *blown])
    if game.phase is not Phase.DAYLIGHT:
        return rng.choice(night_steps(rng, game, unit, near, border))
    if impulse is None:
        kind = rng.choice([ImpulseKind.ASSAULT] * 3 + [ImpulseKind.BOMBARDMENT])
        return rng.choice(
            [("activate", {"side": side, "area": here, "impulse": kind})] * 9 + [("pass", {"side": side})]
        )
    return rng.choice(day_steps(rng, game, unit, near, border) + combat_steps(rng, game, unit, near, rng.choice(own)))


def night_steps(rng, game, unit, near, border):
    here, die = game.units[unit].area, rng.randint(1, 6)
    purchase = ("buy-impulses", {"direction": rng.choice(list(Direction)), "spaces": 1})
    return [
        ("place-depot", {"area": rng.choice([here, "Beach"]), "beach": "Beach"}),
        ("refit", {"units": [unit], "depots": [rng.choice([here, near])]}),
        ("repair-bridge", {"bridge": border, "die": die, "depots": [here]}),
        ("air-supply", {"units": [unit], "dice": [die]}),
        ("surrender-roll", {"unit": unit, "die": die}),
        ("regroup", {"units": [unit], "to": rng.choice([near, "Offshore"]), "dice": rng.choice([None, [die]])}),
        ("assign", {"units": ["Reserve"], "to": "Approach"}),
        rng.choice([("end-phase", {}), ("regroup", {"units": [unit], "to": near}), purchase]),
    ]


def day_steps(rng, game, unit, near, border):
    die, side = rng.randint(1, 6), game.underway.side
    dice, kind = rng.choice([None, None, [die]]), rng.choice([ImpulseKind.ASSAULT, ImpulseKind.BOMBARDMENT])
    return [
        *[("move", {"units": [unit], "to": [near], "dice": dice, "by": rng.choice([*[None] * 6, *Crossing])})] * 6,
        ("land", {"units": [unit], "dice": dice}),
        ("double-impulse", {"area": rng.choice([game.units[unit].area, near]), "impulse": kind}),
        ("seize-bridge", {"unit": unit, "to": near, "die": die}),
        ("repair-bridge", {"bridge": border, "die": die}),
        ("demolish-bridge", {"bridge": border, "die": die}),
        ("shift-impulse", {"side": side, "direction": rng.choice(list(Direction)), "spaces": 1}),
        rng.choice([("sunset-roll", {"roll": rng.randint(2, 9)}), ("end-impulse", {"storm_die": die})]),
    ]


def combat_steps(rng, game, unit, near, gun):
    impulse, rolls = game.underway, [rng.randint(2, 12), rng.randint(2, 9)]
    target = impulse.aftermath.area if impulse.aftermath else impulse.activations[-1].area
    foe = rng.choice(game.units_in(target, impulse.side.enemy) or ["Foe 0"])
    hit = game.units_in(impulse.attrition[0].area, impulse.attrition[0].side) if impulse.attrition else [foe]
    return [
        *[("assault", {"area": game.units[unit].area, "rolls": rolls, "support": rng.choice([None, None, [gun]])})] * 3,
        ("bombard", {"lead": gun, "primary": foe, "rolls": rolls}),
        ("bombard", {"marker": rng.choice(["Air", "Navy"]), "primary": foe, "rolls": rolls, "mistaken": unit}),
        ("absorb", {"units": rng.sample(hit, rng.randint(1, len(hit)))}),
        ("lose", {"unit": foe}),
        ("retreat", {"units": [foe], "to": rng.choice([None, near])}),
        ("withdraw", {"units": [unit]}),
    ]


def attempt(game, name, arguments):
    try:
        return ENGINE.run(game, ENGINE.actions[name], arguments, Judge())
    except Unplayable:
        return None, game


def backwards(game):
    twin = deepcopy(game)
    twin.areas, twin.boundaries, twin.units = (
        dict(reversed(each.items())) for each in (twin.areas, twin.boundaries, twin.units)
    )
    return twin


def check_invariants(before, game):
    for name, unit in game.units.items():
        assert (unit.area is None) == (unit.state is State.ELIMINATED)
        assert game.phase.refitting or unit.state.level >= before.units[name].state.level
        assert unit.type is not UnitType.COASTAL_ARTILLERY or unit.area in (None, before.units[name].area)
    for area in game.areas:
        claimant = game.claimant(area)
        assert claimant is None or claimant.side is game.areas[area].side
        assert not any(excess(game, area, side) and not excess(before, area, side) for side in Side)
    for border, boundary in game.boundaries.items():
        assert boundary.held_by is None or game.free_on_both_banks(border) in (None, boundary.held_by)
    assert max([0, *game.tally.crossings.values(), *game.tally.retreats.values()]) <= 5
    assert min([0, *game.tally.depots.values(), *game.reserves.values()]) == 0
    assert game.started_on <= game.impulse
    assert game.underway is None or len(game.underway.activations) <= 2


@pytest.fixture(scope="module")
def games():
    """Random days, each as its allowed steps with the position before and after."""
    played = []
    for seed in range(10):
        rng = random.Random(seed)
        game, steps = random_position(rng), []
        assert list(ENGINE.defects(game)) == []
        first_day = game.date
        for _ in range(5000):
            if game.date > first_day and game.phase is Phase.DAYLIGHT:
                break
            name, arguments = random_step(rng, game)
            outcome, after = attempt(game, name, arguments)
            if outcome and outcome.verdict is Verdict.ALLOWED:
                steps.append((game, name, arguments, outcome, after))
            game = after
        played.append(steps)
    return played


def test_random_play_keeps_the_table_legal(games):
    for steps in games:
        for before, *_, after in steps:
            check_invariants(before, after)


def test_random_play_gets_through_combat_and_into_the_next_day(games):
    used = {name for steps in games for _, name, *_ in steps}
    assert used >= {"move", "land", "assault", "bombard", "lose", "retreat", "double-impulse", "refit", "regroup"}
    assert used >= {"seize-bridge", "repair-bridge", "demolish-bridge"}
    assert all(steps[-1][-1].date > steps[0][0].date for steps in games)


def test_the_order_of_units_and_places_changes_nothing(games):
    for steps in games[:4]:
        for before, name, arguments, outcome, after in steps:
            assert attempt(backwards(before), name, arguments) == (outcome, after)


def test_any_position_reached_can_be_scored_and_drawn(games):
    for steps in games:
        *_, outcome, game = steps[len(steps) // 2]
        scored, _ = ENGINE.run(game, ENGINE.questions["victory-points"], {}, Judge())
        assert scored.value == sum(reason.amount for reason in scored.reasons)
        for area in game.areas:
            for side in Side:
                assert ENGINE.run(game, ENGINE.questions["isolated"], {"area": area, "side": side}, Judge())[0].reasons
        scenes = [ENGINE.scene(each, outcome.routes) for each in (game, backwards(game))]
        assert draw(scenes[0], "map") == draw(scenes[1], "map")
