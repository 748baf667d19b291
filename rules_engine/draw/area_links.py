"""Boundaries between areas: rivers, floods and bridges, drawn as if crossed from left to right."""

from ..core.area_map import Link, Span, Water
from ..core.scene import Faction
from .counters import tone
from .svg import box, number, path, tag


def draw_water(water: Water, reach: float) -> str:
    """A river as one line, or flooded ground as two wavy ones, to a distance on either side of the origin."""
    if water is Water.RIVER:
        return path([(0, -reach), (0, reach)], "river")
    waves = max(round(reach / 3), 2)
    step = 2 * reach / waves
    curve = f"q4 {number(step / 2)} 0 {number(step)}" + f"t0 {number(step)}" * (waves - 1)
    lines = (tag("path", "flood", d=f"M{x} {number(-reach)}{curve}") for x in (-3.5, 3.5))
    return box(-8, -reach, 16, 2 * reach, "marsh") + "".join(lines)


def draw_holding(span: Span | None, holder: Faction | None) -> str:
    """A bridge, its two stumps or, with neither, a disc, in the colour of whoever holds the boundary."""
    if span is Span.INTACT:
        rails = (path([(-14, y * 8), (-11, y * 5), (11, y * 5), (14, y * 8)], "rail") for y in (-1, 1))
        shape = box(-11, -5, 22, 10, "face") + "".join(rails)
    elif span is Span.DESTROYED:
        stump = [(14, -5), (5, -5), (8, -1.5), (4, 1.5), (7, 5), (14, 5), (14, -5)]
        shape = "".join(path([(x * side, y * side) for x, y in stump], "face") for side in (-1, 1))
    else:
        shape = tag("circle", "face", r=4.5) if holder else ""
    return tag("g", f"counter holding {tone(holder)}", shape)


def draw_link(link: Link, length: float, reach: float) -> str:
    """A boundary, centred on the origin, between boxes that are a given length apart."""
    strip = box(-length / 2 - 8, -7, length + 16, 14, "strip")
    if link.water and not link.span:
        # A full strip would look like a bridge.
        strip = path([(-length / 2 - 8, 0), (length / 2 + 8, 0)], "bank")
    return strip + draw_water(link.water, reach) + draw_holding(link.span, link.holder) if link.water else strip


def holding_name(link: Link) -> str:
    """`German bridge`, `Allied-held river`, or nothing for open ground."""
    if link.water is None:
        return ""
    holder = link.holder.name if link.holder else ""
    if link.span is Span.INTACT:
        return f"{holder} bridge".strip()
    held = f"{holder}-held" if holder else "unheld"
    return f"destroyed bridge, {held}" if link.span else f"no bridge, {held}"


def describe_link(link: Link) -> str:
    """A boundary in words."""
    crossing = f"{link.water}, {holding_name(link)}" if link.water else "open"
    return f"{link.ends[0]} to {link.ends[1]}: {crossing}."
