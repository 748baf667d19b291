"""Positions that play could never reach."""

from collections.abc import Iterator
from dataclasses import replace

from ...core import Defect, Judge, counted
from ...core.outcome import Halt
from .attacks import MOST_BATTLES, check_attack
from .battles import battle_of
from .experience import HALF
from .forces import PLACES, QUOTAS, fielded, signed_up
from .initiative import last_rounds_winner
from .moves import check_move
from .position import Battle, Campaign, Order, Rank, Role, Side, Step, Unit
from .sectors import Sector
from .stacking import LIMIT


def defects(campaign: Campaign) -> list[Defect]:
    """Everything that is wrong with a position. Orders and battles are looked at once the rest is sound."""
    found = [*_clock(campaign), *_sides(campaign)]
    found += (defect for name, unit in campaign.units.items() for defect in _unit(campaign, name, unit))
    return found or [*_orders(campaign), *_battles(campaign)]


def _clock(campaign: Campaign) -> Iterator[Defect]:
    winner = last_rounds_winner(campaign)
    if campaign.round == 1 and any(campaign.wins.values()):
        yield Defect(("wins",), "`wins` are those of the round before, and this is round 1. Give a later `round`.")
    if sum(campaign.wins.values()) > MOST_BATTLES:
        yield Defect(("wins",), f"a round has {MOST_BATTLES} battles at most.")
    if winner and campaign.initiative not in (None, winner):
        yield Defect(
            ("initiative",), f"{winner} won more battles, so the initiative is theirs. Write `initiative: null`."
        )
    if Step.INITIATIVE < campaign.step < Step.CONFIRMATION and not (winner or campaign.initiative):
        yield Defect(("step",), "by this step one side has the initiative. Give `initiative` or `wins`.")
    if campaign.step is Step.FORCE_SELECTION and campaign.round > 1:
        yield Defect(("round",), "forces are selected before round 1.")


def _sides(campaign: Campaign) -> Iterator[Defect]:
    for side in Side:
        for role, quota in QUOTAS.items():
            if fielded(campaign, side, role) > quota:
                yield Defect(("units",), f"{side} may have only {counted(quota, str(role))}.")
        for rank, places in PLACES.items():
            if signed_up(campaign, side, rank) > places:
                yield Defect(("players",), f"{side} may have only {counted(places, str(rank))}.")
    for name, player in campaign.players.items():
        if player.experience % HALF:
            yield Defect(("players", name, "experience"), "experience comes in halves.")


def _unit(campaign: Campaign, name: str, unit: Unit) -> Iterator[Defect]:
    at = ("units", name, "sector")
    if unit.experience % HALF:
        yield Defect(("units", name, "experience"), "experience comes in halves.")
    if unit.role is Role.HQ and unit.tanks:
        yield Defect(("units", name, "tanks"), "the HQ may have no tanks.")
    if unit.role is Role.RECON:
        if unit.sector or unit.hq_forces:
            yield Defect(at, f"{name} is a recon flight, based off the map. Leave out `sector` and `hq-forces`.")
    elif unit.sector is None:
        yield Defect(at, f"{name} needs a `sector`.")
    elif campaign.owner(unit.sector) is not unit.side and campaign.step is not Step.MAP_UPDATE:
        fix = f"Move it, or add `{unit.sector}: {unit.side.key}` under `owners`."
        yield Defect(at, f"{name} is in {unit.sector}, which {unit.side.enemy} hold. {fix}")
    elif name in [other for other in campaign.units_in(unit.sector) if campaign.units[other].side is unit.side][LIMIT:]:
        yield Defect(at, f"{unit.sector} holds more than {LIMIT} units. Move {name}.")


def _orders(campaign: Campaign) -> Iterator[Defect]:
    if campaign.orders and campaign.step is not Step.MOVEMENT:
        yield Defect(("orders",), "there are `orders` only in the movement step. After it, give `battles`.")
        return
    so_far = replace(campaign, orders={})
    for name, order in campaign.orders.items():
        try:
            if order.attack and order.move:
                yield Defect(("orders", name), "an order is an attack or a move, not both.")
            elif order.attack:
                check_attack(so_far, Judge(), name, order.attack)
            elif order.move:
                check_move(so_far, Judge(), name, order.move)
        except Halt as halt:
            yield Defect(("orders", name), f"this order could not have been given. {halt.reason.text}")
        so_far.orders[name] = order


def _battles(campaign: Campaign) -> Iterator[Defect]:
    if campaign.battles and not Step.MOVEMENT < campaign.step < Step.MAP_UPDATE:
        yield Defect(("battles",), "`battles` can be given only from the confirmation step to the battles step.")
        return
    so_far = replace(campaign, battles={}, orders={})
    for sector, battle in campaign.battles.items():
        for text in _battle(campaign, so_far, sector, battle):
            yield Defect(("battles", sector), text)


def _battle(campaign: Campaign, so_far: Campaign, sector: Sector, battle: Battle) -> Iterator[str]:
    if not campaign.defenders_of(sector):
        yield f"nobody defends {sector}, so there is no battle."
    for name in battle.attackers:
        try:
            if name in so_far.orders:
                yield f"{name} attacks twice."
            else:
                check_attack(so_far, Judge(), name, sector)
        except Halt as halt:
            yield f"{name} could not have attacked. {halt.reason.text}"
        so_far.orders[name] = Order(attack=sector)
    led = [campaign.units[name].side for name in battle.commanders]
    if len(set(led)) < len(led) or (campaign.step > Step.ASSIGNMENT and len(led) < len(Side)):
        yield "`commanders` needs one unit of each side, with its player."
    everyone = [player for other in campaign.battles.values() for player in other.commanders.values()]
    for name, player in battle.commanders.items():
        commander = campaign.players[player]
        if battle_of(campaign, name) != sector:
            yield f"{name} is not in this battle."
        elif commander.side is not campaign.units[name].side or commander.rank is Rank.CO or everyone.count(player) > 1:
            yield f"{name} needs a unit commander of its own side who has no other battle."
    if battle.result and campaign.step is not Step.BATTLES:
        yield "a battle has no `result` before the battles step."
