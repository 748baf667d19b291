"""Charts in plain text: cells in line, between bars, or one on each line as a PDF's are when they are copied."""

import re
from collections.abc import Iterator
from itertools import groupby

from .columns import Span, in_columns
from .markers import marker_of
from .model import Faq, Paragraph, table_of
from .wrapping import WIDEST_WRAP

_BAR = re.compile(r"[|│║]")
_BOXED = re.compile(r"[|│║](?:[^|│║]*[|│║]){2,}")
_RULE = re.compile(r"(?=.*[-=─═]{3})[-=+|: \u2500-\u256c]+")
_SPACED_CELL = re.compile(r"\S+(?: \S+)*")
_FEWEST_LONE_CELLS = 16


def chart_rows(lines: list[str]) -> Iterator[list[str] | None]:
    """For each line, its cells if it may be a row of a chart, and None if it is a rule inside one."""
    cells = [*map(_cells, lines)]
    are_boxed = [*_boxed(lines)]

    def is_rule(at: int) -> bool:
        if not _RULE.fullmatch(lines[at].strip()):
            return False
        is_over_rows = at and cells[at + 2 : at + 3] and cells[at + 2] and _is_header_of(cells[at - 1], cells[at + 1])
        return bool(is_over_rows or any(are_boxed[max(at - 1, 0) : at + 2]))

    rules = set(filter(is_rule, range(len(lines))))
    rows: dict[int, list[str]] = {}
    for (is_row, is_boxed), group in groupby(
        (at for at in range(len(lines)) if at not in rules), key=lambda at: (bool(cells[at]), are_boxed[at])
    ):
        places = [*group]
        if is_boxed:
            rows |= {at: _BAR.split(lines[at].strip())[1:-1] for at in places}
        elif is_row:
            rows |= zip(places, in_columns([cells[at] for at in places], ""), strict=True)
    return (None if at in rules else rows.get(at, []) for at in range(len(lines)))


def _boxed(lines: list[str]) -> Iterator[bool]:
    """Whether each line is a row of a box in which all cells are short. Longer ones may wrap from row to row."""
    texts = map(str.strip, lines)
    for is_box, group in groupby(texts, key=lambda text: bool(_BOXED.fullmatch(text) or _RULE.fullmatch(text))):
        block = [*group]
        is_chart = is_box and all(len(cell.split()) < 4 for text in block for cell in _BAR.split(text))
        yield from (is_chart and bool(_BOXED.fullmatch(text)) for text in block)


def _is_header_of(names: dict[Span, str], row: dict[Span, str]) -> bool:
    """Whether some words head a row's columns. Two that are out of line, or in capitals, are more likely a heading."""
    is_in_line = any(name[side] == cell[side] for name in [*names][1:] for cell in row for side in (0, 1))
    return bool(row) and (len(names) > 2 or (is_in_line and not "".join(names.values()).isupper()))


def _cells(line: str) -> dict[Span, str]:
    """A line as the cells of a table's row: short and far apart, or all figures and abbreviations."""
    if len(line) > WIDEST_WRAP or line.endswith((".", "?")):
        return {}
    cells = [*_SPACED_CELL.finditer(line)]
    if len(cells) < 2 or marker_of(f"{cells[0][0]} ") or any(cell[0].count(" ") > 2 for cell in cells):
        is_terse = re.search(r"\d.*\d", line) and not re.search(r"\b[a-z]{2}|[.?:,]$|: |[a-z]{6}|\.\.", line)
        cells = [*re.finditer(r"\S+", line)] if is_terse and len(line.split()) > 2 else []
    return {cell.span(): cell[0] for cell in cells}


def with_lone_cells_joined(lines: list[Paragraph], faq: Faq) -> Iterator[Paragraph]:
    """The lines, with one column in place of each long run of short ones that repeat, as the values of a chart do."""
    for is_short, group in groupby(lines, key=lambda line: line.text.count(" ") < 2 and not line.rows):
        run = [*group]
        values = [line.text for line in run if len(line.text) < 4]
        if is_short and len(run) > _FEWEST_LONE_CELLS and len(values) * 2 > max(len(run), 4 * len(set(values))):
            faq.warn("A chart here has lost its rows, and has a cell on each line. Set it out again.", run[0].line)
            run = [table_of([[[line]] for line in run])]
        yield from run
