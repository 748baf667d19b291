"""The options, the season, and the checks that most actions begin with."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TypeVar

from ...core import Basis, Judge, Option, Refused, Rule, Undecided, Unplayable, listed
from .places import MapHex
from .position import Game, Phase
from .units import Kind, Unit

T = TypeVar("T")

BY_EMAIL = Option("by-email")
VARIABLE_GARRISONS = Option("variable-garrisons")

OWN_TURN = Rule("sequence/own-turn", Basis.BASE_RULE)
PHASES = Rule("sequence/phases", Basis.BASE_RULE)
IN_PLAY = Rule("sequence/in-play", Basis.INFERRED)
SEASONS = Rule("sequence/seasons", Basis.ASSUMED)
REPAIRS = Rule("27")


def figure(value: T | None, rule: Rule, what: str, key: str) -> T:
    """A number that the position has to supply."""
    if value is None:
        raise Undecided(rule, f"No source at hand gives {what}. The position can supply it as `{key}`.")
    return value


def check_each(names: Iterable[str], check: Callable[[str], object]) -> None:
    """Check every unit of a step. If one is refused, it does not matter that another is undecided."""
    gaps = []
    for name in names:
        try:
            check(name)
        except Undecided as gap:
            gaps.append(gap)
    if gaps:
        raise gaps[0]


def is_winter(game: Game, judge: Judge) -> bool:
    """Whether it is a winter month. Ask only where the answer matters, since it rests on an assumption."""
    winter = game.month in figure(game.figures.winter or None, SEASONS, "the winter months", "winter")
    if winter:
        judge.cite(SEASONS, f"{game.month} is a winter month.")
    return winter


def require_on_map(game: Game, hex_: MapHex) -> None:
    """Fault a step that names a hex which the position's map lacks."""
    if hex_ not in game.map:
        raise Unplayable(f"{hex_} is not on this map. Add it to `land`, `sea` or `sea-lanes`, or name another hex.")


def require_phase(game: Game, phase: Phase) -> None:
    """Refuse a step that belongs to another phase."""
    if game.phase is not phase:
        now = "the interphase" if game.phase is Phase.INTERPHASE else f"the {game.phase} phase"
        raise Refused(PHASES, f"That cannot be done in {now}.")


def present(game: Game, name: str, kinds: Collection[Kind] = tuple(Kind)) -> Unit:
    """A unit that is in play, and of a kind that the step is meant for."""
    unit = game.units[name]
    if unit.kind not in kinds:
        raise Unplayable(f"this step is for {listed(kinds, 'or')}, and {name} is not one of them.")
    if unit.eliminated or unit.is_waiting:
        raise Refused(IN_PLAY, f"{name} {'has been eliminated' if unit.eliminated else 'has not arrived yet'}.")
    if months := game.units[unit.aboard or name].repairs:
        raise Refused(REPAIRS, f"{unit.aboard or name} is disabled until {game.month.plus(months)}.")
    return unit


def movers(game: Game, names: Sequence[str], kinds: Collection[Kind]) -> list[str]:
    """Units of the moving player that are together and free to move. Vessels are together if they share a berth."""
    stack = list(dict.fromkeys(names))
    for name in stack:
        if present(game, name, kinds).owner is not game.moving:
            raise Refused(OWN_TURN, f"It is the {game.moving.adjective} turn, so {name} cannot act.")
    require_phase(game, Phase.MOVEMENT)
    if len({game.spot(name) for name in stack}) > 1:
        raise Unplayable(f"{listed(stack)} are not in one place. Give each stack a step of its own.")
    return stack
