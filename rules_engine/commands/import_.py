"""`rulings import`."""

import codecs
import re
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from textwrap import shorten
from typing import Any

import click

from ..authoring.importer import Entry, Faq, Leftover
from ..authoring.importer.importing import Draft, Import
from ..authoring.importer.rendering import answer_of
from ..authoring.importer.revisions import MISSING_FROM, Revision, lines_with_titles
from ..authoring.keeping.verbs import reason_to_keep
from ..authoring.saving import save
from ..authoring.wording import slug_for
from ..core import counted
from ..pages.files import SiteFolder
from ..pages.front import Authority
from ..pages.library import MANIFEST, Library
from ..pages.manifest import Wording
from ..schema.problems import Invalid, Location, fail, fold, quote, suggest
from ._shared import current_library, game_called, one_of, print_json, print_line, reporting_problems

_RESTATE = (
    "The drafts are somebody else's words. Before you publish, restate each in your own, "
    "or get the author's permission."
)
_REVIEW = "Read each draft against its source. Next: rulings worklist"
_CONVERTING = "Dropped or guessed in converting"
_MOVED = "Unchanged, but moved (check each page's subject and rules)"
_OVERRULED = "In this version, but withdrawn here (to restore a page, remove its `withdrawn` line)"
_PAGES_PER_REPORT = 10

_Rows = list[tuple[int, str]]


def _known_encoding(_context: click.Context, _option: click.Parameter, name: str | None) -> str | None:
    try:
        return name and codecs.lookup(name).name
    except LookupError:
        raise click.BadParameter(
            f"{quote(name or '')} is not an encoding. Try windows-1252, cp1251 or shift-jis."
        ) from None


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--game", help="The game's folder or title. A new one is created.")
@click.option("--source", help=f"The file's short name in {MANIFEST} (default: from the file's name).")
@click.option("--authority", type=one_of(Authority), help="Whose word it is (default: draft, or the revised source's).")
@click.option("--revises", metavar="SOURCE", help=f"The source in {MANIFEST} of which FILE is a later version.")
@click.option(
    "--outline",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="OUT.md",
    help="Write only an outline, to put right and then import.",
)
@click.option("--encoding", callback=_known_encoding, help="The encoding of a text file (default: detected).")
@click.option("--dry-run", is_flag=True, help="Show what would be imported, and write nothing.")
@click.option("--json", "as_json", is_flag=True, help="Print the entries and the unplaced text as JSON.")
def command(
    file: Path,
    game: str | None,
    source: str | None,
    authority: Authority | None,
    dry_run: bool,
    as_json: bool,
    revises: str | None = None,
    outline: Path | None = None,
    encoding: str | None = None,
) -> None:
    """Split a FAQ into draft pages.

    FILE is Word, PDF, Excel, HTML, Markdown, BBCode, plain text, JSON, YAML or CSV, or an outline. No page is
    overwritten, and no entry is imported twice.
    """
    if outline:
        if revises:
            raise click.UsageError("--outline writes only the outline. Give --revises when you import that.")
        with reporting_problems():
            _write_outline(file, outline, encoding, dry_run=dry_run, as_json=as_json)
        return
    if game is None:
        raise click.UsageError("Missing option '--game'.")
    if re.search(r"[/\\]|\.\.", game) or not re.search(r"[^\W_]", game):
        raise click.UsageError("--game takes a name, such as canal-war, and not a path.")
    library = None if dry_run and SiteFolder.around(Path.cwd()) is None else current_library(unpublished=True)
    with reporting_problems():
        game_id = _game_id(game, library)
        revises = revises and _revised_source(revises, game_id, library)
        job = Import(
            file, game_id, library, is_dry_run=dry_run, revises=revises, encoding=encoding, progress=_report_page
        )
        source, described = job.described(source or job.default_source, authority)
        shared = [job.drafts[place] for place in job.shared_with(source, described.authority)]
        is_revised = job.revision is not None and bool(job.drafts)
        if (job.new_drafts or shared or is_revised) and not dry_run:
            job.write(game.replace("-", " ").title() if game == game_id else game, source, authority)
        _print_encoding(job.faq)
        if as_json:
            print_json(_as_json(job))
        else:
            _print_outcome(job, shared, described.authority, dry_run=dry_run)
        if not job.drafts and not dry_run:
            fail(
                Location(file.as_posix()),
                "No entries were found. Write an outline with --outline, and mark them there.",
            )
    if job.new_drafts:
        click.echo(f"\n{_RESTATE}\n{_REVIEW}" if described.wording is Wording.RESTATED else f"\n{_REVIEW}", err=as_json)


def _write_outline(file: Path, path: Path, encoding: str | None, *, dry_run: bool, as_json: bool) -> None:
    from ..authoring.importer.outline import outline_of  # Loads the converters.

    if path.exists():
        fail(Location(path.as_posix()), "This file exists already. Delete it, or give the outline another name.")
    job = Import(file, "game", None, is_dry_run=True, encoding=encoding, progress=_report_page)
    if not dry_run:
        save(path, outline_of(job.faq, path))
    _print_encoding(job.faq)
    if as_json:
        print_json(_as_json(job))
        return
    _print_lists({_CONVERTING: job.faq.warnings})
    _print_doubts(job.faq)
    entries = counted(len(job.drafts), "entry", "entries")
    print_line(f"{'Would write' if dry_run else 'Wrote'} {path}, with {entries}. Put it right, then import it.")


def _game_id(game: str, library: Library | None) -> str:
    return (library and game_called(game, library)) or re.sub(r"[\W_]+", "-", fold(game).replace("'", "")).strip("-")


def _revised_source(name: str, game_id: str, library: Library | None) -> str:
    if library is None or game_id not in library.game_ids:
        raise click.UsageError(f"There is no game called {quote(game_id)} to revise. Import the earlier version first.")
    game = library.game(game_id)
    if game.manifest is None:
        raise Invalid(game.problems)
    for spelling in (name, slug_for(Path(name).stem)):
        if (found := game.manifest.source_called(spelling))[1]:
            return found[0]
    raise click.UsageError(f"{MANIFEST} has no source {quote(name)}. {suggest(name, game.manifest.sources)}")


def _report_page(number: int, pages: int) -> None:
    if number % _PAGES_PER_REPORT == 0:
        click.echo(f"Read page {number} of {pages}", err=True)


def _print_encoding(faq: Faq) -> None:
    if codecs.lookup(faq.encoding).name not in ("ascii", "utf-8", "utf-8-sig"):
        click.echo(f"Read as {faq.encoding}. If the text is garbled, name another encoding with --encoding.", err=True)


def _print_doubts(faq: Faq) -> int:
    """List the lines at which the split may be wrong, by the reason. Returns how many there are."""
    pieces: list[Entry | Leftover] = [*faq.entries, *faq.unplaced]
    doubts = sorted((each.doubt, each.line) for each in pieces if each.doubt)
    if doubts:
        click.secho("Unsure:", bold=True)
        for doubt, group in groupby(doubts, key=itemgetter(0)):
            lines = dict.fromkeys(str(line) for _, line in group)
            print_line(f"  line{'s' * (len(lines) > 1)} {', '.join(lines)}: {doubt}")
        click.echo()
    return len(doubts)


def _as_json(job: Import) -> dict[str, Any]:
    def path(slug: str | None) -> str | None:
        return slug and f"docs/games/{job.game_id}/{slug}.md"

    def entry(draft: Draft) -> dict[str, Any]:
        return {
            **{key: getattr(draft.entry, key) for key in ("line", "title", "text", "rules", "headings")},
            "answer": answer_of(draft.entry),
            "page": draft.entry.page or None,
            "path": path(draft.slug),
            "new": draft.is_new,
            "like": path(draft.like),
            "unsure": draft.entry.doubt or None,
        }

    found: dict[str, Any] = {
        "entries": list(map(entry, job.drafts)),
        "unplaced": [{"line": left.line, "text": left.text, "heading": left.is_heading} for left in job.faq.unplaced],
        "unsure_unplaced": [{"line": left.line, "message": left.doubt} for left in job.faq.unplaced if left.doubt],
        "unused_headings": [{"line": left.line, "text": left.text} for left in job.faq.unused() if left.is_heading],
        "warnings": [{"line": line, "message": message} for line, message in job.faq.warnings],
        "encoding": job.faq.encoding,
    }
    if revision := job.revision:
        items = [
            {"line": each.entry.line, "title": each.entry.title, "rules": each.entry.rules, "path": path(each.slug)}
            for each in job.drafts
        ]
        moved = set(revision.moved)
        found["revision"] = {
            "unchanged": [
                {**items[place], "moved": place in moved, "in_force": old.front.is_in_force}
                for place, old in sorted(revision.unchanged.items())
            ],
            "changed": [
                {**items[place], "replaces": path(old.page.slug), "sure": place not in revision.guessed}
                for place, old in sorted(revision.changed.items())
            ],
            "new": [
                item
                for place, item in enumerate(items)
                if place not in revision.unchanged and place not in revision.changed
            ],
            "withdrawn": [
                {
                    "line": old.origin.line,
                    "title": old.page.title,
                    "rules": old.front.rules,
                    "path": path(old.page.slug),
                }
                for old in revision.withdrawn
            ],
        }
    return found


def _print_lists(lists: dict[str, _Rows]) -> None:
    for heading, rows in lists.items():
        if rows:
            click.secho(f"{heading}:", bold=True)
            for line, text in rows:
                print_line(f"  line {line}: {text}")
            click.echo()


def _print_outcome(job: Import, shared: list[Draft], authority: Authority, *, dry_run: bool) -> None:
    new, withdrawn = job.new_drafts, job.withdrawn_pages
    unplaced = job.faq.unused()
    drafts = {
        "Drafts": [(each, "") for each in new if not each.replaces],
        "Also in another document (the page records both)": [(each, "") for each in shared],
        "Likely duplicates": [
            (each, f" is like {each.like}.md" + ", which is withdrawn" * (each.like in withdrawn))
            for each in new
            if each.like
        ],
    }
    lists = {name: [(each.entry.line, f"{each.slug}.md{note}") for each, note in rows] for name, rows in drafts.items()}
    lists["Not placed in any draft"] = [
        (each.line, shorten(each.text[:200], 100, placeholder=" …")) for each in unplaced
    ]
    _print_lists({**lists, _CONVERTING: job.faq.warnings})
    doubts = _print_doubts(job.faq) if new else 0
    if job.revision:
        _print_revision(job, job.revision, authority)
    folder = f"docs/games/{job.game_id}" + (" (a new game)" if new and job.game is None else "")
    old = f", {len(job.drafts) - len(new):,} imported before" if len(new) < len(job.drafts) else ""
    print_line(
        f"{counted(len(job.drafts), 'entry', 'entries')} found{old}, {counted(len(unplaced), 'passage')} not placed. "
        f"{'Would write' if dry_run else 'Wrote'} {counted(len(new), 'draft')} in {folder}."
    )
    if doubts:
        print_line(
            f"The split may be wrong in {counted(doubts, 'place')}, listed above. To mend it, use --outline OUT.md."
        )


def _print_revision(job: Import, revision: Revision, authority: Authority) -> None:
    changed, withdrawn = [], []
    for place, old in sorted(revision.changed.items()):
        draft, held = job.drafts[place], reason_to_keep(old.front, authority)
        note = " (a guess: compare them)" * draft.is_guess + (held and f", which {held}")
        step = "holds its old wording too" if draft.slug == old.page.slug else f"would replace {old.page.slug}.md{note}"
        changed.append((draft.entry.line, f"{draft.slug}.md {step}"))
    for (origin, page, front), line in zip(revision.withdrawn, lines_with_titles(revision, job.faq), strict=True):
        step = f'{page.title}  rulings withdraw {job.game_id}/{page.slug} --why "{MISSING_FROM} {job.file.name}"'
        if len(front.imported) > 1:
            held = "holds other entries too" if front.is_merged else "is in another document too"
            step = f"{page.slug}.md {held}. Edit it, and take line {origin.line} of {origin.file} out of `imported`."
        elif line:
            step += f"  (but its title is still at line {line}: is the split wrong there?)"
        withdrawn.append((origin.line, step))
    moved = [
        (draft.entry.line, f"{draft.slug}.md is now under {quote(draft.entry.headings[-1])}")
        for draft in map(job.drafts.__getitem__, revision.moved)
    ]
    overruled = [
        (job.drafts[place].entry.line, f"{page.slug}.md, withdrawn as {quote(front.withdrawn)}")
        for place, (_, page, front) in sorted(revision.unchanged.items())
        if front.withdrawn
    ]
    _print_lists({"Changed": changed, _MOVED: moved, _OVERRULED: overruled, f"Withdrawn from {job.revises}": withdrawn})
    added = len(job.drafts) - len(revision.unchanged) - len(changed)
    print_line(
        f"Since {job.revises}: {len(revision.unchanged):,} unchanged, {len(changed):,} changed, {added:,} new, "
        f"{len(withdrawn):,} withdrawn."
    )
