"""Errata that print a passage twice, in its old wording and its new. Alone, the old one would read as the ruling."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile

from ..wording import whole_sentence
from .markers import BULLET, CORRECTION, LABEL, NAMED, NUMBER, VERDICT, ends_sentence, is_title, marker_of
from .model import Paragraph, joined
from .parts import Part, Role

_OLD = r"was|old|original|previous|printed|former|incorrect|wrong|(?:currently |originally )?reads"
_NEW = r"now|new|right|after|correct(?:ed)?|updated|revised|should (?:now )?read|errat(?:a|um)(?= text|: )"
_ITEM = re.compile(f"{BULLET.pattern}|{NUMBER.pattern}")
_LABEL = re.compile(
    rf"(?i)(?:{_ITEM.pattern})?\[?"
    rf"(?:(?P<earlier>(?P<old>{_OLD})|before|current(?= text| wording))|{_NEW})"
    r"(?:(?: text| wording)?(?:\]:?|:)(?: |$)|(?: text| wording)$)"
)
_INNER_LABEL = re.compile(rf"(?i)\b(?:{_NEW})(?: text| wording)?: ")
_PLAIN_LABEL = re.compile(r"(?i)\W*\w+ (?:text|wording)\b")
"""A label that can mean nothing else, whatever stands between it and the other."""

_RETRACTION = re.compile(
    r"(?:This(?: (?:sentence|line|statement|text|wording))? "
    r"(?:is (?:wrong|incorrect|false|an? (?:misprint|error|mistake|typo)[.;:,])"
    r"|should (?:read|be (?:delet|remov|ignor)ed))"
    r"|(?i:should (?:be|read):?$|(?:delete|ignore) this(?: sentence| line)?\.))"
)
_CHANGE_LABEL = re.compile(r"(?i)\b(?:change|replace)\b(?:(?! to\b| with\b)[^.:]){0,40}:")
_TO_LABEL = re.compile(r"(?i)(?:to|with)(?: read)?(?::|$)")
_MOST_PARAGRAPHS = 8


def is_wording(text: str) -> bool:
    """Whether a paragraph is labelled as the old wording or the new."""
    return bool(_LABEL.match(text))


def is_old(text: str) -> bool:
    """Whether a paragraph opens with wording that has been replaced. `Before:` may be only a time."""
    return bool((label := _LABEL.match(text)) and label["old"])


def opens_with_error(answer: list[str]) -> bool:
    """Whether the first sentence of an answer's paragraphs is printed wording, which the next one retracts."""
    if not any(map(_RETRACTION.search, answer[:2])):
        return False  # Finding a sentence's end is slow, and few answers get this far.
    opening = whole_sentence(answer[0])
    following = answer[0][len(opening) :].lstrip() or "".join(answer[1:2])
    is_statement = ends_sentence(opening) and not (VERDICT.match(opening) or CORRECTION.search(opening))
    return is_statement and bool(_RETRACTION.match(following))


def with_changes_joined(paragraphs: list[Paragraph]) -> Iterator[Paragraph]:
    """The paragraphs, with `Change:`, the old wording, `To:` and the new as one, since they are one sentence."""
    done = 0
    for place, paragraph in enumerate(paragraphs):
        if place >= done:
            done = place + 1 + _rest_of_change(paragraph, paragraphs[place + 1 : place + 4])
            yield joined(paragraphs[place:done]) if done > place + 1 else paragraph


def _rest_of_change(order: Paragraph, below: list[Paragraph]) -> int:
    """How many paragraphs below `Change:` it takes to reach the end of the wording after `To:`. Zero if none has it."""
    if order.level or order.rows or not _CHANGE_LABEL.search(order.form[:200]):
        return 0
    prose = [
        *takewhile(lambda each: not (each.rows or each.level or marker_of(each.form) or LABEL.match(each.form)), below)
    ]
    # The old wording is in the order's own paragraph, unless that ends with its colon.
    place = int(order.form.endswith(":"))
    label = _TO_LABEL.match(prose[place].form) if prose[place:] else None
    end = place + 1 + (label.end() == len(prose[place].form)) if label else 0
    return end if end <= len(prose) else 0


def with_labels_joined(paragraphs: list[Paragraph]) -> Iterator[Paragraph]:
    """The paragraphs, with each pair's labels at the start of their wordings. They are no headings or items."""
    paired = {place for pair in _pairs([each.form for each in paragraphs]).items() for place in pair}
    remaining = iter(enumerate(paragraphs))
    for place, paragraph in remaining:
        paragraph = paragraph.without(BULLET) if place in paired else paragraph
        is_bare = place in paired and _LABEL.fullmatch(paragraph.form) and place + 1 < len(paragraphs)
        if is_bare and not ((below := paragraphs[place + 1]).rows or below.level or _ITEM.match(below.form)):
            gap = " " if paragraph.form.endswith((":", "]")) else ": "
            paragraph = replace(joined([paragraph.set_in(bold=True), next(remaining)[1]], gap), level=0)
        yield paragraph


def keep_wordings_together(parts: list[Part]) -> None:
    """Attach the second wording of each pair to the first, and the first to any erratum that introduces it."""
    pairs = _pairs([part.text for part in parts])
    seconds = {*pairs.values()}
    for place, part in enumerate(parts):
        if place in pairs or (_is_only_old(part.text) and place not in seconds):
            above = parts[place - 1] if place and place - 1 not in seconds else Part(Paragraph.of())
            # With no label on the new wording, it is the sentence above, or else the one below.
            is_said = above.corrects or above.role >= Role.NUMBERED or (place not in pairs and above.is_sentence)
            is_introduced = is_said and not (above.is_heading or part.shape)
            held = parts[place + 1 : pairs.get(place, place + (not is_introduced)) + 1]
            strongest = Role.NUMBERED if part.announces else Role.ASKING
            if all(each.role <= strongest and not each.level for each in held):
                part.role, part.is_title, part.label = max(part.role, Role.NAMED), False, ""
                for each in [part] * is_introduced + held:
                    each.role, each.is_title, each.label = Role.ATTACHED, False, ""


def new_wording_first(group: list[Part]) -> list[Part]:
    """An entry's paragraphs, with the old wording last if it would else be the title or open the answer."""
    texts = [part.text for part in group]
    start = int(group[0].is_heading or not (group[0].is_sentence or is_wording(texts[0])))
    if not (texts[start + 1 :] and _is_earlier(texts[start])):
        return group
    is_unpaired = _is_only_old(texts[start]) and not (is_old(texts[start + 1]) or group[start].announces)
    end = _pairs(texts).get(start, start + is_unpaired)
    return [*group[:start], *group[end:], *group[start:end]]


def has_both_labels(group: list[Part]) -> bool:
    """Whether labels show which of an entry's paragraphs is the replaced wording, and which the new."""
    texts = [part.text for part in group]
    return any(is_old(texts[first]) or is_old(texts[second]) for first, second in _pairs(texts).items())


def _is_earlier(text: str) -> bool:
    return bool((label := _LABEL.match(text)) and label["earlier"])


def _is_only_old(text: str) -> bool:
    return is_old(text) and not _INNER_LABEL.search(text)


def _pairs(texts: list[str]) -> dict[int, int]:
    """The places of each two labels that go together. A file has the old wording first throughout, or the new."""
    places = [place for place, text in enumerate(texts) if is_wording(text)]
    turns = {
        first: second
        for first, second in pairwise(places)
        if _is_earlier(texts[first]) != _is_earlier(texts[second]) and second - first <= _MOST_PARAGRAPHS
        if _PLAIN_LABEL.match(texts[first])
        or not any(NAMED.match(it) or is_title(it) for it in texts[first + 1 : second])
    }
    counts = Counter(_is_earlier(texts[first]) for first in turns)
    return {first: turns[first] for first in turns if _is_earlier(texts[first]) is (counts[True] >= counts[False])}
