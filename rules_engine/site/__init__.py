"""Checked rulings to the files of a site. Only `mkdocs_adapter` imports MkDocs."""

from .generator import generate
from .settings import Settings

__all__ = ["Settings", "generate"]
