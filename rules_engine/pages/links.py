"""Where a page's links lead."""

import posixpath
import re
from pathlib import PurePosixPath
from urllib.parse import unquote

from .page import Page


def linked_file(page: Page, target: str) -> PurePosixPath | None:
    """The file, from the site folder, that a link names. None if it leads to another site or stays on the page."""
    path = target.partition("#")[0].partition("?")[0]
    if not path or path.startswith("//") or ":" in path.partition("/")[0]:
        return None
    return PurePosixPath(
        posixpath.normpath(posixpath.join(posixpath.dirname(page.top.path), unquote(path).replace("\\", "/")))
    )


def url_of(file: PurePosixPath) -> str | None:
    """A file's address from the site's root, or None if files in its place are not published."""
    is_page = file.suffix.lower() in (".md", ".markdown")
    match file.parts:
        case ("examples", game, _) if is_page:
            return f"games/{game}/examples/{file.stem}/"
        case ("docs", *folders, name) if not is_page:
            return "/".join([*folders, name])
        case ("docs", *folders, _):
            return "".join(
                f"{part}/" for part in (folders if file.stem in ("index", "README") else [*folders, file.stem])
            )
    return None


def ruling_id(page: Page, name: str) -> str:
    """The id of a ruling that a page's front matter names."""
    slug = re.sub(r"(?i)\.md$", "", name)
    return slug if "/" in slug else f"{page.game}/{slug}"
