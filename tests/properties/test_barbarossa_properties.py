"""What holds in Barbarossa: Army Group South, whatever the position and whatever is tried."""

import copy
from collections import Counter
from itertools import pairwise
from types import SimpleNamespace

from hypothesis import given
from random_games import RandomGame, chances

from rules_engine.core import Pair, Verdict
from rules_engine.games.barbarossa.board import Side
from rules_engine.games.barbarossa.units import Unit

GAME = "barbarossa-ags"


def holds(published, check, *, after, reaching, moves=10):
    """Run a check on every move of random games that start from the examples with one of some steps.

    The check yields the names of the cases that a move reached. A search that misses one of `reaching` proves nothing.
    """

    def is_apt(played):
        return any(step.procedure.name in after for step in played.example.steps)

    pages = [SimpleNamespace(page=page.page, plays=list(filter(is_apt, page.plays))) for page in published.pages]
    reached = Counter()

    @given(chance=chances)
    def search(chance):
        game = RandomGame(SimpleNamespace(library=published.library, pages=pages), GAME, chance)
        with game.shown_on_failure():
            for move in game.play(moves):
                reached.update(check(game, move))

    search()
    assert set(reaching) <= set(reached)


def sum_of_lines(outcome):
    return sum(reason.amount or 0 for reason in outcome.reasons)


def test_units_are_conserved_and_never_share_a_hex_with_the_enemy(published):
    def check(game, move):
        name, named = move.procedure.name, move.arguments.get("unit")
        assert list(game.engine.defects(move.after)) == []
        assert move.after.units.keys() == move.before.units.keys()
        for key, unit in move.after.units.items():
            was = move.before.units[key]
            assert (unit.side, unit.type, unit.steps) == (was.side, was.type, was.steps)
            if (unit.lost, unit.box) != (was.lost, was.box):
                assert key == named
                assert name in ("lose-steps", "surrender", "rebuild", "place")
            if unit != was:
                yield name

    steps = ["resolve-overrun", "lose-steps", "place"]
    holds(published, check, after=steps, reaching=[*steps, "move"])


def test_no_unit_spends_more_than_its_allowance_and_each_cost_is_the_sum_of_its_lines(published):
    def check(game, move):
        name, outcome = move.procedure.name, move.outcome
        if move.is_allowed and "cost" in outcome.effects:
            assert outcome.effects["cost"] == sum_of_lines(outcome) == sum(map(float, outcome.routes[-1].labels))
            for key in move.arguments.get("units") or [move.arguments["unit"]]:
                allowance = game.ask(move.before, "allowance", unit=key, strategic=name == "strategic-move").value
                left = allowance - move.after.units[key].spent
                assert 0 <= left == outcome.effects.get("mp-left", left)
            yield name
        elif outcome.verdict is Verdict.REFUSED and outcome.reasons[-1].rule.id == "10.0/allowance":
            yield "too far"

    steps = ["move", "declare-overrun"]
    holds(published, check, after=steps, reaching=[*steps, "too far"])


def test_a_river_costs_nothing_under_a_bridge_and_never_helps_elsewhere(published):
    def check(game, move):
        if move.procedure.name != "move-cost" or move.outcome.verdict is not Verdict.ANSWERED:
            return
        for step in pairwise(move.outcome.routes[-1].places):
            if move.before.water(*step):
                continue
            wet = copy.deepcopy(move.before)
            wet.rivers.append(Pair.of(*step))
            cost = game.ask(wet, "move-cost", **move.arguments).value
            if wet.ways(*step):
                assert cost == move.outcome.value
                yield "bridge"
            elif cost is not None:
                assert cost >= move.outcome.value
                yield "ford"

    holds(published, check, after=["move-cost"], reaching=["bridge", "ford"])


def test_taking_a_hex_never_cuts_a_sides_own_supply(published):
    def supply(game, front, name):
        """From 0 for no, through 1 for undecided, to 2 for yes."""
        return [False, Verdict.UNDECIDED, True].index(game.ask(front, "traces-supply", unit=name).result)

    def check(game, move):
        on_map = sorted(name for name, unit in move.after.units.items() if unit.hex)
        # Tracing is slow, and most moves leave the position as it was.
        if not on_map or not (move.is_allowed or move is game.moves[0]):
            return
        name, taken = game.chance.choice(on_map), copy.deepcopy(move.after)
        side = taken.units[name].side
        place = game.chance.choice([*taken.map.places, *(taken.hex_of(other) for other in on_map * 3)])
        for enemy in taken.units_in(place, side.enemy):
            taken.eliminate(enemy)
        taken.units["Garrison"] = Unit(side, hex=place)
        before, after = supply(game, move.after, name), supply(game, taken, name)
        assert after >= before, f"{name} is worse off once {place} is taken"
        if after == 2:
            yield "kept" if before == 2 else "restored"

    holds(published, check, after=["traces-supply"], reaching=["restored", "kept"], moves=3)


def test_supply_counters_are_conserved_and_nothing_serves_two_attacks(published):
    def counters(front, side):
        return front.spare_counters.get(side, 0) + sum(asp.side is side for asp in front.asps.values())

    def check(game, move):
        assert [counters(move.after, side) for side in Side] == [counters(move.before, side) for side in Side]
        attacks = move.after.attacks.values()
        committed = Counter(name for each in attacks for name in {*each.units, *each.support, *each.own_drms, each.asp})
        assert [name for name, count in committed.items() if name and count > 1] == []
        if len(move.after.asps) != len(move.before.asps):
            yield "entered" if move.procedure.name == "enter-asp" else "spent"
        if len(attacks) > 1:
            yield "two attacks"

    holds(published, check, after=["declare-attack", "enter-asp"], reaching=["entered", "spent", "two attacks"])


def test_a_drm_is_the_sum_of_its_lines_and_an_open_hexside_never_raises_it(published):
    def check(game, move):
        if move.procedure.name != "drm" or move.outcome.verdict is not Verdict.ANSWERED:
            return
        front, target, net = move.before, move.arguments["hex"], move.outcome.value
        assert net == max(-3, min(3, sum_of_lines(move.outcome)))
        for place in front.around(target) if (by := move.arguments.get("by")) else ():
            side = front.units[by[0]].side
            if not (front.units_in(place, side.enemy) or front.water(place, target) or front.line_faces(target, place)):
                flanked = copy.deepcopy(front)
                flanked.units["Flank"] = Unit(side, hex=place)
                lower = game.ask(flanked, "drm", hex=target, by=[*by, "Flank"]).value
                if lower is not None and target not in front.attacks:
                    assert lower <= net
                    yield "outflanked" if lower < net else "no change"
                return

    holds(published, check, after=["drm"], reaching=["outflanked", "no change"])


def test_every_step_on_a_loss_track_ends_in_its_marker_or_in_the_vp_total(published):
    def score(front):
        """The Soviet steps less the Axis steps that the tracks and the total stand for."""
        boxes = front.loss_tracks
        return front.vp * (front.chart.last_box or 0) + boxes.get(Side.SOVIET, 0) - boxes.get(Side.AXIS, 0)

    def check(game, move):
        change = 0
        if move.outcome.effects.get("on-track"):
            unit, was = (front.units[move.arguments["unit"]] for front in (move.after, move.before))
            change = unit.lost - was.lost if unit.side is Side.SOVIET else was.lost - unit.lost
        assert score(move.after) - score(move.before) == change
        if move.after.vp != move.before.vp:
            yield "rises" if move.after.vp > move.before.vp else "falls"

    holds(published, check, after=["lose-steps", "surrender"], reaching=["rises", "falls"])
