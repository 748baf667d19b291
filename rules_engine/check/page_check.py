"""Checking one page, and working out its status."""

import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from ..core import Engine
from ..pages.engines import load_engine
from ..pages.library import MANIFEST, Game, Library
from ..pages.manifest import Manifest
from ..pages.page import Fence, Page
from ..play.example import read_example
from ..play.expectations import unmet_expectations
from ..play.player import Played, play
from ..play.positions import PREVIOUS, PREVIOUS_END, base_of, resolve
from ..play.scenes import pictured_moments
from ..schema.nodes import MappingNode, ScalarNode, read_yaml
from ..schema.problems import CRASHES, Problem, cannot_draw, collecting, fold
from .anchors import dead_anchors, example_name
from .answers import proofs_of, unproved_answers
from .errata import unproved_errata
from .ready_questions import broken_question
from .references import broken_references, undeclared_citations
from .results import CheckedExample, CheckedPage, Status
from .suspect_answers import suspect_answers


def check_page(page: Page, game: Game, library: Library) -> CheckedPage:
    """Play a page's examples and compare them with all that it says."""
    with redirect_stdout(sys.stderr):  # An engine may print, and stdout may be JSON.
        return _check_page(page, game, library)


def _check_page(page: Page, game: Game, library: Library) -> CheckedPage:
    checked = CheckedPage(page, page_problems=[*page.problems, *game.problems])
    written = [_read_fence(fence, checked) for fence in page.fences]
    if game.manifest is None:
        return checked
    checked.page_problems += broken_references(page, game, game.manifest, library)
    has_steps = any(node is None or node.key("steps") for node in written)
    only_draws = written and not has_steps and not game.manifest.engine_at
    if engine := load_engine(None, game.site) if only_draws else game.engine:
        disagreements = _play_all(checked, written, game, engine, game.manifest)
        if page.front and page.front.pending:
            _hold_pending(checked, disagreements, page.front.pending)
            _require_bases(checked, written, game)
        else:
            for example, problems in disagreements:
                (example.problems if example else checked.page_problems).extend(problems)
    checked.page_problems += unproved_errata(checked, game)
    if not page.problems and not game.problems:
        checked.page_problems += _unearned_status(page, game, has_steps)
    if page.question and not checked.problems:
        checked.page_problems += broken_question(checked, game)
    checked.warnings += dead_anchors(page, library)
    if not checked.problems:
        checked.proofs, checked.status = proofs_of(checked), _status(page, has_steps)
        if checked.status in (Status.VERIFIED, Status.RECORDED):
            checked.warnings += suspect_answers(checked)
            checked.status = Status.UNCHECKED if checked.warnings else checked.status
    return checked


def _read_fence(fence: Fence, checked: CheckedPage) -> MappingNode | None:
    problems: list[Problem] = []
    node = None
    with collecting(problems):
        node = read_yaml(fence.text, fence.at.down(1))
    title = node.find("title") if node else None
    name = example_name(title if isinstance(title, ScalarNode) else "", [other.name for other in checked.examples])
    checked.examples.append(CheckedExample(fence, name, problems=problems))
    return node


Disagreements = list[tuple[CheckedExample | None, list[Problem]]]


def _play_all(
    checked: CheckedPage, written: list[MappingNode | None], game: Game, engine: Engine[Any], manifest: Manifest
) -> Disagreements:
    found: Disagreements = []
    above: Played | None = None
    for example, node in zip(checked.examples, written, strict=True):
        problems: list[Problem] = []
        with collecting(problems):
            # One that carries on from a broken example would only repeat that example's problem.
            if node is not None and not (found and (above is None or above.crash) and _carries_on(node)):
                start, end = (above.example.start, above.end) if above else (None, None)
                typed = read_example(node, engine, game.shared, start, end)
                example.played = play(typed, engine, game.corrections)
                for cited in _citations(example.played):
                    game.can_cite(cited)
                problems += undeclared_citations(example.played, manifest)
                problems += unmet_expectations(example.played)
                problems += _undrawable(example.played, engine, manifest)
        above = example.played
        found.append((example, problems))
    # With an example missing or cut short, answers would be matched with the wrong steps.
    is_whole = all(example.played and not example.played.crash for example in checked.examples)
    # A draft may wait to bind its answer. Once it has, the two must agree.
    is_waiting = _is_draft(checked.page) and not checked.answer_steps
    if any(played.steps for played in checked.plays) and is_whole and not is_waiting and not checked.page.problems:
        found.append((None, list(unproved_answers(checked, manifest.editions))))
    return found


def _citations(played: Played) -> list[str]:
    return sorted({reason.rule.id for step in played.steps for reason in step.outcome.reasons})


def _carries_on(node: MappingNode) -> bool:
    return fold(base_of(node) or "") in (PREVIOUS, PREVIOUS_END)


def _is_draft(page: Page) -> bool:
    return bool(page.front and page.front.unreviewed)


def _hold_pending(checked: CheckedPage, disagreements: Disagreements, pending: ScalarNode) -> None:
    if checked.answer_steps and not checked.problems and not any(problems for _, problems in disagreements):
        checked.page_problems.append(Problem(pending.at, "The engine now agrees with this page. Remove `pending`."))
    # What has not been proved is not shown as played.
    for example in checked.examples:
        example.played = None


def _require_bases(checked: CheckedPage, written: list[MappingNode | None], game: Game) -> None:
    """A pending example may use keys and steps that the engine lacks, but no engine will mend a wrong `from`."""
    for example, node in zip(checked.examples, written, strict=True):
        with collecting(example.problems):
            if node and not _carries_on(node):
                resolve(node, game.shared)


def _undrawable(played: Played, engine: Engine[Any], manifest: Manifest) -> list[Problem]:
    try:
        # Drawing would make the check half as long again, and tests draw random games of the package's own engines.
        if (manifest.engine or "").startswith("rules_engine.games."):
            engine.scene(played.example.start.position, ())
            return []
        from ..draw import describe, draw

        scenes = [scene for _, _, scene in pictured_moments(played, engine)]
        for scene in scenes:
            draw(scene, "check", scenes)
            describe(scene)
    except CRASHES as error:
        problem, code = cannot_draw(played.example.at, error), getattr(engine.scene, "__code__", None)
        # A scene with a wrong value in it fails only later, in our own code.
        where = (
            f" See what {code.co_name} returns ({Path(code.co_filename).name}:{code.co_firstlineno})." if code else ""
        )
        return [Problem(problem.at, problem.message + where)]
    return []


def _unearned_status(page: Page, game: Game, has_steps: bool) -> Iterator[Problem]:
    front, is_gradual = page.front, game.manifest and game.manifest.gradual
    # The engine plays the rulings in force, so one that has been reversed may have nothing left to show.
    is_excused = is_gradual or (front and (front.unreviewed or not front.is_in_force))
    if game.engine is None:
        for fence in page.fences if has_steps else ():
            message = (
                f"This example would not run: {MANIFEST} names no `engine`. Name one, add `kit`, or remove `steps`."
            )
            yield Problem(fence.at, message)
    elif front is None:
        if not page.fences:
            yield Problem(page.top, "A worked example needs at least one ```position fence.")
    elif front.editorial and (has_steps or front.pending):
        yield Problem(front.editorial.at, "An editorial page has no examples and is not pending. Remove one of them.")
    elif not (has_steps or front.editorial or front.pending or front.corrects or is_excused):
        lack = "Add `steps` to a position" if page.fences else "Add a ```position example"
        message = f"Nothing proves this answer. {lack}, or say why not with `editorial:` or `pending:`."
        yield Problem(
            page.answers[0].at, f"{message} To adopt an engine page by page, put `gradual: true` in {MANIFEST}."
        )


def _status(page: Page, has_steps: bool) -> Status:
    front = page.front
    if front and front.pending:
        return Status.PENDING
    if _is_draft(page):
        return Status.UNCHECKED
    if front and front.editorial:
        return Status.EDITORIAL
    if has_steps:
        return Status.VERIFIED
    return Status.RECORDED if front and front.corrects else Status.UNCHECKED
