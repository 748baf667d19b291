"""HTML as paragraphs, by lxml. Markdown, BBCode, Word and spreadsheets are converted to HTML first."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, pairwise
from typing import Any

from lxml import etree
from lxml.html import defs

from .footnotes import move_footnotes
from .markers import ANSWER, BULLET, LABEL, LEADS_TO_LIST, asks, is_sentence, marker_of
from .model import LOWERED, RAISED, Faq, Paragraph, Run, Style, joined
from .pictures import MISSING, NO_CAPTION, picture_run
from .plain import lines_of
from .spans import spanning_table, unspanned
from .style_sheets import class_styles
from .wrapping import unwrap

TOO_DEEP = "The tags here are nested too deeply. Close those that are left open."

SYMBOL_FONT = re.compile(r"(?i)(?:symbol|w[ie][nb]g?dings(?: \d)?)\b(?! )")

_LONGEST_LABEL, _TITLES = 12, ("title", "question", "aria-label")
_UNREAD = "script|style|svg|template"
_BLOCKS = {*defs.block_tags, "br", "title", "select", "button", "label", "body"} - {"ins", "del"}
_SECTIONS = {"section", "article", "details", "summary", "nav", "header", "footer", "main", "aside", "figure"}
_UNCLOSED = {*defs.block_tags, "br", "wbr", "html", "head", "body", "font", "nobr", "option", "span"} - {"ins", "del"}
_BLOCKS, _UNCLOSED = _BLOCKS | _SECTIONS, _UNCLOSED | _SECTIONS
# Each is sought in an element's tag, classes, role and style.
_SETTINGS = {
    "bold": r"^(?:b|strong|dt|summary|button) |font-weight: ?(?:bold|[6-9]00)|admonition-title",
    "italic": r"^(?:i|em|u) |font-style: ?italic",
    "struck": r"^(?:s|strike|del) |line-through|mso-hide: ?all| strike(?:d|-?out|-?through)? ",
}
_FURNITURE = re.compile(
    r"^(?:address|title|select) |(?<![^ ])(?:(?:site|page|top|main)[-_]?)?"
    r"(?:nav(?:bar|igation)?|menu|sidebar|footer|breadcrumbs?|toc|cookie\S*|sr-only) "
)
_QUESTION_CLASS = re.compile(r"[ _-]q(?:uestion)? ")
_COUNT = re.compile(r" \(\d+(?: [a-z]+)?\)\s*")
_CITATION = re.compile(r"(?i)\(sources?\b[^()]*\)")
_SPOILER = re.compile(r"^span hidden | spoiler ")
_NUMERALS = {"lower-alpha": "a", "upper-alpha": "A", "lower-roman": "i", "upper-roman": "I"}
_ORNAMENT = re.compile(r" (?:material-(?:icons|symbols)|headerlink )")
_KNOWN = "|".join({*defs.tags, "main", "nobr", "picture", "template", "blink", r"\w+[:-][\w-]+", r"\w+(?= [^<>=]*=)"})
_VALUE = r"""=\s*+(?:"[^"<>]*"|'[^'<>]*'|(?:"[^"]*"|'[^']*')(?=[\s/>])|(?!["'])[^\s<>]*+)"""
_ATTRIBUTES = rf"(?:[^<>=?]++|{_VALUE}){{0,200}}+>|(?:\?|!(?!\[))[^<>]*>|!\[(?:if |else|endif)[^<>]*>"
_OPENING = re.compile(
    rf"(?ai)<(?:(?=(!--|(?:{_UNREAD}|title|textarea|iframe)(?=[\s>])))|(?=(\w+)>)|(?!(?:/\w|(?:{_KNOWN})\b){_ATTRIBUTES}))"
)
_COMPONENT = re.compile(r"""<([A-Z][a-z]\w*)((?: +[\w-]+=(?:"[^"<>]*"|'[^'<>]*'|\{[^{}<>]*\})){0,9}) */>""")
_FRACTION = re.compile(r"(?i)<sup>(\d+)</sup>(?:[/\u2044]|&frasl;)<sub>(\d+)</sub>")
_EXPONENT = RAISED | str.maketrans("+-\u2212n", "⁺⁻⁻ⁿ")
_VULGAR = {unicodedata.normalize("NFKC", each): each for each in "½⅓⅔¼¾⅕⅙⅛⅜⅝⅞"}


def numeral(number: int, kind: str) -> str:
    """A number as a list of one of HTML's kinds writes it: `1`, `a`, `A`, `i` or `I`."""
    roman = "x" * (number // 10) + ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"][number % 10]
    written = {"a": chr(97 + (number - 1) % 26), "i": roman}.get(kind.lower(), str(number))
    return written.upper() if kind.isupper() else written


def convert_html(html: str, faq: Faq, first_line: int = 1) -> list[Paragraph]:
    """The paragraphs of a web page."""
    return unwrap(html_lines(html, faq, first_line), is_markup=True)


def html_lines(html: str, faq: Faq, first_line: int) -> list[Paragraph]:
    """The lines of a web page. A `data-line` attribute says which line of another file an element came from."""
    for stretch in re.finditer(r"<[^>]*", html):
        if stretch[0].count("<") > 1000:
            faq.refuse("This tag is never closed. End it with >.", first_line + html.count("\n", 0, stretch.start()))
    ends = {(end[1] or "!--").lower(): end.start() for end in re.finditer(r"-->|</(\w+)\s*>", html)}

    # A parser would take the text after a tag or a comment that never ends for part of it, and `<Enter>` for a tag.
    def opening(tag: re.Match[str]) -> str:
        is_closed = ends.get((tag[1] or tag[2] or "").lower(), -1) > tag.end()
        return "<" if is_closed or (tag[2] or "").lower() in _UNCLOSED else "&lt;"

    html = _OPENING.sub(opening, _COMPONENT.sub(_written_out, html))
    html = _FRACTION.sub(lambda parts: _VULGAR.get(f"{parts[1]}\u2044{parts[2]}", f" {parts[1]}/{parts[2]}"), html)
    parser = etree.HTMLParser(encoding="utf-8")
    root = etree.fromstring(b"<html>" + re.sub(r"(?i)</(?:body|html)>", "", html).encode(), parser)
    for error in parser.error_log.filter_from_fatals():
        faq.refuse(TOO_DEEP, error.line)
    move_footnotes(root)
    reader = _Reader(faq, first_line, html, _length(root), class_styles(root, faq))
    lines = reader.read(root, Style(first_line))
    for above, line, below in zip(lines, lines[1:], lines[2:], strict=False):
        # A lone link over a list, or in bold, names a card and is no menu.
        is_name = line.styles[-1].link.startswith("http") and (line.styles[-1].bold or BULLET.match(below.form))
        line.is_furniture &= not is_name or above.is_furniture or below.is_furniture
    is_due = False
    for above, line in pairwise(lines):
        # Nor are links to other sites that finish a sentence.
        is_open = above.text.endswith(":") or (not line.spaced and line.text[0].islower())
        is_due = not above.is_furniture and (is_due or (is_open and is_sentence(above.form)))
        is_due &= line.is_furniture and "//" in line.styles[-1].link
        line.is_furniture &= not is_due
    return lines


def _written_out(tag: re.Match[str]) -> str:
    """A site's own tag, such as `<Card name="Raft" />`, as the words that it stands for: `[Card Raft]`."""
    values = (each.strip("\"'") for each in re.findall(r"""=[{]?("[^"]*"|'[^']*'|[^}]*)""", tag[2]))
    return tag[0] if tag[1].lower() in defs.tags else f"[{' '.join([tag[1], *values])}]"


def _length(element: Any) -> int:
    return len(element.xpath("normalize-space()").replace(" ", ""))


class _Reader:
    """Walks a tree of elements, and ends a line at each break and at the edges of each block."""

    def __init__(self, faq: Faq, first_line: int, html: str, length: int, classes: dict[str, str]) -> None:
        self.faq, self.line, self.length, self.classes = faq, first_line, length, classes
        self.shift = None if "<span data-line=" in html else first_line - 1
        self.lines: list[Paragraph] = []
        self.runs: list[Run] = []
        self.is_in_answer = False  # Whether the open list is part of an answer, so that its links are no menu.
        self.inside: list[str] = []
        self.marker, self.spaced, self.is_below_line = "", True, False

    def read(self, element: Any, style: Style) -> list[Paragraph]:
        outer, self.lines = self.lines, []
        self.walk(element, style)
        self.end_line(spaced=True)
        inner, self.lines = self.lines, outer
        return inner

    def walk(self, element: Any, style: Style) -> None:
        tag = element.tag
        if tag == "svg":
            self.unwritten(element, style._replace(line=self.line))
        if not isinstance(tag, str) or re.fullmatch(_UNREAD, tag) or _ORNAMENT.search(traits := self.traits(element)):
            return
        if self.shift is not None:
            self.line = max(self.line, element.sourceline + self.shift)
        elif re.fullmatch(r"\d{1,9}", element.get("data-line", "")):
            self.line = int(element.get("data-line"))
        if is_block := tag in _BLOCKS or bool(re.search("display: ?block", traits)):
            self.end_line(spaced=tag != "br")
        self.is_below_line |= tag == "hr"
        if tag == "table" and self.table(element, style):
            return
        is_furniture = is_block and _FURNITURE.search(traits) and _length(element) * 2 < self.length
        is_furniture = is_furniture or (tag == "button" and element.get("type") == "submit")
        shifted = re.search(r"^span .*vertical-align: ?(su[pb])", traits)
        self.inside.append("nav" if is_furniture else shifted[1] if shifted else tag)
        style = self.styled(element, style)
        self.unwritten(element, style._replace(line=self.line))
        if tag == "span" and element.get("class") and re.match("[A-Z][a-z]", element.xpath("string()")) and self.runs:
            # Its style sets it apart from the sentence or the number before it.
            self.text(" " * bool(re.search(r"[\d.!?]$", self.runs[-1][0])), style)
        self.text(element.text, style)
        if element.get("class") and not (is_block or element.tail) and LABEL.fullmatch(f"{element.text}"):
            self.text(" " if element.text[-1] in ".:" else ": ", style)  # A badge, which its style sets apart.
        self.children(element, traits, style)
        if (is_block and tag != "br") or (_QUESTION_CLASS.search(traits) and asks(element.xpath("normalize-space()"))):
            self.end_line(spaced=True)
        self.inside.pop()

    def children(self, element: Any, traits: str, style: Style) -> None:
        """Read an element's children, and give each item of a list its bullet or its number."""
        if element.tag in ("ul", "ol") and "li" not in self.inside:
            self.is_in_answer = _is_answer(element, self.lines[-2:])
        markers = _item_markers(element, traits)
        for child in element:
            if child.tag == "li":
                self.end_line(spaced=True)
                self.marker = next(markers)
            self.walk(child, style)
            self.marker *= child.tag != "li"
            self.text(child.tail, style)

    def has_words(self) -> bool:
        """Whether the line so far ends with some text."""
        return any(text.strip() for text, _ in self.runs[-9:])

    def traits(self, element: Any) -> str:
        """An element's tag, classes, role and style, each with a space after it."""
        names = element.get("class", "").split()
        css = [element.get("style", ""), *(self.classes.get(name, "") for name in names)]
        return " ".join([element.tag, *names, element.get("role", ""), *css, ""])

    def styled(self, element: Any, style: Style) -> Style:
        traits = self.traits(element)
        if _SPOILER.search(traits):
            self.faq.warn("A spoiler that the file hides is shown openly.", self.line)
        # A hidden block may be a panel that a click opens. One line is more likely to be withdrawn.
        is_hidden = element.tag in ("p", "span") and re.search(
            r"display: ?none(?!.*mso-hide)", element.get("style", "")
        )
        if is_hidden and _length(element):
            self.faq.warn("Text that the page hides is shown openly.", self.line)
        font = re.search(r"font-family: ?[\"']?([^;]*)", traits)
        if SYMBOL_FONT.match(font[1].strip() if font else element.get("face", "")) and self.has_words():
            self.faq.warn("This has a letter that stands for a symbol, as £ does for ≤. Write it out.", self.line)
        style = style._replace(**{name: True for name, sign in _SETTINGS.items() if re.search(sign, traits)})  # type: ignore[arg-type]
        # A question by its class, or what opens a panel, is a title and no link.
        is_question = _QUESTION_CLASS.search(traits) and not element.xpath(".//p|.//div|.//br|.//*[@class]")
        if is_question or {"data-toggle", "data-bs-toggle"} & {*element.attrib}:
            return style._replace(bold=True)
        return style._replace(link=element.get("href", "").strip()) if element.tag == "a" else style

    def unwritten(self, element: Any, style: Style) -> None:
        """Add what an element shows besides its text: a picture, a game's icon, or the title of a component."""
        classes, title = element.get("class", ""), next(filter(None, map(element.get, _TITLES)), "")
        is_in_text = self.has_words() and (element.tail or element.getnext() is not None)
        is_empty = element.tag == "svg" or not (len(element) or element.text)
        icon = re.search(r"(\w+)$", classes or title) if is_in_text and element.tag in ("i", "span", "svg") else None
        icon = re.search(r"\b(?:icon|symbol)[-_](\w[\w-]*)", classes) or icon
        if element.tag == "img":
            self.runs.append(picture_run(element.get("src", ""), element.get("alt") or title, style, self.faq))
        elif element.tag not in defs.tags and title and _length(element):
            self.end_line(spaced=True)
            self.runs.append((title, style._replace(bold=True)))
            self.end_line(spaced=True)
        elif icon and not ({"button", "summary", "a"} & {*self.inside}) and is_empty:
            self.runs.append((f"[{title or icon[1]}]", style._replace(italic=False, picture=MISSING)))
            self.faq.warn(f"An icon was written as [{title or icon[1]}].", self.line)

    def text(self, text: str | None, style: Style) -> None:
        if text and "pre" in self.inside and "\n" in text.strip():
            self.end_line(spaced=False)
            lines = lines_of(text, style._replace(line=self.line))
            self.lines += (replace(line, level=line.level and line.level + 4) for line in lines)
            self.line += text.count("\n")
            return
        for line in (text or "").splitlines(keepends=True):
            table = RAISED if "sup" in self.inside[-3:] else LOWERED if "sub" in self.inside[-3:] else {}
            table = _EXPONENT if table is RAISED and not line.strip("0123456789+-\u2212n ") else table
            self.runs.append((line.translate(table), style._replace(line=self.line)))
            self.line += line.endswith("\n")

    def end_line(self, *, spaced: bool) -> None:
        runs, self.runs = self.runs, []
        line = Paragraph.of(*runs)
        if line.text.startswith(NO_CAPTION) and _opens_entry(rest := line.cut(len(NO_CAPTION))):
            # Such a picture is a bullet, and would hide the label after it.
            self.lines.append(replace(line.cut(0, len(NO_CAPTION)), is_furniture=True))
            self.faq.warn("The picture that opens this line was left out.", line.line)
            line = rest
        if sign := re.search(r"\?( ?[-+\u2212▼▾▶►⌄\u203a#¶])$", line.text):
            line = line.cut(0, sign.start(1))  # The sign that opens a question's panel.
        if line.text:
            level = next((int(tag[1]) for tag in self.inside[-3:] if re.fullmatch(r"h\d", tag)), 0)
            depth = sum(tag in ("ul", "ol") for tag in self.inside)
            # In a table of contents, a count may follow the link.
            counted = line.styles[0].link.startswith("#") and _COUNT.fullmatch(runs[-1][0])
            worded = (run for run in (runs[:-1] if counted else runs) if re.search(r"\w", run[0]))
            linked = sum(len(text) * (1 if style.link else -20) for text, style in worded)
            is_menu = linked > 0 and not level and not (line.styles[0].bold and asks(line.form) and not depth)
            is_cited = LABEL.match(line.form) or (_CITATION.fullmatch(line.form) and not self.marker)
            is_menu = is_menu and not (is_cited and line.styles[-1].link.startswith("http"))
            is_menu = is_menu and not (depth and self.is_in_answer and not asks(line.form))
            line = joined([Paragraph.of((self.marker, Style(line.line))), line])
            # A quotation belongs to what is above it, unless it asks something.
            line.is_quoted = "blockquote" in self.inside
            is_set_in = line.is_quoted and "?" not in line.form and not LABEL.match(line.form)
            indent = 4 * (depth + is_set_in) - bool(depth) * (3 if self.marker else 1)
            line.level, line.indent, line.spaced = level, indent, self.spaced
            line.is_furniture = is_menu or "nav" in self.inside or bool(re.fullmatch(r"\{%.*%\}", line.text))
            self.lines.append(replace(line, is_below_line=True) if self.is_below_line else line)
            self.marker, self.is_below_line = "", False
        self.spaced = spaced or not line.text

    def table(self, element: Any, style: Style) -> bool:
        """Read a table of data. False for one that only lays out the page."""
        grid = [row.xpath("td|th|form/td") for row in element.xpath("tr|*/tr")]
        lengths = [*map(_length, chain(*grid))]
        is_whole = sum(lengths) + sum(map(_length, element.xpath("caption"))) >= _length(element)
        is_layout = element.xpath(".//table|.//h1|.//h2|.//h3|self::*[not(@role='grid')]//td[count(.//p|.//br) > 12]")
        # With text in only one cell, the other cells are a frame.
        is_layout = is_layout or sum(map(bool, lengths)) < 2
        if is_layout or not is_whole or max(map(len, grid), default=0) < 2:
            return False
        for caption in element.xpath("caption"):
            self.walk(caption, style)
        # A cell that spans rows or columns stands in each, so that the cells beside it stay in their columns.
        places: dict[int, dict[int, list[Paragraph]]] = defaultdict(dict)
        for top, cell in ((top, cell) for top, row in enumerate(grid) for cell in row):
            left = next(place for place in range(len(places[top]) + 1) if place not in places[top])
            read, width = self.read(cell, self.styled(cell.getparent(), style)), min(_number(cell, "colspan", 1), 50)
            for below in range(top, min(top + _number(cell, "rowspan", 1), len(grid))):
                places[below] |= dict.fromkeys(range(left, left + width), read)
        spread = [[row.get(at, []) for at in range(max(row) + 1)] for row in places.values() if any(row.values())]
        rows = unspanned(spread)
        lines = [line for row in rows for cell in row for line in cell]
        firsts = (joined(row[0]).form for row in rows if row[1:] and not LABEL.fullmatch(joined(row[1]).form))
        # Among other rows, a bare `A` is a name.
        is_labelled = any(LABEL.fullmatch(first) and (first != "A" or not rows[1:]) for first in firsts)
        if is_labelled or (len(rows) > 1 and all(len(row) == 2 and not row[0] for row in rows[1::2])):
            # The first column only holds the labels or the numbers of what is beside it.
            for cells in ([line for cell in row for line in cell] for row in rows):
                gap = ": " if cells[0].text.isalpha() else " "
                self.lines += [joined(cells[:2], gap), *cells[2:]] if len(cells[0].text) < _LONGEST_LABEL else cells
        elif sum(line.is_furniture for line in lines) * 2 >= len(lines):
            self.lines += (replace(line, is_furniture=True) for line in lines)
        else:
            self.lines.append(replace(spanning_table(spread), is_furniture=False, spaced=True))
        return True


def _is_answer(items: Any, above: list[Paragraph]) -> bool:
    """Whether a list ends an answer that points to it, or follows a question and has an item that is no link."""
    if not above:
        return False
    if asks(above[-1].form):
        # A site's menu links to its other pages, and has no link for the one that is open.
        is_menu = any(not re.match("#|https?:", link) for link in items.xpath(".//a/@href"))
        return bool(items.xpath("li[not(.//a) or text()[contains(., '(')]]")) and not is_menu
    return bool((ANSWER.match(above[-1].form) or asks(above[0].form)) and LEADS_TO_LIST.search(above[-1].form[-120:]))


def _item_markers(element: Any, traits: str) -> Iterator[str]:
    """The bullet or the number of each item of a list."""
    items, step = element.findall("li"), -1 if element.get("reversed") is not None else 1
    styled = (kind for name, kind in _NUMERALS.items() if name in traits.replace("latin", "alpha"))
    kind, number = element.get("type") or next(styled, "1"), _number(element, "start", len(items) if step < 0 else 1)
    for item in items:
        number = _number(item, "value", number)
        yield "• " if element.tag != "ol" else "" if kind == "none" else f"{numeral(number, kind)}. "
        number += step


def _opens_entry(line: Paragraph) -> bool:
    if not line.text or line.text[0] == ":":
        return False
    return bool(line.styles[0].bold or LABEL.match(line.form) or marker_of(line.form) or asks(line.form))


def _number(element: Any, attribute: str, default: int) -> int:
    return int(value) if re.fullmatch(r"[1-9]\d{0,3}", value := element.get(attribute, "")) else default
