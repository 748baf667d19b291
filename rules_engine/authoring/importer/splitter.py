"""Splitting a document into entries, by way of its paragraphs' signs, their tree, and its sections."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, takewhile

from .candidates import Candidate, are_rulings, is_apparatus, is_preface
from .contents import mark_contents
from .entries import entry_of, leftover
from .field_names import is_marker, part_named
from .gatherer import nested
from .markers import ANSWER, BULLET, RULE, asks, is_sentence, labelled_rules, marker_of
from .model import Cell, Entry, Leftover, Paragraph, Piece, joined
from .neighbours import UNMARKED, relate
from .parts import Part
from .records import Fields, labelled, record_pieces, row_entries
from .roles import with_roles
from .runons import cut_run_ons, question_label
from .sections import candidates_in

_RULE_ALONE = re.compile(rf"[(\[]?{RULE}[)\]]?[.:]?")


def split_document(paragraphs: list[Paragraph]) -> Iterator[Piece]:
    """The entries that a document holds, and what is left over."""
    mark_contents([each for each in paragraphs if not each.is_furniture])
    yield from (leftover(each) for each in paragraphs if each.is_furniture)
    shown = [Paragraph.of(), *(each for each in paragraphs if not each.is_furniture)]
    cuts = [(each, _replaced_number(each, above)) for above, each in pairwise(shown)]
    yield from (leftover(each.cut(0, end)) for each, end in cuts if end)
    body = [*cut_run_ons([each.cut(end) if end else each for each, end in cuts])]
    found = [*candidates_in(nested(with_roles(_answers_beside_questions(body))), [])]
    yield from (each for each in found if isinstance(each, Leftover))
    candidates = [each for each in found if isinstance(each, Candidate)]
    entries: list[tuple[Entry, Part]] = []
    for (part, headings, _, lead_in), is_ruling in zip(candidates, are_rulings(candidates), strict=True):
        if not is_ruling:
            is_front_matter = not (entries or headings[1:]) and (is_preface(part) or is_apparatus(part))
            doubt = UNMARKED * (part.states and not is_front_matter)
            for each in part.flat():
                yield leftover(each.paragraph, is_heading=each.is_heading, doubt=doubt * (each is part))
        elif part.paragraph.rows:
            yield from row_entries(part.paragraph.rows, headings, entries_in)
        else:
            for piece in entry_of([*part.flat()], headings, lead_in):
                if isinstance(piece, Entry):
                    entries.append((piece, part))
                yield piece
    table_rows = sum(len(each.part.paragraph.rows) for each in candidates if each.part.lists_entries)
    relate(entries, body[-1].line if body else 0, table_rows)


def _replaced_number(paragraph: Paragraph, above: Paragraph) -> int:
    """The length of a struck-out rule number that opens a paragraph, if another number stands after it."""
    end = sum(1 for _ in takewhile(lambda style: style.struck, paragraph.styles))
    if not end or paragraph.rows or not _RULE_ALONE.fullmatch(paragraph.form[:end].strip()):
        return 0
    rest = paragraph.cut(end).form
    # Below a question or before its unit, such a number is a quantity: `~~1.5~~ 2.5 coins`.
    is_quantity = asks(above.form) or rest.removeprefix(marker_of(rest))[:1].islower()
    return end if labelled_rules(rest) and not is_quantity else 0


def _answers_beside_questions(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Where a file lists `Q1` to `Q9` and only then `A1` to `A9`, each answer moved up to its question."""
    labels = [re.match(r"([QA]) ?(\d{1,4})[.:)]? ", paragraph.form) for paragraph in paragraphs]
    if not re.fullmatch("Q{2,}A{2,}", "".join(label[1] for label in labels if label)):
        return paragraphs
    numbers = [0]
    for label, paragraph in zip(labels, paragraphs, strict=True):
        numbers.append(int(label[2]) if label else 0 if paragraph.form.isalpha() else numbers[-1])
    return [paragraphs[place] for place in sorted(range(len(paragraphs)), key=lambda place: numbers[place + 1])]


def _holds_entries(cell: Cell, *, is_answer: bool) -> bool:
    """Whether a field is a document of its own: its questions or its labels repeat, or it is only lists."""
    labels = Counter(each.form for each in cell if len(each.form) < 30 and re.search(r"\w", each.form))
    if sum(bool(question_label(each.form)) for each in cell) > 1 or max([0, *labels.values()]) > 2:
        return True
    items = [each.form for each in cell if BULLET.match(each.form)]
    # Italics above a list quote the card that it is about.
    prose = (each.form for each in cell if not (BULLET.match(each.form) or each.styles[-1].italic))
    is_list = all(ANSWER.match(text) or not is_sentence(text) for text in prose)
    return is_list and not is_answer and len(items) > 1 and all(map(is_sentence, items[:2]))


def entries_in(fields: Fields, headings: list[str]) -> Iterator[Piece]:
    """The entry that some fields make, or the entries, if one field holds many questions or the fields are numbered."""
    fields = [(name, cell) for name, cell in fields if cell]
    is_asked = any(part_named(name) == "question" or asks(joined(cell).form) for name, cell in fields)
    many = next((cell for _, cell in fields if _holds_entries(cell, is_answer=is_asked)), None)
    starts = [at for at, (name, _) in enumerate(fields) if part_named(name) == "question" and re.search(r"\d", name)]
    if many:
        names = [joined(cell).text for name, cell in fields if part_named(name) == "title"]
        names += (joined(cell).text for name, cell in fields if re.search(r"(?i)code$|^id$", name))
        names.sort(key=str.isdecimal)  # A card's name says more than its number.
        headings = [*headings, *names[:1]]
        yield from (leftover(labelled(name, cell)) for name, cell in fields if cell is not many)
        yield from (Leftover(cell[0].line, name, True) for name, cell in fields if cell is many and not is_marker(name))
        quoted = [*takewhile(lambda each: each.styles[-1].italic and BULLET.match(many[-1].form), many[:-1])]
        yield from map(leftover, quoted)
        for piece in split_document(many[len(quoted) :]):
            if isinstance(piece, Entry):
                piece.headings = [*headings, *(": ".join([*names[:1], each]) for each in piece.headings)]
            yield piece
    elif fields:
        for start, end in pairwise([0, *starts[1:], len(fields)]):
            yield from record_pieces(fields[start:end], headings)
