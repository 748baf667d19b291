"""Positions that play could never reach."""

from collections.abc import Iterator

from ...core import Defect, listed
from .aftermath import awaiting_rolls
from .position import SCENARIOS, Campaign, Company, Event, Map, Side, Stage
from .stages import IN_ACTION

_WITHDRAWALS = (Event.GERMANS_FORCED_OUT, Event.GERMANS_WITHDREW, Event.BRITISH_FORCED_OUT, Event.BRITISH_RETIRED)
_EVENTS_BEFORE: dict[Stage, tuple[Event | None, ...]] = {
    Stage.FIGHTING: (None,),
    Stage.END_OF_TURN: (None,),
    Stage.SCORING: _WITHDRAWALS,
    Stage.RECOVERY: _WITHDRAWALS,
    Stage.GERMAN_CHOICE: (Event.GERMANS_WITHDREW,),
    Stage.BRITISH_CHOICE: (Event.GERMANS_WITHDREW,),
    Stage.PREPARATION: tuple(Event),
    Stage.OVER: (Event.GERMANS_FORCED_OUT, Event.GERMANS_WITHDREW),
}


def defects(campaign: Campaign) -> Iterator[Defect]:
    """Everything that is wrong with a position."""
    if len(campaign.objectives) != 2:
        yield Defect(("objectives",), f"every map has two objectives, and this has {len(campaign.objectives)}.")
    if campaign.last_event not in (events := _EVENTS_BEFORE[campaign.stage]):
        choices = listed((event.key if event else "none" for event in events), "or")
        yield Defect(("stage",), f"at this stage, `last-event` must be {choices}.")
    yield from _skipped_steps(campaign)
    if campaign.scenario == SCENARIOS and (
        campaign.map is Map.COUNTER_ATTACK or campaign.stage is Stage.BRITISH_CHOICE
    ):
        yield Defect(("scenario",), "the last scenario has no counter-attack.")
    if campaign.stage is Stage.OVER and campaign.scenario < SCENARIOS:
        yield Defect(("stage",), f"the campaign is over only after scenario {SCENARIOS}.")
    if campaign.last_event is Event.BRITISH_DUG_IN and not campaign.dug_in:
        yield Defect(("last-event",), "the British have dug in, so add `dug-in: yes`.")
    for side in Side:
        yield from _battalion(campaign, side)


def _skipped_steps(campaign: Campaign) -> Iterator[Defect]:
    """Positions that would slip past a rule, had play really come this far."""
    are_rolls_due = _is_same_action(campaign) or campaign.stage in (Stage.SCORING, Stage.RECOVERY)
    if campaign.stage is Stage.RECOVERY and not awaiting_rolls(campaign):
        yield Defect(("stage",), "the recovery stage needs `casualties` that are still to be rolled for.")
    if awaiting_rolls(campaign) and not are_rolls_due:
        yield Defect(("stage",), "the recovery rolls are over. Add `rolled: yes` to each of the `casualties`.")
    if campaign.map is Map.COUNTER_ATTACK:
        if campaign.last_event not in (None, Event.BRITISH_STOOD):
            yield Defect(("map",), "no rule ends a counter-attack. Leave out `map` for the stages that follow one.")
    elif campaign.last_event is Event.BRITISH_STOOD:
        yield Defect(("last-event",), "the British stood, so add `map: counter-attack`.")
    elif campaign.stage is Stage.END_OF_TURN and not campaign.not_secured_by(Side.BRITISH):
        fix = "Give `stage: fighting`, and play `end-turn`."
        yield Defect(("stage",), f"British infantry on both objectives would have forced the Germans out. {fix}")


def _is_same_action(campaign: Campaign) -> bool:
    return campaign.stage in IN_ACTION or campaign.last_event is Event.BRITISH_DUG_IN


def _battalion(campaign: Campaign, side: Side) -> Iterator[Defect]:
    battalion = campaign.battalion(side)
    if (battalion.fubars or battalion.shock) and not _is_same_action(campaign):
        yield Defect((side,), "the withdrawal has cleared all shock and FUBARs. Remove them.")
    if battalion.replaced is Company.D:
        yield Defect((side, "replaced"), "D Company is the fourth company. Name the one that it replaced.")
    if battalion.replaced_in and (not battalion.replaced or battalion.replaced_in > campaign.scenario):
        yield Defect((side, "replaced-in"), "this needs `replaced`, and a scenario that has been reached.")
