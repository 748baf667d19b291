"""Paragraphs as Markdown, in which nothing that a source says can act as markup."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from urllib.parse import quote

from ...pages.front import Kind
from ..wording import NUMBER_SIGN, as_markdown, bold_opening, gap_after, inert_start
from .markers import BULLET, CORRECTION, ERRATA, KIND_TAG, RULINGS, VERDICT, is_finished, is_only_marker, marker_of
from .model import WEB_LINK, Entry, Paragraph, as_item, joined
from .pictures import MISSING
from .wordings import is_old, is_wording, opens_with_error

_LONGEST_BOLD = 60
_OPEN_QUESTION = re.compile(r"(?i)\bwhich\b|^(?:how|what|where|who|when (?:do|does|is|are|can|may))\b")
# In `Yes. No.`, the first word answers only one of two questions.
_TWO_VERDICTS = re.compile(r"(?i)(?:yes|no)[.,;] (?:and )?(?:yes|no)(?:[.,;]|$)")
# Markdown sees no emphasis between a letter outside it and punctuation inside it, and `![` opens a picture.
_CLASH = re.compile(r"\w\0[*~]+[^\w*~]|[^\w*~][*~]+\0\w|!\0\[|[*~]\0[*~]")


def kind_of(entry: Entry) -> Kind:
    """What sort of ruling an entry seems to be."""
    # The entry's own tag decides, and else the nearest heading that names a kind, if it names only one.
    tag = KIND_TAG.search(entry.wording, 0, 80)
    named = tag[0] if tag else next(filter(RULINGS.search, reversed(entry.headings)), "")
    is_mixed = re.search(r"(?i)clarif|ruling|faq|q ?& ?a|question", named)
    corrects = ((tag or ERRATA.search(named)) and not is_mixed) or (not tag and CORRECTION.search(entry.wording))
    return Kind.QUESTION if entry.is_question else Kind.ERRATUM if corrects else Kind.CLARIFICATION


def inline(paragraph: Paragraph) -> str:
    """A paragraph's text with its emphasis, links and pictures."""
    written = ""
    for text, style in paragraph.runs():
        words = as_markdown(text)
        if style.picture not in ("", MISSING):
            # A run holds several pictures where the same one is repeated, as the symbols of a cost are.
            captions = re.findall(r"[^][ ][^][]*", text)
            words = "".join(f"![{as_markdown(each)}]({_address(style.picture)})" for each in captions)
        elif words and WEB_LINK.match(style.link):
            words = f"[{words}]({_address(style.link)})"
        marks = "~~" if style.struck else "**" * style.bold + "*" * style.italic
        marks *= bool(words) and (style.struck or bool(re.search(r"\w", text)))
        words = f"{marks}{words}{marks}"
        is_apart = text[0] == " " or _CLASH.search(f"{written[-5:]}\0{words[:5]}")
        written += " " * bool(is_apart and not written.endswith(" ")) + words + " " * (text[-1] == " " and bool(words))
    return written.strip()


def _address(link: str) -> str:
    return quote(link, safe=":/?#@!$&'*+,;=%~", errors="replace")


def blocks(paragraphs: Sequence[Paragraph]) -> Iterator[str]:
    """Each paragraph, item of a list or table as Markdown."""
    counts: dict[int, int] = {}  # For the indent of each open list, the number of its last item.
    for paragraph in paragraphs:
        # Markdown would renumber a list that does not count up from 1.
        item = BULLET.match(paragraph.form) or re.match(rf"{counts.get(paragraph.indent, 0) + 1}[.)] ", paragraph.form)
        counts = {indent: count for indent, count in counts.items() if item and indent < paragraph.indent}
        if paragraph.rows:
            width = max(map(len, paragraph.rows))
            top, *rows = (["<br>".join(map(inline, cell)) for cell in row] for row in paragraph.rows)
            yield "\n".join(f"| {' | '.join([*row, *[''] * width][:width])} |" for row in (top, ["---"] * width, *rows))
        elif item:
            marker = item[0] if item[0][0].isdigit() else "- "
            yield "    " * min(len(counts), 5) + marker + inert_start(inline(paragraph.cut(item.end())))
            counts[paragraph.indent] = int(marker.strip("-.) ") or 0)
        else:
            yield inert_start(inline(paragraph))


def _bold_length(first: str, later: list[Paragraph]) -> int:
    """How much of an answer's first paragraph can stand for all of it."""
    opening, second = bold_opening(first, _LONGEST_BOLD), later[0].form if later else ""
    if _TWO_VERDICTS.match(first) or is_only_marker(opening) or opens_with_error([first, second]):
        return 0
    if VERDICT.match(f"{first}."):
        return len(opening)
    # Of lines that are no sentences, the first is no answer alone.
    is_fragment = opening == first and second and not (is_finished(first) or is_finished(second))
    return 0 if is_fragment else len(opening)


def _with_opening_as_list(answer: Sequence[Paragraph]) -> Sequence[Paragraph]:
    """An answer with bullets before its opening lines, if the first would mislead without the others.

    A page's answer box shows one paragraph and the list after it. Without bullets, it would show `Yes, by day` but
    not `No, by night`, or `All except` but not `Wagons`.
    """
    are_verdicts, are_named = VERDICT.match(f"{answer[0].form}."), ":" in answer[0].form

    def is_partial(line: Paragraph) -> bool:
        text = line.form
        if line.rows or marker_of(text) or line.standing() is not line or KIND_TAG.search(text) or is_wording(text):
            return False
        if are_verdicts:
            return bool(VERDICT.match(f"{text}.") and not NUMBER_SIGN.match(text))
        return len(text) < _LONGEST_BOLD and (":" in text) == are_named and not is_finished(text)

    opening = [*takewhile(is_partial, answer)]
    return [*map(as_item, opening), *answer[len(opening) :]] if opening[1:] else answer


def answer_of(entry: Entry) -> str:
    """An entry's answer as its draft has it. It opens in bold: a Yes or No, a short first sentence, or else a label."""
    pictures = [*takewhile(lambda each: all(it.picture for text, it in each.runs() if text.strip()), entry.answer[:-1])]
    first, *later = _with_opening_as_list(entry.answer[len(pictures) :])
    later[:0] = pictures  # A picture is not the answer either.
    label = "Answer" if entry.is_question else "Ruling"
    is_list = later and re.match(r"[•*-] |1[.)] ", first.form)
    if first.rows or is_list or is_old(first.form) or not first.standing().text:
        return "\n\n".join([f"**{label}:**", *blocks([first, *later])])
    # What is struck out is never the answer, so it follows the text that stands.
    struck = next(at for at, style in enumerate(first.styles) if not style.struck and first.text[at] != " ")
    first, struck_out = first.cut(struck), first.cut(0, struck)
    masked = "".join("x" if style.struck else letter for letter, style in zip(first.text, first.styles, strict=True))
    is_labelled = first.styles[0].bold or is_wording(first.form) or KIND_TAG.search(first.form.partition(":")[0])
    label_shape = r"\[[^]]+\]:?" if is_wording(first.form) and first.form[0] == "[" else r"[^:.?]{1,60}:(?= |$)"
    tag = KIND_TAG.match(first.form) or (is_labelled and re.match(label_shape, first.form))
    is_number = NUMBER_SIGN.match(masked) and (not entry.is_question or _OPEN_QUESTION.search(entry.title))
    if tag and masked.startswith(words := first.text[: tag.end()]):
        words, end = words.strip("()[]:" if words[0] in "([" else " :"), tag.end()
        bold = as_markdown(words.capitalize() if words.isalpha() and not words.istitle() else words) + ":"
    elif end := (0 if is_number else _bold_length(masked, later)):
        opening = first.cut(0, end).set_in(bold=False)
        # Italics inside the opening stress a word. At its edge they would run into the marks of the bold.
        bold = inline(
            opening.set_in(italic=False) if opening.styles[0].italic or opening.styles[-1].italic else opening
        )
    else:
        bold = f"{label}:"
    rest = inline(joined([first.cut(end, trim=" :" if tag else " "), struck_out]))
    return "\n\n".join([f"**{bold}**{gap_after(bold, first.text[end:])}{rest}".rstrip(), *blocks(later)])
