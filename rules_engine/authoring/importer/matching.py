"""Knowing an entry again, in the same file or in another document, by digests of its wording."""

import hashlib
import re
import unicodedata
from collections import Counter
from itertools import accumulate, combinations, count, dropwhile, groupby, product
from typing import NamedTuple

from ...pages.front import FrontMatter, Origin
from ...pages.page import Page
from ..wording import slug_for
from .markers import marker_of
from .model import Entry, Paragraph, joined, table_of
from .pictures import NO_CAPTION
from .spans import unspanned

_MOVED_NOTE = re.compile(r"\(Note: (?:[^()]|\([^()]{0,200}\)){0,2000}\)")
_ITEM = re.compile(r"(?i)\A(?:[a-z]|[ivx]{2,4}|\d\d?)\. ")
_FEW_WORDS, _FEW_LINES, _MOST_PIECES, _MOST_REPEATS = 12, 6, 12, 3


class Digests(NamedTuple):
    """An entry's digests. `former` are the fingerprints that an earlier version's converters may have given it."""

    fingerprint: str
    question: str
    answer: str
    former: tuple[str, ...]


class Stored(NamedTuple):
    """An entry that has been imported, and the page that holds it now."""

    origin: Origin
    page: Page
    front: FrontMatter


def digests_of(entries: list[Entry], lines: list[str] | None = None) -> list[Digests]:
    """The digests of each entry. `lines` are those of the file, if it is text."""
    seen: Counter[tuple[int, str]] = Counter()
    found, notes = [], count(1)
    for entry in entries:
        whole, end = entry.wording, entry.source[-1].styles[-1].line
        written = (lines or [])[entry.line - 1 : end]
        # A heading may have been read as part of the entry below it, or not.
        headed, headless = " ".join([*entry.headings[-1:], whole]), " ".join(map(str, entry.source[1:]))
        # Under another question, the same answer is another entry. One that heads a page was not always read.
        headless *= not entry.is_question or (entry.source[0].level == 1 and not entry.headings)
        converted = " ".join(map(_as_formerly_read, entry.source))
        unpictured = str(Paragraph.of(*(run for run in joined(entry.source).runs() if not run[1].picture)))
        raw = " ".join(each[: 2 * len(whole)] for each in written[:200])
        # The first label may have been taken for an ornament, and a tag that HTML lacks for text.
        unlabelled = re.sub(r"^Q\b", "", whole)
        tagged = marker_of(entry.source[0].form) + re.sub(
            r"</\w+>|<(?:li|p|[abi]|em|strong|su[pb]|span)\b[^<>]*>", " ", raw
        )
        # A footnote may have stayed at the end of the file, and left only its number here.
        marked = _MOVED_NOTE.sub(lambda _: f" {next(notes)} ", whole)
        texts = [whole, headed, headless, converted, unpictured, raw, unlabelled, tagged, marked, _renumbered(entry)]
        # A footer or a sign-off below it may have been read as its end.
        below = (re.sub(r"<[^<>]*>", " ", each[:300]) for each in (lines or [])[end : end + _FEW_LINES])
        texts += [*accumulate(filter(_letters, below), "{} {}".format, initial=whole)][1:]
        wordings = list(enumerate(map(_letters, texts)))
        seen.update(wordings)
        fingerprint, *former = (_digest(f"{seen[each]} {each[1]}") for each in wordings)
        answer = " ".join(each.standing().form for each in entry.answer)
        found.append(Digests(entry.fingerprint or fingerprint, _gist(entry.title), _gist(answer), tuple(former)))
    return found


def _letters(text: str) -> str:
    """Only letters and digits count, so that a file saved or wrapped another way is still the same file."""
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def _gist(text: str) -> str:
    # Signs count here, since +1 and -1 are different answers.
    return _digest(" ".join(re.findall(r"[^\W_]+|[-+\u2212<>≤≥](?=\d)", text.casefold())))


def _as_formerly_read(paragraph: Paragraph) -> str:
    """A paragraph without a table's headings or a picture that opens it, and with ½ as 1/2."""
    whole = table_of(unspanned(paragraph.rows[1:])) if paragraph.rows else paragraph
    runs = dropwhile(lambda run: run[1].picture, whole.runs())
    text = str(Paragraph.of(*runs)).replace(NO_CAPTION, "")
    return re.sub("[²³¹¼-¾⁰-₉⅐-⅞]", lambda sign: unicodedata.normalize("NFKC", sign[0]), text)


def _renumbered(entry: Entry) -> str:
    """An entry's wording with each list counted from 1, whatever letters or numerals its style gives it."""
    runs = groupby(map(str, entry.source), key=lambda text: bool(_ITEM.match(text)))
    return " ".join(_ITEM.sub(f"{number}. ", text) for _, run in runs for number, text in enumerate(run, 1))


def stored_in(pages: list[Page]) -> list[Stored]:
    """Every imported entry of some pages."""
    return [Stored(origin, page, page.front) for page in pages if page.front for origin in page.front.imported]


def is_filed_alike(entry: Entry, front: FrontMatter) -> bool:
    """Whether a page is filed under the rule or the heading that an entry would be."""
    return (entry.rules or [slug_for("".join(entry.headings[-1:]) or "general")])[0] in front.rules


def _in_pieces(entry: Entry, stored: dict[str, Stored]) -> Stored | None:
    """The first of several stored entries that together hold all of this one, which an earlier version split finer."""
    texts = [_letters(str(each)) for each in entry.source] if len(entry.source) <= _MOST_PIECES else []
    reached: dict[int, Stored | None] = {0: None}
    for start, end in combinations(range(len(texts) + 1), 2):
        if start in reached:
            keys = (_digest(f"{seen + 1} {' '.join(texts[start:end])}") for seen in range(_MOST_REPEATS))
            known = next(filter(None, map(stored.get, keys)), None)
            # A line that only announces a list was in no entry.
            is_lead_in = end == start + 1 < len(texts) and entry.source[start].form.endswith(":")
            if known or (start and is_lead_in):
                reached[end] = reached[start] or known
    return reached.get(len(texts))


def same_entries(entries: list[Entry], digests: list[Digests], stored: list[Stored]) -> dict[int, Stored]:
    """The entries that are among those stored, word for word, by their place in the file."""
    by_fingerprint, found = {(each.origin.fingerprint, each.origin.answer): each for each in stored}, {}
    for place, digest in enumerate(digests):
        keys = product((digest.fingerprint, *digest.former), (digest.answer, ""))
        if known := next(filter(None, map(by_fingerprint.get, keys)), None):
            found[place] = known
    if former := {each.origin.fingerprint: each for each in stored if not each.origin.answer}:
        pieces = ((place, _in_pieces(entry, former)) for place, entry in enumerate(entries) if place not in found)
        found |= {place: first for place, first in pieces if first}
    taken = {id(each) for each in found.values()}
    by_wording = {(each.origin.question, each.origin.answer): each for each in stored if id(each) not in taken}
    for place, (entry, digest) in enumerate(zip(entries, digests, strict=True)):
        known = by_wording.get((digest.question, digest.answer))
        # "Delete the last sentence" is another entry under another rule or card.
        is_particular = entry.rules or (entry.headings and len(entry.wording.split()) < _FEW_WORDS)
        is_unnumbered = known and entry.rules and not any(map(str.isdigit, "".join(known.front.rules)))
        if place not in found and known and (not is_particular or is_unnumbered or is_filed_alike(entry, known.front)):
            found[place] = by_wording.pop((digest.question, digest.answer))
    return found
