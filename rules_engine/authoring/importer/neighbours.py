"""What the entries around one show about it: that it goes on from the one above, or is no ruling at all."""

import re
from collections import Counter
from itertools import pairwise, takewhile
from statistics import median_low

from .candidates import is_preface
from .markers import ERRATA, KIND_TAG, NUMBER, ORDER, is_under_number, labelled_rules
from .model import Entry
from .parts import Part, Role

UNMARKED = "This is not marked as the entries are. Is it a ruling, or part of the one above?"

_AFTER_ANSWER = "This asks nothing. Is it part of the answer above?"
_FOLLOWS_ON = "This question follows on from the entry above. Does it make sense alone?"
_OTHER_SUBJECT = "This is set apart, and has no number. Is it about the rule of its heading?"
_WHOLE_RULE = "The number before this question was taken for a rule. Is it one?"
_AT_EDGE = "This is set unlike the other entries. Is it a preface or a closing remark?"
_TAIL = "This is the last entry, and longer than most. Is its end a closing remark about all of them?"
_STEPS = "This and the numbered entries below it may be steps. Are they one ruling, about their order?"
_SEQUENCE = re.compile(r"(?i)\b(?:order(?! of battle)|sequence|steps|procedure|priority)\b")
_FOLLOW_UP = re.compile(
    r"(?i)(?:if (?:so|not|yes|no)[, ]+(?:then |how |what |when |which |why |can |may |do|is |are )|even "
    r"|(?:what|how) about|(?:and|or|but|also|same|similarly|likewise)[, ]|in (?:that|this) case|[a-z]+\?$)"
)
_FEWEST_USUAL = 4


def relate(found: list[tuple[Entry, Part]], last_line: int, table_rows: int) -> None:
    """Pass rules on and add doubts, among a document's entries. Each comes with the part that opens it.

    `table_rows` counts the rows of its tables of entries, which are not in `found`.
    """
    # Where tables hold most entries, a loose paragraph is likely to be a remark on them.
    for entry, part in found if table_rows > 2 * len(found) else ():
        if part.role is Role.PLAIN and not (part.corrects or part.is_heading):
            entry.doubt = entry.doubt or UNMARKED
    for (above, _), (entry, part) in pairwise(found):
        if above.headings == entry.headings:
            _relate(above, entry, part)
    _whole_rules(found)
    _steps(found)
    for entry in (*_odd_ends(found), *_above_sections(found)):
        entry.doubt = entry.doubt or _AT_EDGE
    if found[1:] and (last := found[-1][0]).body[1:] and last.source[-1].line >= last_line:
        is_long = len(last.source) > median_low(len(entry.source) for entry, _ in found[:-1])
        last.doubt = last.doubt or _TAIL * is_long


def _relate(above: Entry, entry: Entry, first: Part) -> None:
    """A further erratum with no label is about the rule above. Other unmarked text may go on from that entry."""
    is_apart = (above.rules and first.is_tagged) or (first.is_title and not first.repeats)
    if (ORDER.match(first.text) or KIND_TAG.match(first.text)) and not (above.is_question or entry.rules):
        entry.rules = above.rules
    elif is_apart and not entry.rules and is_under_number(entry.headings):
        entry.doubt = entry.doubt or _OTHER_SUBJECT
    elif above.is_question and not (
        entry.is_question or (first.corrects and first.role is not Role.NAMED) or first.is_tagged
    ):
        entry.doubt = entry.doubt or _AFTER_ANSWER
    elif first.role <= Role.NAMED and not (first.is_heading or first.repeats or first.corrects):
        entry.doubt = entry.doubt or UNMARKED
    elif entry.is_question and above.is_question and _FOLLOW_UP.match(entry.asked.form):
        entry.doubt = entry.doubt or _FOLLOWS_ON


def _whole_rules(found: list[tuple[Entry, Part]]) -> None:
    """Among questions that open with a rule, a number such as `15.` may be one too, unless the file has a list."""
    if any(NUMBER.match(part.text) and part.number < 3 for _, part in found):
        return
    for (above, before), (entry, part) in pairwise(found):
        is_among = labelled_rules(before.text) and above.headings == entry.headings and entry.is_question
        if is_among and part.shape == "9." and part.number < 100 and not entry.rules:
            entry.rules, entry.doubt = [str(part.number)], entry.doubt or _WHOLE_RULE


def _steps(found: list[tuple[Entry, Part]]) -> None:
    """Numbered statements under a heading such as `Order of play` may mean something only by their order."""
    for entry, part in found:
        is_first = part.role is Role.NUMBERED and part.number == 1 and part.repeats
        if is_first and not (entry.is_question or part.corrects) and _SEQUENCE.search("".join(entry.headings[-1:])):
            entry.doubt = entry.doubt or _STEPS


def _odd_ends(found: list[tuple[Entry, Part]]) -> list[Entry]:
    """The first and the last entries, where nothing marks them as rulings and the others have some other sign."""
    signs = Counter((part.role, part.shape) for _, part in found)

    def is_odd(pair: tuple[Entry, Part]) -> bool:
        entry, part = pair
        if part.role is Role.QUESTION or part.is_heading or part.shape or labelled_rules(part.text):
            return False
        is_erratum = part.corrects or (entry.headings[1:] and ERRATA.search(entry.headings[-1]))
        return (is_preface(part) and not part.repeats) or (signs[part.role, part.shape] < 3 and not is_erratum)

    if max(signs.values(), default=0) < _FEWEST_USUAL:
        return []
    return [entry for run in (found, found[::-1]) for entry, _ in takewhile(is_odd, run)]


def _above_sections(found: list[tuple[Entry, Part]]) -> list[Entry]:
    """The first entry or two, if they are bare statements and the next has another heading, no higher than theirs."""
    top = found[0][0].headings if found else []
    opening = [*takewhile(lambda pair: pair[0].headings == top, found)]
    if opening[2:] or len(opening) == len(found) or len(found[len(opening)][0].headings) < len(top):
        return []
    return [
        entry
        for entry, part in opening
        if part.role is Role.PLAIN and not (part.is_heading or part.corrects or entry.is_question or entry.rules)
    ]
