"""An entry keeps its own subject, question and sentences. Every sample is our own writing."""

import json

import pytest

from rules_engine.authoring.importer import read_faq
from rules_engine.authoring.importer.digests import digests_of

ASKED = "Q: Is a lock free? A: No.\nQ: Is a weir free? A: Yes.\n"


@pytest.mark.parametrize("names", [("1|Tug", "2|Barge", "3|Raft"), ("tug", "Change of Tide", "log_raft")])
def test_each_item_of_a_keyed_list_is_an_entry_under_its_key(read, names):
    text = "{}: [It tows two.]\n{}: [It has no sail.]\n{}: [It drifts., It may sink.]\n".format(*names)
    assert [(*each.headings, each.text) for each in read(text, "yml").entries] == [
        (names[0], "It tows two."),
        (names[1], "It has no sail."),
        (names[2], "It drifts."),
        (names[2], "It may sink."),
    ]


def test_a_serial_in_a_key_is_no_rule(read):
    found = read("1|Tug: It tows two.\n2|Raft: It drifts.\n", "yml").entries
    assert [(each.title, each.rules) for each in found] == [("1|Tug", []), ("2|Raft", [])]


def test_keys_that_group_records_are_headings_but_a_wrapper_is_not(read):
    records = [{"question": "Is the lock open?", "answer": "No."}]
    text = json.dumps({"data": {"spring_flood": records, "dry_summer": {"faq": records}}})
    assert [each.headings for each in read(text, "json").entries] == [["spring_flood"], ["dry_summer"]]


def test_labelled_lists_stay_under_their_own_cards(read):
    card = "<h4>{}</h4><p>Card rulings:</p><ul><li>It floats.</li><li>It may sink.</li></ul>"
    found = read("".join(map(card.format, ("TUG", "RAFT", "12"))), "html").entries
    assert [(*each.headings, each.title) for each in found] == [
        (name, title) for name in ("TUG", "RAFT", "12") for title in ("It floats.", "It may sink.")
    ]


def test_two_lists_of_one_card_are_both_filed_by_its_name(read):
    found = read("## Tug\n\nCard rulings:\n\n- It floats.\n\nJudge rulings:\n\n- It may sink.\n", "md").entries
    assert [each.headings[-1] for each in found] == ["Tug: Card rulings", "Tug: Judge rulings"]


def test_a_parenthesis_stays_with_its_question_unless_it_answers(read):
    asked = "May a boat turn? (For example a tug, a raft or a laden barge in the upper lock)"
    answered = "May it stop? (No, not even while it waits for the upper lock.)"
    found = read(f"1. {asked}\n - Yes. It costs a step.\n\n2. {answered}\n - Tugs too.\n").entries
    assert (found[0].title, found[0].body) == (asked, ["Yes. It costs a step."])
    assert found[1].title == "May it stop?"


@pytest.mark.parametrize(
    ("answer", "body"),
    [
        ("To the basin. Laden\n      Barges stay there.", ["To the basin. Laden Barges stay there."]),
        ("It goes to the\nUpper Basin at once.", ["It goes to the Upper Basin at once."]),
        ("No\n      Barges stay there.", ["No", "Barges stay there."]),
    ],
)
def test_a_short_line_in_mid_sentence_goes_on(read, answer, body):
    assert [each.body for each in read(f"Q: Where does a boat go?\nA: {answer}\n").entries] == [body]


def test_labelled_errata_are_no_preface(read):
    line = (
        "Canal Errata June 2,1991 Game Length: The game has nine turns. Locks: A lock holds just one boat. QUESTIONS "
    )
    assert [each.title[:6] for each in read(line + ASKED.replace("\n", " ")).entries] == [
        "Game L",
        "Locks:",
        "Is a l",
        "Is a w",
    ]
    found = read(
        "  • Canal War (issue 3)\n    Canal Errata\n\n    Map: The mill should be a town.\n\n    [5.1] Tugs tow two."
    ).entries
    assert [each.title for each in found] == ["Map: The mill should be a town.", "Tugs tow two."]
    assert (
        len(read(f"Canal Errata\n\nCompiler: The club.\n\nContact: Write to us at the club house.\n\n{ASKED}").entries)
        == 2
    )


@pytest.mark.parametrize(
    "written", ['"Locks: are they free?"', "Locks: are they free?", ">\n  Locks: are\n  they free?"]
)
def test_a_question_in_front_matter_is_the_title(read, written):
    found = read(
        f"---\ntopic: tolls\nquestion: {written}\n---\nNo. Each costs a coin.\n\nTugs pay two.\n", "md"
    ).entries
    assert [(each.line, each.title, each.body) for each in found] == [
        (3, "Locks: are they free?", ["No. Each costs a coin.", "Tugs pay two."])
    ]


def test_a_page_imported_without_its_front_matter_is_known_again(read):
    body = "No. Each costs a coin.\n"
    stored = digests_of(read(body, "md").entries)[0].fingerprint
    assert stored in digests_of(read(f"---\nquestion: Is a lock free?\n---\n{body}", "md").entries)[0].former


@pytest.mark.parametrize("layout", ["> {}\n> {}\n\nNo.\n\n", "**Q: {}**\n**{}**\n\nA: No.\n\n", "1. {}\n{}\nNo.\n\n"])
def test_what_leads_up_to_a_question_is_part_of_it(read, layout):
    asked = [("The lock is shut.", "May a tug wait?"), ("The weir is dry.", "May a raft cross?")]
    found = read("".join(layout.format(*each) for each in asked), "md" if "**" in layout else "txt").entries
    assert [(each.title, each.body) for each in found] == [(" ".join(each), ["No."]) for each in asked]


def test_a_table_of_contents_is_in_no_entry_and_shows_the_titles(read):
    titles = ["1. Boats in a lock", "2. Boats at a weir", "3. Boats in a basin"]
    parts = (f"{title}\n\nThey stop.\n\nThey pay a toll.\n\n" for title in titles)
    found = read("\n".join(titles) + "\n\n" + "".join(parts)).entries
    assert [(each.line, each.title, each.body) for each in found] == [
        (line, title[3:], ["They stop.", "They pay a toll."]) for line, title in zip((5, 11, 17), titles, strict=True)
    ]


def test_a_question_mark_in_a_quotation_asks_nothing(read):
    [entry] = read('4.2 On the toll chart, "T?" means that the toll is rolled for.').entries
    assert not entry.is_question


def test_a_key_that_names_nothing_known_is_listed(tmp_path):
    (path := tmp_path / "faq.json").write_text('[{"name": "Tug", "weir": [{"q": "Is it free?", "a": "No."}]}]')
    assert [each.text for each in read_faq(path).unplaced] == ["Tug", "weir"]


@pytest.mark.parametrize(
    ("text", "suffix", "doubt"),
    [
        ("- {one: It tows two boats., other: It tows three boats.}", "yml", "Several fields hold sentences"),
        ('questions: ["Is it free?"]\nanswers: [It is not.]', "yml", "question"),
        ("Q: Is it free?\nA: No.\nweirs\n", "txt", "Is it the heading of what follows?"),
        ("Q: Is it free?\nA: No.\n\n4.2 Tugs pay two.\n", "txt", "Is it part of the answer above?"),
    ],
)
def test_a_guess_is_reported(read, text, suffix, doubt):
    assert doubt in " ".join(each.doubt for each in read(text, suffix).entries)


def test_raised_figures_stay_apart_from_the_text(read):
    [entry] = read('<p>Q: Cost?<p>A: It is 2<sup><b>3</b></sup>.<sup><a href="#r">4.2</a></sup>', "html").entries
    assert (entry.body, entry.rules) == (["It is 2³.[4.2]"], ["4.2"])


def test_a_files_own_details_are_no_ruling_and_no_rule(read):
    ruling = {"cards": [{"name": "Tug"}, {"name": "Raft"}], "text": "It tows two.", "rulesVersion": "1.5"}
    found = read(json.dumps({"_meta": {"note": "The club keeps this."}, "boats": [ruling]}), "json").entries
    assert [(each.title, each.rules) for each in found] == [("It tows two.", [])]


def test_a_section_of_prose_is_one_entry_if_its_neighbours_are(read):
    long = "It is not clear what stops:\n\n- The tug?\n- Or its barge?\n\nWe stop both."
    found = read(f"# FAQ\n\n## Locks\n\n{long}\n\n## Weirs\n\nAll stop.\n\n## Basins\n\nNone stops.\n", "md").entries
    assert [each.title for each in found] == ["Locks", "Weirs", "Basins"]


def test_a_ruling_in_fields_keeps_its_lists(read):
    fields = "Agreed 2020-05-01.\n\n**Problem.** It is unclear.\n\n**Ruling.** All stop.\n\n- Tugs do.\n- Rafts do."
    found = read(
        "# Log\n\n" + "".join(f"## {name}\n\n{fields}\n\n" for name in ("Locks", "Weirs", "Basins")), "md"
    ).entries
    assert [(each.title, len(each.body)) for each in found] == [("Locks", 5), ("Weirs", 5), ("Basins", 5)]


def test_a_yaml_comment_is_listed_since_it_may_be_the_end_of_an_answer(tmp_path):
    (path := tmp_path / "faq.yml").write_text("# Écluses\n- q: Which é?\n  a: Use card #2 first.\n", encoding="utf-8")
    assert [(each.line, each.text) for each in read_faq(path).unplaced] == [(1, "# Écluses"), (3, "#2 first.")]


@pytest.mark.parametrize(
    ("words", "title"),
    [("defines a ford. Is a weir one?", "4.2 defines a ford. Is a weir one?"), ("is a weir free?", "is a weir free?")],
)
def test_a_rule_that_is_the_subject_of_its_question_stays_in_it(read, words, title):
    assert [each.title for each in read(f"4.2 {words}\nA: No.\n").entries] == [title]


@pytest.mark.parametrize(
    ("words", "titles"),
    [
        ("A ford is free.\n\nThat settles both questions.", ["Fords", "Weirs"]),
        ("This document collects what is known.", ["Weirs"]),
    ],
)
def test_a_preface_in_a_section_is_known_by_its_first_paragraph(read, words, titles):
    text = f"# FAQ\n\n## Rivers\n\n### Fords\n{words}\n\n### Weirs\nA weir is shut.\n"
    assert [each.title for each in read(text, "md").entries] == titles
