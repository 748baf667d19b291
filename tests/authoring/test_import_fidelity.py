"""Whatever an import moves or leaves out, it labels or reports. Every sample is our own writing."""

import hashlib
import json
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from test_import_layouts import ASKED, QUESTION_LAYOUTS, STATED, STATEMENT_LAYOUTS, each

from rules_engine.authoring.importer.digests import digests_of
from rules_engine.authoring.importer.matching import Stored, same_entries
from rules_engine.pages.front import Origin
from rules_engine.schema.problems import Invalid

QUESTIONS = each("Q: {}\nA: {}\n")
REUSING_A_FOLDER = settings(suppress_health_check=[HealthCheck.function_scoped_fixture], deadline=None)


def shown(entry):
    return " ".join([*entry.headings, entry.title, *entry.body])


@pytest.mark.parametrize(("suffix", "text"), [layout[:2] for layout in (*QUESTION_LAYOUTS, *STATEMENT_LAYOUTS)])
def test_a_paragraph_that_is_moved_down_has_a_label(read, suffix, text):
    for entry in read(text, suffix).entries:
        for above, below in zip(entry.answer, entry.answer[1:], strict=False):
            is_labelled = below.styles[0].bold or re.match(r"[^:]{1,40}: ", below.text)
            assert above.line <= below.line or is_labelled or entry.doubt


KEYS = ["card", "question", "answer", "rulings", "text", "banned", "points", "errata", "from", "to", "replace", "note"]
KEYS += ["old_ruling", "proposed_answer", "spell_name", "unit", "r12", "abilities"]
MARKERS = {"card", "question", "answer", "rulings", "text"}
VALUES = st.recursive(
    st.sampled_from(["Tug", "3", *STATED, *ASKED[0]]),
    lambda inner: (
        st.lists(inner, min_size=1, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, min_size=1, max_size=4)
    ),
    max_leaves=10,
)


@REUSING_A_FOLDER
@given(st.dictionaries(st.sampled_from(KEYS), VALUES, min_size=1, max_size=3))
def test_every_key_reaches_an_entry_or_is_listed(read, tree):
    faq = read(tree, "json")
    found = " ".join([*map(shown, faq.entries), *(each.text for each in faq.unused())])
    assert set(re.findall(r'"(\w+)":', json.dumps(tree))) - MARKERS <= set(re.findall(r"\w+", found))


LINES = st.sampled_from(
    ["# Locks", "## Weirs", "## Errata", "### Tugs", "**Rafts**", f"- {STATED[0]}", *STATED, QUESTIONS]
)


@REUSING_A_FOLDER
@given(st.lists(LINES, max_size=10))
def test_every_heading_reaches_an_entry_or_is_listed(read, lines):
    faq = read("\n\n".join(lines), "md")
    found = " ".join([*map(shown, faq.entries), *(each.text for each in faq.unused())])
    assert all(line.strip("#* ") in found for line in lines if line[0] in "#*")


def test_a_heading_is_listed_though_its_words_head_another_entry(read):
    faq = read(f"# Changes\n\n## Locks\n\n{QUESTIONS}\n# Weirs\n\n{QUESTIONS}\n# Locks\n\n# Tugs\n\n{QUESTIONS}", "md")
    assert [each.text for each in faq.unused()] == ["Locks"]


def test_a_parents_key_says_what_numbers_mean(read):
    changes = [{"unit": "Tug (1.0)", "from": 3, "to": 2}, {"unit": "Raft", "from": 1, "to": 4}]
    entry = read({"points": changes}, "json").entries[0]
    assert (entry.headings, entry.title, entry.body, entry.rules) == (["points"], "Tug (1.0)", ["from: 3, to: 2"], [])


@pytest.mark.parametrize(
    ("record", "body"),
    [
        ({"card": "Tug", "replace": "It rams.", "with": "It tows."}, ["replace: It rams. with: It tows."]),
        ({"card": "Tug", "text": "It rams.", "errata": "It tows."}, ["errata: It tows.", "text: It rams."]),
        ({"question": "Does it tow?", "proposed_answer": "Yes."}, ["proposed_answer: Yes."]),
    ],
)
def test_a_key_that_adds_to_the_meaning_stays(read, record, body):
    assert [entry.body for entry in read([record], "json").entries] == [body]


def test_the_text_of_a_record_has_its_keys_and_its_fingerprint_does_not(read):
    [named], [bare] = (read([{"ruling": STATED[0], key: "Tug"}], "json").entries for key in ("notType", "card"))
    assert named.text.endswith("notType: Tug")
    assert digests_of([named])[0].fingerprint == digests_of([bare])[0].fingerprint


def test_a_resolution_stays_below_the_answer(read):
    text = each('## {}\n\n{}\n\nResolution: On page 2, add "laden".\n\nposted 1 May | back to top\n')
    assert [entry.body for entry in read(text, "md").entries] == [
        [it, 'Resolution: On page 2, add "laden".'] for _, it in ASKED
    ]


@pytest.mark.parametrize(
    ("template", "speaker"),
    [("Ann: {}\nDesigner: {}\n", "Designer: "), ("Q: {}\nA (Bob): {}\n", "(Bob): "), ("Frage: {}\nAntwort: {}\n", "")],
)
def test_a_speakers_name_stays(read, template, speaker):
    assert [entry.body for entry in read(each(template), "txt").entries] == [[speaker + it] for _, it in ASKED]


@pytest.mark.parametrize(
    "footer", ["2020 • Developed by Ann\n\n- Contact\n- About us", "Still have questions? Write to us."]
)
def test_a_footer_is_not_placed(read, footer):
    faq = read(each("**{}**\n\n{}\n") + f"\n# More\n\n{footer}" if "?" in footer else f"{QUESTIONS}\n{footer}", "md")
    assert [entry.body for entry in faq.entries] == [[answer] for _, answer in ASKED]
    assert footer[:4] in " ".join(each.text for each in faq.unused())


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("All of this is unofficial.", "last entry"),
        (f"† Only in summer.\n\n{QUESTIONS}", "footnote"),
        (f"The following answers are for the solo game.\n\n{QUESTIONS}", "what follows"),
    ],
)
def test_an_end_that_may_not_belong_is_reported(read, text, doubt):
    entries = read(f"{QUESTIONS}\n{text}", "md").entries
    assert [doubt in entry.doubt for entry in entries[:3]] == [False, False, True]


def test_a_drawn_line_ends_an_answer(read):
    faq = read(f"{QUESTIONS}\n---\n\nAll of this is unofficial.\n\n{QUESTIONS}", "md")
    assert [entry.body for entry in faq.entries] == [[answer] for _, answer in ASKED] * 2
    assert [each.text for each in faq.unplaced if each.doubt] == ["All of this is unofficial."]


@pytest.mark.parametrize(
    ("rows", "headings"),
    [("Tug,{}\n,{}\nRaft,{}", [[], ["Tug"], []]), ("Tug,{}\nTug,{}\n,{}", [[], [], []])],
)
def test_a_blank_card_is_the_one_above_unless_names_are_repeated(read, rows, headings):
    entries = read("Card,Ruling\n" + rows.format("It tows.", "It may not ram.", "It drifts."), "csv").entries
    assert [(entry.headings, bool(entry.doubt)) for entry in entries] == [(it, bool(it)) for it in headings]


@pytest.mark.parametrize(
    ("field", "rules"),
    [
        ({"laws": ["6."]}, ["6"]),
        ({"see": ["4.2", "5.1"]}, ["4.2", "5.1"]),
        ({"cost": 1.5}, []),
        ({"version": "1.2.3"}, []),
    ],
)
def test_a_field_of_rule_numbers_gives_rules(read, field, rules):
    assert read([{"q": "Does it tow?", "a": "Yes.", **field}], "json").entries[0].rules == rules


@pytest.mark.parametrize(("last", "rules"), [("2.2", []), ("2.4", ["1.1"])])
def test_numbers_that_count_the_questions_are_no_rules(read, last, rules):
    text = "".join(f"### {it} Does boat {it[-1]} tow?\n\nYes.\n\n" for it in ("1.1", "1.2", "1.3", "2.1", last))
    assert read(text, "md").entries[0].rules == rules


@pytest.mark.parametrize(
    "opening",
    [
        "# Canal\n\nbody {\ncolor: red;\nmargin: 0;\n}",
        "# Canal\n\nThis document collects the changes to the cards.",
        "# Introduction\n\nThe signs are:\n\n- [A] Ruled by the club.\n- [B] Ruled by Ann.\n- [C] Ruled by Bob.",
    ],
)
def test_front_matter_is_no_ruling(read, opening):
    faq = read(f"{opening}\n\n" + each("# Boat {n}\n\n{}\n", STATED), "md")
    assert [entry.body for entry in faq.entries] == [[it] for it in STATED]


@pytest.mark.parametrize(
    ("text", "headings"),
    [
        (each("# Boat {n}\n\n# Cargo\n\n{}\n", STATED), [["Boat 1"], ["Boat 2"], ["Boat 3"]]),
        ("# Lock Rulings\n\n" + each("# Boat {n}\n\n{}\n", STATED), [["Lock Rulings"]] * 3),
        ("# Punt\n\n" + each("# Boat {n}\n\n{}\n", STATED), [[]] * 3),
    ],
)
def test_a_heading_above_one_of_its_rank_is_its_parent_on_evidence(read, text, headings):
    assert [entry.headings for entry in read(text, "md").entries] == headings


@pytest.mark.parametrize("suffix", ["ts", "py", "txt"])
def test_program_source_is_refused(read, suffix):
    with pytest.raises(Invalid, match=r"programming language.*as JSON"):
        read('DATA = [\n  {question: "Does it tow?", answer: "Yes."},\n]\n', suffix)


def test_a_yaml_alias_is_followed(read):
    faq = read("- q: Does it tow?\n  a: &same Only in summer.\n- q: Does it ram?\n  a: *same\n", "yml")
    assert [entry.body for entry in faq.entries] == [["Only in summer."]] * 2


@pytest.mark.parametrize(
    ("pieces", "is_known"), [(["4 2 a tug tows", "it may stop"], True), (["4 2 a tug tows"], False)]
)
def test_an_entry_that_was_imported_in_pieces_is_known_if_all_are_there(read, pieces, is_known):
    entries = read("4.2 A tug tows.\n\nIt may stop.", "txt").entries
    fingerprints = (hashlib.sha256(f"1 {it}".encode()).hexdigest()[:12] for it in pieces)
    stored = [Stored(Origin("faq.txt", 1, it), None, None) for it in fingerprints]
    assert bool(same_entries(entries, digests_of(entries), stored)) is is_known


@pytest.mark.parametrize("other", [{"name": "Raft", "rulings": []}, {"name": "Raft"}])
def test_a_card_with_no_rulings_does_not_name_those_beside_it(read, other):
    faq = read({"01": {"name": "Tug", "rulings": STATED}, "02": other}, "json")
    assert [entry.headings for entry in faq.entries] == [["Tug"]] * 3


def test_headings_that_name_a_rulebooks_pages_part_the_errata(read):
    text = "".join(f"## Page {page}\n\nOld: It rams.\n\nNew: It tows.\n\n" for page in (4, 12))
    assert [entry.title for entry in read(text, "md").entries] == ["Page 4", "Page 12"]


def test_a_ruling_does_not_go_above_a_sentence(read):
    [entry] = read("## Does it ram?\n\nRules say no.\n\n**Ruling:** We allow it.\n", "md").entries
    assert entry.body == ["Rules say no.", "Ruling: We allow it."]


def test_a_list_of_questions_is_paired_with_a_list_of_answers(read):
    faq = read(dict(zip(("questions", "answers"), zip(*ASKED, strict=True), strict=True)), "json")
    assert [(entry.title, entry.body[0]) for entry in faq.entries] == ASKED
