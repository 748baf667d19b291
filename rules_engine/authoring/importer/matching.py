"""Finding the entries of a file among those that pages have stored."""

import re
from collections import Counter, defaultdict
from collections.abc import Container
from functools import cached_property
from itertools import combinations, product
from typing import NamedTuple

from ...pages.front import FrontMatter, Origin
from ...pages.page import Page
from ..wording import letters_of, slug_for
from .digests import Digests, digest_of
from .model import Entry

_POINTS_AT_HEADING = re.compile(r"(?i)\bth(?:is|ese)\b")
_FEW_WORDS, _MOST_PIECES, _MOST_REPEATS = 12, 12, 3


class Stored(NamedTuple):
    """An entry that has been imported, and the page that holds it now."""

    origin: Origin
    page: Page
    front: FrontMatter


def stored_in(pages: list[Page]) -> list[Stored]:
    """Every imported entry of some pages."""
    return [Stored(origin, page, page.front) for page in pages if page.front for origin in page.front.imported]


def is_filed_alike(entry: Entry, front: FrontMatter) -> bool:
    """Whether a page is filed under the rule or the heading that an entry would be."""
    return _filing(entry) in front.rules


def _filing(entry: Entry) -> str:
    return (entry.rules or [slug_for("".join(entry.headings[-1:]) or "general")])[0]


def _in_pieces(entry: Entry, stored: dict[str, Stored]) -> Stored | None:
    """The first of several stored entries that together hold all of this one, which an earlier version split finer."""
    texts = [letters_of(str(each)) for each in entry.source] if len(entry.source) <= _MOST_PIECES else []
    reached: dict[int, Stored | None] = {0: None}
    for start, end in combinations(range(len(texts) + 1), 2):
        if start in reached:
            keys = (digest_of(f"{seen + 1} {' '.join(texts[start:end])}") for seen in range(_MOST_REPEATS))
            known = next(filter(None, map(stored.get, keys)), None)
            # A line that only announces a list was in no entry.
            is_lead_in = end == start + 1 < len(texts) and entry.source[start].form.endswith(":")
            if known or (start and is_lead_in):
                reached[end] = reached[start] or known
    return reached.get(len(texts))


def has_moved(digests: Digests, origin: Origin) -> bool:
    """Whether an entry and a stored one each have a heading that the other lacks, besides a title above all others."""
    new, old = digests.headings.split("-"), origin.headings.split("-")
    return all(set(own[1:] or own) - {*other, ""} for own, other in ((new, old), (old, new)))


class Subjects:
    """The headings under which a file and the stored entries ask each question. They tell one card's from another's."""

    def __init__(self, entries: list[Entry], digests: list[Digests], stored: list[Stored]) -> None:
        self._new, self._old, self._filings = (defaultdict[str, set[str]](set) for _ in range(3))
        for entry, each in zip(entries, digests, strict=True):
            self._new[each.question].update(each.headings.split("-"))
            self._filings[each.question].add(_filing(entry))
        for origin, _, _ in stored:
            self._old[origin.question].update(origin.headings.split("-"))
        self._stored = stored

    @cached_property
    def _namesakes(self) -> Counter[tuple[str, str]]:
        return Counter((each.page.title, rule) for each in self._stored for rule in each.front.rules)

    def is_repeated(self, digests: Digests) -> bool:
        """Whether the file has an entry's question under several rules or headings."""
        return len(self._filings[digests.question]) > 1

    def differ(self, digests: Digests, origin: Origin) -> bool:
        """Whether an entry and a stored one ask the same of different cards.

        They do if one is under a heading that the other lacks, and the other's document has the question there too.
        """
        new, old = set(digests.headings.split("-")), set(origin.headings.split("-"))
        is_asked_elsewhere = (new - old) & self._old[digests.question] or (old - new) & self._new[digests.question]
        return bool(is_asked_elsewhere and digests.headings and origin.headings)

    def is_filed_for_another(self, entry: Entry, digests: Digests, known: Stored) -> bool:
        """Whether a page is filed under another card or rule that has this entry's question too.

        This is all that tells them apart where the page has no digests of headings.
        """
        # Two such pages under one card show that the keeper has filed one of them anew.
        rules = self._filings[digests.question].intersection(known.front.rules)
        is_filed_so = any(self._namesakes[known.page.title, rule] == 1 for rule in rules)
        return is_filed_so and not (known.origin.headings or is_filed_alike(entry, known.front))


def same_entries(
    entries: list[Entry],
    digests: list[Digests],
    stored: list[Stored],
    files: Container[str] = (),
    *,
    is_revision: bool = False,
) -> dict[int, Stored]:
    """The entries that are among those stored, word for word, by their place in the file.

    `files` names it and its earlier versions. If `is_revision`, all the stored entries are from those.
    """
    by_fingerprint, by_wording, found = defaultdict(list), defaultdict(list), {}
    for each in reversed(stored):
        by_fingerprint[each.origin.fingerprint, each.origin.answer].append(each)
        by_wording[each.origin.question, each.origin.answer].append(each)
    subjects = Subjects(entries, digests, stored)

    def fits(place: int, known: Stored) -> bool:
        entry, digest, origin = entries[place], digests[place], known.origin
        if origin.signs not in ("", digest.signs) or (
            is_revision and subjects.is_filed_for_another(entry, digest, known)
        ):
            return False
        is_other_card = (
            not is_revision and origin.file not in files and _leans_on_heading(entry) and has_moved(digest, origin)
        )
        # An outline vouches for its entries, whatever became of their headings.
        return bool(entry.fingerprint) or not (is_other_card or subjects.differ(digest, origin))

    for place, digest in enumerate(digests):
        keys = product((digest.fingerprint, *digest.former), (digest.answer, ""))
        if known := next((it for key in keys for it in by_fingerprint.get(key, ()) if fits(place, it)), None):
            found[place] = known
    if former := {each.origin.fingerprint: each for each in stored if not each.origin.answer}:
        pieces = ((place, _in_pieces(entry, former)) for place, entry in enumerate(entries) if place not in found)
        found |= {place: first for place, first in pieces if first and fits(place, first)}
    taken = {id(each) for each in found.values()}
    for place in (place for place in range(len(entries)) if place not in found):
        alike = by_wording.get((digests[place].question, digests[place].answer), ())
        free = (it for it in alike if id(it) not in taken and fits(place, it))
        if known := next((it for it in free if _may_be_filed(entries[place], it.front)), None):
            found[place] = known
            taken.add(id(known))
    return found


def _leans_on_heading(entry: Entry) -> bool:
    """Whether only its heading says what an entry is about, as for `Can this card be played at night?`."""
    return not entry.rules and bool(_POINTS_AT_HEADING.search(entry.title) if entry.is_question else _is_short(entry))


def _is_short(entry: Entry) -> bool:
    return len(entry.wording.split()) < _FEW_WORDS


def _may_be_filed(entry: Entry, front: FrontMatter) -> bool:
    """Whether an entry may be on a page. "Delete the last sentence" is another entry under another rule or card."""
    is_particular = entry.rules or (entry.headings and _is_short(entry))
    is_unnumbered = entry.rules and not any(map(str.isdigit, "".join(front.rules)))
    return bool(not is_particular or is_unnumbered or is_filed_alike(entry, front))
