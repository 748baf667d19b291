"""The order of the phases, and what lapses between them."""

from fractions import Fraction

from ...core import Judge, Refused, Rule, action, listed
from .later import LATER_COMBAT, LATER_SEQUENCE
from .places import Place
from .position import Front, Phase

RATE_IS_CHOSEN_FIRST = Rule("10.7.7/choose-first")


def require_no_overrun(front: Front) -> None:
    """Nothing else happens between paying for an overrun and resolving it."""
    if front.overrun:
        text = f"The overrun of {front.overrun.target} has been paid for and must be resolved as declared."
        raise Refused(RATE_IS_CHOSEN_FIRST, text)


@action("Play moves on[ to the {to}].")
def next_phase(front: Front, judge: Judge, *, to: Phase | None = None) -> None:
    """End the phase. The weather stays as it is, since the chart's figures are given for it.

    Args:
        to: The phase to go on to, if not the next.
    """
    require_no_overrun(front)
    marked = sorted(name for name, unit in front.units.items() if unit.overrun_marker)
    for target in list(front.attacks):
        close_attack(front, judge, target)
    _end_phase(front)
    while to not in (None, front.phase):
        _end_phase(front)
    if freed := [name for name in marked if not front.units[name].overrun_marker]:
        judge.cite(
            LATER_SEQUENCE, f"Overrun markers are taken to come off after their own side's segment: {listed(freed)}."
        )
    judge.cite(LATER_SEQUENCE, f"It is now the {front.phase}{f' of turn {front.turn}' if front.turn else ''}.")


def _end_phase(front: Front) -> None:
    phases, ended = list(Phase), front.phase
    front.phase = phases[(phases.index(ended) + 1) % len(phases)]
    is_new_turn = front.phase is Phase.REPLACEMENT
    front.attacked.clear()
    front.missions.clear()
    for unit in front.units.values():
        unit.spent, unit.has_stopped, unit.has_fought, unit.overran_along = Fraction(0), False, False, ()
        unit.halted_by = ""
        if front.phase.side is not ended.side and unit.side is ended.side:
            unit.overrun_marker = False
        if is_new_turn:
            unit.activated = unit.gave_up_movement = False
    if is_new_turn:
        front.asps_left_over |= {side for side, due in front.asps_due.items() if due}
        front.asps_due.clear()
        front.last_weather = front.weather
        front.turn = front.turn and front.turn + 1


def close_attack(front: Front, judge: Judge, target: Place) -> None:
    """Take an attack off the table. Its ASP is spent, which frees the counter."""
    name = front.attacks.pop(target).asp
    front.attacked.add(target)
    if name is not None:
        judge.cite(LATER_COMBAT, f"{name} is spent, and its counter is free again.")
        side = front.asps.pop(name).side
        front.spare_counters[side] = front.spare_counters.get(side, 0) + 1
