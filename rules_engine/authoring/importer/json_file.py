"""A FAQ kept as JSON or YAML: records in lists, in sections or by key, which inherit names and rules."""

import json
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import compress, islice
from operator import not_
from typing import Any, NamedTuple, cast

import yaml

from ...schema.limits import MAX_DEPTH
from ...schema.nodes import FASTEST_LOADER
from ...schema.typography import FALSE_LINE_END
from ..wording import one_line
from .entries import leftover
from .field_names import is_marker, is_ruling, meaning_of, part_named
from .markdown import cell_of
from .markers import asks, is_sentence, marker_of
from .model import Cell, Faq, Leftover, Piece, as_item, joined
from .record_doubts import doubt_about_standing
from .records import MAX_FIELDS, Fields, labelled, row_entries
from .sampling import check_room, read_each
from .splitter import entries_in

_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?|[\[\]{}]|[\w.+-]+')
_NUMBER = re.compile(r"[A-Z]?\d+\.\d[^\s|]*")
_LONGEST_ALIAS = 200
_CHECKPOINTS = (36_000, 60_000)  # Counts of values. 6,000 records of two fields reach the first.
_ASIDE = re.compile("(?i)notes?|comments?|title|name|edition")
_COMMENT, _CUT_SHORT = re.compile("#.*"), re.compile(r"""(?i)[^\s"'] +#\w|(?:[^\s"'.!?]|no\.) +# \d""")
_CUT = "YAML reads this as a comment. If it ends the text before it, put that text in quotation marks."
_SIGNS = {"MappingStartEvent": "{", "SequenceStartEvent": "[", "MappingEndEvent": "}", "SequenceEndEvent": "]"}


class _Text(NamedTuple):
    """A key or a scalar."""

    text: str
    line: int


class _Object(list[Any]):
    """An object's keys and values in turn, with any repeated key kept."""

    def pairs(self) -> list[tuple[_Text, Any]]:
        """Each key with its value. A key that starts with `@` only says what sort of thing the object is."""
        keys = (_Text(one_line(key.text), key.line) for each in self[::2] for key in [next(_texts(each), _NO_KEY)])
        return [pair for pair in zip(keys, self[1::2], strict=False) if not re.match("@(?!graph)", pair[0].text)]


_Pairs = list[tuple[_Text, Any]]
_NO_KEY = _Text("", 1)


def split_json(text: str, faq: Faq) -> Iterator[Piece]:
    """The entries of a JSON or JSON Lines file. `json` vets the file, but has no lines and would read 8.20 as 8.2."""
    faq.limit("values", len(tokens := [*islice(_TOKEN.finditer(text), MAX_FIELDS + 1)]), MAX_FIELDS)
    yield from _walk(_tree(_json_events(text, tokens), faq), _NO_KEY, [], faq)
    decoder, end = json.JSONDecoder(parse_int=str, strict=False), 0
    while start := re.compile(r"\S").search(text, end):
        try:
            end = decoder.raw_decode(text, start.start())[1]
        except json.JSONDecodeError as error:
            fix = 'Look for a missing or extra comma, a comment, or quotation marks other than straight ones (").'
            faq.refuse(f"This is not valid JSON: {error.msg} (column {error.colno}). {fix}", error.lineno)


def split_yaml(text: str, faq: Faq) -> Iterator[Piece]:
    """The entries of a YAML file."""
    text = FALSE_LINE_END.sub(" ", text)
    try:
        return _walk(_tree(_yaml_events(text, faq), faq), _NO_KEY, [], faq)
    except yaml.YAMLError as error:
        line = min(getattr(getattr(error, "problem_mark", None), "line", 0), text.rstrip().count("\n")) + 1
        cause = getattr(error, "problem", "it has a control character")
        faq.refuse(f"This is not valid YAML: {cause}. Indent with spaces, and check the quotation marks.", line)


def _json_events(text: str, tokens: list[re.Match[str]]) -> Iterator[str | _Text]:
    line, counted, words = 1, 0, {"true": "Yes", "false": "No", "null": ""}
    for token in tokens:
        line, counted = line + text.count("\n", counted, token.start()), token.start()
        try:
            value = json.loads(token[0], strict=False) if "\\" in token[0] else words.get(token[0], token[0].strip('"'))
        except json.JSONDecodeError:
            return
        yield token[0] if token[0] in "[]{}" else _Text(value, line)


def _yaml_events(text: str, faq: Faq) -> Iterator[str | _Text]:
    anchors: dict[str | None, str] = {}
    end, end_line, has_comments = 0, 1, "#" in text
    for event in yaml.parse(text, FASTEST_LOADER):
        start, stop = cast(yaml.Mark, event.start_mark), cast(yaml.Mark, event.end_mark)
        # A comment may be the end of an answer, as in `a: Use card #2.`
        if has_comments and (comments := [*_COMMENT.finditer(text, end, start.index)]):
            first = end_line + text.count("\n", end, comments[0].start())
            is_cut = end and first == end_line and _CUT_SHORT.search(text, max(end - 3, 0), comments[0].end())
            faq.unplaced.append(Leftover(first, " ".join(each[0] for each in comments), doubt=_CUT if is_cut else ""))
        line, (end, end_line) = start.line + 1, max((end, end_line), (stop.index, stop.line + 1))
        if isinstance(event, yaml.ScalarEvent):
            yield _Text(value := "" if event.value in ("~", "null") else event.value, line)
            # Only short text is repeated, so that a small file cannot grow without bound.
            if event.anchor and len(value) <= _LONGEST_ALIAS:
                anchors[event.anchor] = value
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                faq.warn(f"The alias *{event.anchor} was not followed.", line)
            yield _Text(anchors.get(event.anchor, ""), line)
        elif sign := _SIGNS.get(type(event).__name__):
            yield sign


def _tree(events: Iterator[str | _Text], faq: Faq) -> Any:
    """The one value of a file, or a list if it has several."""
    stack: list[list[Any]] = [[]]
    for count, event in enumerate(events):
        faq.limit("values", count, MAX_FIELDS)
        if count in _CHECKPOINTS:
            _check_room_so_far(_root(stack), faq)
        if isinstance(event, _Text):
            stack[-1].append(event)
        elif event in "]}":
            del stack[max(len(stack) - 1, 1) :]
        elif len(stack) > MAX_DEPTH:
            faq.refuse(f"This is nested more than {MAX_DEPTH} levels deep. Flatten it.")
        else:
            stack[-1].append(node := _Object() if event == "{" else [])
            stack.append(node)
    return _root(stack)


def _check_room_so_far(root: Any, faq: Faq) -> None:
    """Refuse a list whose finished records are already too many, since parsing the rest may take a second.

    Not an object: a later key, such as `faq`, may show that an earlier list holds no entries.
    """
    records = [each for each in root[:-1] if isinstance(each, _Object)] if type(root) is list else []
    check_room(records, lambda record, scratch: _walk(record, None, [], scratch), faq)


def _root(stack: list[list[Any]]) -> Any:
    return stack[0][0] if len(stack[0]) == 1 else stack[0]


def _walk(value: Any, key: _Text | None, headings: list[str], faq: Faq) -> Iterator[Piece]:
    """The entries in a value. `key` is the author's text that it stands under, if any, and None for a list's item."""
    named = _fields("rule" if _NUMBER.fullmatch(key.text) else "term", key, faq) if key else []
    if isinstance(value, _Object):
        yield from _walk_object(_zipped(value.pairs()), key, named, headings, faq)
    elif isinstance(value, _Text) or (key and asks(key.text)):
        is_statement = named or " " in value.text
        yield from entries_in([*named, *_fields("text" if is_statement else "", value, faq)], headings)
    elif 1 < len(value) <= 4 and _is_exchange(*value[-2:]) and not named:
        yield from entries_in([field for item in value for field in _fields("", item, faq)], headings)
    else:
        yield from (leftover(joined(cell), is_heading=True) for _, cell in named)
        headings = [*headings, *(joined(cell).text for _, cell in named)]
        if all(type(row) is list and row[1:] and all(isinstance(item, _Text) for item in row) for row in value):
            yield from row_entries([[_cell(item, faq) for item in row] for row in value], headings, entries_in)
        else:
            yield from read_each(value, lambda item, faq: _walk(item, None, headings, faq), faq)


def _walk_object(pairs: _Pairs, key: _Text | None, named: Fields, headings: list[str], faq: Faq) -> Iterator[Piece]:
    nests = _nesting(pairs, key)
    flat = [(name.text, _fields(name.text, value, faq)) for name, value in compress(pairs, map(not_, nests))]
    fields = [each for _, inner in flat for each in inner]
    # The name inside an object such as `rival`, or in a table of cards, is not this object's own.
    tables = {name.text for name, value in pairs if type(value) is list and value[1:] and _keys(value[0])}
    own = [
        each for name, inner in flat if (part_named(name) or is_marker(name)) and name not in tables for each in inner
    ]
    ranked = sorted([*own, *named], key=lambda field: meaning_of(field[0]), reverse=True)
    parts = {part_named(name): joined(cell, ", " if part_named(name) == "rules" else " ").text for name, cell in ranked}
    if key and named and not (any(nests) or _is_subject(key.text)):
        # A key such as `night_raid` files its record, but one such as `q12` only numbers a question.
        yield Leftover(key.line, key.text, is_heading=True)
        named, headings = [], headings if "question" in parts and re.search(r"\d", key.text) else [*headings, key.text]
    # What stands beside a list of entries describes them, unless it is a whole entry itself.
    title = parts.get("title") or parts.get("heading", "")
    if not any(nests) or any(map(is_ruling, dict(fields))):
        yield from entries_in([*named, *fields], headings)
    else:
        for name, cell in (*named, *fields):
            is_used = joined(cell).text == title or part_named(name) == "rules"
            is_in_table = name.partition(" ")[0] in tables
            doubt = "" if is_in_table else doubt_about_standing([(name, joined(cell, ", ").text)])
            yield leftover(joined(cell) if is_used else labelled(name, cell), is_heading=is_used, doubt=doubt)
            yield from [Leftover(cell[0].line, name, is_heading=True)] if is_used and not is_marker(name) else []
    rules = parts.get("rules", "")
    heading = f"[{rules}] {title.removeprefix(rules)}".strip() if re.match(r"[A-Z]?\d", rules) else title
    is_titled = key != _NO_KEY and any(part_named(name) == "title" for name, _ in fields)

    def read(pair: tuple[_Text, Any], faq: Faq) -> Iterator[Piece]:
        inner, value = pair
        is_wrapper = is_marker(inner.text) and not re.search(r"\d", inner.text)
        is_serial = re.search(r"\d", inner.text) and part_named(inner.text) in ("question", "answer")
        is_own = not (is_titled or part_named(inner.text) or is_wrapper)
        is_own |= isinstance(value, _Text) or _is_subject(inner.text) or bool(re.match(r"[A-Z].* ", inner.text))
        above = [heading] if heading else []
        if not (is_own or is_wrapper):
            # A key such as `points` or `banned` says what the entries below it mean. One such as `q12` does not.
            yield Leftover(inner.line, inner.text, is_heading=True)
            above += [] if is_serial else [": ".join([*above, inner.text])]
        yield from _walk(value, inner if is_own else _NO_KEY, [*headings, *above], faq)

    yield from read_each([*compress(pairs, nests)], read, faq)


def _zipped(pairs: _Pairs) -> _Pairs:
    """A list of questions and an equally long list of answers, as one list of records."""
    lists = [pair for pair in pairs if type(pair[1]) is list and all(isinstance(it, _Text) for it in pair[1])]
    parts = {part_named(name.text): (name, items) for name, items in lists if is_marker(name.text)}
    (question, asked), (answer, answered) = (parts.get(part, (_NO_KEY, [])) for part in ("question", "answer"))
    if len(asked) != len(answered) or len(asked) < 2 or not all(asks(each.text) for each in asked):
        return pairs
    records = [_Object([question, one, answer, other]) for one, other in zip(asked, answered, strict=True)]
    return [*(pair for pair in pairs if pair[0] not in (question, answer)), (question, records)]


def _nesting(pairs: _Pairs, key: _Text | None) -> list[bool]:
    """For each value of an object, whether it holds entries of its own, rather than being a field of the object."""
    names = [name.text for name, _ in pairs]
    scalars = {name.text: value for name, value in pairs if isinstance(value, _Text) and value.text}
    is_prose, are_subjects = all(is_sentence(each.text) for each in scalars.values()), all(map(_is_subject, names))
    is_unnamed = sum(not meaning_of(name)[0] for name in names) * 2 > len(names)
    # Keys that each name a card or a rule, with its text for a value.
    is_keyed = is_prose and are_subjects if key is None else are_subjects or (is_prose and is_unnamed)
    is_asked = _any(asks, scalars.values()) or any(name.lower() in ("q", "question") for name in names)
    is_whole = is_asked or any(map(is_ruling, scalars))
    about = ("meta", "metadata", *["notes"] * (key == _NO_KEY and sum(type(it) is list for _, it in pairs) > 1))
    has_text = key != _NO_KEY and "answer" in map(part_named, scalars)

    def nests(name: str, value: Any) -> bool:
        if asks(name) or _NUMBER.match(name) or (_is_subject(name) and not any(_texts(value))):
            return True
        if isinstance(value, _Text) or not value:
            if not any(_texts(value)) and (is_ruling(name) or name in ("faq", "faqs")) and not is_whole:
                return True  # A card that has no rulings.
            return is_keyed and not is_asked and meaning_of(name)[0] != "bookkeeping"
        record = value if isinstance(value, _Object) else value[0]
        inner = record.pairs() if isinstance(record, _Object) else []
        parts, is_answer = {part_named(each.text) for each, _ in inner}, part_named(name) == "answer"
        if "rendered" in _keys(value):
            return False  # How WordPress wraps a text.
        if {"question", "answer"} <= parts or (not is_asked and _is_keyed_records(value)):
            return True
        is_article = name in ("body", "text", "content") and "title" in scalars and not _any(asks, value)
        if is_whole or is_article or name.strip("_") in about:
            return False
        if is_answer and record is value and "answer" in parts and scalars:
            return False  # An answer in parts, such as its text and its author.
        if part_named(name) == "title" and record is value and not name.endswith("s") and any(map(is_ruling, names)):
            return False  # The card that the rulings are about.
        is_listing = not has_text or is_answer or "answer" in parts or any(isinstance(it, list) for _, it in inner)
        is_change = "former" in parts and (record is not value or not scalars)
        is_worded = _any(is_sentence, value) or any(map(asks, _keys(value)))
        return is_listing and ((is_answer and not has_text) or is_change or is_worded)

    found = [nests(name.text, value) for name, value in pairs]
    if any(_has_rulings(value) for _, value in compress(pairs, found) if type(value) is list):
        found = [it and not _is_catalogue(name.text, value) for it, (name, value) in zip(found, pairs, strict=True)]
    # A card with no rulings is a record like those beside it.
    shapes = {_keys(value) for _, value in compress(pairs, found)} - {()}
    return [it or _keys(value) in shapes for it, (_, value) in zip(found, pairs, strict=True)]


def _has_rulings(value: Any) -> bool:
    """Whether a value holds a question, or a field that is named as a question, a ruling or corrected text."""
    if isinstance(value, _Text):
        return asks(value.text)
    is_named = any(is_ruling(key) or part_named(key) in ("question", "former") for key in _keys(value))
    return is_named or any(map(_has_rulings, value))


def _is_catalogue(name: str, value: Any) -> bool:
    """Whether a list's records only describe things, such as sources: few have a sentence, other than in a note."""
    if type(value) is not list or not value or not all(isinstance(item, _Object) for item in value):
        return False
    fields = ([each for key, each in item.pairs() if not _ASIDE.fullmatch(key.text)] for item in value)
    stating = sum(_any(is_sentence, each) for each in fields)
    return stating * 2 < len(value) and not (is_ruling(name) or asks(name) or _has_rulings(value))


def _keys(value: Any) -> tuple[str, ...]:
    return tuple(sorted(key.text for key, _ in value.pairs())) if isinstance(value, _Object) else ()


@lru_cache(maxsize=1024)
def _is_subject(key: str) -> bool:
    """Whether a key is the author's text, such as a question or a card, rather than the name of a field."""
    return key.endswith("?") or (bool(re.search(r"^[A-Z]|^\d+\.\d|[ |]", key)) and not part_named(key))


def _is_keyed_records(value: Any) -> bool:
    """Whether an object's values are all objects with some field in common, and that field holds sentences."""
    if not (isinstance(value, _Object) and value[2:] and all(isinstance(item, _Object) for item in value[1::2])):
        return False
    worded = ({key.text for key, each in it.pairs() if _any(is_sentence, each)} for it in value[1::2])
    return any(part_named(name) for name in set.intersection(*worded))


def _is_exchange(question: Any, answer: Any) -> bool:
    """Whether two items of a list are a question alone and its answer."""
    asked, answered = ([it.text for it in _texts(item) if is_sentence(it.text)] for item in (question, answer))
    return [*map(asks, asked)] == [True] and len([*_texts(question)]) < 3 and not any(map(asks, answered))


def _any(test: Callable[[str], bool], value: Any) -> bool:
    return any(test(each.text) for each in _texts(value))


def _texts(value: Any) -> Iterator[_Text]:
    """Every scalar in a value that is not empty."""
    if isinstance(value, _Text):
        yield from [value] if value.text else []
    else:
        items = (item for _, item in value.pairs()) if isinstance(value, _Object) else value
        yield from (each for item in items for each in _texts(item))


def _cell(value: Any, faq: Faq) -> Cell:
    return [paragraph for each in _texts(value) for paragraph in cell_of(*each, faq)]


def _fields(name: str, value: Any, faq: Faq) -> Fields:
    """A value as fields. Those of an inner object have both names: `cost old`."""
    if isinstance(value, _Object):
        return [each for key, item in value.pairs() for each in _fields(f"{name} {key.text}".lstrip(), item, faq)]
    if isinstance(value, list) and not all(isinstance(item, _Text) for item in value):
        return [each for item in value for each in _fields(name, item, faq)]
    cell = _cell(value, faq)
    is_answer_list = isinstance(value, list) and cell[1:] and is_ruling(name) and is_marker(name)
    if is_answer_list and not any(is_sentence(each.form) or marker_of(each.form) for each in cell):
        # The first of several names is no answer alone.
        cell = [*map(as_item, cell)]
    return [(name, cell)] if cell else []
