"""Leaving the field, and what every withdrawal brings."""

from ...core import Effect, Judge, Refused, Rule, Undecided, action, counted, listed
from .position import Campaign, Event, Side, Stage
from .stages import IN_ACTION, require_scenario_map, require_stage

GERMAN_FUBARS = Rule("forced-withdrawal/german-fubars")
GERMANS_ONLY = Rule("voluntary-withdrawal/germans-only")
ONE_FUBAR = Rule("voluntary-withdrawal/one-fubar")
TURNS_END = Rule("voluntary-withdrawal/end-of-turn")
RESET = Rule("after-a-withdrawal/reset")
CLAIM = Rule("after-a-withdrawal/objectives")

WITHDRAWS = Effect("withdraws", bool, "Whether a side is forced off the field.")
CLEARED = Effect("cleared", bool, "Whether both sides lose their shock and FUBARs.")


@action("{side} withdraw by choice.")
def withdraw(campaign: Campaign, judge: Judge, *, side: Side) -> None:
    """Leave the field without being forced to."""
    if side is Side.GERMANS and campaign.last_event is Event.BRITISH_DUG_IN and campaign.germans.fubars:
        raise Undecided(TURNS_END, "The British have just dug in. No rule says who chooses first when a turn ends.")
    require_stage(campaign, *IN_ACTION)
    require_scenario_map(campaign)
    if side is Side.BRITISH:
        raise Refused(GERMANS_ONLY.inferred, "Only the Germans are offered a withdrawal by choice.")
    if not campaign.germans.fubars:
        raise Refused(ONE_FUBAR, "The Germans have suffered no FUBAR, and need one to withdraw by choice.")
    if campaign.stage is not Stage.END_OF_TURN:
        raise Refused(TURNS_END, "A withdrawal by choice must wait for the end of the turn.")
    judge.cite(ONE_FUBAR, f"The turn is over and the Germans have {counted(campaign.germans.fubars, 'FUBAR')}.")
    end_action(campaign, judge, Event.GERMANS_WITHDREW)


def end_action(campaign: Campaign, judge: Judge, event: Event) -> None:
    """Clear the table after a withdrawal. Scoring comes next."""
    if event is Event.BRITISH_FORCED_OUT:
        if given_up := campaign.give_up_objectives(Side.BRITISH):
            judge.cite(CLAIM.inferred, f"Leaving the field means leaving {listed(given_up)}.")
    else:
        campaign.hand_objectives_to(Side.BRITISH)
        judge.cite(CLAIM, "The British move up and take any objective that they lack.")
    for side in Side:
        battalion = campaign.battalion(side)
        battalion.fubars = battalion.shock = 0
    campaign.stage, campaign.last_event = Stage.SCORING, event
    judge.report(CLEARED, True, RESET, "Both sides lose all shock and FUBARs. Scoring and casualty recovery follow.")
