"""The diagrams of an example: where it starts, where it ends, and any telling moment that neither shows."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from markupsafe import Markup

from ..core import Engine, Verdict
from ..core.scene import Panel, Route, Scene
from ..draw import describe, draw
from ..play.player import Played, PlayedStep
from ..play.problems import Invalid, cannot_draw

_MOST_MOMENTS = 2


@dataclass(frozen=True)
class Figure:
    """A scene, drawn and in words. `step` is the step that it goes with, unless it is the start or the end."""

    moment: str
    step: int | None
    scene: Scene
    svg: Markup
    words: list[str]


def figures(played: Played, engine: Engine[Any], name: str) -> list[Figure]:
    """An example's figures in order. Each shows the routes of steps that were played on the table as it pictures it."""
    try:
        start, *end = _scenes(played, engine)
        between = _moments(played, engine, [scene.ground for scene in (start, *end)])
        moments = [("Start", None, start), *between, *(("End", None, scene) for scene in end)]
        series = [scene for _, _, scene in moments]
        return [
            Figure(moment, step, scene, Markup(draw(scene, f"{name}-{place}", series)), describe(scene))
            for place, (moment, step, scene) in enumerate(moments, 1)
        ]
    except Exception as error:
        raise Invalid([cannot_draw(played.example.at, error)]) from None


def _moments(played: Played, engine: Engine[Any], shown: list[list[Panel]]) -> list[tuple[str, int | None, Scene]]:
    """The table as it stood for a step that proves an answer, or that is blocked on the map."""
    found: list[tuple[str, int | None, Scene]] = []
    positions = [played.example.start.position, *(step.after for step in played.steps)]
    for before, step in zip(positions, played.steps, strict=False):
        is_telling = step.step.answer or (step.outcome.verdict is Verdict.REFUSED and step.outcome.routes)
        if (
            is_telling
            and len(found) < _MOST_MOMENTS
            and (scene := engine.scene(before, step.outcome.routes)).ground not in shown
        ):
            shown.append(scene.ground)
            found.append((f"At step {step.number}", step.number, scene))
    return found


def _scenes(played: Played, engine: Engine[Any]) -> list[Scene]:
    positions = [played.example.start.position, *(step.after for step in played.steps)]
    routed = [(before, step) for before, step in zip(positions, played.steps, strict=False) if step.outcome.routes]

    def routes(ground: object, steps: Iterable[tuple[Any, PlayedStep]]) -> list[Route]:
        on_this_ground = takewhile(lambda pair: engine.scene(pair[0], ()).ground == ground, steps)
        return list(dict.fromkeys(route for _, step in on_this_ground for route in step.outcome.routes))

    first, last = (engine.scene(position, ()).ground for position in (positions[0], positions[-1]))
    scenes = [engine.scene(positions[0], routes(first, routed))]
    if last != first:
        scenes.append(engine.scene(positions[-1], routes(last, reversed(routed))))
    return scenes
