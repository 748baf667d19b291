"""Plain text as the parts of a page: a file name, YAML and Markdown."""

import json
import re
import textwrap
import unicodedata
from collections.abc import Mapping, Sequence
from itertools import chain

from ..check.references import GENERATED
from ..schema.problems import fold

LINE_LENGTH = 120
SENTENCE_BREAK = re.compile(
    r"(?<!\b[A-Za-z])(?<!\bvs)(?<!\b(?:St|Mt|pg|Pg|Dr|Mr|Lt))(?<!\b(?:Gen|Col|Maj|Vol))"
    r"(?!(?:(?<=\b(?:col|par|sec|fig))|(?<=\b(?:para|sect|chap)))\. \d)"
    r"[.!?][\"'”\u2019)\]]* (?=[^a-z])|。(?=.)"
)
NUMBER_SIGN = re.compile(r"\bNo\. (?:\d+\b(?!\.\d)|[IVX]{2,4}\b)")
"""`No.` where it may stand for "number", as in `No. 6 was withdrawn`."""

_SLUG_LENGTH, _LONGEST_QUOTATION = 60, 500
_ENCLOSED, _OPEN = re.compile(r'\([^()]*\)|“[^“”]*”|(?<!\w)"[^"]*"'), re.compile(r'[(“]|(?<!\w)"\w')
_LATIN = re.compile(r"[!-\u036f\u1e00-\u1eff\u2018-\u201f]+")
_FILLER = {"a", "an", "the", "is", "are", "do", "does"}
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
_PLAIN_YAML = re.compile(r"(?!(?i:null|none)$)\w(?:[\w .'()/&-]*[\w.)])?")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_MARKUP = re.compile(r"[\\`*\[\]<>|~{]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|#(?=[#\s\[]|$)")
_LINE_MARKUP = re.compile(r"^(?:\d+(?=[.)])|(?=[-+=:]|!!!|\?\?\?)|(?i:steps)(?=:))")
_YES_OR_NO = re.compile(r"(?:yes|no)(?:[.,;:!]+(?= |$)|$|(?= [-\u2013—(]|—|--))", re.IGNORECASE)

GUESS_NOTE = "<!-- `replaces` is a guess. Compare the two pages, and remove it if they rule on different things. -->"
"""What an import leaves in a draft that it matched unsurely. `rulings accept` takes it out."""


def slug_for(text: str) -> str:
    """A file name that every system allows, and that no generated page has."""
    # Only Latin letters lose their accents: without its voicing marks, a Japanese word is another word.
    text = unicodedata.normalize("NFKC", text[: 4 * _SLUG_LENGTH]).lower()
    words = re.findall(r"[^\W_]+", _LATIN.sub(lambda run: fold(run[0]), text).replace("'", ""))
    stem = "-".join([word for word in words if word not in _FILLER] or words) or "ruling"
    if len(stem) > _SLUG_LENGTH:
        stem = stem[: _SLUG_LENGTH + 1].rpartition("-")[0] or stem[:_SLUG_LENGTH]
    return f"{stem}-1" if stem in GENERATED or _WINDOWS_DEVICE.fullmatch(stem) else stem


def first_sentence(text: str) -> str:
    """Text up to the first full stop that is not an abbreviation's."""
    found = SENTENCE_BREAK.search(text)
    return text[: found.end()].rstrip() if found else text


def whole_sentence(text: str) -> str:
    """The first sentence, with the rest of any quotation or parenthesis that it opens."""
    stops = SENTENCE_BREAK.finditer(text, 0, _LONGEST_QUOTATION)
    ends = (found.end() for found in stops if not NUMBER_SIGN.match(text, found.start() - 2))
    openings = (text[:end] for end in chain(ends, [len(text)] if len(text) < _LONGEST_QUOTATION else []))
    closed = (each.rstrip() for each in openings if not _OPEN.search(_ENCLOSED.sub("", each)))
    return next(closed, first_sentence(text))


def bold_opening(answer: str, longest: int) -> str:
    """The opening of an answer that is set in bold: its Yes or No, or a short first sentence. Empty if neither."""
    opening = found[0] if (found := _YES_OR_NO.match(answer)) else whole_sentence(answer)
    return opening if len(opening) <= longest and re.search(r"\w", opening) else ""


def one_line(text: str) -> str:
    """Text without line ends or control characters."""
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


def as_yaml(value: object) -> str:
    """Text, or a list or mapping of it, on one line and in quotation marks only where it needs them."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{as_yaml(key)}: {as_yaml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(as_yaml, value))}]"
    text = one_line(str(value))
    return text if _PLAIN_YAML.fullmatch(text) else json.dumps(text, ensure_ascii=False)


def letters_of(text: str) -> str:
    """Only the words and figures of some text, in lower case, so that wrapping and punctuation make no difference."""
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def as_markdown(text: str) -> str:
    """Text that reads as itself within a line of Markdown."""
    return _MARKUP.sub(r"\\\g<0>", one_line(text))


def gap_after(opening: str, rest: str) -> str:
    """The space between an answer's bold opening and the rest. A dash that touches the opening's last word has none."""
    return "" if opening[-1:].isalpha() and rest.startswith(("—", "--")) else " "


def lead_for(answer: str, longest_bold: int, label: str = "Answer") -> str:
    """An answer as Markdown that opens in bold: its Yes or No, a short first sentence, or else a label."""
    answer = one_line(answer)
    if not (opening := bold_opening(answer, longest_bold)):
        return f"**{label}:** {as_markdown(answer)}"
    rest = answer[len(opening) :]
    return f"**{as_markdown(opening)}**{gap_after(opening, rest)}{as_markdown(rest)}".rstrip()


def page_text(front: Mapping[str, object], title: str, paragraphs: Sequence[str], example: str = "") -> str:
    """A whole page, from a title in plain text and paragraphs in Markdown."""
    keys = "".join(f"{key}: {as_yaml(value)}\n" for key, value in front.items())
    blocks = [
        f"# {inert_start(as_markdown(title))}",
        *map(_wrapped, paragraphs),
        f"```position\n{example}```" if example else "",
    ]
    return f"---\n{keys}---\n" + "\n\n".join(filter(None, blocks)) + "\n"


def _wrapped(paragraph: str) -> str:
    lines = textwrap.wrap(paragraph, LINE_LENGTH - 1, break_long_words=False, break_on_hyphens=False)
    return "\n".join(map(inert_start, lines))


def inert_start(line: str) -> str:
    """Escape the start of a line that would read as a list, an underline or an example."""
    return _LINE_MARKUP.sub(r"\g<0>\\", line)
