"""What Barbarossa's pages cannot show: hex geometry, bad input, the limits of the sources, and random play."""

import random
import shutil
from collections import Counter
from dataclasses import fields, replace
from itertools import pairwise
from pathlib import Path
from textwrap import dedent

import pytest

from rules_engine.check.page_check import check_page
from rules_engine.core import Judge, Pair, Unplayable, Verdict
from rules_engine.core.hex_map import Ground, Way
from rules_engine.draw import draw
from rules_engine.games.barbarossa import ENGINE
from rules_engine.games.barbarossa.board import Features, Railhead, Road, Side, Water
from rules_engine.games.barbarossa.modifiers import Modifier
from rules_engine.games.barbarossa.overrun import Rate, Result
from rules_engine.games.barbarossa.places import Area, Place
from rules_engine.games.barbarossa.position import Chart, Front, Phase, Weather
from rules_engine.games.barbarossa.results import Mark
from rules_engine.games.barbarossa.units import Asp, Box, Rating, Unit, UnitType
from rules_engine.pages.files import SiteFolder
from rules_engine.pages.library import Library
from rules_engine.play.example import read_example
from rules_engine.play.expectations import unmet_expectations
from rules_engine.play.nodes import read_yaml
from rules_engine.play.player import play
from rules_engine.play.problems import Invalid, Location

ROOT = Path(__file__).resolve().parent.parent
GAME = Library(SiteFolder(ROOT)).game("barbarossa-ags")


def played(text):
    example = read_example(read_yaml(dedent(text).lstrip(), Location("page.md")), ENGINE, GAME.shared)
    return play(example, ENGINE, GAME.corrections)


@pytest.mark.parametrize(
    "pair",
    [
        "F1807 F1906",
        "P2814 P2913",
        "P2814 P2914",
        "N2047 N2048",
        "F6234 F6133",
        "R3744 R3745",
        "1026 1027",
        "1027 1127",
        "1127 1228",
    ],
)
def test_the_pairs_that_the_errata_cite_touch(pair):
    one, other = map(Place.parse, pair.split())
    assert one.touches(other)
    assert other in one.neighbours()


@pytest.mark.parametrize("pair", ["F1807 F1908", "1127 1226", "P2814 P2915", "1026 1028", "G1026 R1027", "1026 E1027"])
def test_other_pairs_do_not(pair):
    one, other = map(Place.parse, pair.split())
    assert not one.touches(other)


@pytest.mark.parametrize(("on_f", "on_e"), [("F1012", "E4845"), ("F1014", "E4847"), ("F1017", "E4850")])
def test_a_hex_in_the_overlap_is_one_place_with_two_numbers(on_f, on_e):
    place = Place.parse(on_f)
    assert place == Place.parse(on_e)
    assert (str(place), str(place.numbered_as("E"))) == (on_f, on_e)


def test_every_number_is_written_as_it_was_read():
    numbers = [f"{sheet}{column:02}{row:02}" for sheet in ("", "E", "F") for column in range(70) for row in (0, 1, 34)]
    assert [str(Place.parse(number)) for number in numbers] == numbers


@pytest.mark.parametrize(
    ("lines", "line", "message"),
    [
        ("rivers:\n  - 1011 / 1111\n  - 1011 / 1211", 4, "1011 and 1211 do not touch. The hexes next to 1011 are"),
        ("roads:\n  - type: motorway\n    through:\n      - 1011\n      - 1211", 6, "1011 and 1211 do not touch"),
        ("fortified-lines:\n  1111: [1311]", 3, "1111 and 1311 do not touch"),
        ("railheads:\n  1111: {side: axis, toward: 1311}", 3, "1111 and 1311 do not touch"),
        ("hexes:\n  1411: woods", 3, "1411 is off the map, which runs from 1010 to 1312"),
        ("hexes:\n  111: woods", 3, "Give two digits for the column, then two for the row"),
        ("rivers: [1011 / 1111]\ncanals: [1111 / 1011]", 3, "has both a river and a canal"),
        ("hexes: {1111: city}\nbuilt-up: [1111 / 1211]", 3, "1211 has no town or city"),
        ("roads:\n  - {type: motorway, through: [1011, 1111], apart-in: 1211}", 3, "does not run through 1211"),
        ("units:\n  A: {side: axis}", 3, "Give it a `hex` or a `box`"),
        ("units:\n  A: {side: axis, hex: 1111}\n  B: {side: soviet, hex: 1111}", 4, "B shares 1111 with the enemy A"),
        ("units:\n  A: {side: axis, hex: 1111, lost: 1}", 3, "A has no step left"),
        ("units:\n  A: {side: axis, hex: 1111, activated: yes}", 3, "A is not Soviet"),
        ("chart: {last-box: 5}\nloss-tracks: {axis: 5}", 3, "goes back to 0 on reaching box 5"),
        ("tallies: {motorized: 5}", 2, "goes back to 0 at 5"),
    ],
)
def test_an_impossible_position_gets_a_located_message(lines, line, message):
    with pytest.raises(Invalid) as invalid:
        played(f"map: 1010 to 1312\n{lines}\nsteps:\n  - {{do: next-phase}}")
    [problem] = invalid.value.problems
    assert problem.at == Location("page.md", line)
    assert message in problem.message


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("do: move, unit: 1 Panzer, path: [1110, 1310]", "1110 and 1310 do not touch. The hexes next to 1110 are"),
        ("ask: move-cost, unit: 1 Panzer, path: [1012]", "1012 is off the map"),
        ("do: declare-overrun, units: [1 Panzer], path: [1110]", "No enemy unit is in 1110"),
        ("ask: drm, hex: 1311, by: [1 Panzer]", "1 Panzer cannot attack from where it is"),
        ("ask: drm, hex: 1111", "No attack on 1111 has been declared"),
        ("do: lose-steps, unit: 1 Rifle, steps: 2", "1 Rifle has only 1 step to lose"),
        ("do: set-up-strongpoint, component: Map Z, item: X", 'No page corrects "X" on "Map Z"'),
        ("do: set-up-strongpoint, component: Map G, item: G5504", "which this step cannot use"),
    ],
)
def test_a_step_that_is_written_wrongly_gets_a_located_message(step, message):
    crash = played(f"from: overrun\nsteps:\n  - {{do: next-phase, to: axis-movement}}\n  - {{{step}}}").crash
    assert crash.at == Location("page.md", 4)
    assert message in crash.message


@pytest.mark.parametrize(
    ("position", "step", "missing"),
    [
        ("from: road\nhexes: {1110: swamp}", "ask: move-cost, unit: 1 Inf, path: [1110]", "cost for swamp"),
        ("from: road\nweather: mud", "ask: move-cost, unit: 1 Inf, path: [1110]", "clear in Mud"),
        (
            "from: road\nroads: [{type: main-road, through: [1011, 1111]}, {type: railroad, through: [1111, 1211]}]",
            "ask: move-cost, unit: 1 Inf, path: [1111, 1211]",
            "whether a road and a railroad connect",
        ),
        ("from: overrun\nhexes: {1111: city}", "do: declare-overrun, units: [1 Panzer], path: [1111]", "a city"),
        ("from: attack\nhexes: {1111: hill}", "ask: drm, hex: 1111, by: [1 Inf]", "DRM for hill"),
        ("from: panzers", "do: lose-steps, unit: 1 Panzer", "how long the step loss track is"),
        (
            "from: road\nhexes: {1111: {terrain: [woods, town]}, 1110: town}\nbuilt-up: [1111 / 1110]",
            "ask: move-cost, unit: 1 Inf, path: [1111, 1110]",
            "no rate for the way on from 1111",
        ),
        ("from: strip\nhexes: {1111: {victory-hex: yes}}", "ask: victory-hexes, side: axis", "who holds 1111"),
        (
            "from: strip\nhexes: {1111: {held-by: axis}, 1311: {supply: soviet}}\n"
            "units: {A: {side: soviet, box: replacements}}",
            "do: place, unit: A, hex: 1111",
            "while the enemy controls it",
        ),
        ("scenario: 5", "ask: set-up-hex, hex: F1112", "whether Map E reaches"),
        ("from: border\nscenario: 4", "ask: attack-supplied, hex: 1111, by: [1 Inf]", "only for scenarios 3 and 5"),
        (
            "from: strip\nweather: snow\nmajor-rivers: [1111 / 1211]\nhexes: {1311: {supply: axis}}\n"
            "units: {A: {side: axis, hex: 1011}}",
            "ask: traces-supply, unit: A",
            "cross the major river into 1211 in Snow",
        ),
    ],
)
def test_where_the_sources_are_silent_the_engine_says_what_is_missing(position, step, missing):
    outcome = played(f"{position}\nsteps:\n  - {{{step}}}").steps[0].outcome
    assert outcome.verdict is Verdict.UNDECIDED
    assert missing in outcome.reasons[-1].text


SOVIET_ATTACK = """
from: strip
phase: soviet-combat
asps: {Dump: {side: soviet, hex: 1311}}
units:
  Held: {side: axis, hex: 1011, no-retreat: yes}
  Free: {side: axis, hex: 1011}
  Rifle: {side: soviet, hex: 1111}
  Gun: {side: soviet, type: field-artillery, hex: 1211, range: 2}
  Dry: {side: soviet, type: field-artillery, hex: 1211, range: 2, out-of-supply: yes}
  Heavy: {side: soviet, type: super-heavy-artillery, hex: 1211, range: 2, drm: -1}
steps:
  - {do: declare-attack, units: [Rifle], hex: 1011, asp: Dump}
  - {do: support, unit: Gun, hex: 1011}
"""


@pytest.mark.parametrize(
    ("step", "missing"),
    [
        ("do: support, unit: Dry, hex: 1011", "only in a defense"),
        ("do: support, unit: Heavy, hex: 1011, using: drm", "when more may fire"),
        ("do: resolve-attack, hex: 1011, result: retreat", "only some defenders"),
    ],
)
def test_a_declared_attack_also_says_what_is_missing(step, missing):
    outcome = played(f"{SOVIET_ATTACK}  - {{{step}}}").steps[-1].outcome
    assert outcome.verdict is Verdict.UNDECIDED
    assert missing in outcome.reasons[-1].text


def test_naming_the_attackers_of_a_declared_attack_keeps_its_choices():
    assert played(SOVIET_ATTACK + "  - {ask: attack-supplied, hex: 1011, by: [Rifle]}").steps[-1].outcome.value is True


@pytest.mark.parametrize(
    ("position", "step", "is_firm"),
    [
        ("scenario: 5", "ask: set-up-hex, hex: F1012", True),
        ("scenario: 5", "ask: set-up-hex, hex: F1013", False),
        ("from: attack\nscenario: 5", "do: surrender, unit: 1 Rifle", True),
        ("from: attack\nscenario: 7", "do: surrender, unit: 1 Rifle", False),
        ("from: border", "ask: attack-supplied, hex: 1211, by: [2 Inf]", True),
        ("from: border\nscenario: 3", "ask: attack-supplied, hex: 1211, by: [2 Inf]", False),
        ("from: attack", "ask: drm, hex: 1111, by: [1 Inf]", True),
        ("from: attack\nhexes: {1111: woods}", "ask: drm, hex: 1111, by: [1 Inf]", False),
        ("from: attack\nunits: {1 Rifle: {out-of-supply: yes}}", "ask: drm, hex: 1111, by: [1 Inf]", False),
    ],
)
def test_an_answer_is_firm_only_where_the_errata_state_it(position, step, is_firm):
    reasons = played(f"{position}\nsteps:\n  - {{{step}}}").steps[0].outcome.reasons
    assert reasons
    assert all(reason.rule.basis.is_firm for reason in reasons) is is_firm


@pytest.mark.parametrize(("weather", "reach"), [("dry", 7), ("mud", 5)])
def test_a_line_of_communication_has_a_length(weather, reach):
    run = played(f"""
        map: 1000 to 1009
        weather: {weather}
        hexes: {{1000: {{supply: axis}}}}
        units: {{Near: {{side: axis, hex: 100{reach}}}, Far: {{side: axis, hex: 100{reach + 1}}}}}
        steps: [{{ask: traces-supply, unit: Near}}, {{ask: traces-supply, unit: Far}}]
    """)
    assert [step.outcome.value for step in run.steps] == [True, False]


OVERRAN = (
    "{do: declare-overrun, units: [1 Panzer], path: [1111], rate: road}, "
    "{do: resolve-overrun, result: success, retreat-to: 1310}"
)
RATED = "from: attack\nunits: {1 Inf: {rated: 4-4-5}, 2 Inf: {rated: 4-4-5}, "
SPLIT_CITY = """from: strip
hexes: {1111: city, 1211: city, 1311: {supply: axis}}
built-up: [1111 / 1211]
major-rivers: [1111 / 1211]
chart: {crossings: {major-river: 3}}
roads: [{type: railroad, through: [1011, 1111]}, {type: railroad, through: [1211, 1311]}]
units: {A: {side: axis, hex: 1111}}"""
CROSSING = """map: 1010 to 1212
roads: [{type: railroad, through: [1011, 1111, 1212], apart-in: 1111}, {type: railroad, through: [1110, 1111, 1112]}]"""

# A position, its steps, and words that the last step's reasons must have.
MEETINGS = {
    "a barred exit needs no terrain cost": (
        "from: overrun\nhexes: {1110: swamp}",
        OVERRAN + ", {do: move, unit: 1 Panzer, path: [1110], expect: refused, because: 10.7.7/overrun-exit}",
        "only by a connected road",
    ),
    "nor does a path through the enemy": (
        "from: overrun\nhexes: {1110: swamp}",
        "{do: move, unit: 1 Panzer, path: [1110, 1111], expect: refused, because: later-movement}",
        "must stop in 1110",
    ),
    "nor does a unit with no allowance": (
        "from: road\nphase: axis-motorized\nhexes: {1110: swamp}",
        "{do: move, unit: 1 Inf, path: [1110], expect: refused, because: 10.0/allowance}",
        "sits out the motorized phase",
    ),
    "nor does a road rate with no road": (
        "from: overrun\nroads: []\nhexes: {1111: hill}",
        "{do: declare-overrun, units: [1 Panzer], path: [1111], rate: road, expect: refused, because: 11.4.3.b}",
        "No road",
    ),
    "an overrun's road rate is not that of a unit that stops": (
        "from: overrun",
        "{do: declare-overrun, units: [1 Panzer], path: [1111], rate: road, because: 11.4.3.b}",
        "by main road",
    ),
    "a railroad beside the road is not what the overrun paid for": (
        "from: overrun\nroads: [{type: main-road, through: [1011, 1111]}, "
        "{type: railroad, through: [1011, 1111, 1110]}]",
        OVERRAN + ", {do: move, unit: 1 Panzer, path: [1110], expect: undecided}",
        "whether a road and a railroad connect",
    ),
    "a minor road of unknown cost may beat the railroad beside it": (
        "from: road\nhexes: {1111: hill}\nchart: {terrain: {hill: 3}}\n"
        "roads: [{type: minor-road, through: [1011, 1111]}, {type: railroad, through: [1011, 1111]}]",
        "{ask: move-cost, unit: 1 Inf, path: [1111], expect: undecided}",
        "cost for a minor road",
    ),
    "or the terrain, on the way to a railroad": (
        "from: road\nroads: [{type: minor-road, through: [1011, 1111]}, {type: railroad, through: [1111, 1211]}]",
        "{ask: move-cost, unit: 1 Inf, path: [1111, 1211], expect: undecided}",
        "whether a road and a railroad connect",
    ),
    "a dry road's cost does not hold in Lingering Mud": (
        "from: road\nlast-weather: mud\nchart: {roads: {main-road: 0.5}}",
        "{ask: move-cost, unit: 1 Inf, path: [1111, 1211], expect: 1.5}",
        "1 MP a hex in Mud",
    ),
    "a green allowance on a minor road in bad weather": (
        "from: road\nweather: mud\nchart: {slow-minor-roads: [mud]}\nunits: {1 Inf: {ma-color: green}}\n"
        "roads: [{type: minor-road, through: [1011, 1111]}]",
        "{do: move, unit: 1 Inf, path: [1111], expect: undecided}",
        "do not name the weather",
    ),
    "from one zone of control to another": (
        "from: overrun",
        "{ask: move-cost, unit: 1 Panzer, path: [1110], expect: 2}",
        "straight from one zone of control",
    ),
    "past an enemy behind a major river": (
        "from: overrun\nmajor-rivers: [1011 / 1111, 1110 / 1111]",
        "{ask: move-cost, unit: 1 Panzer, path: [1110, 1210], expect: 2}",
        "1 Rifle has no zone of control in 1110",
    ),
    "a city's implied track over a river, on foot": (
        SPLIT_CITY,
        "{ask: move-cost, unit: A, path: [1211], expect: undecided}",
        "is a bridge",
    ),
    "and for supply": (SPLIT_CITY, "{ask: traces-supply, unit: A, expect: undecided}", "is a bridge"),
    "railroads that cross without joining": (
        CROSSING,
        "{ask: rail-link, start: 1011, end: 1212, expect: yes}, {ask: rail-link, start: 1011, end: 1112, expect: no}",
        "no nearer",
    ),
    "a town joins them": (
        CROSSING + "\nhexes: {1111: town}",
        "{ask: rail-link, start: 1011, end: 1112, expect: yes}",
        "runs through",
    ),
    "track beyond a side's own railhead": (
        "from: strip\nroads: [{type: railroad, through: [1011, 1111, 1211]}]\nrailheads: {1111: axis}",
        "{ask: rail-link, start: 1011, end: 1211, side: axis, expect: undecided}",
        "both sides of its railhead",
    ),
    "a doubtful line that is too long for Mud anyway": (
        "map: 1000 to 1007\nweather: mud\nhexes: {1000: {supply: axis}, 1003: swamp}\n"
        "units: {A: {side: axis, hex: 1006}}",
        "{ask: traces-supply, unit: A, expect: no}",
        "6 hexes away",
    ),
    "a captured hex stays captured when its garrison leaves": (
        "from: road\nhexes: {1011: {victory-hex: yes, held-by: soviet}}",
        "{do: move, unit: 1 Inf, path: [1111]}, {ask: victory-hexes, side: axis, expect: 1}",
        "held by the Axis",
    ),
    "or is eliminated": (
        "from: road\nhexes: {1011: {victory-hex: yes, held-by: soviet}}",
        "{do: lose-steps, unit: 1 Inf}, {ask: victory-hexes, side: axis, expect: 1}",
        "held by the Axis",
    ),
    "passing through a hex shows who holds it": (
        "from: road\nhexes: {1111: {terrain: woods, victory-hex: yes}}",
        "{do: move, unit: 1 Inf, path: [1111, 1211]}, {ask: victory-hexes, side: axis, expect: 1}",
        "held by the Axis",
    ),
    "a rebuilt unit has lost its markers": (
        "from: strip\nphase: soviet-movement\nhexes: {1311: {supply: soviet}}\n"
        "units: {A: {side: soviet, hex: 1011, rated: 3-3-4, out-of-supply: yes}}",
        "{do: surrender, unit: A}, {do: rebuild, unit: A}, {do: place, unit: A, hex: 1211}, "
        "{ask: allowance, unit: A, expect: 4}",
        "Printed on A",
    ),
    "an attack is resolved after its defender is gone": (
        "from: attack\nasps: {Dump: {side: axis, hex: 1011}}",
        "{do: declare-attack, units: [1 Inf], hex: 1111, asp: Dump}, {do: lose-steps, unit: 1 Rifle}, "
        "{do: resolve-attack, hex: 1111, result: retreat, then: {extra-steps: 0}}",
        "Dump is spent",
    ),
    "an engineer that is lost still took part": (
        "from: attack\nhexes: {1111: city}\nunits: {2 Inf: {type: engineer}}",
        "{do: declare-attack, units: [1 Inf, 2 Inf], hex: 1111}, {do: lose-steps, unit: 2 Inf}, "
        "{do: resolve-attack, hex: 1111, result: asterisk, then: {engineer-at-risk: yes}}",
        "The DRM was used",
    ),
    "a second attack on a hex, after the first is resolved": (
        "from: attack",
        "{do: declare-attack, units: [1 Inf], hex: 1111}, {do: resolve-attack, hex: 1111}, "
        "{do: declare-attack, units: [2 Inf], hex: 1111, expect: undecided}",
        "attacked twice",
    ),
    "artillery in the hex that is attacked": (
        "from: attack\nunits: {G: {side: soviet, type: field-artillery, hex: 1111, range: 2}}",
        "{do: declare-attack, units: [1 Inf], hex: 1111}, {do: support, unit: G, hex: 1111, expect: undecided}",
        "its own hex is under attack",
    ),
    "an overrun unit retreating through its enemy": (
        "from: overrun\nunits: {2 Inf: {side: axis, hex: 1211}, 3 Inf: {side: axis, hex: 1110}}",
        "{do: declare-overrun, units: [1 Panzer], path: [1111]}, "
        "{do: resolve-overrun, result: success, retreat-to: 1210, expect: refused, because: later-movement}",
        "Every way from 1111 to 1210",
    ),
    "an overrun against a No Retreat order": (
        "from: overrun\nunits: {1 Rifle: {no-retreat: yes}}",
        "{do: declare-overrun, units: [1 Panzer], path: [1111]}, "
        "{do: resolve-overrun, result: success, retreat-to: 1311, expect: undecided}",
        "pushes back",
    ),
    "artillery as an attacker": (
        RATED + "G: {side: axis, type: field-artillery, hex: 1011, rated: 9-1-4}}",
        "{ask: attack-strength, hex: 1111, by: [1 Inf, G], expect: undecided}",
        "except as support",
    ),
    "artillery in an overrun": (
        "from: overrun\nunits: {1 Panzer: {type: field-artillery, motorized: yes}}",
        "{do: declare-overrun, units: [1 Panzer], path: [1111], expect: refused, because: later-overrun}",
        "artillery",
    ),
    "artillery that is halved, and then more than it supports": (
        RATED + "G: {side: axis, type: field-artillery, hex: 1011, rated: 10-1-4, range: 2}}\nweather: mud",
        "{do: declare-attack, units: [1 Inf], hex: 1111}, {do: support, unit: G, hex: 1111}, "
        "{ask: attack-strength, hex: 1111, expect: 8}",
        "halved in Mud",
    ),
    "odds off the foot of the table": (
        RATED + "1 Rifle: {rated: 9-20-4}}",
        "{ask: odds, hex: 1111, by: [1 Inf], expect: undecided}",
        "worse than 1-4",
    ),
    "and off its head": (
        RATED + "3 Inf: {side: axis, hex: 1011, rated: 8-8-5}, 1 Rifle: {rated: 1-1-4}}",
        "{ask: odds, hex: 1111, by: [1 Inf, 3 Inf], expect: 10-1}",
        "no higher than 10-1",
    ),
    "a river in Snow that cannot be the lowest hexside": (
        "from: attack\nweather: snow\nrivers: [1011 / 1111]\nfortified-lines: {1111: [1011, 1212]}",
        "{ask: drm, hex: 1111, by: [1 Inf, 2 Inf], expect: 1}",
        "lowest hexside",
    ),
    "a major river is not an open hexside": (
        "from: attack\nmajor-rivers: [1011 / 1111, 1212 / 1111]\nfortified-lines: {1111: [1011]}",
        "{ask: drm, hex: 1111, by: [1 Inf, 2 Inf], expect: 0}",
        "0 from 1212 (major river)",
    ),
    "an Overrun marker on part of a stack": (
        "from: attack\nunits: {2 Rifle: {side: soviet, hex: 1111, overrun-marker: yes}}",
        "{ask: drm, hex: 1111, by: [1 Inf], expect: -1}",
        "whole stack",
    ),
    "No Retreat behind a line that is outflanked": (
        "from: attack\nfortified-lines: {1111: [1011]}\nunits: {1 Rifle: {no-retreat: yes}}",
        "{do: declare-attack, units: [1 Inf, 2 Inf], hex: 1111}, "
        "{do: resolve-attack, hex: 1111, result: retreat, expect: undecided}",
        "faces only some",
    ),
    "an ASP under an enemy unit": (
        "from: attack\nasps: {Dump: {side: axis, hex: 1111}}",
        "{do: declare-attack, units: [1 Inf], hex: 1111, asp: Dump, expect: undecided}",
        "the enemy holds",
    ),
    "an ASP entering at a captured source": (
        "from: border\nhexes: {1011: {held-by: soviet}}\nasps-due: {axis: 1}\nspare-counters: {axis: 1}",
        "{do: enter-asp, side: axis, asp: Dump, hex: 1011, expect: undecided}",
        "not a free supply source",
    ),
    "an ASP left over from last turn": (
        "from: border\nasps-due: {axis: 1}\nspare-counters: {axis: 1}",
        "{do: next-phase, to: axis-movement}, {do: enter-asp, side: axis, asp: Dump, hex: 1011, expect: undecided}",
        "later turn",
    ),
    "attackers by the border, and a defender beyond it": (
        "from: border",
        "{ask: attack-supplied, hex: 1211, by: [1 Inf], expect: no}",
        "measured from the hex that is attacked",
    ),
    "a marker that stops short depends on the track's length": (
        "from: losses\nunits: {A: {side: soviet, type: armor, hex: 1011}}",
        "{do: lose-steps, unit: A, then: {vp-change: 0}}",
        "right-most box is taken",
    ),
    "an optional award is not in the VP total": (
        "from: losses\nscenario: 5\ntallies: {infantry: 9}\nunits: {A: {side: axis, hex: 1011}}\n"
        "options: [optional-scoring]",
        "{do: lose-steps, unit: A, then: {awards: 1}}",
        "what an award is worth",
    ),
}


@pytest.mark.parametrize(("position", "steps", "words"), MEETINGS.values(), ids=MEETINGS)
def test_where_rules_meet_the_result_and_its_reason_are_right(position, steps, words):
    run = played(f"{position}\nsteps: [{steps}]")
    assert run.crash is None
    assert not list(unmet_expectations(run))
    assert words in " ".join(reason.text for reason in run.steps[-1].outcome.reasons)


def test_an_example_as_printed_must_turn_on_its_own_erratum(tmp_path):
    for folder in ("docs/games/barbarossa-ags", "examples/barbarossa-ags"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    path = tmp_path / "docs/games/barbarossa-ags/combined-arms-in-frozen-swamp.md"
    # With a recon unit as the partner, the misprinted Armor Effects Box would deny the bonus anyway.
    text = path.read_text(encoding="utf-8").replace("motorized: yes", "type: recon")
    path.write_text(text.replace("expect: no, because: 15.6.7.b/swamp", "expect: no"), encoding="utf-8")
    library = Library(SiteFolder(tmp_path.resolve()))
    game = library.game("barbarossa-ags")
    [problem] = check_page(game.page(path.resolve()), game, library).problems
    assert problem.message.startswith("Another page's erratum decides this example.")


AREA = Area.parse("1010 to 1413")
TYPES = [*UnitType, *[UnitType.ARMOR] * 6, UnitType.RECON, UnitType.ENGINEER]


def walk(dice, start, length):
    path = [start]
    for _ in range(length):
        path.append(dice.choice([place for place in path[-1].neighbours() if place in AREA]))
    return path


def random_front(dice):
    places = AREA.places
    sides = list(dict.fromkeys(Pair.of(*walk(dice, dice.choice(places), 1)) for _ in range(9)))
    front = Front(map=AREA, rivers=sides[2:], major_rivers=sides[:2], scenario=5, turn=dice.randint(1, 2))
    front.phase, front.weather = dice.choice(list(Phase)), dice.choice([Weather.DRY] * 4 + list(Weather))
    front.chart = Chart(1, dict.fromkeys(Ground, 2), {Way.MINOR_ROAD: 1}, dict.fromkeys(Water, 1), [Weather.MUD])
    front.chart = replace(front.chart, axis_on_motorway=[UnitType.ARMOR], strategic_multiplier=2, last_box=3)
    for place in dice.sample(places, 8):
        terrain = frozenset(dice.sample(list(Ground), dice.randint(0, 2)))
        front.hexes[place] = Features(terrain, supply=dice.choice([None, *Side]), border=dice.random() < 0.3)
    for way in Way:
        through = walk(dice, dice.choice(places), 5)
        front.roads.append(Road(way, through, frozenset(dice.sample(through, 1))))
    line, faced = walk(dice, dice.choice(places), 1)
    front.fortified_lines, front.railheads = {line: [faced]}, {front.roads[-1].through[0]: Railhead(Side.AXIS)}
    for number, place in enumerate(dice.sample(places, 7)):
        rating = Rating(dice.randint(1, 8), dice.randint(1, 6), dice.randint(3, 9))
        unit = Unit(list(Side)[number % 2], dice.choice(TYPES), place, None, rating, rating, steps=2, range=3)
        front.units[f"U{number}"] = replace(unit, out_of_supply=dice.random() < 0.15, no_retreat=dice.random() < 0.3)
    front.units["Gun"] = replace(front.units["U0"], type=UnitType.FIELD_ARTILLERY)
    front.units["New"] = Unit(Side.SOVIET, box=dice.choice(list(Box)), rated=Rating(1, 1, 4))
    front.asps["Dump"] = Asp(Side.AXIS, places[0])
    return front


def random_step(dice, front):
    names = sorted(front.units)
    name = dice.choice([name for name in names if front.units[name].side is front.phase.side] or names)
    path = walk(dice, front.units[name].hex or AREA.first, dice.randint(1, 3))[1:]
    # A step in a random direction seldom meets the enemy, and attacks and overruns need one.
    unit = front.units[name]
    near = [place for place in front.around(unit.hex or AREA.first) if front.units_in(place, unit.side.enemy)]
    foe = dice.choice(near or path[:1])
    target = dice.choice(sorted(front.attacks) or [foe])
    if front.overrun:
        return "resolve-overrun", {"result": dice.choice(list(Result)), "retreat_to": dice.choice(AREA.places)}
    return dice.choice(
        [
            *((verb, {"unit": name, "path": path}) for verb in ("move", "move-cost", "move-cost", "strategic-move")),
            *[("declare-overrun", {"units": [name], "path": [foe], "rate": dice.choice(list(Rate))})] * 3,
            *[("declare-attack", {"units": [name], "hex": foe, "asp": dice.choice([None, "Dump"])})] * 3,
            *((verb, {"hex": foe, "by": [name]}) for verb in ("drm", "odds", "combined-arms", "attack-supplied")),
            *((verb, {"unit": name}) for verb in ("allowance", "traces-supply", "lose-steps")),
            ("drm", {"hex": target}),
            ("support", {"unit": dice.choice(["Gun", dice.choice(names)]), "hex": target}),
            ("decline", {"hex": target, "modifier": dice.choice(list(Modifier))}),
            ("resolve-attack", {"hex": target, "result": list(Mark)}),
            ("place", {"unit": "New", "hex": path[-1]}),
            ("rail-link", {"start": path[0], "end": path[-1], "side": Side.AXIS}),
            ("fly-mission", {"side": dice.choice(list(Side)), "hex": target}),
            ("next-phase", {}),
        ]
    )


def run(front, verb, arguments):
    procedure = (ENGINE.actions | ENGINE.questions)[verb]
    return ENGINE.run(front, procedure, arguments, Judge(["optional-scoring"], GAME.corrections))


def reversed_order(front):
    twin = replace(front, units=dict(reversed(front.units.items())), hexes=dict(reversed(front.hexes.items())))
    twin.roads, twin.rivers = front.roads[::-1], front.rivers[::-1]
    for played_state in (each.name for each in fields(front) if not each.init):
        setattr(twin, played_state, getattr(front, played_state))
    return twin


def test_random_play_keeps_the_position_possible_and_ignores_the_order_of_its_parts():
    allowed = Counter()
    for seed in range(40):
        dice = random.Random(seed)
        front = random_front(dice)
        for _ in range(60):
            verb, arguments = random_step(dice, front)
            try:
                outcome, after = run(front, verb, arguments)
            except Unplayable:
                continue
            assert outcome == run(reversed_order(front), verb, arguments)[0], (seed, verb)
            assert not list(ENGINE.defects(after)), (seed, verb)
            assert {reason.rule.id for reason in outcome.reasons} <= set(GAME.manifest.citations)
            if outcome.verdict in (Verdict.ALLOWED, Verdict.ANSWERED):
                allowed[verb] += 1
                check_sums(verb, outcome)
            front = after
        assert draw(ENGINE.scene(front, outcome.routes), "random").startswith("<svg")
    assert {"move", "resolve-overrun", "resolve-attack", "drm", "place", "support"} <= set(allowed)


def check_sums(verb, outcome):
    items = sum(reason.amount or 0 for reason in outcome.reasons)
    if verb == "move-cost":
        route = outcome.routes[-1]
        assert outcome.value == items == sum(map(float, route.labels))
        assert all(one.touches(other) for one, other in pairwise(route.places))
    elif verb == "move":
        assert outcome.effects["cost"] == items
        assert outcome.effects["mp-left"] >= 0
    elif verb == "drm":
        assert outcome.value == max(-3, min(3, items))
