"""What holds in the 'O' Group campaign, over runs of play long enough to cross several scenarios."""

from collections import Counter

from hypothesis import given, note
from random_games import chances

from rules_engine.core import Judge, Verdict
from rules_engine.games.o_group import ENGINE
from rules_engine.games.o_group.position import Campaign, Company, Loss, Objective, Side, Stage, Troops


def steps_to_try(campaign, chance):
    """Every action, whatever the stage, with arguments that have a fair chance."""
    side, company = chance.choice(list(Side)), chance.choice(list(Company))
    troops = chance.choice([Troops.INFANTRY, *Troops])
    steps = [
        ("fubar", {"side": {side}}),
        ("take-shock", {"side": side, "amount": 2}),
        ("occupy", {"side": Side.BRITISH, "objective": chance.choice(list(campaign.objectives)), "troops": troops}),
        ("lose", {"side": side, "kind": chance.choice([Loss.INFANTRY, *Loss]), "count": 2, "company": company}),
        ("score", {"british": chance.randrange(6), "germans": chance.randrange(6)}),
        *((name, {"side": side}) for name in ("withdraw", "dig-in", "counter-attack")),
        *(("swap-company", {"side": side, "company": each}) for each in Company),
        *((name, {}) for name in ("end-turn", "play-on", "fall-back", "retire")),
    ]
    # No rule ends a counter-attack, so a run that meets one goes no further.
    if chance.random() < 0.2:
        steps.append(("stand", {}))
    for (each, kind), count in losses(campaign, rolled=False).items():
        steps.append(("recover", {"side": each, "kind": kind, "dice": chance.choices(range(1, 7), k=count)}))
    return chance.sample(steps, len(steps))


def play(chance):
    """Yield each allowed step, with the positions before and after it."""
    campaign = Campaign({"Farm": Objective(), "Mill": Objective()}, scenario=chance.randint(1, 5), heavy_losses=1)
    note(campaign)
    for _ in range(45):
        for name, arguments in steps_to_try(campaign, chance):
            outcome, after = ENGINE.run(campaign, ENGINE.actions[name], arguments, Judge())
            if outcome.verdict is Verdict.ALLOWED:
                break
        else:
            assert campaign.stage is Stage.OVER, f"play is stuck at {campaign.stage}"
            return
        note((name, arguments))
        yield name, arguments, outcome.effects, campaign, after
        campaign = after


def losses(campaign, rolled=None):
    tally = Counter()
    for side in Side:
        for group in campaign.battalion(side).casualties:
            if rolled in (None, group.rolled):
                tally[side, group.kind] += group.count
    return tally


@given(chance=chances)
def test_play_reaches_only_possible_positions_and_accounts_for_every_casualty(chance):
    missing = Counter()
    for name, arguments, effects, before, after in play(chance):
        assert list(ENGINE.defects(after)) == []
        assert all(0 <= after.battalion(side).fubars < 3 for side in Side)
        if name in ("lose", "recover"):
            missing[arguments["side"], arguments["kind"]] += arguments.get("count", 0) - effects.get("returned", 0)
        assert losses(after) == missing
        assert losses(after, rolled=True) >= losses(before, rolled=True)


@given(chance=chances)
def test_a_scenario_has_one_dig_in_and_one_swap_a_side_and_ends_only_when_the_germans_leave(chance):
    used, have_left = Counter(), False
    for name, arguments, effects, before, after in play(chance):
        if name in ("dig-in", "swap-company"):
            used[name, arguments["side"], before.scenario] += 1
            assert max(used.values()) == 1
        if effects.get("cleared"):
            have_left = name != "fubar" or arguments["side"] == {Side.GERMANS}
        have_left &= name != "counter-attack"
        if after.scenario != before.scenario or after.stage is Stage.OVER:
            assert have_left
            assert after.scenario == min(before.scenario + 1, 5)
            have_left = False
