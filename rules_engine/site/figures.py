"""The diagrams of an example: where it starts and, if the table has changed, where it ends."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from markupsafe import Markup

from ..core import Engine
from ..core.scene import Route, Scene
from ..draw import describe, draw
from ..play.player import Played, PlayedStep
from ..play.problems import describe_crash, fail


@dataclass(frozen=True)
class Figure:
    """A scene, drawn and in words."""

    scene: Scene
    svg: Markup
    words: list[str]


def figures(played: Played, engine: Engine[Any], name: str) -> list[Figure]:
    """One or two figures. Each shows the routes of the steps that were played on the table as it pictures it."""
    try:
        scenes = _scenes(played, engine)
        return [
            Figure(scene, Markup(draw(scene, f"{name}-{place}", scenes)), describe(scene))
            for place, scene in enumerate(scenes, 1)
        ]
    except Exception as error:
        fail(played.example.at, f"This position cannot be drawn: {describe_crash(error)}. This is a bug in the engine.")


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
