"""Rewriting a few files of a preview, where MkDocs would build them all again."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment
from mkdocs.commands.build import get_context
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation

from ..content import Content
from .files import FinishedPage, GeneratedFile, is_finished_page


@dataclass(frozen=True)
class LastBuild:
    """What MkDocs worked out in its last whole build."""

    config: MkDocsConfig
    files: Files
    nav: Navigation
    theme: Environment

    def patch(self, generated: Mapping[str, Content]) -> bool:
        """Write what differs from the last build, unless that takes a whole one. Returns whether it did."""
        built = {file.src_uri: file for file in self.files if isinstance(file, GeneratedFile)}
        if built.keys() != generated.keys():
            return False
        changed = [file for path, file in built.items() if file.holds != generated[path]]
        for file in changed:
            is_finished = isinstance(file.page, FinishedPage) and is_finished_page(
                file.src_uri, generated[file.src_uri]
            )
            if file.is_documentation_page() and not is_finished:
                return False
        for file in changed:
            file.holds = generated[file.src_uri]
            if isinstance(file.page, FinishedPage):
                self._write(file.page)
            else:
                file.copy_file()
        return True

    def _write(self, page: FinishedPage) -> None:
        config, plugins = self.config, self.config.plugins
        page.active = True
        context = plugins.on_page_context(
            get_context(self.nav, self.files, config, page), page=page, config=config, nav=self.nav
        )
        html = plugins.on_post_page(self.theme.get_template("main.html").render(context), page=page, config=config)
        page.active = False
        Path(page.file.abs_dest_path).write_bytes(html.encode("utf-8", errors="xmlcharrefreplace"))
