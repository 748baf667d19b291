"""What the pages of 1776 cannot show: the grid, bad input, and play that nobody wrote down."""

import copy
import random
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

from rules_engine.core import Basis, Judge, Unplayable, Verdict
from rules_engine.draw import draw
from rules_engine.games.revolution import ENGINE
from rules_engine.games.revolution.board import Area
from rules_engine.games.revolution.naval_combat import Result
from rules_engine.games.revolution.navigation import onward
from rules_engine.games.revolution.places import WEST_INDIES, Hexside, MapHex
from rules_engine.games.revolution.position import Phase
from rules_engine.games.revolution.units import FLEETS, STORES, TROOPS, VESSELS, Kind, Shelter, Side
from rules_engine.pages.files import SiteFolder
from rules_engine.pages.library import Library
from rules_engine.play.example import read_example
from rules_engine.play.nodes import read_yaml
from rules_engine.play.player import play
from rules_engine.play.problems import Invalid, Location

SHARED = Library(SiteFolder(Path(__file__).parent.parent)).game("1776").shared
END_TURN = "steps: [{do: end-turn}]"


def example(*lines):
    return read_example(read_yaml("\n".join(lines), Location("page.md", 1)), ENGINE, SHARED)


def outcomes(*lines):
    played = play(example(*lines), ENGINE)
    assert played.crash is None
    return [step.outcome for step in played.steps]


def verdict_and_ground(outcome):
    return outcome.verdict.key, outcome.reasons[-1].rule.id


# The first four are in the clarifications, and the rest in Wein's revision.
CITED = """HHH37-III38 OOO39-PPP39 EE21-EE22 ZZ27-AAA28 FF30/GG31 MM35/NN35 A12/B13 D14/E14 DDD29/EEE29
AAA43/BBB44 FFF48/FFF49 RRR50/RRR51 RRR51/SSS51"""


@pytest.mark.parametrize("text", CITED.split())
def test_every_hexside_that_the_sources_name_is_one(text):
    assert str(Hexside.parse(text)) == text.replace("-", "/")


@pytest.mark.parametrize(("one", "other", "apart"), [("ZZ27", "AA28", 26), ("GG33", "GG44", 11)])
def test_the_misprinted_hexsides_are_not(one, other, apart):
    assert MapHex.parse(one).distance(MapHex.parse(other)) == apart
    with pytest.raises(ValueError, match="do not touch"):
        Hexside.parse(f"{one}/{other}")


def test_rows_run_on_from_z_to_aa():
    around = {str(hex_) for hex_ in MapHex.parse("Z5").neighbours()}
    assert around == {"Y4", "Y5", "Z4", "Z6", "AA5", "AA6"}


def test_a_hexside_meets_four_others_whichever_way_it_is_written():
    assert Hexside.parse("C4/B3") == Hexside.parse("B3/C4")
    assert {str(side) for side in Hexside.parse("C4/B3").branches} == {"B3/C3", "C3/C4", "B3/B4", "B4/C4"}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("units: {Howe: {kind: br, at: AB3}}", "Give the row's letter one, two or three times"),
        ("units: {Howe: {kind: br, at: K9}}", "K9 is not on this map"),
        ("units: {Howe: {kind: br, at: C5}}", "C5 is all sea. Say which vessel Howe is `aboard`"),
        ("units: {Howe: {kind: br, at: C4, side: americans}}", "British regulars belong to the British"),
        ("units: {Howe: {kind: br, at: C4, fort: inside}}", "Howe is not in a hex with a fort of its own side"),
        ("units: {Howe: {kind: br, aboard: Howe}}", "only on a vessel of their side"),
        ("units: {Howe: {kind: br, at: 9 MP from the West Indies}}", "Only fleets"),
        ("units: {Swan: {kind: tf, at: B5}}", "Swan needs a `side`"),
        ("units: {Swan: {kind: tf, side: british, at: C3, facing: D3}}", "Swan is not on water"),
        ("units: {Swan: {kind: tf, side: british, at: C5, facing: B2}}", "B2 does not touch C5"),
        ("map: {hexsides: {B2/D4: river}}", "B2 and D4 do not touch"),
        ("map: {hexsides: {B1/B2: river}}", "B1/B2 runs off the map"),
        ("map: {land: [B2..C4]}", "Both ends must be in one row"),
        ("map: {towns: {Boston: {dot: C3}}}", "A dot has to be on water"),
        ("map: {hexes: {B2: {split: {canada: 70, new-england: 40}}}}", "add up to 100"),
        ("forts: {C6: british}", "C6 is not a land hex"),
        ("figures: {allowances: {br: 9}}", "British regulars are known to have 7 MP"),
    ],
)
def test_an_impossible_position_is_reported_on_its_line(line, message):
    with pytest.raises(Invalid) as caught:
        example("from: harbour", line, END_TURN)
    (problem,) = caught.value.problems
    assert message in problem.message
    assert str(problem.at) == "page.md:2"


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{do: march, units: Howe, path: [B2]}", "B2 does not touch C4. List every hex"),
        ("{do: march, units: Swan, path: [B3]}", "Swan is not one of them"),
        ("{do: sail, vessels: Swan, path: [B4/C5]}", "B4/C5 does not join C4. From there the water leads to C4/C5"),
        ("{do: sail, vessels: Swan, path: [K9]}", "K9 is not on this map"),
        ("{do: automatic-victory, hex: K9}", "K9 is not on this map"),
    ],
)
def test_an_impossible_step_is_reported_on_its_line(step, message):
    units = "units: {Howe: {kind: br, at: C4}, Swan: {kind: tf, side: british, at: C4}}"
    crash = play(example("from: harbour", units, "steps:", f"  - {step}"), ENGINE).crash
    assert message in crash.message
    assert "bug in the engine" not in crash.message
    assert str(crash.at) == "page.md:4"


@pytest.mark.parametrize(
    ("missing", "step"),
    [
        ("costs", "{do: march, units: Howe, path: [C3]}"),
        ("winter", "{do: march, units: Howe, path: [C3]}"),
        ("speeds", "{do: sail, vessels: Swan, path: [C4/C5]}"),
    ],
)
def test_a_missing_figure_is_undecided_and_named(missing, step):
    units = "units: {Howe: {kind: br, at: C4}, Swan: {kind: tf, side: british, at: C4}}"
    (outcome,) = outcomes("from: harbour", units, f"figures: {{{missing}: null}}", f"steps: [{step}]")
    assert outcome.verdict is Verdict.UNDECIDED
    assert f"`{missing}`" in outcome.reasons[-1].text


def test_two_stacks_that_take_the_same_road_are_still_two():
    *_, last = outcomes(
        "from: field",
        "units: {A: {kind: br, sp: 3, at: B3}, B: {kind: br, sp: 3, at: B3}, Militia: {kind: rm, at: C4},",
        "  Wagons: {kind: supply, side: british, at: B3}}",
        "steps: [{do: march, units: [A, Wagons], path: [C4]}, {do: march, units: B, path: [C4]},",
        "  {do: automatic-victory, hex: C4}]",
    )
    assert verdict_and_ground(last) == ("refused", "8/one-stack")


def test_splitting_a_move_does_not_get_a_fleet_past_a_blockade():
    *_, last = outcomes(
        "from: harbour",
        "units: {Swan: {kind: tf, side: british, at: B5}, Ville: {kind: bf, side: americans, at: C5, facing: C4}}",
        "steps: [{do: sail, vessels: Swan, path: [B4/C5, C4/C5]}, {do: sail, vessels: Swan, path: [C4]}]",
    )
    assert verdict_and_ground(last) == ("undecided", "vessels/enemy-fleet")


def test_a_battle_fleet_that_overtakes_a_transport_is_not_made_late():
    *_, last = outcomes(
        "from: indies",
        "units: {Eagle: {kind: bf, side: british, at: C6},",
        "  Swan: {kind: tf, side: british, at: 47 MP from the West Indies}}",
        "steps: [{do: count-turns}, {do: sail-south, fleets: Eagle}, {do: end-turn}]",
    )
    assert last.effects["turns"] == 1


@pytest.mark.parametrize(("continentals", "letter"), [("{Gates: {kind: ca, at: B3}}", "E"), ("{}", "C")])
def test_the_position_can_say_which_letter_goes_with_continentals(continentals, letter):
    (outcome,) = outcomes(
        "from: colony",
        "map: {towns: {Salem: {hex: B5, strategic: yes}}}",
        "figures: {status-with-continentals: e}",
        f"units: {continentals}",
        "steps: [{ask: area-status, area: new-england}]",
    )
    assert {str(status) for status in outcome.value} == {letter}


def test_montreal_alone_leaves_canada_undecided():
    (outcome,) = outcomes("from: colony", "units: {Carleton: null}", "steps: [{ask: area-control, area: new-england}]")
    assert verdict_and_ground(outcome) == ("undecided", "19/montreal")


@pytest.mark.parametrize(
    ("landmark", "lines", "without", "given"),
    [
        (
            "unfit-for-bateaux: [B3/C3]",
            "from: river|units: {Scow: {kind: bateau, side: british, at: B2, facing: C3}}"
            "|steps: [{do: sail, vessels: Scow, path: [B3/C3]}]",
            "allowed",
            "refused",
        ),
        (
            "closed-in-winter: [Boston]",
            "from: harbour|month: january|units: {Swan: {kind: tf, side: british, at: C5, facing: C4}}"
            "|steps: [{do: sail, vessels: Swan, path: [C4]}]",
            "allowed",
            "refused",
        ),
        (
            "dry-in-the-program: [B3/C4]",
            "from: river|options: [by-email]|units: {Howe: {kind: br, at: B3}}"
            "|steps: [{do: march, units: Howe, path: [C4]}]",
            "undecided",
            "allowed",
        ),
        (
            "key-to-canada: Quebec",
            "from: colony|units: {Carleton: null}|steps: [{ask: area-control, area: new-england}]",
            "undecided",
            "answered",
        ),
        (
            "group-a-entry: B5",
            "from: two-ports|units: {Swan: {kind: tf, side: british, group: A}}"
            "|steps: [{do: place, units: Swan, hex: C6}]",
            "refused",
            "allowed",
        ),
    ],
)
def test_an_invented_map_can_have_landmarks_of_its_own(landmark, lines, without, given):
    (plain,) = outcomes(*lines.split("|"))
    (marked,) = outcomes(f"map: {{landmarks: {{{landmark}}}}}", *lines.split("|"))
    assert (plain.verdict.key, marked.verdict.key) == (without, given)


@pytest.mark.parametrize(
    ("units", "step", "rule"),
    [
        ("Wagons: {kind: supply, side: british}", "{do: place, units: Wagons, hex: C4, fort: inside}", "35/arriving"),
        ("Percy: null, Grant: {kind: br, due-at: Portsmouth}", "{do: place, units: Grant, hex: C4}", "15/other-ports"),
        ("Swan: {kind: tf, side: british}", "{do: place, units: Swan, hex: C4}", "21/controlled"),
    ],
)
def test_a_ruling_carried_beyond_its_case_is_marked_as_inferred(units, step, rule):
    (outcome,) = outcomes("from: two-ports", "forts: {C4: british}", f"units: {{{units}}}", f"steps: [{step}]")
    assert {reason.rule.basis for reason in outcome.reasons if reason.rule.id == rule} == {Basis.INFERRED}


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        (
            "from: field|month: january|moving: americans|units: {Gates: {kind: ca, at: B3}}"
            "|steps: [{do: march, units: Gates, path: [C4]}]",
            "12",
        ),
        (
            "from: harbour|units: {Swan: {kind: tf, side: british, at: C4}, Howe: {kind: br, aboard: Swan}}"
            "|steps: [{do: land, units: Howe, to: C4}, {ask: may-force-march, unit: Howe}]",
            "31/forced-march",
        ),
        ("from: colony|units: {Percy: null}|steps: [{ask: area-status, area: new-england}]", "18/status"),
        (
            "from: colony|units: {Percy: {at: C4}, Militia: {kind: rm}}|steps: [{do: place, units: Militia, hex: C4}]",
            "23/ringed",
        ),
    ],
)
def test_a_case_that_the_source_does_not_state_is_marked_as_inferred(lines, rule):
    *_, last = outcomes(*lines.split("|"))
    assert {reason.rule.basis for reason in last.reasons if reason.rule.id == rule} == {Basis.INFERRED}


def test_a_battle_outside_a_fort_cannot_cost_its_garrison_anything():
    units = "units: {Gates: {fort: inside}, Militia: {kind: rm, at: C4, fort: outside}}"
    steps = "steps: [{do: attack, hex: C4}, {do: fight, losses: {Gates: 1}}]"
    crash = play(example("from: battle", "forts: {C4: americans}", units, steps), ENGINE).crash
    assert "Gates does not have 1 SP in this battle" in crash.message


def test_the_one_port_ruling_does_not_bind_fleets():
    fleets = "units: {Swan: {kind: tf, side: british}, Dove: {kind: tf, side: british}}"
    steps = "steps: [{do: place, units: Swan, hex: C4}, {do: place, units: Dove, hex: B3}]"
    assert outcomes("from: two-ports", fleets, steps)[-1].verdict is Verdict.ALLOWED


def test_names_stay_text_in_a_diagram():
    game = example(
        "from: harbour",
        "map: {towns: {<i>&: {hex: B2}}}",
        "units: {<b>: {kind: tf, side: british, at: C5, facing: C4}}",
        END_TURN,
    ).start.position
    picture = ElementTree.fromstring(draw(ENGINE.scene(game, ()), "figure"))
    assert {"<b>", "<i>&"} <= set(picture.itertext())


CROWDED = """
from: harbour
map:
  areas: {canada: [B2]}
  hexes: {D4: mountain}
  hexsides: {B3/C4: river, B3/C3: {class: 2}, C3/C4: {class: [2, 1]}}
  towns: {Montreal: {hex: B2, strategic: yes, garrison: 2}, Boston: {strategic: yes, garrison: 9}}
  west-indies: {hex: D6, mp: 60}
figures: {crossings: {1: 0, 2: 1}, av-odds: 2}
forts: {C4: british}
units:
  Howe: {kind: br, sp: 8, at: C4}
  Wagons: {kind: supply, side: british, at: C4}
  Percy: {kind: br, sp: 2, at: B3}
  Grant: {kind: br, sp: 3, group: B}
  Tory: {kind: tm}
  Swan: {kind: tf, side: british, at: C4}
  Eagle: {kind: bf, side: british, at: B5}
  Gates: {kind: ca, sp: 6, at: C3}
  Carts: {kind: supply, side: americans, at: C3}
  Stark: {kind: rm, at: B3}
  Militia: {kind: rm, sp: 2}
  Bateau: {kind: bateau, side: americans, at: C3, facing: B3}
  Ville: {kind: bf, side: americans, at: B5}
  Dillon: {kind: french, sp: 2, aboard: Ville}
  César: {kind: bf, side: americans, at: West Indies, stayed: 2}
  Smith: {kind: tm, at: D3}
"""
OPENINGS = ["month: january\nphase: interphase", "month: april\nmoving: americans", "month: august"]


LIKELY = {
    Phase.INTERPHASE: ["place"] * 9 + ["end-interphase"],
    Phase.MOVEMENT: ["march", "march", "sail", "land", "ferry", "automatic-victory", "count-turns", "sail-south"],
    Phase.COMBAT: ["fight", "fight", "counterattack", "end-battle", "end-turn"],
}


def random_step(game, dice, untried):
    """A step that has a fair chance of being legal. Actions that have never yet been allowed come up more often."""

    def own(kinds):
        return dice.choice(game.in_play(game.moving, kinds) or everyone)

    def hex_of(name):
        return game.where(name) if isinstance(game.where(name), MapHex) else dice.choice(land)

    everyone, land = sorted(game.units), sorted(game.map.ashore)
    troop, vessel, fleet, anyone = own(TROOPS), own(VESSELS), own(FLEETS), dice.choice(everyone)
    here, town = hex_of(troop), dice.choice(sorted(game.map.towns))
    stack = [troop, *game.ashore(here, game.moving, STORES)]
    course = [game.berth(vessel) or here]
    for _ in range(dice.randint(1, 2)):
        course.append(dice.choice(onward(game, course[-1]) or land))
    target = dice.choice(game.in_play(game.moving.enemy, FLEETS) or everyone)
    waiting = [name for name in everyone if game.units[name].is_waiting]
    fort = dice.choice([None, None, *Shelter])
    steps = {
        "march": {"units": stack, "path": [dice.choice(here.neighbours())]},
        "sail": {"vessels": [vessel], "path": course[1:]},
        "embark": {"units": stack, "vessel": vessel},
        "land": {"units": game.cargo(vessel) or stack, "to": dice.choice([*land, WEST_INDIES]), "fort": fort},
        "ferry": {"units": stack, "bateau": own([Kind.BATEAU])},
        "automatic-victory": {"hex": here},
        "attack": {"hex": here, "supply": stack[1:], "after_first_round": dict.fromkeys(Side, True)},
        "fight": {"losses": dice.choice([{}, {anyone: 1}])},
        "naval-attack": {"fleet": fleet, "target": target, "results": {target: dice.choice(list(Result))}},
        "place": {"units": [dice.choice(waiting or everyone)], "hex": dice.choice(land), "fort": fort},
        "can-reach": {"vessel": vessel, "port": town},
        "blockaded": {"port": town, "side": game.moving},
        "controls": {"town": town},
        "in-port": {"vessel": vessel},
        "area": {"hex": here},
        "hexside-class": {"hexside": dice.choice(sorted(game.map.hexsides))},
        "wait": {"until": game.month.plus(1)},
    }
    steps |= {name: {"fleets": [fleet]} for name in ("sail-south", "sail-north")}
    steps |= {name: {"area": dice.choice(list(Area))} for name in ("area-control", "area-status")}
    for name in ("entrench", "dismantle-fort", "is-entrenched", "is-in-fort", "is-aboard", "may-force-march"):
        steps[name] = {"unit": troop}
    procedures = ENGINE.actions | ENGINE.questions
    name = dice.choice([*sorted(procedures), *LIKELY[game.phase] * 6, *untried * 8])
    return procedures[name], steps.get(name, {})


def reordered(game):
    twin = copy.copy(game)
    twin.units = dict(reversed(game.units.items()))
    twin.map = replace(game.map, towns=dict(reversed(game.map.towns.items())), land=game.map.land[::-1])
    return twin


def test_random_play_keeps_the_game_sound():
    allowed = set()
    for seed in range(36):
        dice, game = random.Random(seed), example(CROWDED, OPENINGS[seed % 3], END_TURN).start.position
        options = ["by-email", "variable-garrisons"][: seed // 3 % 3]
        for _ in range(100):
            procedure, arguments = random_step(game, dice, sorted(ENGINE.actions.keys() - allowed))
            try:
                outcome, after = ENGINE.run(game, procedure, arguments, Judge(options))
            except Unplayable:
                continue
            twin_outcome, twin = ENGINE.run(reordered(game), procedure, arguments, Judge(options))
            assert (twin_outcome, twin.units) == (outcome, after.units)
            assert outcome.reasons or outcome.value == 0
            if outcome.verdict is Verdict.ALLOWED:
                allowed.add(procedure.name)
                assert not ENGINE.defects(after)
                assert after.units.keys() == game.units.keys()
                if procedure.name != "void-combats":
                    assert all(after.units[name].sp <= unit.sp for name, unit in game.units.items())
                    assert all(after.units[name].eliminated for name, unit in game.units.items() if unit.eliminated)
                assert outcome.effects.get("mp-left", 0) >= 0
            game = after
        ElementTree.fromstring(draw(ENGINE.scene(game, outcome.routes), "figure"))
    assert allowed == ENGINE.actions.keys()
