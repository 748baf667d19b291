"""Joining the pieces into which the pages and columns of a PDF break a table."""

from collections.abc import Iterator, Sequence

from .markers import OPEN_PHRASE, ends_sentence, is_finished, is_sentence
from .model import Cell, Paragraph, joined, table_of
from .records import is_header


def whole_tables(paragraphs: list[Paragraph]) -> Iterator[Paragraph]:
    """The paragraphs, with the pieces of each table joined. A page's end breaks a table, as does a partial grid."""
    runs: list[list[Paragraph]] = []
    for each in paragraphs:
        runs[-1].append(each) if runs and _is_more_of(runs[-1][-1], each) else runs.append([each])
    return (_one_table(run) if run[1:] else run[0] for run in runs)


def _is_more_of(above: Paragraph, table: Paragraph) -> bool:
    """Whether a table continues the one above it, which has as many columns.

    It does on a later page, where it repeats the header, or where the one above has only a header and one row.
    """
    if not (above.rows and table.rows and len(above.rows[0]) == len(table.rows[0])):
        return False
    if table.styles[0].page > above.styles[-1].page:
        return True
    names, first = ([joined(cell).text for cell in each.rows[0]] for each in (above, table))
    is_alike = any(map(ends_sentence, first)) and ("?" in above.text) == ("?" in table.text)
    return is_header(names) and (names == first or (len(above.rows) < 3 and is_alike))


def _one_table(pieces: list[Paragraph]) -> Paragraph:
    """A table from its pieces. Each may repeat the header, and may finish the last row of the one before."""
    rows = [*pieces[0].rows]
    header = [joined(cell).text for cell in rows[0]]
    for piece in pieces[1:]:
        more = [*piece.rows]
        if [joined(cell).text for cell in more[0]] == header:
            del more[0]
        if more and _is_rest_of(rows[-1], more[0]):
            halves = zip(rows[-1], more.pop(0), strict=False)
            rows[-1] = [[joined([*top, *rest])] if top or rest else [] for top, rest in halves]
        rows += more
    return table_of(rows)


def _is_rest_of(upper: Sequence[Cell], row: Sequence[Cell]) -> bool:
    """Whether a row that has a blank cell goes on with a sentence of the row above."""
    halves = [(joined(top).form, joined(rest).form) for top, rest in zip(upper, row, strict=False) if rest]
    # A cut ruling misleads more than two in one draft, so a missing full stop is enough where the row has no name.
    is_open = not row[0] and any(is_sentence(top) and top[-1].isalnum() and is_finished(it) for top, it in halves)
    return not all(row) and (is_open or any(rest[0].islower() or OPEN_PHRASE.search(top[-9:]) for top, rest in halves))
