"""Declaring an attack, and the attack that a question is about."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from ...core import Between, Judge, Refused, Rule, Undecided, Unplayable, action, listed
from ...core.scene import Route, RouteKind
from .board import Side, apart
from .later import LATER_COMBAT, LATER_SEQUENCE
from .places import Place
from .position import Attack, Front
from .units import ARTILLERY, AspName, UnitName

ONE_ATTACK_PER_ASP = Rule("15.3.3")
SUPPLY_EFFECTS = Rule("cec").assumed

Attackers = Annotated[list[UnitName], Between(1)]


@dataclass(frozen=True)
class Combat:
    """An attack on the map, declared or only considered."""

    front: Front
    target: Place
    attack: Attack

    @property
    def side(self) -> Side:
        """Who attacks."""
        return self.front.units[self.attack.units[0]].side

    @property
    def attackers(self) -> list[str]:
        """The attacking units that are still on the map."""
        return [name for name in self.attack.units if self.front.units[name].hex]

    @property
    def defenders(self) -> list[str]:
        """The units under attack."""
        return self.front.units_in(self.target, self.side.enemy)

    @property
    def origins(self) -> list[Place]:
        """The hexes from which the attack comes. A declared attack keeps them, whatever it loses."""
        return self.attack.origins or sorted({self.front.hex_of(name) for name in self.attackers})

    @property
    def fortified_origins(self) -> list[Place]:
        """Those from which it meets a strongpoint or a fortified line."""
        return [origin for origin in self.origins if self.front.is_fortified(self.target, origin, against=self.side)]

    def show(self, judge: Judge, labels: Sequence[str] = ()) -> None:
        """Put its arrows on the diagram, with a label for each origin if any are given."""
        for index, origin in enumerate(self.origins):
            judge.show(Route(RouteKind.ATTACK, (origin, self.target), labels=tuple(labels[index : index + 1])))


def combat_at(front: Front, target: Place, by: Sequence[str] | None = None) -> Combat:
    """The attack that has been declared on a hex or, if other units are named, the one that they would make."""
    front.require(target)
    if not by and target not in front.attacks:
        raise Unplayable(f"No attack on {target} has been declared. Declare one first, or name the attackers.")
    for name in by or ():
        if not front.hex_of(name).touches(target):
            raise Unplayable(f"{name} cannot attack from where it is. {apart(target, front.hex_of(name))}")
    attack = front.attacks.get(target)
    if attack is None or (by and set(by) != set(attack.units)):
        attack = Attack(sorted(set(by or ())))
    combat = Combat(front, target, attack)
    if not combat.attackers or any(not front.units_in(target, front.units[n].side.enemy) for n in combat.attackers):
        raise Unplayable(f"An attack needs units of one side, and an enemy of theirs in {target}.")
    if guns := [name for name in combat.attackers if front.units[name].type in ARTILLERY]:
        raise Undecided(LATER_COMBAT, f"No source says how artillery such as {guns[0]} attacks, except as support.")
    return combat


def note_supply(combat: Combat, judge: Judge) -> None:
    """The chart has effects for supply that the errata do not quote, so a sum says that it leaves them out."""
    units = combat.front.units
    if marked := [name for name in (*combat.attackers, *combat.defenders) if units[name].out_of_supply]:
        judge.cite(SUPPLY_EFFECTS, f"Being out of supply is taken to change nothing here for {listed(marked)}.")


@action("An attack on {hex} is declared by {units}[, supplied by {asp}].")
def declare_attack(front: Front, judge: Judge, *, units: Attackers, hex: Place, asp: AspName | None = None) -> None:
    """Declare an attack. The duty to attack every enemy whose zone of control covers an attacker is not modelled.

    Args:
        units: The attackers.
        hex: The defender's hex.
        asp: The attack supply point that supplies it.
    """
    combat = combat_at(front, hex, units)
    combat.show(judge)
    if front.phase.side is not combat.side or not front.phase.is_combat:
        raise Refused(LATER_SEQUENCE, f"{combat.side} units do not attack in the {front.phase}.")
    if hex in front.attacks:
        raise Refused(LATER_COMBAT, f"An attack on {hex} has been declared already.")
    for name in combat.attackers:
        if front.units[name].has_fought:
            raise Refused(LATER_COMBAT, f"{name} has already been committed in this phase.")
        front.units[name].has_fought = True
    if hex in front.attacked:
        raise Undecided(LATER_COMBAT, f"No source says whether a hex such as {hex} can be attacked twice in a phase.")
    if asp is not None:
        _commit_asp(front, judge, combat, asp)
    combat.attack.origins = combat.origins
    front.attacks[hex] = combat.attack


def _commit_asp(front: Front, judge: Judge, combat: Combat, asp: str) -> None:
    if asp not in front.asps:
        raise Refused(ONE_ATTACK_PER_ASP, f"{asp} is not on the map: it never entered, or has been spent on an attack.")
    if front.asps[asp].side is not combat.side:
        raise Unplayable(f"{asp} belongs to the other side. Name one of the attacker's.")
    for target, other in front.attacks.items():
        if other.asp == asp:
            raise Refused(ONE_ATTACK_PER_ASP, f"{asp} already supplies the attack on {target}, and cannot be shared.")
    if front.holder(at := front.asps[asp].hex) is combat.side.enemy:
        raise Undecided(
            ONE_ATTACK_PER_ASP, f"The errata do not say what becomes of an ASP in {at}, which the enemy holds."
        )
    combat.attack.asp = asp
    judge.cite(ONE_ATTACK_PER_ASP, f"{asp} supplies this attack and no other.")
