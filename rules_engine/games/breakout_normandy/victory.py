"""Victory points, and who has won."""

from fractions import Fraction

from ...core import Judge, Rule, Undecided, listed, question, say
from .clock import Phase
from .phases import BREAKOUT
from .pieces import Side
from .position import Normandy
from .supply import reach, sources, supplied
from .terrain import AreaKind
from .wording import rulebook

WEEKLY_CHECK = Rule("22.2")
POINTS = rulebook("22.3")
CREDIT = Rule("22.4")

_END_OF_WEEK, _CONTESTED_PER_VP = 12, 7


@question("How many victory points do the Allies have?")
def victory_points(game: Normandy, judge: Judge) -> Fraction:
    """The Allied score as the map stands, with credit for contested areas."""
    # Rule 22.3 overlooks Germans who contest a line. We extend that to its beach, despite 12.71.
    in_supply = {*supplied(game, Side.ALLIES), *reach(game, Side.ALLIES, sources(game, Side.ALLIES))}
    in_doubt = in_supply.difference(supplied(game, Side.ALLIES))
    areas = dict(sorted(game.areas.items()))
    german = [name for name, area in areas.items() if area.side is Side.GERMANS]
    total = 0
    for name, area in areas.items():
        if area.vp and name not in german and name in in_doubt:
            total += judge.add(POINTS.inferred, area.vp, f"{name}, controlled and joined to a contested Allied beach")
        elif area.vp and name not in german:
            is_fed = name in in_supply
            total += judge.add(
                POINTS, area.vp * is_fed, f"{name}, controlled {'and supplied' if is_fed else 'but isolated'}"
            )
    for name in german:
        if areas[name].fortress and name not in supplied(game, Side.GERMANS):
            total += judge.add(POINTS, 2, f"{name} is isolated")
        if areas[name].kind is AreaKind.BEACH:
            total += judge.add(POINTS, -1, f"The Germans control {name}")
    if game.advantage is Side.ALLIES:
        total += judge.add(POINTS, 1, "The Advantage")
    contested = [name for name in german if areas[name].vp and game.is_contested(name) and name in in_supply]
    worth = sum(areas[name].vp for name in contested)
    whole, rest = divmod(worth, _CONTESTED_PER_VP)
    if whole:
        rule = CREDIT.inferred if in_doubt.intersection(contested) else CREDIT
        total += judge.add(rule, whole, f"Contesting {listed(contested)}, worth {worth}, earns one for each full seven")
    if rest:
        return total + judge.add(CREDIT.inferred, Fraction(rest, 10), f"The odd {rest} contested, at a tenth each")
    return Fraction(total)


@question("Have the Allies won?")
def allies_win(game: Normandy, judge: Judge) -> bool:
    """Whether the Allies have broken out, or have enough points when the one-week game ends on June 12."""
    if game.broke_out:
        judge.cite(BREAKOUT, "They had a fresh, supplied unit in a zone at sunset.")
        return True
    if game.date > _END_OF_WEEK:
        raise Undecided(WEEKLY_CHECK, "Our sources lack the points needed in the later weeks of the extended game.")
    if game.date < _END_OF_WEEK or game.phase is not Phase.ALLIED_REGROUP:
        judge.cite(WEEKLY_CHECK, "They have not broken out, and points are not counted until the end of June 12.")
        return False
    points = victory_points(game, judge)
    judge.cite(WEEKLY_CHECK.inferred, f"They have {say(points)}, and need {say(game.vp_to_win)}.")
    return points >= game.vp_to_win
