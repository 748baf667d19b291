"""Entries from records with named fields: the rows of a table, and the objects of JSON and YAML."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, chain, islice, pairwise, zip_longest

from .entries import leftover, make_entry
from .entry_doubts import SEVERAL_RULINGS
from .field_names import NAMES, is_marker, is_qualified, is_quantity, is_ruling, meaning_of, part_named
from .markers import (
    ANSWER,
    NAMED_SECTION,
    QUESTION,
    RULE,
    RULE_WORD,
    asks,
    ends_sentence,
    is_sentence,
    is_worded,
    labelled_rules,
    question_in,
)
from .model import Cell, Entry, Leftover, Paragraph, Piece, Style, joined
from .record_doubts import doubt_about_fields

Fields = list[tuple[str, Cell]]
Reader = Callable[[Fields, list[str]], Iterator[Piece]]

MAX_FIELDS = 250_000
_FLAG = re.compile(r"(?i)[ynx]|yes|no|true|false|[\d/.-]+")
_NO_RULING = re.compile(r"(?i)[-\u2013—]*|n/a")

_BLANK = "This row leaves a name blank. Is it about the one above?"
_LONE = "This row has only one cell. Is it about the row above, or those below?"
_RULE = re.compile(rf"(?<![\w/.])(?<!(?i:faq)[ _-])(?<!ersion )(?:{RULE}|(?![Vv])[A-Za-z]?\d{{1,4}}[a-z]?\b(?!\.\d))")
_ONLY_RULES = re.compile(rf"(?!0\.)(?:\[?{RULE}\.?\]?(?:[,;]? |[,;]|$))+")
_TERSE = re.compile(r"[^\d?.\uff1f。]{1,30}")
_PROSE = re.compile(rf"\b(?!{RULE_WORD}\b)(?:[^\W\d]{{4}}|p[pg]?\b)")


def is_header(cells: list[str]) -> bool:
    """Whether a row names the columns of a list of entries."""
    parts = {part_named(cell) for cell in cells if cell.lower() not in ("from", "to")} - {""}
    is_short = sum(map(bool, cells)) > 1 and not any(len(cell) > 30 or cell.endswith("?") for cell in cells)
    return is_short and ((len(parts) > 1 and "answer" in parts) or "question" in parts)


def is_list_of_entries(table: Paragraph, *, is_called_for: bool = False) -> bool:
    """Whether each row of a table is an entry, rather than the table being part of one.

    `is_called_for` says that the entry above introduces it as a chart. Its rows are then entries only if they have a
    header, questions or rule numbers.
    """
    rows = [[joined(cell).form for cell in row] for row in table.rows]
    is_called_for &= not any(labelled_rules(f"{row[0]} ") for row in rows)
    worded = sum(any(map(asks if is_called_for else is_worded, row)) for row in rows)
    # The first column may name the parts of one entry: its old text, and its new.
    is_one_record = len(rows) < 6 and any(len(row[0]) < 20 and part_named(row[0]) == "former" for row in rows)
    return any(map(is_header, rows[:5])) or (worded * 2 > len(rows) and not is_one_record)


def row_entries(rows: Iterable[Sequence[Cell]], headings: list[str], read: Reader) -> Iterator[Piece]:
    """The entries of a table, with or without a row of column names. A row with one short cell is a heading."""
    opening = [*islice(rows := filter(any, rows), 50)]
    start, names = _header([[joined(cell).text for cell in row] for row in opening])
    inner: list[str] = []
    sample = [[joined(cell).text for cell in row] for row in opening[start + 1 :]]
    columns = _grouping_columns(names, sample)
    keys = ["title", *names[1:]] if _opens_with_subjects(names, sample) else names
    asking = None if names else _question_column(sample)
    are_asked = asking is not None or "question" in map(part_named, names)
    above: dict[int, str] = {}
    for place, row in enumerate(chain(opening, rows)):
        texts = [joined(cell).text for cell in row]
        filled, is_body = [*filter(None, texts)], place > start and texts != names
        is_lone = len(filled) == 1 and "?" not in filled[0]
        is_short = is_lone and len(filled[0]) < 60
        is_remark = is_lone and filled[0].endswith(".") and " " in filled[0]
        doubt = _LONE * (is_body and are_asked and is_remark)
        if is_body and not (is_short and (texts[0] or not ends_sentence(filled[0]))):
            own = {column: texts[column] for column in columns if any(texts[column : column + 1])}
            # A name holds until its column, or one to the left of it, has another.
            carried = {column: name for column, name in above.items() if all(column < it for it in own)}
            above = carried | own
            inherited = [name for column, name in carried.items() if not any(texts[:column])]
            fields = [
                (name or "", cell or []) for name, cell in zip_longest(keys or _keys_by_column(texts, asking), row)
            ]
            for piece in read(fields, [*headings, *inner, *inherited]):
                if isinstance(piece, Entry):
                    piece.doubt = _BLANK if carried else piece.doubt or doubt
                yield piece
        else:
            inner, above = filled if is_body else inner, {}
            yield leftover(joined(map(joined, row), " | "), is_heading=is_body or texts == names, doubt=doubt)


def _question_column(rows: list[list[str]]) -> int | None:
    """The place of the only column in which most cells are questions."""
    columns = zip_longest(*(row for row in rows if sum(map(bool, row)) > 1), fillvalue="")
    places = [at for at, cells in enumerate(columns) if sum("?" in cell for cell in cells) > max(2, len(cells) / 2)]
    return places[0] if len(places) == 1 else None


def _keys_by_column(row: list[str], asking: int | None) -> list[str]:
    """Names for the cells of a row whose question does not end with `?`, and is known only by its column."""
    if asking is None or any(map(asks, row)) or sum(map(is_sentence, row[asking:])) != 2:
        return []
    is_pair = is_sentence(row[asking]) and is_sentence(row[asking + 1])
    subjects = ["title" if re.search(r"[^\W\d]{3}", cell) and not is_sentence(cell) else "" for cell in row[:asking]]
    return [*subjects, "question", "answer"] if is_pair else []


def _opens_with_subjects(names: list[str], rows: list[list[str]]) -> bool:
    """Whether a first column with an unknown name tells the rulings beside it apart, as a column of cards does."""
    parts, cells = {*map(part_named, names)}, [row[0] for row in rows]
    is_free = "answer" in parts and not (parts & {"title", "question"} or meaning_of(names[0])[0])
    are_names = all(re.search(r"[^\W\d]{2}", cell) and not (is_sentence(cell) or "\uff1f" in cell) for cell in cells)
    return is_free and are_names and len(set(cells)) == len(cells) > 1


def _grouping_columns(names: list[str], rows: list[list[str]]) -> list[int]:
    """The columns in which a card or a section may be named only on the first of its rows."""
    named = [place for place, name in enumerate(names) if part_named(name) in ("title", "heading")]
    is_first_free = not (names and meaning_of(names[0])[0])
    columns = {place: ["".join(row[place : place + 1]) for row in rows] for place in [0] * is_first_free + named}
    # Where a name is written again on the next row, a blank means that there is none.
    return [
        place
        for place, cells in columns.items()
        if not any(cell and (cell == below or is_sentence(cell) or cell.isdecimal()) for cell, below in pairwise(cells))
    ]


def _header(rows: list[list[str]]) -> tuple[int, list[str]]:
    """The place and the cells of the row that names the columns: by known names, or as terse where few are."""
    is_terse = [all(_TERSE.fullmatch(cell) and not is_worded(cell) for cell in row) for row in rows]
    is_first = len(rows) > 2 and rows[0][1:] and is_terse[0] and sum(is_terse[1:]) * 2 < len(rows) - 1
    # Only a title, which fills fewer cells, can stand above it.
    widest = [0, *accumulate((sum(map(bool, row)) for row in rows), max)]
    named = (each for each in enumerate(rows) if is_header(each[1]) and widest[each[0]] < widest[each[0] + 1])
    return next(named, (0, rows[0]) if is_first else (-1, []))


def record_pieces(fields: Fields, headings: list[str]) -> Iterator[Piece]:
    """The entry that a record holds, and each field's name that it leaves out. With no answer, it is a leftover."""
    places = _places([(name, joined(cell).form) for name, cell in fields])
    if "title" in places and sum(len(cell) for name, cell in fields if name == fields[places["title"]][0] != "") > 1:
        del places["title"]  # A list of the cards to which a ruling applies.
    yield (piece := _record_entry(fields, places, headings))
    if isinstance(piece, Entry):
        texts = (
            "\n\n".join(map(str, cell)) if place in places.values() else str(labelled(name, cell))
            for place, (name, cell) in enumerate(fields)
        )
        piece.text, shown = "\n\n".join(texts), " ".join(piece.body)
        for name, cell in fields:
            if not is_marker(name) and f"{name}:" not in shown:
                yield Leftover(cell[0].line, name, is_heading=True)


def _record_entry(fields: Fields, places: dict[str, int], headings: list[str]) -> Piece:
    asked, body, named, ruled, heading = (fields[places[part]][1] if part in places else [] for part in NAMES)
    question, title, rules = joined(asked).without(QUESTION), joined(named), joined(ruled)
    if title.text.isdecimal() and not is_marker(key := fields[places["title"]][0]):
        title = labelled(key, named)
    if not asked and body and (end := len(question_in(body[0].form))) and (body[1:] or end < len(body[0].text)):
        question, body = body[0].cut(0, end, "•- ").without(QUESTION), [body[0].cut(end), *body[1:]]
    is_asked, name = bool(question.text), fields[places["answer"]][0] if body else ""
    headings = [*headings, *filter(re.compile(r"\w").search, [joined(heading).text, title.text if is_asked else ""])]
    # Among other words, a whole number is a page or a quantity.
    is_prose = _PROSE.search(rules.form)
    standing = rules.standing()
    own = [rule for rule in _RULE.findall(NAMED_SECTION.sub("", standing.form)) if "." in rule or not is_prose]
    others = [each for place, each in enumerate(fields) if place not in places.values()]
    others = [(key, cell) for key, cell in others if joined(cell).text != title.text or not meaning_of(key)[0]]
    # `No.: 3` only counts the rows, and would read as an answer.
    others = [
        (key, cell) for key, cell in others if not re.fullmatch(r"(?i)(?:no|nr|#)\.? \d+", f"{key} {cell[0].text}")
    ]
    body = [] if _has_no_ruling(name, body, others, is_asked=is_asked) else [each for each in body if each.text]
    if body:
        body = _answer(name, body, others, is_asked=is_asked)
        # Words beside the rule's number are its subject.
        title, ruled = (rules, []) if is_prose and not (title.text or is_asked) else (title, ruled)
        is_struck = standing is not rules
        body += ruled if is_prose or is_struck or not own else []
    source = [each for _, cell in fields for each in cell]
    entry = make_entry(source, question if is_asked else title, body, own, headings)
    if isinstance(entry, str):
        return leftover(joined((labelled(*each) for each in fields), " | "), doubt=entry if is_asked else "")
    entry.is_question = is_asked
    if doubt := doubt_about_fields([(key, joined(cell, ", ").text) for key, cell in fields], name):
        entry.doubt = doubt
    elif own and (key := fields[places["rules"]][0]) and not part_named(key):
        entry.doubt = f'The field "{key}" was taken for the number of a rule. Is it one?'
    elif not is_asked and len(fields[places["answer"]][1]) > 2:
        entry.doubt = SEVERAL_RULINGS
    elif not is_ruling(name) and any(
        test(joined(cell).form) for _, cell in others for test in (is_sentence, is_worded)
    ):
        entry.doubt = "Several fields hold sentences. Is the first paragraph the ruling?"
    return entry


def _has_no_ruling(name: str, body: Cell, others: Fields, *, is_asked: bool) -> bool:
    """Whether the ruling is such as `N/A` or `errata: none`, and no other field has a ruling or an old value."""
    text = joined(body).text
    is_denied = not is_asked and name.lower() in ("errata", "erratum") and text.lower() in ("no", "none", "false")
    if not (is_denied or (is_ruling(name) and _NO_RULING.fullmatch(text))):
        return False
    return not any(part_named(key) or is_sentence(joined(cell).form) for key, cell in others)


def _answer(name: str, body: Cell, others: Fields, *, is_asked: bool) -> Cell:
    """The field that is the ruling, with its name wherever that adds to the meaning; then the others, with theirs."""
    first, *later = body
    former = next((each for each in others if part_named(each[0]) == "former"), None)
    instead = next((each for each in others if each[0].lower() == "with"), None)
    if instead:
        first = joined([labelled(name, [first]), labelled(*instead)])
        others = [each for each in others if each is not instead]
    elif former and not (is_asked or is_sentence(first.form)):
        # Two fragments say something only together: "from: 2, to: 3".
        first = joined([labelled(*former), labelled(name, [first])], ", ")
        others = [each for each in others if each is not former]
    elif is_asked or (part_named(name) and re.search(r"[^\W\d]", joined(body).text)):
        # Beside a card's own text, the name tells which is the correction.
        has_rival = not (is_asked or is_marker(name)) and any(part_named(key) == "answer" for key, _ in others)
        is_kept = has_rival or (is_qualified(name) and part_named(name))
        first = labelled(name, [first]) if is_kept else first.without(ANSWER)
    else:
        first = labelled(name, [first])
    return [first, *later, *(labelled(*each) for each in others)]


def labelled(name: str, cell: Cell) -> Paragraph:
    """A field as one paragraph."""
    gap = " " if sum(ends_sentence(each.form) for each in cell) * 3 > len(cell) else ", "
    return joined([Paragraph.of((name and f"{name}:", Style(cell[0].line))), joined(cell, gap)])


def _is_acceptance_flag(field: tuple[str, str], fields: list[tuple[str, str]]) -> bool:
    """Whether a field only says that an answer was accepted, or which: `answer accepted: Yes`, `accepted answer: 2`."""
    name, text = field[0].lower(), field[1]
    if "accepted" not in name or not _FLAG.fullmatch(text):
        return False
    others = [other for other, _ in fields if "accepted" not in other.lower() and not is_qualified(other)]
    return any(is_ruling(other) or (name.endswith("accepted") and other.endswith(("text", "body"))) for other in others)


def _places(fields: list[tuple[str, str]]) -> dict[str, int]:
    """Which field is which: by name, and failing that by what it holds."""

    def rank(place: int) -> tuple[object, ...]:
        # A vague name, such as `text`, is the weaker for each other word: `reference text`.
        _, likelihood, stray = meaning_of(name := fields[place][0])
        is_vague = part_named(name) == "answer" and not is_ruling(name)
        vagueness = is_vague * (1 + stray + (not is_sentence(fields[place][1])))
        return _is_acceptance_flag(fields[place], fields), vagueness, likelihood, stray, place

    parts = {place: part_named(fields[place][0]) for place in sorted(range(len(fields)), key=rank, reverse=True)}
    asking = (at for at, (_, text) in enumerate(fields) if asks(text) or (parts[at] == "title" and "?" in text))
    first, roles = next(asking, -1), [*parts.values()]
    if first >= 0 and "question" not in roles and (parts[first] != "answer" or roles.count("answer") > 1):
        parts[first] = "question"
    places = {part: place for place, part in parts.items() if part in NAMES}
    if "answer" not in places and any(meaning_of(name)[:2] == ("question", 0) for name, _ in fields):
        # Beside a field that is called the question, only a sentence can be an answer that goes by another name.
        fields = [(name, text if text.endswith(".") else "") for name, text in fields]
    unnamed = [place for place, (name, _) in enumerate(fields) if not (meaning_of(name)[0] or place in places.values())]
    found = [at for at in unnamed if _ONLY_RULES.fullmatch(fields[at][1]) and not is_quantity(fields[at][0])]
    stated = fields[places["rules"]][1] if places.keys() >= {"rules", "question"} else ""
    if is_sentence(stated) and not re.search(r"\d", stated):
        del places["rules"]  # A field such as `house_rule` states one, and needs its name.
    if "rules" not in places and found:
        places["rules"] = unnamed.pop(unnamed.index(found[0]))
    worded = [place for place in unnamed if re.search(r"[^\W\d]{2}|^\D+$", fields[place][1])]
    if "answer" not in places and worded and len(fields) > 1:
        after = [place for place in worded if place > places.get("question", len(fields))]
        longest = max(worded, key=lambda place: len(fields[place][1]))
        if after or " " in fields[longest][1] or is_worded(fields[longest][1]):
            places["answer"] = after[0] if after else longest
            if worded[0] < places["answer"] and not ends_sentence(text := fields[worded[0]][1]) and len(text) < 80:
                places.setdefault("title", worded[0])
    return places
