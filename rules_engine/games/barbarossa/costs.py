"""What terrain, roads and rivers cost. The cost chart is not to hand, so each figure says where it comes from."""

from dataclasses import dataclass
from fractions import Fraction

from ...core import Rule, Undecided, listed, say
from ...core.hex_map import Ground, Way
from .board import CITIES, Water, in_order
from .later import LATER_MOVEMENT
from .places import Place
from .position import Front, Weather

COST_CHART = Rule("mpcc")
MINOR_ROAD = Rule("10.7.8.c.1")

_HALF, _ONE = Fraction(1, 2), Fraction(1)
_BAD_WEATHER = (Weather.MUD, Weather.SNOW)


@dataclass(frozen=True)
class Figure:
    """A cost, with the rule and the sentence that account for it if the errata do not simply give it."""

    amount: Fraction
    rule: Rule = COST_CHART
    note: str = ""


def _assumed(what: object, amount: Fraction) -> Figure:
    return Figure(amount, COST_CHART.assumed, f"The cost for {what} is taken to be {say(amount)} MP.")


def ground_of(front: Front, place: Place) -> list[Ground]:
    """The terrain that sets the cost of a hex. A city replaces what is under it, and a town changes nothing."""
    terrain = front.terrain(place)
    return in_order(terrain & CITIES or terrain - {Ground.TOWN})


def terrain_name(front: Front, place: Place) -> str:
    """That terrain in words."""
    return listed(ground_of(front, place) or ["clear"])


def terrain_cost(front: Front, place: Place) -> Figure | None:
    """The cost of entering a hex off the road, if it is known."""
    chart, grounds = front.chart, ground_of(front, place)
    if not grounds:
        if chart.clear is not None:
            return _assumed("clear terrain", chart.clear)
        return Figure(_ONE) if front.weather is Weather.DRY else None
    if all(ground in chart.terrain for ground in grounds):
        return _assumed(listed(grounds), max(chart.terrain[ground] for ground in grounds))
    return Figure(_HALF, LATER_MOVEMENT, "A city hex costs 0.5 MP.") if grounds[0] in CITIES else None


def way_cost(front: Front, way: Way, place: Place, *, motorized: bool) -> Figure | None:
    """The cost of entering a hex at the rate of a road or railroad, if it is known."""
    weather = front.going(place)
    if way is Way.MINOR_ROAD and weather in front.chart.slow_minor_roads:
        note = f"The minor road costs of 1 MP into clear and 2 into other terrain are taken to be for {weather}."
        return Figure(Fraction(2 if ground_of(front, place) else 1), MINOR_ROAD.assumed, note)
    if way in front.chart.roads and weather is front.weather:
        return _assumed(f"a {way}", front.chart.roads[way])
    if way is Way.MOTORWAY:
        return Figure(_HALF, LATER_MOVEMENT, "A motorway costs 0.5 MP a hex.")
    if way is Way.MAIN_ROAD and weather in _BAD_WEATHER:
        return Figure(_ONE, LATER_MOVEMENT, f"A main road costs 1 MP a hex in {weather}.")
    if way is Way.MAIN_ROAD:
        return Figure(_HALF, COST_CHART.assumed, "A main road is taken to cost 0.5 MP a hex, like the road in Case 4.")
    return _rail_cost(front, place, motorized) if way is Way.RAILROAD else None


def _rail_cost(front: Front, place: Place, motorized: bool) -> Figure | None:
    grounds, off_road = ground_of(front, place), terrain_cost(front, place)
    if grounds == [Ground.SWAMP] and motorized:
        return Figure(Fraction(3), LATER_MOVEMENT, "A motorized unit enters swamp along a railroad for 3 MP.")
    if off_road and Ground.WOODS in grounds and off_road.amount > 1:
        return Figure(off_road.amount - 1, LATER_MOVEMENT, f"{off_road.note} Along a railroad it is 1 less.")
    return off_road


def crossing_cost(front: Front, water: Water) -> Figure:
    """The extra cost of crossing water without a bridge."""
    if water in front.chart.crossings:
        return _assumed(f"crossing a {water}", front.chart.crossings[water])
    if water is Water.RIVER and front.weather is Weather.DRY:
        return Figure(_ONE)
    if water is not Water.CANAL and front.weather is Weather.SNOW:
        amount = _ONE if water is Water.MAJOR_RIVER else Fraction(0)
        return Figure(amount, LATER_MOVEMENT, f"In Snow a {water} costs {say(amount)} MP to cross.")
    raise unknown(front.weather, f"crossing a {water}")


def unknown(weather: Weather, what: object) -> Undecided:
    """The verdict on a move that needs a figure which nobody has supplied."""
    return Undecided(COST_CHART, f"The errata do not give the cost for {what} in {weather} weather.")
