"""What a keeper should look at in a file that has been split: whatever may have been lost, or filed wrongly."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from itertools import pairwise

from .entries import NO_ANSWER
from .markers import FOOTNOTE_MARK, labelled_rules
from .model import RAISED, WEB_LINK, Entry, Faq, Leftover, Piece
from .record_doubts import doubt_about_headings, doubt_about_standing

_GAP, _LONE_STOP = re.compile(r"[a-z]  [a-z]"), re.compile(r"[a-z] [,.](?: |$)")
_SIDE_CELL = re.compile(r"[a-z],? {3,}[\dA-Z][\w/.-]{1,11}$")
_COLOUR = re.compile(r"(?i)\b(?:in (?:red|blue|green|magenta)(?:[.,;)]| (?:text|type|font)|$)|(?:red|blue) text)")
_POST = re.compile(
    r"^(?:From|To|Newsgroups): .*[@.]\w|^Subject: Re:|\b(?:wrote|writes):$|^\w.{2,60}(?:19|20)\d\d,? (?:at )?\d\d?:\d\d"
)
_MAIL_CODE = re.compile(r"(?i)content-transfer-encoding: *(?:base64|quoted-printable)|(?=.* [a-z]).{71,74}[a-z]=$")
_NOTE_NUMBER = re.compile(r"[⁰¹²³⁴-⁹]+(?= ?[A-Z])")
_COUNTED = "Numbers that count up were taken for rules. If they only count this file's sections, change `rules`."
_UNPAIRED = "This is from a thread. Is it a player's question, or an answer without its question?"
_LONGEST_LINE, _LONGEST_STAMP, _MANY_LINES = 1000, 120, 100


def note_doubts(faq: Faq) -> None:
    """Add warnings to a file, and doubts to its entries."""
    for entry in faq.entries:
        statuses = [("Status", each.form[8:]) for each in entry.answer if each.form.startswith("Status: ")]
        entry.doubt = doubt_about_headings(entry.headings) or doubt_about_standing(statuses) or entry.doubt
        for link in sorted({style.link for each in entry.source for style in set(each.styles)} - {""}):
            if not WEB_LINK.match(link):
                faq.warn(f"The link to {link[:80]} was dropped, and its words kept.", entry.line)
        if re.search("[\ue000-\uf8ff]", entry.text):
            faq.warn("This has a symbol from the document's own font. Write it out in words.", entry.line)
    if lines := [each.line for each in list[Piece]([*faq.entries, *faq.unplaced]) if _COLOUR.search(each.text)]:
        faq.warn("This file marks changes by colour, which drafts do not keep. Compare them with it.", min(lines))
    filled = [line.split() for line in faq.lines if line.strip()]
    if len(filled) > _MANY_LINES and sum(len(it) == 1 and it[0].isalpha() for it in filled) * 2 > len(filled):
        faq.warn("This text has one word on each line, so its split is unsound. Import the PDF that it came from.")
    if lines := [number for number, line in enumerate(faq.lines, 1) if _MAIL_CODE.match(line)]:
        faq.warn(
            "This is encoded for mail, as =BD stands for ½. Open it in a mail program, and save its text.", lines[0]
        )
    _lone_numbers(faq)
    _dropped_items(faq)
    _unanswered(faq)
    _side_column(faq)
    _gaps(faq)
    _footnotes(faq)
    _empty_headings(faq)
    _own_numbers(faq)
    _thread(faq)


def _with_entry_above(faq: Faq, leftovers: Iterable[Leftover]) -> Iterator[tuple[Leftover, Entry]]:
    """Each leftover with the last entry that starts on or above its line, if there is one."""
    starts = [entry.line for entry in faq.entries]
    return ((each, faq.entries[place - 1]) for each in leftovers if (place := bisect(starts, each.line)))


def _lone_numbers(faq: Faq) -> None:
    """A number on a line of its own is taken for a page's. In a sentence, and in no series, it may be a quantity."""
    numbers = {each.line: each for each in faq.unplaced if re.fullmatch(r"[0-9]{1,3}", each.text)}.values()
    pages = {int(each.text) for each in numbers}
    for lone, entry in _with_entry_above(faq, numbers):
        line, number = lone.line, int(lone.text)
        is_open = "".join(faq.lines[line - 2 : line - 1]).rstrip()[-1:].islower()
        if is_open and not pages & {number - 1, number + 1}:
            entry.doubt = entry.doubt or f"The {number} on line {line} was taken for a page's number. Is it one?"


def _dropped_items(faq: Faq) -> None:
    """Links in a list are taken for a menu. Inside an entry, they may be the cards that answer its question."""
    items = (each for each in faq.unplaced if each.text.startswith("• ") and not each.is_heading)
    for item, entry in _with_entry_above(faq, items):
        last = entry.source[-1]
        ends_its_list = last.text.startswith("• ") and item.line <= last.line + 1
        if item.line < last.line or ends_its_list:
            entry.doubt = entry.doubt or f"The item on line {item.line} was not placed. Is it part of the answer?"


def _unanswered(faq: Faq) -> None:
    """Where one question stands straight above another, the answer below them may be the first one's."""
    below = {entry.line - 1: entry for entry in faq.entries if entry.is_question}
    for question in (each for each in faq.unplaced if each.doubt == NO_ANSWER and each.line in below):
        entry = below[question.line]
        entry.doubt = entry.doubt or f"The question on line {question.line} has no answer. Is this answer for it?"


def _side_column(faq: Faq) -> None:
    """Report a narrow column, such as one of dates, whose words fall in the middle of the sentences beside it."""
    pairs = enumerate(pairwise(faq.lines), 1)
    lines = [
        number for number, (line, below) in pairs if _SIDE_CELL.search(line[-40:]) and below.lstrip()[:1].islower()
    ]
    if lines[2:]:
        faq.warn("A column at the right has run into the text beside it. Take its words out.", lines[0])


def _gaps(faq: Faq) -> None:
    """Report the gaps that lost icons leave in sentences, as they are closed up in a draft."""
    lines = {number: line for number, line in enumerate(faq.lines, 1) if len(line) < _LONGEST_LINE}
    gaps, stops = ({number for number, line in lines.items() if sign.search(line)} for sign in (_GAP, _LONE_STOP))
    # Either sign alone may be a typist's habit.
    if min(len(gaps), len(stops)) < 2 or len(gaps) * 5 <= len(faq.entries):
        return
    for entry in faq.entries:
        if any(style.line in gaps or style.line in stops for each in entry.source for style in set(each.styles)):
            entry.doubt = entry.doubt or "A sentence here has a gap. Is an icon or a word missing?"


def _footnotes(faq: Faq) -> None:
    """A footnote that is not placed may be an exception to the ruling that cites it."""
    notes = {found[0] for each in faq.unplaced if (found := _NOTE_NUMBER.match(each.text.translate(RAISED)))}
    for entry in faq.entries if notes else ():
        if notes.intersection(FOOTNOTE_MARK.findall(entry.text)):
            entry.doubt = entry.doubt or "This cites a footnote, which is not placed. Does the answer need it?"


def _empty_headings(faq: Faq) -> None:
    """A heading that reached no entry may name the card of the entry below it."""
    lines = [entry.line for entry in faq.entries]
    for heading in faq.unused():
        if heading.is_empty and 0 < (place := bisect(lines, heading.line)) < len(lines):
            entry = faq.entries[place]
            entry.doubt = entry.doubt or f"Is this under the heading at line {heading.line}, which has no entries?"


def _own_numbers(faq: Faq) -> None:
    """Numbers that count up with hardly a gap may be the FAQ's own. Questions about a rulebook would skip many."""
    entries = faq.entries[::-1]
    headed = {rule: entry.line for entry in entries for each in entry.headings for rule in labelled_rules(each)[:1]}
    labelled = {rule: entry.line for entry in entries for rule in labelled_rules(entry.source[0].form)[:1]}
    # An entry that cites a rule of its own chapter shows that the chapters are the rulebook's.
    is_cited = any(
        rule not in headed and rule.split(".")[0] == chapter.split(".")[0]
        for entry in entries
        for chapter in labelled_rules("".join(entry.headings[-1:]))
        for rule in entry.rules
    )
    used = {rule for entry in entries for rule in entry.rules[:1]}
    for lines, fewest in ((headed, 5 if is_cited else 2), (labelled | headed, 5)):
        if len(lines) >= fewest and used & lines.keys() and _mostly_count_up(lines):
            faq.warn(_COUNTED, min(lines.values()))
            return


def _mostly_count_up(rules: Iterable[str]) -> bool:
    """Whether four in five of some numbers are the first of their chapter, or follow another of them."""
    numbers = [_levels(rule) for rule in rules if re.fullmatch(r"[\d.]+", rule)]
    known = {number[:depth] for number in numbers for depth in range(1, len(number) + 1)}
    following = sum(number[-1] == 1 or (*number[:-1], number[-1] - 1) in known for number in known)
    return following >= len(known) * 0.8 > 0


def _levels(number: str) -> tuple[int, ...]:
    """A number's levels: (2, 3) for `2.3`, and (2,) for `2.0`."""
    return tuple(map(int, re.sub(r"\.0+$", "", number).split(".")))


def _thread(faq: Faq) -> None:
    """Report mail and forum posts, in which nothing shows whose words are a ruling."""
    short = (each for entry in faq.entries for each in entry.source if len(each.text) < _LONGEST_STAMP)
    texts = [(each.line, str(each)) for each in short]
    texts += ((each.line, each.text) for each in faq.unplaced)
    lines = [line for line, text in texts if len(text) < _LONGEST_STAMP and _POST.search(text)]
    if not lines[1:]:
        return
    faq.warn("This is a thread of mail or posts. A player's guess may have been taken for an answer.", min(lines))
    # A single mail has its headers above its entries, and at most a date below them.
    if faq.entries and sum(line > faq.entries[0].line for line in lines) > 1:
        for entry in faq.entries:
            entry.doubt = entry.doubt or _UNPAIRED * (not entry.is_question)
