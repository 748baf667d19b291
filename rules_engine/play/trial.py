"""Trying an example out: playing as much of it as can be played, whatever it expects."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..core import Correction, Engine
from ..core.scene import Route, Scene
from ..draw import draw
from .example import EXAMPLE_KEYS, Example, read_example
from .example import _read_terms as read_terms
from .expectations import unmet_expectations
from .nodes import Keys, read_yaml
from .player import Played, PlayedStep, play
from .positions import read_position, resolve
from .problems import Invalid, Location, Problem, collecting, describe_crash, fail
from .standalone import steps_of
from .steps import read_step

TOP = Location("example")


@dataclass(frozen=True)
class Rules:
    """All that a game's examples are played with.

    Attributes:
        engine: Its engine.
        shared: Its shared positions, by name.
        corrections: Its errata.
    """

    engine: Engine[Any]
    shared: Mapping[str, Keys] = field(default_factory=dict)
    corrections: Sequence[Correction] = ()


@dataclass(frozen=True)
class Trial:
    """What came of an example.

    Attributes:
        rules: What it was played with.
        written: Its YAML, if that is valid.
        played: Its position, if that could be read, and its steps up to the first that could not be played.
        problems: Why the rest could not.
    """

    rules: Rules
    written: Keys | None
    played: Played | None
    problems: list[Problem]

    @property
    def steps(self) -> list[PlayedStep]:
        """The steps that were played, each with its sentence and outcome."""
        return self.played.steps if self.played else []

    @property
    def faults(self) -> list[Problem]:
        """`problems`, and each way in which a step that expects something did not get it."""
        return [*(each for step in self.steps if is_tested(step) for each in self.disagreements(step)), *self.problems]

    def disagreements(self, step: PlayedStep) -> list[Problem]:
        """What `rulings check` would say of one step."""
        return list(unmet_expectations(Played(self.played.example, [step]))) if self.played else []

    def scene(self, after: int = 0) -> Scene:
        """The table after so many steps, with the last one's moves and lines.

        The start shows those of every step that is played before anything on the table changes.
        """
        if after:
            return self._scene(after, self.steps[after - 1].outcome.routes)
        routes: list[Route] = []
        for place, step in enumerate(self.steps):
            if step.outcome.routes and place and self._scene(place).ground != self._ends[0].ground:
                break
            routes += step.outcome.routes
        return self._scene(0, list(dict.fromkeys(routes))) if routes else self._ends[0]

    def svg(self, after: int = 0) -> str:
        """`scene`, drawn. Raises `Invalid` if there is no position, or if the engine cannot picture it."""
        if self.played is None:
            raise Invalid(self.problems)
        try:
            return draw(self.scene(after), "trial", self._ends)
        except Exception as error:
            message = f"This position cannot be drawn: {describe_crash(error)}. This is a bug in the engine."
            fail(self.played.example.at, message)

    @cached_property
    def _ends(self) -> list[Scene]:
        return [self._scene(after) for after in sorted({0, len(self.steps)})]

    def _scene(self, after: int, routes: Sequence[Route] = ()) -> Scene:
        assert self.played is not None
        position = self.steps[after - 1].after if after else self.played.example.start.position
        return self.rules.engine.scene(position, routes)


def is_tested(played: PlayedStep) -> bool:
    """Whether a step has an `expect`, a `then` or a `because`."""
    return bool(played.step.expect or played.step.then or played.step.because)


def try_example(text: str, rules: Rules, at: Location = TOP, above: Trial | None = None) -> Trial:
    """Play an example. What is wrong with it is returned in `problems`, never raised.

    Args:
        text: What a `position` fence holds. Its steps need no expectations, and it needs no steps.
        rules: The game.
        at: Where its first line is, for messages.
        above: The example that `previous` and `previous-end` mean.
    """
    problems: list[Problem] = []
    written = example = played = None
    with collecting(problems):
        written = read_yaml(text, at)
        has_steps = bool(written.find("steps"))
        example = _read_whole(written, rules, above) if has_steps else _read_opening(written, rules)
    if written and not example:
        with collecting([]):
            example = _read_opening(written, rules)
    if example:
        played = play(example, rules.engine, rules.corrections)
        problems += filter(None, [played.crash])
    return Trial(rules, written, played, sorted(set(problems)))


def _read_whole(written: Keys, rules: Rules, above: Trial | None) -> Example:
    before = above.played if above else None
    end = before.end if above and before and before.steps and not above.problems else None
    return read_example(written, rules.engine, rules.shared, before.example.start if before else None, end)


def _read_opening(written: Keys, rules: Rules) -> Example:
    """The position, and the steps before the first that cannot be read."""
    terms = read_terms(written, rules.engine)
    start = read_position(resolve(written.without(*EXAMPLE_KEYS), rules.shared), rules.engine, also=EXAMPLE_KEYS)
    names, steps = dict(start.names), []
    with collecting([]):
        for step in steps_of(written):
            steps.append(read_step(step, rules.engine, names))
    return Example(written.at, terms, start, steps, names)
