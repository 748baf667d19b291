"""Finding the entries of a file among those that pages have stored."""

import re
from collections import Counter, defaultdict
from itertools import combinations, product
from typing import NamedTuple

from ...pages.front import FrontMatter, Origin
from ...pages.page import Page
from ..wording import slug_for
from .digests import Digests, digest_of, letters_of
from .model import Entry

_POINTS_AT_HEADING = re.compile(r"(?i)\bthis\b|^(?:\w+ ){1,3}(?:its?|they|their|s?he|his|her|these)\b")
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
    return (entry.rules or [slug_for("".join(entry.headings[-1:]) or "general")])[0] in front.rules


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
    """Whether an entry is known to have another heading than a stored one had."""
    return bool(digests.heading and origin.heading and digests.heading != origin.heading)


def same_entries(entries: list[Entry], digests: list[Digests], stored: list[Stored]) -> dict[int, Stored]:
    """The entries that are among those stored, word for word, by their place in the file."""
    by_fingerprint, by_wording, found = defaultdict(list), defaultdict(list), {}
    for each in reversed(stored):
        by_fingerprint[each.origin.fingerprint, each.origin.answer].append(each)
        by_wording[each.origin.question, each.origin.answer].append(each)
    asked = Counter(each.question for each in digests)

    def fits(place: int, known: Stored) -> bool:
        """Under another card, "Can this be played at night?" is another entry. An outline vouches for its own."""
        entry, digest = entries[place], digests[place]
        leans = _POINTS_AT_HEADING.search(entry.title) if entry.is_question else _is_short(entry)
        return bool(entry.fingerprint) or not (
            has_moved(digest, known.origin) and (leans or asked[digest.question] > 1)
        )

    for place, digest in enumerate(digests):
        keys = product((digest.fingerprint, *digest.former), (digest.answer, ""))
        if known := next((it for key in keys for it in by_fingerprint.get(key, ()) if fits(place, it)), None):
            found[place] = known
    if former := {each.origin.fingerprint: each for each in stored if not each.origin.answer}:
        pieces = ((place, _in_pieces(entry, former)) for place, entry in enumerate(entries) if place not in found)
        found |= {place: first for place, first in pieces if first}
    taken = {id(each) for each in found.values()}
    for place in (place for place in range(len(entries)) if place not in found):
        alike = by_wording.get((digests[place].question, digests[place].answer), ())
        free = (it for it in alike if id(it) not in taken and fits(place, it))
        if known := next((it for it in free if _may_be_filed(entries[place], it.front)), None):
            found[place] = known
            taken.add(id(known))
    return found


def _is_short(entry: Entry) -> bool:
    return len(entry.wording.split()) < _FEW_WORDS


def _may_be_filed(entry: Entry, front: FrontMatter) -> bool:
    """Whether an entry may be on a page. "Delete the last sentence" is another entry under another rule or card."""
    is_particular = entry.rules or (entry.headings and _is_short(entry))
    is_unnumbered = entry.rules and not any(map(str.isdigit, "".join(front.rules)))
    return bool(not is_particular or is_unnumbered or is_filed_alike(entry, front))
