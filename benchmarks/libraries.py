"""The folders that the speed benchmark runs in: our site at some multiple of its size, and each peer's copy of it."""

import re
import shutil
from pathlib import Path

STOCK_CONFIG = """\
site_name: Stock
theme:
  name: material
  font: false
  features: [navigation.prune]
"""

SYBIL_CONFTEST = """\
import yaml
from sybil import Sybil
from sybil.parsers.markdown import CodeBlockParser

def load(example):
    yaml.load(str(example.parsed), yaml.CBaseLoader)

pytest_collect_file = Sybil([CodeBlockParser("position", load)], patterns=["*.md"]).pytest()
"""


def our_site(source: Path, folder: Path, times: int) -> Path:
    """A copy of the site that has each game so many times, under new names. The copies share their engine."""
    for top in ("docs", "examples"):
        shutil.copytree(source / top, folder / top)
    shutil.copy(source / "mkdocs.yml", folder)
    for game in sorted(path.parent.name for path in source.glob("docs/games/*/game.yml")):
        for copy in range(2, times + 1):
            for path in (*source.glob(f"docs/games/{game}/*"), *source.glob(f"examples/{game}/*")):
                twin = folder / path.parent.parent.relative_to(source) / f"{game}-{copy}" / path.name
                twin.parent.mkdir(exist_ok=True)
                text = path.read_text(encoding="utf-8").replace(f"/{game}/", f"/{game}-{copy}/")
                # No two examples have the same text, so that nothing can be worked out once for all the copies.
                twin.write_text(re.sub(r"(?m)^```position\n", rf"\g<0># Copy {copy}\n", text), encoding="utf-8")
    return folder


def sybil_site(ours: Path, folder: Path) -> Path:
    """The same pages, for pytest with Sybil."""
    for top in ("docs/games", "examples"):
        shutil.copytree(ours / top, folder / top)
    (folder / "conftest.py").write_text(SYBIL_CONFTEST, encoding="utf-8")
    return folder


def stock_site(ours: Path, folder: Path) -> Path:
    """The rulings alone, for Material as it comes: no manual, worked examples, extensions or highlighting."""
    shutil.copytree(ours / "docs/games", folder / "docs/games", ignore=shutil.ignore_patterns("*.yml"))
    (folder / "docs/index.md").write_text("# Home\n", encoding="utf-8")
    (folder / "mkdocs.yml").write_text(STOCK_CONFIG, encoding="utf-8")
    return folder
