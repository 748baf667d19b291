"""The characters of a PDF's page, as pdfplumber gives them, less what is only ornament."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, takewhile
from statistics import median
from typing import Any

Area = tuple[float, float, float, float]
"""Left, top, right and bottom."""

WHITE = (1, (1,), (1, 1, 1), (0, 0, 0, 0))
"""In grey, RGB and CMYK."""

_MOST_INITIALS = 100
_PLAIN_TYPE = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\u2010": "-", "\uf0b7": "•", "\uf0a7": "•"}
)
_ICON_FONT = re.compile(r"(?i:dingbat|w(?:ing|eb)dings|icons)|D050000L|Icon(?![a-z])|(?<!Sans)(?<!Apple)Symbols")
_SYMBOL_FONT = re.compile(r"(?:^|\+)Symbol(?:MT)?$")
# What the signs of Symbol are read as where the file has no table for them.
_MISREAD_SIGN = re.compile(r"[A-Za-z£‡†ﬁ\u2013\u2039]")


@lru_cache(maxsize=4096)  # It is asked for each character of a document.
def text_of(text: str, font: str) -> str:
    """A character's text. A letter in a font of icons becomes a private character, which is then reported."""
    text = text.replace("(cid:127)", "•")
    is_icon = len(text) == 1 and " " < text < "\u0100" and _ICON_FONT.search(font)
    if is_icon or (_SYMBOL_FONT.search(font) and _MISREAD_SIGN.fullmatch(text)):
        text = chr(0xF000 + ord(text) % 256)
    return text.translate(_PLAIN_TYPE)


def is_within(char: Any, area: Area) -> bool:
    """Whether the middle of a character or a shape is in an area."""
    left, top, right, bottom = area
    return bool(left <= (char["x0"] + char["x1"]) / 2 < right and top <= (char["top"] + char["bottom"]) / 2 < bottom)


def is_slanted(char: Any) -> bool:
    """Whether a character is turned, as in a watermark, or is upside down."""
    across, up, *_ = char["matrix"]
    return bool(abs(up) > abs(across) / 5 or across * char["adv"] < 0)


def printed_once(chars: list[Any]) -> Iterator[Any]:
    """The characters, less each that is printed again in almost the same place: as bold, an outline or a shadow."""
    seen: dict[tuple[str, int, int], Any] = {}
    for char in chars:
        x, y = char["matrix"][4:]
        cell, reach = (int(x // 4), int(y // 4)), min(char["size"] * 0.15, char["width"] / 2)
        near = (seen.get((char["text"], cell[0] + dx, cell[1] + dy)) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        if not any(it and max(abs(it[0] - x), abs(it[1] - y)) <= reach for it in near):
            seen[char["text"], *cell] = x, y
            yield char


def without_drop_capitals(chars: list[Any]) -> list[Any]:
    """The characters, with each large initial set as the text beside it is. It would else make a heading."""
    initials = _initials([char for char in chars if char["text"].strip()])
    # A large `Q` and `A` before capitals are labels.
    has_labels = {"Q", "A"} <= {initial["text"] for initial, rest in initials if rest["text"].isupper()}
    moved: dict[int, list[Any]] = {}
    for initial, rest in initials:
        letter = initial["text"]
        if has_labels and letter in "QA":
            letter, gap = f"{letter}:", rest["height"] / 4
        elif rest["text"].islower() and rest["text"] != letter.lower():
            gap = rest["height"] / 4 if _is_word(chars, initial, rest) else 0
        else:
            continue
        small = rest | {"text": letter, "x0": initial["x0"], "x1": rest["x0"] - gap}
        moved |= {id(initial): [], id(rest): [small, rest]}
    return [each for char in chars for each in moved.get(id(char), [char])]


def _initials(chars: list[Any]) -> list[tuple[Any, Any]]:
    """Each large capital that opens a line, with the smaller character beside it."""
    usual = median([char["height"] for char in chars] or [0])
    places = [
        place
        for place, char in enumerate(chars)
        if char["height"] > usual * 1.6 and char["text"].isupper()
        if not (place and chars[place - 1]["top"] == char["top"] and abs(char["x0"] - chars[place - 1]["x1"]) < usual)
    ]
    pairs = ((chars[place], _beside(chars, place, usual)) for place in places[:_MOST_INITIALS])
    return [(initial, rest) for initial, rest in pairs if rest["height"] * 1.6 < initial["height"]]


def _is_word(chars: list[Any], initial: Any, rest: Any) -> bool:
    """Whether an initial is a word of its own: a space is drawn after it, or the page has what follows as a word."""
    spaces = (char for char in chars if char["text"] == " " and initial["x0"] < char["x0"] < rest["x0"])
    if any(char["top"] in (initial["top"], rest["top"]) for char in spaces):
        return True
    following = "".join(takewhile(str.isalpha, (char["text"] for char in chars[chars.index(rest) :])))
    return initial["text"] in "AI" and f" {following} " in "".join(char["text"] for char in chars)


def _beside(chars: list[Any], place: int, height: float) -> Any:
    """The first character to the right of a large one, or the large one itself if nothing is beside it."""
    large = chars[place]
    left, right = large["x1"] - height / 2, large["x1"] + height * 2
    # A floating initial is drawn apart from its paragraph, so the next character drawn may be elsewhere.
    if chars[place + 1 :] and is_within(chars[place + 1], (left, large["top"] - height, right, large["bottom"])):
        return chars[place + 1]
    beside = [char for char in chars if is_within(char, (left, large["top"], right, large["bottom"]))]
    return min(beside, key=lambda char: (round(char["top"]), char["x0"]), default=large)


def letter_spacing(chars: list[Any]) -> float:
    """The gap between the letters of a word in a stretch of text. Each character needs a `follows_space` key."""
    letters = [(last, char) for last, char in pairwise(chars) if last["text"].isalpha() and char["text"].isalpha()]
    gaps = [char["x0"] - last["x1"] for last, char in letters if not char["follows_space"]]
    return max(median(gaps), 0) if len(gaps) > 2 and len(gaps) * 2 > len(letters) else 0
