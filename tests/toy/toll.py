"""An invented game with what the tests need: roads, a chart that can be misprinted, an option, and a bug."""

import sys
from dataclasses import dataclass, field
from typing import Annotated

from rules_engine.core import (
    Count,
    Declares,
    Defect,
    Effect,
    Engine,
    Judge,
    Option,
    Pair,
    Refers,
    Refused,
    Rule,
    Table,
    Unplayable,
    action,
    question,
)
from rules_engine.core.scene import Card, Cards, Scene

NO_ROAD = Rule("8.20/road")
TOLL = Rule("8.20/toll")
PURSE = Rule("9")
HOLIDAY = Option("holiday")
PAID = Effect("paid", int, "The toll.")
TABLE = Table("tolls", "Tolls", [["Road", "Toll"], ["any", 2]])

Town = Annotated[str, Refers("town")]
CartName = Annotated[str, Refers("cart")]


@dataclass
class Cart:
    town: Town
    coins: Count = 3


@dataclass
class County:
    towns: list[Annotated[str, Declares("town")]]
    roads: dict[Pair[Town], bool] = field(default_factory=dict)
    carts: dict[Annotated[str, Declares("cart")], Cart] = field(default_factory=dict)


@action("{cart} drives to {to}.")
def drive(county: County, judge: Judge, *, cart: CartName, to: Town) -> None:
    driver = county.carts[cart]
    if to == driver.town:
        raise Unplayable(f"{cart} is in {to} already. Name another town.")
    if not county.roads.get(Pair.of(driver.town, to)):
        raise Refused(NO_ROAD, "There is no open road.")
    toll = 0 if judge.plays(HOLIDAY) else int(judge.read("Chart", "toll") or 2)
    driver.town, driver.coins = to, driver.coins - toll
    if driver.coins < 0:
        raise Refused(TOLL, f"{cart} cannot pay.")
    judge.report(PAID, toll, TOLL, f"The toll is {toll}.")


@question("How many coins has {cart} for each of {days} days?")
def budget(county: County, judge: Judge, *, cart: CartName, days: Count = 1) -> int:
    judge.cite(PURSE.assumed, "Coins are shared out evenly.")
    return county.carts[cart].coins // days


def defects(county):
    for name, cart in county.carts.items():
        if cart.coins > 9:
            yield Defect(("carts", name, "coins"), "a purse holds nine coins.")


def scene(county, routes):
    return Scene("The county", [Cards([Card(name, None, {"In": cart.town}) for name, cart in county.carts.items()])])


ENGINE = Engine(position=County, mechanisms=[sys.modules[__name__]], scene=scene, defects=defects)
