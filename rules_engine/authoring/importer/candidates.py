"""Which parts of a document are rulings, and which are a preface, credits or the like."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from .markers import APPARATUS, RULINGS, ends_sentence, labelled_rules
from .parts import LISTS, Part, Role
from .wordings import is_wording

_ABOUT = re.compile(
    r"(?i)\b(?:errata|faq|clarifications|rulings|this (?:document|file|page)|questions|assembled|compiled)\b"
)


class Candidate(NamedTuple):
    """A part that may be an entry, and the headings above it.

    Attributes:
        is_opening: Whether it only leads up to the parts beside it.
        lead_in: A heading without which the part may mean something else.
    """

    part: Part
    headings: list[str]
    is_opening: bool
    lead_in: Part | None = None


def are_rulings(candidates: list[Candidate]) -> Iterator[bool]:
    """Which parts are rulings. Where a sign marks most of them, a part without one needs some other evidence."""
    signs = Counter((part.role, part.shape) for part, *_ in candidates if part.states)
    are_marked = sum(count for (role, _), count in signs.items() if role > Role.PLAIN) * 4 >= len(candidates)
    are_asked = sum(part.is_question for part, *_ in candidates) * 2 >= len(candidates)
    has_begun = False
    for candidate in candidates:
        part, headings, *_ = candidate
        is_ruling = _by_its_words(candidate, has_begun=has_begun)
        if (
            part.role is Role.ASKING
            and not (has_begun or part.repeats or part.children)
            and signs[Role.QUESTION, ""] > 2
        ):
            is_ruling = False  # Above marked questions, one that is not marked is a greeting.
        elif is_ruling is None:
            count = signs[part.role, part.shape]
            is_usual = count * 3 > len(candidates) or not are_marked or (has_begun and not are_asked)
            # Among questions, `Name: …` is more likely a line of the credits.
            is_listed = (part.shape or part.lead or not are_asked) and part.role > Role.PLAIN and count > 2 - has_begun
            is_announced = any(RULINGS.search(each) or labelled_rules(each) for each in headings[-2:])
            is_announced &= has_begun or bool(headings[1:]) or part.text.count(" ") > 4
            is_ruling = bool(is_usual or is_listed or is_announced)
        has_begun |= is_ruling
        yield is_ruling


def _by_its_words(candidate: Candidate, *, has_begun: bool) -> bool | None:
    """Whether a part is a ruling. None if that depends on how the others are marked."""
    part, headings, is_opening, _ = candidate
    heading, is_item = "".join(headings[-1:]), part.role in LISTS or (part.repeats and not part.is_heading)
    if is_apparatus(part) or (part.announces and not (part.children or part.is_question)):
        return False
    if part.paragraph.rows:
        return part.lists_entries
    if any(is_wording(each.text) and each.children for each in (part, *part.children[:1])):
        return True
    if has_begun and part.lead == part.text and part.children and ends_sentence(part.text):
        return True  # A bold question may end with a full stop.
    if _is_firm(part):
        return has_begun or part.role > Role.PLAIN or not _ABOUT.search(part.text)
    if not (part.states or (is_item and part.text.count(" ") > 3)) or APPARATUS.fullmatch(heading):
        return False
    # Under a section's heading, a preface shows itself at once. Later, a ruling too may speak of questions.
    opening = part.children[0] if part.is_heading and headings[1:] and part.children else part
    if not (has_begun or is_item) and is_preface(opening):
        return False
    if is_opening and part.role is Role.NAMED and part.text.partition(":")[2].count(" ") > 6:
        return True
    if is_opening:
        return part.role > Role.ANSWER and bool(labelled_rules(heading)) and not _ABOUT.search(part.text)
    return None


def is_apparatus(part: Part) -> bool:
    """Whether a part is named as credits or the like, and holds nothing that is surely a ruling."""
    name = part.text if part.is_heading else part.text.partition(":")[0]
    inner = (each for child in part.children for each in child.flat() if part.is_heading)
    if re.search(r"(?i)(?:history|log)\W*$", name):
        inner = (each for each in inner if each.role is Role.QUESTION)  # Versions are numbered as rules are.
    return bool(APPARATUS.fullmatch(name)) and not any(_is_firm(it) or (it.is_heading and it.children) for it in inner)


def is_preface(part: Part) -> bool:
    """Whether a part speaks of the document."""
    return any(_ABOUT.search(each.text) for each in part.flat() if each.is_sentence)


def _is_firm(part: Part) -> bool:
    """Whether a part is a ruling by its own words, wherever it stands."""
    is_labelled = any(each.corrects or re.match("Ruling: [A-Z]", each.text) for each in (part, *part.children[:1]))
    return part.is_question or is_labelled or bool(labelled_rules(part.text) and (part.words or part.children))
