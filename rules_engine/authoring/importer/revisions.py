"""What a later version of a source leaves, changes, adds and withdraws."""

import re
from bisect import bisect
from collections import Counter
from dataclasses import dataclass

from ...pages.manifest import Manifest
from ..similar import SimilarityIndex, gist_of
from ..wording import letters_of, slug_for
from .digests import Digests
from .markers import marker_of
from .matching import Stored, Subjects, has_moved, is_filed_alike, same_entries
from .model import Entry, Faq

MISSING_FROM = "Not in"
"""With a file's name, the reason that the report gives for withdrawing a page whose entry that file lacks."""

_DROPPED = re.compile(rf"{MISSING_FROM} .+\.[A-Za-z]+")
_ALIKE, _FEW_WORDS = 0.6, 3


@dataclass
class Revision:
    """How a file differs from the source that it revises. Entries go by their place in the file.

    Attributes:
        unchanged: The entries that were in the source.
        changed: The entries whose wording differs, with what each was.
        guessed: Those of the changed entries that were matched by similarity, and not by their question and heading.
        withdrawn: What the source had and the file lacks.
        moved: Those of the unchanged entries that are under another heading.
    """

    unchanged: dict[int, Stored]
    changed: dict[int, Stored]
    guessed: set[int]
    withdrawn: list[Stored]
    moved: list[int]


def entries_of(stored: list[Stored], source: str, manifest: Manifest) -> list[Stored]:
    """The entries of a source and of those that it revises. Those of the oldest come first."""
    names = [source]
    while (listed := manifest.source_called(names[0])[1]) and listed.revises and listed.revises not in names:
        names.insert(0, listed.revises)
    # An origin that names no source belongs to that of the pages which come from its file alone.
    files = {each.origin.file: each.front.source for each in stored if len(each.front.imported) == 1}
    files |= {each.title: name for name, each in manifest.sources.items()}
    sources = [each.origin.source or files.get(each.origin.file, each.front.source) for each in stored]
    return [each for name in names for each, its in zip(stored, sources, strict=True) if its == name]


def standing(ours: list[Stored], latest: str) -> list[Stored]:
    """The entries of a source's versions, less what one of them replaced or dropped.

    A withdrawn page is kept if it was drafted from the `latest` version and not withdrawn as missing from a file.
    Its entry is then still in the source, and only the keeper has overruled it.
    """
    sizes = Counter(each.page.slug for each in ours)
    successors = {(each.front.replaces, key) for each in ours for key in ("", each.origin.question)}

    def stands(each: Stored) -> bool:
        # Of a merged page, a draft replaces only the entry that asked the same.
        is_replaced = (each.page.slug, each.origin.question if sizes[each.page.slug] > 1 else "") in successors
        why, source = each.front.withdrawn, each.origin.source or each.front.source
        is_dropped = why and (source != latest or _DROPPED.fullmatch(why))
        return not (is_replaced or is_dropped or each.front.replaced_by in sizes)

    def key(each: Stored) -> tuple[str, str]:
        return each.origin.question or each.origin.fingerprint, each.origin.headings

    # A merged page, or one that another document shares, is not replaced when an entry changes. It then still records
    # the entry's old version, and only the latest counts.
    on_page = {(each.page.slug, key(each)): each.origin.source for each in ours}
    anywhere = {key(each): each.origin.source for each in ours}
    versions = {each.origin.source for each in ours}

    def is_latest(each: Stored) -> bool:
        is_ours = each.front.source in versions or not each.origin.source
        return each.origin.source == (on_page[each.page.slug, key(each)] if is_ours else anywhere[key(each)])

    return [each for each in ours if stands(each) and is_latest(each)]


def revision_of(entries: list[Entry], digests: list[Digests], old: list[Stored]) -> Revision:
    """Match a file's entries with those of the source that it revises."""
    unchanged, subjects = same_entries(entries, digests, old, is_revision=True), Subjects(entries, digests, old)
    moved = [place for place in sorted(unchanged) if has_moved(digests[place], unchanged[place].origin)]
    # The reason for withdrawing one card's ruling may not hold under another card.
    unchanged = {place: each for place, each in unchanged.items() if not (each.front.withdrawn and place in moved)}
    revision = Revision(unchanged, {}, set(), [], [place for place in moved if place in unchanged])
    matched = {id(each) for each in revision.unchanged.values()}
    left = [each for each in old if id(each) not in matched and not each.front.withdrawn]
    gists = SimilarityIndex(gist_of(each.page) for each in left)
    titles = SimilarityIndex(" ".join([each.page.title, *each.front.also_asked]) for each in left)
    bare = [slug_for(each.page.title.removeprefix(marker_of(each.page.title))) for each in left]
    places, lines = sorted(revision.unchanged), sorted(each.origin.line for each in revision.unchanged.values())
    candidates = []
    for place in (place for place in range(len(entries)) if place not in revision.unchanged):
        entry, digest, slug = entries[place], digests[place], slug_for(entries[place].title)
        by_title = {number: score for score, number in titles.ranked(entry.title)}
        for similarity, number in gists.ranked(f"{entry.title} {entry.body[0]}"):
            origin, page, front = left[number]
            names = (page.slug, bare[number], *front.aliases)
            is_same = origin.question == digest.question if origin.question else slug in names
            is_other_card = is_same and (
                subjects.differ(digest, origin) or subjects.is_filed_for_another(entry, digest, left[number])
            )
            # A page that was reworded and has no digests can be known only by its rule and its neighbours.
            clues = is_filed_alike(entry, front) + (bisect(places, place) == bisect(lines, origin.line))
            score = max(similarity, by_title[number]) + clues * (0.1 if origin.question or front.unreviewed else 0.3)
            score += is_same + 0.3 * (origin.answer == digest.answer and len(entry.body[0]) > 20)
            candidates += [(not is_same or is_other_card, -score, place, number)] if score >= _ALIKE else []
    for is_only_alike, _, place, number in sorted(candidates):
        if place not in revision.changed and id(left[number]) not in matched:
            revision.changed[place] = known = left[number]
            entry, digest = entries[place], digests[place]
            is_other_rule = entry.rules and subjects.is_repeated(digest) and not is_filed_alike(entry, known.front)
            if is_only_alike or is_other_rule or has_moved(digest, known.origin):
                revision.guessed.add(place)
            matched.add(id(left[number]))
    revision.withdrawn = sorted((each for each in left if id(each) not in matched), key=lambda each: each.origin.line)
    return revision


def lines_with_titles(revision: Revision, faq: Faq) -> list[int]:
    """For each withdrawn entry, the line at which its title is in an answer or is not placed, or else 0."""
    pieces = [(each.line, " ".join(each.body)) for each in faq.entries] + [(it.line, it.text) for it in faq.unplaced]
    texts = [(line, f" {letters_of(re.sub('~~.*?~~', '', text))} ") for line, text in pieces]
    titles = (f" {letters_of(each.page.title)} " for each in revision.withdrawn)
    # A card's name alone may be mentioned anywhere.
    return [
        next((line for line, text in texts if title in text), 0) * (title.count(" ") > _FEW_WORDS) for title in titles
    ]
