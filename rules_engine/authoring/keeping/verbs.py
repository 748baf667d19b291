"""What a keeper does to a ruling. Each verb only plans its edits."""

import re

from ...check.references import SLUG
from ...pages.files import SiteFolder
from ...pages.front import Authority, FrontMatter
from ...pages.page import Page
from ...schema.problems import fail, quote
from ...schema.writing import as_node, write_yaml
from ..bindings import without_bindings
from ..wording import GUESS_NOTE
from .edits import Edits
from .worklist import disagree

_POOLED = ("rules", "entries", "see", "aliases", "also-asked", "also-in", "corrects", "imported")
_FENCE = re.compile(r"^(`{3,}|~{3,}) *position\b.*?^\1 *$\n?", re.MULTILINE | re.DOTALL | re.IGNORECASE)


def accept(edits: Edits, draft: Page) -> None:
    """Mark a draft as reviewed. If it names a ruling that it replaces, that one is marked as replaced."""
    assert draft.front is not None
    if not (draft.front.unreviewed or draft.front.replaces):
        fail(draft.top, "This ruling is no draft: it has no `unreviewed` line. There is nothing to accept.")
    edits.set(path := edits.path_of(draft), "unreviewed", None)
    edits.texts[path] = edits.text(path).replace(f"\n{GUESS_NOTE}\n", "")
    if name := draft.front.replaces:
        game = edits.library.game(draft.game)
        if name not in game.slugs:
            fail(name.at, f"There is no ruling called {quote(name)} in this game. Correct `replaces`, or remove it.")
        old = game.page(game.slugs[name])
        if edits.values(edits.path_of(old), "replaces"):
            fail(name.at, f"{quote(name)} is itself to replace a ruling. First run: rulings accept {old.id}")
        if old.front and (held := reason_to_keep(old.front, draft.front.authority)):
            merging = f"To keep them, run `rulings merge {draft.id} {old.id} --force`, and edit that page."
            keep = merging if old.front.is_merged else "To keep both rulings, remove `replaces`."
            retire = f"To retire it, remove `replaces`, accept this, and run `rulings replace {old.id} {draft.id}`."
            fail(name.at, f"{quote(name)} {held}. {keep} {retire}")
        replace(edits, old, draft)


def reason_to_keep(old: FrontMatter, authority: Authority) -> str:
    """Why a draft of some authority must not simply replace a page, as the end of a sentence about it. Else nothing."""
    if old.is_merged:
        return "holds other entries too"
    return "also stands in a document of higher authority" if old.also_in and old.authority.outranks(authority) else ""


def replace(edits: Edits, old: Page, new: Page) -> None:
    """Mark a ruling as replaced by another. Both keep their pages."""
    if edits.values(edits.path_of(new), "unreviewed"):
        fail(new.top, f"A draft cannot replace a ruling. Review it, and run: rulings accept {new.id}")
    if new.front and not new.front.is_in_force:
        fail(new.top, "This ruling is itself no longer in force. Name the one that is.")
    if old.front and old.front.replaced_by and old.front.replaced_by not in (new.slug, new.id):
        fail(old.front.replaced_by.at, f"This has been replaced by {quote(old.front.replaced_by)}. Replace that one.")
    edits.set(edits.path_of(old), "replaced-by", new.slug if new.game == old.game else new.id)
    if new.front and new.front.replaces in (old.slug, old.id):
        edits.set(edits.path_of(new), "replaces", None)


def withdraw(edits: Edits, page: Page, why: str) -> None:
    """Mark a ruling as no longer in force, with nothing in its place. It keeps its page."""
    edits.set(edits.path_of(page), "withdrawn", why)


def rename(edits: Edits, page: Page, slug: str) -> None:
    """Give a ruling another file name. Its old address becomes an alias."""
    path = edits.path_of(page)
    if not SLUG.fullmatch(slug):
        fail(page.top, f"{quote(slug)} cannot be an address. Use letters, digits and single hyphens.")
    if (path.parent, slug.lower()) in edits.library.game(page.game).namesakes:
        fail(page.top, f"There is a ruling called {quote(slug)} already. Choose another name, or merge the two.")
    aliases = [alias for alias in edits.values(path, "aliases") if alias != slug]
    edits.set_list(path, "aliases", [*aliases, as_node(page.slug)])
    published = SiteFolder(edits.library.site.root)
    if published.is_hidden(path.with_name(f"{slug}.md")) and not published.is_hidden(path):
        fail(page.top, f"The settings keep a page called {quote(slug)} off the site. Choose another name.")
    edits.redirect(page, slug)
    edits.texts |= {path.with_name(f"{slug}.md"): edits.text(path), path: None}


def merge(edits: Edits, page: Page, into: Page, *, despite_answers: bool = False) -> None:
    """Make one ruling of two. The first's examples move, and its text stays in a comment for the keeper to use."""
    assert page.front is not None
    assert into.front is not None
    if page.game != into.game:
        fail(page.top, "These rulings are of different games. Link them with `see` instead.")
    if page.front.is_in_force != into.front.is_in_force:
        fail(page.top, "One of these rulings is in force and the other is not. Keep both, as the record of the change.")
    if disagree(page, into) and not despite_answers:
        answers = f"This answers {quote(page.answers[0])}, and {into.slug} answers {quote(into.answers[0])}."
        fail(page.top, f"{answers} If one reverses the other, use `rulings replace`. If they agree, add --force.")
    source, target = edits.path_of(page), edits.path_of(into)
    additions: dict[str, list[str]] = {
        "aliases": [page.slug],
        "also-asked": [page.title] if page.title != into.title else [],
        "also-in": [page.front.source] if page.front.source not in ("", into.front.source) else [],
    }
    for key in _POOLED:
        nodes = [*edits.values(target, key), *edits.values(source, key), *map(as_node, additions.get(key, ()))]
        edits.set_list(target, key, [node for node in nodes if key != "see" or node != into.slug])
    front, body = edits.parts(source)
    text = write_yaml(front.without(*_POOLED, "unreviewed")) + "\n" + _FENCE.sub("", body).strip()
    note = f"<!-- Merged from {page.slug}. Keep what you need, and delete this.\n\n{text.replace('-->', '-- >')}"
    examples = (without_bindings(fence[0]).rstrip() for fence in _FENCE.finditer(body))
    edits.texts[target] = "\n\n".join([edits.text(target).rstrip(), *examples, f"{note}\n-->\n"])
    edits.texts[source] = None
    edits.redirect(page, into.slug)
