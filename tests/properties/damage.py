"""Damaging valid input as editors, mail programs and slips of the hand do, and what a reader owes in return."""

import re
import signal
from contextlib import contextmanager
from difflib import unified_diff

import pytest
from hypothesis import note

PUNCTUATION = [
    *"-:,[]{}#&*!|>'\"%@`~?=\\/_.+<()$;\t ",
    *("- ", ": ", ", ", " #", "? ", "---", "...", "```", "~~~", "**", "> ", "# ", "| ", "\n", "\n\n", "\n---\n"),
    *("<!--", "<![", "<p>", "</", "&#", "&#x", "&amp;", "](", "![", "[^1]", "<<: ", "!!int ", "&a ", "*a", "%YAML 1.1"),
]
ODD_CHARACTERS = [
    *"\x00\x07\x0b\x0c\x1b\x1c\x7f\x85\xa0\xad\r\u0301\u200b\u200f\u2028\u2029\u202e\u3000\ufeff\ufffd\uffff",
    *"²½①٣\uff13ßİ\u0131ǅﬁ“”\u2018\u2019\u2013…§é日🎲",
    *("\\ud800", "\\u0000", "\\U00110000", "&#0;", "&#xD800;"),
]
NUMBERS = ["0", "-1", "00", "99", "1000", "999999999999", "9" * 5000, "1e999", "0.5", "1/0", "1,5", "²", "٣", "1..9999"]
VALUES = ["", "null", "none", "yes", "[]", "{}", "[[]]", "{a: b}", "[a, a]", '""', '" "', "a / a", "../..", "w" * 300]
VALUES += [f'"a{escape}"' for escape in ("\\ud800", "\\0", "\\e", "\\n", "\\uffff", "\\U00110000", "\\UFFFFFFFF")]
NESTS = [("[", "]"), ("{a: ", "}"), ('{"a": ', "}"), ("> ", ""), ("- ", ""), ("*", "*"), ("(", ")"), ("<ul><li>", "")]
ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp437", "mac-roman", "shift-jis"]

# Far beyond what any try needs, so that only a hang meets it.
PATIENCE_SECONDS = 30


def _some_lines(text, chance):
    """The lines before, in and after a short run."""
    lines = text.splitlines(keepends=True) or [""]
    start = chance.randrange(len(lines))
    end = start + chance.choice([1, 1, 1, 2, 5])
    return lines[:start], lines[start:end], lines[end:]


def _replace_one(pattern, text, chance, new):
    spans = [found.span() for found in re.finditer(pattern, text)]
    start, end = chance.choice(spans or [(0, 0)])
    return text[:start] + new + text[end:]


def insert(text, chance, new):
    # Most syntax is at the edges of words.
    return _replace_one(chance.choice([r"", r"\b", r"(?m)^|$"]), text, chance, new)


def cut_lines(text, chance):
    before, _, after = _some_lines(text, chance)
    return "".join(before + after)


def repeat_lines(text, chance):
    before, run, after = _some_lines(text, chance)
    return "".join(before + run * chance.choice([2, 2, 3, 20]) + after)


def swap_lines(text, chance):
    before, run, after = _some_lines(text, chance)
    passed = chance.choice([1, chance.randint(0, len(after))])
    return "".join(before + after[:passed] + run + after[passed:])


def indent_lines(text, chance):
    before, run, after = _some_lines(text, chance)
    indent = chance.choice(["", " ", "  ", "    ", "\t", " " * 9])
    return "".join(before + [indent + line.lstrip(" ") for line in run] + after)


def cut_short(text, chance):
    return text[: chance.randint(0, len(text))]


def delete_characters(text, chance):
    return _replace_one(chance.choice([r".", r"[^\w\s]", r"\n", r"\w+", r".{1,20}"]), text, chance, "")


def stray_punctuation(text, chance):
    return insert(text, chance, chance.choice(PUNCTUATION))


def odd_character(text, chance):
    return insert(text, chance, chance.choice(ODD_CHARACTERS))


def odd_number(text, chance):
    return _replace_one(r"\d+", text, chance, chance.choice(NUMBERS))


def odd_value(text, chance):
    return _replace_one(r"(?<=: )[^,{}\[\]\n]+", text, chance, chance.choice(VALUES + NUMBERS + ODD_CHARACTERS))


def odd_name(text, chance):
    """A name changed wherever it stands, so that the example still plays and the name gets into its diagram."""
    name = chance.choice(re.findall(r"(?m)(?<=^  )[A-Z\d][\w ]*(?=: \{)", text) or ["steps"])
    return text.replace(name, chance.choice([*VALUES, f"{name} {chance.choice(ODD_CHARACTERS + PUNCTUATION)}"]))


def misplaced_value(text, chance):
    """Another value of the same key. This is often still valid, and so gets as far as the engine."""
    key = chance.choice(re.findall(r"[\w-]+: (?=\w)", text) or [": "])
    values = rf"(?<={re.escape(key)})[^,{{}}\[\]\n]+"
    return _replace_one(values, text, chance, chance.choice(re.findall(values, text) or [""]))


def broken_frame(text, chance):
    """A slip in a fence, a title or a table. Such lines are few, and each decides how many others are read."""
    lines = text.split("\n")
    place = chance.choice([place for place, line in enumerate(lines) if re.match(r"```|---|[#|]", line)] or [0])
    lines[place] = chance.choice([delete_characters, stray_punctuation, indent_lines, cut_short])(lines[place], chance)
    return "\n".join(lines)


def deep_nesting(text, chance):
    (opening, closing), depth = chance.choice(NESTS), chance.choice([3, 45, 60, 2000])
    nest = opening * depth + "a" + closing * chance.choice([0, depth])
    return _replace_one(r"(?m)^|(?<=: )[^,{}\[\]\n]+", text, chance, nest)


HARMS = [
    *(cut_lines, repeat_lines, swap_lines, indent_lines, cut_short, delete_characters),
    *(stray_punctuation, odd_character, odd_number, odd_value, odd_name, misplaced_value),
    *(broken_frame, deep_nesting),
]


def damaged(text, chance):
    """Text with a few things wrong. A failing test shows what they were."""
    harmed = text
    for harm in chance.choices(HARMS, k=chance.choice([1, 1, 1, 2, 3, 6])):
        harmed = harm(harmed, chance)
    changes = unified_diff(text.split("\n"), harmed.split("\n"), n=0, lineterm="")
    note("\n".join(ascii(line)[:300] for line in changes))
    return harmed


def badly_saved(text, chance):
    """Text as a file: usually in UTF-8, but sometimes in another encoding, cut short or with a wrong byte."""
    if chance.random() < 0.8:
        return text.encode()
    encoding, line_end = chance.choice(["utf-8", *ENCODINGS]), chance.choice(["\n", "\r\n", "\r"])
    data = text.replace("\n", line_end).encode(encoding, "replace")
    place = chance.randint(0, len(data))
    rest = chance.choice([data[place:], b"", chance.randbytes(1) + data[place + 1 :]])
    note(f"Saved in {encoding} with {line_end!r}, and from byte {place} on: {rest[:10]!r}")
    return data[:place] + rest


@contextmanager
def never_hanging():
    """Fail if the block uses far too much processor time. Windows has no such alarm, and goes without."""
    if not hasattr(signal, "setitimer"):
        yield
        return
    # What pytest.fail raises is no Exception, so the code under test cannot take it for a problem of its own.
    before = signal.signal(signal.SIGPROF, lambda *_: pytest.fail(f"Still running after {PATIENCE_SECONDS} s"))
    signal.setitimer(signal.ITIMER_PROF, PATIENCE_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


def line_count(data):
    """How many lines an editor shows for a file. The zero bytes are those of UTF-16 and UTF-32."""
    return len(re.findall(rb"\r\0*\n|[\r\n]", data)) + 1


def assert_helpful(message, line, lines):
    """A problem is at a line that exists, and blames no engine."""
    assert 1 <= line <= lines, f"Line {line} of {lines}: {message}"
    assert message.strip()
    assert "bug in the engine" not in message, message
