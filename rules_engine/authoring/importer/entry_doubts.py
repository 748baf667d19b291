"""What the paragraphs of one entry show about it: that they may be several entries, or less than one."""

import re
from itertools import pairwise

from . import markers
from .model import Entry, Paragraph
from .parts import Part, Role
from .runons import question_label
from .wordings import has_both_labels, is_wording, opens_with_error

_FOOTNOTE = re.compile(r"\*{1,3}(?= ?\w)|[†‡]|[⁰¹²³⁴-⁹]+|\[\^?\d\d?\]")
_POINTS_ON = re.compile(r"(?i)\b(?:following|next|remaining) (?:\w+ )?(?:answers|questions|rulings|errata|section)\b")
_POINTS_BACK = re.compile(
    r"(?i)^(?:ditto|likewise|same(?: answer| here)?)\.?$"
    r"|^see (?:Q|question )\d|^(?:(?:see|same)\b.*|as (?:\w+ ){0,2})"
    r"\b(?:above\b|(?:previous|preceding) (?:question|answer|entry|ruling))"
)
_REVISION = re.compile(r"(?i)\W?(?:clarification|correction|update|edit|reversal)\b[^:.]{0,25}:")
SEVERAL_RULINGS = "This is long, or has several parts. Does it hold several rulings?"
_LONG_ENTRY, _MOST_CLAUSES, _LONGEST_POINTER = 1500, 3, 60


def doubt_about_words(title: str, standing: list[str], length: int) -> str:
    """Why an entry's split may be wrong, by its words alone, which a record has too.

    `standing` is the title and each paragraph of the answer, less what is struck out. `length` counts all its text.
    """
    answer = standing[1:]
    if re.search(r"\?(?![a-z]+=)", "".join(answer)):
        return "The answer holds a question. Is it another entry?"
    if markers.VERDICT.match(title) and not any(re.match(r"No\. ?\d", text) for text in standing[:2]):
        return "This opens as an answer does. Where is its question?"
    if "?" in title and not answer[1:] and re.fullmatch(rf"{markers.RULE_WORD} {markers.RULE}", answer[0]):
        return "The answer is only the number of a rule. Is the real one below?"
    if opens_with_error(answer):
        return "This opens with wording that it goes on to correct. Should the correction come first?"
    if len(answer[0]) < _LONGEST_POINTER and _POINTS_BACK.search(answer[0]):
        return "This points to another entry, which its page will not stand beside. Which one?"
    is_run_on = title.count("; ") > _MOST_CLAUSES and "?" not in title
    return SEVERAL_RULINGS * (length > _LONG_ENTRY or is_run_on)


def doubt_about(entry: Entry, group: list[Part], words: Paragraph) -> str:
    """Why an entry's split may be wrong, if it may. `words` is its first paragraph, without the label."""
    first, title, body, is_question = group[0], entry.asked, entry.answer, entry.is_question
    answers, label = sum(part.role is Role.ANSWER for part in group), question_label(first.text)
    labelled = any(part.role in (Role.NAMED, Role.BOLD) and not _is_named_part(part) for part in group[2:])
    quoted = {part for above, part in pairwise(group) if above.text.endswith(":") and part.text[0] in "\"'“\u2018"}
    loose = sum(
        part.is_sentence and not (part in quoted or _is_named_part(part) or markers.REMARK.match(part.text))
        for part in group
    )
    is_cut = group[2:] and group[-1].role is Role.PLAIN and not (group[-1].is_sentence or group[-1].shape)
    is_case = first.role is Role.ITEM and first.repeats and not (group[1:] or markers.is_finished(first.text))
    is_marked = answers or first.level or (first.lead and len(title.form) <= len(first.lead))
    is_guessed = is_question and not (is_marked or markers.asks(title.form))
    is_inline = is_question and not answers and group[1:] and body[0].text in words.text
    is_ambiguous = (
        is_inline and not markers.VERDICT.match(body[0].form) and (label or markers.VERDICT.match(group[1].text))
    )
    is_reordered = any(part.paragraph is not written for part, written in zip(group, entry.source, strict=True))
    is_new_guessed = is_reordered and not has_both_labels(group)
    is_name = not (is_question or group[1:] or first.corrects) and _is_name(first.words)
    is_buried = not answers and any(markers.is_called_ruling(each.form) for each in body[1:])
    is_revised = is_question and any(_REVISION.match(each.form) for each in body[1:])
    is_quoted_again = any(below.is_quoted > above.is_quoted for above, below in pairwise(body))
    is_quoted_again &= is_question and first.paragraph.is_quoted
    has_ruling = any(markers.is_called_ruling(part.text) for part in group)
    doubts = {
        "Text follows the question mark. Is it the answer, or more of the question?": is_ambiguous,
        "The question does not end with a question mark. Does the answer start in the right place?": is_guessed,
        "A later paragraph is called the ruling. Should the draft open with it?": is_buried,
        "A later paragraph revises the answer. Should the draft open with it?": is_revised,
        "This quotes something further. Is that another question?": is_quoted_again,
        "This has two answers. Does the second belong to another question?": answers > 1,
        SEVERAL_RULINGS: labelled or loose > (5 if is_question else 3 if first.level and not has_ruling else 1),
        "The last line is no sentence. Is it the heading of what follows?": is_cut,
        "This is no full sentence. Are these items the cases of one ruling?": is_case,
        "This is only a few words. Is it a heading, or the name of what follows?": is_name,
        "This has an e-mail address. Is its end a signature?": re.search(r"\w@\w+\.\w", " ".join(entry.body)),
        "A later paragraph was put first, as the new wording. Does it replace the other?": is_new_guessed,
    }
    # What introduces a passage may stand below the entry's heading or its question.
    lead_ins = (above for above, part in pairwise(group) if part.is_passage)
    about_passage = next((part.doubt for part in (first, *lead_ins) if part.doubt), "")
    return about_passage or _misplaced(group) or entry.doubt or next(filter(doubts.get, doubts), "")


def _is_name(words: str) -> bool:
    """Whether the words of a statement are too few to rule on anything, or are set as a heading is."""
    is_short = words.isascii() and words.count(" ") < 2 and not words.endswith(".")
    return is_short or markers.is_title(words.replace(":", ""))


def _is_named_part(part: Part) -> bool:
    """Whether a paragraph's label names a part of an entry, rather than another entry."""
    return bool(part.label or part.is_passage or markers.RULING_LABEL.match(part.text)) or is_wording(part.text)


def _misplaced(group: list[Part]) -> str:
    """Why a paragraph of an entry may not belong where the draft has it."""
    roles = [part.role for part in group]
    answer = roles.index(Role.ANSWER) if Role.ANSWER in roles else 0
    if any(part.paragraph.rows for part in group[1:answer]):
        return "The table in this question was put below the answer."
    if any(part.paragraph.is_below_line for part in group[max(answer, 1) + 1 :]):
        return "A line is drawn across this entry. Does the text below the line belong to it?"
    if group[-1].text.endswith(("as follows.", "as follows:")):
        return "This ends by pointing to what follows. Are the entries below part of it?"
    if not group[max(answer, 1) + 1 :]:
        return ""
    *above, last = (part.text for part in group)
    if last.endswith(":") or _POINTS_ON.search(last):
        return "The last paragraph speaks of what follows. Does it belong to the entries below?"
    if (note := _FOOTNOTE.match(last)) and not any(note[0] in text for text in above):
        return "This ends with a footnote that it does not cite. Which entry is that about?"
    return ""
