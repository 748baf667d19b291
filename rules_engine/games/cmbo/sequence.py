"""The steps of a round, and what the umpire does between them."""

from collections import Counter
from collections.abc import Callable

from ...core import Effect, Judge, Refused, action
from .battles import attacking_side, close_assignment, close_battles, update_map
from .experience import award_experience
from .forces import close_force_selection
from .hq import disclose, withhold_from_unsupplied
from .initiative import DICE, last_rounds_winner
from .moves import carry_out_orders
from .orders import close_movement
from .position import ROUNDS, Campaign, Result, Step
from .retreats import close_map_update, destroy_trapped
from .timing import DURATION, SEQUENCE

PASSED = Effect("passed", list[Step], "The steps that were completed, in order.")
ROUND = Effect("round", int, "The round that begins.")

Task = Callable[[Campaign, Judge], None]


def _close_initiative(campaign: Campaign, judge: Judge) -> None:
    if not (last_rounds_winner(campaign) or campaign.initiative):
        raise Refused(DICE, "The sides have not yet rolled for the initiative.")


def _begin_next_round(campaign: Campaign, judge: Judge) -> None:
    campaign.wins = Counter(
        attacking_side(campaign, battle)
        if battle.result is Result.ATTACKER_WINS
        else attacking_side(campaign, battle).enemy
        for battle in campaign.battles.values()
        if battle.result is not Result.DRAW
    )
    campaign.round += 1
    campaign.initiative, campaign.opening_ended = None, False
    campaign.battles.clear()
    campaign.captured.clear()
    for unit in campaign.units.values():
        unit.hq_forces, unit.began_round_in = False, None
    judge.report(ROUND, campaign.round, DURATION, f"Round {campaign.round} of {ROUNDS} begins.")


_TO_LEAVE: dict[Step, Task] = {
    Step.FORCE_SELECTION: close_force_selection,
    Step.INITIATIVE: _close_initiative,
    Step.MOVEMENT: close_movement,
    Step.ASSIGNMENT: close_assignment,
    Step.BATTLES: close_battles,
    Step.MAP_UPDATE: close_map_update,
}
_ON_ENTRY: dict[Step, list[Task]] = {
    Step.SUPPLY: [withhold_from_unsupplied],
    Step.CONFIRMATION: [carry_out_orders],
    Step.MAP_UPDATE: [update_map, destroy_trapped],
    Step.HQ_DISCLOSURE: [disclose],
    Step.EXPERIENCE: [award_experience],
}


@action("The umpire moves on[ to {to}].")
def advance(campaign: Campaign, judge: Judge, *, to: Step | None = None) -> None:
    """Close this step and open the next, doing the umpire's work on the way.

    Args:
        to: Keep going until this step comes round. Nothing is skipped: a step that needs a player stops it.
    """
    if to is Step.FORCE_SELECTION:
        raise Refused(SEQUENCE, "Forces are selected once, before the first round.")
    passed: list[Step] = []
    while not passed or to not in (None, campaign.step):
        passed.append(campaign.step)
        _next_step(campaign, judge)
    judge.report(PASSED, passed, SEQUENCE, f"The steps come in a fixed order, and play has reached {campaign.step}.")


def _next_step(campaign: Campaign, judge: Judge) -> None:
    if campaign.step is Step.OVER:
        raise Refused(DURATION, f"The campaign ends with round {ROUNDS}, and there is no other.")
    if campaign.step in _TO_LEAVE:
        _TO_LEAVE[campaign.step](campaign, judge)
    if campaign.step is Step.PUBLICATION and campaign.round < ROUNDS:
        _begin_next_round(campaign, judge)
        campaign.step = Step.INITIATIVE
    else:
        campaign.step = next(step for step in Step if campaign.step < step)
    for task in _ON_ENTRY.get(campaign.step, []):
        task(campaign, judge)
