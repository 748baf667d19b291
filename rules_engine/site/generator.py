"""The generator: a plain function from checked rulings to files, for any builder of Markdown sites."""

import json
import re
from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any

from ..check import CheckedPage, Report
from ..check.output import export
from ..pages.files import is_page
from ..pages.front import Front
from ..pages.manifest import Manifest
from ..play.example import Terms
from ..play.problems import fail, quote, suggest
from .catalogue import Catalogue, Shelf, front_of
from .reference import engine_reference, record_entries
from .what_if import what_if_files
from .writer import Content, Writer

STYLESHEET = "assets/rulings.css"
EXPORT = "rulings.json"

_MARKER = re.compile(r"^<!-- rulings: ([\w-]+) -->$", re.MULTILINE)
_FORMATS = {"front-matter": Front, "example-keys": Terms, "game-yml": Manifest}


def generate(report: Report, packages: Path | None = None) -> dict[str, Content]:
    """Every generated file, by its path inside `docs/`. These stand in for the source files of the same paths.

    Args:
        report: A check of the whole site, with no problems.
        packages: The `node_modules` of the site's npm packages. What needs them is left out without it.
    """
    catalogue = Catalogue(report)
    writer = Writer(catalogue, packages)
    package = files("rules_engine")
    sheets = (package / "site/assets/rulings.css", *sorted((package / "draw/styles").iterdir(), key=_sheet_order))
    generated: dict[str, Content] = {
        STYLESHEET: "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets),
        EXPORT: json.dumps(export(report), indent=1) + "\n",
        "games/index.md": writer.page("games", "games/", "Games"),
    }
    for shelf in catalogue.shelves:
        generated.update(_game_files(shelf, writer))
    generated.update(_filled_in_pages(report, writer))
    generated.update(what_if_files(writer))
    return generated


def _sheet_order(sheet: Traversable) -> tuple[bool, str]:
    return sheet.name != "base.css", sheet.name


def _game_files(shelf: Shelf, writer: Writer) -> Iterator[tuple[str, str]]:
    manifest, engine = shelf.manifest, shelf.game.engine

    def page(template: str, url: str, title: str, **values: Any) -> tuple[str, str]:
        return f"{url.rstrip('/')}.md", writer.page(template, url, title, shelf=shelf, **values)

    yield f"{shelf.url}index.md", writer.page("game", shelf.url, shelf.name, shelf=shelf, description=manifest.about)
    yield page("doubts", f"{shelf.url}doubts/", f"Doubts and conflicts: {shelf.name}")
    if shelf.errata:
        yield page("errata", f"{shelf.url}errata/", f"Correct your copy: {shelf.name}")
    if manifest.glossary:
        yield page("glossary", f"{shelf.url}glossary/", f"Glossary: {shelf.name}", searched=True)
    if engine:
        yield page(
            "engine", f"{shelf.url}engine/", f"Engine reference: {shelf.name}", reference=engine_reference(engine)
        )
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


def _filled_in_pages(report: Report, writer: Writer) -> Iterator[tuple[str, str]]:
    """Pages of the manual that ask for something generated, with a line such as `<!-- rulings: games -->`."""
    site = report.library.site
    for path in report.library.files():
        if not is_page(path) or not path.is_relative_to(site.docs) or path.is_relative_to(site.games):
            continue
        parts, name = _MARKER.split(site.read(path)), path.relative_to(site.docs).as_posix()
        here = re.sub(r"(^|/)(index|README)/$", r"\1", f"{name.rpartition('.')[0]}/")
        for place in range(1, len(parts), 2):
            if parts[place] == "games":
                parts[place] = writer.block("game_list", here)
            elif parts[place] in _FORMATS:
                parts[place] = writer.block("records", here, entries=record_entries(_FORMATS[parts[place]]))
            else:
                at = site.locate(path).down("".join(parts[:place]).count("\n"))
                fail(
                    at,
                    f"There is no generated part {quote(parts[place])}. {suggest(parts[place], ['games', *_FORMATS])}",
                )
        if len(parts) > 1:
            yield name, "".join(parts)
