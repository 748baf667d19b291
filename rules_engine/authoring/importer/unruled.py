"""Tables of a PDF that have no grid. They are known by the order of drawing, which is cell by cell along each row."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, groupby, pairwise

from .columns import Span, merged_spans
from .layout import Box, reading_order
from .markers import BULLET, LABEL, asks, ends_sentence, is_only_marker
from .model import Cell, joined, table_of
from .records import is_header

_TALLEST_ROW = 20
"""In lines. Drawing that climbs further has gone to the next column of the page."""

_INDENT = 30
"""In points: how far the items of a list may be set in."""


@dataclass
class _Row:
    """The cells of a row, each a list of lines. `above` is the text between it and the row before."""

    cells: list[list[Box]]
    above: list[Box]

    @property
    def texts(self) -> list[str]:
        return [joined(box.line for box in cell).form for cell in self.cells]

    @property
    def spans(self) -> list[Span]:
        return [(min(box.left for box in cell), max(box.right for box in cell)) for cell in self.cells]


def with_unruled_tables(pages: list[list[Box]]) -> list[list[Box]]:
    """The pages, with one box in place of the cells of each table."""
    tables: dict[int, list[Box]] = {}
    for rows, columns in _aligned(_rows([*chain(*pages)])):
        for piece in _pieces(rows, columns) if _is_table(rows) else ():
            boxes = [box for row in piece for cell in row.cells for box in cell]
            table = table_of([_filled(row, columns) for row in piece])
            top = min(cell[0].top for cell in piece[0].cells)
            tables |= {id(box): [] for box in boxes}
            tables[id(boxes[0])] = [Box(top, top + 1, columns[0][0], columns[-1][1], table)]
    return [[each for box in page for each in tables.get(id(box), [box])] for page in pages]


def _page(box: Box) -> int:
    return box.line.styles[0].page


def _is_under(last: Box, box: Box, lines: float) -> bool:
    """Whether a box is below another in the same size of type, with a gap of less than so many lines."""
    is_alike = _page(last) == _page(box) and last.line.level == box.line.level
    return is_alike and last.top - 2 < box.top < last.bottom + lines * (last.bottom - last.top)


def _rows(boxes: list[Box]) -> Iterator[_Row]:
    """Each run of cells in which the next starts to the right of the last, and not below it."""
    row, header = _Row([], []), list[str]()  # `header` is the last row of column names.
    for last, box in pairwise([*boxes[:1], *boxes]):
        current = row.cells[-1] if row.cells else row.above
        repeats_header = len(current) == 1 and len(row.cells) == len(header) > 0 and row.texts == header
        if _is_beside(last, box) and not _is_item(last, box, is_first_line=not current[1:] or not row.cells):
            row.cells += [[box]] if row.cells else [[row.above.pop()], [box]]
        elif not row.cells or (box.left > _last_gutter(row) and _goes_on(current, box) and not repeats_header):
            current.append(box)
        else:
            yield _with_first_cell(row)
            # Below a repeated header, a later column has the rest of a row from the page before.
            is_rest = repeats_header and box.left > row.cells[0][-1].right and _is_under(last, box, 2)
            header = row.texts if is_header(row.texts) else header
            row = _Row([[box]], []) if is_rest else _Row([], [box])
    if row.cells:
        yield _with_first_cell(row)


def _last_gutter(row: _Row) -> float:
    """How far to the left a row's last cell may reach. The rest of a broken row may have no cell before it."""
    return row.cells[-2][-1].right if row.cells[1:] else row.cells[0][0].left - _INDENT


def _goes_on(cell: list[Box], box: Box) -> bool:
    """Whether a box is more of a cell: its next line, or after a gap a paragraph that starts in line with it."""
    is_in_line = abs(box.left - cell[0].left) < _INDENT
    return _is_beside(cell[-1], box) or _is_under(cell[-1], box, 1.5 if is_in_line else 0.5)


def _is_beside(last: Box, box: Box) -> bool:
    """Whether a box is to the right of the one drawn before it, and no lower."""
    is_level = 0 < last.bottom - box.top < _TALLEST_ROW * (box.bottom - box.top) and _page(last) == _page(box)
    return is_level and box.left > last.right and not (last.line.rows or box.line.rows)


def _is_item(sign: Box, box: Box, *, is_first_line: bool) -> bool:
    """Whether two boxes are an item of a list. On a cell's first line, a number may be a cell of its own."""
    text = sign.line.form
    is_sign = BULLET.fullmatch(f"{text} ") is not None or (is_only_marker(text) and not is_first_line)
    return is_sign and abs(box.top - sign.top) < 4 and box.left - sign.right < _INDENT


def _with_first_cell(row: _Row) -> _Row:
    """The row, with the earlier lines of its first cell, which were drawn before anything showed it to be one."""
    first, *others = row.cells
    if not others:
        return row
    top, bottom = min(cell[0].top for cell in others), max(cell[-1].bottom for cell in others)
    # Beside cells that are centred, a tall one reaches as far above them as below.
    reach = top - max(first[0].bottom - bottom, 0)
    while row.above and (box := row.above[-1]).right < others[0][0].left and box.bottom > reach + 2:
        if not _is_under(box, first[0], 1.5 if box.bottom > top + 2 else 0.5):
            break
        first.insert(0, row.above.pop())
    return row


def _column(box: Box, columns: list[Span]) -> int:
    """The column in which a box starts, or -1."""
    return next((at for at, (left, right) in enumerate(columns) if left - 2 < box.left < right), -1)


def _is_in_later_cell(box: Box, columns: list[Span]) -> bool:
    """Whether text between two rows starts at the edge of a column after the first, and is no centred heading."""
    is_heading = box.line.level or all(style.bold for style in box.line.styles)
    return not is_heading and any(-2 < box.left - left < _INDENT for left, _ in columns[1:])


def _aligned(rows: Iterator[_Row]) -> Iterator[tuple[list[_Row], list[Span]]]:
    """Runs of rows that share their columns, with no more between them than a heading or the rest of a cell."""
    run: list[_Row] = []
    columns: list[Span] = []
    for row in rows:
        own = merged_spans(row.spans)
        merged = merged_spans([*columns, *own])
        is_near = len(row.above) < 3 or all(_is_in_later_cell(box, columns) for box in row.above)
        is_near &= not (row.above and is_header(row.texts))
        is_apart = len({_column(cell[0], merged) for cell in row.cells}) == len(row.cells)
        if is_near and is_apart and max(len(columns), len(own)) == len(merged):
            run.append(row)
            columns = merged
        else:
            yield run, columns
            run, columns = ([row], own) if len(row.cells) == len(own) else ([], [])
    yield run, columns


def _is_table(rows: list[_Row]) -> bool:
    """Whether a header, a column of questions or centred cells show rows to be a table.

    Any other text side by side, such as hanging labels or a grid of cards, is read better line by line.
    """
    texts, adjacent = [row.texts for row in rows], sum(not row.above for row in rows[1:])
    if adjacent and is_header(texts[0]):
        return True
    # The dots that lead to a page's number in a table of contents end no sentence.
    finished = [row for row in texts if any(ends_sentence(text) and not text.endswith((". .", "....")) for text in row)]
    if adjacent < 2 or len(finished) * 3 < len(rows) * 2:
        return False
    answered = [row for row in texts if sum(map(asks, row[:-1])) == 1 and "?" not in row[-1]]
    is_centred = any(row.cells[0][0].top > cell[0].top + 3 for row in rows for cell in row.cells[1:2])
    are_names = not any(LABEL.fullmatch(row[0]) or ends_sentence(row[0]) for row in texts)
    return len(answered) * 3 > len(rows) * 2 or (is_centred and are_names)


def _pieces(rows: list[_Row], columns: list[Span]) -> list[list[_Row]]:
    """The rows that stand together on one page. Text between two, if it is in later columns, ends the upper one."""
    pieces = [rows[:1]]
    for upper, row in pairwise(rows):
        is_rest = all(_is_in_later_cell(box, columns) for box in row.above)
        upper.cells += [[box] for box in row.above if is_rest]
        if is_rest and _page(upper.cells[0][0]) == _page(row.cells[0][0]):
            pieces[-1].append(row)
        else:
            pieces.append([row])
    return pieces


def _filled(row: _Row, columns: list[Span]) -> list[Cell]:
    """A row's paragraphs in each column."""
    cells: list[list[Box]] = [[] for _ in columns]
    for cell in row.cells:
        cells[_column(cell[0], columns)] += cell
    return [reading_order(*([*boxes] for _, boxes in groupby(cell, _page))) if cell else [] for cell in cells]
