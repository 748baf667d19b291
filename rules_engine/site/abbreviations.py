"""Abbreviations from a game's glossary, marked so that they explain themselves."""

import re
from html import escape

from ..pages.manifest import Manifest

_ABBREVIATION = re.compile(r"(?=.{2,6}$)(?:[A-Z][\w/]*[A-Z\d][\w/]*|[b-df-hj-np-tv-xz]+)")
_NOT_PROSE = re.compile(r"(<(svg|pre|code|a|button|dt|summary)\b.*?</\2>|<[^>]*>|&#?\w+;)", re.DOTALL)


class Abbreviations:
    """Those of one game."""

    def __init__(self, manifest: Manifest) -> None:
        glossary = manifest.glossary.items()
        others = {name: f"{word}. {term.means}" for word, term in glossary for name in term.also}
        meanings = others | {word: term.means for word, term in glossary}
        self._meanings = {name: meaning for name, meaning in meanings.items() if _ABBREVIATION.fullmatch(name)}
        names = "|".join(map(re.escape, sorted(self._meanings, key=len, reverse=True))) or "(?!)"
        self._pattern = re.compile(rf"(?<![\w/-])({names})(?=s?(?![\w/]))")

    def mark(self, html: str) -> str:
        """The HTML with each abbreviation in its prose wrapped in `abbr`. The keyboard stops at the first of each."""
        seen: set[str] = set()

        def wrap(found: re.Match[str]) -> str:
            stop = "" if found[1] in seen else ' tabindex="0"'
            seen.add(found[1])
            return f'<abbr title="{escape(self._meanings[found[1]])}"{stop}>{found[1]}</abbr>'

        pieces = _NOT_PROSE.split(html)
        texts = [self._pattern.sub(wrap, text) for text in pieces[::3]]
        return "".join(text + markup for text, markup in zip(texts, [*pieces[1::3], ""], strict=True))
