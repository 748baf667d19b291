"""Gathering paragraphs into entries.

A file is taken section by section, because one FAQ often has numbered errata, then questions, then loose notes.
The strongest sign that a section uses starts its entries, and weaker ones are lists inside them.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import itemgetter
from statistics import median

from .entries import entry_of
from .markers import (
    APPARATUS,
    CORRECTION,
    ERRATA_HEADING,
    KIND_TAG,
    NAMED,
    NUMBER,
    PREFACE,
    REMARK,
    asks,
    ends_sentence,
    is_title,
    labelled_rules,
    marker_of,
)
from .model import Leftover, Paragraph, Piece
from .roles import Part, Role, answer_label, with_roles
from .runons import cut_run_ons

_MARKED = (Role.QUESTION, Role.RULE, Role.NUMBERED, Role.BOLD)
_LOOSE = (Role.ITEM, Role.PLAIN)
_ONE_SUBJECT = 1.5
_SERIAL_LABEL = re.compile(r"([QA]) ?(\d{1,4})[.:)]? ")


@dataclass
class _Section:
    headings: list[Part]
    parts: list[Part] = field(default_factory=list)

    @property
    def title(self) -> str:
        return self.headings[-1].text if self.headings else ""

    @property
    def is_prose(self) -> bool:
        """Whether it is running text under a heading, with no sign of separate entries."""
        return bool(self.headings and self.parts) and self.parts[0].role is Role.PLAIN and not self.count(*_MARKED[:2])

    @property
    def is_one_rule(self) -> bool:
        """Whether its heading is a rule's number, and it has little to say."""
        return bool(labelled_rules(self.title)) and _subjects(self) <= _ONE_SUBJECT and not self.count(*_MARKED)

    def count(self, *roles: Role) -> int:
        return sum(part.role in roles for part in self.parts)


def split(paragraphs: list[Paragraph]) -> Iterator[Piece]:
    """The entries that some paragraphs hold, and what is left over."""
    parts = with_roles(_answers_beside_questions(list(cut_run_ons(paragraphs))))
    yield from (_leftover(part) for part in parts if part.role is Role.FURNITURE)
    sections = _sections([part for part in parts if part.role is not Role.FURNITURE])
    titled = _levels_that_title_entries(sections)
    # In a file that marks its entries, loose text above the first of them is a preface.
    may_be_preface = sum(part.role in (*_MARKED, Role.ASKING) for part in parts) >= 2
    for section in sections:
        headings = [heading.text for heading in section.headings]
        is_aside = bool(APPARATUS.fullmatch(section.title) or PREFACE.fullmatch(section.title))
        if section.is_prose and not is_aside and (section.headings[-1].level in titled or section.is_one_rule):
            groups, headings = [[section.headings[-1], *section.parts]], headings[:-1]
        else:
            is_preface = is_aside or (may_be_preface and not _promises_errata(section))
            loose, groups = _Gatherer(section, is_preface=is_preface).gather()
            yield from map(_leftover, [*section.headings[-1:], *loose])
        subject: list[str] = []
        for group in groups:
            if entry := entry_of(group, headings, subject):
                subject, may_be_preface = entry.headings[len(headings) :], False
                yield entry
            else:
                yield from map(_leftover, group)


def _answers_beside_questions(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Where a file lists `Q1` to `Q9` and only then `A1` to `A9`, each answer moved up to its question."""
    labels = [_SERIAL_LABEL.match(paragraph.text) for paragraph in paragraphs]
    letters = "".join(label[1] for label in labels if label)
    if not re.fullmatch("Q{2,}A{2,}", letters):
        return paragraphs
    asked = {label[2]: place for place, label in enumerate(labels) if label and label[1] == "Q"}
    keys, question = [], None
    for place, label in enumerate(labels):
        if label and label[1] == "A":
            question = asked.get(label[2])
        # An answer goes after whatever carries its question on, and takes its own later paragraphs with it.
        keys.append((place, 0) if question is None else (_end_of_question(question, labels, paragraphs), place))
    return [paragraph for _, paragraph in sorted(zip(keys, paragraphs, strict=True), key=itemgetter(0))]


def _end_of_question(place: int, labels: list[re.Match[str] | None], paragraphs: list[Paragraph]) -> int:
    while not labels[place + 1] and not is_title(paragraphs[place + 1].text):
        place += 1
    return place


def _leftover(part: Part) -> Leftover:
    return Leftover(part.paragraph.line, part.text, is_heading=part.role is Role.HEADING)


def _promises_errata(section: _Section) -> bool:
    # The file's own title says "errata" over its preface too.
    return len(section.headings) > 1 and bool(ERRATA_HEADING.search(section.title)) and not section.count(*_MARKED)


def _sections(parts: list[Part]) -> list[_Section]:
    sections = [_Section([])]
    for part in parts:
        if part.role is Role.HEADING:
            above = sections[-1].headings
            # The first heading is the title, over all the rest, even where nothing marks it as higher.
            title = above[:1] if above and above[0] is parts[0] and not marker_of(above[0].text) else []
            kept = [*title, *(heading for heading in above[len(title) :] if heading.level < part.level)]
            sections.append(_Section([*kept, part]))
        else:
            sections[-1].parts.append(part)
    return sections


def _levels_that_title_entries(sections: list[_Section]) -> set[int]:
    """The ranks of heading under which there is one entry each, as under a card's name."""
    sizes: dict[int, list[float]] = {}
    others: Counter[int] = Counter()
    for section in sections[2:]:
        if section.is_prose:
            sizes.setdefault(section.headings[-1].level, []).append(_subjects(section))
        elif section.parts:
            others[section.headings[-1].level] += 1
    return {
        level
        for level, counts in sizes.items()
        if len(counts) >= max(2, others[level]) and median(counts) <= _ONE_SUBJECT
    }


def _subjects(section: _Section) -> float:
    """About how many things a section of prose says. A paragraph that names its subject counts for more."""
    paragraphs = [part.text for part in section.parts if part.role is Role.PLAIN and not REMARK.match(part.text)]
    return sum(1 if NAMED.match(text) or CORRECTION.search(text) else 0.6 for text in paragraphs)


class _Gatherer:
    """Groups the paragraphs of one section."""

    def __init__(self, section: _Section, *, is_preface: bool) -> None:
        self.section, self.is_preface = section, is_preface
        self.is_apparatus = bool(APPARATUS.fullmatch(section.title))
        self.has_questions = section.count(Role.QUESTION) > 0
        self.has_marks = section.count(*_MARKED, Role.ASKING) * 3 >= len(section.parts) or self.has_questions
        self.groups: list[list[Part]] = []
        self.inner_number = 0

    def gather(self) -> tuple[list[Part], list[list[Part]]]:
        """The paragraphs above the first entry, and those of each entry."""
        loose = []
        for part in self.section.parts:
            if self.starts_entry(part):
                self.groups.append([part])
                self.inner_number = 0
            elif self.groups:
                self.groups[-1].append(part)
            else:
                loose.append(part)
        return loose, self.groups

    def starts_entry(self, part: Part) -> bool:
        if part.role is Role.QUESTION:
            return True
        if not self.groups:
            return self.may_be_first(part)
        group = self.groups[-1]
        first, above = group[0], group[-1]
        is_unanswered = len(group) == 1 and (asks(first.text) or first.role is Role.QUESTION) and not _answered(first)
        is_inset = part.paragraph.indent > first.paragraph.indent + 1
        if part.role is Role.ANSWER or (is_unanswered and not (part.role is first.role and "?" in part.text)):
            return False
        if first.paragraph.level or (part.paragraph.is_row and not (first.paragraph.is_row or first.role in _LOOSE)):
            return False
        match part.role:
            case Role.RULE:
                is_quoted = above.text.endswith(":") and labelled_rules(part.text) == labelled_rules(first.text)
                return not is_quoted and (not is_inset or ". " in f"{part.text} ")
            case Role.NUMBERED:
                return self.starts_numbered_entry(part, first, is_inset=is_inset)
            case Role.BOLD:
                return not is_inset and (first.role is not Role.QUESTION or not _has_marked_answer(group))
            case Role.ASKING:
                return not is_inset and first.role is not Role.QUESTION
        if KIND_TAG.search(part.text, 0, 60) and not above.text.endswith(":"):
            return first.role is not Role.QUESTION
        return not is_inset and self.starts_loose_entry(part, first, above)

    def may_be_first(self, part: Part) -> bool:
        if self.is_apparatus:
            return False
        if part.role in _LOOSE and not (CORRECTION.search(part.text) or KIND_TAG.search(part.text)):
            is_introduction = part.role is Role.PLAIN and (self.has_marks or part.text.endswith(":"))
            return not (self.is_preface or is_introduction)
        return part.role is not Role.ANSWER

    def starts_numbered_entry(self, part: Part, first: Part, *, is_inset: bool) -> bool:
        number, outer = _number(part), _number(first) if first.role is not Role.RULE else None
        if first.role in _LOOSE and not self.groups[-1][-1].text.endswith(":") and not self.inner_number:
            return True
        is_next = outer is not None and number == outer + 1 and part.text[0].isdigit() == first.text[0].isdigit()
        is_inner = is_inset or (number in (1, self.inner_number + 1) and not (is_next and self.inner_number == 0))
        if is_next and not is_inset and (part.paragraph.spaced or not is_inner):
            return True
        if number == 1 and outer is not None and not is_inset and part.paragraph.spaced and _alike(part, first):
            self.inner_number = int(self.groups[-1][-1].text.endswith(":"))
            return not self.inner_number
        self.inner_number = (number or 0) if is_inner else 0
        return not is_inner and _alike(part, first)

    def starts_loose_entry(self, part: Part, first: Part, above: Part) -> bool:
        """Text with no strong sign is an entry of its own only among its like."""
        if first.role not in _LOOSE:
            is_sibling = first.text[0] == part.text[0] and part.role is Role.ITEM and not part.text[0].isalnum()
            return is_sibling or (not self.has_marks and part.role is Role.PLAIN and _stands_alone(part, above))
        if part.role is Role.ITEM:
            return first.role is Role.ITEM or not any(other.text.endswith(":") for other in self.groups[-1][-9:])
        return first.role is Role.PLAIN and _stands_alone(part, above)


def _has_marked_answer(group: list[Part]) -> bool:
    return bool(answer_label(group[0].text)) or any(part.role is Role.ANSWER for part in group[:9])


def _answered(question: Part) -> bool:
    if answer_label(question.text):
        return True
    return "?" in question.text and not asks(question.text) and not question.paragraph.level


def _stands_alone(part: Part, above: Part) -> bool:
    runs_on = above.text.endswith((":", ",")) or (part.text[0].islower() and not ends_sentence(above.text))
    return not (runs_on or REMARK.match(part.text) or (part.paragraph.is_row and not part.paragraph.lead))


def _number(part: Part) -> int | None:
    found = NUMBER.match(part.text)
    return int(found[1] or found[2] or found[3]) if found else None


def _alike(one: Part, other: Part) -> bool:
    """Whether a number may belong to the same list as another paragraph's, or outranks that paragraph's sign."""
    return one.text.startswith("(") == other.text.startswith("(")
