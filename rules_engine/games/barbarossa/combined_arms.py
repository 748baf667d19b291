"""The Combined Arms Bonus."""

from ...core import Judge, Rule, Undecided, listed, question
from ...core.hex_map import Ground
from .attacks import Attackers, Combat, combat_at, note_supply
from .board import Side
from .hexsides import is_behind_line
from .later import LATER_COMBAT
from .places import Place
from .position import Front, Weather
from .printed import Printed
from .units import UnitType

PARTNERS = Rule("15.6.7.a")
HEXSIDES = Rule("15.6.7.b/hexsides")
SWAMP = Rule("15.6.7.b/swamp")
TERRAIN = Rule("15.6.7.b/terrain")

PARTNER_SYMBOLS = Printed("Armor Effects Box", "Combined Arms Bonus, attacker's symbols")
SWAMP_HEXES = Printed("Rulebook", "15.6.7.b, swamp")
BARRED_TERRAIN = Printed("Rulebook", "15.6.7.b, other terrain")

_CANCELS = (UnitType.ARMOR, UnitType.ANTI_TANK, UnitType.ANTI_AIRCRAFT)

Finding = tuple[Rule, str]


@question("Does an attack on {hex}[ by {by}] get the Combined Arms Bonus?")
def combined_arms(front: Front, judge: Judge, *, hex: Place, by: Attackers | None = None) -> bool:
    """Whether an attack earns the Combined Arms Bonus.

    Args:
        by: The attackers, if the attack has not been declared.
    """
    combat = combat_at(front, hex, by)
    combat.show(judge)
    earned = earns_bonus(combat, judge)
    if earned:
        note_supply(combat, judge)
    return earned


def has_makings(combat: Combat, judge: Judge) -> bool:
    """Whether it is an Axis attack with armor and a partner, wherever they stand."""
    return combat.side is Side.AXIS and bool(_team(combat, judge, combat.attackers))


def earns_bonus(combat: Combat, judge: Judge) -> bool:
    """Whether the bonus applies, with the reasons."""
    front = combat.front
    if bar := _force_bar(combat, judge) or _terrain_bar(combat, judge) or _other_bar(combat):
        judge.cite(*bar)
        return False
    hindered = [name for name in combat.attackers if _is_hindered(combat, front.hex_of(name))]
    team = _team(combat, judge, [name for name in combat.attackers if name not in hindered])
    if team:
        if front.has_lingering_mud(combat.target):
            raise Undecided(LATER_COMBAT, "Only the latest edition says that Lingering Mud prevents the bonus.")
        armor, partner = team
        rule = PARTNERS if front.units[partner].type is UnitType.RECON else PARTNERS.assumed
        judge.cite(LATER_COMBAT, "The bonus takes armor and a partner, against a defender with nothing to cancel it.")
        judge.cite(rule, f"{armor} is armor, and {partner} is of a type that pairs with it.")
    if hindered:
        rest = "the others qualify by themselves" if team else "the others, if any, do not qualify by themselves"
        judge.cite(LATER_COMBAT, "A river, canal or fortified line hexside negates the bonus.")
        judge.cite(HEXSIDES, f"That leaves out {listed(hindered)}, and {rest}.")
    if team and Ground.SWAMP in front.terrain(combat.target):
        judge.cite(SWAMP, "It is Frost, so the swamp does not prevent the bonus.")
    return bool(team)


def _force_bar(combat: Combat, judge: Judge) -> Finding | None:
    if combat.side is not Side.AXIS:
        return LATER_COMBAT, "Only the Axis gets the Combined Arms Bonus."
    if not has_makings(combat, judge):
        return PARTNERS.assumed, "The attack does not have both armor and a type that is taken to pair with it."
    return None


def _team(combat: Combat, judge: Judge, names: list[str]) -> tuple[str, str] | None:
    """An armor unit and a partner for it, out of some attackers."""
    units = combat.front.units

    def is_partner(name: str) -> bool:
        kind = units[name].type
        if kind is UnitType.RECON:
            return PARTNER_SYMBOLS.mentions(judge, str(kind))
        return kind is UnitType.MOTORCYCLE or (units[name].motorized and kind in (UnitType.INFANTRY, UnitType.ENGINEER))

    armor = [name for name in names if units[name].type is UnitType.ARMOR]
    partners = list(filter(is_partner, names)) if armor else []
    return (armor[0], partners[0]) if partners else None


def _is_hindered(combat: Combat, origin: Place) -> bool:
    return bool(combat.front.water(origin, combat.target)) or is_behind_line(combat, origin)


def _terrain_bar(combat: Combat, judge: Judge) -> Finding | None:
    terrain, weather = combat.front.terrain(combat.target), combat.front.weather
    if Ground.SWAMP in terrain and not (weather is Weather.FROST and SWAMP_HEXES.mentions(judge, str(weather))):
        # The chart's note names Dry and Mud. Snow rests on the rulebook's wording alone.
        rule = SWAMP.inferred if weather is Weather.SNOW else SWAMP
        return rule, f"There is no Combined Arms Bonus against a swamp in {weather} weather."
    for ground in (Ground.MAJOR_CITY, Ground.ALPINE, Ground.MOUNTAIN):
        if ground in terrain and (ground is Ground.MAJOR_CITY or BARRED_TERRAIN.mentions(judge, str(ground))):
            return TERRAIN, f"There is no Combined Arms Bonus against {ground} terrain."
    return None


def _other_bar(combat: Combat) -> Finding | None:
    front, target = combat.front, combat.target
    if Ground.CITY in front.terrain(target) or front.features(target).strongpoint:
        return LATER_COMBAT, "There is no Combined Arms Bonus against a city or a strongpoint."
    if front.weather in (Weather.MUD, Weather.SNOW):
        return LATER_COMBAT, f"There is no Combined Arms Bonus in {front.weather}."
    for name in combat.defenders:
        if front.units[name].type in _CANCELS:
            return LATER_COMBAT, f"{name} is {front.units[name].type}, which cancels the Combined Arms Bonus."
    return None
