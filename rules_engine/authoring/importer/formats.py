"""Telling what kind of file a FAQ is, and calling its converter. Each converter is loaded only when it is needed."""

import re
from collections.abc import Callable, Iterable
from math import inf
from pathlib import Path

from ...pages.files import decode, tidied
from ...schema.limits import MEGABYTE
from ...schema.problems import Invalid, Location
from .archives import unpacked
from .doubts import note_doubts
from .model import Entry, Faq, Paragraph, Piece, TooManyEntries
from .numbering import complete_rules
from .plain import convert_plain
from .sampling import check_room
from .splitter import split_document

MAX_IMPORT_BYTES, MAX_DOCUMENT_BYTES = 10 * MEGABYTE, 50 * MEGABYTE
MAX_IMPORT_LINES, MAX_IMPORT_QUESTIONS = 200_000, 50_000

_LIMITS = {"lines": ("\n", MAX_IMPORT_LINES), "questions": ("?", MAX_IMPORT_QUESTIONS), "tags": ("<", 400_000)}
_DOCUMENTS = (".pdf", ".docx", ".xlsx")
_PANDOC = "Run `pandoc {} -o faq.docx`"
_SLICE = 3_000
_UNSHOWN = re.compile(r"(?is)<(script|style)\b(?:(?!<\1).)*?</\1>|<!--(?:(?!<!--).)*?-->")
_PROGRAMS = (
    ".js .jsx .mjs .cjs .ts .tsx .py .rb .lua .java .kt .cs .c .cpp .h .go .rs .swift .dart .gd .ex .elm .sql"
    " .lisp .clj .cljs .scm .hs .scala"
)
_STATEMENT = (
    r"^(?:(?:export )?(?:const|let|var|local) \w+[^=\n]{0,80}|module\.exports |[A-Za-z_]+ )= [\[{]$"
    r"|^\$\w+ = (?:array\(|\[)|^export default [\[{]|^import .{1,200} from [\"']|^def \w+\(.{0,200}:$|^INSERT INTO "
)
# Each format that is not read: its suffixes, its sign in a text file, and how to convert it.
_UNREAD = {
    "LaTeX": (".tex .latex", r"^\\(?:documentclass|begin\{|(?:sub)*section\*?\{)", _PANDOC),
    "Typst": (".typ", "(?!)", "Run `typst compile {}`"),
    "AsciiDoc": (".adoc .asciidoc", r"\A= \S.*[^=\n]\n|^\[qanda\]$", "Run `asciidoctor {}`"),
    "wiki markup": (".wiki .mediawiki", r"'''\w.{0,300}'''|\[\[\w[^\n\]|]{0,80}\|.{1,80}\]\]", "Save it as a web page"),
    "RTF": (".rtf", r"\A\{\\rtf", "Open it, and save it as .docx"),
    "DocBook": (".docbook .sgml", r"</(?:para|qandaentry)>", "Run `pandoc -f docbook {} -o faq.docx`"),
    "XML": ("", r"\A<\?xml", "Save it as JSON or CSV"),
    "a programming language": (_PROGRAMS, _STATEMENT, "Have it write its data as JSON, or save the page that it shows"),
    "TOML": (".toml", r'^\[\[\w+\]\]\n\w+ = "', "Save it as JSON or YAML"),
    "another office format": (".doc .odt .xls .ods .pages", "(?!)", "Open it, and save it as .docx or .xlsx"),
}
# Each format of text: its suffixes, and the sign that shows it under another name, with how often that must occur.
_FORMATS = {
    "json": (".json .jsonl", r'\A\s*(?:\{\s*"|\[\s*[{"\[]\s*["{\w])', 1),
    "html": (".html .htm .xhtml", r"(?i)<(?:!doctype html|html|body|p|br|li|h[1-6])\b[^<>]*>", 3),
    "bbcode": (".bbcode", r"(?i)\[/(?:[bisuq]|url|quote|size|color)\]", 1),
    "markdown": (".md .markdown .mdx .qmd", r"(?m)^(?:#{1,6} \S|(?:[-*] |\d+\. )?\*\*[^*\n]+\*\*)", 3),
    "yaml": (".yml .yaml", r"(?m)^ *- (?:q|question): ", 2),
    "csv": (".csv .tsv", "(?!)", 1),
}


def read_faq(
    path: Path, room: float = inf, encoding: str | None = None, progress: Callable[[int, int], None] | None = None
) -> Faq:
    """Split a file into entries. Raises `TooManyEntries` if there are more than `room`."""
    faq = Faq(path=path, progress=progress, room=room)
    try:
        with path.open("rb") as file:
            data = file.read(MAX_DOCUMENT_BYTES + 1)
    except OSError as error:
        faq.refuse(f"This file cannot be read: {error.strerror}.")
    is_document = data.startswith(b"PK\3\4") or b"%PDF-" in data[:20] or path.suffix.lower() in _DOCUMENTS
    if len(data) > (limit := MAX_DOCUMENT_BYTES if is_document else MAX_IMPORT_BYTES):
        faq.refuse(f"This file is larger than the limit of {limit // MEGABYTE} MB. Split it into smaller ones.")
    _refuse_unread(faq, "")
    found = split_document(_document(data, faq)) if is_document else _text_pieces(_text(data, faq, encoding), faq)
    for piece in found:
        faq.entries.append(piece) if isinstance(piece, Entry) else faq.unplaced.append(piece)
        if len(faq.entries) > room:
            raise TooManyEntries
    faq.unplaced.sort(key=lambda leftover: leftover.line)
    complete_rules(faq.entries)
    note_doubts(faq)
    return faq


def _refuse_unread(faq: Faq, text: str) -> None:
    for name, (suffixes, sign, fix) in _UNREAD.items():
        if faq.path.suffix.lower() in suffixes.split() or re.search(sign, text, re.MULTILINE):
            faq.refuse(f"This file is in {name}, and cannot be imported. {fix.format(faq.path.name)}, and import that.")


def _document(data: bytes, faq: Faq) -> list[Paragraph]:
    try:
        if data.startswith(b"PK"):
            return _office_document(unpacked(data, faq), faq)
        from .pdf import convert_pdf

        return convert_pdf(data, faq)
    except (Invalid, ImportError):
        raise
    except Exception:  # The converters raise all sorts for a damaged file.
        faq.refuse("This file is damaged, has a password, or is not what its name says. Open it, and save it again.")


def _office_document(parts: dict[str, bytes], faq: Faq) -> list[Paragraph]:
    if "xl/workbook.xml" in parts:
        from .workbook import convert_workbook

        return convert_workbook(parts, faq)
    if "word/document.xml" not in parts:
        faq.refuse("This archive is not a Word or Excel file. Unpack it, or save the document as .docx or .xlsx.")
    from .word import convert_word

    return convert_word(parts, faq)


def _text(data: bytes, faq: Faq, encoding: str | None) -> str:
    text, name = decode(data, Location(faq.path.as_posix()), encoding)
    faq.encoding = "utf-8" if text.isascii() and len(text) == len(data) else name
    for things, (sign, limit) in _LIMITS.items():
        faq.limit(things, text.count(sign), limit)
    return re.sub(r"\x1b\[[\d;]*m|_\x08|(.)\x08(?=\1)|[\0-\x08\x0e-\x1f]", "", tidied(text))


def _text_pieces(text: str, faq: Faq) -> Iterable[Piece]:
    from . import csv_file, forum, json_file, markdown, markup, outline

    if outline.is_outline(text):
        return outline.read_outline(text, faq, read_faq)
    faq.lines, opening = text.split("\n"), text[:200_000]
    named = (name for name, (suffixes, _, _) in _FORMATS.items() if faq.path.suffix.lower() in suffixes.split())
    shown = (name for name, (_, sign, least) in _FORMATS.items() if len(re.findall(sign, opening)) >= least)
    kind = next(named, "") or next(shown, "")
    if table := markdown.with_dashes(text):
        # From line 0, as the dashes are no line of the file.
        return split_document(markdown.convert_markdown(table, faq, first_line=0))
    # PHP has HTML in its strings.
    _refuse_unread(faq, "" if kind and not text.startswith("<?php") else opening)
    if faq.path.suffix.lower() == ".rst":
        faq.warn(
            f"reStructuredText is read as plain text, so what it strikes out stands. {_PANDOC.format(faq.path.name)}."
        )
    if read := {"csv": csv_file.split_csv, "json": json_file.split_json, "yaml": json_file.split_yaml}.get(kind):
        return read(text, faq)
    # Making thousands of entries takes seconds. Their labels show sooner that there are too many.
    labels = (len(re.findall(rf"(?i)\b(?:{label}):", text)) for label in ("q|question", "a|answer"))
    if text.count(":") > faq.room and min(labels) > faq.room:
        raise TooManyEntries
    converters = {"html": markup.convert_html, "markdown": markdown.convert_markdown, "bbcode": forum.convert_bbcode}
    convert: Callable[[str, Faq], list[Paragraph]] = converters.get(kind, convert_plain)  # type: ignore[assignment]
    # So do slices of a long document, which would else be converted whole before it gave an entry.
    if faq.room < inf:
        prose = _UNSHOWN.sub("", text)
        slices = [prose[end - _SLICE : end] for end in range(_SLICE, len(prose), _SLICE)]
        check_room(slices, lambda part, scratch: split_document(convert(part, scratch)), faq, spare=1)
    return split_document(convert(text, faq))
