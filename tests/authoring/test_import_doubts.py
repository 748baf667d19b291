"""What an import cannot know, it says; and what it can, it files rightly. Every sample is our own writing."""

import json

import pytest
from import_samples import docx, paragraph, pdf, run, text_at

from rules_engine.authoring.importer.rendering import answer_of

ASKED = "Q: Is a lock free?\nA: No.\n\nQ: Is a weir free?\nA: Yes.\n\nQ: Is a ford free?\nA: Yes.\n\n"


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (f"Changes are in red.\n\n{ASKED}", "by colour"),
        ("".join(f"{word}\n\n" for word in ["It", "tows", "two", "rafts."] * 30), "one word on each line"),
        (ASKED.replace("\n", " ") * 20, "lost its line ends"),
        (f"1.0 Setting Up\n\n{ASKED}2.0 Playing\n\n{ASKED}", "only count this file's sections"),
        (f"4.0 Locks\n\n{ASKED}9.0 Weirs\n\n{ASKED}", None),
    ],
)
def test_what_a_draft_cannot_show_is_warned_of(read, text, warning):
    assert [warning in message for _, message in read(text).warnings] == [True] * bool(warning)


def test_an_entry_below_an_empty_heading_is_reported(read):
    entries = read("# Tug\n\nIt tows.\n\n# Raft\n\n# Drifting\n\nIt is free.\n\n# Ark\n\nIt floats.\n", "md").entries
    assert [each.doubt for each in entries] == ["", "Is this under the heading at line 5, which has no entries?", ""]


def test_a_guessed_heading_is_reported(read):
    faq = read(f"{ASKED}See Chart B\n\n{ASKED}")
    assert [(each.text, "taken for a heading" in each.doubt) for each in faq.unused()] == [("See Chart B", True)]


def test_a_heading_that_repeats_under_cards_holds_no_other_card(read):
    card = "# {}\n\n# Cargo\n\nIt carries {}.\n\n"
    entries = read(card.format("Tug", "coal") + card.format("Raft", "logs") + f"# Tolls\n\n{ASKED}", "md").entries
    assert [each.headings for each in entries] == [["Tug"], ["Raft"], *[["Tolls"]] * 3]


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("[6.7] The reference to Case 11.14 should read 11.13.", ["6.7"]),
        ("12.0 FAQ\n\nQ: Is it free?\nA: No.", []),
        ("Rules 12B and 14A1\nQ: Is it free?\nA: No.", ["12B", "14A1"]),
        ("Canal\n\nzu 5.3 Schleusen\n\nFrage: Ist sie frei? Antwort: Nein.", ["5.3"]),
        ("(FD2.16) Add a toll to the first lock.", ["FD2.16"]),
    ],
)
def test_rule_numbers(read, text, rules):
    assert [each.rules for each in read(text).entries] == [rules]


@pytest.mark.parametrize(
    "rest", ["My opponent says that it must wait.", "Or must it wait", "[Thanks to the Tuesday club for this one.]"]
)
def test_what_follows_a_question_mark_may_be_part_of_the_question(read, rest):
    asked = ["Is a lock free?", f"May a tug pass? {rest}", "Is a weir free?"]
    entries = read("".join(f"Q: {each}\n\nThat is so.\n\n" for each in asked)).entries
    assert [(each.title, each.body) for each in entries] == [(each, ["That is so."]) for each in asked]


def test_a_heading_may_end_with_its_rule(read):
    assert [each.rules for each in read(f"Locks (4.0)\n\n{ASKED}Weirs (7.0)\n\n{ASKED}").entries[::3]] == [
        ["4.0"],
        ["7.0"],
    ]


def test_a_verdict_in_the_bold_of_its_question_opens_the_answer(read):
    [entry] = read("**Is a lock free? No.** It costs two.", "md").entries
    assert (entry.title, answer_of(entry)) == ("Is a lock free?", "**No.** It costs two.")


def test_a_question_in_parentheses_makes_no_question(read):
    entries = read("- A tug may tow a raft (is that right?)\n  - It tows only one.\n- A raft drifts.\n", "md").entries
    assert (entries[0].is_question, entries[0].body[0]) == (False, "A tug may tow a raft (is that right?)")


def test_a_statement_that_is_answered_like_the_questions_is_one(read):
    asked = ["Is a lock free?", "Is a weir free?", "I can find no toll for the ford.", "Is a mill free?"]
    entries = read("".join(f"{each}\nIt costs two.\n\n" for each in asked)).entries
    assert [(each.title, bool(each.doubt)) for each in entries] == [(each, "?" not in each) for each in asked]


@pytest.mark.parametrize(
    "ending",
    ["Send your questions to the club.", "Questions need a stamped envelope.", "Thanks to all who wrote.\n\nAnn"],
)
def test_a_sign_off_is_in_no_answer(read, ending):
    assert read(ASKED * 2 + ending).entries[-1].body == ["Yes."]


def test_a_version_history_holds_no_rulings(read):
    assert len(read(f"{ASKED}# Version history\n\n1.4 Added the ford.\n\n1.3 Reworded the weir.\n", "md").entries) == 3


def test_a_named_erratum_does_not_take_the_rule_above(read):
    entries = read("[14.2] The game lasts nine turns.\n\nToll Chart: A raft pays one coin in every lock.\n").entries
    assert [each.rules for each in entries] == [["14.2"], []]


def test_a_row_of_data_is_no_header(read):
    rows = ["Term|Timing|Type", "-|-|-", "Lift|Paid before the rule applies|Replacement"]
    rows.append("Drop|It comes after the toll is paid.|Ability")
    rows.append("Swing|It comes while the toll is paid.|Ability")
    assert "Lift" in [each.title for each in read("\n".join(f"|{row}|" for row in rows), "md").entries]


def test_a_table_with_no_header_takes_its_titles_from_its_names(read):
    rows = "".join(
        f"0{place}a\t{name}\tIt is worth five points, and not four.\n" for place, name in enumerate(["Tug", "Raft"])
    )
    assert [each.title for each in read(rows, "tsv").entries] == ["Tug", "Raft"]


def test_the_number_of_a_row_is_not_in_its_answer(read):
    assert read("No.,Question,Answer\n3,Is it free?,Yes.\n", "csv").entries[0].body == ["Yes."]


def test_a_file_of_one_column_is_a_list(read):
    said = [f"A tug of class {number} may tow a raft through any lock." for number in range(7)]
    assert [each.text for each in read("\n".join(said), "csv").entries] == said


def test_a_list_beside_a_note_is_a_field_of_it(read):
    record = {"note": "The tug now tows two rafts.", "correct": ["Second printing", "Deluxe box"]}
    assert [each.body[0] for each in read(json.dumps({"tug": [record]}), "json").entries] == [f"note: {record['note']}"]


def test_a_deleted_paragraph_does_not_join_the_next(read):
    deleted = (
        "<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr><w:del><w:r><w:delText>Rafts sink.</w:delText></w:r></w:del></w:p>"
    )
    assert [each.text for each in read(docx(deleted + paragraph("4.2 Tugs tow two.")), "docx").entries] == [
        "4.2 Tugs tow two."
    ]


def test_a_row_that_a_page_breaks_is_one_entry(read):
    def table(*rows):
        cells = ((50 + 160 * x, 600 - 20 * y, words) for y, row in enumerate(rows) for x, words in enumerate(row))
        return "".join(f"{x} {y} 160 20 re S\n{text_at(x + 5, y + 5, words)}" for x, y, words in cells)

    header = ("Rule", "Question", "Answer")
    pages = (
        table(header, ("4.2", "May a tug wait in", "Only while the gate")),
        table(header, ("", "a lock?", "is shut.")),
    )
    assert [(each.rules, each.title, each.body) for each in read(pdf(*pages), "pdf").entries] == [
        (["4.2"], "May a tug wait in a lock?", ["Only while the gate is shut."])
    ]


def test_a_sentence_in_a_script_without_spaces_needs_no_full_stop(read):
    said = ["はしけは水門の中で向きを変えることができない", "引き船は同じ手番に二隻のはしけを引くことができる"]
    assert [each.title for each in read("# 水門\n\n" + "".join(f"- {it}\n" for it in said), "md").entries] == said


def test_a_forms_button_is_no_heading(read):
    page = "<form><button type=submit>LOG OUT</button></form><p>Q1. Is a lock free?<p>A1.No, it costs two coins."
    assert [(each.headings, each.body) for each in read(page, "html").entries] == [([], ["No, it costs two coins."])]


@pytest.mark.parametrize(
    ("content", "suffix"),
    [
        ("<p>Q: Toll?<p>A: No. It costs <u>two</u> coins.", "html"),
        (docx(paragraph("Q: Toll?") + paragraph("A: No. It costs ", run("two", "<w:u/>"), " coins.")), "docx"),
    ],
)
def test_underlined_words_stay_marked(read, content, suffix):
    assert answer_of(read(content, suffix).entries[0]) == "**No.** It costs *two* coins."


@pytest.mark.parametrize(
    ("broken", "whole"),
    [("connec-\ntion", "connection"), ("re-\nsign", "re-sign"), ("one-\nor two-hex lock", "one- or two-hex lock")],
)
def test_a_hyphen_at_a_lines_end_goes_only_if_the_word_is_known(read, broken, whole):
    text = f"Q: May a laden barge that waits in the basin pass a {broken}?\nA: Yes, by any connection."
    assert read(text).entries[0].title.endswith(f"pass a {whole}?")


@pytest.mark.parametrize(
    "lead",
    [
        "1. A grounded barge may not:",
        "**Limits:** A barge sinks if all of these apply:",
        "A grounded barge is forbidden to:",
        "A barge that changes its heading may not:",
        "Tugs may not:",
        "Not allowed:",
        "You can't:",
        "Only at night:",
        "Ein Boot darf nicht:",
        "Il est interdit de :",
        "座礁したはしけは次のことができない\uff1a",
    ],
)
def test_a_list_that_ends_a_sentence_stays_with_it(read, lead):
    items = ["Move along a canal.", "Fire at a distance.", "Build a new lock."]
    [entry] = read(lead + "".join(f"\n   - {each}" for each in items), "md").entries
    assert all(each in entry.text for each in items)


@pytest.mark.parametrize("body", [["It depends.", "Yes, by day."], ["My ruling is that you may not.", "Tugs may."]])
def test_plain_text_after_a_bold_question_is_its_answer(read, body):
    [entry] = read("**May I pass?** {}\n\n{}".format(*body), "md").entries
    assert (entry.title, entry.body) == ("May I pass?", body)


def test_an_answer_beside_its_question_stays_the_answer(read):
    text = "Is a lock free?\nNo.\n\nIs a weir free?\nYes.\n\nMay I pass? Only once.\n\nTugs are exempt."
    assert read(text).entries[2].body == ["Only once.", "Tugs are exempt."]


def test_a_ruling_that_opens_with_thanks_is_no_sign_off(read):
    ruling = "Thanks to its pontoons, a raft may cross anywhere."
    assert read(ASKED * 2 + ruling).entries[-1].body == ["Yes.", ruling]


def test_steps_that_are_orders_stay_in_their_answer(read):
    [entry] = read(
        "Q: What ends a turn?\nA: Do these in order.\nFirst: Remove the tolls.\nSecond: Draw a card."
    ).entries
    assert len(entry.body) == 3


def test_an_answered_heading_keeps_its_answer_above_a_further_question(read):
    entries = read("## May it fire?\n\nOnly by day.\n\nQ: Even in fog?\n\nA: Yes.", "md").entries
    assert [each.body for each in entries] == [["Only by day."], ["Yes."]]


def test_a_numbered_heading_titles_its_only_item(read):
    text = "".join(f"## 4.{n} {name}\n\n- **Commentary**: It is free.\n\n" for n, name in enumerate(["Locks", "Weirs"]))
    assert [each.title for each in read(text, "md").entries] == ["Locks", "Weirs"]


def test_a_resolution_below_an_answer_is_no_second_ruling(read):
    page = "### Is a ford free?\n\nNo.\n\n**Resolution:** On page 7, add that it costs one point.\n"
    assert [each.doubt for each in read(page, "md").entries] == [""]


def test_a_source_in_brackets_leaves_a_sentence_whole(read):
    page = "# Rulings\n\n- A ford costs one point. [Digest 4]\n- A ferry is free. [Digest 9]\n- A weir is shut.\n"
    assert [each.doubt for each in read(page, "md").entries] == ["", "", ""]


def test_a_bold_question_with_a_full_stop_is_an_unsure_entry(read):
    asked = ["Is a ford free?", "Is a weir shut?", "Does a tug tow one raft or may it tow two.", "Is a lock open?"]
    entries = read("".join(f"{each}\n: That is for the owner to choose.\n\n" for each in asked), "md").entries
    assert [(each.title, bool(each.doubt)) for each in entries] == [(each, "?" not in each) for each in asked]


@pytest.mark.parametrize(
    ("words", "is_unsure"), [("Ahoy!", True), ("4.4 - Phase 3: Pay", True), ("4.2 Deleted.", False)]
)
def test_a_draft_of_only_a_name_is_reported(read, words, is_unsure):
    *_, entry = read(f"Errata\n\nA ford costs one point.\n\nThree tugs may stack.\n\n{words}\n").entries
    assert (entry.text, "few words" in entry.doubt) == (words, is_unsure)


def test_one_sentence_of_many_rulings_is_reported(read):
    clauses = ["tugs may stack", "a ford is free", "ice shuts a port", "rafts never tow", "a weir stops a barge"]
    faq = read(f"4.2 A lock costs one point.\n\n4.3 Also settled: {'; '.join(clauses)}.\n")
    assert ["several rulings" in each.doubt for each in faq.entries] == [False, True]


@pytest.mark.parametrize(("below", "is_unsure"), [("\nCarl wrote:\n", False), ("\nCarl wrote:\n" * 2, True)])
def test_a_statement_among_posts_is_reported(read, below, is_unsure):
    mail = "From: ann@example.org\nTo: bob@example.org\n\n4.2 A ford costs one point.\n\n4.3 Three tugs may stack.\n"
    assert ("from a thread" in read(mail + below).entries[0].doubt) == is_unsure


def test_a_bare_statement_above_the_first_section_may_be_a_preface(read):
    text = "# Canal War\n\n## Official Errata\n\nThese items apply to the first edition of the game.\n\n"
    text += "## 4.0 Tugs\n\n4.2 A tug pays one toll.\n\n4.7 A tug moves by day.\n\n"
    text += "## 5.0 Map\n\n5.1 A weir is not a lock.\n\n5.5 A pier is not a space.\n"
    first, second, *_ = read(text, "md").entries
    assert "Is it a preface" in first.doubt
    assert not second.doubt


def test_text_that_is_broken_at_each_link_is_reported(read):
    text = "Q: Which boats pay?\nA: The\nraft\n, the\ntug\n, the\nbarge\n, and no other.\n"
    assert [(line, "broken at each link" in message) for line, message in read(text).warnings] == [(4, True)]
