"""Common ways of wording an erratum or a question keep their meaning. Every sample is our own writing."""

import pytest

from rules_engine.authoring.importer.rendering import answer_of

ASKED = "Q: Is a {} free?\nA: No.\n"
LOCK, WEIR = ASKED.format("lock"), ASKED.format("weir")


def texts(faq):
    return [" ".join(each.body) for each in faq.entries]


@pytest.mark.parametrize(
    "order", ["4.3 (Deletion) Delete this case:", "4.3 should read:", "[4.3] (Deletion) Delete:", "Delete:"]
)
def test_a_numbered_rule_stays_with_the_erratum_that_introduces_it(read, order):
    faq = read(f"3.1 A raft drifts.\n\n{order}\n\n4.35 A tug may ram.\n\n7.1 (Change) A weir blocks all boats.")
    _, entry, _ = faq.entries
    assert ("4.35" in entry.rules, faq.unused()) == (True, [])
    assert " ".join(entry.body).endswith(f"{order.split()[-1]} 4.35 A tug may ram.")


@pytest.mark.parametrize("order", ["Delete cases 6.21 and 6.22:", "Delete these cases:"])
def test_an_erratum_keeps_all_the_rules_that_it_speaks_of(read, order):
    first, other = read(f"6.2 {order}\n\n6.21 A lock opens.\n\n6.22 A lock shuts.\n\n7.1 A weir blocks.").entries
    assert (first.rules, other.rules) == (["6.2", "6.21", "6.22"], ["7.1"])
    assert ("more of its wording" in other.doubt) == ("these" in order)


def test_a_step_to_insert_is_no_rule(read):
    [entry] = read("8.4 After step 2, insert:\n\n2.5 Draw a weather card.").entries
    assert entry.rules == ["8.4"]


def test_an_answer_keeps_the_rule_that_it_gives_in_full(read):
    faq = read(f"Q: Where is the rule on weirs?\nA: Here it is:\n\n[7.4] A weir blocks.\n\n{LOCK}")
    assert texts(faq) == ["Here it is: [7.4] A weir blocks.", "No."]


def test_an_announcement_of_errata_takes_none_of_them(read):
    faq = read("Add the following corrections:\n\n4.3 A tug may ram.\n\n5.1 A raft drifts.")
    assert texts(faq) == ["A tug may ram.", "A raft drifts."]


@pytest.mark.parametrize(
    "lines", ["Use these names.\n\nRed Tug\nBlue Raft", "It varies.\n\nTug: 2\nRaft: 1", "Three.\n\nTugs\nRafts\nPunts"]
)
def test_short_lines_that_end_an_answer_are_no_headings(read, lines):
    first, second = read(f"Q: Which may pass?\nA: {lines}\n\n{LOCK}").entries
    assert (first.body, second.headings) == ([each for each in lines.split("\n") if each], [])


def test_the_lines_that_name_each_card_are_still_headings(read):
    entries = read(f"Red Tug\nBoat\nCommon\n\n{LOCK}\nBlue Raft\nBoat\nRare\n\n{WEIR}").entries
    assert (entries[0].body, "Blue Raft" in entries[1].headings) == (["No."], True)


def test_a_line_inside_an_item_is_no_heading(read):
    cards = (
        "## Cards\n\n* **Tug**: Boat<br>**+1 Move**<br>It may tow a raft.\n* **Raft**: Boat<br>It may not ram a tug."
    )
    assert [each.title for each in read(cards, "md").entries] == ["Tug", "Raft"]


def test_steps_that_say_their_order_are_one_ruling(read):
    steps = "## Collisions\n\n1. First, both owners roll.\n2. Then the lower backs off.\n3. Both lose a step.\n"
    assert [each.title for each in read(f"# Rulings\n\n{steps}", "md").entries] == ["Collisions"]


@pytest.mark.parametrize(("heading", "is_unsure"), [("Order of the End Phase", True), ("Order of Battle", False)])
def test_a_list_that_may_be_a_sequence_is_reported(read, heading, is_unsure):
    entries = read(f"## {heading}\n\n1. Each player draws a card.\n2. Each barge moves one hex.\n", "md").entries
    assert ("may be steps" in entries[0].doubt) is is_unsure


@pytest.mark.parametrize(("numbers", "is_kept"), [("1204 1205", True), ("#12 #31", True), ("7 8", False)])
def test_the_number_of_a_hex_or_a_card_stays(read, numbers, is_kept):
    faq = read("".join(f"{each}: Should be woods.\n\n" for each in numbers.split()))
    assert texts(faq) == [f"{each}: " * is_kept + "Should be woods." for each in numbers.split()]


def test_a_number_is_not_the_bold_answer(read):
    assert answer_of(read("3316. This is a port.").entries[0]) == "**Ruling:** 3316. This is a port."


@pytest.mark.parametrize("later", ["Correction: It is free by night.", "UPDATE: The designer has reversed this."])
def test_an_answer_that_is_revised_below_is_reported(read, later):
    first, _ = read(f"{LOCK}\n{later}\n\n{WEIR}").entries
    assert (first.body, "revises the answer" in first.doubt) == (["No.", later], True)


@pytest.mark.parametrize("citation", ["See 7.1", "Rule 7.1", "Reference: 7.1"])
def test_a_citation_below_an_answer_is_not_the_next_ones_rule(read, citation):
    entries = read(f"Question: Is it wet?\nAnswer: No.\n{citation}\n\n{WEIR}\n{LOCK}").entries
    assert [each.rules for each in entries] == [["7.1"], [], []]


@pytest.mark.parametrize(
    "erratum",
    ['"A tug may ram." This sentence should be deleted.', "A tug moves four hexes.\n\nshould be\n\nA tug moves two."],
)
def test_wording_that_is_retracted_is_not_the_bold_answer(read, erratum):
    [entry] = read(f"## 5.2 Tugs\n\n{erratum}", "md").entries
    assert (answer_of(entry)[:11], "goes on to correct" in entry.doubt) == ("**Ruling:**", True)


def test_a_scenarios_name_does_not_run_into_its_ruling(read):
    entries = read("Scenario 1: The Lock\nRed sets up first.\n\nScenario 2: The Weir\nBlue gets two tugs.").entries
    assert (entries[1].title, entries[1].body) == ("Scenario 2: The Weir", ["Blue gets two tugs."])


def test_a_sentence_that_limits_the_entries_below_is_their_heading(read):
    limit = "The following apply to the first edition only"
    entries = read(f"5.2 A lock costs two.\n\n{limit}:\n\n7.1 A tug tows two.\n\n8.1 A raft holds four.").entries
    assert (entries[0].body, [each.headings for each in entries]) == (["A lock costs two."], [[], [limit], [limit]])


@pytest.mark.parametrize("limit", ["These sentences were removed.", "The following statements are wrong."])
def test_a_list_stays_with_the_sentence_that_cancels_it(read, limit):
    assert len(read(f"{limit}\n\n- A raft pays no toll.\n- A tug may ram.\n- A punt may tow.", "md").entries) == 1


def test_a_situation_belongs_to_the_question_below_it(read):
    entry = "Situation: A tug is in a {}.\nQuestion: May it turn?\nAnswer: {}.\n\n"
    faq = read(entry.format("basin", "Yes") + entry.format("lock", "No"))
    assert (texts(faq), "lock" in faq.entries[1].title) == (["Yes.", "No."], True)


@pytest.mark.parametrize(
    "erratum",
    ["6.1 Locks cost 2 MP. (added 3/10/2019)", "[Updated 12 May] 6.1 A lock costs two.", "6.1 A lock is free"],
)
def test_an_erratum_with_a_date_or_no_full_stop_is_an_entry(read, erratum):
    entries = read(f"4.2 A tug may tow.\n\n{erratum}\n\n9.3 A raft drifts.").entries
    assert [each.rules for each in entries] == [["4.2"], ["6.1"], ["9.3"]]


def test_items_below_a_rules_bullet_have_its_rule(read):
    text = "- 5.2 Locks\n  - A lock costs two.\n  - A lock holds one boat.\n- 6.1 Tugs\n  - A tug may tow."
    found = [(each.rules, each.body) for each in read(text, "md").entries]
    assert found[1:] == [(["5.2"], ["A lock holds one boat."]), (["6.1"], ["A tug may tow."])]


def test_a_further_quotation_in_a_reply_is_reported(read):
    [entry] = read("> May a tug ram?\n\nNo.\n\n> I assume that rafts are free.\n\nWrong, they pay two.").entries
    assert "quotes something further" in entry.doubt


def test_bracketed_errata_in_one_paragraph_are_each_an_entry(read):
    entries = read("[5.2] A lock costs two. [6.1] A tug may tow. [8.1] A raft drifts.").entries
    assert [each.rules for each in entries] == [["5.2"], ["6.1"], ["8.1"]]


def test_a_range_of_rules_stays_in_the_text(read):
    assert texts(read("5.2-5.4 These apply only in winter.")) == ["5.2-5.4 These apply only in winter."]


def test_a_bracketed_reference_at_the_start_of_a_line_starts_no_entry(read):
    text = "[6.14] (Addition) A holed barge may not leave the basin except as noted in Case\n[7.33] and may not tow."
    assert len(read(text).entries) == 1


def test_adding_to_a_roll_is_no_erratum(read):
    [entry] = read("7.3 The lock opens on a five.\n\nAdd one to the roll in winter.").entries
    assert "winter" in entry.body[-1]


@pytest.mark.parametrize("answer", ["See above.", "Ditto.", "Same as the previous question.", "See Q1."])
def test_an_answer_that_points_to_another_is_reported(read, answer):
    assert "points to another entry" in read(f"{LOCK}\nQ: Is a weir free?\nA: {answer}").entries[1].doubt


def test_an_answer_below_two_questions_is_reported(read):
    [entry] = read("Q1. May a tug ram?\nQ2. May a raft drift?\nA1. No.\n").entries
    assert "line 1 has no answer" in entry.doubt


def test_a_column_or_a_paragraph_that_is_cited_ends_no_sentence(read):
    assert read("Page 4, col. 2: A tug may tow.").entries[0].title == "Page 4, col. 2: A tug may tow."


def test_a_single_footer_is_no_part_of_the_sentence_that_it_interrupts(read):
    faq = read(
        f"Q: May a tug ram?\nA: It may do so by day, but it may\n\nCanal FAQ      Page 2\n\nnot by night.\n\n{LOCK}"
    )
    assert texts(faq)[0] == "It may do so by day, but it may not by night."


def test_labels_need_no_space_after_them(read):
    entries = read("Q.Can a tug ram?\nA.No, never.\n\nQ.How far does it go?\nA.3 hexes.").entries
    assert [(each.title, *each.body) for each in entries] == [
        ("Can a tug ram?", "No, never."),
        ("How far does it go?", "3 hexes."),
    ]


def test_a_list_of_links_with_a_remark_is_a_whole_answer(read):
    text = "## Which are banned?\n\n- [Punt](https://example.org/1) (in teams)\n- [Tug](https://example.org/2)"
    assert len(read(text, "md").entries[0].body) == 2


def test_a_link_that_is_dropped_from_the_end_of_a_list_is_reported(read):
    [entry] = read("## Which may pass?\n\n- Any boat with a pilot\n- [Tug](/cards/tug)", "md").entries
    assert "line 4 was not placed" in entry.doubt


def test_an_erratum_keeps_a_range_of_rules_and_their_cases(read):
    faq = read("6.2 Delete 6.21 through 6.23:\n\n6.21 Locks open.\n\n6.22 Locks shut.\n\n6.23 Locks leak.")
    assert len(faq.entries) == 1
    assert len(read("7.4 Replace with:\n\n7.4 A tug retreats so:\n\n7.41 It may not cross a weir.").entries) == 1


@pytest.mark.parametrize("order", ["5.1 Delete this rule:", "5.1 Delete rules 5.1 to 5.3:"])
def test_a_deletion_takes_no_rule_that_only_has_a_similar_number(read, order):
    assert read(f"{order}\n\n5.1 A tug may ram.\n\n5.12 A raft drifts.").entries[1].body == ["A raft drifts."]


def test_a_rule_that_may_be_more_of_a_deletion_is_reported(read):
    _, second = read("6.2 Delete the following:\n\n6.21 A lock opens.\n\n6.22 A lock shuts.").entries
    assert "more of its wording" in second.doubt


@pytest.mark.parametrize("above", ["7.0 Supply and exchange of boats:", "7.0 Replace the table with the following:"])
def test_a_line_that_introduces_no_rule_takes_none(read, above):
    assert texts(read(f"{above}\n\n7.1 A basin holds four boats.")) == ["A basin holds four boats."]


def test_a_sentence_about_the_following_turn_limits_no_entries(read):
    faq = read("6.3 A tug that rams loses a step.\n\nThe following turn it may not move.\n\n6.8 A raft wins ties.")
    assert texts(faq)[0].endswith("it may not move.")


def test_the_name_of_an_edition_heads_the_errata_below_it(read):
    entries = read("First edition only:\n\n3.3 A hand is seven.\n\nAll editions:\n\n8.2 A fort is lost.").entries
    assert [each.headings for each in entries] == [["First edition only"], ["All editions"]]


def test_a_remark_before_a_rules_number_is_kept(read):
    erratum = "(Revised edition only) 8.2 Mooring costs one."
    _, entry = read(f"7.4 A tug retreats two hexes.\n\n{erratum}").entries
    assert (entry.rules, entry.body) == (["8.2"], [erratum])


def test_a_short_erratum_is_no_heading_of_the_question_below(read):
    assert [each.rules for each in read(f'5.21 Change "three" to "two".\n\n{LOCK}').entries] == [["5.21"], []]


def test_each_page_and_subject_opens_one_erratum(read):
    text = "Page 4 - Tugs, second paragraph\nDelete it.\n\nPage 9 - Rafts\nAdd the following:\n'A raft drifts.'\n\n"
    entries = read(f"{text}Page 12 - Punts\nChange the speed to 5.\n\n{LOCK}").entries
    assert [(each.title, each.headings) for each in entries[1:]] == [
        ("Page 9 - Rafts", []),
        ("Page 12 - Punts", []),
        ("Is a lock free?", []),
    ]


def test_a_bold_page_is_no_part_of_the_profile_above_it(read):
    text = "**Page 20, Tug.** Replace the cost with:\n\n**Cost:** 65 points\n\n**Page 27, Raft.** Its speed is 2."
    assert [each.title for each in read(text, "md").entries] == ["Page 20, Tug.", "Page 27, Raft."]


def test_a_note_on_emphasis_is_no_kind_of_erratum(read):
    [entry] = read(
        "**Page 34, Tugs.** The second sentence should read (change in bold): A tug must stop.", "md"
    ).entries
    assert entry.title == "Page 34, Tugs."


def test_new_values_with_dots_are_no_table_of_contents(read):
    faq = read("Change the following costs:\nTug ........ 95\nRaft ........ 14")
    assert (faq.unused(), "Raft" in texts(faq)[0]) == ([], True)


@pytest.mark.parametrize(
    "asked", ["C3.3 If a tug turns in a lock, does it\n{}\nA. {}", "2. A tug has turned in a lock.\n\n{}\n\n{}"]
)
def test_lettered_questions_are_one(read, asked):
    [entry] = read(asked.format("a) Pay a toll?\nb) Lose a step?", "No to both.")).entries
    assert (entry.title.count("?"), entry.body) == (2, ["No to both."])


def test_the_askers_guess_is_not_the_answer(read):
    [entry] = read("Does a holed tug block a lock? I assume that it does.\n\nIt does not.").entries
    assert entry.body == ["It does not."]


def test_a_signature_is_no_heading(read):
    entries = read(f"{LOCK}-- The Designer, 3/4/08\n----------\n{WEIR}").entries
    assert (entries[0].body[-1], entries[1].headings) == ("-- The Designer, 3/4/08", [])


def test_what_is_called_wrong_is_not_the_bold_answer(read):
    [entry] = read("- **Wrong:** A tug may ram. **Right:** It may only push.", "md").entries
    assert answer_of(entry).startswith("**Ruling:**\n\n**Wrong:**")


def test_roman_numerals_head_the_letters_below_them(read):
    section = "{}\nA. A tug may not ram.\nB. A raft pays no toll.\n\n"
    entries = read(section.format("IV. LOCKS") + section.format("V. WEIRS")).entries
    assert [each.headings for each in entries] == [["IV. LOCKS"]] * 2 + [["V. WEIRS"]] * 2


def test_a_scenarios_special_rule_is_not_the_rulebooks(read):
    assert read("Scenario 2: Special Rule 3 should be deleted.").entries[0].rules == []


def test_a_table_of_hexes_has_an_erratum_in_each_row(read):
    table = "| Hex | Correction |\n|-|-|\n| 1214 | A town |\n| 0912 | No bridge |"
    assert [each.title for each in read(table, "md").entries] == ["Hex: 1214", "Hex: 0912"]


def test_questions_in_a_cell_are_filed_under_the_cards_name(read):
    entries = read(f'Card #,Card Name,Text\n23,Flood,"{LOCK}{WEIR}"\n', "csv").entries
    assert [each.headings for each in entries] == [["Flood"]] * 2


@pytest.mark.parametrize("layout", ['Change:\n"{}"\n\nTo:\n"{}"', 'Replace: "{}"\nWith: "{}"'])
def test_a_change_from_one_wording_to_another_is_one_sentence(read, layout):
    [entry] = read("5.3 Tugs\n\n" + layout.format("A tug may ram.", "A tug may not ram.")).entries
    assert entry.body == [" ".join(layout.format("A tug may ram.", "A tug may not ram.").split())]


def test_a_cited_rule_that_opens_a_short_line_starts_no_entry(read):
    assert texts(read("5.14 No boat may enter (see\n     7.6) or leave.")) == ["No boat may enter (see 7.6) or leave."]


def test_a_rule_above_each_question_is_its_own(read):
    entries = read("".join(f"Rule: {rule}\n{LOCK}\n" for rule in ("7.4", "8.1", "9.9"))).entries
    assert [each.rules for each in entries] == [["7.4"], ["8.1"], ["9.9"]]


def test_a_short_table_of_questions_is_not_placed(read):
    asked = ["1.1 May a tug ram?", "1.2 May a raft drift?", "2.1 Who moves first?"]
    sections = "1. Boats\n\n{}\nNo.\n\n{}\nYes.\n\n2. Turns\n\n{}\nThe youngest.".format(*asked)
    contents = "Contents\n1. Boats\n  {}\n  {}\n2. Turns\n  {}\n\n".format(*asked)
    assert texts(read(contents + sections)) == ["No.", "Yes.", "The youngest."]


@pytest.mark.parametrize("label", ["**5.2 ", "*5.2 - "])
def test_stars_may_mark_a_new_erratum(read, label):
    assert [each.rules for each in read(f"4.6 A lock costs one.\n{label}Ignore it.").entries] == [["4.6"], ["5.2"]]


def test_a_label_over_old_wording_heads_no_later_entries(read):
    faq = read("5.1 A tug fires twice.\n\nOld rule:\n\n5.1 A tug fires once.\n\n7.1 A raft drifts.")
    assert faq.entries[-1].headings == []


def test_a_heading_with_a_quoted_name_and_a_full_stop_is_no_erratum(read):
    [entry] = read(f"4.2 The “Flood” Card.\n\n{LOCK}").entries
    assert entry.rules == ["4.2"]


def test_wording_that_is_marked_as_old_is_no_entry_of_its_own(read):
    assert len(read("5.1 A tug fires twice.\n\n(Old wording) 5.1 A tug fires once.").entries) == 1


def test_a_change_does_not_take_the_next_erratum(read):
    faq = read('4.2 Change: A tug tows two.\n\n5.1 Replace: "A raft may ram."\n\nWith: "A raft may not ram."')
    assert [(each.rules, len(each.body)) for each in faq.entries] == [(["4.2"], 1), (["5.1"], 1)]


def test_a_heading_that_ends_with_rules_cites_none(read):
    entries = read("SOLITAIRE RULES\n4.2 (change) A tug may ram.\n4.3 (change) A raft drifts.").entries
    assert [each.headings for each in entries] == [["SOLITAIRE RULES"]] * 2


@pytest.mark.parametrize("above", ["## Page 7\n\nDelete these cases:", "Q: What changed?\nA: These rules are gone:"])
def test_an_unsure_passage_is_reported_below_a_heading_or_a_question(read, above):
    text = f"{above}\n\n6.21 A lock opens.\n\n6.22 A lock shuts.\n\n## Page 19\n\nA tug may tow."
    assert "Are they all its wording?" in read(text, "md").entries[0].doubt
