"""The digests by which an entry is known again: of its wording, its question, its answer and its heading."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, count, dropwhile, groupby
from typing import NamedTuple

from .markers import BULLET, RULINGS, marker_of
from .model import Entry, Paragraph, joined, table_of
from .pictures import NO_CAPTION
from .spans import unspanned

_MOVED_NOTE = re.compile(r"\(Note: (?:[^()]|\([^()]{0,200}\)){0,2000}\)")
_ITEM = re.compile(r"(?i)\A(?:[a-z]|[ivx]{2,4}|\d\d?)\. ")
_FEW_LINES = 6
_DASHES = str.maketrans("\u2010\u2011\u2013\u2014\u2212", "-----")
# Wrapping, quotation marks and hyphens differ between copies of a file. Signs such as these change an answer.
_WORD_OR_SIGN = re.compile(
    r"[^\W_]+|[+<>=%±\xd7÷†‡\u2190-\u2bff\U0001f000-\U0001faff]|-(?= ?\d)|(?<=\d)[-:/](?=\d)|(?<=\d)-(?!\w)|(?<=\w)\*"
    r"|\((?=\d\d?\))"
)


class Digests(NamedTuple):
    """An entry's digests.

    Attributes:
        former: The fingerprints that an earlier version's converters may have given it.
        heading: Empty if the entry has no heading but the file's title.
    """

    fingerprint: str
    question: str
    answer: str
    former: tuple[str, ...]
    heading: str


def digests_of(entries: list[Entry], lines: list[str] | None = None) -> list[Digests]:
    """The digests of each entry. `lines` are those of the file, if it is text."""
    seen: Counter[tuple[int, str]] = Counter()
    found, notes = [], count(1)
    for entry, heading in zip(entries, _headings(entries), strict=True):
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
        texts += [*accumulate(filter(letters_of, below), "{} {}".format, initial=whole)][1:]
        wordings = list(enumerate(map(letters_of, texts)))
        seen.update(wordings)
        fingerprint, *former = (digest_of(f"{seen[each]} {each[1]}") for each in wordings)
        question, answer = _gist(entry.title.casefold()), _gist(" ".join(map(_as_shown, entry.answer)))
        found.append(Digests(entry.fingerprint or fingerprint, question, answer, tuple(former), heading))
    return found


def letters_of(text: str) -> str:
    """Only letters and digits count, so that a file saved or wrapped another way is still the same file."""
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def digest_of(text: str) -> str:
    """Twelve hexadecimal digits that stand for some text."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def _gist(text: str) -> str:
    # Two capitals are a code, and `DR` may differ from `dr`.
    words = _WORD_OR_SIGN.findall(text.translate(_DASHES))
    return digest_of(" ".join(each if len(each) == 2 and each.isupper() else each.casefold() for each in words))


def _as_shown(paragraph: Paragraph) -> str:
    """A paragraph's standing text, with a word for each of its blank cells and pictures."""
    if paragraph.rows:
        return " ".join(" ".join(map(_as_shown, cell)) or "blank" for row in paragraph.rows for cell in row)
    standing = paragraph.standing().without(BULLET)
    # A PDF's pictures are cut from its pages, so they differ whenever they move.
    copied = (style.picture for _, style in standing.runs() if style.picture.startswith("picture-") and not style.page)
    return " ".join([standing.form, *copied])


def _headings(entries: list[Entry]) -> Iterator[str]:
    """A digest of each entry's nearest heading. Where several sections have that name, those above it count too."""
    sections = {tuple(entry.headings) for entry in entries}
    names, tops = Counter(each[-1:] for each in sections), {each[:1] for each in sections}
    # The title differs from one version or document to the next.
    top = "".join(*tops) if len(tops) == 1 else ""
    has_title = bool(top and (len(sections) > 1 or RULINGS.search(top) or re.search(r"(?i)faq|q ?& ?a|question", top)))
    for entry in entries:
        headings = entry.headings[has_title:]
        own = headings if names[tuple(headings[-1:])] > 1 else headings[-1:]
        yield digest_of(letters_of(" ".join(own)))[:6] if own else ""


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
