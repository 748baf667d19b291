"""What the generator needs to know of the site beyond its pages."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, urlencode

from ..pages.page import Page


@dataclass(frozen=True)
class Settings:
    """How a site is published.

    Attributes:
        name: The site's name.
        packages: The `node_modules` of the site's npm packages. What needs them is left out without it.
        repository: The address of the site's repository.
        edit_root: The address at which the files of `docs/` can be edited.
        can_save: Whether games can be saved for offline use. In a preview, a saved copy would hide every change.
    """

    name: str = "Wargame Rulings"
    packages: Path | None = None
    repository: str = ""
    edit_root: str = ""
    can_save: bool = True

    def edit_url(self, page: Page) -> str:
        """Where a ruling can be edited."""
        return f"{self.edit_root.rstrip('/')}/{quote(page.top.path.removeprefix('docs/'))}"

    def report_url(self, page: Page) -> str:
        """The form for reporting a ruling as wrong."""
        fields = {"template": "wrong-ruling.yml", "title": f"Wrong ruling: {page.title}", "ruling": page.id}
        return f"{self.repository.rstrip('/')}/issues/new?{urlencode(fields)}"
