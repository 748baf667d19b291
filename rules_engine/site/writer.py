"""Rendering templates as pages that any Markdown site builder passes through."""

import json
import re
from html import escape
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context

from ..core import counted, say
from ..core.words import capitalised
from ..pages.manifest import address_for
from ..pages.page import Aside, Fence, Prose
from . import prose
from .abbreviations import Abbreviations
from .catalogue import Catalogue
from .figures import figures
from .settings import Settings
from .urls import relative

Content = str | bytes | Path
"""What a generated file holds: text, bytes, or a copy of the file at a path."""


@pass_context
def _link(context: Context, url: str) -> str:
    return relative(url, context["here"])


class Writer:
    """The site's templates."""

    def __init__(self, catalogue: Catalogue, settings: Settings) -> None:
        self.catalogue, self.packages = catalogue, settings.packages
        self._abbreviations = {shelf.game.id: Abbreviations(shelf.manifest) for shelf in catalogue.shelves}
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
        self.templates.globals.update(
            catalogue=catalogue,
            prose=prose.render,
            figures=figures,
            settings=settings,
            has_packages=bool(settings.packages),
        )
        for name, kind in {"prose": Prose, "aside": Aside, "fence": Fence}.items():
            self.templates.tests[name] = lambda block, kind=kind: isinstance(block, kind)

    def html(self, template: str, here: str, **values: Any) -> str:
        """A template, for the address `here`."""
        return self.templates.get_template(f"{template}.html").render(here=here, **values)

    def block(self, template: str, here: str, **values: Any) -> str:
        """HTML on one line. The builder's Markdown then passes it through whole, and finds no directive in it."""
        parts = re.split(r"(<pre>.*?</pre>)", self.html(template, here, **values), flags=re.DOTALL)
        body = "".join(
            part.replace("\n", "&#10;") if part.startswith("<pre>") else re.sub(r"\s*\n\s*", " ", part)
            for part in parts
        )
        if "shelf" in values:
            body = self._abbreviations[values["shelf"].game.id].mark(body)
        edition = f' data-edition="{values["edition"]}"' if "edition" in values else ""
        return f'<div class="rl"{edition}>{body}</div>'

    def page(
        self, template: str, here: str, title: str, description: str = "", searched: bool = False, **values: Any
    ) -> str:
        """A template as a Markdown page. `searched` puts it in the theme's search, for a site without our own."""
        # The theme puts these into its HTML as they are.
        meta: dict[str, object] = {"title": escape(title, quote=False), "hide": ["toc"]}
        if description:
            meta["description"] = escape(description)
        if not searched:
            meta["search"] = {"exclude": True}
        front = "".join(f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in meta.items())
        return f"---\n{front}---\n\n{self.block(template, here, **values)}\n"
