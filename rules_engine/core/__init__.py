"""What every game is written with: rules and reasons, outcomes, geometry and scenes. Standard library only."""

from .engine import Defect, Engine, Procedure, Table, action, question
from .judge import Correction, Effect, Judge, Option
from .outcome import Outcome, Refused, Undecided, Unplayable, Verdict
from .reasons import Basis, Reason, Rule
from .values import Between, Count, Declares, Die, Pair, Refers
from .words import Sides, Word, counted, listed, say

__all__ = [
    "Basis",
    "Between",
    "Correction",
    "Count",
    "Declares",
    "Defect",
    "Die",
    "Effect",
    "Engine",
    "Judge",
    "Option",
    "Outcome",
    "Pair",
    "Procedure",
    "Reason",
    "Refers",
    "Refused",
    "Rule",
    "Sides",
    "Table",
    "Undecided",
    "Unplayable",
    "Verdict",
    "Word",
    "action",
    "counted",
    "listed",
    "question",
    "say",
]
