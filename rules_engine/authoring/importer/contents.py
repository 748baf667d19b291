"""A table of contents, which is known by its lines coming again, and which shows where each part starts."""

import re
from collections import Counter
from itertools import groupby, pairwise

from .markers import asks, ends_sentence, marker_of
from .model import Paragraph

_SHORTEST, _OFTEN, _COMPARED, _LOWEST_LEVEL = 3, 4, 30, 6


def mark_contents(paragraphs: list[Paragraph]) -> None:
    """Mark each table of contents as furniture, and make headings of the lines that it lists."""
    words = [re.sub(r"\W", "", each.form[:300]).lower() for each in paragraphs]
    counts = Counter(words)
    latest: dict[str, int] = {}
    again: dict[int, int] = {}
    for place, paragraph in reversed([*enumerate(paragraphs)]):
        text, opening = paragraph.form, words[place][:_COMPARED]
        # What comes again and again is a label.
        is_rare = opening in latest and counts[words[place]] < _OFTEN
        if is_rare and not paragraph.rows and (text[0].isdigit() or _is_heading(text)):
            again[place] = latest[opening]
        latest[opening] = place

    def is_listed(place: int) -> bool:
        # One line may be worded otherwise than its heading.
        return place in again or (place - 1 in again and place + 1 in again and _is_heading(paragraphs[place].form))

    for _, group in groupby(range(len(paragraphs)), is_listed):
        run = [*group]
        targets = [again[place] for place in run if place in again]
        # What is listed comes in the same order, with text between.
        gaps = sum(later > earlier + 1 for earlier, later in pairwise(targets))
        is_spread = gaps * 2 > len(targets) or (gaps > 1 and sum(asks(paragraphs[at].form) for at in run) > 2)
        if len(targets) < max(_SHORTEST, len(run) * 0.7) or not is_spread:
            continue
        for place in run:
            paragraphs[place].is_furniture = True
            if place in again and words[again[place]] == words[place]:
                target = paragraphs[again[place]]
                target.level = target.level or _level(target.form)


def _is_heading(text: str) -> bool:
    return asks(text) or not (ends_sentence(text) or text.endswith(":"))


def _level(text: str) -> int:
    depth = len(re.findall(r"\d+", re.sub(r"\.0\b", "", marker_of(text))))
    return min(2 + depth, _LOWEST_LEVEL) if depth else _LOWEST_LEVEL if asks(text) else 3
