"""The sign with which each paragraph opens: a heading, a question's label, a number, a bullet or a name."""

import re
from collections import Counter
from itertools import pairwise, takewhile

from . import markers
from .candidates import is_preface
from .markers import ANSWER, BULLET, FIGURES, REMARK, ends_sentence, marker_of
from .model import Paragraph
from .parts import LISTS, Part, Role, with_neighbours
from .passages import keep_passages_whole
from .questions import find_questions
from .records import is_list_of_entries
from .runons import question_label
from .titles import find_titles
from .wordings import keep_wordings_together, with_labels_joined

_AFTERTHOUGHT = re.compile(
    r"(?i:clarification|correction): (?:They|It|Only|But|Yes|No[.,]|Th(?:e|is) (?:above|answer))(?!\w)"
)
_SITUATION = re.compile(r"(Situation|Scenario|Context|Background|Setup|Facts): ")
_SCOPE = re.compile(r"(?:Note: )?(?:(?:All (?:of )?)?[Tt]he (?:following|remaining)|The \w+ below)\b[^.]*[.:]$")
_LONGEST_LIMIT = 100
_ORDERS_CHART = re.compile(
    r"(?i)\b(?:replace (?:the|this)|(?:add|insert) (?:this|the following)) (?:\w+ ){0,3}(?:table|chart)\b"
    r"|(?:table|chart) should read"
)


def with_roles(paragraphs: list[Paragraph]) -> list[Part]:
    """Each paragraph with its sign."""
    parts = [*map(_part, with_labels_joined(paragraphs))]
    _pair_answers(parts)
    _find_repeated_labels(parts)
    _find_naming_numbers(parts)
    find_titles(parts)
    keep_wordings_together(parts)
    keep_passages_whole(parts)
    for above, part, below in with_neighbours(parts):
        _correct_by_neighbours(above, part, below)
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
    shape = re.sub(r"^\*(?=9)", "", shape)  # A star marks what is new.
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
        Role.RULE: markers.RULE_LABEL.match(unbulleted),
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
    lead_in = parts[-items - 1 : -items]
    return parts[-items - 1 :] if items > 1 and lead_in and lead_in[0].role is Role.PLAIN else parts[-1:]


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
        part.is_named_by_number = counting[part.shape] < -1 or bool(re.match(r"\W{0,2}\d{4}", part.text))


def _limits_list(part: Part, below: Part) -> bool:
    """Whether a sentence points to the list below it and cancels or limits its items: `Ignore these sentences.`"""
    if not (below.role in LISTS and part.role is Role.PLAIN and markers.LEADS_TO_LIST.search(part.text[-120:])):
        return False
    is_about_file = is_preface(part) or markers.RULINGS.search(part.text)
    return bool(markers.RESTRICTION.search(part.text) and not is_about_file)


def _limits_entries(part: Part, below: Part) -> bool:
    """Whether a sentence is the heading of the entries below it: `The following apply only in winter.`"""
    is_over_entries = below.role is Role.RULE or question_label(below.text)
    is_short = part.role <= Role.NAMED and len(part.text) < _LONGEST_LIMIT and not (part.shape or part.corrects)
    return bool(is_over_entries and is_short and _SCOPE.match(part.text) and markers.RESTRICTION.search(part.text))


def _is_citation(part: Part, below: Part) -> bool:
    """Whether a line only cites a rule, and is set closer to the text above it than to that below."""
    is_reference = part.role is Role.RULE and not (part.words or part.level) and not part.text[0].isdigit()
    return is_reference and below.paragraph.spaced > part.paragraph.spaced


def _opens_question(part: Part, below: Part) -> bool:
    """Whether a paragraph states the situation that the labelled question below it asks about."""
    label = _SITUATION.match(part.text)
    is_close = label and (label[1] == "Situation" or part.paragraph.spaced > below.paragraph.spaced)
    return bool(is_close and part.is_sentence and question_label(below.text) and not (part.level or below.level))


def _correct_by_neighbours(above: Part, part: Part, below: Part) -> None:
    """Change the sign of a paragraph that leads up to the one below it, or leans on the one above."""
    part.announces |= _limits_list(part, below)
    if part.announces and not part.shape and below.role in LISTS and below.paragraph.indent < part.paragraph.indent:
        part.paragraph.indent = 0  # Markdown takes a line straight below an item for more of that item.
    if above.role is Role.ANSWER and (_AFTERTHOUGHT.match(part.text) or _is_citation(part, below)):
        part.attach()
    if _opens_question(part, below):
        part.role, part.label, below.role = Role.QUESTION, "", Role.ATTACHED
    if _limits_entries(part, below):
        part.role, part.is_title = Role.PLAIN, True
    if above.role is Role.HEADING and _is_quotation(part) and BULLET.match(below.text):
        part.role, part.shape, part.asks = Role.ATTACHED, "", False


def _is_quotation(part: Part) -> bool:
    """Whether a paragraph is set as a card's own text is: in italics, or set in."""
    is_italic = all(style.italic for text, style in part.paragraph.runs() if re.search(r"\w", text))
    is_ruling = part.is_question or part.corrects or part.announces or part.level or BULLET.match(part.text)
    return (is_italic or (part.paragraph.indent > 3 and not part.shape)) and not is_ruling
