"""The campaign as a status board."""

from collections.abc import Iterator, Sequence

from ...core import counted, listed
from ...core.scene import Card, Cards, Faction, Pips, Route, Scene, Track
from ...core.words import capitalised
from .companies import stands_down
from .position import BREAKING_POINT, SCENARIOS, Campaign, Company, Loss, Map, Objective, Side, Stage

FACTIONS = {Side.BRITISH: Faction("British"), Side.GERMANS: Faction("Germans", dark=True)}
_SHORT = {
    Loss.INFANTRY: "Infantry out",
    Loss.SUPPORT: "Support out",
    Loss.DAMAGED_VEHICLE: "Vehicles damaged",
    Loss.DESTROYED_VEHICLE: "Vehicles destroyed",
}


def scene(campaign: Campaign, routes: Sequence[Route]) -> Scene:
    """The scenario track, the two battalions and the two objectives."""
    track = Track("Scenario", [str(number) for number in range(1, SCENARIOS + 1)], str(campaign.scenario))
    sides = Cards([_battalion(campaign, side) for side in Side])
    objectives = Cards([_objective(name, objective) for name, objective in campaign.objectives.items()])
    heading = capitalised(str(campaign.stage)) + (", counter-attack map" if campaign.map is Map.COUNTER_ATTACK else "")
    return Scene(heading, [track, sides, objectives], list(_notes(campaign)), "Invented position and objective names.")


def _battalion(campaign: Campaign, side: Side) -> Card:
    battalion = campaign.battalion(side)
    lines: dict[str, str | Pips] = {"FUBARs": Pips(battalion.fubars, BREAKING_POINT), "Shock": str(battalion.shock)}
    lines["Fourth company"] = "used" if battalion.replaced else "unused"
    if campaign.british.victory_points or campaign.germans.victory_points:
        lines["Victory points"] = str(battalion.victory_points)
    for kind, label in _SHORT.items():
        if count := sum(group.count for group in battalion.casualties if group.kind is kind):
            lines[label] = str(count)
    if side is Side.BRITISH and campaign.dug_in:
        lines["Dig-in"] = "used"
    return Card(FACTIONS[side].name, FACTIONS[side], lines)


def _objective(name: str, objective: Objective) -> Card:
    if objective.holder is None:
        return Card(f"Objective: {name}", None, {"Held by": "nobody"})
    faction = FACTIONS[objective.holder]
    return Card(f"Objective: {name}", faction, {"Held by": faction.name, "With": str(objective.troops)})


def _notes(campaign: Campaign) -> Iterator[str]:
    if campaign.last_event and campaign.stage is not Stage.OVER:
        yield f"Last event: {campaign.last_event}."
    for side in Side:
        down = {company: stands_down(campaign.battalion(side), company) for company in Company}
        if any(down.values()):
            losses = listed(f"{company} {counted(count, 'stand')}" for company, count in down.items() if count)
            yield f"Stands down for {side}: {losses}."
