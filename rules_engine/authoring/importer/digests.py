"""The digests by which an entry is known again: of its wording, its parts, its signs and its headings."""

import hashlib
import re
from collections import Counter
from itertools import count
from typing import NamedTuple

from ..wording import letters_of
from .field_names import is_marker
from .former import former_wordings
from .markers import BULLET
from .model import Entry, Paragraph, title_of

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
_DOCUMENT, _YEAR = re.compile(r"(?i)faq|errat|rulings|clarif|questions"), re.compile(r"\b20\d\d\b")
_IN_CAPITALS = re.compile(r"\b[A-Z]+(?:,? [A-Z]+\b){2,}")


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
    found, notes, title = [], count(1), title_of(entries)
    for entry, following in zip(entries, [*(each.line for each in entries[1:]), len(lines or []) + 1], strict=False):
        texts = [entry.wording, *former_wordings(entry, lines or [], following, notes)]
        wordings = list(enumerate(map(letters_of, texts)))
        seen.update(wordings)
        fingerprint, *former = (digest_of(f"{seen[each]} {each[1]}") for each in wordings)
        question, answer = _gist(entry.title), _gist(" ".join(each.standing().form for each in entry.answer))
        particulars = _signs(entry), _headings(entry, title)
        found.append(Digests(entry.fingerprint or fingerprint, question, answer, tuple(former), *particulars))
    return found


def digest_of(text: str) -> str:
    """Twelve hexadecimal digits that stand for some text."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def _gist(text: str) -> str:
    return digest_of(" ".join(re.findall(r"[^\W_]+|[-+\u2212<>≤≥](?=\d)", text.casefold())))


def _signs(entry: Entry) -> str:
    text = " ".join([entry.title, *map(_as_shown, entry.answer)]).translate(_PLAIN_SIGNS)
    text = _IN_CAPITALS.sub(lambda words: words[0].lower(), text)  # Among these, two letters are no code.
    return digest_of(letters_of(_SIGN.sub(lambda sign: f" {sign[0].encode().hex()} ", text)))[:6]


def _as_shown(paragraph: Paragraph) -> str:
    """A paragraph's standing text, with a word for each of its blank cells and pictures."""
    if paragraph.rows:
        return " ".join(" ".join(map(_as_shown, cell)) or "blank" for row in paragraph.rows for cell in row)
    standing = paragraph.standing().without(BULLET)
    # A PDF's pictures are cut from its pages, so they differ whenever they move.
    copied = (style.picture for _, style in standing.runs() if style.picture.startswith("picture-") and not style.page)
    return " ".join([standing.form, *copied])


def _headings(entry: Entry, title: str) -> str:
    # In a document's title, a year is its version. Elsewhere it may tell two scenarios apart.
    named = (each for each in entry.headings[-_FEW_HEADINGS:] if not is_marker(each))
    undated = (_YEAR.sub("", each) if each == title or _DOCUMENT.search(each) else each for each in named)
    return "-".join(digest_of(letters_of(_VERSION.sub("", each)))[:5] for each in undated)
