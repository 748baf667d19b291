"""The signs by which FAQs mark their questions, answers, numbers and headings."""

import re

from ..wording import SENTENCE_BREAK

# A capital that is followed by a space opens a sentence: `1.A unit may …`.
_PART = r"\.(?:\d{1,4}(?!x)[a-z]?|[IVX]{2,4}\b|[A-Z](?=\.\d|[:)\]]))"
RULE = (
    rf"(?!\d\d?\.\d\d?\.(?:19|20)\d\d)(?:(?:[A-PR-Z][A-Z]?)?\d{{1,3}}[a-z]?{_PART}|(?!V\.\d+\.\d)[IVX]{{1,5}}\.(?:[A-Z]|\d\d?)\b|[A-HJ]\.\d\d?\b)"
    rf"(?:{_PART}|\.[a-z]\b){{0,6}}(?!\.?\d|%| \(?\d{{4}}-\d)"
)
RULE_WORD = (
    r"(?i:rules?|cases?|sections?|para(?:graph)?s?\.?|§|regel|règle|reg[lr]a|regola|правило|ルール|[规規][则則]|규칙)"
)
RULES = rf"{RULE}(?:(?:,? (?:and|or) |, ?| ?[&/\u2013-] ?){RULE}){{0,9}}"
WHOLE_RULE = r"\d{1,3}(?:[A-Z]\d{0,2}[a-z]?)?\b"
"""A number with no dot, such as `12` or `10C2`. It is a rule's only where it is called one."""

UNIT = r"(?:hex|inch|times|(?:movement )?points?|[MV]Ps?|miles?|km|cm|mm|to|x)(?:es)?\b|\d[\d.]*(?: |$)"
_EMOJI = r"[\u2600-\u27bf\U0001f300-\U0001faff]\ufe0f?"
_KIND = r"(?i:addition|addendum|change|clarification|correction|deletion|erratum|errata|error|omission|new case)"
_EMPHASIS = r"(?:are |is )?(?:in (?:bold|italics?|red|blue)|underlined|highlighted|marked|shown)"


def _label(letter: str, words: str) -> str:
    serial = r"(?:[ .]?#?\d{1,4}(?:\.\d{1,3}){0,4}[a-z]?)?"
    return (
        rf"(?:^{_EMOJI} ?)?(?<![\w&/'\u2019-])(?<!& )(?<![A-Z]\.[A-Z]\.)"
        rf"(?:(?:{letter}|{words}){serial}(?: ?:|[.)](?![!-~])| ?[-\u2013—](?= ))"
        rf"|[\[(]{letter}[\])]:?|\d{{1,3}}{letter}[\]:.)]"
        rf"|^(?!A\.\d+ [a-z]){letter}\.?\d[\d.]*(?= )|^(?i:{letter}|{words}) ?:"
        rf"|^{letter}\d{{1,3}}(?:\.(?=[A-Z][a-z])|-\d{{1,3}}[.:])"
        rf"|^(?:{letter}|{words}){serial}$|(?:{letter}|{words}) (?=[(\[][^()\]]{{1,30}}[)\]] ?:)) *"
    )


QUESTION = re.compile(
    _label("Q", "Question|QUESTION|Ques|Frage|Pregunta|Domanda")
    + r"|(?:^|(?<=[.?] ))Q (?=[A-Z][a-z]+ )|(?<!\S)Q\d[\d.]*-\d+ "
)
ARROW = re.compile(r"[-=]{1,2}> |→ ?")
ANSWER = re.compile(
    _label("A", "Answer|ANSWER|Ans|ANS|Reply|Response|Antwort|Réponse|Respuesta|Risposta")
    + rf"|^(?:{ARROW.pattern}|: )|(?<!\S)R ?: "
)
LABEL = re.compile(f"({QUESTION.pattern})|{ANSWER.pattern}")
RULE_LABEL = re.compile(
    rf"(?:Re:? |Ref(?:erence)?\.?:? (?={RULE_WORD}? ?[^a-z]+$))?"
    rf"(?:(?:{RULE_WORD} )?\[ ?(?:{RULE}|[A-Z]?\d{{1,3}}(?!\d|\]\w)|[IVX]{{1,5}}\b)[^\]\[]{{0,30}}\]"
    rf"|{RULE}\]|\( ?(?:{RULE}|{RULE_WORD} \d)[^()]{{0,20}}\)"
    rf"|{RULE_WORD} ?(?:{RULES}|{WHOLE_RULE}(?!\.\d)(?:(?:,| and| &) {WHOLE_RULE})*)(?= ?[:.,(\u2013—-]| [A-Z]|$)"
    rf"|(?:\*\*?(?=[1-9][\d.]* (?:[-\u2013—] )?[A-Z][a-z ]))?{RULES}"
    rf"(?=[:)\[\u2013—]|\(\w\)|\.(?!\d)|,? (?!{UNIT})|$))[.:,)]? ?(?:[-\u2013—] )?"
)
"""A rule's number at the head of a paragraph: `[6.37]`, `8.1.a.`, `Rule 12:`."""

NUMBER = re.compile(
    r"(?:#\d{1,4}[.:)]?|[(\[*]?\d{1,4}(?:[.:]?\)|[.:]| [-\u2013—]))(?: |(?=[A-Z]))|\d{1,3}(?:[a-z][.)] |、)"
)
LETTER = re.compile(r"(?![pS]\. \d)\(?(?:(?:[a-z]|[ivx]{2,4})[.)]{1,2}|(?:[A-Z]|AA|BB|CC|[IVX]{2,4})[.)]) ")
BULLET = re.compile(r"(?:\*{3} |-- |[-*\u2013—] |\+ (?!\d)|[•·▪●◦■►] ?|o (?=[A-Z]))")
KIND_TAG = re.compile(
    rf"[(\[]{_KIND}s?\b(?! {_EMPHASIS})[^()\[\]]{{0,25}}[)\]]|\b(?=[A-Z]{{5}}){_KIND}\b[^.:]{{0,25}}:|^{_KIND}:"
)
"""What errata sheets say of each entry: `(Correction)`, `CLARIFICATION:`."""

NAMED = re.compile(r"([^\s:?!.][^:?!]{1,60}?)(?::| [-\u2013—]{1,2})(?: (?=\S)|$)")
"""The subject with which a paragraph opens: `Counters: …`."""

SERIAL = re.compile(r"(\([^\W\d]|[^\W\d](?=\D))[^\W\d]{0,11}\.? ?#?\d{1,4}\b(?! [a-z]|-\d\d-)")
"""A word and a number, such as `Page 9`, `Ruling #2` or `(v1.2)`. It is a sign only where it repeats."""

FOOTNOTE_MARK = re.compile(r"(?<=[a-z.,;:?!)])[⁰¹²³⁴-⁹]+")
VERDICT = re.compile(r"(?i)(?:[•*-] )?(?:yes|no)[.,!]")
RULING_LABEL = re.compile(r"(?i)(?:• )?(?:ruling|decision|resolution)(?:[:.] ?|$)")
REMARK = re.compile(
    r"(?i)\W{0,2}(?:(?:[\w'\u2019]+ ){0,2}(?:notes?|examples?|exception|comments?)\b[ \d]{0,4}[:.-]|example$"
    r"|for example|e\.g\.|i\.e\.|ex ?[:.]|n\.?b\b|however|also|otherwise|note that|thus|see also"
    r'|(?:source|reason|old|new) ?:)|["“][^"“”]+["”]\.?$|\([^()]+\)\.?$'
)
"""The opening of a paragraph that leans on the one before."""

DENIAL = re.compile(
    r"\b(?:not|cannot|never|prohibited|forbidden|banned|illegal|nicht|verboten|pas|interdit\w*|prohibid\w+)\b"
    r"|n['\u2019]t\b|^(?:no|only) ",
    re.IGNORECASE,
)
"""A word by which a heading may reverse or limit the items straight below it."""

LEADS_TO_LIST = re.compile(r"(?i)\b(?:these|following|follows|below)\b[^.]{0,100}\.$|(?::|\bexcept)$")
"""The end of a paragraph that points to a list below it."""

CONDITION = re.compile(rf"{DENIAL.pattern}|\b(?:no|if|unless|only|except|when|may|must|can)\b", re.IGNORECASE)
"""A word that makes even a few words a rule, rather than a name."""

RESTRICTION = re.compile(
    rf"{CONDITION.pattern}|\b(?:none|ignore|disregard|delete|remove|strike|void|wrong|false|incorrect|mistakes"
    r"|optional|unofficial|suspended)d?\b",
    re.IGNORECASE,
)
"""A word by which a sentence may cancel or limit the items of a list below it."""

# `Add one to the roll` is a rule, and no erratum.
_ADD_WORDING = r"add(?! (?:one|two|three|\+?\d) to (?:\w+ ){0,3}rolls?\b)"
ORDER = re.compile(rf"(?i)(?:also,? )?(?:{_ADD_WORDING}|change|correct(?= )|delete|ignore|insert|remove|replace)\b")
CORRECTION = re.compile(
    r"(?i)\bshould (?:read|say|be|have|state|list|refer|show)\b|\b(?:is|are) (?:missing|misprinted|incorrect)\b"
    r"|\bmisprint|\btypo\b"
    r"|(?:^|[.:\]•-] |\d, )"
    rf"(?:{_ADD_WORDING}|change|delete|ignore|insert|remove|replace|correction|addition|erratum|errata:)\b"
)
ERRATA = re.compile(r"(?i)errat|corre[cz][tci]|korrekt|changes|addend")
RULINGS = re.compile(rf"{ERRATA.pattern}|clarif|rulings")
"""A word in a heading or a label that announces rulings."""

APPARATUS = re.compile(
    r"(?i)(?:[\dIVX.]+ )?\W*(?:(?:table of )?contents(?: by \w+)?|index|credits|acknowledge?ments?|thanks|contribut\w+|"
    r"copyright|legal|licen[cs]e|disclaimer|(?:version|revision|document|update|edit) history|change ?log|definitions|"
    r"glossary|abbreviations|links|intro(?:duction)?|preface|foreword|about(?: this \w+)?|contact|summary|references|"
    r"source|from|greetings|legend|(?:document )?metadata|end of (?:document|file|faq)|conventions|see also|"
    r"external links|further reading|related (?:pages|articles|posts|links)|"
    r"how to (?:use|read) this \w+|(?:card )?text)\W*(?:\(.*\))?"
    r"|(?:(?:still )?(?:have|got) (?:a |any |more |other |further )*questions?\?"
    r"|still need help|\w+n.t find (?:the|your) answer).*"
)
"""The name of a part that holds no rulings."""

OPEN_PHRASE = re.compile(r"(?:,| (?:an?|the|and|or|of|in|on|to|by|with|from|see|its|their|your))$")
"""The end of a line that stops in mid-sentence."""

SIGNATURE = re.compile(r"(?:--|—) ?[A-Z].*[^-—]$")
"""Who gave an answer, after a dash: `-- The Designer`."""

FIGURES = re.compile(r"\d \d\S*$")
"""Two numbers at the end of a line, as in a row of a table."""

PAGE_NUMBER = re.compile(r"(?![-+\u2212]\d+$)\W*(?i:(?:pdf )?page )?\d{1,3}(?: ?(?:of|/) ?\d+)?[ =\]-]*$")

_SENTENCE_END = re.compile(r"[.!?…][\"'”\u2019)\]]*$")
_SOURCE = re.compile(r"(?<=[.!?]) \[[^\[\]]{1,40}\]$")
_BRACKETS_AFTER_STOP = re.compile(r"(?<=\.) [(\[][^()\[\]]{1,40}[)\]]$")
_QUESTION_END = re.compile(
    r"\?[\"'”\u2019)\]?!]*(?: [(\[][^()?]{0,40}[)\]]\.?$"
    r"| [(\[](?:\w+ )?(?:[A-Z]?\d+\.\d|p\.? ?\d)[\d., -]{0,20}[)\]] (?=[A-Z])"
    r"|(?<=\?) | (?![a-z])|$|(?=[\u3040-\u9fff]))"
)
NAMED_SECTION = re.compile(
    r"\b(?!(?i:see|per|in|under|also|and|but|by|the|from|siehe|voir|ver|vedi) |\w*(?i:rule|reg[elor]|law))"
    r"[A-Z]\w+ §§? ?\d[\d.]*"
)
"""A section of a document that has a name, and so may not be the rulebook: `Almanac §10`."""

_DATE_OR_EDITION = re.compile(r"(?i)\b(?:new|added|updated|revised|edition|printing|only|scenario|v\d)")
_UNSPACED = re.compile(r"[\u3040-\u9fff]")
ANY_RULE = re.compile(rf"(?<![\w.]){RULE}")
_QUESTION_REACH = 400


def ends_sentence(text: str) -> bool:
    """Whether text ends with a full stop or the like."""
    return bool(_SENTENCE_END.search(text[-8:]))


def is_finished(text: str) -> bool:
    """Whether text ends with a colon or a sentence, perhaps with its source after it in brackets."""
    return ends_sentence(_SOURCE.sub("", text)) or text.endswith(":") or asks(text)


def is_sentence(text: str) -> bool:
    """Whether text says something, as a label or a name does not."""
    words = len(re.findall(r" [^\W\dA-Z]", text[:200])) + len(_UNSPACED.findall(text[:200])) // 4
    return ends_sentence(text) or words > 3


def is_worded(text: str) -> bool:
    """Whether a cell of a table says or asks something. In a script with no spaces, two characters count as a word."""
    gaps = text.count(" ") + len(_UNSPACED.findall(text)) // 2
    return gaps > (0 if asks(text) else 2 if ends_sentence(text) else 4)


def asks(text: str) -> bool:
    """Whether text ends with a question, perhaps with a reference after it."""
    return any(found.end() == len(text[-50:]) for found in _QUESTION_END.finditer(text[-50:]))


def question_in(text: str) -> str:
    """The opening of a paragraph, up to the end of its first run of questions. Empty if it opens with none."""
    end = 0
    for found in _QUESTION_END.finditer(text):
        between = text[end : found.start()]
        if SENTENCE_BREAK.search(between) if end else len(between) > _QUESTION_REACH:
            break
        end = found.end()
    return text[:end].rstrip()


def marker_of(text: str) -> str:
    """The bullet, number and rule label with which a paragraph opens."""
    end = 0
    for pattern in (BULLET, RULE_LABEL, NUMBER, LETTER, RULE_LABEL):
        end = found.end() if (found := pattern.match(text, end)) else end
    return text[:end]


def is_only_marker(text: str) -> bool:
    """Whether text is a bullet, a number or a rule label, with no words after it."""
    return marker_of(f"{text} ") == f"{text} "


def is_called_ruling(text: str) -> bool:
    """Whether a paragraph opens with `Ruling:`."""
    return text.startswith("Ruling:")


def label_length(text: str) -> int:
    """How much of a paragraph's opening says no more than its rules and its place in a list: not `[8.2, note]`."""
    marker = marker_of(text)
    label = RULE_LABEL.search(marker) or re.search(r"^\([A-Z]\)|(?<= )[A-Z]\.", marker)
    if not label:
        return len(marker)
    rest = re.sub("|".join([*labelled_rules(text), RULE_WORD, "and|or|^Re(?:f|ference)?"]), "", marker[label.start() :])
    # A range stays in the text, since an entry is filed under only its first and last rules.
    is_range = re.search(rf"{RULE} ?[-\u2013] ?{RULE}", marker)
    return label.start() if is_range or re.search(r"[^\W\d]", rest) else len(marker)


def is_title(text: str) -> bool:
    """Whether text has the look of a heading: short, capitalised, and no sentence."""
    if len(text) > 80 or text.endswith((",", ";")) or REMARK.match(text):
        return False
    if ends_sentence(_BRACKETS_AFTER_STOP.sub("", text)):
        return False
    words = re.sub(r"\([^()]*\)|\[", "", text[len(marker_of(text)) :]).split()
    if not any(word[0].isupper() for word in words) or re.search(r"[=?]|: .*[a-z]", " ".join(words)):
        return False
    return text.isupper() or (len(words) <= 8 and not any(len(word) > 4 and word[0].islower() for word in words))


def is_under_number(headings: list[str]) -> bool:
    """Whether the nearest of some headings opens with a number."""
    return bool(headings and re.match(r"\W?\d", headings[-1]))


def rules_after_remark(text: str) -> list[str]:
    """The rules that follow a date or an edition in brackets: `(2nd edition) 8.2 Rally …`."""
    found = re.match(rf"[(\[][^()\[\]]{{2,30}}[)\]] (?=\[?{RULE}[\].:]? (?:[-\u2013—] )?[A-Z])", text)
    return labelled_rules(text[found.end() :]) if found and _DATE_OR_EDITION.search(found[0]) else []


def labelled_rules(text: str) -> list[str]:
    """The rules with which a paragraph or a heading is labelled."""
    marker = marker_of(text)
    return ANY_RULE.findall(marker) or re.findall(rf"(?:\[ ?|(?:{RULE_WORD}|,|and|&) ?)({WHOLE_RULE}|[IVX]+\b)", marker)
