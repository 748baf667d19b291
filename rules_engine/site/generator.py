"""The generator: a plain function from checked rulings to files, for any builder of Markdown sites."""

import json
import re
from collections.abc import Iterator
from html import escape
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context

from ..check import CheckedPage, Report
from ..check.output import export
from ..core import counted, say
from ..core.words import capitalised
from ..pages.files import is_page
from ..pages.front import Front
from ..pages.manifest import Manifest, address_for
from ..pages.page import Aside, Fence, Prose
from ..play.example import Terms
from ..play.problems import fail, quote, suggest
from . import prose
from .catalogue import Catalogue, Shelf, front_of
from .figures import figures
from .reference import engine_reference, record_entries
from .urls import relative

STYLESHEET = "assets/rulings.css"
EXPORT = "rulings.json"

_MARKER = re.compile(r"^<!-- rulings: ([\w-]+) -->$", re.MULTILINE)
_FORMATS = {"front-matter": Front, "example-keys": Terms, "game-yml": Manifest}


def generate(report: Report) -> dict[str, str]:
    """Every generated file, by its path inside `docs/`. These stand in for the source files of the same paths.

    The report must be of the whole site, and have no problems.
    """
    catalogue = Catalogue(report)
    writer = _Writer(catalogue)
    package = files("rules_engine")
    sheets = (package / "site/assets/rulings.css", *sorted((package / "draw/styles").iterdir(), key=_sheet_order))
    generated = {
        STYLESHEET: "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets),
        EXPORT: json.dumps(export(report), indent=1) + "\n",
        "games/index.md": writer.page("games", "games/", "Games"),
    }
    for shelf in catalogue.shelves:
        generated.update(_game_files(shelf, writer))
    generated.update(_filled_in_pages(report, writer))
    return generated


def _sheet_order(sheet: Traversable) -> tuple[bool, str]:
    return sheet.name != "base.css", sheet.name


def _game_files(shelf: Shelf, writer: "_Writer") -> Iterator[tuple[str, str]]:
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


def _filled_in_pages(report: Report, writer: "_Writer") -> Iterator[tuple[str, str]]:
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


@pass_context
def _link(context: Context, url: str) -> str:
    return relative(url, context["here"])


class _Writer:
    def __init__(self, catalogue: Catalogue) -> None:
        self.templates = Environment(
            loader=PackageLoader("rules_engine.site"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self.templates.filters.update(
            link=_link, say=say, counted=counted, capitalised=capitalised, address=address_for
        )
        self.templates.globals.update(catalogue=catalogue, prose=prose.render, figures=figures)
        for name, kind in {"prose": Prose, "aside": Aside, "fence": Fence}.items():
            self.templates.tests[name] = lambda block, kind=kind: isinstance(block, kind)

    def html(self, template: str, here: str, **values: Any) -> str:
        return self.templates.get_template(f"{template}.html").render(here=here, **values)

    def block(self, template: str, here: str, **values: Any) -> str:
        """HTML on one line. The builder's Markdown then passes it through whole, and finds no directive in it."""
        parts = re.split(r"(<pre>.*?</pre>)", self.html(template, here, **values), flags=re.DOTALL)
        body = "".join(
            part.replace("\n", "&#10;") if part.startswith("<pre>") else re.sub(r"\s*\n\s*", " ", part)
            for part in parts
        )
        return f'<div class="rl">{body}</div>'

    def page(
        self, template: str, here: str, title: str, description: str = "", searched: bool = False, **values: Any
    ) -> str:
        # The theme puts these into its HTML as they are.
        meta: dict[str, object] = {"title": escape(title, quote=False), "hide": ["toc"]}
        if description:
            meta["description"] = escape(description)
        if not searched:
            meta["search"] = {"exclude": True}
        front = "".join(f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in meta.items())
        return f"---\n{front}---\n\n{self.block(template, here, **values)}\n"
