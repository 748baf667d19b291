"""Charts in plain text: cells in line, between bars, or one on each line as a PDF's are when they are copied."""

import re
from collections.abc import Iterator
from itertools import groupby

from .columns import Span, in_columns
from .markers import marker_of
from .wrapping import WIDEST_WRAP

_BAR = re.compile(r"[|│║]")
_BOXED = re.compile(r"[|│║](?:[^|│║]*[|│║]){2,}")
_RULE = re.compile(r"(?=.*[-=─═]{3})[-=+|: \u2500-\u256c]+")
_SPACED_CELL = re.compile(r"\S+(?: \S+)*")
_FEWEST_LONE_CELLS = 16


def chart_rows(lines: list[str]) -> Iterator[list[str] | None]:
    """For each line, its cells if it may be a row of a chart, and None if it is a rule inside one."""
    cells = [*map(_cells, lines)]
    are_boxed = [bool(_BOXED.fullmatch(line.strip())) for line in lines]

    def is_rule(at: int) -> bool:
        is_under_header = at and cells[at - 1] and all(cells[at + 1 : at + 3]) and cells[at + 2 : at + 3]
        return bool(_RULE.fullmatch(lines[at].strip()) and (is_under_header or any(are_boxed[max(at - 1, 0) : at + 2])))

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


def _cells(line: str) -> dict[Span, str]:
    """A line as the cells of a table's row: short and far apart, or all figures and abbreviations."""
    if len(line) > WIDEST_WRAP or line.endswith((".", "?")):
        return {}
    cells = [*_SPACED_CELL.finditer(line)]
    if len(cells) < 2 or marker_of(f"{cells[0][0]} ") or any(cell[0].count(" ") > 2 for cell in cells):
        is_terse = re.search(r"\d.*\d", line) and not re.search(r"\b[a-z]{2}|[.?:,]$|: |[a-z]{6}|\.\.", line)
        cells = [*re.finditer(r"\S+", line)] if is_terse and len(line.split()) > 2 else []
    return {cell.span(): cell[0] for cell in cells}


def lone_cells(lines: list[str]) -> Iterator[range]:
    """The places of each long run of lines that have a word or two, and mostly only a figure or a letter."""
    for is_short, group in groupby(range(len(lines)), key=lambda at: 0 < len(lines[at].split()) < 3):
        run = [*group]
        if is_short and run[_FEWEST_LONE_CELLS:] and sum(len(lines[at].strip()) < 4 for at in run) * 2 > len(run):
            yield range(run[0], run[-1] + 1)
