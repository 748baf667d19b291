"""Which lines are headings, though no markup makes them so."""

import re
from collections import Counter
from itertools import pairwise, takewhile

from .false_titles import drop_false_titles
from .markers import FIGURES, ORDER, SERIAL, SIGNATURE, asks, ends_sentence, is_title
from .parts import CENTRED, LISTS, Part, Role, with_neighbours

_MODIFIER = re.compile(r"^[+\u2212-] ?\d|(?<=\w) [+\u2212-]\d\d?$")
_FIGURES_BELOW = re.compile(rf"{FIGURES.pattern}|^[+\u2212-]\d+$")
_STATEMENT = re.compile(
    r"(?:(?!(?i:that|which|who|when|where|how|what|if)\b)\S+ )+?"
    r"(?:is|are|may|must|should|can(?:not)?|has|have|do|does|costs?(?= \d)) "
)
_LONGEST_TITLE, _LONGEST_BLOCK = 100, 8


def find_titles(parts: list[Part]) -> None:
    """Set `is_title` on each line that looks like a heading."""
    has_markup = sum(part.level > 1 for part in parts) > 1
    has_gaps = sum(part.paragraph.spaced for part in parts) * 3 > len(parts)
    for above, part, below in with_neighbours(parts):
        is_apart = _stands_apart(above, part, below, has_gaps=has_gaps)
        part.is_title = is_apart and _is_heading(above, part, below, has_markup=has_markup)
    _attach_to_serials(parts)
    _place_references(parts)
    _find_hanging_titles(parts)
    drop_false_titles(parts)


def _stands_apart(above: Part, part: Part, below: Part, *, has_gaps: bool) -> bool:
    """Whether a line is short, and is no part of the text above it."""
    if len(part.text) > _LONGEST_TITLE or part.level or part.asks or part.label or not below.text:
        return False
    is_inside = CENTRED > part.paragraph.indent > above.paragraph.indent + 2 > 2 and not part.text.isupper()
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
        is_said = bool(_STATEMENT.match(part.words)) and not text.split()[-1].istitle()
        is_erratum = ends_sentence(text) and (is_said or (ORDER.match(part.words) and re.search('["“\u2018]', text)))
        return not is_erratum and (is_title(text.rstrip(".")) or not (ends_sentence(text) or '"' in text))
    is_table = FIGURES.search(text) or (not is_bold and (below.paragraph.rows or _FIGURES_BELOW.search(below.text)))
    is_said = ends_sentence(text) or (part.is_sentence and not re.search(r" \w+ \w", part.words))
    is_said |= _is_unstopped_rule(part, below) or bool(re.match(r"See (?:\w+ )?\d", text))
    is_said |= bool(SIGNATURE.match(text)) and not part.paragraph.spaced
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
    if not (part.role is below.role is Role.RULE and _STATEMENT.match(part.words)) or part.lead == part.text:
        return False
    return not below.rule.startswith(part.rule.rstrip("0"))


def _is_modifier(above: Part, part: Part) -> bool:
    """Whether a line is a modifier to a roll: `+2 in woods`, or `Woods +2` straight below another."""
    is_in_list = not part.paragraph.spaced and _MODIFIER.search(part.text) and _MODIFIER.search(above.text)
    return bool(is_in_list or re.match(r"[+\u2212-]\d+ [a-z]", part.text))


def _attach_to_serials(parts: list[Part]) -> None:
    """Where some lines such as `Page 9 - Tugs` are no headings, each opens an entry with the lines close below it."""
    serials = [at for at, part in enumerate(parts) if part.role is Role.NAMED and SERIAL.match(part.text)]
    shapes = {parts[at].shape for at in serials if not parts[at].is_title} - {""}
    for place in serials:
        part, below = parts[place], parts[place + 1 : place + _LONGEST_BLOCK]
        close = [*takewhile(lambda each: not each.paragraph.spaced, below)]
        is_block = all(each.role <= Role.NAMED and not each.shape for each in close) and len(close) < _LONGEST_BLOCK - 1
        if part.shape in shapes and part.paragraph.spaced and not (part.is_sentence or part.corrects) and is_block:
            part.is_title &= not (close or any(each.shape == part.shape for each in below[:1]))
            for each in close:
                each.attach()


def _place_references(parts: list[Part]) -> None:
    """Lines such as `Ref: Rule 4.2` open an entry or end one. The first and the last show which, or else the gaps."""
    places = [at for at, part in enumerate(parts) if part.role is Role.RULE and not (part.words or part.level)]
    asked = [at for at, part in enumerate(parts) if part.is_question]
    if not (places and asked):
        return
    # `Ref: none` is one of them.
    label = re.match(r"[^\W\d]+\.?:", parts[places[0]].text)
    others = [each for each in parts if label and each.text.rpartition(" ")[0] == label[0]]
    for part in (*(parts[at] for at in places), *others) if places[1:] else ():
        if places[0] + 1 == asked[0]:
            part.role, part.is_title, part.label = Role.RULE, True, ""
        elif places[0] > asked[0] and places[-1] == len(parts) - 1:
            part.role, part.is_title = Role.ATTACHED, False
    for above, part, below in (parts[at - 1 : at + 2] for at in places if asked[0] < places[0] and at + 1 < len(parts)):
        if above.role is Role.ANSWER and part.text[0].isalpha() and below.paragraph.spaced > part.paragraph.spaced:
            part.attach()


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
