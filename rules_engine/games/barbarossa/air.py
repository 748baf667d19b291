"""Air missions."""

from ...core import Judge, Refused, Rule, Undecided, action
from .board import Side
from .places import Place
from .position import Front
from .sequence import require_no_overrun

ONE_MISSION = Rule("17.1.5")


@action("The {side} player flies an air mission to {hex}.")
def fly_mission(front: Front, judge: Judge, *, side: Side, hex: Place) -> None:
    """Fly a mission of any kind. What it achieves is not modelled."""
    front.require(hex)
    require_no_overrun(front)
    if front.missions.get(hex) is side:
        raise Refused(ONE_MISSION, f"A mission has already been flown to {hex} in this phase.")
    if hex in front.missions:
        raise Undecided(ONE_MISSION, "The errata do not say whether an enemy mission uses up a hex's one mission.")
    front.missions[hex] = side
    judge.cite(ONE_MISSION, f"It is the first mission to {hex} in the {front.phase}.")
