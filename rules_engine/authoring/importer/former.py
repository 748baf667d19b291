"""How the first release may have read an entry, so that the fingerprints which it stored still match."""

import re
import unicodedata
from collections.abc import Iterator
from html import escape, unescape
from html.entities import codepoint2name
from itertools import accumulate, chain, dropwhile, groupby

from ..wording import letters_of
from .markers import marker_of
from .model import Entry, Paragraph, joined, table_of
from .pictures import NO_CAPTION
from .spans import unspanned

_MOVED_NOTE = re.compile(r"\(Note: (?:[^()]|\([^()]{0,200}\)){0,2000}\)")
_ITEM = re.compile(r"(?i)\A(?:[a-z]|[ivx]{2,4}|\d\d?)\. ")
_KNOWN_TAG = re.compile(r"</\w+>|<(?:[ou]l|p|[abi]|em|strong|su[pb]|span)\b[^<>]*>")
_ITEM_TAG, _OPENING_TAGS = re.compile(r"<li\b[^<>]*>"), re.compile(r"^(?:\s|<[ou]l>|<li\b[^<>]*>)*")
_ENTITIES = {code: f"&{name};" for code, name in codepoint2name.items() if name != "quot"}
_RECORD = re.compile(r" *- [a-z_]+:(?: |$)")
_FEW_LINES, _LONGEST_RECORD = 6, 20


def former_wordings(entry: Entry, lines: list[str], following: int, notes: Iterator[int]) -> list[str]:
    """Each text that an entry may have had.

    Args:
        entry: The entry as it is read now.
        lines: The lines of the file, if it is text.
        following: The line of the next entry.
        notes: The numbers of the file's remaining footnotes.
    """
    whole, end = entry.wording, entry.source[-1].styles[-1].line
    written = lines[entry.line - 1 : end]
    # A heading may have been read as part of the entry below it, or not.
    headed, headless = " ".join([*entry.headings[-1:], whole]), " ".join(map(str, entry.source[1:]))
    # Under another question, the same answer is another entry. One that heads a page was not always read.
    headless *= not entry.is_question or (entry.source[0].level == 1 and not entry.headings)
    converted = " ".join(map(_as_formerly_read, entry.source))
    unpictured = str(Paragraph.of(*(run for run in joined(entry.source).runs() if not run[1].picture)))
    raw = " ".join(each[: 2 * len(whole)] for each in written[:200])
    # The first label may have been taken for an ornament, and a tag that HTML lacks for text.
    unlabelled = re.sub(r"^Q\b", "", whole)
    numbers = filter(None, (marker_of(each.form) for each in entry.source[1:]))
    numbered = _ITEM_TAG.sub(lambda _: f" {next(numbers, '')} ", _OPENING_TAGS.sub("", unescape(raw)))
    tagged = marker_of(entry.source[0].form) + _KNOWN_TAG.sub(" ", numbered)
    # A footnote may have stayed at the end of the file, and left only its number here.
    marked = _MOVED_NOTE.sub(lambda _: f" {next(notes)} ", whole)
    texts = [headed, headless, converted, unpictured, raw, unlabelled, tagged, marked, _renumbered(entry)]
    # Entities in a record's field may have stayed as they were written.
    texts += [escape(whole), whole.translate(_ENTITIES)]
    # A footer or a sign-off below it may have been read as its end.
    below = [re.sub(r"<[^<>]*>", " ", each[:300]) for each in lines[end : end + _FEW_LINES]]
    for above in (whole, raw):
        texts += [*accumulate(filter(letters_of, below), "{} {}".format, initial=above)][1:]
    return [*texts, *_as_lines_of_yaml(entry, lines, following)]


def _as_formerly_read(paragraph: Paragraph) -> str:
    """A paragraph without a table's headings or a picture that opens it, and with ½ as 1/2."""
    whole = table_of(unspanned(paragraph.rows[1:])) if paragraph.rows else paragraph
    runs = dropwhile(lambda run: run[1].picture, whole.runs())
    text = str(Paragraph.of(*runs)).replace(NO_CAPTION, "")
    return re.sub("[²³¹¼-¾⁰-₉⅐-⅞]", lambda sign: unicodedata.normalize("NFKC", sign[0]), text)


def _as_lines_of_yaml(entry: Entry, lines: list[str], following: int) -> list[str]:
    """Each run of a record's lines that holds its title and its answer, keys and all. YAML was read as prose."""
    above = range(min(entry.line, len(lines)) - 1, max(entry.line - 1 - _LONGEST_RECORD, -1), -1)
    if (first := next((at for at in above if _RECORD.match(lines[at][:200])), None)) is None:
        return []
    needed = set(letters_of(" ".join([entry.title, *entry.body])).split())
    record = [each[:5000] for each in lines[first : min(following - 1, first + _LONGEST_RECORD)]]
    runs = chain(accumulate(record, "{} {}".format), accumulate(record[1:], "{} {}".format))
    return [run for run in runs if needed <= set(letters_of(run).split())]


def _renumbered(entry: Entry) -> str:
    """An entry's wording with each list counted from 1, whatever letters or numerals its style gives it."""
    runs = groupby(map(str, entry.source), key=lambda text: bool(_ITEM.match(text)))
    return " ".join(_ITEM.sub(f"{number}. ", text) for _, run in runs for number, text in enumerate(run, 1))
