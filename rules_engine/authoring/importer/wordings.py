"""Errata that print a passage twice, in its old wording and its new. Alone, the old one would read as the ruling."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from .markers import BULLET
from .model import Paragraph, joined
from .parts import Part, Role

_LABEL = re.compile(
    rf"(?i)(?:{BULLET.pattern})?\[?"
    r"(?:(?P<old>was|old|original|previous|printed|former|incorrect|(?:currently |originally )?reads"
    r"|current(?= text| wording)|(?P<unclear>before))"
    r"|now|new|after|correct(?:ed)?|updated|revised|should (?:now )?read|errata(?= text| wording))"
    r"(?:(?: text| wording)?(?:\]:?|:)(?: |$)|(?: text| wording)$)"
)
_MOST_PARAGRAPHS = 8


def is_old(text: str) -> bool:
    """Whether a paragraph is labelled as wording that has been replaced. `Before:` may be only a time."""
    return bool((label := _LABEL.match(text)) and label["old"] and not label["unclear"])


def is_wording(text: str) -> bool:
    """Whether a paragraph is labelled as the old wording or the new."""
    return bool(_LABEL.match(text))


def with_labels_joined(paragraphs: list[Paragraph]) -> Iterator[Paragraph]:
    """The paragraphs, with each pair's labels at the start of their wordings. They are no headings or items."""
    paired = {place for pair in _pairs([each.form for each in paragraphs]) for place in pair}
    remaining = iter(enumerate(paragraphs))
    for place, paragraph in remaining:
        below = paragraphs[place + 1 : place + 2]
        paragraph = paragraph.without(BULLET) if place in paired else paragraph
        if place in paired and _LABEL.fullmatch(paragraph.form) and below and not (below[0].rows or below[0].level):
            gap = " " if paragraph.form.endswith((":", "]")) else ": "
            paragraph = replace(joined([paragraph.set_in(bold=True), next(remaining)[1]], gap), level=0)
        yield paragraph


def keep_wordings_together(parts: list[Part]) -> None:
    """Attach the second wording of each pair to the first, and the first to any erratum that introduces it."""
    pairs = dict(_pairs([part.text for part in parts]))
    seconds = {*pairs.values()}
    for place, part in enumerate(parts):
        if place in pairs or (is_old(part.text) and place not in seconds):
            above = parts[place - 1] if place and place - 1 not in seconds else Part(Paragraph.of())
            is_introduced = not above.is_heading and (above.corrects or above.role >= Role.NUMBERED)
            # With no label on the new wording, it is the sentence above, or else the one below.
            is_introduced |= place not in pairs and above.is_sentence and not above.is_heading
            held = parts[place + 1 : pairs.get(place, place + (not is_introduced)) + 1]
            if all(each.role < Role.NUMBERED and not each.level for each in held):
                part.role, part.is_title, part.label = max(part.role, Role.NAMED), False, ""
                for each in [part] * is_introduced + held:
                    each.role, each.is_title, each.label = Role.ATTACHED, False, ""


def new_wording_first(group: list[Part]) -> list[Part]:
    """An entry's paragraphs, with the old wording last if it would else be the title or open the answer."""
    start = int(group[0].is_heading or not (group[0].is_sentence or is_wording(group[0].text)))
    if not group[start + 1 :]:
        return group
    end = dict(_pairs([part.text for part in group])).get(start, 0)
    if not (is_old(group[start].text) or (end and _is_earlier(group[start].text))):
        return group
    end = end or start + 1
    return [*group[:start], *group[end:], *group[start:end]]


def _is_earlier(text: str) -> bool:
    return bool((label := _LABEL.match(text)) and label["old"])


def _pairs(texts: list[str]) -> list[tuple[int, int]]:
    """The places of each two labels that go together. A file has the old wording first throughout, or the new."""
    labels = [(place, _is_earlier(text)) for place, text in enumerate(texts) if is_wording(text)]
    turns = [
        (first, second, is_earlier)
        for (first, is_earlier), (second, other) in pairwise(labels)
        if is_earlier != other and second - first <= _MOST_PARAGRAPHS
    ]
    counts = Counter(is_earlier for _, _, is_earlier in turns)
    return [(first, second) for first, second, is_earlier in turns if is_earlier is (counts[True] >= counts[False])]
