"""What a game's keeper has to decide: drafts, near duplicates, and rulings in force that disagree."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...pages.library import Game
from ...pages.page import Page
from ...schema.problems import fold
from ...schema.scalars import read_number
from ..similar import SimilarityIndex, gist_of

_SAME_QUESTION, _SAME_RULING = 0.8, 0.7


@dataclass(frozen=True)
class Worklist:
    """One game's open decisions.

    Attributes:
        drafts: The pages that nobody has reviewed.
        disagreements: Pairs of rulings in force that ask much the same question and answer it differently.
        duplicates: Pairs of rulings in force that say much the same.
    """

    drafts: list[Page]
    disagreements: list[tuple[Page, Page]]
    duplicates: list[tuple[Page, Page]]


def worklist(game: Game) -> Worklist:
    """The open decisions of a game. In each pair, the older ruling comes first."""
    pages = [(page, page.front) for page in map(game.page, game.ruling_files) if page.front and page.answers]
    in_force = [page for page, front in pages if front.is_in_force]
    in_force.sort(key=lambda page: (str(page.date.day or ""), bool(page.front and page.front.unreviewed)))
    pairs = [pair for pair in dict.fromkeys(_similar_pairs(in_force)) if not _are_told_apart(*pair)]
    return Worklist(
        drafts=[page for page, front in pages if front.unreviewed],
        disagreements=[pair for pair in pairs if disagree(*pair)],
        duplicates=[pair for pair in pairs if not disagree(*pair)],
    )


def disagree(one: Page, other: Page) -> bool:
    """Whether two pages open with different answers: a Yes and a No, two numbers, or any two to the same title."""
    first, second = (fold(page.answers[0]) if page.answers else "" for page in (one, other))
    numbers = [read_number(page.answers[0].partition(" ")[0]) if page.answers else None for page in (one, other)]
    if None not in numbers:
        return numbers[0] != numbers[1]
    return first != second and ({first, second} == {"yes", "no"} or fold(one.title) == fold(other.title))


def _similar_pairs(pages: list[Page]) -> Iterator[tuple[Page, Page]]:
    for texts, least in (([page.title for page in pages], _SAME_QUESTION), (map(gist_of, pages), _SAME_RULING)):
        for later, earlier in SimilarityIndex(texts).repeats(least).items():
            yield pages[earlier], pages[later]


def _are_told_apart(one: Page, other: Page) -> bool:
    """Whether the pages already say how they stand to each other, or hold under different terms."""
    assert one.front is not None
    assert other.front is not None
    are_linked = one.slug in other.front.related or other.slug in one.front.related
    editions = set(one.front.editions), set(other.front.editions)
    return are_linked or one.front.option != other.front.option or (all(editions) and not editions[0] & editions[1])
