"""Scenes to inline SVG, styled by the sheets in `styles/`. Knows no game, and uses the standard library only."""

import importlib
import pkgutil

from .diagram import describe, draw

__all__ = ["describe", "draw"]

# Each kind of panel registers itself, so that a new one needs no line here.
for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
