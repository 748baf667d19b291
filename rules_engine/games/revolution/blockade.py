"""Ports and their blockade."""

from ...core import Judge, Refused, Rule, Unplayable, listed, question
from .board import TownName
from .common import present
from .places import MapHex
from .position import Game
from .units import VESSELS, Side, UnitName

BLOCKADE = Rule("30/blockade")
NOT_LIFTED = Rule("35/not-lifted")
IN_PORT = Rule("E1/in-port")
OWN_FORT = Rule("35/own-fort")


def blockaders(game: Game, port: MapHex, side: Side) -> list[str]:
    """The enemy fleets that blockade a hex against a side. None, if it is not a port."""
    dot = game.map.ports.get(port)
    return game.fleets_at(dot, side.enemy) if dot else []


def is_fort_blockaded(game: Game, hex_: MapHex, side: Side) -> bool:
    """Whether a hex has a side's fort, in a port that is blockaded against it."""
    return game.forts.get(hex_) is side and bool(blockaders(game, hex_, side))


def _explain(game: Game, judge: Judge, port: MapHex, side: Side) -> None:
    dot, name = game.map.ports[port], game.map.name(port)
    judge.cite(BLOCKADE, f"{name} is blockaded by {listed(blockaders(game, port, side))}, outside it on hexside {dot}.")
    if friends := game.fleets_at(dot, side):
        judge.cite(NOT_LIFTED, f"Having {listed(friends)} on the same hexside does not lift the blockade.")


def require_way_into_fort(game: Game, judge: Judge, hex_: MapHex, side: Side, rule: Rule) -> None:
    """Refuse to put units straight into a fort that is not theirs, or whose port is blockaded."""
    name = game.map.name(hex_)
    if game.forts.get(hex_) is not side:
        raise Refused(OWN_FORT.inferred, f"{side} have no fort in {name}.")
    if blockaders(game, hex_, side):
        _explain(game, judge, hex_, side)
        raise Refused(rule, "Nobody can come straight into the fort of a blockaded port.", with_reasons=True)
    judge.cite(rule, f"{name} is not blockaded, so units may come straight into its fort.")


@question("Is {port} blockaded against {side}?")
def blockaded(game: Game, judge: Judge, *, port: TownName, side: Side) -> bool:
    """Whether an enemy fleet lies on a port's blue-dot hexside, outside the port hex."""
    hex_ = game.map.towns[port].hex
    if hex_ not in game.map.ports:
        raise Unplayable(f"{port} is not a port. Give it a `dot`, or name another town.")
    if blockaders(game, hex_, side):
        _explain(game, judge, hex_, side)
        return True
    if inside := game.fleets_at(hex_, side.enemy):
        judge.cite(BLOCKADE, f"A fleet in the port hex is in port, so {listed(inside)} cannot blockade from there.")
    else:
        judge.cite(BLOCKADE, f"No enemy fleet is on the blue-dot hexside, {game.map.ports[hex_]}.")
    return False


@question("Is {vessel} in port?")
def in_port(game: Game, judge: Judge, *, vessel: UnitName) -> bool:
    """Whether a vessel's counter lies in a port hex."""
    at = present(game, vessel, VESSELS).at
    if isinstance(at, MapHex) and at in game.map.ports:
        where = f"{game.map.name(at)}, along the blue-dot hexside {game.map.ports[at]}"
        judge.cite(IN_PORT, f"Its counter is in the port hex, so whichever way it faces it is in port at {where}.")
        return True
    judge.cite(IN_PORT, f"Its counter is not in a port hex, but at {at}.")
    return False
