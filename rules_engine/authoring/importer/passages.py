"""The passage that an erratum introduces with a colon. Alone, one that it deletes would read as a rule in force."""

import re
from itertools import takewhile

from .markers import ANY_RULE
from .parts import Part, Role

_CLOSING = {'"': '"', "'": "'", "“": "”", "\u2018": "\u2019"}
_SEVERAL = re.compile(r"(?i)\b(?:cases|rules|sections|paragraphs|steps|these)\b")
_ORDER_WORD = re.compile(r"(?i)\b(?:add|change(?! of)|delete|follow(?:s|ing)|ignore|insert|read|remove|replace)\b")
_NOT_ONE_RULE = re.compile(
    r"(?i)\b(?:errata|additions|changes|clarifications|corrections|rulings|table|chart|diagram)\b"
)
"""A word by which a lead-in announces several entries, or a chart, and so not the wording of a rule."""

_OTHER_RULE = "This ends with a rule of another number. Is that its wording, or the next entry?"
_SEVERAL_TAKEN = "This was given several rules below it. Are they all its wording?"
_GOES_ON = "The entry above introduces a rule. Is this more of its wording?"
_MOST_PARAGRAPHS = 12


def keep_passages_whole(parts: list[Part]) -> None:
    """Attach each passage to the paragraph that introduces it, so that its bullets and numbers start no entries."""
    for place, above in enumerate(parts, 1):
        if above.text.endswith(":"):
            below = [*takewhile(lambda each: each.role < Role.QUESTION, parts[place : place + _MOST_PARAGRAPHS])]
            for each in _quoted(below):
                each.attach()
            _attach_rules(above, [*takewhile(_is_bare_rule, below)])


def _quoted(below: list[Part]) -> list[Part]:
    """The first of some paragraphs, if they are one quotation."""
    opening = below[0].text if below else " "
    closing = _CLOSING.get(opening[0], "")
    if not closing or re.search(rf"\S{closing}(?!\w)", opening[1:]):
        return []
    end = next((at for at, each in enumerate(below) if each.text.rstrip(".").endswith(closing)), 0)
    return below[: end + 1] if end and opening[0] not in below[end].text[1:].rstrip(".")[:-1].replace("'s ", "") else []


def _is_bare_rule(part: Part) -> bool:
    """Whether a paragraph has a rule's number, and neither corrects nor asks anything."""
    return part.role is Role.RULE and not (part.corrects or part.asks)


def _attach_rules(lead_in: Part, rules: list[Part]) -> None:
    """Attach the first of some numbered paragraphs to an erratum or an answer, and any others that it speaks of."""
    if not (rules and _introduces_rule(lead_in, is_over_several=bool(rules[1:]))):
        return
    own, named, first = lead_in.rule, {*ANY_RULE.findall(lead_in.words)}, rules[0].rule
    is_plural = bool(_SEVERAL.search(lead_in.words)) and not named

    # Cases such as 7.41 go with 7.4 if it announces them, or is set in as a quotation is.
    has_cases = rules[0].announces or rules[0].paragraph.indent > lead_in.paragraph.indent + 1

    def is_further(part: Part) -> bool:
        return (has_cases and part.rule.startswith(first)) or (is_plural and part.rule[:-1] == first[:-1])

    # It runs at least to the last rule that is named, which may be the end of a range.
    end = 1 + max((at for at, each in enumerate(rules) if each.rule in named - {first}), default=0)
    passage, lead_in.is_title = [*rules[:end], *takewhile(is_further, rules[end:])], False
    if own and not (first.startswith(own.rstrip("0")) or first in named or "step" in lead_in.words):
        lead_in.doubt = _OTHER_RULE
    elif passage[1:] and (is_plural or any(each.rule not in named for each in rules[1:end])):
        lead_in.doubt = _SEVERAL_TAKEN
    for each in rules[len(passage) :][:1]:
        is_near = each.rule.startswith(first if first == own else first[:-1])
        each.doubt = _GOES_ON * (is_plural or is_near or not (own or named))
    for each in passage:
        each.attach()
        each.is_passage = True


def _introduces_rule(part: Part, *, is_over_several: bool) -> bool:
    """Whether a paragraph that ends with a colon is an erratum or an answer, and no heading such as `Corrections:`."""
    is_due = part.corrects or part.role is Role.ANSWER or (part.role is Role.RULE and _ORDER_WORD.search(part.words))
    is_heading = part.level or (part.is_title and is_over_several and not part.rule)
    return bool(is_due and part.words) and not (is_heading or _NOT_ONE_RULE.search(part.text[-40:]))
