"""Plain text as lines, and the lines of any format as paragraphs."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from html import unescape
from itertools import groupby, pairwise, takewhile

from ..wording import first_sentence
from . import markers
from .furniture import mark_furniture, sign_off
from .layout import Box, mark_running_heads, reading_order, unbroken
from .markers import ANSWER, LABEL, NAMED, PAGE_NUMBER, RULE_LABEL, asks, ends_sentence, is_title, marker_of
from .model import Faq, Paragraph, Style, joined, table_of

_UNDERLINE = re.compile(r"([=~*_#-])\1{2,}")
_FRAMED = re.compile(r"(?!#\w|\*.*[^*]$)(?:([=*#~])\1+|-{3,}|#) ?(.{0,100}?\w.{0,3}?) ?[=*#~-]*")
_STARRED = re.compile(r"([*_])([\w\[(][^*_]*)(?<! )\1(?= |$)")
_SOURCE = re.compile(r"(?<=[.!?]) \[[^\[\]]{1,40}\]$")
_REFERENCE = re.compile(r"[(\[][^()\[\]]{1,25}[)\]]\.?")
_ENTITY = re.compile(r"&(?:amp|apos|quot|[lg]t|nbsp|#3\d|#[1-9]\d{2,4});")
_GLUED = re.compile(r"(?<=[a-z]{2}[.?!])(?=[A-Z(\[\d])|(?<=[A-Z]{4})(?=\d+\.\d)")
"""Where a line end was deleted, and not even a space took its place."""

_STRETCH = re.compile(r"\S+(?: {1,2}\S+)*")
_GUTTER = re.compile(r"(?m)(?:[a-z]\S* ){3}\S+ {4,}(?:\S+ ){3}[a-z]")
_LABEL = re.compile(r"[•*-]? ?(?:((?:[A-Z][\w']{2,12} )?[^\W\d]{1,12}?)s? ?\d{0,3} ?:|([^\W\d])\d{0,3}[.)] )")
_WANTS_MORE = re.compile(
    r"(?:,|\b(?i:see|also|rules?|cases?|sections?|paragraph|per|in|of|to|and|or|by|the|read|under))$"
)
_DANGLING = re.compile(r" (?:the|an?|and|or|of|its|their|your|every)$")
_NUMBERED_FOOT = re.compile(r"(?: {5}Page| \|) \d+$")
_WIDEST_WRAP, _LONGEST_QUOTATION, _RUN_ON = 135, 15, 1000


def read_plain(text: str, faq: Faq) -> list[Paragraph]:
    """The paragraphs of a text file, which may have been printed in pages and columns."""
    text = _ENTITY.sub(lambda entity: unescape(entity[0]), text)
    if len(_GLUED.findall(text)) > max(4, text.count("\n")):
        text = re.sub(r"\S+", lambda word: word[0] if "/" in word[0] else _GLUED.sub(" ", word[0]), text)
    lines, written = [*lines_of(text, Style(1))], text.expandtabs().split("\n")
    pages: list[list[Paragraph]] = [[]]
    for line in lines:
        if "\f" in written[line.line - 1]:
            pages.append([])
        pages[-1].append(line)
        if "\f" not in text and (PAGE_NUMBER.match(line.form) or _NUMBERED_FOOT.search(written[line.line - 1])):
            pages.append([])
    if len(pages) > 2 or "\f" in text:
        mark_running_heads([page for page in pages if page])
    for line in lines:
        if len(line.text) > max(_RUN_ON, len(text) / 3):
            faq.warn("This text has lost its line ends. Check where each entry from it starts and ends.", line.line)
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


def lines_of(text: str, first: Style) -> Iterator[Paragraph]:
    """The lines of some text. Underlined and framed lines are headings, and lines in aligned cells are a table."""
    above: Paragraph | None = None
    overline, is_below_line = "", False
    numbered = enumerate(text.expandtabs().split("\n"), first.line)
    for cells, group in groupby(numbered, key=lambda line: len(_cells(line[1]))):
        lines = [(first._replace(line=number), line) for number, line in group]
        if cells and len(lines) > 2:
            yield table_of([[[Paragraph.of((cell, style))] for cell in _cells(line)] for style, line in lines])
            continue
        for style, written in lines:
            line = Paragraph.of((written, style))
            if not line.text or _UNDERLINE.fullmatch(line.text):
                # A rule of another length than the text above it divides two entries.
                if line.text and above and (above.spaced or not ends_sentence(above.form)):
                    fits = abs(len(line.text) - len(above.text)) <= 3 or is_title(above.form) or line.text == overline
                    above.level = (1 if line.text[0] == "=" else 2) if fits and not ANSWER.match(above.form) else 0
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


def _cells(line: str) -> list[str]:
    """A line as the cells of a table's row: short and far apart, or all figures and abbreviations."""
    if len(line) > _WIDEST_WRAP or line.endswith((".", "?")):
        return []
    cells = re.split(r"\s{2,}", line.strip())
    if len(cells) > 1 and not marker_of(f"{cells[0]} ") and all(cell.count(" ") < 3 for cell in cells):
        return cells
    is_terse = re.search(r"\d.*\d", line) and not re.search(r"\b[a-z]{2}|[.?:,]$|: |[a-z]{6}|\.\.", line)
    return line.split() if is_terse and len(line.split()) > 2 else []


def unwrap(lines: list[Paragraph], *, is_markup: bool = False) -> list[Paragraph]:
    """Join the lines that a margin or a page end broke."""
    _translate_labels(lines := [*_unquoted([*_piped_tables(lines)])])
    _hide_letter_q(lines)
    mark_furniture(lines, is_markup=is_markup)
    body = [line for line in lines if not line.is_furniture]
    width, runs = _wrapping_width(body), [body[:1]]
    # Whether the sentence at the end of each line, or the first to end a later line, is a question.
    asking = [False]
    for line in reversed(body):
        asking.append(asks(line.form) or (asking[-1] and not ends_sentence(line.form)))
    has_gaps = sum(line.spaced for line in body) * 12 > len(body)
    numbered = Counter(line.spaced for line in body if re.search(r"\d", marker_of(line.form)))
    are_numbers_spaced = numbered[True] > max(2, 2 * numbered[False])
    for place, ((above, line), is_asking) in enumerate(zip(pairwise(body), asking[-2::-1], strict=False)):
        is_next = not has_gaps and _follows_answer(runs[-1], body[place + 1 : place + 5])
        is_same = has_gaps and bool(width) and is_asking and _leads_up(runs[-1], body[place + 1 : place + 9])
        if _is_full(above, line, width) and not (line.spaced or line.level or above.level or line.rows or above.rows):
            is_same |= _fills_on(runs[-1], body[place + 1 : place + 3], is_asking, are_numbers_spaced)
        is_next |= ends_sentence(above.form) and _heads_label(*body[place + 1 : place + 3])
        is_next |= len(runs[-1]) == 1 and _heads_label(above, line)
        if is_next or not (is_same or _continues(above, line, width, is_asking=is_asking, has_gaps=has_gaps)):
            runs.append([])
        runs[-1].append(line)
    paragraphs = unbroken(runs)
    for each in sign_off(paragraphs):
        each.is_furniture = True
    return [*paragraphs, *(line for line in lines if line.is_furniture)]


def _unquoted(lines: list[Paragraph]) -> Iterator[Paragraph]:
    """The lines without the `>` of mail. A short quotation with a question in it is the question of what follows."""
    for is_quoted, group in groupby(lines, key=lambda line: bool(re.match(">(?!=)", line.text)) and not line.rows):
        block = [*group]
        block[0].spaced |= is_quoted or block[0] is not lines[0]
        if not is_quoted:
            yield from block
            continue
        block = [line.cut(0, trim="> ") for line in block]
        for above, line in pairwise(block):
            line.spaced |= not above.text
        block = [line for line in block if line.text]
        is_marked = any(LABEL.match(line.form) for line in block)
        is_question = any("?" in line.form for line in block) and not any(marker_of(line.form) for line in block[1:])
        is_whole = is_question and not is_marked and len(block) < _LONGEST_QUOTATION
        yield from [replace(joined(block), is_quoted=True)] if is_whole else block


def _piped_tables(lines: list[Paragraph]) -> Iterator[Paragraph]:
    """The lines, with each run of `| a | b |` as a table. Markdown reads one only if dashes underline its first row."""
    rows: list[Paragraph] = []
    for line in lines:
        is_broken = rows and rows[-1].text[0] == "|" and rows[-1].line == line.line
        rows.append(joined([rows.pop(), line]) if is_broken and not line.rows else line)
    for width, group in groupby(rows, lambda it: it.text.count("|") * (it.text[0] == it.text[-1] == "|")):
        block = [*group]
        spans = ((row, pairwise(bar.start() for bar in re.finditer(r"\|", row.text))) for row in block)
        cells = ([row.cut(start + 1, end) for start, end in bars] for row, bars in spans if re.search(r"\w", row.text))
        table = [[[cell] if cell.text else [] for cell in row] for row in cells] if width > 2 else []
        yield from [table_of(table)] if table[1:] else block


def _hide_letter_q(lines: list[Paragraph]) -> None:
    """Among paragraphs that open with other capitals, a lone `Q.` is a letter of a list or an initial, as they are."""
    letters = Counter(line.form[0] for line in lines if re.match(r"[A-Z]\. ", line.form))
    if letters["Q"] == 1 and len(letters) > 3:
        line = next(line for line in lines if line.form.startswith("Q. "))
        line.form = f"P{line.form[1:]}"


def _translate_labels(lines: list[Paragraph]) -> None:
    """Find the labels that take turns to open a question and its answer, in any language, and read them as Q and A."""
    labelled = [(place, found) for place, line in enumerate(lines) if (found := _LABEL.match(line.form))]
    names = [found[1] or found[2] for _, found in labelled]
    counts, pairs = Counter(names), Counter[tuple[str, str]]()
    for ((start, first), (end, _)), pair in zip(pairwise(labelled), pairwise(names), strict=True):
        # A line such as `Source: letter` ends one entry, and is no label of the numbered question below it.
        is_ended = lines[start].form[first.end() :] and lines[start + 1].spaced and marker_of(lines[start + 1].form)
        pairs[pair] += pair[0] != pair[1] and end - start < 9 and not is_ended and asks(lines[end - 1].form)
    for (question, answer), count in pairs.most_common(1):
        is_usual = count * 2 > max(counts[question], counts[answer]) and (count > 1 or len(question + answer) == 2)
        if not is_usual or question.lower() in ("a", "answer") or answer.lower() in ("q", "note", "example"):
            return
        for (place, found), name in zip(labelled, names, strict=True):
            if label := {question: "Q:", answer: "A:"}.get(name):
                start, form = found.start(1 if found[1] else 2), lines[place].form
                if not LABEL.match(form, start):
                    lines[place].form = form[:start] + label.ljust(found.end() - start) + form[found.end() :]


def _wrapping_width(lines: list[Paragraph]) -> int:
    """The margin at which the text was broken, or zero if it has a line for each paragraph."""
    pairs = ((above, below.form) for above, below in pairwise(lines) if not (below.spaced or ends_sentence(above.form)))
    wrapped = (above for above, below in pairs if below[0].isalpha() and not (below[0].isupper() or marker_of(below)))
    broken = sorted(line.indent + len(line.text) for line in wrapped)
    width = broken[len(broken) * 3 // 4] if broken else 0
    overlong = sum(len(line.text) > width * 1.5 for line in lines)
    return width if width <= _WIDEST_WRAP and overlong < len(broken) else 0


def _follows_answer(paragraph: list[Paragraph], lines: list[Paragraph]) -> bool:
    """Whether some lines open with a question, and the paragraph above has asked one and answered it."""
    above = paragraph[-1].form
    is_answered = ends_sentence(above) and not asks(above) and any("?" in each.form for each in paragraph[:9])
    return is_answered and lines[0].form[0].isupper() and asks(first_sentence(joined(lines).form))


def _heads_label(line: Paragraph, below: Paragraph | None = None) -> bool:
    """Whether a line is a name over a labelled text. In a narrow column, it is as long as the lines around it."""
    return bool(below and re.match(r"[A-Z]\w*: ", below.form) and is_title(line.form) and ":" not in line.form)


def _fills_on(paragraph: list[Paragraph], lines: list[Paragraph], is_asking: bool, are_numbers_spaced: bool) -> bool:
    """Whether a line below a full one is more of its paragraph, though it opens as an entry might."""
    first, above, text = paragraph[0], paragraph[-1].form, lines[0].form
    if LABEL.match(text) or markers.BULLET.match(text):
        return False
    if _REFERENCE.fullmatch(text):
        return asks(above) or all(each.spaced for each in lines[1:])
    if not _is_finished(above):
        return above.rfind("(") > above.rfind(")") or (are_numbers_spaced and text[0] != "[" and above[-1].isalpha())
    # The sentences that lead up to a question.
    is_open = first.spaced and not (ANSWER.match(first.form) or any("?" in each.form for each in paragraph[-9:]))
    return is_open and is_asking and not marker_of(text) and lines[0].styles[0].bold == first.styles[-1].bold


def _leads_up(paragraph: list[Paragraph], lines: list[Paragraph]) -> bool:
    """Whether a numbered paragraph has asked nothing yet, and goes straight on with lines that end in a question."""
    block, first = [*takewhile(lambda each: not (each.spaced or each.rows), lines)], paragraph[0]
    if not (block and asks(block[-1].form)) or marker_of(block[0].form) or LABEL.match(block[0].form):
        return False
    is_open = markers.is_sentence(first.form) and not any("?" in each.form for each in paragraph[-9:])
    return is_open and first.form[0].isdigit() and block[0].level == first.level


def _continues(above: Paragraph, line: Paragraph, width: int, *, is_asking: bool, has_gaps: bool) -> bool:
    text, is_finished = line.form, _is_finished(above.form)
    if above.level != line.level or above.rows or line.rows or LABEL.match(text):
        return False
    is_bare = marker_of(f"{above.form} ") == f"{above.form} " and not RULE_LABEL.match(above.form)
    if text == "?" or (is_bare and not (line.spaced or marker_of(text))):
        return True
    if line.spaced:
        is_lower = text[:2].islower() and not text.startswith("p. ")
        # Text taken from a PDF may have a blank line after every line.
        return not (is_finished or line.level or marker_of(text)) and len(above.text) > 25 and is_lower
    if line.level:
        return not marker_of(text) and (not is_finished or bool(line.styles[0].page))
    is_bold_line = all(style.bold for style in above.styles) and not text[0].islower()
    if line.styles[0].bold != above.styles[-1].bold and (is_finished or not width or is_bold_line):
        return False
    length = above.indent + len(above.text)
    is_full = _is_full(above, line, width)
    if is_bold_line and is_full and line.styles[0].bold and not marker_of(text):
        return True
    if marker := marker_of(text):
        # A reference may land at the start of a line.
        opens = text != marker and not (text[len(marker)].islower() or text[len(marker)] in "?;")
        is_firm = markers.BULLET.match(text) or (text.startswith("[") and RULE_LABEL.match(text) and opens)
        is_full |= not width and length > 55 and text[0].isdigit() and above.form[-1].isalpha()
        is_full |= not (opens or is_title(above.form)) and length > width * 0.6 > 0
        return is_full and not is_finished and not is_firm and bool(_WANTS_MORE.search(above.form) or not opens)
    if text[0].islower():
        return bool(width) or not (is_finished or text.startswith("p. "))
    if is_finished:
        is_named = markers.SERIAL.match(text) or ((named := NAMED.match(text)) and is_title(named[1]))
        is_labelled = (is_named and not has_gaps) or markers.KIND_TAG.search(text, 0, 50)
        is_heading = is_title(text) and len(text) < width * 0.6
        return is_full and not (is_labelled or is_heading) and (is_asking == asks(above.form) or text[0] == "(")
    return is_full or (bool(width) and length > width * 0.6 and not is_title(above.form)) or _breaks_off(above, line)


def _is_finished(text: str) -> bool:
    return ends_sentence(_SOURCE.sub("", text)) or text.endswith(":") or asks(text)


def _is_full(above: Paragraph, line: Paragraph, width: int) -> bool:
    """Whether the first word of a line would hardly have fitted on the line above."""
    return bool(width) and above.indent + len(above.text) + len(line.text.partition(" ")[0]) >= width * 0.85


def _breaks_off(above: Paragraph, line: Paragraph) -> bool:
    """Whether a short line stops in mid-sentence: at a word such as `the`, or over a hanging indent."""
    if is_title(above.form) or is_title(line.form) or NAMED.match(line.form):
        return False
    is_hanging = line.indent > above.indent and "?" not in above.form + line.form
    return bool(_DANGLING.search(above.form) or (is_hanging and re.search(r"[a-z]{2}[.!] [A-Z][^.]*$", above.form)))
