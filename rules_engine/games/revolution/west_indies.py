"""The West Indies: how long the French stay, and what Britain has to match."""

from ...core import Judge, Refused, Rule, counted, listed, question
from .places import WEST_INDIES
from .position import Game
from .units import Kind, Side

STAY = Rule("24/stay")
FIRST_ENTRY = Rule("24/first-entry")
MATCH = Rule("24/match")

TURNS_TO_STAY = 3


def stationed(game: Game, side: Side, kind: Kind) -> list[str]:
    """A side's units of one kind in the West Indies, ashore or aboard."""
    return [name for name in game.in_play(side, [kind]) if game.where(name) == WEST_INDIES]


def to_match(game: Game) -> tuple[int, int]:
    """The battle fleets and the infantry strength points that Britain has to have there."""
    fleets = len(stationed(game, Side.AMERICANS, Kind.BF))
    return fleets, game.strength(stationed(game, Side.AMERICANS, Kind.FRENCH)) if fleets else 0


def note_call(game: Game, judge: Judge, vessel: str) -> None:
    """A fleet that loads or unloads on its first entry loses its exemption."""
    unit = game.units[vessel]
    if unit.entering:
        unit.entering = False
        judge.cite(FIRST_ENTRY, f"By loading or unloading here, {vessel} commits itself to the three turns.")


def require_stay_over(game: Game, judge: Judge, name: str) -> None:
    """Refuse to let a French battle fleet leave early."""
    unit = game.units[name]
    if name not in stationed(game, Side.AMERICANS, Kind.BF):
        return
    so_far = f"{name} has stayed {counted(unit.stayed, 'turn')}"
    if unit.entering:
        judge.cite(FIRST_ENTRY, f"{name} is on its first entry and has neither loaded nor unloaded, so it may go on.")
    elif unit.stayed < TURNS_TO_STAY:
        raise Refused(STAY, f"{so_far} of the {TURNS_TO_STAY} that a French battle fleet must.")
    elif unit.stayed == TURNS_TO_STAY:
        judge.cite(STAY.inferred, f"{so_far}, counting the one in which it arrived.")
    else:
        judge.cite(STAY, f"{so_far}, which is more than the {TURNS_TO_STAY} required.")


def _explain(game: Game, judge: Judge) -> bool:
    if fleets := stationed(game, Side.AMERICANS, Kind.BF):
        judge.cite(MATCH, f"The French have {counted(len(fleets), 'battle fleet')} there: {listed(fleets)}.")
    else:
        judge.cite(MATCH, "No French battle fleet is there, so Britain has nothing to match.")
    return bool(fleets)


@question("How many battle fleets must Britain have in the West Indies?")
def fleets_to_match(game: Game, judge: Judge) -> int:
    """One for each French battle fleet there."""
    _explain(game, judge)
    return to_match(game)[0]


@question("How many SP of infantry must Britain have in the West Indies?")
def infantry_to_match(game: Game, judge: Judge) -> int:
    """As many as the French have there, but only while they also have a battle fleet there."""
    for name in stationed(game, Side.AMERICANS, Kind.FRENCH) if _explain(game, judge) else ():
        judge.add(MATCH, game.units[name].sp, f"{name} is there too")
    return to_match(game)[1]
