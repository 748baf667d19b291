"""The sum of an attack's die roll modifiers, and which of them may be declined. Plus favors the defender."""

from ...core import Judge, Refused, Rule, Undecided, Unplayable, Word, action, listed, question
from ...core.hex_map import Ground
from .attacks import Attackers, Combat, combat_at, note_supply
from .board import CITIES, HEIGHTS, Side, in_order
from .combined_arms import earns_bonus, has_makings
from .hexsides import hexside_drm, signed
from .later import LATER_COMBAT
from .places import Place
from .position import Front, Weather
from .printed import Printed
from .support import BOTH_EFFECTS, EFFECTS_CHART
from .units import UnitType

COMPULSORY = Rule("15.5.7")
HARDEST_TERRAIN = Rule("15.6.1.c")
ENGINEERS = Rule("15.6.3")
OVERRUN_MARKER = Rule("cec/overrun-marker")

OVERRUN_LINE = Printed("Combat Effects Chart", "Overrun Marker line")

_LIMIT = 3
_TOWN_WEATHER = (Weather.MUD, Weather.SNOW)
_LATER_DRMS = {Ground.MOUNTAIN: 2, Ground.ALPINE: 2, Ground.CITY: 1, Ground.WOODS: 0, Ground.SWAMP: 0}


class Modifier(Word):
    """A kind of DRM."""

    TERRAIN = "terrain"
    HEXSIDES = "hexsides"
    COMBINED_ARMS = "combined arms"
    OVERRUN_MARKER = "an Overrun marker"
    ENGINEERS = "engineers"


@question("What is the DRM for an attack on {hex}[ by {by}]?")
def drm(front: Front, judge: Judge, *, hex: Place, by: Attackers | None = None) -> int:
    """The net die roll modifier. Air units and the bonus for a whole panzer division are not modelled.

    Args:
        by: The attackers, if the attack has not been declared.
    """
    combat = combat_at(front, hex, by)
    total = hexside_drm(combat, judge) + _terrain(combat, judge) + _markers(combat, judge)
    total += _combined_arms(combat, judge) + _engineers(combat, judge)
    for name in combat.attack.own_drms:
        total += judge.add(BOTH_EFFECTS, front.units[name].drm, f"The DRM of {name}")
    note_supply(combat, judge)
    net = max(-_LIMIT, min(_LIMIT, total))
    if net != total:
        judge.cite(LATER_COMBAT, f"That makes {signed(total)}, and a net DRM goes no further than {signed(net)}.")
    elif not total:
        judge.cite(EFFECTS_CHART, "The die roll is not modified.")
    return net


def _terrain(combat: Combat, judge: Judge) -> int:
    front, terrain = combat.front, combat.front.terrain(combat.target)
    heights = [ground for ground in HEIGHTS if ground in terrain]
    if len(heights) > 1:
        judge.cite(HARDEST_TERRAIN, f"The hex has {listed(heights)} terrain, and only the most difficult counts.")
    total = 0
    for ground in in_order(terrain.difference(heights[1:])):
        if ground in front.chart.drms:
            total += judge.add(EFFECTS_CHART.assumed, front.chart.drms[ground], f"The example's DRM for {ground}")
        elif ground is Ground.TOWN:
            if (going := front.going(combat.target)) in _TOWN_WEATHER:
                total += judge.add(LATER_COMBAT, 1, f"The DRM for a town in {going}")
            else:
                judge.cite(LATER_COMBAT, f"A town has no DRM in {front.weather} weather.")
        elif ground not in _LATER_DRMS:
            raise Undecided(EFFECTS_CHART, f"The errata do not give the DRM for {ground} terrain.")
        elif _LATER_DRMS[ground]:
            total += judge.add(LATER_COMBAT, _LATER_DRMS[ground], f"The DRM for {ground} terrain")
        else:
            judge.cite(LATER_COMBAT, f"There is no DRM for {ground} terrain.")
    return total


def _markers(combat: Combat, judge: Judge) -> int:
    defenders = [combat.front.units[name] for name in combat.defenders]
    total = 0
    if combat.front.features(combat.target).strongpoint and combat.side is Side.AXIS:
        total += judge.add(LATER_COMBAT, 1, "The DRM for a strongpoint")
    if any(unit.no_retreat for unit in defenders):
        total += judge.add(LATER_COMBAT, 1, "The DRM for a No Retreat order")
    if any(unit.overrun_marker for unit in defenders):
        if amount := OVERRUN_LINE.number(judge):
            total += judge.add(OVERRUN_MARKER, amount, "The defender has an Overrun marker")
            if not all(unit.overrun_marker for unit in defenders):
                judge.cite(OVERRUN_MARKER.assumed, "One unit's marker is taken to count for the whole stack.")
        else:
            judge.cite(OVERRUN_MARKER, "The chart has no line for an Overrun marker.")
    return total


def _combined_arms(combat: Combat, judge: Judge) -> int:
    # An attack that never had the makings of the bonus needs no word on it.
    earned = has_makings(combat, judge) and earns_bonus(combat, judge)
    return judge.add(LATER_COMBAT, -1, "The Combined Arms Bonus") if earned else 0


def attacking_engineers(combat: Combat) -> list[str]:
    """The engineers among the attackers, even those that the attack has cost."""
    return [name for name in combat.attack.units if combat.front.units[name].type is UnitType.ENGINEER]


def uses_engineers(combat: Combat, judge: Judge) -> bool:
    """Whether the attack takes the engineers' DRM, which only offsets one that the defender gets."""
    front, target, terrain = combat.front, combat.target, combat.front.terrain(combat.target)
    if not attacking_engineers(combat) or combat.attack.declines_engineers:
        return False
    is_strongpoint = front.features(target).strongpoint and combat.side is Side.AXIS
    is_sheltered = terrain & CITIES or (Ground.TOWN in terrain and front.going(target) in _TOWN_WEATHER)
    if is_strongpoint or is_sheltered or hexside_drm(combat, judge.aside()):
        return True
    if Ground.TOWN in terrain:
        text = f"The errata add towns to the engineer rule, but do not quote what it does there in {front.weather}."
        raise Undecided(ENGINEERS, text)
    judge.cite(
        LATER_COMBAT, "Engineers have no DRM unless the defender has one for a town, city, river or fortification."
    )
    return False


def _engineers(combat: Combat, judge: Judge) -> int:
    if uses_engineers(combat, judge):
        return judge.add(ENGINEERS.assumed, -1, "The engineers' DRM, as in later editions")
    if combat.attack.declines_engineers:
        judge.cite(ENGINEERS, "The engineers attack without their DRM.")
    return 0


@action("In the combat at {hex}, the DRM for {modifier} is declined.")
def decline(front: Front, judge: Judge, *, hex: Place, modifier: Modifier) -> None:
    """Do without a DRM in a declared attack, whichever side it favors."""
    combat = combat_at(front, hex)
    if modifier is not Modifier.ENGINEERS:
        raise Refused(
            COMPULSORY, "Neither player may decline a DRM that the units taking part earn, except for engineers."
        )
    if not attacking_engineers(combat):
        raise Unplayable(f"No engineer is attacking {hex}, so there is no such DRM to decline.")
    combat.attack.declines_engineers = True
    judge.cite(ENGINEERS, "Engineers may join an attack without using their DRM.")
