"""The digests by which an entry is known again: of its wording, its parts, its signs and its headings."""

import hashlib
import re
import unicodedata
from collections import Counter
from html import unescape
from itertools import accumulate, chain, count, dropwhile, groupby
from typing import NamedTuple

from .field_names import is_marker
from .markers import BULLET, marker_of
from .model import Entry, Paragraph, joined, table_of
from .pictures import NO_CAPTION
from .spans import unspanned

_MOVED_NOTE = re.compile(r"\(Note: (?:[^()]|\([^()]{0,200}\)){0,2000}\)")
_ITEM = re.compile(r"(?i)\A(?:[a-z]|[ivx]{2,4}|\d\d?)\. ")
_RECORD = re.compile(r" *- [a-z_]+:(?: |$)")
_FEW_LINES, _LONGEST_RECORD = 6, 20
_FEW_HEADINGS = 4
_PLAIN_SIGNS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2013\u2014\u2212", "-") | {"≥": ">=", "≤": "<=", "→": "->", "”": '"', "\u2019": "'"}
)
# Wrapping, quotation marks and hyphens differ between copies of a file. These change a ruling.
_SIGN = re.compile(
    r"""[+<>=%±\xd7÷†‡$£€\u2190-\u2bff\ue000-\uf8ff\U0001f000-\U0001faff]  # Symbols and icons.
    | -(?=\ ?[\d½¼¾]) | (?<![\w-])-(?=[A-Z]\d?\b)                           # -1, -X
    | (?<=\d)(?:[:/](?=\d) | \ [/*](?=\ \d) | [-"'](?!\w))                  # 1:2, 2 / 3, 4-, 6"
    | (?<![\w.])\.(?=\d) | (?<=\w)\* | \((?=\d\d?\))                         # .5, D*, (3)
    | \b(?!NO|OK)[A-Z]{2}\b                                                  # DR, which is not dr.
    """,
    re.VERBOSE,
)
_VERSION = re.compile(r"(?i)\bv(?:er\w*)?\.? ?\d[\d.]*")


class Digests(NamedTuple):
    """An entry's digests.

    Attributes:
        former: The fingerprints that an earlier version's converters may have given it.
        signs: Of what `question` and `answer` leave out: symbols, blank cells and pictures.
        headings: One for each heading, from the outermost, with hyphens between them.
    """

    fingerprint: str
    question: str
    answer: str
    former: tuple[str, ...]
    signs: str
    headings: str


def digests_of(entries: list[Entry], lines: list[str] | None = None) -> list[Digests]:
    """The digests of each entry. `lines` are those of the file, if it is text."""
    seen: Counter[tuple[int, str]] = Counter()
    found, notes = [], count(1)
    for entry, following in zip(entries, [*(each.line for each in entries[1:]), len(lines or []) + 1], strict=False):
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
            r"</\w+>|<(?:li|p|[abi]|em|strong|su[pb]|span)\b[^<>]*>", " ", unescape(raw)
        )
        # A footnote may have stayed at the end of the file, and left only its number here.
        marked = _MOVED_NOTE.sub(lambda _: f" {next(notes)} ", whole)
        texts = [whole, headed, headless, converted, unpictured, raw, unlabelled, tagged, marked, _renumbered(entry)]
        # A footer or a sign-off below it may have been read as its end.
        below = [re.sub(r"<[^<>]*>", " ", each[:300]) for each in (lines or [])[end : end + _FEW_LINES]]
        for above in (whole, raw):
            texts += [*accumulate(filter(letters_of, below), "{} {}".format, initial=above)][1:]
        texts += _as_lines_of_yaml(entry, lines or [], following)
        wordings = list(enumerate(map(letters_of, texts)))
        seen.update(wordings)
        fingerprint, *former = (digest_of(f"{seen[each]} {each[1]}") for each in wordings)
        question, answer = _gist(entry.title), _gist(" ".join(each.standing().form for each in entry.answer))
        particulars = _signs(entry), _headings(entry)
        found.append(Digests(entry.fingerprint or fingerprint, question, answer, tuple(former), *particulars))
    return found


def letters_of(text: str) -> str:
    """Only letters and digits count, so that a file saved or wrapped another way is still the same file."""
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def digest_of(text: str) -> str:
    """Twelve hexadecimal digits that stand for some text."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def _gist(text: str) -> str:
    return digest_of(" ".join(re.findall(r"[^\W_]+|[-+\u2212<>≤≥](?=\d)", text.casefold())))


def _signs(entry: Entry) -> str:
    text = " ".join([entry.title, *map(_as_shown, entry.answer)]).translate(_PLAIN_SIGNS)
    return digest_of(letters_of(_SIGN.sub(lambda sign: f" {sign[0].encode().hex()} ", text)))[:6]


def _as_shown(paragraph: Paragraph) -> str:
    """A paragraph's standing text, with a word for each of its blank cells and pictures."""
    if paragraph.rows:
        return " ".join(" ".join(map(_as_shown, cell)) or "blank" for row in paragraph.rows for cell in row)
    standing = paragraph.standing().without(BULLET)
    # A PDF's pictures are cut from its pages, so they differ whenever they move.
    copied = (style.picture for _, style in standing.runs() if style.picture.startswith("picture-") and not style.page)
    return " ".join([standing.form, *copied])


def _headings(entry: Entry) -> str:
    names = (letters_of(_VERSION.sub("", each)) for each in entry.headings[-_FEW_HEADINGS:] if not is_marker(each))
    return "-".join(digest_of(name)[:5] for name in names)


def _as_formerly_read(paragraph: Paragraph) -> str:
    """A paragraph without a table's headings or a picture that opens it, and with ½ as 1/2."""
    whole = table_of(unspanned(paragraph.rows[1:])) if paragraph.rows else paragraph
    runs = dropwhile(lambda run: run[1].picture, whole.runs())
    text = str(Paragraph.of(*runs)).replace(NO_CAPTION, "")
    return re.sub("[²³¹¼-¾⁰-₉⅐-⅞]", lambda sign: unicodedata.normalize("NFKC", sign[0]), text)


def _as_lines_of_yaml(entry: Entry, lines: list[str], following: int) -> list[str]:
    """Each run of a record's lines that holds its title and its answer, keys and all. YAML was once read as prose.

    `following` is the line of the next entry.
    """
    above = range(min(entry.line, len(lines)) - 1, max(entry.line - 1 - _LONGEST_RECORD, -1), -1)
    if (first := next((at for at in above if _RECORD.match(lines[at][:200])), None)) is None:
        return []
    needed = set(letters_of(f"{entry.title} {entry.body[0]}").split())
    record = [each[:5000] for each in lines[first : min(following - 1, first + _LONGEST_RECORD)]]
    runs = chain(accumulate(record, "{} {}".format), accumulate(record[1:], "{} {}".format))
    return [run for run in runs if needed <= set(letters_of(run).split())]


def _renumbered(entry: Entry) -> str:
    """An entry's wording with each list counted from 1, whatever letters or numerals its style gives it."""
    runs = groupby(map(str, entry.source), key=lambda text: bool(_ITEM.match(text)))
    return " ".join(_ITEM.sub(f"{number}. ", text) for _, run in runs for number, text in enumerate(run, 1))
