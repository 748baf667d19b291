"""A ruling's front matter."""

import re
from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from ..core import Between, Correction, Word
from ..schema.nodes import ScalarNode
from ..schema.problems import Location
from .dates import Date

NO_SOURCE = ScalarNode("", Location(""))


class Kind(Word):
    """What sort of entry a ruling is."""

    QUESTION = "question"
    ERRATUM = "erratum"
    CLARIFICATION = "clarification"
    RULE = "rule"
    CONVENTION = "convention"


class Authority(Word):
    """Whose word a ruling is, from the highest down."""

    OFFICIAL = "official"
    DEVELOPER = "developer"
    EDITOR = "editor"
    TOURNAMENT = "tournament"
    COMMUNITY = "community"
    HOUSE = "house"
    DRAFT = "draft"

    def outranks(self, other: "Authority") -> bool:
        """Whether this is the higher of the two."""
        return self.place < other.place


@dataclass(frozen=True)
class WebAddress:
    """An address that is safe to link to."""

    NOTATION: ClassVar[str] = "a web address"

    text: str

    @classmethod
    def parse(cls, text: str) -> "WebAddress":
        """Read an `http` or `https` address."""
        if not re.fullmatch(r"https?://\S+", text):
            raise ValueError("Start it with https:// and leave out spaces.")
        return cls(text)


@dataclass(frozen=True)
class Citation:
    """A source that only this ruling uses, such as a designer's post in a forum.

    Attributes:
        who: Who gave the ruling.
        when: The date on which it was given.
        where: The forum thread, letter or event.
        url: Where it can be read.
    """

    who: str
    when: Date
    where: str
    url: WebAddress | None = None


@dataclass(frozen=True)
class ErratumAnswer:
    """Binds a bold Yes or No to an erratum that has no example. The test must fall the other way for `printed`.

    Attributes:
        includes: The answer is Yes if `corrected` has these words.
        lacks: The answer is Yes if `corrected` does not have these words.
        item: The correction to test, if the page has several.
    """

    includes: ScalarNode | None = None
    lacks: ScalarNode | None = None
    item: ScalarNode | None = None


@dataclass(frozen=True)
class Origin:
    """Where `rulings import` found a ruling.

    Attributes:
        file: The file's name.
        line: The line on which the entry starts.
        fingerprint: A digest of its wording, by which a later import knows that it is here already.
        source: The document, from `game.yml`, that the file holds.
        question: A digest of the entry's question, by which a revision finds it.
        answer: A digest of the entry's answer, by which a revision sees that it has changed.
        signs: A digest of the entry's symbols, blank cells and pictures, which the other digests leave out.
        headings: Digests of the headings above the entry, by which the same words under two cards are told apart.
        page: The page of a PDF on which the entry starts.
    """

    file: str
    line: int
    fingerprint: str
    source: str = ""
    question: str = ""
    answer: str = ""
    signs: str = ""
    headings: str = ""
    page: int = 0


@dataclass
class FrontMatter:
    """The keys between the `---` lines at the top of a ruling.

    Attributes:
        rules: The rules that it is about, from `game.yml`. The first files it in rulebook order.
        kind: What sort of entry it is.
        authority: Whose word the lead is. Never higher than its source's.
        source: The document that it comes from, from `game.yml`. Give this or `cites`.
        entries: The entries of the sources that it covers.
        see: Related rulings: a file name without `.md`, or `game/name` for another game's.
        exception_to: The general ruling to which it is an exception.
        replaced_by: The ruling that has taken its place.
        option: The option under which alone the lead holds.
        also_asked: Other ways in which players put the question, for search.
        aliases: Its former file names, whose addresses now lead here.
        corrects: The misprints that it corrects.
        editorial: Why there is nothing to play.
        pending: Why the engine cannot decide it yet.
        unreviewed: Marks a draft that nobody has read against its source. It needs no example, and is never verified.
        imported: Where it was imported from. Keep this when you rewrite or merge drafts.
        date: When the ruling was made, if that is not its source's date.
        editions: The editions, from `game.yml`, for which alone it holds.
        cites: A source that only this ruling uses, instead of `source`.
        also_in: Other documents, from `game.yml`, that state the same ruling.
        replaces: The ruling whose place this draft would take. `rulings accept` carries that out.
        withdrawn: When, or why, its source dropped it with nothing in its place.
        answers: For an erratum with no example, a test for each bold Yes or No, in order.
    """

    rules: Annotated[list[ScalarNode], Between(1)]
    kind: Kind
    authority: Authority
    source: ScalarNode = NO_SOURCE
    entries: list[ScalarNode] = field(default_factory=list)
    see: list[ScalarNode] = field(default_factory=list)
    exception_to: ScalarNode | None = None
    replaced_by: ScalarNode | None = None
    option: ScalarNode | None = None
    also_asked: list[str] = field(default_factory=list)
    aliases: list[ScalarNode] = field(default_factory=list)
    corrects: list[Correction] = field(default_factory=list)
    editorial: ScalarNode | None = None
    pending: ScalarNode | None = None
    unreviewed: bool = False
    imported: list[Origin] = field(default_factory=list)
    date: Date | None = None
    editions: list[ScalarNode] = field(default_factory=list)
    cites: Citation | None = None
    also_in: list[ScalarNode] = field(default_factory=list)
    replaces: ScalarNode | None = None
    withdrawn: ScalarNode | None = None
    answers: list[ErratumAnswer] = field(default_factory=list)

    @property
    def is_in_force(self) -> bool:
        """Whether it is neither replaced nor withdrawn."""
        return not (self.replaced_by or self.withdrawn)

    @property
    def is_merged(self) -> bool:
        """Whether it holds several imported entries, and not only one entry of several documents."""
        questions = {each.fingerprint: each.question for each in self.imported if each.question}
        asked = {questions.get(each.fingerprint, each.fingerprint) for each in self.imported}
        return len(asked) > 1 or len({(each.file, each.source) for each in self.imported}) < len(self.imported)

    @property
    def related(self) -> list[ScalarNode]:
        """Every ruling that the front matter names."""
        return [name for name in (self.exception_to, self.replaced_by, self.replaces, *self.see) if name]
