"""The site folder, and reading its text files however they were saved."""

import codecs
from dataclasses import dataclass
from pathlib import Path

from ..play.problems import Location, fail

CONFIG = "mkdocs.yml"


@dataclass(frozen=True)
class SiteFolder:
    """A folder with a `mkdocs.yml`."""

    root: Path

    @classmethod
    def around(cls, path: Path) -> "SiteFolder | None":
        """The nearest site folder at or above a path."""
        start = path.resolve()
        return next((cls(folder) for folder in (start, *start.parents) if (folder / CONFIG).is_file()), None)

    @property
    def docs(self) -> Path:
        """The folder that MkDocs builds."""
        return self.root / "docs"

    @property
    def games(self) -> Path:
        """Where each game has a folder of rulings."""
        return self.docs / "games"

    @property
    def examples(self) -> Path:
        """Where each game has a folder of shared positions and worked examples."""
        return self.root / "examples"

    def locate(self, path: Path) -> Location:
        """The first line of one of its files."""
        return Location(path.relative_to(self.root).as_posix())

    def read(self, path: Path) -> str:
        """A file's text, with plain line ends."""
        at = self.locate(path)
        if not path.resolve().is_relative_to(self.root):
            fail(at, "This is a link to a file outside the site folder. Copy the file here instead.")
        try:
            data = path.read_bytes()
        except OSError as error:
            fail(at, f"This file cannot be read: {error.strerror}.")
        encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
        for attempt in (encoding, "cp1252"):
            try:
                text = data.decode(attempt)
            except UnicodeDecodeError:
                continue
            if "\0" not in text:
                return text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")
        fail(at, "This is not a text file in a known encoding. Save it as UTF-8.")


def files_in(folder: Path) -> list[Path]:
    """Every file below a folder, in order, except hidden ones and editors' backups."""
    return sorted(
        path
        for path in folder.rglob("*")
        if not path.is_dir()
        and not path.name.endswith("~")
        and not any(part.startswith((".", "__")) for part in path.relative_to(folder).parts)
    )


def is_page(path: Path) -> bool:
    """Whether a file is Markdown."""
    return path.suffix.lower() in (".md", ".markdown")


def is_yaml(path: Path) -> bool:
    """Whether a file is YAML."""
    return path.suffix.lower() in (".yml", ".yaml")
