"""The only code that imports MkDocs."""

from .plugin import RulingsPlugin

__all__ = ["RulingsPlugin"]
