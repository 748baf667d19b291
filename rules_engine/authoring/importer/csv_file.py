"""A FAQ kept as CSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from .field_names import part_named
from .markdown import cell_of
from .model import Cell, Faq, Piece, joined
from .records import MAX_FIELDS, is_header, row_entries
from .sampling import check_room
from .splitter import entries_in, split_document


def split_csv(text: str, faq: Faq) -> Iterator[Piece]:
    """The entries of a table, and what is left over."""
    # Excel reads a first line such as `sep=;` as naming the delimiter.
    named = re.match(r'sep=([^"\n])\n', text)
    text = text[named.end() - 1 :] if named else text
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    marks = named[1] if named else ",;\t|"
    samples = {mark: [cells for _, cells in islice(_rows(text[:100_000], mark), 50)] for mark in marks}
    delimiter, sample = max(samples.items(), key=lambda each: _fit(each[1]))
    if not any(map(is_header, sample)) and sum(len(cells) == 1 for cells in sample) * 3 > len(sample) * 2:
        # One column is a list, in which a comma is only a comma.
        return split_document([joined(row[0]) for row in _cells(text, "\x1f", faq)])
    header = next(filter(is_header, sample), [])

    def read(row: list[str], scratch: Faq) -> Iterator[Piece]:
        return row_entries(([cell_of(cell, 1, scratch) for cell in each] for each in (header, row)), [], entries_in)

    if text.count("\n") > faq.room:
        check_room([row for _, row in _rows(text, delimiter)], read, faq)
    return row_entries(_cells(text, delimiter, faq), [], entries_in)


def _cells(text: str, delimiter: str, faq: Faq) -> Iterator[list[Cell]]:
    cells, rule_columns = 0, list[int]()
    # The last row is ours. An open quotation takes it, with the rest of the file, for one cell.
    for line, row in _rows(text + "\n\x1a", delimiter):
        faq.limit("values", cells := cells + len(row), MAX_FIELDS)
        if len(row[-1]) > 1 and row[-1].endswith("\x1a"):
            faq.refuse('A quotation mark in this row is never closed. Close it, or double it ("").', line)
        if not rule_columns and is_header(row):
            rule_columns = [place for place, name in enumerate(row) if part_named(name) == "rules"]
        # A spreadsheet that puts semicolons between cells saves rule 8.2 as 8,2.
        for place in (place for place in rule_columns if re.fullmatch(r"\d+,\d+", "".join(row[place : place + 1]))):
            cell, row[place] = row[place], row[place].replace(",", ".")
            if delimiter == ",":
                fix = f"Write {row[place]} for one, or put a space for two."
                faq.refuse(f'"{cell}" could be one rule or two. {fix}', line)
        if row != ["\x1a"]:
            yield [cell_of(cell, line, faq) for cell in row]


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader, line = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True), 1
    for row in reader:
        if any(cells := [cell.strip() for cell in row]):
            yield line, cells
        line = reader.line_num + 1


def _fit(rows: list[list[str]]) -> tuple[bool, int, int]:
    """How well a delimiter has cut some rows: whether they show a header, and how many are of one width."""
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    width, count = widths.most_common(1)[0] if widths else (0, 0)
    return any(map(is_header, rows)), count, width
