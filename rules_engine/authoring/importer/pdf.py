"""A PDF as paragraphs, by pdfplumber. Type that is larger than the text's makes a heading."""

import io
import logging
import re
import zlib
from bisect import bisect, bisect_left
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from statistics import mode
from typing import Any

import pdfplumber
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import resolve1
from pdfplumber.utils.exceptions import MalformedPDFException
from pdfplumber.utils.geometry import obj_to_bbox

from ...schema.limits import MEGABYTE
from .broken_tables import whole_tables
from .characters import (
    Area,
    is_slanted,
    is_within,
    letter_spacing,
    printed_once,
    text_of,
    without_drop_capitals,
)
from .layout import Box, reading_order
from .margins import mark_margins
from .model import LOWERED, RAISED, Cell, Faq, Paragraph, Style, joined
from .pdf_doubts import page_doubts
from .pictures import picture_run
from .spans import spanning_table, unspanned
from .unruled import with_unruled_tables
from .visibility import PageImage, shown_area, unseen, watermarks
from .wrapping import unwrap

MAX_PAGES, MAX_PAGE, MAX_UNPACKED = 500, 5 * MEGABYTE, 200 * MEGABYTE

_BOLD, _ITALIC = re.compile(r"(?i)bold|black|heavy|demi|-medi\b|-bd|cmbx"), re.compile(r"(?i)ital|obli|it$|cmti")


def convert_pdf(data: bytes, faq: Faq) -> list[Paragraph]:
    """The paragraphs of a PDF, in reading order."""
    logging.getLogger("pdfminer").setLevel(logging.ERROR)
    _refuse_unpacked_size(data, faq)
    pdf, pages = pdfplumber.open(io.BytesIO(data)), []
    faq.limit("pages", sum(1 for _ in islice(PDFPage.create_pages(pdf.doc), MAX_PAGES + 1)), MAX_PAGES)
    if any(sum(len(resolve1(each).get_data()) for each in page.page_obj.contents) > MAX_PAGE for page in pdf.pages):
        faq.refuse("A page of this PDF has more drawing than the limit of 5 MB. Print the other pages to a new PDF.")
    known_watermarks = set[tuple[str, int]]()
    for page in pdf.pages:
        page.cropbox = shown_area(page)
        pages.append([*_boxes(page, known_watermarks, faq)])
        page.close()
        if faq.progress:
            faq.progress(page.page_number, len(pdf.pages))
    boxes = [box for page in pages for box in page]
    if all(style.picture for box in boxes for style in box.line.styles):
        faq.refuse("This PDF is a scan, with no text. Run text recognition on it (such as ocrmypdf), and import that.")
    # Until here, a line's level has been the size of its type.
    usual = mode([box.line.level for box in boxes if not box.line.is_furniture for _ in box.line.text] or [0])
    mark_margins(pages, [page.cropbox for page in pdf.pages], usual)
    large = [box.line for box in boxes if box.line.level > usual * (1.04 if box.line.styles[0].bold else 1.12)]
    sizes = sorted({line.level for line in large if not line.is_furniture}, reverse=True)
    for line in (box.line for box in boxes):
        line.level = min(sizes.index(line.level) + 1, 6) if line.level in sizes else 0
    body = reading_order(*with_unruled_tables([[box for box in page if not box.line.is_furniture] for page in pages]))
    ordered = sorted(
        [*whole_tables(body), *(box.line for box in boxes if box.line.is_furniture)], key=lambda it: it.styles[0].page
    )
    return unwrap([each.set_in(line=line) for line, each in enumerate(ordered, 1)], is_markup=True)


def _refuse_unpacked_size(data: bytes, faq: Faq) -> None:
    room = MAX_UNPACKED
    for stream in re.finditer(rb"(?<!end)stream\r?\n", data):
        packed = data[stream.end() : data.find(b"endstream", stream.end())]
        with suppress(zlib.error):
            while packed and room > 0:
                packed = zlib.decompressobj().decompress(packed, MAX_UNPACKED // 4)
                room -= len(packed) if len(packed) < MAX_UNPACKED // 4 else room
        if room <= 0:
            faq.refuse("Unpacked, this PDF is larger than the limit of 200 MB, or 50 MB for one part. Split it.")


def _boxes(page: Any, known_watermarks: set[tuple[str, int]], faq: Faq) -> Iterator[Box]:
    """A page's ruled tables, stretches of text and pictures."""
    for doubt in dict.fromkeys(page_doubts(page, notes := _annotations(page, faq))):
        faq.warn(doubt)
    image, marks = PageImage(page), _Marks(page, notes)
    hidden, chars = _parted(page.chars, unseen(page, page.chars, image))
    chars = [*printed_once(chars)]
    # Slanting text is a watermark, or a tab at the page's edge.
    slanted, chars = _parted(chars, filter(is_slanted, chars))
    stamped, chars = _parted(chars, watermarks(chars, known_watermarks))
    yield from _unplaced(hidden, stamped, slanted, marks, faq)
    chars = without_drop_capitals(chars)
    for table in page.find_tables():
        is_frame = any(bottom - top > page.height / 3 for _, top, _, bottom in table.cells)
        rows = [*_grid_rows(table, chars, marks)]
        if len(rows) > 1 and max(sum(map(bool, row)) for row in unspanned(rows)) > 1 and not is_frame:
            chars = [char for char in chars if not any(is_within(char, area) for area in table.cells)]
            yield Box(table.bbox[1], table.bbox[1] + 1, table.bbox[0], table.bbox[2], spanning_table(rows))
    yield from marks.lines(chars)
    for left, top, right, bottom in map(obj_to_bbox, page.images and page.crop(page.cropbox).images):
        # A picture with text over it is a background.
        if min(right - left, bottom - top) > 4 and sum(is_within(it, (left, top, right, bottom)) for it in chars) < 20:
            image.crop((left, top, right, bottom)).save(content := io.BytesIO(), "PNG")
            line = Paragraph.of(picture_run(content.getvalue(), "", Style(1, page.page_number), faq))
            yield Box(max(top, bottom - 10), bottom, left, right, line)


def _unplaced(hidden: list[Any], stamped: list[Any], slanted: list[Any], marks: "_Marks", faq: Faq) -> Iterator[Box]:
    """A line of furniture for each kind of character that a page's text leaves out. The first two are warned of."""
    hidden_line, stamp = (joined(box.line for box in marks.lines(each)) for each in (hidden, stamped))
    slanted_line = Paragraph.of(("".join(char["text"] for char in slanted), Style(1, marks.page)))
    if any(char["text"].strip() for char in hidden):
        faq.warn(f"Page {marks.page} has text that is white or beyond its edge, which is not placed.")
    if stamp.text:
        faq.warn(f"Page {marks.page} has a stamp or a watermark, which is not placed: {stamp.text[:80]}")
    lines = (hidden_line, stamp, slanted_line)
    return (Box(0, 0, 0, 0, replace(line, level=0, is_furniture=True)) for line in lines if line.text)


def _parted(chars: list[Any], some: Iterable[Any]) -> tuple[list[Any], list[Any]]:
    """Some of the characters, and the others."""
    found = {id(char): char for char in some}
    return [*found.values()], [char for char in chars if id(char) not in found]


def _annotations(page: Any, faq: Faq) -> list[Any]:
    try:
        return list(page.annots)
    except MalformedPDFException:  # The fields of a signed file refer to one another.
        faq.warn(f"The links and the reader's marks on page {page.page_number} could not be read.")
        return []


def _grid_rows(table: Any, chars: list[Any], marks: "_Marks") -> Iterator[list[Cell]]:
    """The rows of a ruled table. A merged cell stands in each row and each column that it covers."""
    edges = sorted({left for left, *_ in table.cells})
    merged: dict[int, tuple[float, Cell]] = {}  # For each column, the foot and the text of its latest cell.
    for row in table.rows:
        own = [reading_order([*marks.lines(cell)]) for cell in _cells(row.cells, edges, chars)]
        for first, area in ((place, area) for place, area in enumerate(row.cells) if area):
            places = range(first, bisect_left(edges, area[2]))
            # Words that keep to a later column are that column's.
            is_span = not any(own[place] for place in places[1:]) and sum(map(bool, row.cells)) > 1
            merged |= {place: (area[3], own[first if is_span else place]) for place in places}
        covering = {place: cell for place, (bottom, cell) in merged.items() if bottom > row.bbox[1]}
        yield from [[covering.get(place, []) for place in range(len(edges))]] if any(own) else []


def _cells(areas: list[Area | None], edges: list[float], chars: list[Any]) -> list[list[Any]]:
    """The characters in each column of a row. A banded row has no lines down it, but its text keeps to the columns."""
    cells: list[list[Any]] = [[] for _ in edges]
    for place, area in enumerate(areas):
        inside = [char for char in chars if area and is_within(char, area)]
        inner = [edge for edge in edges if area and area[0] < edge < area[2]]
        is_merged = any(it["x0"] - 2.5 < edge < it["x1"] + 2.5 for edge in inner for it in inside if it["text"].strip())
        for char in inside:
            cells[place + (0 if is_merged else bisect(inner, char["x0"]))].append(char)
    return cells


class _Marks:
    """What is drawn on a page over or beside its text: strokes, bullets and links."""

    def __init__(self, page: Any, notes: list[Any]) -> None:
        self.page, shapes = page.page_number, [*page.lines, *page.rects, *page.curves]
        # Some programs draw no spaces. Only gaps then part the words, so none can be taken for letter spacing.
        self.has_spaces = any(char["text"] == " " for char in page.chars)
        struck = (note for note in notes if "StrikeOut" in str(note["data"].get("Subtype")))
        # A thick stroke must be long, as a short one is a bullet.
        self.strokes = [*(it for it in shapes if it["height"] < (3 if it["width"] > 6 else 2)), *struck]
        self.bullets = [shape for shape in shapes if 2 <= shape["height"] < 6 and 2 <= shape["width"] < 6]
        self.links = [(obj_to_bbox(link), link["uri"]) for link in notes if link["uri"]]

    def lines(self, chars: list[Any]) -> Iterator[Box]:
        """Characters as stretches of lines. A stretch ends at a gap wider than its type is high."""
        groups: list[list[Any]] = []
        for before, char in (pair for pair in zip([None, *chars], chars, strict=False) if pair[1]["text"].strip()):
            char["follows_space"] = before and not before["text"].strip()
            last = groups[-1][-1] if groups else char
            reach, gap = max(char["height"], last["height"]), char["x0"] - last["x1"]
            is_beside = groups and -reach / 2 < gap < reach * 1.1 and abs(char["bottom"] - last["bottom"]) < reach * 0.7
            char["is_denominator"] = gap < 0 and self.is_fraction(last, char)
            groups[-1].append(char) if is_beside or char["is_denominator"] else groups.append([char])
        return map(self.box, groups)

    def is_fraction(self, above: Any, below: Any) -> bool:
        """Whether two figures have a short bar between them."""
        size, drop = above["height"], below["top"] - above["top"]
        if not ((above["text"] + below["text"]).isdecimal() and 0 < drop < 2 * size):
            return False
        between = (above["x0"] - 3, above["top"] + size / 2, below["x1"] + 3, below["bottom"] - size / 2)
        return any(it["width"] < 1.5 * size and is_within(it, between) for it in self.strokes)

    def box(self, chars: list[Any]) -> Box:
        """A stretch of characters, with their styles."""
        usual = sorted(chars, key=lambda char: (char["height"], char["bottom"]))[len(chars) // 2]
        # Fonts differ in how far their boxes reach below the baseline.
        size, left, base = usual["height"], chars[0]["x0"], usual["bottom"] + usual["y0"] - usual["matrix"][5]
        top, bottom = base - 0.8 * size, base + 0.2 * size
        across = [it for it in self.strokes if 0.1 * size < base - (it["top"] + it["bottom"]) / 2 < 0.55 * size]
        bullets = [it for it in self.bullets if is_within(it, (left - 2 * size, top, left, bottom))]
        runs = [("• ", Style(1, self.page))] if bullets else []
        spacing = letter_spacing(chars) if self.has_spaces else 0
        for last, char in zip([chars[0], *chars], chars, strict=False):
            font, rise = str(char["fontname"]), usual["bottom"] - char["bottom"]
            text = "\u2044" * char["is_denominator"] + text_of(char["text"], font)
            if is_shifted := abs(rise) > size / (20 if char["height"] < size * 0.88 else 3):
                text = text.translate(RAISED if rise > 0 else LOWERED)
            link = next((address for area, address in self.links if is_within(char, area)), "")
            # A short stroke beside a raised or a lowered figure is the bar of a fraction.
            strokes = (it for it in across if not (is_shifted and it["width"] < size * 1.2))
            is_struck = any(is_within(char, (it["x0"], top, it["x1"], bottom)) for it in strokes)
            style = Style(1, self.page, bool(_BOLD.search(font)), bool(_ITALIC.search(font)), is_struck, link)
            gap = char["x0"] - last["x1"] - (0 if char["follows_space"] else spacing)
            runs.append((" " * (gap > size * 0.12) + text, style))
        line = replace(Paragraph.of(*runs), level=round(size * 2))
        return Box(top, bottom, bullets[0]["x0"] if bullets else left, chars[-1]["x1"], line)
