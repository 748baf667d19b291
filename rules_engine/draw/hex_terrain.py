"""What is printed on a hex map: terrain, hexsides, roads and lettering. Each is told apart by shape as well as tint."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist

from ..core import Pair
from ..core.hex_map import Edge, Ground, HexMap, Road, Way
from .hex_layout import HexLayout, between
from .routes import Point
from .svg import box, clipped, moved, number, path, standing_for, tag, text

_PICTURES = {
    Ground.WOODS: "M-4 -1V5M4 -4V2M-4 -7L-7.5 1H-0.5ZM4 -9L0.5 -1H7.5Z",
    Ground.HILL: "M-8 4Q-3 -7 2 4M0 0Q4 -6 8 4",
    Ground.MOUNTAIN: "M-8 5L-2 -7L4 5ZM2 0L4.5 -4L8 5H4",
    Ground.ALPINE: "M-8 6L-3 -9L0 -1L3 -7L8 6Z",
    Ground.SWAMP: "M-7 3H7M-4 6H4M0 3V-6M-2 3L-5 -4M2 3L5 -4",
    Ground.TOWN: "M-4 5V-1L0 -5L4 -1V5Z",
    Ground.CITY: "M-7 6V-2H-2V6ZM-2 6V-7H3V6ZM3 6V0H7V6Z",
    Ground.MAJOR_CITY: "M-8 6V-3H-4V-8H0V-1H3V-6H8V6Z",
}
_NUMBER, _CAPTION, _LINE, _UNDER_COUNTER = 10.0, 9.5, 10.0, 25.0
_RAIL_OFFSET, _FORT_INSET = -7.0, 9.0


def polygon(points: list[Point], style: str) -> str:
    """A closed shape."""
    return tag("polygon", style, points=" ".join(f"{number(x)},{number(y)}" for x, y in points))


def _picture(ground: Ground) -> str:
    return tag("path", f"picture {ground.key}", d=_PICTURES[ground])


def draw_terrain(board: HexMap, layout: HexLayout) -> Iterator[str]:
    """Each hex with its tint, and pictures of its terrain where a counter will not hide them."""
    for place, face in sorted(board.hexes.items()):
        tint = face.terrain[0].key if face.terrain else "clear"
        yield standing_for(place, polygon(layout.corners(place), f"hex {tint}"))
        x, y = layout.centre(place)
        out = layout.radius * (0.68 if layout.in_rows else 0.73)
        for ground, side in zip(face.terrain * 2, (-1, 1), strict=False):
            yield moved(x + side * out, y, _picture(ground))


def draw_hexsides(board: HexMap, layout: HexLayout) -> Iterator[str]:
    """Rivers and the like. A fortified line stands inside its own hex, with its teeth towards the hexside."""
    for side in board.hexsides:
        inset = _FORT_INSET if side.kind is Edge.FORTIFIED_LINE else 0
        edge = _edge(side.kind, *layout.side_ends(side.inside, side.outside, inset))
        yield standing_for(side.inside if inset else Pair.of(side.inside, side.outside), edge)


def _edge(kind: Edge, start: Point, end: Point) -> str:
    line = path([start, end], f"edge {kind.key}")
    if kind in (Edge.MAJOR_RIVER, Edge.CANAL):
        return line + path([start, end], f"edge-core {kind.key}")
    if kind is Edge.FORTIFIED_LINE:
        teeth = [between(start, end, step / 8, -6.5 * (step % 2)) for step in range(9)]
        return line + polygon(teeth, "teeth")
    return line


def draw_roads(board: HexMap, layout: HexLayout) -> Iterator[str]:
    """Roads and railroads. They go over the hexsides, as bridges do."""
    courses = [(road.kind, _course(road, board, layout)) for road in board.roads if len(road.hexes) > 1]
    # All the casings go first, so that roads which meet run into one another.
    yield from (tag("path", f"way {kind.key}", d=course) for kind, course in courses)
    yield from (tag("path", f"way-core {kind.key}", d=course) for kind, course in courses)


def _course(road: Road, board: HexMap, layout: HexLayout) -> str:
    def at(point: Point) -> str:
        return f"{number(point[0])} {number(point[1])}"

    centres = [layout.centre(place) for place in road.hexes]
    paved = {
        frozenset(step) for other in board.roads if other.kind is not Way.RAILROAD for step in pairwise(other.hexes)
    }
    if road.kind is Way.RAILROAD and paved & set(map(frozenset, pairwise(road.hexes))):
        centres = beside(centres, _RAIL_OFFSET)
    course = []
    for place, before, here, after in zip(road.hexes[1:], centres, centres[1:], centres[2:], strict=False):
        if place in road.apart_in:
            entry, leaving = between(before, here), between(here, after)
            bend = between(between(entry, leaving), here, 0.4)
            course.append(f"L{at(entry)}Q{at(bend)} {at(leaving)}")
        else:
            course.append(f"L{at(here)}")
    for end, inner in ((0, 1), (-1, -2)):
        if road.hexes[end] in road.apart_in:
            centres[end] = between(centres[end], centres[inner], 0.25)
    return "".join([f"M{at(centres[0])}", *course, f"L{at(centres[-1])}"])


def beside(points: list[Point], aside: float) -> list[Point]:
    """A line that runs parallel to another, `aside` to the right of it."""
    steps = [(between(start, end, 0, aside), between(start, end, 1, aside)) for start, end in pairwise(points)]
    turns = []
    for corner, (one, other) in zip(points[1:], pairwise(steps), strict=False):
        # At a bend the two offsets partly cancel, so their mean is pushed back out, though not into a spike.
        mean = between(one[1], other[0])
        gap = dist(corner, mean)
        turns.append(between(corner, mean, min((aside / gap) ** 2, 3)) if gap > 0.1 else one[1])
    return [steps[0][0], *turns, steps[-1][1]]


def lettering(board: HexMap, layout: HexLayout) -> Iterator[tuple[str, float, float, float, str]]:
    """Each hex's number at its top, and its captions under its counters: words, middle, baseline, size and style."""
    edge = layout.radius * 0.74 if layout.in_rows else layout.reach
    for place, face in sorted(board.hexes.items()):
        x, y = layout.centre(place)
        yield str(place), x, y - edge + _NUMBER + 2, _NUMBER, "middle quiet lettering"
        # Captions keep close to the centre if the counters let them, or they would seem to name the hex below.
        drop = len(face.captions) * _LINE - _LINE
        foot = edge - 5 if len(board.counters.get(place, ())) > 1 else min(edge - 5, _UNDER_COUNTER + drop)
        for line, caption in enumerate(face.captions):
            fitted = clipped(caption, layout.radius * 1.75, _CAPTION)
            yield fitted, x, y + foot - drop + line * _LINE, _CAPTION, "middle strong lettering"


def draw_lettering(board: HexMap, layout: HexLayout) -> Iterator[str]:
    """The hexes' numbers and captions."""
    return (text(*line) for line in lettering(board, layout))


def fortified_lines(board: HexMap, layout: HexLayout) -> Iterator[tuple[Point, Point]]:
    """The ends of each fortified line, half way up its teeth."""
    sides = (side for side in board.hexsides if side.kind is Edge.FORTIFIED_LINE)
    return (layout.side_ends(side.inside, side.outside, _FORT_INSET - 3) for side in sides)


def terrain_key(board: HexMap) -> dict[str, str]:
    """A sample of each kind of terrain, hexside and road on the map."""
    grounds = {ground for face in board.hexes.values() for ground in face.terrain}
    edges, ways = {side.kind for side in board.hexsides}, {road.kind for road in board.roads}
    ends: list[Point] = [(-10, 0), (10, 0)]
    key = {str(g): box(-11, -9.5, 22, 18, f"hex {g.key}") + _picture(g) for g in Ground if g in grounds}
    key |= {str(edge): _edge(edge, (-7, 0), (6, 0)) for edge in Edge if edge in edges}
    key |= {str(w): path(ends, f"way {w.key}") + path(ends, f"way-core {w.key}") for w in Way if w in ways}
    return key
