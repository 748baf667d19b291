"""A text file as lines: its headings, its tables, and its pages and columns."""

import re
from collections.abc import Iterator
from html import unescape
from itertools import groupby, pairwise

from .layout import Box, mark_running_heads, reading_order
from .markers import ANSWER, PAGE_NUMBER, SIGNATURE, ends_sentence, is_title
from .model import Cell, Faq, Paragraph, Style, joined, table_of
from .records import is_header
from .text_charts import chart_rows, with_lone_cells_joined
from .wrapping import unwrap

_UNDERLINE = re.compile(r"([=~*_#-])\1{2,}")
_FRAMED = re.compile(r"(?!#\w|\*.*[^*]$)(?:([=*#~])\1+|-{3,}|#) ?(.{0,100}?\w.{0,3}?) ?[=*#~-]*")
_STARRED = re.compile(r"([*_])([\w\[(][^*_]*)(?<! )\1(?= |$)")
_ENTITY = re.compile(r"&(?:amp|apos|quot|[lg]t|nbsp|#3\d|#[1-9]\d{2,4});")
_GLUED = re.compile(r"(?<=[a-z]{2}[.?!])(?=[A-Z(\[\d])|(?<=[A-Z]{4})(?=\d+\.\d)")
"""Where a line end was deleted, and not even a space took its place."""

_DASHES = re.compile(r" *-{2,}(?: +-{2,}){1,19} *")
_STRETCH = re.compile(r"\S+(?: {1,2}\S+)*")
_GUTTER = re.compile(r"(?m)(?:[a-z]\S* ){3}\S+ {4,}(?:\S+ ){3}[a-z]")
_NUMBERED_FOOT = re.compile(r"(?: {5}Page| \|) \d+$")
_TORN = re.compile(r",(?: |$)")
_RUN_ON = 1000


def convert_plain(text: str, faq: Faq) -> list[Paragraph]:
    """The paragraphs of a text file, which may have been printed in pages and columns."""
    text = _ENTITY.sub(lambda entity: unescape(entity[0]), text)
    if len(_GLUED.findall(text)) > max(4, text.count("\n")):
        text = re.sub(r"\S+", lambda word: word[0] if "/" in word[0] else _GLUED.sub(" ", word[0]), text)
    written = text.expandtabs().split("\n")
    lines = [*with_lone_cells_joined([*_lines_and_tables(written)], faq)]
    pages: list[list[Paragraph]] = [[]]
    for line in lines:
        if "\f" in written[line.line - 1]:
            pages.append([])
        pages[-1].append(line)
        if "\f" not in text and (PAGE_NUMBER.match(line.form) or _NUMBERED_FOOT.search(written[line.line - 1])):
            pages.append([])
    if len(pages) > 2 or "\f" in text:
        mark_running_heads([page for page in pages if page])
    for line, below in pairwise(lines):
        # A footer that is there only once is known by the sentence that it interrupts.
        is_numbered = "Page" in line.text and not line.rows and _NUMBERED_FOOT.search(written[line.line - 1])
        line.is_furniture |= bool(is_numbered and below.spaced and below.text[0].islower())
    for line in lines:
        if len(line.text) > max(_RUN_ON, len(text) / 3) and not line.rows:
            faq.warn("This text has lost its line ends. Check where each entry from it starts and ends.", line.line)
    if len(torn := [number for number, line in enumerate(written, 1) if _TORN.match(line)]) > 2:
        faq.warn("Sentences here are broken at each link. Save the web page as HTML, and import that.", torn[0])
    gutters = [number for number, line in enumerate(written, 1) if len(line) < 300 and _GUTTER.search(line)]
    if len(gutters) <= max(2, len(lines) / 20):
        return unwrap(lines)
    faq.warnings.append((gutters[0], "This text is in columns. Check the order, or import the PDF that it came from."))
    ordered = [line for line in lines if line.is_furniture]
    for page in pages:
        numbers = {style.line for line in page if not line.is_furniture for style in line.styles}
        stretches = ((number, found) for number in numbers for found in _STRETCH.finditer(written[number - 1]))
        ordered += reading_order([Box(n, n + 1, *it.span(), Paragraph.of((it[0], Style(n)))) for n, it in stretches])
    return unwrap(ordered)


def _lines_and_tables(lines: list[str]) -> Iterator[Paragraph]:
    """The lines of a file. Dashes under the columns' names, such as `Rule` and `Correction`, start a table."""
    done = 0
    for place, (names, dashes) in enumerate(pairwise(lines)):
        edges = [found.start() for found in re.finditer("-+", dashes)] if _DASHES.fullmatch(dashes) else []
        if edges and place >= done and _is_row(names, edges) and is_header(re.split(r"\s{2,}", names.strip())):
            ends = (at for at in range(place + 2, len(lines)) if _ends_table(lines[at : at + 2], edges))
            end = next(ends, len(lines))
            yield from lines_of("\n".join(lines[done:place]), Style(done + 1))
            yield _ruled_table({at + 1: lines[at] for at in range(place, end) if at != place + 1}, dashes)
            done = end
    yield from lines_of("\n".join(lines[done:]), Style(done + 1))


def _is_row(line: str, edges: list[int]) -> bool:
    """Whether a line reaches a table's second column, and has a gap before each column that it reaches."""
    reached = [edge for edge in edges[1:] if line[edge:].strip()]
    return bool(reached) and not any(line[edge - 2 : edge].strip() for edge in reached)


def _ends_table(lines: list[str], edges: list[int]) -> bool:
    """Whether the first of two lines is no row of a table, or names the columns of the next."""
    return bool(lines[0].strip() and (not _is_row(lines[0], edges) or _DASHES.fullmatch(lines[-1])))


def _ruled_table(lines: dict[int, str], dashes: str) -> Paragraph:
    """A table from its numbered lines. A line with text in only the widest column goes on from the one above."""
    spans = [found.span() for found in re.finditer("-+", dashes)]
    widest = max(range(len(spans)), key=lambda column: spans[column][1] - spans[column][0])
    rows: list[list[Cell]] = []
    for number, line in lines.items():
        texts = (line[start:end] for start, end in pairwise([0, *(start for start, _ in spans[1:]), None]))
        row = [[Paragraph.of((text, Style(number)))] if text.strip("- ") else [] for text in texts]
        if rows[1:] and row[widest] and sum(map(bool, row)) == 1:
            rows[-1][widest] += row[widest]
        elif any(row):
            rows.append(row)
    return table_of([[[joined(cell)] if cell else [] for cell in row] for row in rows])


def lines_of(text: str, first: Style) -> Iterator[Paragraph]:
    """The lines of some text. Underlined and framed lines are headings, and lines in aligned cells are a table."""
    above: Paragraph | None = None
    overline, is_below_line = "", False
    texts = text.expandtabs().split("\n")
    rows = enumerate(zip(texts, chart_rows(texts), strict=True), first.line)
    numbered = ((first._replace(line=number), line, cells) for number, (line, cells) in rows if cells is not None)
    for width, group in groupby(numbered, key=lambda line: len(line[2])):
        lines = [*group]
        if width and len(lines) > 2 and any(cell.strip() for *_, cells in lines for cell in cells):
            yield table_of([[[Paragraph.of((it, style))] * bool(it.strip()) for it in row] for style, _, row in lines])
            continue
        for style, written, _ in lines:
            line = Paragraph.of((written, style))
            if not line.text or _UNDERLINE.fullmatch(line.text):
                # A rule of another length than the text above it divides two entries.
                if line.text and above and (above.spaced or not ends_sentence(above.form)):
                    fits = abs(len(line.text) - len(above.text)) <= 3 or is_title(above.form) or line.text == overline
                    is_text = ANSWER.match(above.form) or (SIGNATURE.match(above.form) and not above.spaced)
                    above.level = (1 if line.text[0] == "=" else 2) if fits and not is_text else 0
                is_below_line |= bool(line.text) and not (above and above.level)
                overline, above = line.text * (above is None), None
                continue
            if (framed := _FRAMED.fullmatch(line.text)) and not re.match(r"\s+# ", written):
                line = line.cut(*framed.span(2))
                line.level = 2
            elif (starred := _STARRED.match(line.text)) and (above is None or ends_sentence(above.form)):
                line = joined([line.cut(*starred.span(2)).set_in(bold=True), line.cut(starred.end())])
            line.indent, line.spaced = len(written) - len(written.lstrip()), above is None
            line.is_below_line, is_below_line = is_below_line, False
            yield (above := line)
