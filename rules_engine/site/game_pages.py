"""The pages of one game: its rulings, and the indexes made from them."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Any

from ..check import CheckedPage
from .abbreviations import Abbreviations
from .content import STAMP, Packed
from .cross_references import CrossReferences
from .reference import engine_reference
from .settings import Settings
from .shelf import Shelf, front_of
from .writer import Writer

BOOKLET_WITH_DIAGRAMS = "print/diagrams"

File = tuple[str, Packed]


def game_pages(shelf: Shelf, references: CrossReferences, settings: Settings) -> Iterator[File]:
    """Each page, by its path inside `docs/`. The game's own page is the first."""
    pages = _Pages(shelf, references, settings)
    yield from pages.indexes()
    yield from pages.from_the_manifest()
    yield from pages.with_examples()


class _Pages:
    def __init__(self, shelf: Shelf, references: CrossReferences, settings: Settings) -> None:
        self.shelf, self.references = shelf, references
        self.writer = Writer(settings, Abbreviations(shelf.manifest), shelf=shelf, references=references, edition=STAMP)

    def page(self, template: str, url: str, title: str, shows: Iterable[Hashable], **values: Any) -> File:
        """`shows` is every page of which this one shows anything. A preview writes it again if one changes."""
        path = f"{url}index.md" if url == self.shelf.url else f"{url.rstrip('/')}.md"
        return path, self.shelf.memo(lambda: Packed.of(self.writer.page(template, url, title, **values)), path, *shows)

    def indexes(self) -> Iterator[File]:
        shelf, url, name = self.shelf, self.shelf.url, self.shelf.name
        everything = [*shelf.pages, *(other for each in shelf.pages for other in self.references.related(each.page))]
        yield self.page("game", url, name, everything, description=shelf.manifest.about)
        yield self.page("doubts", f"{url}doubts/", f"Doubts and conflicts: {name}", (each for each, _ in shelf.doubts))
        yield self.page("booklet", f"{url}print/", f"Booklet: {name}", everything, diagrams=False)
        if shelf.game.engine:
            yield self.page("booklet", f"{url}{BOOKLET_WITH_DIAGRAMS}/", f"Booklet: {name}", everything, diagrams=True)
        if shelf.errata:
            yield self.page("errata", f"{url}errata/", f"Correct your copy: {name}", everything)

    def from_the_manifest(self) -> Iterator[File]:
        shelf, manifest = self.shelf, self.shelf.manifest
        if engine := shelf.game.engine:
            reference = shelf.memo(lambda: engine_reference(engine), "reference")
            yield self.page("engine", f"{shelf.url}engine/", f"Engine reference: {shelf.name}", (), reference=reference)
        if manifest.glossary:
            yield self.page("glossary", f"{shelf.url}glossary/", f"Glossary: {shelf.name}", (), searched=True)
        for number, rule in manifest.rules.items():
            heading = ": ".join(dict.fromkeys([manifest.label(number), rule.title]))
            shows = (*shelf.by_rule[number], *shelf.citing[number])
            values = {"heading": heading, "number": number, "searched": True}
            yield self.page("rule", shelf.rule_url(number), f"{heading} ({shelf.name})", shows, **values)
        for name, source in manifest.sources.items():
            yield self.page("source", shelf.source_url(name), source.title, shelf.rulings, name=name, source=source)

    def with_examples(self) -> Iterator[File]:
        for checked in self.shelf.worked_examples:
            yield self.own_page("worked_example", checked)
        neighbours: list[CheckedPage | None] = [None, *self.shelf.rulings, None]
        for previous, checked, following in zip(neighbours, self.shelf.rulings, neighbours[2:], strict=False):
            yield self.own_page("ruling", checked, previous=previous, following=following)
            for alias in front_of(checked).aliases:
                url = f"{self.shelf.url}{alias}/"
                yield f"{url}index.html", Packed.of(self.writer.html("alias", url, page=checked.page))

    def own_page(self, template: str, checked: CheckedPage, **neighbours: CheckedPage | None) -> File:
        page = checked.page
        shows = (checked, *neighbours.values(), *self.references.related(page), *self.references.backlinks(page))
        values = {"checked": checked, "description": page.answer, "searched": True, **neighbours}
        return self.page(template, page.url, page.title, shows, **values)
