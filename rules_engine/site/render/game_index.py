"""One game's checked pages, arranged as the site presents them: in rulebook order, and indexed."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property, partial

from markupsafe import Markup

from ...check import CheckedPage, Status
from ...check.results import Proof
from ...core import Correction
from ...pages.front import FrontMatter, Kind
from ...pages.library import Game
from ...pages.manifest import Edition, Manifest, address_for
from ...pages.page import DOUBTS, Aside, Page
from ...play.player import Played
from . import caveats
from .addresses import Addresses, Tool
from .cross_references import CrossReferences
from .diagrams import Diagram, diagrams
from .memo import Memo
from .prose import PageText
from .scope import Scope, scope_of
from .urls import link


def front_of(checked: CheckedPage) -> FrontMatter:
    """The front matter of a ruling that has passed the check."""
    assert checked.page.front is not None
    return checked.page.front


def is_superseded(checked: CheckedPage) -> bool:
    """Whether a ruling has been replaced or withdrawn."""
    return not front_of(checked).is_in_force


@dataclass
class GameIndex:
    """One game's pages.

    Attributes:
        game: The game.
        manifest: Its `game.yml`.
        pages: Its rulings and worked examples.
        memo: The cache of what has been rendered from them.
        references: The links to and from its pages.
    """

    game: Game
    manifest: Manifest
    pages: list[CheckedPage]
    memo: Memo = field(default_factory=Memo)
    references: CrossReferences = field(default_factory=lambda: CrossReferences(None, ()))

    def __post_init__(self) -> None:
        self._rule_links: dict[str, Markup] = {}
        self._marks: dict[tuple[Page, bool], Markup] = {}

    @property
    def name(self) -> str:
        """The game's name in menus."""
        return self.manifest.short_title or self.manifest.title

    @property
    def url(self) -> str:
        """The address of the game's page."""
        return f"games/{self.game.id}/"

    @cached_property
    def addresses(self) -> Addresses:
        """The addresses of What's new, its feed, the terms and the player aid."""
        return Addresses(self.game, self.pages)

    @property
    def knows_url(self) -> str:
        """The address of "What the engine knows". Empty if the engine does not say."""
        return f"{self.url}engine/knows/" if self.game.engine and self.game.engine.coverage else ""

    @cached_property
    def tools(self) -> list[Tool]:
        """The game's generated pages, apart from those of rules and sources."""
        url, manifest = self.url, self.manifest
        tools = [
            (True, "What's new", self.addresses.whats_new, "The latest rulings, and their feed."),
            (
                True,
                "Table's terms",
                self.addresses.terms,
                "Your edition, options and cut-off date, as a link or a sheet.",
            ),
            (
                manifest.player_aid,
                "Player aid",
                self.addresses.player_aid,
                "The game's tables and charts on one sheet.",
            ),
            (True, "Booklet to print", f"{url}print/", "Every ruling, in rulebook order."),
            (self.errata, "Correct your copy", f"{url}errata/", "A checklist of the errata."),
            (True, "Doubts and conflicts", f"{url}doubts/", "What to agree on before you play."),
            (manifest.glossary, "Glossary", f"{url}glossary/", "The game's words and abbreviations."),
            (self.knows_url, "What the engine knows", self.knows_url, "Which rules it plays, and which it does not."),
            (self.game.engine, "Engine reference", f"{url}engine/", "For writing examples."),
        ]
        return [Tool(title, address, about) for exists, title, address, about in tools if exists]

    def rule_url(self, citation: str) -> str:
        """The address of a rule's page, with the clause if there is one."""
        number, _, clause = citation.partition("/")
        return f"{self.url}rules/{address_for(number)}/" + (f"#{address_for(clause)}" if clause else "")

    def source_url(self, source: str) -> str:
        """The address of a source's page."""
        return f"{self.url}sources/{address_for(source)}/"

    def rule_link(self, citation: str) -> Markup:
        """A link to a rule's page, labelled as the rule is cited."""
        if citation not in self._rule_links:
            html = Markup('<a href="{}">{}</a>').format(link(self.rule_url(citation)), self.manifest.label(citation))
            self._rule_links[citation] = html
        return self._rule_links[citation]

    def other_numbers(self, number: str) -> list[tuple[Edition, str]]:
        """The editions that number a rule differently, each with its number."""
        editions = self.manifest.editions.values()
        return [(each, its) for each in editions for ours, its in each.numbers.items() if ours == number]

    def is_base_rule(self, page: Page) -> bool:
        """Whether a page states a rule of the rulebook, rather than a ruling on one."""
        return bool(page.front and page.front.kind is Kind.RULE and page.front.source == self.manifest.rulebook)

    def base_rules(self, number: str) -> list[CheckedPage]:
        """The pages in force that state a rule, and so lead the rule's page."""
        return [each for each in self.filed_under[number] if self.is_base_rule(each.page) and not is_superseded(each)]

    def scope(self, page: Page) -> Scope:
        """When a ruling holds, for `standing` in `assets/terms.js`."""
        return scope_of(page, self.references) | ({"rulebook": True} if self.is_base_rule(page) else {})

    def scope_text(self, page: Page) -> str:
        """A ruling's scope as JSON."""
        return json.dumps(self.scope(page), separators=(",", ":"))

    def marks(self, page: Page, with_status: bool = False) -> Markup:
        """A page's caveats as badges, in an element that `assets/marks.js` adjusts to a table's terms."""
        if (page, with_status) not in self._marks:
            html = caveats.badges(page, self.manifest, with_status=with_status)
            if page.is_ruling and page.game == self.game.id:
                html = Markup('<span class="rl-marks" data-scope="{}">{}</span>').format(self.scope_text(page), html)
            self._marks[page, with_status] = html
        return self._marks[page, with_status]

    def editions_of(self, page: Page) -> str:
        """The titles of the only editions for which a ruling holds."""
        return caveats.editions_of(page, self.manifest)

    def text(self, checked: CheckedPage) -> PageText:
        """A page's prose. It is rendered once, for the page, the lists and the booklet."""

        def render() -> PageText:
            proofs = [(proof.answer, self._proof_line(checked, proof)) for proof in checked.proofs]
            return PageText(checked.page, self, proofs, taken=(example.name for example in checked.examples))

        return self.memo(render, f"text {checked.page.id}", checked)

    def _proof_line(self, checked: CheckedPage, proof: Proof) -> Markup:
        assert proof.example.played is not None
        claim = self.diagrams(checked, proof.example.played)[0].scene.in_its_names(proof.claim)
        label = "Checked" if checked.status is Status.VERIFIED else "Played"
        line = Markup('<span class="rl-proved" data-search-exclude><a href="#{}">{}</a>: {}</span>')
        return line.format(proof.example.name, label, claim)

    def diagrams(self, checked: CheckedPage, played: Played) -> list[Diagram]:
        """The diagrams of one of a page's examples. They are drawn once, for the page and the booklet."""
        engine, page = played.engine or self.game.engine, checked.page
        assert engine is not None
        number = next(each.fence.number for each in checked.examples if each.played is played)
        return self.memo(lambda: diagrams(played, engine, f"{page.slug}-{number}"), f"{page.id} {number}", checked)

    @cached_property
    def rulings(self) -> list[CheckedPage]:
        """The rulings in rulebook order. Within a rule: the base rule, the source's order, then what is superseded."""
        rules = {number: place for place, number in enumerate(self.manifest.rules)}
        entries = {entry: place for place, entry in enumerate(self.manifest.entries)}

        def order(checked: CheckedPage) -> tuple[int, bool, bool, int, bool, str]:
            front = front_of(checked)
            first_entry = entries[front.entries[0]] if front.entries else len(entries)
            rank = is_superseded(checked), not self.is_base_rule(checked.page)
            return rules[front.rules[0]], *rank, first_entry, bool(front.exception_to), checked.page.slug

        return sorted((checked for checked in self.pages if checked.page.is_ruling), key=order)

    @property
    def worked_examples(self) -> list[CheckedPage]:
        """The game's worked examples."""
        return [checked for checked in self.pages if not checked.page.is_ruling]

    @property
    def ready_questions(self) -> list[Page]:
        """The worked examples that the what-if page opens behind a form, in their order."""
        questions = [(page.question.order, page.slug, page) for each in self.pages if (page := each.page).question]
        return [page for *_, page in sorted(questions)]

    @property
    def verified(self) -> int:
        """How many rulings are verified."""
        return sum(checked.status is Status.VERIFIED for checked in self.rulings)

    @cached_property
    def by_rule(self) -> dict[str, list[CheckedPage]]:
        """The pages that name each rule: its base rule, rulings, other rules' base rules, then what is superseded."""

        def rank(number: str, checked: CheckedPage) -> tuple[bool, int]:
            is_own = front_of(checked).rules[0] == number
            return is_superseded(checked), (-1 if is_own else 1) if self.is_base_rule(checked.page) else 0

        found = _index(self.manifest.rules, self.rulings, lambda checked: front_of(checked).rules)
        return {number: sorted(pages, key=partial(rank, number)) for number, pages in found.items()}

    @cached_property
    def filed_under(self) -> dict[str, list[CheckedPage]]:
        """For each rule, the rulings that name it first."""
        return {
            number: [each for each in pages if front_of(each).rules[0] == number]
            for number, pages in self.by_rule.items()
        }

    @property
    def dated(self) -> str:
        """The dates of the documents that the rulings come from."""
        used = {front_of(checked).source for checked in self.rulings}
        return "; ".join(dict.fromkeys(source.date for name, source in self.manifest.sources.items() if name in used))

    def citation(self, checked: CheckedPage) -> str:
        """A ruling as text for a forum or an opponent."""
        return caveats.citation(checked, self.manifest, self.references)

    @cached_property
    def citing(self) -> dict[str, list[CheckedPage]]:
        """For each rule, the pages that do not name it but whose examples turn on it."""
        return _index(self.manifest.rules, (*self.rulings, *self.worked_examples), _cited_but_not_named)

    @cached_property
    def by_entry(self) -> dict[str, list[CheckedPage]]:
        """The rulings that cover each entry of the sources."""
        return _index(self.manifest.entries, self.rulings, lambda checked: front_of(checked).entries)

    def also_in(self, source: str) -> list[Page]:
        """The rulings from other sources that a source states too."""
        return [checked.page for checked in self.rulings if source in front_of(checked).also_in]

    @cached_property
    def errata(self) -> dict[str, list[tuple[CheckedPage, Correction]]]:
        """The corrections by component, in rulebook order."""
        found: dict[str, list[tuple[CheckedPage, Correction]]] = {}
        for checked in self.rulings:
            for patch in front_of(checked).corrects:
                found.setdefault(patch.component, []).append((checked, patch))
        return found

    @cached_property
    def doubts(self) -> list[tuple[CheckedPage, Aside]]:
        """Every doubt, conflict and gap that the pages take up."""
        return [
            (checked, block)
            for checked in (*self.rulings, *self.worked_examples)
            for block in checked.page.blocks
            if isinstance(block, Aside) and block.label in DOUBTS
        ]


def _index(
    keys: Iterable[str], pages: Iterable[CheckedPage], keys_of: Callable[[CheckedPage], Iterable[str]]
) -> dict[str, list[CheckedPage]]:
    found: dict[str, list[CheckedPage]] = {key: [] for key in keys}
    for checked in pages:
        for key in set(keys_of(checked)):
            found[key].append(checked)
    return found


def _cited_but_not_named(checked: CheckedPage) -> set[str]:
    cited = {rule.partition("/")[0] for played in checked.plays for step in played.steps for rule in step.step.because}
    return cited - set(checked.page.front.rules if checked.page.front else ())
