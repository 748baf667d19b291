"""What lies on a hex map: counters, and routes with their labels."""

from collections.abc import Hashable, Iterator
from itertools import pairwise
from math import ceil, inf

from ..core import listed
from ..core.hex_map import HexMap
from ..core.hexes import Hex
from ..core.scene import Route, RouteKind
from .counters import draw_counter
from .hex_layout import HexLayout, between
from .hex_terrain import beside
from .routes import CROSS, Point, draw_line, draw_tip, sample
from .svg import box, moved, text, text_width

_LANE, _LABEL = 11.0, 11.0


def _stack_shape(count: int, layout: HexLayout) -> tuple[int, int, float, float]:
    """Columns, rows, and the room that each counter has."""
    columns = 1 if count < 3 else 2
    width, height = layout.counter
    return columns, ceil(count / columns), (width if columns == 1 else min(width, layout.radius * 0.76)) + 1, height + 1


def draw_stacks(board: HexMap, layout: HexLayout) -> Iterator[str]:
    """The counters, side by side so that none hides another."""
    for place, stack in sorted(board.counters.items()):
        (x, y), (columns, rows, width, height) = layout.centre(place), _stack_shape(len(stack), layout)
        for index, counter in enumerate(stack):
            row, column = divmod(index, columns)
            in_row = min(columns, len(stack) - row * columns)
            across, down = (column - (in_row - 1) / 2) * width, (row - (rows - 1) / 2) * height
            yield draw_counter(counter, x + across, y + down, width - 1, height - 1)


def _clear_of_stack(board: HexMap, layout: HexLayout, place: Hashable, inside: Point, toward: Point) -> Point:
    count = len(board.counters.get(place, ())) if isinstance(place, Hex) else 0
    if not count:
        return inside
    columns, rows, width, height = _stack_shape(count, layout)
    across, down = abs(toward[0] - inside[0]), abs(toward[1] - inside[1])
    share = min(columns * width / 2 / across if across else inf, rows * height / 2 / down if down else inf)
    return between(inside, toward, min(share + 0.02, 0.4))


def route_points(board: HexMap, layout: HexLayout) -> list[tuple[Route, list[Point]]]:
    """Each route's course: beside any road or other route that shares a step with it, and clear of the counters."""
    taken = [set(map(frozenset, pairwise(road.hexes))) for road in board.roads]
    paved: set[frozenset[Hashable]] = set().union(*taken)
    lanes: dict[int, set[frozenset[Hashable]]] = {0: paved}
    courses = []
    for route in (route for route in board.routes if len(route.places) > 1):
        steps = set(map(frozenset, pairwise(route.places)))
        lane = next(lane for lane in range(len(lanes) + 1) if not steps & lanes.get(lane, set()))
        lanes[lane] = lanes.get(lane, set()) | steps
        aside = ceil(lane / 2) * _LANE * (1 if lane % 2 else -1)
        points = beside([layout.point(place) for place in route.places], aside)
        start = _clear_of_stack(board, layout, route.places[0], points[0], points[1])
        end = _clear_of_stack(board, layout, route.places[-1], points[-1], points[-2])
        courses.append((route, [start, *points[1:-1], end]))
    return courses


def draw_route_lines(board: HexMap, layout: HexLayout) -> Iterator[str]:
    """The routes' lines, which go under the counters."""
    return (draw_line(route, points) for route, points in route_points(board, layout))


def draw_route_tips(board: HexMap, layout: HexLayout) -> Iterator[str]:
    """The routes' arrowheads and labels, which go over the counters."""
    courses = route_points(board, layout)
    yield from (draw_tip(route, points) for route, points in courses)
    placed: list[Point] = []
    for route, points in courses:
        for label, place, (start, end) in zip(route.labels, route.places[1:], pairwise(points), strict=False):
            if not label:
                continue
            is_cramped = route.kind is RouteKind.ATTACK or place in board.counters
            choices = [(0.5, 17), (0.5, -17)] if is_cramped else [(0.68, 0), (0.68, 16), (0.68, -16), (0.4, 0)]
            spots = [between(start, end, share, aside) for share, aside in choices]
            x, y = next((spot for spot in spots if _is_free(spot, placed)), spots[0])
            placed.append((x, y))
            width = max(text_width(label, _LABEL) + 6, 17)
            pill = box(-width / 2, -8, width, 16, "pill", rx=8)
            yield moved(x, y, pill, text(label, 0, 4, _LABEL, "middle strong"), style=route.kind.key)


def _is_free(spot: Point, placed: list[Point]) -> bool:
    return all(abs(spot[0] - x) > 22 or abs(spot[1] - y) > 16 for x, y in placed)


def pieces_key(board: HexMap) -> dict[str, str]:
    """A sample of each side's counters, and of each kind of route."""

    def swatch(tone: str, face: str) -> str:
        return moved(0, 0, box(-10, -7, 20, 14, face, rx=2), style=f"counter {tone}")

    counters = [counter for stack in board.counters.values() for counter in stack]
    factions = sorted({counter.faction for counter in counters}, key=lambda faction: (faction.dark, faction.name))
    key = {faction.name: swatch("dark" if faction.dark else "light", "face") for faction in factions}
    if states := sorted({counter.state for counter in counters} - {""}):
        key[listed(states, "or")] = swatch("light", "face broken")
    key |= {str(route.kind): sample(route.kind) for route in board.routes if len(route.places) > 1}
    if any(route.blocked and len(route.places) > 1 for route in board.routes):
        key["not possible"] = CROSS
    return key
