"""Telling what kind of file a FAQ is."""

import re
from itertools import islice
from pathlib import Path

from ...pages.files import read_text
from ...play.limits import MEGABYTE
from ...play.problems import Location, fail
from .csv_file import read_csv
from .json_file import read_json
from .markers import QUESTION
from .markup import read_html, read_markdown
from .model import Faq
from .plain import read_plain
from .splitter import split

MAX_IMPORT_BYTES = 10 * MEGABYTE
MAX_IMPORT_LINES = 200_000
MAX_IMPORT_QUESTIONS = 50_000

_DOCUMENTS = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".xls", ".xlsx", ".ods")
_MOST_OPENINGS = 1_000
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_JSON = re.compile(r'\s*(?:\{\s*"|\[\s*[{"\[]\s*["{\w])')
_HTML = re.compile(r"<(?:!doctype html|html|body|p|br|h[1-6])\b[^<>]*>", re.IGNORECASE)
_MARKDOWN = re.compile(r"^(?:#{1,6} \S|(?:[-*] |\d+\. )?\*\*[^*\n]+\*\*)", re.MULTILINE)


def read_faq(path: Path) -> Faq:
    """Split a file into entries. Its name says what format it has, or else its content does."""
    at, suffix = Location(path.as_posix()), path.suffix.lower()
    if suffix in _DOCUMENTS:
        fail(at, f"A {suffix} file cannot be imported. Open it, and save it as plain text, a web page or CSV.")
    text = _COLOUR.sub("", read_text(path, at, MAX_IMPORT_BYTES))
    if text.count("\n") > MAX_IMPORT_LINES:
        fail(at, f"This file has more lines than the limit of {MAX_IMPORT_LINES:,}. Split it into smaller ones.")
    if suffix in (".csv", ".tsv"):
        return read_csv(text, at)
    is_markdown = suffix in (".md", ".markdown", ".mdx")
    if suffix in (".json", ".jsonl") or (not is_markdown and _JSON.match(text)):
        return read_json(text, at)
    if next(islice(QUESTION.finditer(text), MAX_IMPORT_QUESTIONS, None), None):
        fail(at, f"This file has more questions than the limit of {MAX_IMPORT_QUESTIONS:,}. Split it.")
    if suffix in (".html", ".htm", ".xhtml") or (not is_markdown and len(_HTML.findall(text)) > 2):
        _refuse_open_tag(text, at)
        return split(read_html(text))
    if is_markdown or len(_MARKDOWN.findall(text)) > 2:
        return split(read_markdown(text, at))
    return split(read_plain(text))


def _refuse_open_tag(text: str, at: Location) -> None:
    # Python's parser reads an unclosed tag again for each `<` in it.
    for stretch in re.finditer(r"<[^>]*", text):
        if stretch[0].count("<") > _MOST_OPENINGS:
            fail(at.down(text.count("\n", 0, stretch.start())), "This tag is never closed. End it with >.")
