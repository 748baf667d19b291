"""Tables with merged cells. A cell that spans columns is given as the same list in each of them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from .model import Cell, Paragraph, table_of
from .records import is_list_of_entries


def unspanned(rows: Sequence[Sequence[Cell]]) -> list[list[Cell]]:
    """The rows with each cell only in its first column."""
    return [[[] if cell is left else cell for left, cell in pairwise([[], *row])] for row in rows]


def spanning_table(rows: list[list[Cell]]) -> Paragraph:
    """A table. In a chart, a value that spans columns is written in each, since a blank would say that it has none."""
    table = table_of(once := unspanned(rows))
    has_spans = any(cell and cell is left for row in rows for left, cell in pairwise(row))
    if not has_spans or is_list_of_entries(table):
        return table
    used = {place for row in once for place, cell in enumerate(row) if cell}
    # A cell that opens its row is a heading or a label.
    filled = (
        [cell if place in used and (not place or cell is not row[0]) else [] for place, cell in enumerate(row)]
        for row in rows
    )
    return replace(table, rows=[*filled])
