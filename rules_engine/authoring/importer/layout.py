"""Printed pages as paragraphs: columns in reading order, lines joined, and running headers and footers marked."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from math import inf
from statistics import median
from typing import NamedTuple

from .columns import in_columns
from .markers import LABEL, PAGE_NUMBER, RULES, ends_sentence, is_title, marker_of
from .model import Paragraph, joined, table_of

_LABEL = re.compile(r"[^\W\d]{1,12} ?\d{0,3} ?:")
_LEADER = re.compile(r"(?:\. ?){3} ?\d+$")


class Box(NamedTuple):
    """A stretch of one line, and where it lies on its page. Height grows downward."""

    top: float
    bottom: float
    left: float
    right: float
    line: Paragraph


class _Row(NamedTuple):
    """A whole line of a column. `room` is how many more characters would have fitted on it."""

    line: Paragraph
    bottom: float
    height: float
    room: float


def reading_order(*pages: list[Box]) -> list[Paragraph]:
    """The paragraphs of some pages, each of which lists its boxes in the order in which they were drawn."""
    rows = [row for column, left in _with_margins([[*_columns(page)] for page in pages]) for row in _rows(column, left)]
    wraps = [_pitch(above, row) for above, row in pairwise(rows) if _is_wrapped(above.line.form, row.line.form)]
    leading, groups = median([pitch for pitch in wraps if pitch > 0] or [1.25]), [rows[:1]]
    for row in rows[1:]:
        groups[-1].append(row) if _continues(groups[-1], row, leading) else groups.append([row])
    found = unbroken([[row.line for row in group] for group in groups])
    # In a table of contents, a long line has no room for dots.
    dotted = [bool(_LEADER.search(each.form)) for each in found]
    for place, each in enumerate(found):
        is_among = any(dotted[max(place - 2, 0) : place]) and any(dotted[place + 1 : place + 3])
        each.is_furniture = dotted[place] or (is_among and bool(re.search(r" \d+$", each.form)))
        each.indent *= bool(marker_of(each.form))
    return found


def _with_margins(pages: list[list[list[Box]]]) -> Iterator[tuple[list[Box], float]]:
    """Each column with the left edge from which its indents are measured.

    A page may hold only indented text. So a page of one column keeps the edge of the last such page, if that is
    further left and their right edges are in line.
    """
    earlier = (inf, inf)
    for columns in pages:
        for column in filter(None, columns):
            left, right = min(box.left for box in column), max(box.right for box in column)
            if not columns[1:]:
                is_in_line = abs(right - earlier[1]) < (right - left) / 40
                earlier = (left := min(left, earlier[0]) if is_in_line else left), right
            yield column, left


def _columns(boxes: list[Box]) -> Iterator[list[Box]]:
    """A page in blocks. Columns end at a line that crosses the gutter, and where drawing starts afresh below them."""
    text = [box for box in boxes if not (box.line.rows or box.line.styles[0].picture)]
    climbs = [(last, box) for last, box in pairwise(text) if box.bottom <= last.top and last.right < box.left]
    if (gutter := _gutter(boxes, climbs)) is None:
        yield boxes
        return
    starts = [
        box.top
        for place, (last, box) in enumerate(pairwise(text if climbs else []), 1)
        if box.right <= gutter <= last.left
        and max(each.top for each in text[:place]) < box.top <= min(each.top for each in text[place:]) + 2
    ]
    downward = sorted(boxes, key=lambda box: box.top)
    bands = groupby(downward, lambda box: (box.left < gutter < box.right, bisect(starts, box.top + 2)))
    for (is_across, _), group in bands:
        members = set(map(id, group))
        band = [box for box in boxes if id(box) in members]
        yield from [band] if is_across else _columns([box for box in band if box.right <= gutter])
        yield from [] if is_across else _columns([box for box in band if box.right > gutter])


def _gutter(boxes: list[Box], climbs: list[tuple[Box, Box]]) -> float | None:
    """The gap between columns: prose is on both sides of it, or drawing climbs over it to a short last column."""
    width = max((box.right for box in boxes), default=0) - min((box.left for box in boxes), default=0)
    # Narrow boxes side by side are labels or the cells of a table.
    prose = [box for box in boxes if box.right - box.left > width / 6 and len(box.line.text) > 15]
    found = []
    for place in (left - 0.5 for left, _ in Counter(int(box.left) for box in boxes).most_common(20)):
        across = sum(box.left < place < box.right for box in boxes)
        left, right = sum(box.right <= place for box in prose), sum(box.left >= place for box in prose)
        is_climbed = any(last.right < place < box.left for last, box in climbs)
        sides = left if is_climbed else min(left, right)
        # The columns of a last page may have only two lines.
        is_short = is_climbed and len(boxes) <= 6 and left and right and not across
        found += [(across, -min(left, right), place)] if is_short or (sides > 2 and across < 3 * sides) else []
    return min(found)[2] if found else None


def _rows(column: list[Box], left: float) -> Iterator[_Row]:
    rows: list[list[Box]] = []
    for box in sorted(column, key=lambda box: box.top):
        rows[-1].append(box) if rows and box.top + box.bottom < 2 * rows[-1][0].bottom else rows.append([box])
    right = max(box.right for box in column)
    # Lines whose short stretches repeat in number are a table.
    for cells, group in groupby(_with_blank_cells(rows), key=_short_cells):
        block = [*group]
        if cells > 1 and len(block) > 1 and not marker_of(f"{block[0][0].line.form} "):
            yield _Row(table_of([[[box.line] if box.line.text else [] for box in row] for row in block]), 0, 1, 0)
            continue
        for row in block:
            top, bottom, start, end, longest = max(row, key=lambda box: len(box.line.text))
            letter, line = max(end - start, 1) / len(longest.text), joined(box.line for box in row)
            line = replace(line, indent=round((row[0].left - left) / letter))
            yield _Row(line, bottom, max(bottom - top, 1), (right - row[-1].right) / letter)


def _with_blank_cells(rows: list[list[Box]]) -> Iterator[list[Box]]:
    """Each line's boxes from left to right, with an empty one for each blank cell of a chart."""
    ordered = (sorted(row, key=lambda box: box.left) for row in rows)
    for is_short, group in groupby(ordered, key=lambda row: _short_cells(row) > 1):
        block = [*group]
        if is_short and not marker_of(f"{block[0][0].line.form} "):
            spans = [{(box.left, box.right): box for box in row} for row in block]
            block = in_columns(spans, block[0][0]._replace(line=Paragraph.of()))
        yield from block


def _short_cells(row: list[Box]) -> int:
    """How many stretches a line has, if all are short. Zero for a question or an answer beside its label."""
    label = row[0].line.form
    is_labelled = len(row) == 2 and LABEL.fullmatch(label) and not label.isalnum()
    return len(row) if all(box.line.text.count(" ") < 4 for box in row) and not is_labelled else 0


def _pitch(above: _Row, row: _Row) -> float:
    return (row.bottom - above.bottom) / row.height


def _is_wrapped(above: str, line: str) -> bool:
    return line[0].islower() and not (ends_sentence(above) or marker_of(line) or _LABEL.match(line))


def _continues(paragraph: list[_Row], row: _Row, leading: float) -> bool:
    """Whether a line belongs to the paragraph above: no gap, short line, label or change of type parts them."""
    above, line, pitch = paragraph[-1].line, row.line, _pitch(paragraph[-1], row)
    if above.rows or line.rows or above.level != line.level or _LEADER.search(above.form):
        return False
    if _is_wrapped(above.form, line.form):
        return pitch < 2 * leading
    if _LEADER.search(line.form) and line.indent > above.indent and not marker_of(line.form):
        return True  # The second line of an item in a table of contents.
    word = len(line.text.partition(" ")[0]) if " " in line.text or line.text.isascii() else 1
    if pitch > leading * 1.1 + 0.3 * bool(line.level) or paragraph[-1].room > 1.3 * word + 4:
        return False
    cited = above.form.endswith("?") and re.match(rf"[(\[]{RULES}[)\]]", line.form)
    if cited and (cited[0] == line.form or line.styles[0].italic > line.styles[-1].italic):
        return True  # The rule that a question is about.
    is_labelled = _LABEL.match(line.form)
    is_marked = marker_of(line.form) or LABEL.match(line.form)
    if not (ends_sentence(above.form.rstrip("⁰¹²³⁴⁵⁶⁷⁸⁹*")) or above.form.endswith(":")):
        # A reference or a dash may land at the start of a line.
        return not (is_marked and (is_labelled or line.text[0] == "•" or line.indent < above.indent - 1))
    if pitch <= 0 and is_title(line.form) and len(line.text) * 2 < len(above.text):
        return False  # At the top of a page or a column, no gap sets a heading apart.
    was, now = above.styles[-1], line.styles[0]
    is_shifted = len(paragraph) > 1 and abs(line.indent - above.indent) > 1
    return not (is_labelled or is_marked or is_shifted or now.bold > was.bold or now.italic != was.italic)


def unbroken(groups: list[list[Paragraph]]) -> list[Paragraph]:
    """Each group of lines as one paragraph. A hyphen at a line's end is dropped only on the evidence of other words."""
    text = "\n".join(line.text for group in groups for line in group).lower()
    words = Counter(re.findall(r"\w+", text))
    is_hyphenated = sum(start + end in words for start, end in re.findall(r"\b(\w+)-\n(\w+)", text)) > 1

    def is_one_word(start: str, end: str) -> bool:
        return start + end in words or (is_hyphenated and min(words[start], words[end]) < 2)

    return [_joined_lines(group, is_one_word) for group in groups if group]


def _joined_lines(lines: list[Paragraph], is_one_word: Callable[[str, str], bool]) -> Paragraph:
    runs = [lines[:1]]
    for line in lines[1:]:
        above = runs[-1][-1]
        broken, rest = re.search(r"(\w*)([-\xad/\u2013—])$", above.text[-40:]), re.split(r"\W", line.text)[0]
        if rest in ("and", "or"):
            broken = None  # As in `one- or two-hex`.
        is_hyphen = broken and broken[2] in "-\xad" and broken[1].isalpha() and rest.islower()
        if broken and is_hyphen and (broken[2] != "-" or is_one_word(broken[1].lower(), rest)):
            runs[-1][-1] = above.cut(0, -1)
        is_unspaced = all(not "\uac00" <= it <= "\ud7af" and it > "\u2e80" for it in above.text[-1] + line.text[0])
        is_close = is_unspaced or (broken and (broken[1] or rest.isdecimal()))
        runs[-1].append(line) if is_close else runs.append([line])
    return joined(joined(run, "") for run in runs)


def mark_running_heads(pages: list[list[Paragraph]]) -> None:
    """Mark as furniture each page number, and each line that is at the top or the foot of many pages."""
    edges = [[(re.sub(r"(?<![\d.])\d+(?![\d.])", "", it.text), it) for it in page[:3] + page[-3:]] for page in pages]
    counts = Counter(text for edge in edges for text in dict(edge))
    for text, line in (pair for edge in edges for pair in edge):
        is_prose = LABEL.match(line.form) or (ends_sentence(text) and len(text) < 25)
        is_running = counts[text] >= max(2, len(pages) * 0.4) and not is_prose
        line.is_furniture |= is_running or bool(PAGE_NUMBER.match(line.form))
