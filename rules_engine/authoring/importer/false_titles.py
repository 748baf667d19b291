"""Short lines that look like headings, but are part of the answer or the item above them."""

import re
from itertools import pairwise

from .markers import BULLET
from .parts import CENTRED, LISTS, Part, Role

_POINTS_DOWN = re.compile(r"\b(?:[Uu]se (?:these|the following)(?: \w+s)?|are (?:these|below|as follows))\.$")
_VALUE = re.compile(r"(?!(?i:page|rule|card|date|version)\b)[^:]{1,30}: \W?\d.{0,20}")


def drop_false_titles(parts: list[Part]) -> None:
    """Clear `is_title` on each such line."""
    _keep_answers_whole(parts)
    _keep_items_whole(parts)
    _keep_blocks_whole(parts)


def _keep_answers_whole(parts: list[Part]) -> None:
    """An indented line with a digit in it is part of the answer above it, unless an entry follows."""
    margin = CENTRED  # The indent of the open question. With none, no line counts as indented.
    for part, below in pairwise(parts):
        is_set_in = margin + 1 < part.paragraph.indent < CENTRED
        part.is_title &= not (is_set_in and re.search(r"\d", part.words)) or below.role >= Role.ASKING
        margin = part.paragraph.indent if part.role is Role.QUESTION else CENTRED if part.is_heading else margin


def _keep_items_whole(parts: list[Part]) -> None:
    """A line that is set in below a bullet belongs to that item, unless questions or rules follow it there."""
    items: list[list[Part]] = [[]]
    for part in parts:
        item = items[-1]
        if item and not (part.role in LISTS or part.level) and 1 < part.paragraph.indent - item[0].paragraph.indent < 5:
            item.append(part)
        elif item or BULLET.match(part.text):
            items.append([part] if BULLET.match(part.text) else [])
    for _, *inner in filter(None, items):
        for part in () if any(each.role >= Role.ASKING for each in inner) else inner:
            part.is_title = False


def _keep_blocks_whole(parts: list[Part]) -> None:
    """Short lines that are set close together below a sentence may be its values, its names or an address."""
    starts = [at for at, part in enumerate(parts) if part.paragraph.spaced or not at]
    blocks = {
        start: parts[start:end]
        for start, end in pairwise([*starts, len(parts)])
        if end - start > 1 and all(_is_short_line(each) for each in parts[start:end])
    }
    first = next((at for at, part in enumerate(parts) if part.is_question or part.role is Role.RULE), len(parts))
    # Such lines may also be a card's name and type. Then they repeat, or stand above the first entry too.
    may_be_names = len(blocks) > 2 or first in {start + len(block) for start, block in blocks.items()}
    for start, block in blocks.items():
        above = parts[start - 1]
        if start > first and any(each.is_title for each in block) and not (block[0].lead or block[0].text.isupper()):
            is_due = _POINTS_DOWN.search(above.text[-40:]) or all(_VALUE.fullmatch(each.text) for each in block)
            for each in block if is_due or (block[2:] and not may_be_names) else ():
                # The entry is reported if its last line is plain, as that may yet be a heading.
                each.role, each.is_title = Role.ATTACHED if is_due else Role.PLAIN, False


def _is_short_line(part: Part) -> bool:
    """Whether a paragraph is only a few words, with no number, bullet or label that would start an entry."""
    is_plain = part.role in (Role.PLAIN, Role.NAMED) and not (part.shape or part.label or part.corrects)
    return is_plain and not (part.is_sentence or part.text.endswith(":"))
