"""The generator: a plain function from checked rulings to files, for any builder of Markdown sites."""

import json
from collections.abc import Iterator
from typing import Any

from ..check import CheckedPage, Report
from ..check.output import export
from .catalogue import Catalogue, Shelf, front_of
from .manual import filled_in, read_manual
from .offline import STAMP, add_bundle
from .reference import engine_reference
from .search_data import game_data_path, search_files
from .settings import Settings
from .static import service_worker, static_files
from .what_if import what_if_files
from .writer import Content, Writer

EXPORT = "rulings.json"


def generate(report: Report, settings: Settings) -> dict[str, Content]:
    """Every generated file, by its path inside `docs/`. These stand in for the source files of the same paths.

    Args:
        report: A check of the whole site, with no problems.
        settings: How the site is published.
    """
    catalogue = Catalogue(report)
    writer = Writer(catalogue, settings)
    manual = read_manual(report.library)
    files: dict[str, Content] = dict(static_files(settings))
    files["games/index.md"] = writer.page("games", "games/", "Games")
    if settings.packages:
        files["search/index.md"] = writer.page("search", "search/", "Search")
        files.update(search_files(catalogue, manual))
    files.update((page.path, filled_in(page, writer)) for page in manual)
    common = [path for path in files if not path.startswith("search/games/")]

    for shelf in catalogue.shelves:
        pages = dict(_game_files(shelf, writer))
        files.update(pages)
        # Each of the rulings has its diagrams already, and this page would double the download.
        own = [path for path in pages if path != f"{shelf.url}print/diagrams.md"]
        add_bundle(
            files, f"games/{shelf.game.id}", own + ([game_data_path(shelf)] if settings.packages else []), common
        )
    if what_if := dict(what_if_files(writer)):
        files.update(what_if)
        add_bundle(files, "try", what_if, common)
    files.update([service_worker(), (EXPORT, json.dumps(export(report), indent=1) + "\n")])
    return files


def _game_files(shelf: Shelf, writer: Writer) -> Iterator[tuple[str, str]]:
    manifest, engine = shelf.manifest, shelf.game.engine

    def page(template: str, url: str, title: str, **values: Any) -> tuple[str, str]:
        path = f"{url}index.md" if url == shelf.url else f"{url.rstrip('/')}.md"
        return path, writer.page(template, url, title, shelf=shelf, edition=STAMP, **values)

    yield page("game", shelf.url, shelf.name, description=manifest.about)
    yield page("doubts", f"{shelf.url}doubts/", f"Doubts and conflicts: {shelf.name}")
    yield page("booklet", f"{shelf.url}print/", f"Booklet: {shelf.name}", diagrams=False)
    if engine:
        yield page("booklet", f"{shelf.url}print/diagrams/", f"Booklet: {shelf.name}", diagrams=True)
        yield page(
            "engine", f"{shelf.url}engine/", f"Engine reference: {shelf.name}", reference=engine_reference(engine)
        )
    if shelf.errata:
        yield page("errata", f"{shelf.url}errata/", f"Correct your copy: {shelf.name}")
    if manifest.glossary:
        yield page("glossary", f"{shelf.url}glossary/", f"Glossary: {shelf.name}", searched=True)
    for number, rule in manifest.rules.items():
        title = ": ".join(dict.fromkeys([manifest.label(number), rule.title]))
        yield page(
            "rule", shelf.rule_url(number), f"{title} ({shelf.name})", heading=title, number=number, searched=True
        )
    for name, source in manifest.sources.items():
        yield page("source", shelf.source_url(name), source.title, name=name, source=source)
    for checked in shelf.worked_examples:
        yield page("worked_example", checked.page.url, checked.page.title, checked=checked, searched=True)
    neighbours: list[CheckedPage | None] = [None, *shelf.rulings, None]
    for previous, checked, following in zip(neighbours, shelf.rulings, neighbours[2:], strict=False):
        values = {"checked": checked, "previous": previous, "following": following, "description": checked.page.answer}
        yield page("ruling", checked.page.url, checked.page.title, searched=True, **values)
        for alias in front_of(checked).aliases:
            url = f"{shelf.url}{alias}/"
            yield f"{url}index.html", writer.html("alias", url, page=checked.page)
