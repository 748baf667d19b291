"""Paragraphs whose sign depends on the one beside them: they lead up to what follows, or lean on what is above."""

import re

from . import markers
from .candidates import is_preface
from .markers import BULLET
from .parts import LIMIT, LISTS, Part, Role
from .runons import question_label

_AFTERTHOUGHT = re.compile(
    r"(?i:clarification|correction): "
    r"(?:(?:They|It|But|Yes|Only (?:if|when|along|[aio]n|at|by|for|with|during)|Th(?:e|is) (?:above|answer))\b|No[.,])"
)
_SITUATION = re.compile(r"(Situation|Scenario|Context|Background|Setup|Facts): ")
_SCOPE = re.compile(
    r"(?:Note: )?(?:All (?:of )?)?[Tt]he following(?: (?:rules|cases|errata|changes|entries|questions|answers))?"
    r" (?:apply|applies|are)\b[^.]*[.:]$"
)
_RULE_FIELD = re.compile(rf"Rules?: {markers.RULES}")
_EDITION = re.compile(r"(?i)\b(?:editions?|printings?|only)\b")
_LONGEST_LIMIT = 100


def correct_by_neighbours(above: Part, part: Part, below: Part) -> None:
    """Change the sign of a paragraph that leads up to the one below it, or leans on the one above."""
    part.announces |= _limits_list(part, below)
    if part.announces and not part.shape and below.role in LISTS and below.paragraph.indent < part.paragraph.indent:
        part.paragraph.indent = 0  # Markdown takes a line straight below an item for more of that item.
    if above.role is Role.ANSWER and _AFTERTHOUGHT.match(part.text):
        part.attach()
    if _opens_question(part, below):
        part.role, part.label, below.role = Role.QUESTION, "", Role.ATTACHED
    is_closer_below = part.paragraph.spaced > below.paragraph.spaced
    if is_closer_below and _RULE_FIELD.fullmatch(part.text) and question_label(below.text):
        part.is_title, part.label = True, ""
    if not part.is_title and _limits_entries(above, part, below):
        part.role, part.is_title, part.shape = Role.PLAIN, True, LIMIT
    if above.role is Role.HEADING and _is_quotation(part) and BULLET.match(below.text):
        part.role, part.shape, part.asks = Role.ATTACHED, "", False


def _limits_list(part: Part, below: Part) -> bool:
    """Whether a sentence points to the list below it and cancels or limits its items: `Ignore these sentences.`"""
    if not (below.role in LISTS and part.role is Role.PLAIN and markers.LEADS_TO_LIST.search(part.text[-120:])):
        return False
    is_about_file = is_preface(part) or markers.RULINGS.search(part.text)
    return bool(markers.RESTRICTION.search(part.text) and not is_about_file)


def _limits_entries(above: Part, part: Part, below: Part) -> bool:
    """Whether a line is the heading of the entries below it: `The following apply only in winter.`, `All editions:`."""
    is_short = len(part.text) < _LONGEST_LIMIT and not (part.shape or part.label or above.asks)
    is_unmarked = part.role in (Role.PLAIN, Role.NAMED)
    if not (is_short and is_unmarked and (below.role is Role.RULE or question_label(below.text))):
        return False
    is_name = part.text.endswith(":") and part.paragraph.spaced and bool(_EDITION.search(part.text))
    is_name &= not markers.is_sentence(re.sub(r"\(.*\)", "", part.text)) and not (above.announces or part.corrects)
    return is_name or bool(_SCOPE.match(part.text) and markers.RESTRICTION.search(part.text))


def _opens_question(part: Part, below: Part) -> bool:
    """Whether a paragraph states the situation that the labelled question below it asks about."""
    label = _SITUATION.match(part.text)
    # Positive where it is set closer to the question than to the text above it.
    closeness = part.paragraph.spaced - below.paragraph.spaced
    is_close = label and (closeness > 0 or (label[1] == "Situation" and not closeness))
    return bool(is_close and part.is_sentence and question_label(below.text) and not (part.level or below.level))


def _is_quotation(part: Part) -> bool:
    """Whether a paragraph is set as a card's own text is: in italics, or set in."""
    is_italic = all(style.italic for text, style in part.paragraph.runs() if re.search(r"\w", text))
    is_ruling = part.is_question or part.corrects or part.announces or part.level or BULLET.match(part.text)
    return (is_italic or (part.paragraph.indent > 3 and not part.shape)) and not is_ruling
