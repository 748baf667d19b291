"""Writing files so that an interruption leaves each either whole or as it was."""

import errno
import os
from pathlib import Path


def save(path: Path, text: str, *, replace: bool = False) -> None:
    """Write a file as UTF-8. One that is replaced keeps its line ends; any other that exists is an error."""
    if not replace and os.path.lexists(path):
        raise FileExistsError(errno.EEXIST, "it exists already", str(path))
    newline = "\r\n" if replace and b"\r" in path.read_bytes() else "\n"
    path.parent.mkdir(parents=True, exist_ok=True)
    # Hidden, so that neither the check nor MkDocs reads one that a crash leaves behind.
    part = path.with_name(f".{path.name}.part")
    try:
        part.write_text(text, encoding="utf-8", newline=newline)
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)
