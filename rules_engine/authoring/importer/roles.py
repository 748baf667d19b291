"""The sign with which each paragraph opens: a heading, a question's label, a number, a bullet or a name."""

import re
from collections import Counter
from itertools import pairwise, takewhile

from . import markers
from .lead_ins import correct_by_neighbours
from .markers import ANSWER, BULLET, FIGURES, REMARK, ends_sentence, marker_of
from .model import Paragraph
from .parts import Part, Role, with_neighbours
from .passages import keep_passages_whole
from .questions import find_questions
from .records import is_list_of_entries
from .runons import question_label
from .titles import find_titles
from .wordings import keep_wordings_together, with_changes_joined, with_labels_joined

_ORDERS_CHART = re.compile(
    r"(?i)\b(?:replace (?:the|this)|(?:add|insert) (?:this|the following)) (?:\w+ ){0,3}(?:table|chart)\b"
    r"|(?:table|chart) should read"
)


def with_roles(paragraphs: list[Paragraph]) -> list[Part]:
    """Each paragraph with its sign."""
    parts = [*map(_part, with_labels_joined([*with_changes_joined(paragraphs)]))]
    _pair_answers(parts)
    _find_repeated_labels(parts)
    _find_naming_numbers(parts)
    find_titles(parts)
    keep_wordings_together(parts)
    keep_passages_whole(parts)
    for above, part, below in with_neighbours(parts):
        correct_by_neighbours(above, part, below)
    find_questions(parts)
    for place, part in enumerate(parts):
        if part.paragraph.rows:
            is_called_for = _calls_for_chart(parts[max(place - 2, 0) : place])
            part.lists_entries = is_list_of_entries(part.paragraph, is_called_for=is_called_for)
    return parts


def _calls_for_chart(above: list[Part]) -> bool:
    """Whether the paragraphs above a table make it part of their entry, as `Replace the chart with:` does."""
    if not (above and above[-1].announces) or above[-1].is_heading:
        return False
    return above[0].is_question or bool(_ORDERS_CHART.search(above[-1].text))


def _part(paragraph: Paragraph) -> Part:
    text, marker = paragraph.form, marker_of(paragraph.form)
    plain = (at for at in range(len(marker), len(text)) if text[at].isalnum() and not paragraph.styles[at].bold)
    lead = re.sub(r"(?: [\"']|[ (\[“]){1,9}$", "", text[: next(plain, len(text))])
    lead = lead.rstrip(" +-\u2013\u2212<>≤≥$") if text[len(lead) : len(lead) + 1].isdigit() else lead
    shape = re.sub(r"[A-Z]+", "A", re.sub(r"[a-z]+", "a", re.sub(r"\d+", "9", marker.partition(" ")[0])))
    shape = re.sub(r"^\*+(?=9)", "", shape)  # A star marks what is new.
    part = Part(paragraph, text, shape=shape, lead=lead * bool(re.search(r"[^\W_]", lead[len(marker) :])))
    if paragraph.rows or all(style.picture for style in paragraph.styles):
        part.role, part.shape, part.asks = Role.ATTACHED, "", False
    elif ANSWER.match(paragraph.without(BULLET).form):
        part.role = Role.ANSWER
    else:
        _set_role(part)
    return part


def _set_role(part: Part) -> None:
    text, named = part.text, not part.text[0].islower() and markers.NAMED.match(part.text)
    part.level, unbulleted = part.paragraph.level, part.paragraph.without(BULLET).form
    signs = {
        Role.QUESTION: question_label(text) or "?" in (text if part.level else part.lead),
        Role.HEADING: part.level,
        Role.RULE: markers.RULE_LABEL.match(unbulleted) or markers.rules_after_remark(text),
        Role.NUMBERED: markers.NUMBER.match(unbulleted),
        Role.ITEM: part.shape,
        Role.ATTACHED: (REMARK.match(text) and not markers.ORDER.match(text)) or markers.VERDICT.match(text),
        Role.BOLD: part.lead,
        Role.ASKING: part.asks,
        Role.NAMED: part.is_tagged or (named and named[1].partition(" (")[0].count(" ") < (4 if part.announces else 7)),
    }
    part.role = next((role for role, is_found in signs.items() if is_found), Role.PLAIN)


def _pair_answers(parts: list[Part]) -> None:
    """Give each answer's label its question. Without one, `A.` is a letter of a list, and `A6` a name or a rule."""
    since: list[Part] = []  # The last question, answer or heading, and what has followed it.
    for part, below in pairwise([*parts, Part(Paragraph.of())]):
        is_open = bool(since) and since[0].role is Role.QUESTION
        if part.role is Role.QUESTION and is_open and not since[1:] and "?" not in since[0].text:
            # The line above only leads up to the question, or is its heading.
            if since[0].level > part.level:
                since[0].role = Role.HEADING
            elif not (part.level or question_label(part.text)):
                part.role = Role.ATTACHED
        elif part.role is Role.ANSWER:
            is_due = is_open or any("?" in each.text for each in since[-1:]) or re.match(r"\W*\w*[ \d]*:", part.text)
            if below.text[:2] == f"B{part.text[1:2]}" or not is_due:
                _set_role(part)
            elif question := since if is_open else _unlabelled_question(since):
                question[0].role = Role.QUESTION
                for between in question[1:]:
                    between.role = Role.ATTACHED
        if part.role is Role.ANSWER or part.role >= Role.QUESTION:
            since = []
        since.append(part)


def _unlabelled_question(parts: list[Part]) -> list[Part]:
    """The question above an answer's label, if any: the last paragraph, or a list of questions and its lead-in."""
    if not parts or (last := parts[-1]).role is Role.ANSWER:
        return []
    if not ("?" in last.text or last.role >= Role.BOLD or len(parts) == 2):
        return []
    items = len([*takewhile(lambda each: each.role is Role.ITEM and each.asks, reversed(parts))])
    if not 1 < items < len(parts):
        return [last]
    lead_in = parts[-items - 1]
    opens_question = lead_in.role is Role.RULE and lead_in.is_sentence and not lead_in.corrects
    return parts[-items - 1 :] if lead_in.role is Role.PLAIN or opens_question else [last]


def _find_repeated_labels(parts: list[Part]) -> None:
    """`Page 9` is a sign if it repeats. Labels that repeat in the same order name the parts of one entry."""
    serials = {part: f"{found[1].lower()} 9" for part in parts if (found := markers.SERIAL.match(part.text))}
    counts = Counter(serials.values())
    for part, shape in serials.items():
        if counts[shape] > 1 and part.role in (Role.PLAIN, Role.NAMED) and not FIGURES.search(part.text):
            part.role, part.shape = Role.NAMED, shape
    labels = {part: part.lead or re.split(r"(?<=:)| [-\u2013—]", part.words)[0] for part in parts if not part.is_tagged}
    labels = {part: it for part, it in labels.items() if len(it) < 30 and (it != part.words or not ends_sentence(it))}
    counts = Counter(labels.values())
    turns = Counter(pair for pair in pairwise(it for it in labels.values() if counts[it] > 1) if pair[0] != pair[1])
    repeated = {label for pair, count in turns.items() if count > 2 for label in pair}
    for part, label in labels.items():
        part.label = label * (label in repeated and part.role not in (Role.ANSWER, Role.QUESTION, Role.RULE))
        part.announces |= part.label == part.text


def _find_naming_numbers(parts: list[Part]) -> None:
    """Numbers that mostly do not count up are those of cards or hexes, as are any of four digits."""
    numbered = [part for part in parts if part.role is Role.NUMBERED and not part.asks]
    known = {(part.shape, part.number) for part in parts if part.shape}
    counting = Counter[str]()
    for part in numbered:
        is_next = part.number < 2 or known & {(part.shape, part.number - 1), (part.shape, part.number + 1)}
        counting[part.shape] += 1 if is_next else -1
    for part in numbered:
        is_listed = (part.shape, 1) in known or counting[part.shape] >= (0 if "#" in part.shape else -1)
        part.is_named_by_number = not is_listed or bool(re.match(r"\W{0,2}\d{4}", part.text))
