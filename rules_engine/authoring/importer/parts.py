"""A paragraph as the splitter sees it: its sign, and the paragraphs that belong to it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum

from . import markers
from .markers import KIND_TAG, asks, marker_of
from .model import Paragraph

Role = IntEnum("Role", "ATTACHED ANSWER PLAIN ITEM NAMED BOLD ASKING NUMBERED RULE QUESTION HEADING")
"""What a paragraph seems to be, from the weakest sign of a new entry to the strongest.

`ATTACHED` leans on what is above it, as a table or an example does. `ITEM` has a bullet or a letter, and `NAMED` opens
as `Counters: …` does. `ASKING` reads as a question, but only `QUESTION` is marked as one.
"""

LISTS = (Role.ITEM, Role.NUMBERED)

CENTRED = 20
"""The least indent of a line that is centred, rather than set in."""

LIMIT = "limit"
"""The shape of a line such as `First edition only:`, which is the lowest of headings."""


@dataclass(eq=False)
class Part:
    """A paragraph, its sign, and the paragraphs that belong to it.

    Attributes:
        text: The paragraph's text, as the splitter reads it.
        shape: What its sign has in common with those of its list: `9.` for every number with a full stop.
        lead: The words with which it opens in bold.
        label: Its label, if that takes turns with others through the document, as `Was` and `Now` do.
        level: Its rank as a heading, or as a question that is set as one.
        is_title: Whether it looks like a heading, though no markup makes it one.
        lists_entries: Whether it is a table with an entry in each row.
        repeats: Whether it is one of a series.
        is_answered_below: Whether the next paragraph is set as this document's answers are.
        is_named_by_number: Whether its number is its subject's, as a hex's is, and no place in a list.
        is_passage: Whether it is a numbered rule that the paragraph above gives in full.
        doubt: Why the passage that it introduces, or that stands above it, may end in the wrong place.
    """

    paragraph: Paragraph
    text: str = ""
    role: Role = Role.PLAIN
    shape: str = ""
    lead: str = ""
    label: str = ""
    level: float = 0
    is_title: bool = False
    lists_entries: bool = False
    repeats: bool = False
    is_answered_below: bool = False
    is_named_by_number: bool = False
    is_passage: bool = False
    doubt: str = ""
    children: list["Part"] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.words = self.text[len(marker_of(self.text)) :]
        self.number = int(found[1]) if (found := re.match(r"\W{0,4}(\d{1,4})", self.text)) else -1
        self.is_sentence = markers.is_sentence(self.text)
        self.is_tagged = bool(KIND_TAG.search(self.text, 0, 60))
        self.corrects = self.is_tagged or bool(markers.CORRECTION.search(self.text))
        self.announces = self.text.endswith((":", ",")) or (self.is_tagged and not self.is_sentence)
        # A question in parentheses is an aside.
        is_asked = "?" in re.sub(r"(?<=\S) \([^()]*\)", "", self.words) and not markers.VERDICT.match(self.words)
        self.asks = is_asked and bool(asks(self.words) or markers.question_in(self.words))

    @property
    def is_heading(self) -> bool:
        """Whether it only names what is below it."""
        return self.is_title or self.role is Role.HEADING

    @property
    def is_question(self) -> bool:
        """Whether it is marked as a question, or reads as one."""
        return self.role is Role.QUESTION or self.asks

    @property
    def rule(self) -> str:
        """The first rule with which it is labelled, if any."""
        return "".join(markers.labelled_rules(self.text)[:1])

    @property
    def states(self) -> bool:
        """Whether it, or anything that belongs to it, is a sentence."""
        return any(each.is_sentence for each in self.flat())

    def attach(self) -> None:
        """Take away its sign, so that it stays with the paragraph above."""
        self.role, self.is_title, self.shape = Role.ATTACHED, False, ""

    def flat(self) -> Iterator["Part"]:
        """This part and all that belong to it, in order."""
        yield self
        for child in self.children:
            yield from child.flat()


def with_neighbours(parts: list[Part]) -> Iterator[tuple[Part, Part, Part]]:
    """Each part between the one above it and the one below it. An empty part stands in at either end."""
    edge = Part(Paragraph.of())
    return zip([edge, *parts], parts, [*parts[1:], edge], strict=False)
