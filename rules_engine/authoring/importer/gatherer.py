"""Nesting paragraphs into a tree. A sign that repeats makes siblings, and a weaker sign belongs to a stronger one."""

import re
from collections import Counter
from itertools import pairwise

from ...schema.limits import MAX_DEPTH
from .markers import APPARATUS, ORDER, RULINGS, SERIAL, asks, ends_sentence
from .model import Paragraph
from .parts import LIMIT, LISTS, Part, Role
from .runons import question_label

_SET_IN_BOLD = {Role.BOLD, Role.RULE, Role.QUESTION}


def nested(parts: list[Part]) -> list[Part]:
    """The outermost parts, each with those that belong to it as its children."""
    _rank_stacked_headings(parts)
    _shape_titles(parts)
    path = [Part(Paragraph.of())]
    numbered: dict[str, tuple[Part, Part]] = {}  # For each kind of number, the last paragraph with it and its parent.
    for part in parts:
        if part.role is Role.ASKING and any(_hangs_from(outer, part) for outer in path):
            part.role, part.asks = Role.PLAIN, False
        depth = _depth(path, part)
        if part.role is Role.NUMBERED and part.shape in numbered:
            depth = _resumed_depth(path, depth, part, *numbered[part.shape])
        del path[min(depth, MAX_DEPTH) :]
        numbered |= {part.shape: (part, path[-1])} if part.role is Role.NUMBERED else {}
        path[-1].children.append(part)
        path.append(part)
    return path[0].children


def _rank_stacked_headings(parts: list[Part]) -> None:
    """Give a heading that stands straight above another of its level a slightly higher rank, if it is the parent.

    The upper may be only a card with no rulings. It is a parent if it announces rulings, or if the lower one repeats.
    """
    counts, repeated = Counter(part.text for part in parts if part.level), set[str]()
    for part, below in pairwise(parts):
        if part.role is below.role is Role.HEADING and part.level == below.level:
            if counts[below.text] > 1:
                repeated.add(below.text)
            if RULINGS.search(part.text):
                part.level -= 0.5
    for part in parts:
        if part.level and part.text in repeated:
            part.level += 0.25


def _shape_titles(parts: list[Part]) -> None:
    """Give each unmarked heading a shape by how it is set. A `stacked` one stands over other headings."""
    for part, below in pairwise(parts):
        if part.is_title and not part.shape:
            is_upper = re.sub(r"\(.*\)", "", part.text).isupper()
            setting = "title" + " bold" * bool(part.lead) + " upper" * is_upper + " stacked" * below.is_title
            part.shape = "chapter" if re.match(r"\d\d? [A-Z]", part.text) else setting
    # The file's own title is set unlike the next heading, and has a preface below it.
    titles = [part for part in parts if part.is_title]
    if titles[1:] and titles[0] is parts[0] and titles[0].shape != titles[1].shape:
        is_over_preface = parts[0].role is parts[1].role is Role.PLAIN and not parts[1].corrects
        titles[0].shape += " stacked" * is_over_preface
    # Roman numerals have the shape of the letters below them.
    if any(re.match(r"[IVX]{2,4}\. ", part.text) for part in titles):
        for part in titles:
            part.shape = "I." if re.match(r"[IVX]{1,4}\. ", part.text) else part.shape
    # A card's type, straight below its name and set alike, is no sibling of the next card's name.
    for above, part in pairwise(parts):
        if "stacked" in part.shape and above.shape.startswith(part.shape) and not part.paragraph.spaced:
            part.shape = f"{above.shape} below"


def _depth(path: list[Part], part: Part) -> int:
    """How many of the open parts, from the outermost, a paragraph belongs to."""
    headings = (at for at, outer in enumerate(path) if outer.level and not 0 < part.level <= outer.level)
    floor = 1 + max(headings, default=0)
    if part.level:
        return floor
    inward = path[: floor - 1 : -1]
    if previous := _previous(inward, part):
        previous.repeats = part.repeats = True
        return path.index(previous)
    return next((path.index(outer) + 1 for outer in inward if _holds(outer, part, path[-1])), floor)


def _resumed_depth(path: list[Part], depth: int, part: Part, last: Part, parent: Part) -> int:
    """The depth of a number that counts on from `last` after an interruption, and so is its sibling. Else `depth`."""
    is_next = last.number + 1 == part.number and abs(last.paragraph.indent - part.paragraph.indent) < 2
    if not is_next or part.repeats or part.is_title or path[-1].announces or parent not in path[:depth]:
        return depth
    part.repeats = True
    return 1 + max(at for at, each in enumerate(path[:depth]) if each is parent or each.is_heading)


def _previous(inward: list[Part], part: Part) -> Part | None:
    """The open part whose series a paragraph carries on."""
    if part.role is Role.NUMBERED:
        return _previous_number(inward, part)
    alike = [outer for outer in inward if _is_alike(outer, part, inward[0])]
    alike = [outer for outer in alike if outer.role is part.role is Role.QUESTION] or alike
    # `Page 27` follows `Page 20`, and not a bold label within that entry.
    if part.role is Role.BOLD and SERIAL.match(part.text):
        word = part.text.split()[0]
        alike = [outer for outer in inward if outer.role is Role.BOLD and outer.text.split()[0] == word] or alike
    return alike[-1 if part.role is Role.RULE else 0] if alike else None


def _is_alike(outer: Part, part: Part, above: Part) -> bool:
    """Whether a paragraph has the same sign as an open part, at the same depth."""
    if part.role is Role.QUESTION and part.lead and outer.role is Role.BOLD:
        # Among bold questions, a bold line with no text of its own is their heading, and no sibling.
        is_heading = outer.is_title and all(each.is_question or each.is_title for each in outer.children[:1])
        return not (is_heading or question_label(part.text))
    if part.role in (Role.QUESTION, Role.ASKING):
        return outer.role is part.role
    if part.label or outer.label:
        return part.label == outer.label
    if part.role is outer.role is Role.RULE:
        return not _is_within(outer, part)
    if outer.is_title and outer.lead and part.lead and outer.text.split()[0].rstrip("s") == part.text.split()[0]:
        return True  # A title that has run into its text.
    if part.is_title or outer.is_title:
        is_set_in = part.role is Role.ITEM and part.paragraph.indent > outer.paragraph.indent + 1
        return outer.shape == part.shape and (outer is not above or part.role is Role.ITEM) and not is_set_in
    if abs(outer.paragraph.indent - part.paragraph.indent) > 1 or part.role <= Role.PLAIN:
        return False
    if part.lead and outer.lead and {outer.role, part.role} <= _SET_IN_BOLD and not question_label(outer.text):
        return not (above.announces or outer.lead == outer.text)
    if part.shape:
        return outer.shape == part.shape and (outer.role is part.role or part.shape == "•")
    return (outer.role, outer.shape) == (part.role, "") and not above.announces


def _hangs_from(question: Part, part: Part) -> bool:
    """Whether a paragraph is set in from a question, in line with the start of its answer."""
    is_aligned = any(each.paragraph.indent == part.paragraph.indent for each in question.children[:1])
    return question.is_question and is_aligned and part.paragraph.indent > question.paragraph.indent + 1


def _previous_number(inward: list[Part], part: Part) -> Part | None:
    """The item that a number follows. Lists may lie one inside another, skip numbers, or start again."""
    series = [each for each in inward if each.shape == part.shape]
    series = [each for each in series if each.paragraph.indent > part.paragraph.indent - 2 - (each.number > 8)]
    series = [each for each in series if each.paragraph.indent < part.paragraph.indent + 3] or series
    following = [each for each in series if each.number + 1 == part.number]
    if following:
        return min(following, key=lambda each: (each.asks != part.asks, each.is_title != part.is_title))
    if not series:
        return None
    opens_list = inward[0].announces or series[0].is_title or (series[0].asks and not part.asks)
    return None if part.number == 1 and opens_list else series[-1]


def _holds(outer: Part, part: Part, above: Part) -> bool:
    """Whether a paragraph that carries on no series belongs to an open part. `above` is the paragraph before it."""
    if outer.is_title:
        return outer is above or not part.is_title or _outranks(outer, part)
    if part.is_title or outer.role <= Role.ANSWER:
        return False
    shift = part.paragraph.indent - outer.paragraph.indent
    if part.role is Role.QUESTION:
        return outer.role in LISTS and not outer.is_sentence and shift > 1
    is_reply = part.role <= Role.PLAIN or (part.role is Role.NAMED and outer.role > Role.ITEM and not part.corrects)
    is_reply = is_reply and outer is above and outer.asks and not part.lists_entries
    if is_reply or (outer is above and (outer.role is Role.QUESTION or asks(outer.text))):
        # Whatever follows a question answers it, except the next question or erratum.
        return not (part.role is Role.RULE and part.is_tagged)
    if part.paragraph.is_below_line and part.role is not Role.ANSWER and shift < 2:
        return False
    if part.role <= Role.ANSWER:
        # A table of questions is no chart, unless an answer announces it.
        is_chart = above.announces or len(re.findall(r"[a-z]\? \|", part.text)) < 3
        return not part.lists_entries or (outer.role is Role.QUESTION and is_chart)
    if part.role is Role.RULE:
        # A sentence may open with the rule that it cites.
        is_set_in = shift > (3 if part.paragraph.spaced or ends_sentence(above.text) else 1)
        is_cited = outer.is_question and (part.words[:1].islower() or is_set_in) and not (part.corrects or part.asks)
        return is_cited or not part.words
    if part.label and outer.role is not Role.PLAIN:
        return not (outer.label and RULINGS.search(part.label) and part.announces)
    if outer.is_question:
        return _answers(outer, part, shift)
    return shift > 1 or above.announces or _goes_on(outer, part, above, shift)


def _answers(question: Part, part: Part, shift: int) -> bool:
    """An answer ends at an erratum. Unless questions have labels, it also ends at what may be the next question."""
    is_set_off = shift < 2 and (part.paragraph.spaced or part.is_tagged or part.shape)
    is_follow_up = part.asks and part.role is question.role is Role.NUMBERED and part.shape.startswith("9a")
    if is_follow_up or (part.role is Role.NAMED and part.corrects and is_set_off):
        return False
    if question_label(question.text) or (question.role in LISTS and shift > 1):
        return True
    if part.role is Role.BOLD:
        return shift > 1 or any(each.role is Role.ANSWER for each in question.children[:9])
    margin = min(each.paragraph.indent for each in (question, *question.children[:1]))
    return part.role is not Role.ASKING and not (question.role in LISTS and part.paragraph.indent < margin - 1)


def _goes_on(statement: Part, part: Part, above: Part, shift: int) -> bool:
    """A statement holds the weaker signs below it, and any list that starts there, unless it has no sign itself."""
    if statement.role in LISTS and (shift < -1 or (shift < 0 and (part.announces or part.role > Role.PLAIN))):
        return False
    # Another erratum needs no sign. Nor does any statement, where signs are rare.
    is_further = ORDER.match(part.text) or (part.corrects and part.paragraph.spaced and not part.shape)
    is_rare = statement.role is Role.NAMED and not (statement.repeats or statement.shape or part.shape)
    is_rare &= part.paragraph.spaced
    if (is_further and (statement.is_sentence or statement.corrects)) or (is_rare and statement.is_sentence):
        return False
    if part.role is Role.PLAIN:
        is_broken = part.text[0].islower() and not ends_sentence(above.text)
        is_bare = statement is above and not statement.is_sentence and statement.role is not Role.PLAIN
        return is_broken or is_bare or statement.role > Role.ITEM
    if part.role in LISTS and part.number <= 1:
        return statement.role > Role.NAMED or (statement.role is Role.NAMED and bool(statement.shape))
    if part.role is Role.ASKING:
        return statement is above and statement.role is Role.NUMBERED and not part.paragraph.spaced
    # Under a number, `Chart: …` is about something else. Joined to it, it would take the wrong rule.
    is_own = part.role is Role.NAMED and statement.is_sentence and statement.role > Role.BOLD and not part.announces
    return statement.role > part.role and not is_own


def _outranks(outer: Part, title: Part) -> bool:
    """Whether an unmarked heading is above one of another shape."""
    if outer.role is title.role is Role.RULE:
        return _is_within(outer, title)
    if APPARATUS.fullmatch(outer.text) or outer.shape == LIMIT:
        return False
    if "stacked" in outer.shape or title.shape == "chapter":
        return "stacked" in outer.shape
    if (outer.text.isupper() and not title.text.isupper()) or (outer.shape == "chapter" and title.role is Role.RULE):
        return True
    is_numbered = "9" in title.shape
    return not (title.text.isupper() or outer.role is Role.RULE or is_numbered or "stacked" in title.shape)


def _is_within(heading: Part, part: Part) -> bool:
    """Whether a paragraph's rule is one of those under a numbered heading."""
    outer, inner = heading.rule, part.rule
    return heading.is_title and inner.startswith(outer.rstrip("0")) and not (inner == outer and part.is_title)
