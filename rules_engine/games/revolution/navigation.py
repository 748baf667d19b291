"""Which waters a vessel can use, by class, area and season."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from ...core import Basis, Judge, Refused, Rule, Undecided, Unplayable, listed, question
from ...core.outcome import Halt
from ...core.scene import Route, RouteKind
from ...core.tracing import lines_from
from .board import TownName, Water, Waterway, is_among
from .chart import WHOLE_HEXSIDE, area_of, class_of, waterway
from .common import figure, is_winter, present
from .places import Berth, Hexside, MapHex
from .position import Game
from .units import VESSELS, Kind, UnitName

NAVIGABLE = Rule("3/navigable")
NOT_FOR_BATEAUX = Rule("3/named-hexsides")
LANE_EDGE = Rule("4")
DELAWARE = Rule("5")
ROUNDING = Rule("17")
FROZEN = Rule("22/rivers")
STRAIGHT_OUT = Rule("22/from-port")
CLOSED_PORTS = Rule("22/six-ports")
BATTLE_FLEETS = Rule("22/battle-fleets")
OPEN_WATER = Rule("vessels/water", Basis.INFERRED)


def onward(game: Game, berth: Berth) -> list[Berth]:
    """The berths one step away, whether or not they have water."""
    board = game.map
    if isinstance(berth, Hexside):
        ports = [port for port, dot in board.ports.items() if dot == berth]
        lanes = [hex_ for hex_ in (*berth.hexes, *berth.ends) if hex_ in board.lanes]
        return [*ports, *lanes, *(side for side in berth.branches if all(hex_ in board for hex_ in side.hexes))]
    assert isinstance(berth, MapHex)
    if berth in board.ports:
        return [board.ports[berth]]
    around = berth.neighbours()
    sides = [Hexside.between(*pair) for pair in pairwise([*around, around[0]])]
    sides += (Hexside.between(berth, hex_) for hex_ in around)
    return [*(hex_ for hex_ in around if hex_ in board.lanes), *(s for s in sides if all(h in board for h in s.hexes))]


def check_step(game: Game, judge: Judge, kind: Kind, start: Berth, end: Berth) -> None:
    """Refuse a step that the water rules out for this kind of vessel."""
    board = game.map
    if end not in (choices := onward(game, start)):
        usable = [berth for berth in choices if not isinstance(berth, Hexside) or berth in board.hexsides]
        raise Unplayable(f"{end} does not join {start}. From there the water leads to {listed(usable, 'or')}.")
    if start in board.ports:
        return
    if isinstance(end, MapHex) and end in board.ports:
        require_ice_free(game, judge, kind, end)
        return
    if isinstance(end, Hexside):
        _check_hexside(game, judge, kind, start, end)
    if _is_sea(game, judge, end) and not _rounded(game, kind, end):
        _check_sea(game, judge, kind, start, end)


def _is_sea(game: Game, judge: Judge, berth: Berth) -> bool:
    if isinstance(berth, Hexside):
        return waterway(game, judge.aside(), berth).water is Water.COAST
    return berth in game.map.lanes


def _rounded(game: Game, kind: Kind, berth: Berth) -> list[MapHex]:
    """The hexes beside a berth that this kind of vessel is ruled able to sail around."""
    hexes = berth.hexes if isinstance(berth, Hexside) and kind is not Kind.BF else ()
    return [hex_ for hex_ in hexes if hex_ in game.map.landmarks.can_be_rounded]


def require_fit_for_bateaux(game: Game, side: Hexside) -> None:
    """Refuse a hexside that is ruled unfit for bateaux, however it is drawn."""
    marks = game.map.landmarks
    if side in (*marks.unfit_for_bateaux, *marks.probably_unfit):
        rule = NOT_FOR_BATEAUX if side in marks.unfit_for_bateaux else NOT_FOR_BATEAUX.inferred
        raise Refused(rule, f"{side} is one of the hexsides ruled unfit for bateaux.")


def require_ice_free(game: Game, judge: Judge, kind: Kind, port: MapHex) -> None:
    """Refuse a transport the use of a port that winter closes."""
    name = game.map.name(port)
    if kind is Kind.TF and is_among(name, game.map.landmarks.closed_in_winter) and is_winter(game, judge):
        raise Refused(CLOSED_PORTS, f"Transports cannot reach {name} in winter.", with_reasons=True)


def _check_sea(game: Game, judge: Judge, kind: Kind, start: Berth, end: Berth) -> None:
    is_from_port = start in game.map.ports.values()
    if kind is Kind.BATEAU and not is_from_port:
        raise Undecided(STRAIGHT_OUT, f"Bateaux may put to sea from a port hexside. No source lets one enter {end}.")
    if is_from_port and (kind is Kind.BATEAU or (kind is Kind.TF and game.month in game.figures.winter)):
        judge.cite(STRAIGHT_OUT, f"Even in winter, {kind} may go straight from a port hexside to {end}.")


def _check_hexside(game: Game, judge: Judge, kind: Kind, start: Berth, side: Hexside) -> None:
    lanes = [hex_ for hex_ in side.hexes if hex_ in game.map.lanes]
    if lanes and kind is not Kind.BATEAU and side not in game.map.ports.values():
        raise Refused(LANE_EDGE, f"{side} is an edge of sea lane hex {lanes[0]}, and fleets may not sail along those.")
    if kind is Kind.BATEAU:
        require_fit_for_bateaux(game, side)
    way = waterway(game, judge, side)
    if way.water is Water.NONE:
        raise Refused(OPEN_WATER, f"No water runs along {side}.", with_reasons=True)
    _check_season(game, judge, kind, start, side, way)
    if rounded := _rounded(game, kind, side):
        judge.cite(ROUNDING, f"{kind} can sail around {rounded[0]}.")
        judge.cite(ROUNDING.inferred, f"The ruling names no hexsides, so {side} is taken to be on the way.")
    else:
        _check_class(game, judge, kind, side, way)
    if side in (*game.map.landmarks.unfit_for_bateaux, *game.map.landmarks.probably_unfit):
        raise Undecided(NOT_FOR_BATEAUX, f"{side} is ruled unfit for bateaux. No ruling says whether {kind} fit it.")


def _check_class(game: Game, judge: Judge, kind: Kind, side: Hexside, way: Waterway) -> None:
    class_ = class_of(judge, side, way)
    if class_ == 3:
        if way.water is not Water.COAST:
            judge.cite(WHOLE_HEXSIDE, f"Class 3 {way.water} hexsides are navigable.")
        return
    lowest = figure(game.figures.lowest_class.get(kind), NAVIGABLE, f"the class that {kind} need", "lowest-class")
    if class_ < lowest:
        text = f"{side} is class {class_}, and {kind} need class {lowest}."
        raise Refused(NAVIGABLE.assumed, text, with_reasons=True)
    judge.cite(NAVIGABLE.assumed, f"{kind} can use class {class_} water.")


def _check_season(game: Game, judge: Judge, kind: Kind, start: Berth, side: Hexside, way: Waterway) -> None:
    is_named = is_among(way.part_of, game.map.landmarks.northern_waters) and min(way.class_) > 1
    if way.water is Water.COAST and not is_named:
        return
    if kind is Kind.BF:
        if game.month in game.figures.winter:
            judge.cite(BATTLE_FLEETS, "Winter has no effect on the movement of battle fleets.")
        return
    if not is_winter(game, judge.aside()):
        return
    if is_named:
        is_winter(game, judge)
        text = f"{side} is in {way.part_of}, which counts as northern, so winter closes it to {kind}."
        raise Refused(DELAWARE if kind is Kind.TF else DELAWARE.inferred, text, with_reasons=True)
    areas = [area_of(game, judge, hex_) for hex_ in [h for h in side.hexes if h in game.map.ashore] or side.hexes]
    if not any(area.is_northern for area in areas):
        judge.cite(FROZEN, f"Winter does not close the rivers and lakes of {areas[0]}.")
        return
    if not all(area.is_northern for area in areas):
        raise Undecided(FROZEN, f"{side} divides {listed(areas)}, and no ruling says whether it counts as northern.")
    is_winter(game, judge)
    ports = [port for port, dot in game.map.ports.items() if dot == side]
    if ports and _is_sea(game, judge, start):
        require_ice_free(game, judge, kind, ports[0])
        raise Undecided(STRAIGHT_OUT, f"{kind} may leave {side} for the sea in winter. The way in is not mentioned.")
    text = f"{side} is a {way.water} hexside in {areas[0]}, which winter closes to {kind}."
    raise Refused(FROZEN, text, with_reasons=True)


def course(game: Game, judge: Judge, vessel: str, goal: Berth) -> list[Berth]:
    """The shortest open course from a vessel's berth. Failing that, the one that best shows what is in the way."""
    kind, start = game.units[vessel].kind, game.berth(vessel)
    assert start is not None

    def passable(overlook: tuple[type[Halt], ...], here: Berth) -> Iterator[Berth]:
        for berth in onward(game, here):
            try:
                check_step(game, judge.aside(), kind, here, berth)
            except Halt as halt:
                if not isinstance(halt, overlook) or halt.reason.rule in (OPEN_WATER, LANE_EDGE):
                    continue
            yield berth

    for overlook in ((), (Undecided,), (Undecided, Refused)):
        for line in lines_from(start, partial(passable, overlook)):
            if line[-1] == goal:
                return line
    raise Refused(OPEN_WATER, f"No water leads from {game.map.name(start)} to {game.map.name(goal)}.")


def length(game: Game, line: list[Berth]) -> int:
    """The movement points of a course. A port and its blue-dot hexside are one place."""
    return sum(start not in game.map.ports and end not in game.map.ports for start, end in pairwise(line))


def follow(game: Game, judge: Judge, kinds: list[Kind], line: list[Berth]) -> None:
    """Check each step of a course, and show it as far as it gets."""
    for length, (start, end) in enumerate(pairwise(line), 2):
        try:
            for kind in kinds:
                check_step(game, judge, kind, start, end)
        except Halt:
            judge.show(Route(RouteKind.MOVE, tuple(line[:length]), blocked=True))
            raise
    judge.show(Route(RouteKind.MOVE, tuple(line)))


@question("Is there open water for {vessel} all the way to {port}?")
def can_reach(game: Game, judge: Judge, *, vessel: UnitName, port: TownName) -> bool:
    """Whether any course to a port is open to a vessel this month, however long it is and whoever is in the way."""
    kind, goal = present(game, vessel, VESSELS).kind, game.map.towns[port].hex
    if goal not in game.map.ports or game.berth(vessel) is None:
        raise Unplayable("this question needs a vessel on the map and a town with a `dot`.")
    try:
        follow(game, judge, [kind], course(game, judge, vessel, goal))
    except Refused as refusal:
        judge.cite(refusal.reason.rule, refusal.reason.text)
        return False
    judge.cite(OPEN_WATER, f"Every step of the way to {port} is open to {kind}.")
    return True
