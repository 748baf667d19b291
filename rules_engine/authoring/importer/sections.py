"""Which parts of a document's tree are entries, and which are sections that hold several."""

import re
from collections.abc import Iterator
from itertools import takewhile

from ..wording import first_sentence
from .candidates import Candidate, is_apparatus
from .field_names import is_marker
from .markers import (
    CONDITION,
    DENIAL,
    ORDER,
    RESTRICTION,
    RULINGS,
    VERDICT,
    asks,
    ends_sentence,
    is_called_ruling,
    is_title,
    is_under_number,
    labelled_rules,
)
from .model import Leftover
from .parts import LISTS, Part, Role
from .runons import question_label
from .wordings import is_wording

_FORBIDS = re.compile(r"(?i)\b(?:(?:may|must|can) ?not|forbidden|prohibited)\b")
"""A denial so plain that it also holds for the items under lower headings."""

_UNFINISHED = re.compile(rf"(?:{CONDITION.pattern}|\b(?:if|unless|when)\b.*):$", re.IGNORECASE)
_STEP = re.compile(r"(?:First|Next|Finally|Lastly|After that),|Then\b")
_LONGEST_PROSE, _LONGEST_LEAD_IN, _LONGEST_HEADING = 8, 100, 300
_NESTED = "This heading was put under the numbered one above, whose rule its entries may get. Is that right?"
_GUESSED = "This line was taken for a heading. Is it the end of the entry above?"


def candidates_in(
    parts: list[Part], headings: list[str], lead_in: Part | None = None
) -> Iterator[Candidate | Leftover]:
    """The parts that may be entries, and the headings of the sections that they are in."""
    if parts[1:] and parts[-1].role is Role.QUESTION and all(part.label and not part.corrects for part in parts[:-1]):
        parts[-1].children += parts[:-1]  # The fields above a lone question, such as its context.
        parts = parts[-1:]
    for part in filter(_is_unfinished, parts):
        part.role, part.is_title, part.lead = Role.RULE if labelled_rules(part.text) else Role.PLAIN, False, ""
    divided, opening = {part: _is_divided(part) for part in parts}, _opening(parts)
    # Headings side by side are read alike: where most have one subject, as cards' names do, each titles an entry.
    named = [part for part in parts if part.is_heading and part.children]
    single = sum(divided[part] is False or (divided[part] is None and bool(part.level or part.lead)) for part in named)
    are_titles = single * 2 >= len(named) and bool(named[1:] or headings)
    for part in parts:
        may_be_entry = not part.is_heading or (part.children and (are_titles or labelled_rules(part.text)))
        if (may_be_entry and not divided[part]) or is_apparatus(part):
            yield Candidate(part, headings, part in opening, lead_in)
        elif part.is_heading or not part.is_sentence or (part.level and not _is_answered(part)):
            doubt = _heading_doubt(part, headings, is_first=part is parts[0])
            yield Leftover(part.paragraph.line, part.paragraph.text, True, doubt, is_empty=not part.states)
            under = _under(headings, part, is_alone=len(parts) == 1)
            denial = lead_in if lead_in and _FORBIDS.search(lead_in.text) else None
            yield from candidates_in(part.children, under, part if _is_lead_in(part) and not denial else denial)
        else:
            own = _above_entries(part)
            others, part.children = part.children[len(own) :], own
            yield Candidate(part, headings, part in opening)
            # A condition that introduces a list holds for each of its items.
            condition = [part.paragraph.text[-_LONGEST_HEADING:]] if part.announces else []
            yield from candidates_in(others, [*headings, *condition])


def _above_entries(part: Part) -> list[Part]:
    """The paragraphs that are a part's own, where it also holds other entries."""

    def is_own(child: Part) -> bool:
        is_asked = any(each.role is Role.QUESTION for each in child.flat())
        return (not is_asked if part.level else child.role <= Role.PLAIN) and not child.lists_entries

    return [*takewhile(is_own, part.children)]


def _heading_doubt(part: Part, headings: list[str], *, is_first: bool) -> str:
    """Why a line that is taken for a heading may be part of an entry, or may not be under the heading above it."""
    is_placed = is_first or part.repeats or "9" in part.shape or part.role is Role.RULE
    if part.is_title and not is_placed and is_under_number(headings) and part.states:
        return _NESTED
    is_clear = part.repeats or part.lead or part.text.isupper() or part.role is Role.RULE or is_first
    return _GUESSED * (part.is_title and not is_clear)


def _is_answered(heading: Part) -> bool:
    """Whether a heading that asks something has an answer of its own, above its further questions."""
    first, labelled = heading.children[0], sum(bool(question_label(each.text)) for each in heading.children)
    return bool(VERDICT.match(first.text)) or (first.role < Role.QUESTION and labelled < 2)


def _opening(parts: list[Part]) -> set[Part]:
    """The loose paragraphs that lead up to a longer series of headings or entries."""

    def is_loose(part: Part) -> bool:
        is_marked = part.role > Role.BOLD or (part.role is Role.BOLD and part.repeats)
        return not (is_marked or part.is_heading or part.shape or part.label)

    loose = [*takewhile(is_loose, parts)]
    later = sum(each.is_sentence or bool(each.paragraph.rows) for part in parts[len(loose) :] for each in part.flat())
    listed = sum(bool(each.shape) for part in loose for each in part.children)
    return set(loose) if later >= max(len(loose), listed) and sum(each.repeats for each in loose) < 3 else set()


def _is_divided(part: Part) -> bool | None:
    """Whether a part holds several entries. None if it holds several paragraphs, and nothing shows whether."""
    inner = [each for each in part.children if each.role > Role.ANSWER or each.lists_entries]
    asked = [each for child in inner for each in child.flat() if each.role is Role.QUESTION]
    if part.role is Role.QUESTION:
        # A heading may ask something, and have labelled questions or lower headings that ask more.
        return any(each.level or question_label(each.text) for each in asked) and not question_label(part.text)
    if asked or not inner:
        return bool(asked)
    return _is_section(part, inner) if part.is_heading else _opens_list(part, inner)


def _is_unfinished(part: Part) -> bool:
    """Whether what is set as a heading is the start of a sentence, which the items of a list finish."""
    items = [each for each in part.children if each.role > Role.ANSWER]
    is_open = part.is_heading and " " in part.words and _UNFINISHED.search(part.text) and not RULINGS.search(part.text)
    return bool(is_open and items) and all(each.role in LISTS and not (each.asks or each.corrects) for each in items)


def _is_lead_in(heading: Part) -> bool:
    """Whether the items below a heading may mean something else without it, as those below `Prohibited` do."""
    is_plain = RULINGS.search(heading.text) or "faq" in heading.text.lower() or is_marker(heading.words)
    is_open = heading.text.endswith(":") and not (is_plain or heading.label or labelled_rules(heading.text))
    return bool(is_open or DENIAL.search(heading.text)) and not heading.asks and len(heading.text) < _LONGEST_LEAD_IN


def _is_section(heading: Part, inner: list[Part]) -> bool | None:
    """Whether a heading has several entries under it, rather than being the title of one."""
    first, labels = inner[0], [each.label for each in inner if each.label]
    steps = sum(bool(_STEP.match(each.words)) for each in inner)
    if any(each.role is Role.RULE or each.paragraph.rows or (each.is_heading and not each.label) for each in inner):
        return True
    if all(each.role in LISTS for each in inner) and steps > 1 and steps * 2 >= len(inner):
        return False
    has_one_ruling = sum(is_called_ruling(each.text) for each in inner) == 1
    if has_one_ruling and not any(each.asks or each.shape or each.text.startswith("Errat") for each in inner):
        return False  # The others are its background, or notes on it.
    if labels and len(set(labels)) == len(labels):
        return any(each.label and _is_divided(each) for each in inner)
    if not inner[1:]:
        is_only_item_of_rule = first.role is Role.ITEM and labelled_rules(heading.text)
        is_signed = bool(first.asks or (first.shape and not is_only_item_of_rule) or _is_divided(first))
        is_prose = first.is_sentence and not (first.shape or asks(first_sentence(first.text)))
        return None if is_signed and is_prose else is_signed
    are_fragments = all(each.role in LISTS and not (ends_sentence(each.text) or each.children) for each in inner)
    is_prose = first.role is Role.PLAIN and len(inner) < _LONGEST_PROSE and not RULINGS.search(heading.text)
    are_marked = sum(each.corrects or each.asks for each in inner) * 2 > len(inner)
    return None if are_fragments or (is_prose and not are_marked) else True


def _opens_list(part: Part, inner: list[Part]) -> bool:
    """Whether a paragraph only introduces the rulings below it, rather than being one that has a list."""
    is_erratum = part.corrects and (part.is_sentence or ORDER.match(part.text))
    if part.asks or is_erratum or part.role is Role.RULE or inner[0].label or is_wording(part.text):
        return False
    answered = [bool(each.children) for child in inner for each in child.flat() if each.asks]
    if sum(answered) > max(1, len(answered) / 2):
        return True
    if part.announces and not _is_name(part):
        return False
    items = sum(each.states and bool(each.shape or each.repeats) for each in inner)
    if part.is_sentence and not (part.announces and RULINGS.search(part.text[-30:])):
        # In Word and in print every list is set in, so a long one below a plain sentence is a list of entries.
        is_loose = part.role is Role.PLAIN and not part.announces
        is_long = items >= _LONGEST_PROSE and not RESTRICTION.search(part.text)
        return (is_long if is_loose else items > 2) and not (part.repeats or part.label)
    are_lines = is_title(part.text) and not part.corrects and len(inner) > 2 and all(it.is_sentence for it in inner)
    return items * 2 > len(inner) or are_lines


def _is_name(lead_in: Part) -> bool:
    """Whether a line only names its list. The items below `A routed unit may not:` would say the opposite alone."""
    words = lead_in.words.split()
    is_short = is_title(lead_in.text) or (len(words) < 4 and not lead_in.is_sentence)
    return bool(is_short or RULINGS.search(" ".join(words[:2] + words[-2:]))) and not CONDITION.search(lead_in.text)


def _under(headings: list[str], part: Part, *, is_alone: bool) -> list[str]:
    """The headings of what stands under a part. An entry is filed by the last, so that one has to name its card."""
    name = str(part.paragraph.set_in(link="")).strip("• ").rstrip(" :.")[:_LONGEST_HEADING]
    if not headings or ((part.shape or part.is_heading) and not part.label):
        return [*headings, name]
    return headings if is_alone and is_marker(name) else [*headings, f"{headings[-1]}: {name}"]
