"""The columns of a chart with no grid, from where its cells lie across the page."""

from collections import Counter
from itertools import pairwise
from typing import TypeVar

Span = tuple[float, float]
"""Left and right."""

_Cell = TypeVar("_Cell")


def merged_spans(spans: list[Span]) -> list[Span]:
    """Spans from left to right, with those that overlap as one."""
    merged: list[Span] = []
    for left, right in sorted(spans):
        if merged and left < merged[-1][1]:
            merged[-1] = merged[-1][0], max(right, merged[-1][1])
        else:
            merged.append((left, right))
    return merged


def in_columns(rows: list[dict[Span, _Cell]], blank: _Cell) -> list[list[_Cell]]:
    """Each row's cells. If the rows share three or more columns, `blank` stands where one has no cell."""
    columns = merged_spans([span for row in rows for span in row])
    places = [{sum(span[0] >= right for _, right in columns): cell for span, cell in row.items()} for row in rows]
    uses = Counter(at for row in places for at in row)
    # With no full row, only repetition and clear gaps show the columns.
    is_clear = min(uses.values(), default=0) > 1 and all(left[1] < right[0] for left, right in pairwise(columns))
    is_chart = len(rows) > 2 and len(columns) > 2 and (is_clear or len(columns) == max(map(len, rows)))
    is_column_shared = any(len(placed) < len(row) for placed, row in zip(places, rows, strict=True))
    if is_column_shared or not is_chart:
        return [[*row.values()] for row in rows]
    return [[row.get(at, blank) for at in range(len(columns))] for row in places]
