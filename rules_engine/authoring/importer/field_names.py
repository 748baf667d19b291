"""What the name of a record's field, or of a label, says about the text that it holds."""

import re
from functools import lru_cache

from ...schema.problems import fold

_QUESTION = (
    "query frage pregunta domanda pergunta vraag pytanie otazka kerdes kysymys fraga вопрос 質問 问题 問題 질문 質疑"
)
_ANSWER = (
    "ruling response reply antwort reponse respuesta risposta resposta antwoord odpowiedz odpoved valasz vastaus svar "
    "ответ 回答 答え 答案 답변 裁定"
)
# For each part of an entry, the words that name its field, likeliest first.
NAMES = {
    "question": f"question q {_QUESTION} prompt issue problem situation",
    "answer": f"answer a {_ANSWER} correction "
    "corrected should erratum errata clarification resolution decision verdict settled faq replace replacement new "
    "revised correct fix fact text body content comment description explanation change detail note html "
    "to now after",
    "title": "title name card subject item component unit ability scenario keyword summary caption label term point "
    "hex",
    "rules": "rule ruleid case ref reference paragraph para regel law regla regle regra regola citation",
    "heading": "section category heading header chapter topic group phase",
}
_BOOKKEEPING = re.compile(
    r"(?:^| )(?:(?<!^card )(?:id|no|nr|number|code)|version|date|at|by|url|link|count|type|author|source|user"
    r"|index|sort order|updated|since|added|patch|edition|release|revision)$"
)
_FORMER = r"\b(?:old|original|previous|printed|former|before|was|wrong|incorrect|^from$|^find$)\b(?! question)"
_ONLY_ALONE = ("correct", "fix", "fact")
_QUANTITY = re.compile("cost|price|weight|range|rating|score|value|speed|size|level|confidence|rate|multipl|distance")
# Words that say only that something is a question, an answer, a name or a list of them.
_MARKERS = frozenset(
    f"""
    question q {_QUESTION} answer a {_ANSWER}
    ans faq qa qna and title name card subject item
    label term summary caption section category categorie heading header chapter topic group rule ruleid
    ref reference case law id no number text body content description html md markdown raw full en data
    metadata meta message field entry entrie record result row value list info sheet main entity accepted
    graph rendered
    """.split()
)


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)))


@lru_cache(maxsize=1024)
def meaning_of(name: str) -> tuple[str, int, int]:
    """The part of an entry that a field's name suggests, how unlikely that is from 0, and the name's stray words."""
    words = _words(name)
    if re.search(_FORMER, " ".join(words)):
        return "former", 0, 0  # The text that an erratum corrects is never its answer.
    is_bookkeeping = _BOOKKEEPING.search(" ".join(words)) or re.match("[_$]|author|source|user", name)
    for part, names in NAMES.items():
        for rank, known in enumerate(names.split()):
            is_among = (
                len(known) > 2
                and len(words) <= (1 if known in _ONLY_ALONE else 3)
                and {known, f"{known}s"} & set(words)
            )
            is_named = is_among or words == [known] or (known in "qa" and words[:-1] == [known])
            if is_named and (not is_bookkeeping or (part == "rules" and words[-1] not in ("version", "date", "count"))):
                return part, rank, len(set(words) - {known, "text", "accepted", "rendered"})
    return "bookkeeping" if is_bookkeeping else "", 0, 0


@lru_cache(maxsize=1024)
def part_named(name: str) -> str:
    """The part of an entry that a field's name suggests, `former` for corrected text, or nothing."""
    return meaning_of(name)[0].replace("bookkeeping", "")


def is_ruling(name: str) -> bool:
    """Whether a field is surely an answer. One called `text` may be a card's own."""
    return part_named(name) == "answer" and meaning_of(name) < meaning_of("faq")


@lru_cache(maxsize=1024)
def is_marker(name: str) -> bool:
    """Whether a name can be left out with no loss. `answer_text` can, but not `Designer` or `proposed_answer`."""
    if re.search(r"\d", name):
        # A number may count the questions or the answers. Any other is part of a name.
        return bool(_words(name)) and all(
            is_marker(it) and part_named(it) in ("question", "answer") for it in _words(name)
        )
    return all(len(word) == 1 or {word, word.removesuffix("s")} & _MARKERS for word in _words(name))


def is_qualified(name: str) -> bool:
    """Whether a name has a word that is neither a marker nor the name of a part, as `proposed_answer` has."""
    return not all(is_marker(word) or part_named(word) or word in ("official", "final") for word in _words(name))


def is_quantity(name: str) -> bool:
    """Whether a number in a field of this name is an amount."""
    return bool(_QUANTITY.search(name.lower()))
