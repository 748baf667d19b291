"""Reading the map: which map counts, the class of a hexside, and the area of a hex."""

from ...core import Basis, Judge, Rule, Undecided, Unplayable, question
from .board import Area, Terrain, Water, Waterway
from .common import BY_EMAIL, require_on_map
from .places import Hexside, MapHex
from .position import Game

WHOLE_HEXSIDE = Rule("3/whole-hexside")
MIXED = Rule("3/mixed")
DOUBTFUL = Rule("3/doubtful")
PROGRAM_MAP = Rule("E2/program")
PRINTED_BOARD = Rule("E2/board")
BORDER = Rule("E2/border")
NO_RIVER = Rule("E4")
AS_DRAWN = Rule("map/as-drawn", Basis.ASSUMED)

DRY = Waterway(Water.NONE)


def waterway(game: Game, judge: Judge, side: Hexside) -> Waterway:
    """The water on a hexside, on whichever map counts."""
    printed = game.map.hexsides.get(side, DRY)
    if not judge.plays(BY_EMAIL):
        return printed
    redrawn = game.map.program.hexsides.get(side, printed)
    if side in game.map.landmarks.dry_in_the_program:
        judge.cite(NO_RIVER, f"On the program's map {side} has no river.")
        redrawn = DRY
    if redrawn == printed:
        return printed
    differ = f"For {side} the board shows {printed} and the program {redrawn}"
    if any(way.water is Water.COAST or (way.water is not Water.NONE and 3 in way.class_) for way in (printed, redrawn)):
        if Water.LAKE in (printed.water, redrawn.water):
            judge.cite(PRINTED_BOARD.inferred, "A class 3 lake is treated as a class 3 river is.")
        judge.cite(PRINTED_BOARD, f"{differ}. The board decides coasts and class 3 rivers.")
        return printed
    judge.cite(PROGRAM_MAP, f"{differ}. The program's map counts.")
    return redrawn


def class_of(judge: Judge, side: Hexside, way: Waterway) -> int:
    """The class that counts for a hexside with water on it."""
    lowest, highest = min(way.class_), max(way.class_)
    if lowest < highest:
        judge.cite(MIXED, f"{side} is partly class {highest} and partly class {lowest}, so it is class {lowest}.")
    if way.perhaps:
        judge.cite(DOUBTFUL, f"It is only arguable that part of {side} is lower, so it stays class {lowest}.")
    return lowest


def terrain_of(game: Game, judge: Judge, hex_: MapHex) -> Terrain:
    """The terrain of a land hex, on whichever map counts."""
    printed = game.map.ground(hex_).terrain
    redrawn = game.map.program.terrain.get(hex_, printed) if judge.plays(BY_EMAIL) else printed
    if redrawn is not printed:
        judge.cite(PROGRAM_MAP, f"{hex_} is {printed} on the board, but the program's map makes it {redrawn}.")
    return redrawn


def area_of(game: Game, judge: Judge, hex_: MapHex) -> Area:
    """The area of a hex, on whichever map counts."""
    split = game.map.ground(hex_).split
    printed = _larger_share(judge, hex_, split) if split else game.map.printed_area(hex_)
    redrawn = game.map.program.areas.get(hex_, printed) if judge.plays(BY_EMAIL) else printed
    if redrawn is printed:
        return printed
    if Area.CANADA in (printed, redrawn):
        judge.cite(PRINTED_BOARD, f"The program puts {hex_} in {redrawn}, but the board decides Canada's border.")
        return printed
    judge.cite(PROGRAM_MAP, f"The board puts {hex_} in {printed}, but the program's map counts.")
    return redrawn


def _larger_share(judge: Judge, hex_: MapHex, split: dict[Area, int]) -> Area:
    if not judge.plays(BY_EMAIL):
        raise Undecided(BORDER, f"The border crosses {hex_}, and only the email conventions say whose such a hex is.")
    canadian = split[Area.CANADA]
    colonies = {area: share for area, share in split.items() if area is not Area.CANADA}
    largest = [area for area, share in colonies.items() if share == max(colonies.values())]
    if canadian == 50 or (canadian < 50 and len(largest) > 1):
        raise Undecided(BORDER, f"{hex_} is evenly divided, and the convention has no tie-break.")
    area = Area.CANADA if canadian > 50 else largest[0]
    judge.cite(BORDER, f"{canadian}% of {hex_} lies in Canada, so the hex belongs to {area}.")
    return area


@question("What class is hexside {hexside}?")
def hexside_class(game: Game, judge: Judge, *, hexside: Hexside) -> int | None:
    """The class that counts for navigation, or none if the hexside has no water."""
    for hex_ in hexside.hexes:
        require_on_map(game, hex_)
    way = waterway(game, judge, hexside)
    if way.water is Water.NONE:
        judge.cite(WHOLE_HEXSIDE, f"No water runs along {hexside}.")
        return None
    class_ = class_of(judge, hexside, way)
    if len(set(way.class_)) == 1 and not way.perhaps:
        judge.cite(WHOLE_HEXSIDE, f"{hexside} is class {class_} from end to end.")
    return class_


@question("Which area is {hex} in?")
def area(game: Game, judge: Judge, *, hex: MapHex) -> Area:
    """The area that a land hex counts as part of."""
    if hex not in game.map.ashore:
        raise Unplayable(f"{hex} is not a land hex of this map. Name one that is.")
    found = area_of(game, judge, hex)
    if not game.map.ground(hex).split and hex not in game.map.program.areas:
        judge.cite(AS_DRAWN, f"{hex} lies wholly in {found}.")
    return found
