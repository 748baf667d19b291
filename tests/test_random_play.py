"""Whatever is tried from a published position, in any order, an engine gives a verdict and can draw the result."""

import copy
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import REPO

from rules_engine.core import Judge, Unplayable, Verdict
from rules_engine.draw import draw

GAMES = sorted(path.parent.name for path in REPO.glob("docs/games/*/game.yml"))


@pytest.mark.parametrize("game_id", GAMES)
@settings(max_examples=150, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(chance=st.randoms(use_true_random=True))
def test_shuffled_steps(published, game_id, chance):
    game = published.library.game(game_id)
    example = chance.choice(
        [played.example for page in published.pages if page.page.game == game_id for played in page.plays]
    )
    position, steps = example.start.position, example.steps
    for _ in range(30):
        step, donor = chance.choice(steps), chance.choice(steps)
        # Borrowing an argument from another step of the same kind makes steps that no page has.
        borrowed = {name: value for name, value in donor.arguments.items() if chance.random() < 0.4}
        arguments = step.arguments | (borrowed if donor.procedure == step.procedure else {})
        before = copy.deepcopy(position)
        with suppress(Unplayable):
            outcome, after = game.engine.run(
                position, step.procedure, arguments, Judge(example.terms.options, game.corrections)
            )
            assert position == before
            assert outcome.verdict is Verdict.ALLOWED or after == before
            assert {reason.rule.id for reason in outcome.reasons} <= set(game.manifest.citations)
            position = after
    assert draw(game.engine.scene(position, ()), "end").startswith("<svg")
