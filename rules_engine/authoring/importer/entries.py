"""Finding the title, the answer and the rules in the paragraphs of one entry."""

import re
from collections.abc import Iterator
from itertools import takewhile

from ..wording import first_sentence, whole_sentence
from . import markers
from .entry_doubts import doubt_about, doubt_about_words
from .field_names import is_marker
from .markers import ANSWER, BULLET, KIND_TAG, label_length, labelled_rules, marker_of
from .model import Cell, Entry, Leftover, Paragraph, Piece, joined
from .parts import LISTS, Part, Role
from .runons import question_label
from .wordings import is_wording, new_wording_first

NO_ANSWER = "This has no answer."

_BACKGROUND = re.compile(
    r"(?i)(?:• )?(?:aim|ambiguity|background|context|date|issue|options?|problem|rules?|rulebook|situation|sources?"
    r"|status)(?! (?:change|errat|update))(?: \w+){0,2}(?:[:.]|$)"
)
_SAYS = re.compile(r"(?!(?:is|was|does|has|as)\b)[a-z]+s\b")
"""A word that may be a verb whose subject is the rule's number before it, as in `4.3 says`. A plural matches too."""

_GUESS = re.compile(r"(?:I|We) (?:assumed?|presumed?|suppose|guess) (?:that|they|it|this|the|yes)\b|My opponent ")
_ASIDE = re.compile(r"[(\[].*[)\]]\.?$")

_TRIM = " :;|-\u2013—"
_SHORT_SENTENCE = 25


def leftover(paragraph: Paragraph, *, is_heading: bool = False, doubt: str = "") -> Leftover:
    """A paragraph that is in no entry."""
    return Leftover(paragraph.line, paragraph.text if is_heading else str(paragraph), is_heading, doubt)


def entry_of(group: list[Part], headings: list[str], lead_in: Part | None) -> Iterator[Piece]:
    """The entry that a group of paragraphs makes, or its leftovers if it has no answer."""
    source, group = [part.paragraph for part in group], new_wording_first(group)
    first = group[0]
    label = question_label(first.text)
    # A number or a capital that is in no series may be a year or an initial.
    is_counted = first.repeats or not re.match(r"\d{4}|[A-Z]\. ", first.text)
    words = first.paragraph.cut(label_length(first.text) * is_counted, trim=" ;")
    words = first.paragraph.without(BULLET) if first.is_named_by_number else words
    # In `Q 6.3:`, the number may be a rule's or the question's own.
    if label and not re.search(r" \d+\.\d", first.text[slice(*label)]):
        kept = first.paragraph.cut(label_length(first.text), label[0])
        words = joined([kept, _after_label(first.paragraph, *label)])
    own = labelled_rules(first.text) or labelled_rules(words.form) or markers.rules_after_remark(words.form)
    lead = max(len(first.lead) - len(first.text) + len(words.text), 0) * (not is_wording(first.text))
    title, body = _question_and_answer(group, words, lead)
    # A question mark late in an erratum does not make it a question.
    is_open = first.role is Role.QUESTION or (first.asks and "?" in first_sentence(words.form))
    is_answered = any(part.asks for part in group[:2]) and (any(each.text for each in body) or markers.asks(words.form))
    if is_question := bool(title.text) and (is_open or (is_answered and not KIND_TAG.match(words.form))):
        title = title.cut(label_length(title.form) if labelled_rules(title.form) else 0)
        if own and not label and _SAYS.match(title.form):
            title = _after_rule(first, title)
        title, body = title if title.text else words, [each for each in body if each.text]
        body = _ruling_first(body, is_answered=any(part.role is Role.ANSWER for part in group))
    else:
        title, body = _statement(group, words, lead)
        body = _ruling_first(body, is_answered=False) if first.is_heading else body
        is_item = first.role in LISTS and words.standing().text
        if headings and (first.label.rstrip(":") == title.form or KIND_TAG.fullmatch(f"{title.form}:")):
            # A label that many entries share names none of them.
            subject = headings[-1].removeprefix(marker_of(headings[-1]))
            title = joined([Paragraph.of((subject, first.paragraph.styles[0])), title], ": ")
        elif lead_in and is_item and not (first.is_heading or first.corrects or own or lead):
            name = _trimmed(lead_in.paragraph.cut(label_length(lead_in.text))).set_in(bold=True, link="")
            title, body = joined([name, title], ": "), [joined([name, body[0]], ": "), *body[1:]]
    entry = make_entry(source, title, body, [*own, *_rules_given(group)], headings)
    if isinstance(entry, str):
        yield from (leftover(each, doubt=entry * (each is source[0])) for each in source)
        return
    entry.is_question = is_question
    entry.doubt = doubt_about(entry, group, words)
    yield entry


def _rules_given(group: list[Part]) -> list[str]:
    """The rules that an entry gives in full."""
    passages = [] if any(map(_inserts_step, group)) else [part for part in group if part.is_passage]
    return [rule for part in passages for rule in labelled_rules(part.text)]


def _inserts_step(part: Part) -> bool:
    """Whether a paragraph introduces a step, whose number may look like a rule's."""
    return part.announces and bool(re.search(r"(?i)\bsteps?\b", part.text))


def _after_label(paragraph: Paragraph, start: int, end: int) -> Paragraph:
    """What follows the label of a question or an answer. A label that says more, such as who speaks, stays."""
    if paragraph.form[start:end] == paragraph.text[start:end] or is_marker(
        re.sub(r"\d", "", paragraph.text[start:end])
    ):
        return paragraph.cut(end, trim=" ;")
    return Paragraph.of(*paragraph.cut(start).runs())


def _ruling_first(body: Cell, *, is_answered: bool) -> Cell:
    """An answer that opens with the part called the ruling, if only background stands above that."""
    start = next((place for place, each in enumerate(body) if markers.RULING_LABEL.match(each.form)), None)
    if start is None:
        return body
    label = _BACKGROUND.match(body[0].form)
    if start and (is_answered or not label or not (label[0].endswith(":") or body[0].styles[label.end() - 2].bold)):
        return body
    return [body[start].without(markers.RULING_LABEL), *body[start + 1 :], *body[:start]]


def make_entry(source: Cell, title: Paragraph, body: Cell, own: list[str], headings: list[str]) -> Entry | str:
    """An entry of these parts, with only its own rules so far, or else the reason why they make none."""
    body = [each for each in body if each.text]
    standing = [each.standing().form for each in (title, *body)]
    if not body:
        return NO_ANSWER
    if not any(re.search(r"\w", text) for text in standing[1:]) or (title.text and not standing[0]):
        return "This is struck out, or has no words."
    if not title.text:
        worded = next(each for each in body if re.search(r"\w", each.text))
        title = worded.cut(0, len(whole_sentence(worded.text)), trim=" •-")
    name, text, start = title.standing().text or title.text, "\n\n".join(map(str, source)), source[0].styles[0]
    doubt = doubt_about_words(title.form, standing, len(text))
    texts = [*map(str, body)]
    return Entry(
        start.line, name, text, texts, own, headings, "?" in title.form, title, body, source, start.page, doubt
    )


def _question_and_answer(group: list[Part], words: Paragraph, lead: int) -> tuple[Paragraph, list[Paragraph]]:
    first, later = group[0], [part.paragraph for part in group[1:]]
    place = next((place for place, part in enumerate(group[1:]) if part.role is Role.ANSWER), None)
    if place is not None and first.role is Role.QUESTION:
        answer = later[place].without(BULLET)
        answer = _after_label(answer, *label.span()) if (label := ANSWER.match(answer.form)) else answer
        asked, shown = ([each for each in later[:place] if bool(each.rows) is kind] for kind in (False, True))
        question = joined(
            [words, joined(each.without(markers.QUESTION) for each in asked)],
            ": " if markers.is_title(words.form) else " ",
        )
        return question, [answer, *later[place + 1 :], *shown]
    is_lead_in = first.role in (Role.QUESTION, Role.NUMBERED) and "?" not in words.form
    if is_lead_in and later[1:] and markers.asks(later[0].form):
        # Lettered questions go together.
        end = max(1, len([*takewhile(lambda each: each.shape and markers.asks(each.text), group[1:-1])]))
        return joined([words, later[0].without(markers.QUESTION), *later[1:end]]), later[end:]
    lead = lead if "?" in words.form[:lead] else _italic_lead(words)
    is_set_off = "?" in words.form[:lead]
    end = lead if is_set_off else len(markers.question_in(words.form))
    if verdict := re.search(r"(?i)\? (?=(?:yes|no)[.,!]?$|[(\[](?:yes|no)(?:[.,!;][^?]*)?[)\]]\.?$)", words.form[:end]):
        end = verdict.end()
    rest = words.form[end:].strip() if end and later else ""
    # Where its type shows how far the question goes, only an aside can add to it.
    is_context = first.is_answered_below and rest.count(" ") > 1
    is_context |= bool(_GUESS.match(rest))
    is_context |= bool(later) and first.paragraph.is_quoted > later[0].is_quoted
    goes_on = rest and not is_set_off and (is_context or markers.VERDICT.match(later[0].without(markers.NAMED).form))
    is_all_asked = (goes_on or _ASIDE.match(rest)) and not verdict and not markers.VERDICT.match(rest.lstrip("(["))
    if is_all_asked or (first.role in (Role.QUESTION, Role.ASKING) and (first.level or not end)):
        end = len(words.text)
    if verdict and _ASIDE.fullmatch(words.form[end:]):
        return words.cut(0, end), [words.cut(end + 1, len(words.form.rstrip(".")) - 1), *later]
    if later and (markers.VERDICT.match(later[0].form) or sum(bool(part.shape) for part in group[1:]) == 1):
        later[0] = later[0].without(BULLET)
    return words.cut(0, end), [words.cut(end).without(markers.ARROW).cut(0, trim=_TRIM), *later]


def _italic_lead(words: Paragraph) -> int:
    """The length of the italics with which a paragraph opens, if they end a sentence and no question follows."""
    upright = (at for at, style in enumerate(words.styles) if words.text[at].isalnum() and not style.italic)
    lead = words.form[: next(upright, 0)].rstrip(' (["“')
    is_whole = markers.ends_sentence(lead) or markers.asks(lead)
    return len(lead) * (is_whole and "?" not in words.form[len(lead) :])


def _statement(group: list[Part], words: Paragraph, lead: int) -> tuple[Paragraph, list[Paragraph]]:
    first, later = group[0], [part.paragraph for part in group[1:]]
    if first.is_heading or (later and not group[1].is_passage and _only_names(first, words.form, lead)):
        later = later if later[1:] else [each.without(BULLET) for each in later]
        return _trimmed(words if words.text else first.paragraph), later
    label, rest = _trimmed(words.cut(0, lead)), words.cut(lead, trim=_TRIM)
    if later and _is_page_and_subject(label.form, rest.form):
        return words, later
    if label.text and not (first.label or KIND_TAG.fullmatch(f"{label.form}:")) and (rest.text or later):
        # A label that is the subject of its sentence stays in the sentence.
        is_subject = rest.text[:1].islower() or (rest.text.startswith(("(", ",")) and not first.is_tagged)
        label = first.paragraph.cut(0, len(first.lead)) if label.text[0] == "(" else label
        return label, [words if is_subject and label.text == words.text[:lead] else rest, *later]
    is_short = later and len(words.text) < _SHORT_SENTENCE and not _inserts_step(first)
    if is_short and not (later[0].rows or group[1].shape or is_wording(group[1].text)):
        words, later = joined([words, later[0]]), later[1:]
    if not words.text or (words.text[0].islower() and labelled_rules(first.text) and not labelled_rules(words.form)):
        words = _after_rule(first, words)
    named = words.without(KIND_TAG) if words.without(KIND_TAG).text else words
    end = len(whole_sentence(named.text))
    if end < (10 if markers.NAMED.match(named.form) else _SHORT_SENTENCE):
        end += len(whole_sentence(named.text[end:]))
    return _trimmed(named.cut(0, end, trim=_TRIM)), [words, *later]


def _only_names(first: Part, words: str, lead: int) -> bool:
    """Whether the words of an entry's first paragraph only name its subject: `5.2 Tugs`, `Scenario 2: The Weir`."""
    if (first.shape or first.is_tagged) and markers.is_title(words):
        return True
    is_serial = markers.SERIAL.match(words) and markers.is_title(words.replace(":", "", 1))
    return bool(is_serial) and not (lead or first.corrects or words.endswith(":"))


def _is_page_and_subject(label: str, rest: str) -> bool:
    """Whether a line such as `Page 12 - Stacking, 4.3` only says where an erratum applies."""
    is_name = markers.is_title(rest) and not markers.CONDITION.search(rest)
    return bool(markers.SERIAL.fullmatch(label) and is_name and re.fullmatch(r"\D+(?:, [\d.]+)?", rest))


def _after_rule(first: Part, words: Paragraph) -> Paragraph:
    """Some words with their rule's number put back, where it is the sentence's subject: `4.3 should read …`."""
    return joined([first.paragraph.cut(0, len(marker_of(first.text))).without(markers.NUMBER), words])


def _trimmed(title: Paragraph) -> Paragraph:
    return title.cut(0, None if re.search(r"\b\w-$", title.form) else len(title.form.rstrip(_TRIM)) or None)
