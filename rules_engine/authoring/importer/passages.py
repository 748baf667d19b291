"""The passage that an erratum introduces with a colon. Alone, one that it deletes would read as a rule in force."""

import re
from itertools import takewhile

from .markers import ANY_RULE, labelled_rules
from .parts import Part, Role

_CLOSING = {'"': '"', "'": "'", "“": "”", "\u2018": "\u2019"}
_SEVERAL = re.compile(r"(?i)\b(?:cases|rules|sections|paragraphs|steps|these)\b")
_HEADS_ENTRIES = re.compile(r"(?i)\b(?:errata|additions|changes|clarifications|corrections|rulings)\b")
_GOES_ON = "The entry above introduces several rules. Is this one of them?"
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
    is_due = lead_in.corrects or lead_in.role is Role.ANSWER or (lead_in.role is Role.RULE and not lead_in.is_title)
    # `Corrections:` heads entries of their own. So may `Change:`, if several follow.
    is_over_several = lead_in.is_title and rules[1:] and not labelled_rules(lead_in.text)
    is_heading = lead_in.level or is_over_several or _HEADS_ENTRIES.search(lead_in.text[-40:])
    if not (rules and is_due and lead_in.words) or is_heading:
        return
    named, is_plural = {*ANY_RULE.findall(lead_in.words)}, bool(_SEVERAL.search(lead_in.words))

    def is_further(part: Part) -> bool:
        is_alike = is_plural and not named and _section(part) == _section(rules[0])
        return is_alike or bool(named.intersection(labelled_rules(part.text)))

    passage, lead_in.is_title = [rules[0], *takewhile(is_further, rules[1:])], False
    for each in passage:
        each.attach()
        each.is_passage = True
    for each in rules[len(passage) :][:1]:
        each.doubt = _GOES_ON * (is_plural and not named)


def _section(part: Part) -> str:
    """A paragraph's rule without the last digit, which its neighbours in the rulebook share."""
    return "".join(labelled_rules(part.text)[:1])[:-1]
