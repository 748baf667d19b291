"""Excel workbooks as paragraphs, by openpyxl. Each sheet is a table, and rows count on from one sheet to the next."""

import re
import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from html import escape
from itertools import groupby
from typing import Any

import openpyxl

from ..wording import one_line
from .archives import packed
from .markup import convert_html
from .model import Faq, Paragraph
from .number_formats import is_whole_date, shown_date, shown_number
from .records import MAX_FIELDS

_MERGED = re.compile(rb"""(mergeCell\s+ref=["'])([A-Z]+)(\d+):[A-Z]+(\d+)""")
_LINKED = re.compile(rb"""(hyperlink\s[^<>]{0,999}?ref=["'][^:"']*):[^"']*""")
_TALLEST_MERGE = 200
_LEFT_OUT = {"pictures": "xl/media/", "charts": "xl/charts/"}
_DATE = "The cell {} holds a date or a time, shown as {}. If it was typed as odds, a fraction or a rule, correct it."


def convert_workbook(parts: dict[str, bytes], faq: Faq) -> list[Paragraph]:
    """The visible cells of a workbook. `parts` are the files in its archive."""
    sheets = {name: _narrowed(xml) for name, xml in parts.items() if re.fullmatch(r"xl/worksheets/.*\.xml", name)}
    whole = b"".join(sheets.values())
    merged = sum(abs(int(bottom) - int(top)) for *_, top, bottom in _MERGED.findall(whole))
    faq.limit("values", merged + len(re.findall(rb"<(?:\w+:)?(?:c|row)[\s>]", whole)), MAX_FIELDS)
    for things, folder in _LEFT_OUT.items():
        if any(name.startswith(folder) for name in parts):
            faq.warn(f"The workbook's {things} were left out.")
    if any(b"</a:t>" in xml for name, xml in parts.items() if name.startswith("xl/drawings/")):
        faq.warn("The workbook's text boxes were left out.")
    with warnings.catch_warnings(action="ignore"):  # About what would be lost if it were saved.
        book = openpyxl.load_workbook(packed(parts | sheets), data_only=True, rich_text=True)
    html, above = list[str](), 0
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            html += _table(sheet, above, faq)
            above += sheet.max_row
        else:
            faq.warn(f'The hidden sheet "{sheet.title}" was left out. Unhide it to import it.')
    return convert_html("".join(html), faq)


def _narrowed(sheet: bytes) -> bytes:
    """A sheet with each merged range cut to its first column, and each link to one cell.

    Openpyxl makes a cell for every place in a range, and a range may be a whole row or column.
    """

    def first_column(found: re.Match[bytes]) -> bytes:
        opening, column, top, bottom = found.groups()
        return b"%s%s%s:%s%d" % (opening, column, top, column, min(int(bottom), int(top) + _TALLEST_MERGE))

    return _MERGED.sub(first_column, _LINKED.sub(rb"\1", sheet))


def _table(sheet: Any, above: int, faq: Faq) -> Iterator[str]:
    # `iter_rows` would make a cell for each gap, as far as the last one that was ever formatted.
    cells = {place: cell for place, cell in sheet._cells.items() if cell.value is not None or cell.comment}
    rows = sorted({row for row, _ in cells})
    for merged in sheet.merged_cells.ranges:
        # A header may be two rows high. Any other merged cell holds for each of its rows.
        if merged.left[0] in cells and merged.min_row > rows[0]:
            cells |= dict.fromkeys(merged.left, cells[merged.left[0]])
    hidden = [*filter(_is_hidden, sheet.column_dimensions.values())]
    columns = sorted({column for _, column in cells})
    shown = [column for column in columns if not any(each.min <= column <= each.max for each in hidden)]
    faq.limit("values", len(rows) * len(shown), MAX_FIELDS)
    if shown != columns:
        faq.warn(f'The hidden columns of "{sheet.title}" were left out. Unhide them to import them.', above + 1)
    if any(it.dxf and it.dxf.font and it.dxf.font.strike for each in sheet.conditional_formatting for it in each.rules):
        faq.warn(f'"{sheet.title}" strikes out cells by a condition. Their text stands in the drafts.', above + 1)
    name = "" if re.fullmatch(r"\D+ ?\d|Sheet", sheet.title) else escape(sheet.title)
    yield f'<span data-line="{above + 1}"></span><h2>{name}</h2><table role="grid">'
    for is_hidden, run in groupby(rows, key=lambda row: _is_hidden(sheet.row_dimensions[row])):
        if is_hidden:
            faq.warn("Hidden rows were left out here. Unhide them, or clear the filter.", above + next(run))
            continue
        for row in run:
            written = (_cell(cells[row, it], above + row, faq) if (row, it) in cells else "" for it in shown)
            yield "<tr>" + "".join(f'<td data-line="{above + row}">{each}</td>' for each in written) + "</tr>"
    yield "</table>"


def _is_hidden(row_or_column: Any) -> bool:
    """Whether it is out of sight for good. One in a group is only folded away."""
    return bool(row_or_column.hidden and not row_or_column.outlineLevel)


def _cell(cell: Any, line: int, faq: Faq) -> str:
    value, html = cell.value, ""
    if cell.comment:
        faq.warn(f"The comment on {cell.coordinate} was left out: {one_line(cell.comment.text)[:200]}", line)
    if cell.data_type == "e":
        faq.warn(f"The formula in {cell.coordinate} has failed. Correct it, and import again.", line)
    if isinstance(value, date | time | timedelta):
        is_whole, value = is_whole_date(value, cell.number_format), shown_date(value, cell.number_format)
        if not is_whole:
            faq.warn(_DATE.format(cell.coordinate, value), line)
    elif type(value) in (int, float):
        value = shown_number(value, cell.number_format)
    for part in value if isinstance(value, list) else [] if value is None else [value]:
        text, font = escape(str(part)).replace("\n", "<br>"), getattr(part, "font", cell.font)
        tags = {"s": font.strike, "sup": font.vertAlign == "superscript", "sub": font.vertAlign == "subscript"}
        # Whole columns are set in bold or italics for their looks. Part of a cell is for emphasis.
        tags |= {"b": font.b, "i": font.i} if isinstance(value, list) else {}
        for tag in filter(tags.get, tags):
            text = f"<{tag}>{text}</{tag}>"
        html += text
    return f'<a href="{escape(link.target)}">{html}</a>' if (link := cell.hyperlink) and link.target else html
