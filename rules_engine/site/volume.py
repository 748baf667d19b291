"""All that one game adds to the site. It is made from that game alone, so games can be done side by side."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..check import Findings, Report
from ..check.checker import check_game
from ..check.output import exported
from ..pages.library import Library
from ..play.problems import Invalid
from .content import Packed
from .cross_references import CrossReferences
from .game_pages import game_pages
from .listing import Listing
from .memo import Memo
from .search_data import game_search_file
from .settings import Settings
from .shelf import Shelf
from .what_if import game_what_if_files


@dataclass(frozen=True)
class Volume:
    """A game, checked and generated. With problems, it has only its findings.

    Attributes:
        findings: What the check found.
        listing: The game in brief.
        files: Its pages and search data, by their paths inside `docs/`. The game's own page is the first.
        what_if: Its data for the what-if page, by path.
        engine_sources: Its engine's files, by their paths in the archive that the browser loads.
        rulings: Its part of `rulings.json`.
    """

    findings: Findings
    listing: Listing | None = None
    files: dict[str, Packed] = field(default_factory=dict)
    what_if: dict[str, Packed] = field(default_factory=dict)
    engine_sources: dict[str, Path] = field(default_factory=dict)
    rulings: list[dict[str, Any]] = field(default_factory=list)


def check_and_bind(settings: Settings, visitors: Mapping[str, list[Path]], library: Library, game_id: str) -> Volume:
    """A game's volume, from nothing."""
    return bind(check_game(library, game_id), game_id, settings, visitors[game_id], Memo())


def bind(report: Report, game_id: str, settings: Settings, visitors: Iterable[Path], memo: Memo) -> Volume:
    """The volume of a game that has been checked.

    Args:
        report: The check of that game alone.
        game_id: The game.
        settings: How the site is published.
        visitors: The files of other games that may lead to its pages.
        memo: What has been made already, for this `game.yml`, these shared positions and this engine.
    """
    game, findings = report.library.game(game_id), report.findings
    if findings.problems or game.manifest is None:
        return Volume(findings)
    shelf = Shelf(game, game.manifest, report.pages, memo)
    references = CrossReferences(report.library, (checked.page for checked in report.pages), visitors)
    try:
        files = dict(game_pages(shelf, references, settings))
    except Invalid as invalid:
        return Volume(findings + Findings(problems=invalid.problems))
    what_if, sources = game_what_if_files(shelf) if settings.packages and game.engine else ({}, {})
    if settings.packages:
        files.update([game_search_file(shelf)])
    return Volume(findings, Listing.of(shelf), files, what_if, sources, exported(report.pages))
