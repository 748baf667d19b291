"""What holds in the CMBO campaign. Orders only collide on a crowded front, so the positions are made to be one."""

from collections import Counter
from itertools import islice

from hypothesis import given, note
from random_games import chances

from rules_engine.core import Judge, Verdict
from rules_engine.games.cmbo import ENGINE
from rules_engine.games.cmbo.initiative import turn, without_orders
from rules_engine.games.cmbo.position import Campaign, Order, Player, Result, Side, Step, Unit
from rules_engine.games.cmbo.retreats import beaten
from rules_engine.games.cmbo.sectors import SECTORS, Sector
from rules_engine.games.cmbo.supply import is_supplied, supply_line

CORNER = [Sector(column, row) for column in (1, 2, 3) for row in (4, 5, 6)]
# What a battalion has, and how far rule 13 then lets it go.
DESIGNS = [({}, 1), ({"transport": 9, "tanks": 3}, 2), ({"transport": 9}, 3)]


def crowded_front(chance):
    owners = {sector: chance.choice(list(Side)) for sector in chance.sample(CORNER, 4)}
    campaign = Campaign(5, owners, round=2, initiative=chance.choice(list(Side)))
    for number, sector in enumerate(chance.sample(CORNER * 2, 9)):
        campaign.units[f"Unit {number}"] = Unit(campaign.owner(sector), sector, **chance.choice(DESIGNS)[0])
    campaign.players = {f"{side.key} {number}": Player(side) for side in Side for number in range(10)}
    if chance.random() < 0.5:
        campaign.wins = {campaign.initiative: 1}
    return campaign


def orders_to_try(campaign, chance):
    names = without_orders(campaign, turn(campaign)[0])
    for name in chance.sample(names, len(names)):
        path = [campaign.units[name].sector]
        for _ in range(chance.choice([1, 1, 2, 3, 4])):
            path.append(chance.choice([near for near in path[-1].adjacent if near in CORNER] or path[-1].adjacent))
        attacks = [("attack", {"unit": name, "sector": near}) for near in path[0].adjacent]
        others = [("move", {"unit": name, "path": path[1:]}), *chance.sample(attacks, len(attacks))]
        yield from others if chance.random() < 0.7 else reversed(others)
        yield "hold", {"unit": name}


def steps_to_try(campaign, chance):
    """Sensible steps and wrong ones, in a random order. Among them is every way in which play could go on."""
    if campaign.step is Step.MOVEMENT and turn(campaign)[0]:
        yield from orders_to_try(campaign, chance)
        return
    yield "advance", {}
    steps = []
    if campaign.step is Step.MOVEMENT:
        for name, order in campaign.orders.items():
            steps += [("rule-on-move", {"unit": name, "sectors": far}) for far in range(len(order.move) + 1)]
    for sector, battle in campaign.battles.items():
        if campaign.step is Step.ASSIGNMENT:
            for name in battle.attackers + campaign.defenders_of(sector):
                player = f"{campaign.units[name].side.key} {list(campaign.battles).index(sector)}"
                steps.append(("assign", {"unit": name, "player": player}))
        elif campaign.step is Step.BATTLES:
            steps.append(("fight", {"sector": sector, "result": chance.choice([*Result, Result.ATTACKER_WINS])}))
    for name, sector in beaten(campaign).items():
        steps += [("retreat", {"unit": name, "to": near}) for near in sector.adjacent]
    yield from chance.sample(steps, len(steps))


def play(campaign, chance, until):
    """Yield the position before and after each step. Play may stall only on the gap that `beaten-attacker` records."""
    note(repr(campaign))
    while campaign.step is not until:
        grounds = set()
        for name, arguments in steps_to_try(campaign, chance):
            outcome, after = ENGINE.run(campaign, ENGINE.actions[name], arguments, Judge(["draw-changes-nothing"]))
            if outcome.verdict is Verdict.ALLOWED:
                break
            grounds.add(outcome.reasons[-1].rule.id)
        else:
            assert "34/beaten-attacker" in grounds, f"play is stuck at {campaign.step}"
            return
        note(f"{name} {arguments}")
        yield campaign, after
        campaign = after


@given(chance=chances)
def test_a_round_loses_only_trapped_units_overstacks_nothing_and_leaves_supply_alone(chance):
    start = crowded_front(chance)
    supply = {name: is_supplied(start, name) for name in start.units}
    for before, after in play(start, chance, until=Step.PUBLICATION):
        assert after.units.keys() == start.units.keys()
        stacks = Counter((unit.side, unit.sector) for unit in after.units.values() if unit.sector)
        assert max(stacks.values()) <= 2
        assert after.step is Step.MAP_UPDATE or not beaten(after)
        for name, unit in after.units.items():
            assert unit.destroyed == (unit.sector is None)
            if not unit.destroyed:
                assert is_supplied(after, name) == supply[name]
            elif last := before.units[name].sector:
                assert after.owner(last) is unit.side.enemy
                assert all(stacks[unit.side, near] == 2 for near in last.adjacent if after.owner(near) is unit.side)


@given(chance=chances)
def test_orders_move_no_unit_too_far_and_empty_no_attacked_sector(chance):
    start = crowded_front(chance)
    *_, (ordered, confirmed) = play(start, chance, until=Step.CONFIRMATION)
    for name, order in ordered.orders.items():
        unit, end = start.units[name], confirmed.units[name].sector
        allowance = next(far for design, far in DESIGNS if unit == Unit(unit.side, unit.sector, **design))
        assert len(order.move) <= allowance
        assert all(start.owner(sector) is unit.side for sector in order.move)
        assert end in (unit.sector, order.attack, *order.move[-1:])
        if order.attack:
            assert is_supplied(start, name)
            assert order.attack in confirmed.battles or not start.units_in(order.attack)
    assert all(confirmed.defenders_of(sector) for sector in confirmed.battles)


@given(chance=chances)
def test_no_more_than_ten_battles_can_be_declared(chance):
    campaign = Campaign(5, initiative=Side.ALLIES)
    for column in range(1, 11):
        for side, row in ((Side.ALLIES, 5), (Side.HEER, 6)):
            campaign.units[f"{side.key} {column}"] = Unit(side, Sector(column, row))
    for column in range(3, 11):
        campaign.orders |= {f"allies {column}": Order(attack=Sector(column, 6)), f"heer {column}": Order()}
    # Eight battles are declared, and stacks in the first three columns can start five more.
    campaign.units |= {f"{name} b": Unit(u.side, u.sector) for name, u in campaign.units.items() if u.sector in CORNER}
    for _, after in islice(play(campaign, chance, until=Step.CONFIRMATION), 7):
        targets = {order.attack for order in after.orders.values() if order.attack}
        assert sum(bool(after.units_in(target)) for target in targets) <= 10


@given(chance=chances)
def test_gaining_a_sector_never_cuts_ones_own_supply_or_restores_the_enemys(chance):
    before = Campaign(0, {sector: chance.choice(list(Side)) for sector in SECTORS})
    before.units = {str(sector): Unit(before.owner(sector), sector) for sector in chance.sample(SECTORS, 12)}
    side, empty = chance.choice(list(Side)), [sector for sector in SECTORS if not before.units_in(sector)]
    after = Campaign(0, before.owners | dict.fromkeys(chance.sample(empty, 8), side), units=before.units)
    for name, unit in before.units.items():
        was, now = is_supplied(before, name), is_supplied(after, name)
        assert now >= was if unit.side is side else now <= was


@given(chance=chances)
def test_the_line_that_is_drawn_agrees_with_the_supply_that_is_enforced(chance):
    campaign = Campaign(0, {sector: chance.choice(list(Side)) for sector in SECTORS}, step=Step.MAP_UPDATE)
    # At the map update, a beaten unit stands on enemy ground.
    campaign.units = {str(sector): Unit(chance.choice(list(Side)), sector) for sector in chance.sample(SECTORS, 8)}
    for name in campaign.units:
        assert supply_line(campaign, name).blocked != is_supplied(campaign, name)
