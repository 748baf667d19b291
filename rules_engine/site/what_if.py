"""The files of the what-if page: the page, its scripts, the Python runtime, the engines and each game's data."""

import json
from collections.abc import Iterator
from pathlib import Path

from .offline import STAMP
from .what_if_archive import engine_archive
from .what_if_data import game_data
from .writer import Content, Writer

FOLDER = "try/"

_ASSETS = Path(__file__).parent / "assets" / "what-if"
_FETCHED = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_IMPORTED = ("pyodide.mjs", "pyodide.asm.mjs")


def what_if_files(writer: Writer) -> Iterator[tuple[str, Content]]:
    """Everything under `try/`. Nothing, if the site has no npm packages."""
    if writer.packages is None:
        return
    shelves = [shelf for shelf in writer.catalogue.shelves if shelf.game.engine]
    archive, runtime = engine_archive([shelf.game for shelf in shelves]), writer.packages / "pyodide"
    # The progress bar cannot go by Content-Length, which a server that compresses leaves out or understates.
    size = len(archive) + sum((runtime / name).stat().st_size for name in _FETCHED)
    yield (
        f"{FOLDER}index.md",
        writer.page("what_if", FOLDER, "What if?", shelves=shelves, download_size=size, edition=STAMP),
    )
    yield f"{FOLDER}engines.zip", archive
    for shelf in shelves:
        yield f"{FOLDER}games/{shelf.game.id}.json", json.dumps(game_data(shelf), separators=(",", ":"))
    yield from ((f"{FOLDER}pyodide/{name}", runtime / name) for name in (*_FETCHED, *_IMPORTED))
    yield from ((f"{FOLDER}app/{path.name}", path) for path in sorted(_ASSETS.iterdir()) if path.is_file())
