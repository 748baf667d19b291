"""What a later version of a source leaves, changes, adds and withdraws."""

import re
from bisect import bisect
from collections import Counter
from dataclasses import dataclass

from ...pages.manifest import Manifest
from ..similar import SimilarityIndex, gist_of
from ..wording import slug_for
from .digests import Digests, letters_of
from .markers import marker_of
from .matching import Stored, has_moved, is_filed_alike, same_entries
from .model import Entry, Faq

_ALIKE, _SAME = 0.6, 9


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


def standing(ours: list[Stored]) -> list[Stored]:
    """The entries of a source's versions, less what one of them replaced or withdrew."""
    sizes = Counter(each.page.slug for each in ours)
    successors = {(each.front.replaces, key) for each in ours for key in ("", each.origin.question)}

    def stands(each: Stored) -> bool:
        # Of a merged page, a draft replaces only the entry that asked the same.
        is_replaced = (each.page.slug, each.origin.question if sizes[each.page.slug] > 1 else "") in successors
        return not (is_replaced or each.front.withdrawn or each.front.replaced_by in sizes)

    def key(each: Stored) -> tuple[str, str, str]:
        return each.page.slug, each.origin.question or each.origin.fingerprint, each.origin.heading

    # Where a page records a question for two versions, the later one counts.
    latest = {key(each): each.origin.source for each in ours}
    return [each for each in ours if stands(each) and latest[key(each)] == each.origin.source]


def revision_of(entries: list[Entry], digests: list[Digests], old: list[Stored]) -> Revision:
    """Match a file's entries with those of the source that it revises."""
    revision = Revision(same_entries(entries, digests, old), {}, set(), [], [])
    asked = Counter(each.question for each in digests)
    for place, (origin, _, front) in sorted(revision.unchanged.items()):
        # With no digest of its heading, only a page's rules show which of two cards it is about.
        is_other = (
            not origin.heading and asked[digests[place].question] > 1 and not is_filed_alike(entries[place], front)
        )
        revision.moved += [place] if has_moved(digests[place], origin) or (is_other and entries[place].headings) else []
    matched = {id(each) for each in revision.unchanged.values()}
    left = [each for each in old if id(each) not in matched]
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
            is_sure = is_same and not has_moved(digest, origin)
            is_sure &= bool(origin.heading) or asked[digest.question] == 1 or is_filed_alike(entry, front)
            # A page that was reworded and has no digests can be known only by its rule and its neighbours.
            clues = is_filed_alike(entry, front) + (bisect(places, place) == bisect(lines, origin.line))
            score = max(similarity, by_title[number]) + clues * (0.1 if origin.question or front.unreviewed else 0.3)
            score += _SAME * is_sure + is_same + 0.3 * (origin.answer == digest.answer and len(entry.body[0]) > 20)
            candidates += [(-score, place, number)] if score >= _ALIKE else []
    for negated, place, number in sorted(candidates):
        if place not in revision.changed and id(left[number]) not in matched:
            revision.changed[place] = left[number]
            revision.guessed |= {place} if -negated < _SAME else set()
            matched.add(id(left[number]))
    revision.withdrawn = sorted((each for each in left if id(each) not in matched), key=lambda each: each.origin.line)
    return revision


def lines_with_titles(revision: Revision, faq: Faq) -> list[int]:
    """For each withdrawn entry, the line at which its title is in an answer or is not placed, or else 0."""
    pieces = [(each.line, " ".join(each.body)) for each in faq.entries] + [(it.line, it.text) for it in faq.unplaced]
    texts = [(line, f" {letters_of(re.sub('~~.*?~~', '', text))} ") for line, text in pieces]
    titles = (f" {letters_of(each.page.title)} " for each in revision.withdrawn)
    return [next((line for line, text in texts if title in text), 0) for title in titles]
