"""What the pages that list all games know of each."""

from dataclasses import dataclass

from ..pages.front import Authority, Kind
from .shelf import Shelf, front_of


@dataclass(frozen=True)
class Listing:
    """A game in brief.

    Attributes:
        id: Its folder's name.
        name: Its name in menus.
        title: Its full title.
        url: The address of its page.
        rulings: How many it has.
        verified: How many of them are verified.
        dated: The dates of its sources.
        kinds: Those of its rulings.
        authorities: Those of its rulings, in the order in which they first come.
        first_played: The id and title of its first page that has an example.
    """

    id: str
    name: str
    title: str
    url: str
    rulings: int
    verified: int
    dated: str
    kinds: frozenset[Kind]
    authorities: tuple[Authority, ...]
    first_played: tuple[str, str] | None

    @classmethod
    def of(cls, shelf: Shelf) -> "Listing":
        """The listing of a game."""
        fronts = [front_of(checked) for checked in shelf.rulings]
        played = (checked.page for checked in (*shelf.rulings, *shelf.worked_examples) if checked.plays)
        return cls(
            id=shelf.game.id,
            name=shelf.name,
            title=shelf.manifest.title,
            url=shelf.url,
            rulings=len(fronts),
            verified=shelf.verified,
            dated=shelf.dated,
            kinds=frozenset(front.kind for front in fronts),
            authorities=tuple(dict.fromkeys(front.authority for front in fronts)),
            first_played=next(((page.id, page.title) for page in played), None),
        )
