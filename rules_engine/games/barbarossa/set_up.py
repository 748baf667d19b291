"""Setting up from the cards and maps, as corrected or as printed."""

import re

from ...core import Effect, Judge, Pair, Rule, Undecided, Unplayable, action, question
from ...core.hex_map import Way
from .board import Features, Road, Side, apart
from .places import Place
from .position import Front
from .printed import Printed
from .units import Rating, UnitName

SET_UP = Rule("set-up")
OVERLAP = Rule("overlap")

CAMPAIGN = 5
# The errata's three examples lie in this column and these rows of Map F.
_COVERED_COLUMN, _CITED_ROWS = 10, (12, 14, 17)

HEX = Effect("hex", Place, "The hex in which something is set up.")
RATED = Effect("rated", Rating, "The numbers of a unit that is set up.")
LINKS = Effect("links", int, "How many railroad links are drawn in.")


@question("In which hex does a unit listed for {hex} set up?")
def set_up_hex(front: Front, judge: Judge, *, hex: Place) -> Place:
    """The number under which a set-up hex is found in this scenario.

    Args:
        hex: The hex on the set-up card.
    """
    if front.scenario is None:
        raise Unplayable("Set-up depends on the scenario. Give `scenario`.")
    if front.scenario != CAMPAIGN or hex.sheet != "F":
        judge.cite(OVERLAP, f"Only Map F hexes are renumbered, and only in the campaign, so {hex} stands.")
        return hex
    if hex.column != _COVERED_COLUMN or not min(_CITED_ROWS) <= hex.row <= max(_CITED_ROWS):
        raise Undecided(OVERLAP, f"The errata do not say whether Map E reaches as far as {hex}.")
    covering = hex.numbered_as("E")
    rule = OVERLAP if hex.row in _CITED_ROWS else OVERLAP.inferred
    judge.cite(rule, f"In the campaign Map E lies over {hex}. The same spot is numbered {covering} there.")
    return covering


@action("The {side} supply source is marked as the {component} gives it.")
def mark_supply_source(front: Front, judge: Judge, *, side: Side, component: str, item: str) -> None:
    """Make a supply source of the hex that an erratum corrects.

    Args:
        component: The erratum's component.
        item: Its item, whose value is a hex.
    """
    place = Printed(component, item).read(judge, Place.parse)
    front.require(place)
    front.hexes.setdefault(place, Features()).supply = side
    judge.report(HEX, place, SET_UP, f"The source is {place}.")


@action("A victory hex is marked as the {component} gives it.")
def mark_victory_hex(front: Front, judge: Judge, *, component: str, item: str) -> None:
    """Make a victory hex of the hex that an erratum corrects.

    Args:
        component: The erratum's component.
        item: Its item, whose value is a hex.
    """
    place = Printed(component, item).read(judge, Place.parse)
    front.require(place)
    front.hexes.setdefault(place, Features()).victory_hex = True
    judge.report(HEX, place, SET_UP, f"The victory hex is {place}.")


@action("A strongpoint is set up as {component} gives it.")
def set_up_strongpoint(front: Front, judge: Judge, *, component: str, item: str) -> None:
    """Put a strongpoint in the hex that an erratum corrects.

    Args:
        component: The erratum's component.
        item: Its item, whose value is a hex.
    """
    place = Printed(component, item).read(judge, Place.parse)
    if front.shows(place):
        front.hexes.setdefault(place, Features()).strongpoint = True
    judge.report(
        HEX, place, SET_UP, f"It goes in {place}{'' if front.shows(place) else ', which is not in the picture'}."
    )


@action("{unit} is set up as {component} gives it.")
def set_up_unit(front: Front, judge: Judge, *, unit: UnitName, component: str, item: str) -> None:
    """Give a unit the numbers that an erratum corrects.

    Args:
        component: The erratum's component.
        item: Its item, whose value is three numbers.
    """
    rating = front.units[unit].rated = Printed(component, item).read(judge, Rating.parse)
    judge.report(RATED, rating, SET_UP, f"{unit} is a {rating}.")


@action("The railroad at {item} is drawn in.")
def draw_railroad(front: Front, judge: Judge, *, component: str, item: str) -> None:
    """Add the railroad links that an erratum names.

    Args:
        component: The erratum's component.
        item: Its item, whose value names each link as two hexes with a slash between them.
    """
    named = re.findall(r"([A-Z]?[0-9]{4}) ?/ ?([A-Z]?[0-9]{4})", Printed(component, item).text(judge))
    links = [(Place.parse(one), Place.parse(other)) for one, other in named]
    for one, other in links:
        front.require(one, other)
        if not one.touches(other):
            raise Unplayable(apart(one, other))
        front.roads.append(Road(Way.RAILROAD, [one, other]))
    crossed = " and ".join(str(Pair.of(*link)) for link in links)
    judge.report(LINKS, len(links), SET_UP, f"Track crosses {crossed}." if links else "The map shows no track there.")
