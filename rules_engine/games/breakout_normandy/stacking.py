"""Stacking limits."""

from ...core import Judge, Option, Refused, Rule
from .pieces import Side, UnitType
from .position import Normandy
from .terrain import AreaKind
from .wording import rulebook

STACKING = rulebook("7.1")
OVERSTACKED = Rule("8.1/overstacked")

WBC = Option("wbc-overstack")

LIMIT = 10


def _is_limited(game: Normandy, area: str) -> bool:
    return game.areas[area].kind in (AreaKind.AREA, AreaKind.BEACH)


def _corps_artillery(game: Normandy, area: str, side: Side) -> list[str]:
    return [name for name in game.units_in(area, side) if game.units[name].type is UnitType.CORPS_ARTILLERY]


def no_room(game: Normandy, name: str, area: str) -> str:
    """Why an area cannot take a unit, or nothing if it can."""
    unit = game.units[name]
    if not _is_limited(game, area):
        return ""
    if len(game.units_in(area, unit.side)) >= LIMIT:
        return f"{area} already holds ten {unit.side.adjective} units."
    if unit.type is UnitType.CORPS_ARTILLERY and _corps_artillery(game, area, unit.side):
        return f"{area} already holds a corps artillery unit, and one is the limit."
    return ""


def check_room(game: Normandy, name: str, area: str) -> None:
    """Refuse a move into a full area."""
    if why := no_room(game, name, area):
        raise Refused(STACKING, why)


def excess(game: Normandy, area: str, side: Side) -> list[str]:
    """The units whose leaving would ease an overstack."""
    if not _is_limited(game, area):
        return []
    units, corps = game.units_in(area, side), _corps_artillery(game, area, side)
    return units if len(units) > LIMIT else corps if len(corps) > 1 else []


def check_not_overstacked(game: Normandy, judge: Judge, area: str, side: Side) -> None:
    """Under the tournament rule, refuse a move out of an overstacked area."""
    if judge.plays(WBC) and excess(game, area, side):
        raise Refused(OVERSTACKED, f"{area} is overstacked. Nothing moves out until {side.enemy} retreat the excess.")
