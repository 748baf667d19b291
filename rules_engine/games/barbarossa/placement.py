"""Bringing units onto the map, and rebuilding them."""

from ...core import Judge, Refused, Rule, Undecided, Unplayable, action, listed
from ...core.hex_map import Ground
from .board import Side
from .later import LATER_MOVEMENT
from .places import Place
from .position import Front, Phase
from .sequence import require_no_overrun
from .supply import sources, trace
from .units import Box, UnitName, UnitType

REINFORCEMENTS = Rule("8.1.4")
REPLACEMENTS = Rule("20.1")
ENTRY_HEX = Rule("20.2.2.a/entry-hex")
ACTIVE_BOX = Rule("20.2.2.a/line")
UR_MG_TIMING = Rule("20.3.2")
UR_MG = Rule("20.3.3")
REBUILDING = Rule("rebuilding")

_RULES = {Box.REINFORCEMENTS: REINFORCEMENTS, Box.REPLACEMENTS: REPLACEMENTS, Box.ACTIVE: ACTIVE_BOX}


@action("{unit} is placed in {hex}.")
def place(front: Front, judge: Judge, *, unit: UnitName, hex: Place) -> None:
    """Put a reinforcement, a replacement, a unit from the Active Box or a drawn UR/MG unit on the map."""
    front.require(hex)
    require_no_overrun(front)
    arriving = front.units[unit]
    if arriving.box not in _RULES:
        raise Unplayable(f"{unit} is {arriving.box or 'on the map'}. Only a unit that is due to arrive can be placed.")
    rule = _RULES[arriving.box]
    if arriving.type is UnitType.UR_MG and arriving.box is Box.REPLACEMENTS:
        rule = UR_MG
        if front.phase is not Phase.REPLACEMENT:
            raise Refused(UR_MG_TIMING, f"A UR/MG unit is placed in the Replacement Phase, not the {front.phase}.")
        judge.cite(UR_MG_TIMING, "It is the Replacement Phase of the Strategic Segment.")
    if enemies := front.units_in(hex, arriving.side.enemy):
        raise Refused(LATER_MOVEMENT, f"{hex} is occupied by {listed(enemies)}.")
    if arriving.box is Box.ACTIVE:
        _check_entry_hex(front, judge, unit, hex)
    others = sources(front, judge, arriving.side, besides=hex)
    if trace(front, judge, arriving.side, hex, others) is None:
        if fed := [head for head in sources(front, judge, arriving.side).sure if head not in (hex, *others.sure)]:
            judge.cite(rule.inferred, f"The railhead in {fed[0]} draws its supply from {hex}, so it does not count.")
        even_so = ", and being a source itself is not enough" if front.features(hex).supply is arriving.side else ""
        raise Refused(rule, f"{hex} has no line to a supply source in another hex{even_so}.", with_reasons=True)
    if front.holder(hex) is arriving.side.enemy:
        raise Undecided(rule, f"The errata do not say whether a unit can arrive in {hex} while the enemy controls it.")
    judge.cite(rule, f"{hex} has a line to a supply source in another hex.")
    judge.cite(rule.assumed, "Any other conditions for placing the unit are taken as met.")
    arriving.hex, arriving.box = hex, None


def _check_entry_hex(front: Front, judge: Judge, name: str, hex: Place) -> None:
    side, features, holder = front.units[name].side, front.features(hex), front.holder(hex)
    is_major_city = Ground.MAJOR_CITY in features.terrain
    if features.map_edge and features.supply is side:
        judge.cite(ENTRY_HEX, f"{hex} is a supply source on the map edge.")
    elif is_major_city and holder is side:
        judge.cite(ENTRY_HEX, f"{hex} is a friendly major city.")
    elif is_major_city and holder is None:
        raise Undecided(ENTRY_HEX, f"It depends on who holds {hex}, which the position does not show.")
    else:
        raise Refused(ENTRY_HEX, f"{hex} is neither a friendly major city nor a supply source on the map edge.")


@action("{unit} is rebuilt.")
def rebuild(front: Front, judge: Judge, *, unit: UnitName) -> None:
    """Make an eliminated unit a replacement, ready to be placed. What that costs is not modelled."""
    require_no_overrun(front)
    wreck = front.units[unit]
    if wreck.box is not Box.ELIMINATED:
        raise Unplayable(f"{unit} is {wreck.box or 'on the map'}. Only an eliminated unit can be rebuilt.")
    for target, attack in sorted(front.attacks.items()):
        if unit in (*attack.units, *attack.support):
            raise Unplayable(f"{unit} is still part of the combat at {target}. Resolve that first.")
    if wreck.type is UnitType.NAVAL_ARTILLERY and wreck.side is Side.SOVIET:
        raise Refused(REBUILDING, "Soviet naval artillery is never rebuilt, whatever its counter shows.")
    if wreck.no_rebuild:
        raise Refused(REBUILDING, f"{unit} has the red R, so it is never rebuilt.")
    if wreck.has_surrendered:
        text = "The errata do not say if a surrendered unit can return. In later editions a surrounded one cannot."
        raise Undecided(REBUILDING, text)
    judge.cite(REBUILDING.assumed, "It is taken not to have been surrounded when it was lost, or destroyed outright.")
    judge.cite(REBUILDING.assumed, f"{unit} has no red R. It is taken to be paid for, and returns with one step.")
    wreck.box, wreck.lost = Box.REPLACEMENTS, wreck.steps - 1
