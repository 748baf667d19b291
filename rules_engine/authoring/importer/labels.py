"""A document's own labels for its questions and answers, such as `F:` and `A:`."""

import re
from collections import Counter
from itertools import pairwise

from .markers import LABEL, RULE_LABEL, asks
from .model import Paragraph

_LABEL = re.compile(r"[•*-]? ?(?:((?:[A-Z][\w']{2,12} )?[^\W\d]{1,12}?)s? ?\d{0,3} ?:|([^\W\d])\d{0,3}[.)] )")


def normalize_labels(lines: list[Paragraph]) -> None:
    """Rewrite the `form` of lines, so that those which open a question or an answer, and no others, read Q and A."""
    _translate_labels(lines)
    _hide_letter_q(lines)
    _find_unspaced_labels(lines)


def _find_unspaced_labels(lines: list[Paragraph]) -> None:
    """Read `Q.Can` and `A.No` as labels where they follow each other. Alone, either may be an initial."""
    for question, answer in pairwise(line for line in lines if re.match(r"[QA][.:] ?[A-Z]|A\.\d+ [a-z]", line.form)):
        for line in (question, answer) if question.form[0] + answer.form[0] == "QA" else ():
            line.form = re.sub(r"^([QA])\.(?=[A-Z][a-z ]|\d)", r"\1:", line.form)


def _hide_letter_q(lines: list[Paragraph]) -> None:
    """Among paragraphs that open with other capitals, a lone `Q.` is a letter of a list or an initial, as they are."""
    lettered = [line for line in lines if re.match(r"[A-Z]\. ", line.form)]
    letters = "".join(line.form[0] for line in lettered)
    if letters.count("Q") == 1 and len(set(letters)) > 3 and "QA" not in letters:
        line = lettered[letters.index("Q")]
        line.form = f"P{line.form[1:]}"  # Any letter that is no label would do.


def _translate_labels(lines: list[Paragraph]) -> None:
    """Find the labels that take turns to open a question and its answer, in any language, and read them as Q and A."""
    labelled = [(place, found) for place, line in enumerate(lines) if (found := _LABEL.match(line.form))]
    names = [found[1] or found[2] for _, found in labelled]
    counts, pairs = Counter(names), Counter[tuple[str, str]]()
    for ((start, first), (end, _)), pair in zip(pairwise(labelled), pairwise(names), strict=True):
        # A line such as `Source: letter` ends one entry, and is no label of the numbered question below it.
        is_ended = lines[start].form[first.end() :] and RULE_LABEL.match(lines[start + 1].form)
        pairs[pair] += pair[0] != pair[1] and end - start < 9 and not is_ended and asks(lines[end - 1].form)
    for (question, answer), count in pairs.most_common(1):
        is_usual = count * 2 > max(counts[question], counts[answer]) and (count > 1 or len(question + answer) == 2)
        if not is_usual or question.lower() in ("a", "answer") or answer.lower() in ("q", "note", "example"):
            return
        for (place, found), name in zip(labelled, names, strict=True):
            if label := {question: "Q:", answer: "A:"}.get(name):
                start, form = found.start(1 if found[1] else 2), lines[place].form
                if not LABEL.match(form, start):
                    lines[place].form = form[:start] + label.ljust(found.end() - start) + form[found.end() :]
