"""Which lines are headings, though no markup makes them so."""

import re
from collections import Counter
from itertools import pairwise

from .markers import BULLET, FIGURES, LEADS_TO_LIST, asks, ends_sentence, is_title, labelled_rules
from .parts import LISTS, Part, Role, with_neighbours

_MODIFIER = re.compile(r"^[+\u2212-] ?\d|(?<=\w) [+\u2212-]\d\d?$")
_FIGURES_BELOW = re.compile(rf"{FIGURES.pattern}|^[+\u2212-]\d+$")
_VERB = re.compile(r" (?:is|are|may|must|should|can(?:not)?|has|have|do|does) | costs? \d")
_VALUE = re.compile(r"(?!(?i:page|rule|card|date|version)\b)[^:]{1,30}: \W?\d.{0,20}")
_LONGEST_TITLE, _CENTRED = 100, 20


def find_titles(parts: list[Part]) -> None:
    """Set `is_title` on each line that looks like a heading."""
    has_markup = sum(part.level > 1 for part in parts) > 1
    has_gaps = sum(part.paragraph.spaced for part in parts) * 3 > len(parts)
    for above, part, below in with_neighbours(parts):
        is_apart = _stands_apart(above, part, below, has_gaps=has_gaps)
        part.is_title = is_apart and _is_heading(above, part, below, has_markup=has_markup)
    _place_references(parts)
    _find_hanging_titles(parts)
    _keep_answers_whole(parts)
    _keep_items_whole(parts)
    _keep_blocks_whole(parts)


def _stands_apart(above: Part, part: Part, below: Part, *, has_gaps: bool) -> bool:
    """Whether a line is short, and is no part of the text above it."""
    if len(part.text) > _LONGEST_TITLE or part.level or part.asks or part.label or not below.text:
        return False
    is_inside = _CENTRED > part.paragraph.indent > above.paragraph.indent + 2 > 2 and not part.text.isupper()
    # A short line below a question is its answer.
    if is_inside or asks(above.text) or part.role in (Role.ATTACHED, Role.ANSWER, Role.QUESTION):
        return False
    is_set_off = part.paragraph.spaced or part.text.isupper() or (not has_gaps and below.role >= Role.NAMED)
    is_set_off |= below.paragraph.spaced and bool(ends_sentence(above.text) or above.shape)
    return above.is_heading or bool((is_set_off or part.lead or ends_sentence(above.text)) and not above.announces)


def _is_heading(above: Part, part: Part, below: Part, *, has_markup: bool) -> bool:
    """Whether a line that stands apart only names what is below it."""
    text, is_bold = part.text, part.lead == part.text
    is_over_entries = (below.role >= Role.RULE and not below.level) or below.asks or " " in below.shape
    if part.role is Role.RULE and below.is_question:
        return is_title(text.rstrip(".")) or not (ends_sentence(text) or '"' in text)
    is_table = FIGURES.search(text) or (not is_bold and (below.paragraph.rows or _FIGURES_BELOW.search(below.text)))
    is_said = ends_sentence(text) or (part.is_sentence and not re.search(r" \w+ \w", part.words))
    is_said |= _is_unstopped_rule(part, below) or bool(re.match(r"See (?:\w+ )?\d", text))
    if is_said or is_table or _is_modifier(above, part) or not re.search(r"[^\W\d].*[^\W\d]", part.words):
        return False
    if part.role in LISTS and not (is_bold or text.isupper()):
        is_over_entries |= part.role is Role.NUMBERED and is_title(text) and part.paragraph.spaced and not below.shape
        is_last_item = above.shape == part.shape and (part.role is Role.ITEM or not is_title(text))
        return is_over_entries and not (part.paragraph.indent > 1 or below.shape == part.shape or is_last_item)
    if is_bold or (has_markup and part.role is not Role.RULE):
        return is_bold or (is_over_entries and is_title(text))
    if text.endswith(":"):
        return is_title(text) and (text.isupper() or is_over_entries)
    is_short = part.words.count(" ") < (7 if is_over_entries else 4) and part.role is not Role.NAMED
    is_short &= is_over_entries or not re.search(r" \d+ [a-z]|=", text)
    return is_title(text) or (is_short and text[-1].isalpha() and not part.words[0].islower())


def _is_unstopped_rule(part: Part, below: Part) -> bool:
    """Whether a numbered line is a ruling that lacks its full stop: it has a verb, and another rule follows."""
    if not (part.role is below.role is Role.RULE and _VERB.search(part.words)) or part.lead == part.text:
        return False
    own, following = ("".join(labelled_rules(each.text)[:1]) for each in (part, below))
    return not following.startswith(own.rstrip("0"))


def _is_modifier(above: Part, part: Part) -> bool:
    """Whether a line is a modifier to a roll: `+2 in woods`, or `Woods +2` straight below another."""
    is_in_list = not part.paragraph.spaced and _MODIFIER.search(part.text) and _MODIFIER.search(above.text)
    return bool(is_in_list or re.match(r"[+\u2212-]\d+ [a-z]", part.text))


def _place_references(parts: list[Part]) -> None:
    """Lines such as `Ref: Rule 4.2` all open an entry, or all end one. The first and the last show which."""
    places = [at for at, part in enumerate(parts) if part.role is Role.RULE and not (part.words or part.level)]
    asked = [at for at, part in enumerate(parts) if part.is_question]
    if not (places[1:] and asked):
        return
    # `Ref: none` is one of them.
    label = re.match(r"[^\W\d]+\.?:", parts[places[0]].text)
    others = [each for each in parts if label and each.text.rpartition(" ")[0] == label[0]]
    for part in (*(parts[at] for at in places), *others):
        if places[0] + 1 == asked[0]:
            part.role, part.is_title, part.label = Role.RULE, True, ""
        elif places[0] > asked[0] and places[-1] == len(parts) - 1:
            part.role, part.is_title = Role.ATTACHED, False


def _find_hanging_titles(parts: list[Part]) -> None:
    """Short lines are titles, however they are worded, if several stand out to the left of the text below them."""
    hanging = [
        part
        for part, below in pairwise(parts)
        if part.role is below.role is Role.PLAIN and below.paragraph.indent > part.paragraph.indent + 1
        if part.paragraph.spaced and len(part.text) < _LONGEST_TITLE and below.is_sentence and not part.announces
        if not ends_sentence(part.text)
    ]
    indents = Counter(part.paragraph.indent for part in hanging)
    for part in hanging:
        part.is_title |= indents[part.paragraph.indent] > 2


def _keep_answers_whole(parts: list[Part]) -> None:
    """An indented line with a digit in it is part of the answer above it, unless an entry follows."""
    margin = _CENTRED  # The indent of the open question. With none, no line counts as indented.
    for part, below in pairwise(parts):
        is_set_in = margin + 1 < part.paragraph.indent < _CENTRED
        part.is_title &= not (is_set_in and re.search(r"\d", part.words)) or below.role >= Role.ASKING
        margin = part.paragraph.indent if part.role is Role.QUESTION else _CENTRED if part.is_heading else margin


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
            is_due = LEADS_TO_LIST.search(above.text[-120:]) or all(_VALUE.fullmatch(each.text) for each in block)
            for each in block if is_due or (block[2:] and not may_be_names) else ():
                each.attach()


def _is_short_line(part: Part) -> bool:
    """Whether a paragraph is only a few words, with no number, bullet or label that would start an entry."""
    is_plain = part.role in (Role.PLAIN, Role.NAMED) and not (part.shape or part.label or part.corrects)
    return is_plain and not (part.is_sentence or part.text.endswith(":"))
