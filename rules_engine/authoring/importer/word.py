"""Word files as paragraphs, by mammoth."""

import re
from collections import defaultdict
from typing import Any

import mammoth
from lxml import etree

from .archives import packed
from .markup import SYMBOL_FONT, convert_html, numeral
from .model import Faq, Paragraph

MAX_TAGS = 400_000

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_M = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
_NUMERALS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_TYPE = ("b", "i", "strike", "dstrike", "vanish")
_SIMPLE_MATH = re.compile(r"(?:oMathPara|oMath|r|f|sSup|ctrl)(?:Pr)?|jc|sty|nor|t|num|den|e|sup")
_STYLE_MAP = "p[style-name='Title'] => h1:fresh\np[style-name^='toc'] => nav:fresh"


def convert_word(parts: dict[str, bytes], faq: Faq) -> list[Paragraph]:
    """The paragraphs of a document. `parts` are the files in its archive."""
    sources = [parts.get(f"word/{name}.xml", b"<none/>") for name in ("document", "styles", "numbering")]
    faq.limit("tags", sum(xml.count(b"<") for xml in sources), MAX_TAGS)
    document, styles, numbering = (etree.fromstring(xml, etree.XMLParser(resolve_entities=False)) for xml in sources)
    _write_fields(document)
    _write_skipped_cells(document)
    _write_symbols(document)
    _write_equations(document, faq)
    _write_out(document, {each.get(f"{_W}styleId"): each for each in styles}, _Numbers(numbering))
    rewritten = packed(parts | {"word/document.xml": etree.tostring(document)})
    result = mammoth.convert_to_html(rewritten, style_map=_STYLE_MAP)
    for kind in ("chart", "comment", "diagram", "footer", "header"):
        if any(name.startswith(f"word/{kind}") and re.search(rb"</\w:[tv]>", xml) for name, xml in parts.items()):
            faq.warn(f"The document's {kind}s were left out.")
    faq.warnings += ((1, each.message) for each in result.messages if "style" not in each.message.lower())
    html = re.sub(r"</(?:p|li|h\d)>", "\\g<0>\n", result.value.replace("<ol>", '<ol type="none">'))
    return convert_html(html, faq)


def _value(element: Any, path: str) -> str:
    """The value of a Word setting, such as `pPr/pStyle`. Empty if it is not set, and `on` if it has no value."""
    found = None if element is None else element.find(re.sub(r"(?<![^/])(?=\w)", _W, path))
    return "" if found is None else found.get(f"{_W}val", "on")


def _run(tag: str, text: str = "", **settings: str) -> Any:
    """A run that holds one element."""
    run = etree.Element(f"{_W}r")
    etree.SubElement(run, _W + tag, {_W + name: value for name, value in settings.items()}).text = text
    return run


def _write_fields(document: Any) -> None:
    """Give each field its long form, the only one in which mammoth reads a link."""
    for field in document.iter(f"{_W}fldSimple"):
        begin, separate, end = (_run("fldChar", fldCharType=each) for each in ("begin", "separate", "end"))
        field[:] = [begin, _run("instrText", field.get(f"{_W}instr", "")), separate, *field, end]
    for instruction in document.iter(f"{_W}instrText"):
        # Mammoth would take a link's tooltip for the end of its address.
        instruction.text = re.sub(r' \\[ot] "[^"]*"', "", instruction.text or "")


def _write_skipped_cells(document: Any) -> None:
    """Add empty cells to a row that starts in a later column. Mammoth would shift it to the left."""
    for row in document.iter(f"{_W}tr"):
        row[:0] = [etree.Element(f"{_W}tc") for _ in range(min(int(_value(row, "trPr/gridBefore") or 0), 63))]


def _write_equations(document: Any, faq: Faq) -> None:
    """Replace each equation, which mammoth would drop, with a line of text."""
    for tag in ("oMathPara", "oMath"):
        for equation in [*document.iter(_M + tag)]:
            is_simple = all(_SIMPLE_MATH.fullmatch(each.tag.removeprefix(_M)) for each in equation.iter(f"{_M}*"))
            is_changed = next(equation.iter(f"{_W}del", f"{_W}strike", f"{_W}dstrike"), None) is not None
            text = _linear(equation) if is_simple and not is_changed else "[equation]"
            faq.warn(f"An equation was written as {text.strip()[:80]}. Compare it with the document.")
            equation.getparent().replace(equation, _run("t", text))


def _linear(element: Any) -> str:
    """Part of a simple equation on one line: `1 1/2`, `(a+b)/2`, `2^n`."""
    parts = [text for text in map(_linear, element) if text]
    grouped = [text if text.isalnum() else f"({text.strip()})" for text in parts]
    forms = {f"{_M}t": element.text or "", f"{_M}f": " " + "/".join(grouped), f"{_M}sSup": "^".join(grouped)}
    return forms.get(element.tag, "".join(parts))


def _write_symbols(document: Any) -> None:
    """Mark each letter in a font of symbols as a symbol, which mammoth converts: `£` in Symbol is ≤."""
    for fonts in document.findall(f".//{_W}r/{_W}rPr/{_W}rFonts"):
        font, run = fonts.get(f"{_W}ascii", ""), fonts.getparent().getparent()
        for text in run.findall(f"{_W}t") if SYMBOL_FONT.match(font) else ():
            for letter in text.text or "":
                is_coded = " " < letter <= "\xff" or "\uf000" <= letter <= "\uf0ff"
                piece = _run("sym", font=font, char=f"{ord(letter):04X}") if is_coded else _run("t", letter)
                text.addprevious(piece[0])
            run.remove(text)


def _write_out(document: Any, styles: dict[Any, Any], numbers: "_Numbers") -> None:
    """Spell out what mammoth would drop: tracked deletions, fields, automatic numbers, and the type of a style."""

    def setting(path: str, *elements: Any) -> str:
        chain = [*elements]
        for element in chain:
            if value := _value(element, path):
                return value
            base = _value(element, "rPr/rStyle") or _value(element, "pPr/pStyle") or _value(element, "basedOn")
            chain += [styles[base]] if base in styles and styles[base] not in chain else []
        return ""

    for frame in document.findall(f".//{_W}p/{_W}pPr/{_W}framePr[@{_W}dropCap]"):
        # A drop capital is a paragraph of its own. Mammoth joins one whose end is marked as deleted to the next.
        if frame.get(f"{_W}dropCap") != "none":
            frame.getparent().insert(0, properties := etree.Element(f"{_W}rPr"))
            etree.SubElement(properties, f"{_W}del")
    for paragraph in document.iter(f"{_W}p"):
        style = styles.get(_value(paragraph, "pPr/pStyle"))
        mark = paragraph.find(f"{_W}pPr/{_W}rPr/{_W}del")
        if mark is not None and paragraph.find(f".//{_W}t") is None:
            mark.getparent().remove(mark)  # Or mammoth would join a deleted paragraph to the next.
        elif label := numbers.next(setting("pPr/numPr/numId", paragraph), setting("pPr/numPr/ilvl", paragraph) or "0"):
            paragraph.insert(1, _run("t", f"{label} "))
        for run in paragraph.iter(f"{_W}r"):
            is_on = {it: setting(f"rPr/{it}", run, style) in ("on", "1", "true") for it in _TYPE}
            is_on["i"] |= setting("rPr/u", run) not in ("", "none") and run.getparent().tag != f"{_W}hyperlink"
            is_on["strike"] |= is_on["dstrike"] or is_on["vanish"] or run.getparent().tag == f"{_W}del"
            run[:] = [etree.Element(f"{_W}rPr"), *run]
            run[0].extend([*(etree.Element(_W + it) for it in is_on if is_on[it]), *run.iter(f"{_W}vertAlign")])
    for element in [*document.iter(f"{_W}del", f"{_W}delText", f"{_W}moveTo", f"{_W}fldSimple")]:
        if element.getparent().tag != f"{_W}rPr":
            element.tag = _W + ("t" if element.tag == f"{_W}delText" else "ins")


class _Numbers:
    """Word's automatic numbers, counted through a document. They are often the numbers of rules."""

    def __init__(self, numbering: Any) -> None:
        self.lists = {each.get(f"{_W}numId"): each for each in numbering.iter(f"{_W}num")}
        self.kinds = {each.get(f"{_W}abstractNumId"): each for each in numbering.iter(f"{_W}abstractNum")}
        # A list may only name a style, and leave its levels to the list that defines it.
        styled = {_value(each, "styleLink") or None: each for each in self.kinds.values()}
        self.kinds = {kind: styled.get(_value(each, "numStyleLink"), each) for kind, each in self.kinds.items()}
        self.counts: dict[str, dict[int, int]] = defaultdict(dict)

    def next(self, list_id: str, depth: str) -> str:
        """The label of the next paragraph at a depth of a list. Empty for a bullet."""
        kind, level = _value(self.lists.get(list_id), "abstractNumId"), int(depth)
        levels = self.kinds[kind].findall(f"{_W}lvl") if kind in self.kinds else []
        if level >= len(levels) or _value(levels[level], "numFmt") == "bullet":
            return ""
        counts, starts = self.counts[kind], [int(_value(each, "start") or 1) for each in levels]
        for restart in self.lists[list_id].findall(f"{_W}lvlOverride[@{_W}ilvl='{level}']/{_W}startOverride"):
            counts[level] = int(restart.get(f"{_W}val")) - 1
            restart.getparent().remove(restart)
        counts = self.counts[kind] = {it: counts.get(it, starts[it] - (it == level)) for it in range(level + 1)}
        counts[level] += 1
        written = {str(it + 1): numeral(counts[it], _NUMERALS.get(_value(levels[it], "numFmt"), "1")) for it in counts}
        return re.sub(r"%(\d)", lambda found: written.get(found[1], ""), _value(levels[level], "lvlText"))
