"""Cutting a paragraph at the signs inside it, so that each sign opens a paragraph, as if no line end had been lost."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ..wording import SENTENCE_BREAK
from .markers import (
    ANSWER,
    BULLET,
    KIND_TAG,
    LABEL,
    NAMED,
    QUESTION,
    RULE,
    RULE_LABEL,
    SERIAL,
    asks,
    ends_sentence,
    is_title,
    marker_of,
)
from .model import Paragraph

_FEW_PARAGRAPHS, _LONG_PARAGRAPH, _LONGEST_LABEL = 5, 1500, 90
_BREAK = re.compile(rf"(?:{SENTENCE_BREAK.pattern})(?:\[[^\[\]]{{1,30}}\] (?={RULE}|Chapter))?|[-=]{{3}} ")
"""The end of a sentence. A source in brackets, with the next rule after it, is still part of it."""

_TAG = re.compile(rf"(?=[(\[])(?:{KIND_TAG.pattern})")
_BRACKETED = re.compile(rf"\[{RULE}\] [A-Z]")
_BULLET = re.compile(r"(?<=[.?!:][)\"”] )[•●■]|(?<=[.?!:] )[•●■]")
_CAPITALS = re.compile(r"[A-Z]{3}[A-Z &]*[A-Z]{2}:? (?=[A-Z][a-z]|[\[(\d]|Q\b)|(?:MAPS?|Chapter [A-Z]) (?=[A-Z(])")
_COUNTED = re.compile(r"(?<![^ ])(\d{1,3})(?:(?:\.?\)|\.) ?(?=[A-ZÀ-Þ\"'“\u2018(\[]|\d+\w* [A-Z])|\) )(?!\1\.)")
_WANTS_NUMBER = re.compile(
    r"(?:\b(?:(?i:round|turn|rule|page|hex|scenario|card|step|level)|of|to|or|and|than|an?|is|by|at)|[a-z,] No\.) $"
)
_BEFORE_QUESTION = re.compile(rf"(?<= )\[?{RULE}[\].:]? (?=[A-Z])")
_MID_SENTENCE = re.compile(
    rf"(?<= )(?<!Case )(?<!ule )(?<!ion )(?:[\[(]?{RULE}[\])]? (?={KIND_TAG.pattern})|(?<!\? )\[{RULE}\] (?=[A-Z]))"
    rf"|(?<=[A-Z]{{3}} )\(?{RULE}\)?[.:]? (?=[A-Z])|(?<=\d ){RULE} (?=[A-Z]{{3}})"
    rf"|(?<=[a-z]: ){RULE} (?=[A-Z])|(?<=[A-Z.] )#\d+ (?=[A-Z][a-z])|(?<=\. )© "
    r"|(?:(?<=[a-z.] )(?<! and )(?<! or )(?<! to )\d\d?\. |(?<=\d\d ))(?:[A-Z][a-z]+ ?){1,4}: "
)
"""A number that starts an entry even where no sentence has ended, as after a heading."""


def cut_run_ons(paragraphs: list[Paragraph]) -> Iterator[Paragraph]:
    """The same text, with each label of a question or an answer, and each sign of a run-on entry, at a start."""
    longest = min(_LONG_PARAGRAPH, max(_LONG_PARAGRAPH // 2, sum(len(each.text) for each in paragraphs) // 3))
    for paragraph in paragraphs:
        text = "" if paragraph.rows else paragraph.form
        is_run_on = len(text) > (_LONGEST_LABEL if len(paragraphs) <= _FEW_PARAGRAPHS else longest)
        is_run_on &= not (paragraph.indent and BULLET.match(text))
        sentences = _sentences(text)
        starts = {*_label_starts(text), *(found.start() for found in _BULLET.finditer(text))}
        starts |= {start for start, sentence in sentences if _TAG.search(sentence, 0, 70)}
        # A second rule in brackets may be only cited, but three are a series.
        bracketed = [start for start, sentence in sentences if _BRACKETED.match(sentence)]
        if bracketed[2:] and not (bracketed[0] or text.endswith("]") or ":" in text):
            starts |= {*bracketed}
        if is_run_on:
            counted = {*_counted_starts(text)}
            starts |= {*counted, *_sentence_starts(text, sentences, len(counted))}
            starts |= {*_question_starts(text, sorted(starts))}
        cuts = sorted({0, *starts, *(heading for start in starts for heading in _heading_starts(text, start))})
        # A cut just after a number or a label would leave it with nothing to mark.
        cuts = [end for start, end in pairwise(cuts) if not _is_bare(text[start:end])]
        pieces = (paragraph.cut(*span) for span in pairwise([0, *cuts, len(text)]))
        yield from (piece for piece in pieces if piece.text) if cuts else [paragraph]


def question_label(text: str) -> tuple[int, int] | None:
    """Where a paragraph's `Q:` starts and ends, if only a bullet or a number is before it."""
    found = QUESTION.match(text) or QUESTION.match(text, len(marker_of(text)))
    return found.span() if found else None


def _is_bare(text: str) -> bool:
    return bool(LABEL.fullmatch(text[len(marker_of(text)) :])) or marker_of(text) == text != "A. "


def _label_starts(text: str) -> Iterator[int]:
    """Each `Q:` and `A:`. An initial, as in John Q. Public, neither asks nor follows a question."""
    labels = [*LABEL.finditer(text)]
    edges = [0, *(label.start() for label in labels), len(text)]
    for place, label in enumerate(labels):
        before, after = text[edges[place] : label.start()].rstrip(" |"), text[label.end() : edges[place + 2]]
        is_asked = label.start() and place and labels[place - 1][1]
        if label[1]:
            is_answered = place + 1 < len(labels) and not labels[place + 1][1]
            is_label = "?" in after or is_answered or (":" in label[0] and ends_sentence(before))
        else:
            is_label = asks(before) or (bool(is_asked or "?" in before) and (ends_sentence(before) or ":" in label[0]))
        if is_label:
            yield label.start()


def _heading_starts(text: str, end: int) -> Iterator[int]:
    """Where the number or the heading starts that stands between the last sentence and the entry at `end`."""
    for stop in () if ANSWER.match(text, end) else SENTENCE_BREAK.finditer(text, max(end - _LONGEST_LABEL, 0), end):
        tail = text[stop.end() : end].rstrip()
        is_heading = is_title(tail.rstrip(".")) if RULE_LABEL.match(tail) else is_title(tail) and "[" not in tail
        if is_heading or (
            re.fullmatch(r"\d+[.)]", tail) and not _WANTS_NUMBER.search(text, stop.end() - 6, stop.end())
        ):
            yield stop.end()


def _counted_starts(text: str) -> Iterator[int]:
    """Where numbers count up from 1, and where a sign is so clear that no sentence need have ended before it."""
    yield from (found.start() for found in _MID_SENTENCE.finditer(text))
    numbers = [(int(found[1]), found.start()) for found in _COUNTED.finditer(text)]
    awaited: dict[int, int] = {}  # For the next number of each list, where the one before it starts.
    for place, (number, start) in enumerate(numbers):
        # In `on turn 3.`, the number ends a sentence, unless the list needs it to get to 4.
        following = [later for later, _ in numbers[place + 1 : place + 3]]
        is_needed = number + 1 in following and number not in following and number + 1 not in awaited
        is_cited = not is_needed and _WANTS_NUMBER.search(text, max(start - 12, 0), start)
        if (number == 1 or number in awaited) and not is_cited:
            yield from (awaited.pop(number), start) if number in awaited else ()
            awaited[number + 1] = start


def _question_starts(text: str, starts: list[int]) -> Iterator[int]:
    """Between two answers there is a question. Where no sentence ended before it, its rule's number shows its start."""
    for start, end in pairwise(starts):
        if ANSWER.match(text, start) and ANSWER.match(text, end):
            numbers = [*_BEFORE_QUESTION.finditer(text, start, max(text.find("?", start, end), 0))]
            yield from (found.start() for found in numbers[-1:])


def _sentences(text: str) -> list[tuple[int, str]]:
    """Each sentence and its start. A short label stays with the tag that follows it: `Towing. (Correction) …`."""
    starts = [0, *(stop.end() for stop in _BREAK.finditer(text)), len(text)]
    labels = {end for start, end in pairwise(starts) if _TAG.match(text, end) and text.count(" ", start, end) < 7}
    return [(start, text[start:end]) for start, end in pairwise(each for each in starts if each not in labels)]


def _sentence_starts(text: str, sentences: list[tuple[int, str]], numbers: int) -> Iterator[int]:
    """Where a sentence opens with a sign or a heading, and where such a heading ends.

    `numbers` is how many numbered starts the text has already. Where they are many, a question alone starts no entry.
    """
    was_asked, was_marker = False, False
    numbers = max(numbers, sum(bool(RULE_LABEL.match(sentence)) for _, sentence in sentences))
    is_marked = QUESTION.search(text) or numbers * 2 > text.count("?")
    is_unmarked = not is_marked and len(text) < 600 * (text.count("?") - 1)
    for start, sentence in sentences:
        rule, named, is_asked = RULE_LABEL.match(sentence), NAMED.match(sentence), asks(sentence.rstrip())
        after = start + (rule.end() if rule else 0)
        # In parentheses after a question, it is the rule that the question is about.
        is_cited = sentence[:1] in "([" and (was_asked or ANSWER.match(text, after))
        is_rule = rule and re.match(r"[A-Z\d\"“(\[]", text[after : after + 1]) and not is_cited
        is_named = KIND_TAG.search(sentence, 0, 45) or (named and is_title(named[1]) and not sentence.isupper())
        is_named = is_named or (SERIAL.match(sentence) and ":" in sentence[:60])
        if is_rule or (not was_marker and (is_named or (is_unmarked and is_asked and not was_asked))):
            yield start
        heading = _CAPITALS.match(text, after)
        if heading and not (KIND_TAG.match(text, after) or KIND_TAG.match(text, heading.end())):
            yield from (start, heading.end())
        was_asked, was_marker = is_asked, bool(marker_of(sentence)) and len(sentence) < 40
