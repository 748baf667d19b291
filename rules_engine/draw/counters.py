"""Counters, with their map symbols."""

import re

from ..core.scene import Counter, Faction, Symbol
from .svg import box, clipped, moved, path, tag, text, text_width


def tone(faction: Faction | None) -> str:
    """The CSS class of a side."""
    return "neutral" if faction is None else "dark" if faction.dark else "light"


def draw_counter(counter: Counter, x: float, y: float, width: float, height: float) -> str:
    """A counter centred on a point: its symbol above its name."""
    size = 11 if height > 30 else 9.5
    symbol_height = height - size - 9
    face = box(-width / 2, -height / 2, width, height, "face broken" if counter.state else "face", rx=3)
    symbol = moved(0, 3.5 + (symbol_height - height) / 2, _symbol(counter.symbol, symbol_height * 1.6, symbol_height))
    name = text(short_name(counter.name, width - 3, size), 0, height / 2 - 3.5, size, "middle")
    return moved(x, y, face, symbol, name, style=f"counter {tone(counter.faction)}")


def short_name(name: str, width: float, size: float) -> str:
    """A name, or if it will not fit its numbers and initials: `12th Rifles` becomes `12R`."""
    if text_width(name, size) <= width or " " not in name:
        return clipped(name, width, size)
    parts = (re.match(r"\d+|[A-Z]{2}\b|.", word) for word in name.split())
    return clipped("".join(part[0] for part in parts if part), width, size)


def _symbol(symbol: Symbol, width: float, height: float) -> str:
    x, y = width / 2, height / 2
    cross = path([(-x, -y), (x, y)], "ink") + path([(-x, y), (x, -y)], "ink")
    track = box(-x * 0.65, -y * 0.5, width * 0.65, height * 0.5, "ink", rx=y * 0.5)
    marks = {
        Symbol.INFANTRY: cross,
        Symbol.MECHANISED: cross + track,
        Symbol.ARMOUR: track,
        Symbol.ARTILLERY: tag("circle", "solid", r=y * 0.4),
        Symbol.HEADQUARTERS: text("HQ", 0, y * 0.55, height * 0.75, "middle strong"),
        Symbol.UNKNOWN: text("?", 0, y * 0.6, height * 0.85, "middle strong"),
    }
    return box(-x, -y, width, height, "ink") + marks[symbol]
