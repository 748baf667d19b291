"""A whole scene: its panels stacked in one SVG, with the same in words."""

from collections.abc import Sequence
from html import escape

from ..core.scene import Cards, GridMap, Panel, Scene, Track
from .board import describe_cards, draw_cards, draw_track
from .grid import describe_grid, draw_grid
from .svg import WIDTH, Drawing, moved, number, tag

_GAP = 8


def draw(scene: Scene, name: str, series: Sequence[Scene] = ()) -> str:
    """A scene as SVG, with its text alternative.

    Args:
        scene: What to draw.
        name: A prefix for its ids, different for each diagram on a page.
        series: Other moments of the same example. Maps are cropped to fit them all.
    """
    hatch = tag(
        "pattern",
        "",
        tag("path", "hatch", d="M0 0V7"),
        id=f"{name}-hatch",
        width=7,
        height=7,
        patternUnits="userSpaceOnUse",
        patternTransform="rotate(45)",
    )
    parts = [tag("desc", "", escape(" ".join(describe(scene))), id=f"{name}-words"), tag("defs", "", hatch)]
    companions = [panel for each in (scene, *series) for panel in each.panels]
    y = 0.0
    for panel in scene.panels:
        drawing = _draw_panel(panel, companions, f"url(#{name}-hatch)")
        parts.append(moved(0, y, drawing.markup))
        y += drawing.height + _GAP
    return tag(
        "svg",
        "diagram",
        *parts,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {WIDTH} {number(max(y - _GAP, 1))}",
        role="img",
        aria_label=scene.heading,
        aria_describedby=f"{name}-words",
    )


def _draw_panel(panel: Panel, companions: list[Panel], hatch: str) -> Drawing:
    match panel:
        case GridMap():
            return draw_grid(panel, [other for other in companions if isinstance(other, GridMap)], hatch)
        case Track():
            return draw_track(panel)
        case Cards():
            return draw_cards(panel)


def describe(scene: Scene) -> list[str]:
    """What a scene's panels show, in sentences."""
    sentences: list[str] = []
    for panel in scene.panels:
        match panel:
            case GridMap():
                sentences += describe_grid(panel)
            case Track():
                sentences.append(f"{panel.label}: {panel.current or 'none'}.")
            case Cards():
                sentences += describe_cards(panel)
    return sentences
