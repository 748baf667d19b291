"""Turning a FAQ's entries into draft pages."""

import os
import re
import textwrap
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, replace
from math import inf
from pathlib import Path

from ...pages.front import Authority, FrontMatter, Origin
from ...pages.library import MANIFEST, Library
from ...pages.manifest import Source, Wording, read_manifest
from ...schema.limits import MAX_FILE_BYTES, MAX_PARAGRAPH
from ...schema.problems import Invalid, Location, fail
from ..game_file import Additions, as_block, merged
from ..saving import save
from ..similar import SimilarityIndex, gist_of
from ..wording import GUESS_NOTE, as_markdown, one_line, page_text, slug_for
from .digests import Digests, digests_of
from .filing import Filing
from .formats import read_faq
from .matching import Stored, same_entries, stored_in
from .model import Entry, TooManyEntries
from .rendering import answer_of, inline, kind_of
from .revisions import entries_of, revision_of, standing

MAX_DRAFTS = 5_000

_TOO_MANY = f"This file has too many new entries: the limit is {MAX_DRAFTS:,}. Split it into smaller ones."
_LIKELY_DUPLICATE = 0.6
_LONGEST_TITLE = 160


@dataclass
class Draft:
    """An entry and its page.

    Attributes:
        fingerprint: What a later import knows the entry by.
        is_new: False if an earlier import wrote the page.
        like: The name of an earlier page that says much the same.
        replaces: The name of the page whose entry a revision has changed into this one.
        is_guess: Whether that page was matched only by similar words, or under another heading.
    """

    entry: Entry
    slug: str
    fingerprint: str
    is_new: bool
    like: str | None = None
    replaces: str | None = None
    is_guess: bool = False


class Import:
    """One file on its way into one game. Nothing is written before `write`.

    Args:
        file: The FAQ, or an outline of it.
        game_id: The game's folder, which need not exist.
        library: The site, if there is one.
        is_dry_run: Whether nothing will be written, so that there may be any number of drafts.
        revises: The source in `game.yml` of which the file is a later version.
        encoding: The encoding of a text file, if it is not to be detected.
        progress: Called with each page of a PDF as it is read, and the number of pages.
    """

    def __init__(
        self,
        file: Path,
        game_id: str,
        library: Library | None,
        *,
        is_dry_run: bool,
        revises: str | None = None,
        encoding: str | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> None:
        self.game_id, self.library, self.revises = game_id, library, revises
        self.game = library.game(game_id) if library and game_id in library.game_ids else None
        self.manifest = self.game.manifest if self.game else None
        self._pages = [self.game.page(path) for path in self.game.ruling_files] if self.game else []
        stored = stored_in(self._pages)
        try:
            self.faq = read_faq(file, inf if is_dry_run else MAX_DRAFTS + len(stored), encoding, progress)
        except TooManyEntries:
            fail(Location(file.as_posix()), _TOO_MANY)
        self.file, self._digests = self.faq.path, digests_of(self.faq.entries, self.faq.lines)
        entries, self.revision = self.faq.entries, None
        if revises and self.manifest:
            versions = entries_of(stored, revises, self.manifest)
            self.revision = revision_of(entries, self._digests, standing(versions, revises))
            # An entry that comes back needs a draft, though a replaced or withdrawn page still holds it.
            replaced = {each.front.replaces for each in stored}
            compared = {*map(id, versions)}
            in_force = (each for each in stored if each.page.slug not in replaced and not each.front.replaced_by)
            stored = [each for each in in_force if id(each) not in compared]
        self._known = same_entries(entries, self._digests, stored, self._own_files(stored))
        self._known |= self.revision.unchanged if self.revision else {}
        self.drafts = list(self._drafts())
        if len(new := self.new_drafts) <= MAX_DRAFTS:
            slugs = [*(page.slug for page in self._pages), *(draft.slug for draft in new)]
            gists = [*map(gist_of, self._pages), *(f"{draft.entry.title} {draft.entry.body[0]}" for draft in new)]
            for place, earlier in SimilarityIndex(gists).repeats(_LIKELY_DUPLICATE).items():
                draft, twin = (new[at - len(slugs)] if at >= len(self._pages) else None for at in (place, earlier))
                # Under another card, the same words are another ruling.
                is_apart = draft and twin and not draft.entry.rules and _subject(draft.entry) != _subject(twin.entry)
                if draft and not (draft.replaces or is_apart):
                    draft.like = slugs[earlier]

    def _own_files(self, stored: list[Stored]) -> set[str]:
        """The names of this file and of the versions that `game.yml` says it revises."""
        files = {self.file.name}
        if self.manifest is None:
            return files
        for name, source in self.manifest.sources.items():
            if source.title == self.file.name or name == slug_for(self.file.stem):
                files.update(each.origin.file for each in entries_of(stored, name, self.manifest))
        return files

    def _drafts(self) -> Iterator[Draft]:
        taken = {page.slug.lower() for page in self._pages}
        taken |= {name.lower() for page in self._pages if page.front for name in page.front.aliases}
        names, changed = Counter[str](), self.revision.changed if self.revision else {}
        for place, (entry, digests) in enumerate(zip(self.faq.entries, self._digests, strict=True)):
            slug = stem = self._known[place].page.slug if place in self._known else slug_for(entry.title)
            while slug in taken and place not in self._known:
                names[stem] += 1
                slug = f"{stem}-{names[stem] + 1}"
            taken.add(slug)
            replaces = changed[place].page.slug if place in changed else None
            is_guess = self.revision is not None and place in self.revision.guessed
            yield Draft(
                entry, slug, digests.fingerprint, place not in self._known, replaces=replaces, is_guess=is_guess
            )

    @property
    def new_drafts(self) -> list[Draft]:
        """The drafts that have no page yet."""
        return [draft for draft in self.drafts if draft.is_new]

    @property
    def withdrawn_pages(self) -> set[str]:
        """The names of the game's pages that are withdrawn."""
        return {page.slug for page in self._pages if page.front and page.front.withdrawn}

    @property
    def default_source(self) -> str:
        """The source as which a file of this name was imported before, or else a name made from the file's."""
        sources = (each.origin.source for each in self._known.values() if each.origin.file == self.file.name)
        return next(filter(None, sources), slug_for(self.file.stem))

    def described(self, source: str, authority: Authority | None) -> tuple[str, Source]:
        """A source as `game.yml` lists it, or else as it would. A revision takes after the source that it revises."""
        source, listed = self._listed(source)
        earlier = self._listed(self.revises or "")[1] or Source("", Authority.DRAFT)
        new = Source(self.file.name, authority or earlier.authority, credit=earlier.credit, wording=earlier.wording)
        return source, listed or new

    def _listed(self, source: str) -> tuple[str, Source | None]:
        return self.manifest.source_called(source) if self.manifest else (source, None)

    def shared_with(self, source: str, authority: Authority) -> dict[int, Stored]:
        """The entries that a page has from another document, and on which this one is still to be recorded."""
        found = {}
        for place, known in self._known.items():
            is_this_file = any(each.file == self.file.name and not each.source for each in known.front.imported)
            # `revises` in game.yml records all that a revision leaves as it was.
            is_implied = self.revision and place in self.revision.unchanged
            is_recorded = is_this_file or source in (known.front.source, *known.front.also_in)
            if is_recorded:
                continue
            # A higher authority is recorded all the same, but not on a page that the keeper withdrew.
            if not is_implied or (not known.front.withdrawn and self._outranks(authority, known.front)):
                found[place] = known
        return found

    def _outranks(self, authority: Authority, front: FrontMatter) -> bool:
        listed = self._listed(front.source)[1]
        return listed is not None and authority.outranks(listed.authority)

    def write(self, title: str, source: str, authority: Authority | None) -> None:
        """Write the new drafts, their pictures, and what they need in `game.yml`.

        Args:
            title: The game's title, if it is new.
            source: The name under which `game.yml` lists the file.
            authority: Whose word the file is, if `game.yml` does not list it yet.
        """
        assert self.library is not None
        site, (source, described) = self.library.site, self.described(source, authority)
        site.confine(folder := site.games / self.game_id)
        self._refuse_what_would_go_wrong()
        listed = self._listed(source)[1]
        filing, (ids, entries) = Filing(self.manifest, self.faq.entries), self._entry_ids(source, listed)
        new = [(draft, digests) for draft, digests in zip(self.drafts, self._digests, strict=True) if draft.is_new]
        shared = {"authority": described.authority.key, "source": source}
        pages = {}
        for (draft, digests), entry_id in zip(new, ids, strict=True):
            front = {"rules": filing.rules_of(draft.entry), "kind": kind_of(draft.entry).key, **shared}
            origin = self._origin(draft.entry, digests, source)
            pages[folder / f"{draft.slug}.md"] = self._page(draft, {**front}, entry_id, origin)
        about = {"title": described.title, "authority": described.authority.key, "credit": described.credit}
        about |= {"wording": described.wording.key * (described.wording is not Wording.RESTATED)}
        about = entries if listed else about | {"revises": self.revises or ""} | entries
        sources = {source: {key: value for key, value in about.items() if value}}
        additions: Additions = {"sources": sources, "chapters": filing.new_chapters}
        path, text = folder / MANIFEST, as_block({"title": title, **additions})
        text = merged(site.read(path), additions, filing.successors) if self.game else text
        if len(text.encode()) > MAX_FILE_BYTES:
            fail(site.locate(path), "The import would make this file too large. Import into several games.")
        read_manifest(text, site.locate(path))
        # In this order, so that the site passes its check wherever the import is interrupted.
        save(path, text, replace=self.game is not None)
        for name in set(re.findall(r"\]\((picture-[\w.]+)\)", "".join(pages.values()))) & self.faq.pictures.keys():
            if not os.path.lexists(folder / name):
                save(folder / name, self.faq.pictures[name])
        for path, page in pages.items():
            save(path, page)
        self._record_on_pages(source, described.authority)

    def _record_on_pages(self, source: str, authority: Authority) -> None:
        """Add this document to the front matter of the pages that have its entries. The higher authority leads."""
        assert self.library is not None
        found: dict[str, tuple[Stored, list[Origin]]] = {}
        for place, known in self.shared_with(source, authority).items():
            origin = self._origin(self.faq.entries[place], self._digests[place], source)
            found.setdefault(known.page.slug, (known, []))[1].append(origin)
        for (_, page, front), origins in found.values():
            keys: dict[str, str | list[object]] = {"also-in": [*front.also_in, source]}
            # A merged page does not wear the authority of a document that has only some of its entries.
            is_whole = len(origins) >= len({each.answer or each.fingerprint for each in front.imported})
            if is_whole and self._outranks(authority, front):
                keys = {"source": source, "authority": authority.key, "also-in": [*front.also_in, front.source]}
            earlier = [replace(each, source=each.source or front.source) for each in front.imported]
            keys["imported"] = [*map(_filled, earlier + origins)]
            path = self.library.site.root / page.top.path
            _, matter, rest = re.split(r"(?m)^-{3,}\n", self.library.site.read(path), maxsplit=2)
            save(path, f"---\n{merged(matter, keys)}---\n{rest}", replace=True)

    def _refuse_what_would_go_wrong(self) -> None:
        if len(self.new_drafts) > MAX_DRAFTS:
            fail(Location(self.file.as_posix()), _TOO_MANY)
        if self.game and self.manifest is None:
            raise Invalid(self.game.problems)
        # A page whose front matter cannot be read may be an earlier draft, which would then be written twice.
        if unread := [problem for page in self._pages if page.front is None for problem in page.problems]:
            raise Invalid(unread)

    def _entry_ids(self, source: str, listed: Source | None) -> tuple[list[str], dict[str, str]]:
        """An entry id for each new draft, and the source's `entries` that takes them in."""
        old = listed.entries.ids if listed and listed.entries else (f"{source}-001",)
        numbers = {entry: entry.removeprefix(f"{source}-") for entry in old}
        fronts = [page.front for page in self._pages if page.front and numbers.keys() & page.front.entries]
        is_ours = all(map(str.isdecimal, numbers.values())) and all(front.imported for front in fronts)
        if not self.new_drafts or not is_ours or not re.fullmatch(r"[\w-]+", source):
            # The entries of a source that was numbered by hand are left to its keeper.
            return [""] * len(self.new_drafts), {}
        first, last = numbers[old[0]], numbers[old[-1]]
        used = max((int(numbers.get(entry, 0)) for front in fronts for entry in front.entries), default=int(first) - 1)
        ids = [f"{source}-{used + place:0{len(first)}}" for place, _ in enumerate(self.new_drafts, 1)]
        return ids, {"entries": f"{source}-{first}..{max(int(last), used + len(ids))}"}

    def _origin(self, entry: Entry, digests: Digests, source: str) -> Origin:
        fingerprint, question, answer, _, signs, headings = digests
        return Origin(self.file.name, entry.line, fingerprint, source, question, answer, signs, headings, entry.page)

    def _page(self, draft: Draft, front: dict[str, object], entry_id: str, origin: Origin) -> str:
        entry = draft.entry
        front |= {key: [value] for key, value in (("entries", entry_id), ("see", draft.like)) if value}
        front |= {"replaces": draft.replaces} if draft.replaces else {}
        front |= {"imported": _filled(origin), "unreviewed": "yes"}
        whole = one_line(entry.title) or "Untitled"
        title = textwrap.shorten(whole, _LONGEST_TITLE, placeholder=" …").lstrip(" …") or whole[:_LONGEST_TITLE]
        text = f"{page_text(front, title, [])}\n{answer_of(entry)}\n"
        is_plain = str(entry.asked) == entry.asked.text and not any(style.picture for style in entry.asked.styles)
        if not (title == whole and is_plain) and str(entry.asked) not in entry.body[0]:
            text += f"\nIn full: {inline(entry.asked)}\n"
        # An entry's card or subject may be named only by a heading.
        text += f"\nListed under: {as_markdown(', '.join(entry.headings))}\n" if entry.headings else ""
        text += f"\n{GUESS_NOTE}\n" if draft.is_guess else ""
        if len(text) > MAX_PARAGRAPH:
            fail(Location(self.file.as_posix(), entry.line), "This entry is too long for a page. Break it up.")
        return text


def _subject(entry: Entry) -> list[str]:
    """The headings above an entry, and its title if that is a name."""
    is_named = not entry.is_question and entry.title not in entry.body[0]
    return [*entry.headings, entry.title] if is_named else entry.headings


def _filled(origin: Origin) -> dict[str, object]:
    return {key: value for key, value in asdict(origin).items() if value}
