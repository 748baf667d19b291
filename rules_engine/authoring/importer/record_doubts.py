"""Signs in a record's fields, or in any entry's headings, that its ruling is not in force or was misread."""

import re

from .field_names import is_ruling, meaning_of, part_named

_RETIRED = (
    r"(?:withdrawn|superseded|deprecated|obsolete|outdated|retracted|retired|deleted|trash|rescinded|revoked"
    r"|overruled|overturned|archived)"
)
_NOT_IN_FORCE = re.compile(
    rf"(?i).*(?:{_RETIRED}|replaced[ _]?by)[^:]*: (?!(?:no?|false|0|none|-)$)"
    rf"|.*(?:status|state): (?:(?!not? |never )\w+ )*(?:{_RETIRED}|replaced|rejected|inactive)"
    rf"|tags: (?:.*[ ,;])?(?<!not )(?:{_RETIRED}|rejected)(?:[,;]|$)"
    r"|(?:.*[ _]|is)?(?:active|valid|current|correct|accepted): (?:no|false|0)$"
)
_RETIRED_GROUP = re.compile(rf"(?i)(?:.*: )?{_RETIRED}(?:[ _](?:rulings|questions|answers|errata|entries|faqs?))?:?")
_DENIED = re.compile(r"(?i)(?:is[ _]?)?(?:allowed|legal|permitted|possible): (?:no|false|0)$")
_ROW_NUMBER = re.compile(r"(?i)(?:card|unit|rule|section|category|topic)[ _]?ids?: \d+$")
_RICH_TEXT = re.compile(r"\b(?:children (?:text|_?type)|content (?:content|marks|nodeType)|ops insert)\b")


def doubt_about_standing(fields: list[tuple[str, str]]) -> str:
    """Why the rulings in or below a record may not be in force. `fields` are its names and texts."""
    retiring = (field for name, text in fields if _NOT_IN_FORCE.match(field := f"{name[-60:]}: {text[:40]}"))
    return next((f'This is marked "{field}". Is the ruling still in force?' for field in retiring), "")


def doubt_about_headings(headings: list[str]) -> str:
    """Why the rulings under some headings or keys may not be in force."""
    retiring = filter(_RETIRED_GROUP.fullmatch, headings)
    return next((f'This is listed under "{each}". Is the ruling still in force?' for each in retiring), "")


def doubt_about_fields(fields: list[tuple[str, str]], answer: str) -> str:
    """Why a record's draft may mislead. `answer` names the field with which it opens."""
    if any(_RICH_TEXT.search(name) for name, _ in fields):
        return "This is an editor's rich text, whose pieces are out of order here. Export it as HTML or Markdown."
    if retired := doubt_about_standing(fields):
        return retired
    if denial := next(filter(_DENIED.match, map(": ".join, fields)), ""):
        return f'This is marked "{denial}". Does the draft open by saying so?'
    if sum(meaning_of(name)[:2] == meaning_of(answer)[:2] for name, _ in fields) > 1 and is_ruling(answer):
        return "This has several answers. Does the draft open with the one that holds?"
    numbered = (name for name, text in fields if part_named(name) and _ROW_NUMBER.match(f"{name}: {text}"))
    return next((f'"{name}" may point to a row of another table. Which card or rule is it?' for name in numbered), "")
