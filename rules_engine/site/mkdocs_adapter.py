"""The MkDocs plugin, and the build and preview behind `rulings build` and `rulings serve`."""

import logging
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

import click
from mkdocs.commands import build as mkdocs_build
from mkdocs.commands import serve as mkdocs_serve
from mkdocs.config import load_config
from mkdocs.config.base import LegacyConfig
from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation

from ..check import Report, check
from ..check.output import problems_as_text
from ..pages.files import CONFIG, SiteFolder, is_page
from ..pages.library import MANIFEST, Library
from ..play.problems import Invalid, Problem
from . import packages
from .generator import EXPORT, generate
from .preview import problem_page
from .publishing import replacing, visible_files
from .settings import Settings
from .static import ICON, STYLESHEET, scripts, static_files
from .writer import Content

GAMES_PAGE = "games/index.md"

log = logging.getLogger("mkdocs.plugins.rulings")


class RulingsPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    """Checks the site, and hands MkDocs the generated pages in place of their sources."""

    def __init__(self) -> None:
        self.passed: Report | None = None
        self._is_preview = False
        self._generated: dict[str, Content] = {}

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._is_preview = command == "serve"

    @event_priority(100)  # Before the theme's search sets itself up.
    def on_config(self, config: MkDocsConfig) -> None:
        # MkDocs empties the site folder after this event, so a failure here leaves the old site standing.
        site = SiteFolder(Path(config.config_file_path).resolve().parent)
        if Path(config.docs_dir).resolve() != site.docs.resolve() or not config.use_directory_urls:
            raise PluginError(f"{CONFIG}: rulings need the default `docs_dir` and `use_directory_urls`. Remove both.")
        report, self.passed = self.passed or check(Library(site, afresh=self._is_preview)), None
        self._library = report.library
        settings = _settings(config, can_save=not self._is_preview)
        try:
            if report.problems:
                raise Invalid(report.problems)
            self._generated = generate(report, settings)
        except Invalid as invalid:
            message = f"The check failed.\n{problems_as_text(invalid.problems)}"
            if not self._is_preview:
                raise PluginError(message) from None
            log.error(message)
            self._show(invalid.problems, report, settings)
        _fit_theme(config, settings)
        config.nav = _with_games(config.nav, [f"games/{game_id}/index.md" for game_id in report.library.game_ids])

    def _show(self, problems: list[Problem], report: Report, settings: Settings) -> None:
        """Put the problems in place of every page that may be open in the browser."""
        pages = {"index.md", GAMES_PAGE, *(f"games/{game_id}/index.md" for game_id in report.library.game_ids)}
        pages.update(f"{checked.page.url.rstrip('/')}.md" for checked in report.pages)
        pages.update(path for path in self._generated if path.startswith("games/") and path.endswith(".md"))
        self._generated |= dict(static_files(settings)) | dict.fromkeys(sorted(pages), problem_page(problems))

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        sources = set(files.src_uris)
        for file in list(files):
            is_source = file.src_uri.startswith("games/") and (
                is_page(Path(file.src_uri)) or file.src_uri.endswith(MANIFEST)
            )
            if is_source or file.src_uri in self._generated:
                files.remove(file)
        for path, content in self._generated.items():
            # With rulings in the menu, every page would carry a link to every other.
            is_listed = path in sources if not path.startswith("games/") else path.endswith("/index.md")
            inclusion = InclusionLevel.INCLUDED if is_listed else InclusionLevel.NOT_IN_NAV
            if isinstance(content, Path):
                files.append(File.generated(config, path, abs_src_path=str(content), inclusion=inclusion))
            else:
                files.append(File.generated(config, path, content=content, inclusion=inclusion))
        return files

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        # The menu is drawn for early pages before the later ones have been read for their titles.
        for page in nav.pages:
            page.read_source(config)

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]) -> None:
        engines = (self._library.game(game_id).engine for game_id in self._library.game_ids)
        code = {
            Path(module.__file__) for engine in engines if engine for module in engine.mechanisms if module.__file__
        }
        folders = {path.parent if (path.parent / "__init__.py").exists() else path for path in code}
        for path in (self._library.site.examples, *folders):
            if path.exists():
                server.watch(str(path))


def _settings(config: MkDocsConfig, *, can_save: bool) -> Settings:
    try:
        installed = packages.install()
    except packages.Unavailable as cause:
        # Not a warning, which would stop a strict build.
        click.echo(f"Building with the theme's search, and without the what-if page: {cause}.", err=True)
        installed = None
    repository = config.repo_url or ""
    edit_root = urljoin(f"{repository.rstrip('/')}/", config.edit_uri) if repository and config.edit_uri else ""
    return Settings(config.site_name, installed, repository, edit_root, can_save)


def _fit_theme(config: MkDocsConfig, settings: Settings) -> None:
    config.extra_css.insert(0, STYLESHEET)
    for path in scripts(settings):
        script = ExtraScriptValue(path)
        script.type = "module"
        config.extra_javascript.append(script)
    if config.theme.get("favicon") == "assets/images/favicon.png":
        config.theme["favicon"] = ICON
    if settings.packages and (theirs := config.plugins.get("material/search")):
        theirs.config["enabled"] = False
    # With a repository set, the theme would call its host from every page. Rulings link to it instead.
    config.repo_url = config.edit_uri = None


def _with_games(nav: Any, games: list[str]) -> Any:
    """The menu with each game listed where `games/index.md` is, so that adding a game needs no change to it."""
    if isinstance(nav, list):
        return [_with_games(item, games) for item in nav]
    if isinstance(nav, dict):
        return {
            title: [item, *games] if item == GAMES_PAGE else _with_games(item, games) for title, item in nav.items()
        }
    return nav


def build(report: Report, site_dir: Path | None) -> Path:
    """Build a site that has passed the check, and replace the previous one only once that has worked."""
    _log_to_stderr(logging.WARNING)
    config = load_config(
        str(report.library.site.root / CONFIG), strict=True, site_dir=site_dir and str(site_dir.resolve())
    )
    plugin, target = config.plugins.get("rulings"), Path(config.site_dir)
    if not isinstance(plugin, RulingsPlugin):
        raise click.ClickException(f"{CONFIG} does not list `rulings` under `plugins`. Add it.")
    if visible_files(target) and not any((target / name).exists() for name in (EXPORT, "sitemap.xml", "index.html")):
        raise click.UsageError(f"{target} holds files that are not a built site. Give an empty or new folder.")
    plugin.passed = report
    config.plugins.on_startup(command="build", dirty=False)
    try:
        with replacing(target) as folder:
            config.site_dir = str(folder)
            mkdocs_build.build(config)
    except OSError as error:
        raise click.ClickException(f"The site cannot be written to {target}: {error.strerror}.") from None
    finally:
        config.plugins.on_shutdown()
    return target


def serve(site: SiteFolder, address: str | None) -> None:
    """Preview the site until interrupted, checking and rebuilding it on every change."""
    _log_to_stderr(logging.INFO)
    try:
        mkdocs_serve.serve(str(site.root / CONFIG), dev_addr=address, livereload=True)
    except OSError as error:
        raise click.ClickException(f"The preview cannot start: {error.strerror}. Try another --dev-addr.") from None


def _log_to_stderr(level: int) -> None:
    logger = logging.getLogger("mkdocs")
    logger.setLevel(level)
    logger.addHandler(logging.StreamHandler(sys.stderr))
