"""Declaring orders, and the duty to attack."""

from typing import Annotated

from ...core import Between, Judge, Option, Refused, Rule, action, counted
from ...core.scene import Route, RouteKind
from .attacks import BATTLE_CAP, MOST_BATTLES, check_attack, declared_battles, targets_of
from .initiative import ONE_ORDER, OPENING, is_opening, turn, without_orders
from .moves import BATTLES, check_move
from .position import Campaign, Order, Step, UnitName
from .sectors import Sector
from .timing import require_step, surviving

MUST_ATTACK = Rule("20")
HOLD = Rule("30/hold")

FILL_THE_CARD = Option("attack-to-the-limit")


@action("{unit} is ordered to attack {sector}.")
def attack(campaign: Campaign, judge: Judge, *, unit: UnitName, sector: Sector) -> None:
    """Declare a combat move. It takes effect at confirmation."""
    _show(campaign, judge, unit, RouteKind.ATTACK, [sector])
    _take_turn(campaign, judge, unit, is_attack=True)
    check_attack(campaign, judge, unit, sector)
    is_new_battle = bool(campaign.units_in(sector)) and sector not in declared_battles(campaign)
    if not is_new_battle:
        _require_no_duty(campaign, judge, unit)
    campaign.orders[unit] = Order(attack=sector)
    count = len(declared_battles(campaign))
    if is_new_battle:
        tally = f"This is battle {count} of a possible {MOST_BATTLES}."
    else:
        why = "There is a battle there already" if campaign.units_in(sector) else "Nobody is there to fight"
        tally = f"{why}, so the count stays at {counted(count, 'battle')}."
    judge.report(BATTLES, count, BATTLE_CAP, tally)


@action("{unit} is ordered to move to {path:then}.")
def move(campaign: Campaign, judge: Judge, *, unit: UnitName, path: Annotated[list[Sector], Between(1)]) -> None:
    """Declare a non-combat move. It takes effect at confirmation.

    Args:
        path: Every sector that it enters, in order.
    """
    _show(campaign, judge, unit, RouteKind.MOVE, path)
    _take_turn(campaign, judge, unit)
    check_move(campaign, judge, unit, path)
    _require_no_duty(campaign, judge, unit)
    campaign.orders[unit] = Order(move=path)


@action("{unit} is ordered to hold.")
def hold(campaign: Campaign, judge: Judge, *, unit: UnitName) -> None:
    """Declare that a unit stays where it is."""
    _take_turn(campaign, judge, unit)
    _require_no_duty(campaign, judge, unit)
    campaign.orders[unit] = Order()
    judge.cite(HOLD, "Hold counts as an order.")


@action("Every unit that has no order yet is ordered to hold.")
def hold_all(campaign: Campaign, judge: Judge) -> None:
    """Give Hold to all the remaining units of both sides, in turn."""
    require_step(campaign, Step.MOVEMENT)
    campaign.opening_ended = True
    while side := turn(campaign)[0]:
        name = without_orders(campaign, side)[0]
        _require_no_duty(campaign, judge, name, quietly=True)
        campaign.orders[name] = Order()
    judge.cite(HOLD, "Hold counts as an order, so every unit now has one.")


def _show(campaign: Campaign, judge: Judge, name: str, kind: RouteKind, path: list[Sector]) -> None:
    if origin := surviving(campaign, name).sector:
        judge.show(Route(kind, (origin, *path)))


def _take_turn(campaign: Campaign, judge: Judge, name: str, *, is_attack: bool = False) -> None:
    require_step(campaign, Step.MOVEMENT)
    unit = surviving(campaign, name)
    if name in campaign.orders:
        raise Refused(ONE_ORDER, f"{name} has had its order for this round.")
    side, rule, reason = turn(campaign)
    if unit.side is not side:
        raise Refused(rule, reason)
    if is_opening(campaign):
        if not is_attack:
            raise Refused(OPENING, "Only attacks can be declared in a row. Any other order must wait its turn.")
        judge.cite(rule, reason)


def _require_no_duty(campaign: Campaign, judge: Judge, name: str, *, quietly: bool = False) -> None:
    """Refuse an order that starts no battle, if rule 20 needs this unit to start one."""
    side, battles = campaign.units[name].side, declared_battles(campaign)

    def could_fight_for(unit: str) -> list[Sector]:
        return [target for target in targets_of(campaign, unit) if campaign.units_in(target) and target not in battles]

    targets = could_fight_for(name)
    if not targets:
        origin = campaign.units[name].sector
        facing = origin and any(
            campaign.owner(near) is not side and campaign.units_in(near) for near in origin.adjacent
        )
        if facing and not quietly:
            judge.cite(MUST_ATTACK, f"{name} has no way to start a battle, so the duty to attack does not bind it.")
    elif judge.plays(FILL_THE_CARD):
        raise Refused(MUST_ATTACK.assumed, f"{name} could attack {targets[0]}, and some players still have no battle.")
    elif any(campaign.owner(sector) is not side for sector in battles):
        if not quietly:
            judge.cite(MUST_ATTACK.assumed, "The draft sets no quota, so one attack in a round meets a CO's duty.")
    elif not any(could_fight_for(other) for other in without_orders(campaign, side) if other != name):
        raise Refused(
            MUST_ATTACK, f"{side} have started no battle, and {name} is their last unit that can: {targets[0]}."
        )


def close_movement(campaign: Campaign, judge: Judge) -> None:
    """The movement step ends when every unit has an order."""
    if side := turn(campaign)[0]:
        raise Refused(ONE_ORDER, f"{without_orders(campaign, side)[0]} has no order yet, and every unit needs one.")
