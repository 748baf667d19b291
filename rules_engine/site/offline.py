"""Bundles that a reader can save: what each holds, and which edition it is."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from ..pages.links import url_of

STAMP = "edition-to-be-stamped"
"""Stands in a generated file where its bundle's edition goes."""


def add_bundle(files: dict[str, str | bytes | Path], name: str, own: Iterable[str], shared: Iterable[str]) -> None:
    """Stamp a bundle's files with an edition that changes whenever any of them does, and add its list.

    Args:
        files: The generated files, which are changed.
        name: What the bundle's button calls it.
        own: The paths of its own files. The first must be a page, from which the theme's files are found.
        shared: The paths of the other files that it needs.
    """
    own, shared = list(own), list(shared)
    digest = hashlib.sha256()
    for path in sorted({*own, *shared}):
        content = files[path]
        data = (
            content.encode()
            if isinstance(content, str)
            else content.read_bytes()
            if isinstance(content, Path)
            else content
        )
        digest.update(f"{path}\0{len(data)}\0".encode() + data)
    edition = digest.hexdigest()[:12]
    stamped = []
    for path in own:
        if isinstance(content := files[path], str) and STAMP in content:
            files[path] = content.replace(STAMP, edition)
            stamped.append(path)
    rest = [path for path in (*own, *shared) if path not in stamped]
    listing = {"edition": edition, "stamped": list(map(_url, stamped)), "files": list(map(_url, rest))}
    files[f"offline/{name}.json"] = json.dumps(listing, separators=(",", ":"))


def _url(path: str) -> str:
    return quote(url_of(PurePosixPath("docs", path)) or "").removesuffix("index.html")
