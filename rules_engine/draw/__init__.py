"""Scenes to inline SVG, styled by `diagram.css`. Knows no game, and uses the standard library only."""

from .diagram import describe, draw

__all__ = ["describe", "draw"]
