"""What comes of an action or a question."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .reasons import Reason, Rule
from .scene import Route
from .words import Word, capitalised


class Verdict(Word):
    """The four ways in which a step can end."""

    ALLOWED = "allowed"
    REFUSED = "refused"
    UNDECIDED = "undecided"
    ANSWERED = "answered"


@dataclass(frozen=True)
class Outcome:
    """A verdict and its reasons.

    Attributes:
        verdict: How the step ended.
        reasons: Why, in order. When it was refused or is undecided, the last one is the ground.
        value: The answer to a question.
        effects: What an allowed action reported, by name.
        routes: Moves and lines to show on the diagram.
    """

    verdict: Verdict
    reasons: tuple[Reason, ...]
    value: object = None
    effects: Mapping[str, object] = field(default_factory=dict)
    routes: tuple[Route, ...] = ()

    @property
    def result(self) -> object:
        """The value of an answered question; otherwise the verdict."""
        return self.value if self.verdict is Verdict.ANSWERED else self.verdict


class Halt(Exception):
    """Ends a step early. Whatever the step had changed is thrown away.

    Args:
        rule: The ground.
        text: Why it applies.
        with_reasons: Whether the reasons given so far lead up to this one, as the lines of a sum do, and so are kept.
    """

    verdict: Verdict

    def __init__(self, rule: Rule, text: str, *, with_reasons: bool = False) -> None:
        super().__init__(text)
        self.reason = Reason(rule, capitalised(text))
        self.with_reasons = with_reasons


class Refused(Halt):
    """Raise this when the rules forbid the step."""

    verdict = Verdict.REFUSED


class Undecided(Halt):
    """Raise this when the sources are silent, and say what is missing."""

    verdict = Verdict.UNDECIDED


class Unplayable(Exception):
    """Raise this when a step is written wrongly, as with too few dice. It is a problem in the page, not a verdict."""
