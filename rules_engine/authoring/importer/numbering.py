"""The rules of each entry. A number that could be part of a name is a rule only where its kind repeats."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from .markers import ANY_RULE, NAMED_SECTION, RULE, RULE_WORD, RULES, UNIT, WHOLE_RULE, labelled_rules
from .model import HALF_WIDTH, Entry, title_of

_CITED = re.compile(
    rf"(?m)(?<![A-Za-z])(?:{RULE_WORD}|Ref\w*):? ?({RULES})"
    rf"|(?:[(\[]|\b[Ss]ee |\b[Pp]er |\b[Rr]e:? |\bcf\. |\b[Pp](?:age|g)?\.? ?\d+, )({RULES})(?! [a-z]| {UNIT}|[\"”″])"
    rf"|\b(?:[Ii]n|[Uu]nder|(?:end|line|sentence|paragraph) of) ({RULES})(?=[.,:;)]|$)"
    rf"|(?:(?<![Ss]pecial )(?<![Hh]ouse )\b[Rr]ule |§ ?|\([Ss]ection )({WHOLE_RULE})"
    rf"|(?<=[,:] )(?=[1-9])({RULE})(?= [A-Z][A-Za-z]{{2}})"
    r"|(?<![\w.-])(?<![Vv]ersion )([1-9]\d?(?:\.[1-9]\d?){2,3})(?!\.?\w)"
    rf"|^Page \d+ [-\u2013—] [A-Z][A-Za-z ]{{1,40}}, ({RULES})$"
    rf"|^[A-Z]\d{{1,3}}[.:)]? ({RULES})(?=:| (?!{UNIT})[A-Za-z]+:)"
    rf"|\b[A-Z]{{2,3}} (?=\d{{3}}\.\d)({RULES})"
)
_VERSION = re.compile(r"(?i)(?:version|edition|patch|release|update|revision|\b(?:v|ver|rev|faq))\.?:? ?\(?\d[\d.]*\d")
_MISPRINTED = re.compile(rf"(?i)reference to (?:{RULE_WORD} )?[(\[]?{RULE}[)\]]? should")
_FEWEST_SERIALS = 5
_CHAPTER = re.compile(r"\d\d?(?=\.? ?[A-Z][A-Za-z])")
_OWN_CHAPTER = re.compile(r"(?i)[\d.]+ (?:faqs?|errata|questions and answers|q ?& ?a)")
_NUMBERED_THINGS = re.compile(r"(?i)\b(?:cards|events|scenarios|missions)$")
_WORD_THEN_RULE = re.compile(r"(?i)[a-z]{2,3}:? \d+\.\d+ \w")
_LETTERED = re.compile(r"\b(?![dpqvx])[a-z]\d{2,4}[a-z]?\b")


def complete_rules(entries: list[Entry]) -> None:
    """Give each entry, which has only its own rules so far, those that it inherits and cites."""
    for entry, rules in zip(entries, rules_of(entries, [each.rules for each in entries]), strict=True):
        entry.rules = rules


def rules_of(entries: list[Entry], owned: Iterable[list[str]]) -> list[list[str]]:
    """For each entry, its own rules or else those of the nearest numbered heading; then those that it cites."""
    owned = [*owned]
    serials = [own[0] for entry, own in zip(entries, owned, strict=True) if own and entry.is_question]
    if _count_up(serials):
        return _without_serials(entries, owned, set(serials))
    found = [*_candidates(entries, owned)]
    return [[] for _ in found] if not any(owned) and _are_versions(entries, found) else found


def _count_up(numbers: list[str]) -> bool:
    """Whether questions are numbered 1.1, 1.2, 2.1 and so on. Questions about rules would skip some, or repeat them."""
    if len(numbers) < _FEWEST_SERIALS or not all(re.fullmatch(r"\d+(?:\.\d+)+", each) for each in numbers):
        return False
    places = [(section, int(last)) for section, _, last in (each.rpartition(".") for each in numbers)]
    steps = pairwise([("", 0), *places])
    return all(place == (before + 1 if section == above else 1) for (above, before), (section, place) in steps)


def _without_serials(entries: list[Entry], owned: list[list[str]], serials: set[str]) -> list[list[str]]:
    """Only the rules that entries cite, where the numbers of the questions and their sections are the FAQ's own."""
    found = []
    for own, text in zip(owned, _citing_texts(entries, owned), strict=True):
        called = re.findall(rf"{RULE_WORD} ?({RULE})", text)
        cited = [rule for rule in _cited(text) if rule not in serials or rule in called]
        found.append([*dict.fromkeys([*(rule for rule in own if rule not in serials), *cited])])
    return found


def _are_versions(entries: list[Entry], found: list[list[str]]) -> bool:
    """Whether a file's only numbers tell editions apart, as in `Raft (1.0)`: in parentheses, and round or all one."""
    numbers = [(entry, number) for entry, rules in zip(entries, found, strict=True) for number in rules]
    if not all(f"({number})" in " ".join([*entry.headings, entry.text]) for entry, number in numbers):
        return False
    is_one = len(numbers) > 2 and len({number for _, number in numbers}) == 1
    is_in_names = all(f"({number})" not in " ".join(entry.body) for entry, number in numbers)
    return is_in_names and (is_one or all(re.fullmatch(r"[1-3]\.0", number) for _, number in numbers))


def _candidates(entries: list[Entry], owned: list[list[str]]) -> Iterator[list[str]]:
    filed, title = _filed(entries), title_of(entries)
    # Sections such as `r229` both name entries and are spoken of in their text.
    named = set(_LETTERED.findall(" ".join(" ".join([*each.headings[-1:], each.title]) for each in entries)))
    is_lettered = len(named) > 2 and sum(bool(_LETTERED.search(each.body[0])) for each in entries) * 2 > len(entries)
    for entry, own, text in zip(entries, owned, _citing_texts(entries, owned), strict=True):
        # In the file's title, a number is more likely its version.
        above = [filed[each] or _cited(each) * (each != title) for each in entry.headings]
        # A rule that the entry names says more than the number of that rule's chapter.
        chapters = {f"{number}.0" for number in re.findall(rf"{RULE_WORD} ?(\d+)\.[1-9]", text)}
        inherited = [rule for rule in next(filter(None, reversed(above)), []) if rule not in chapters]
        lettered = _LETTERED.findall(" ".join([*entry.headings[-1:], text])) if is_lettered else []
        yield [*dict.fromkeys([*(own or inherited), *lettered, *_cited(text)])]


def _citing_texts(entries: list[Entry], owned: list[list[str]]) -> list[str]:
    """Each entry's words. Where rules are cited without `§`, a name and a `§` cite another document, and are cut."""
    texts = ["\n".join(each.standing().form for each in (entry.asked, *entry.answer)) for entry in entries]
    cut = [NAMED_SECTION.sub("", text) if "§" in text else text for text in texts]
    is_other = cut != texts and not any("§" in text for text in cut) and (any(owned) or any(map(_cited, cut)))
    return cut if is_other else texts


def _filed(entries: list[Entry]) -> dict[str, list[str]]:
    """The rules with which each heading opens. `7 Supply` has one if most of the headings beside it are numbered."""
    filed = {each: labelled_rules(each.translate(HALF_WIDTH)) for entry in entries for each in entry.headings}
    # A word may come before the number: `On 5.3 Forced March`.
    prefixed = [each for each in filed if not filed[each] and _WORD_THEN_RULE.match(each)]
    filed |= {each: labelled_rules(each.partition(" ")[2]) for each in prefixed}
    filed |= {each: [] for each in filed if _OWN_CHAPTER.fullmatch(each)}
    chapters = {each: [found[0]] for each in filed if not filed[each] and (found := _CHAPTER.match(each))}
    # Under such a heading, the numbers are those of the cards.
    named = {each for it in entries for above, each in pairwise(it.headings) if _NUMBERED_THINGS.search(above)}
    chapters = {each: rules for each, rules in chapters.items() if each not in named}
    inner = {each for entry in entries for each in entry.headings[-1:]}
    numbers = {rule for each in inner for rule in filed[each] or chapters.get(each, [])}
    if len(numbers) < 2 or len(numbers) * 2 < len(inner):
        return filed
    # A FAQ numbers its own sections with a full stop, unless the rulebook's numbers stand among them.
    return filed | {each: rules for each, rules in chapters.items() if "." not in each[:3] or any(filed.values())}


def _cited(text: str) -> list[str]:
    """The rules that some text refers to: `rule 12`, `see 8.2 and 8.3`, `(8.2)`. A bare `1.5` may be a distance."""
    text = _MISPRINTED.sub("", _VERSION.sub("", text.translate(HALF_WIDTH)))
    cited = ("".join(found) for found in _CITED.findall(text))
    return [rule for rules in cited for rule in ANY_RULE.findall(rules) or [rules]]
