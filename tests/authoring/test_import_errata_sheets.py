"""Wargame errata sheets are split by their signs, even with no line ends left. Every sample is our own writing."""

import pytest

SAID = [
    "The mill belongs in hex 1204, beside the weir.",
    "Barges have three steps. The counters show two.",
    "A tug may tow two rafts through an open lock.",
    "Tolls are paid once for each lock in a turn.",
]
PREFACE = "Canal War Errata May 1981 These errata have been gathered from our players' letters. "
SHEETS = [
    (
        "RULES 2.3 BOATS 1. Tugs [correction]: {} 2. Rafts [addition]: {} "
        "4.4 LOCKS Gates [change]. {} Tolls [deletion]. {}",
        ["2.3", "2.3", "4.4", "4.4"],
    ),
    (
        "Case [7.31] (Clarification) {} [9.2] THE SCENARIOS Scenario #1 (Omission) {} Scenario #2 (Correction) {} "
        "Scenario #4 Special Rule (Omission) {}",
        ["7.31", "9.2", "9.2", "9.2"],
    ),
    ("River Series 1. {} 2. {} The Upper Weir, 2nd Edition 1. {} 2. {}", [""] * 4),
    ("======== (103.2) {} (105.0) {} (105.0) 5-3F: {} (203.5) {}", ["103.2", "105.0", "105.0", "203.5"]),
    ("INVENTORY (Omission): {} TOWING (2c) (clarification): {} (E) (Omission): {} (F) (Clarification) {}", [""] * 4),
    (
        "RULES 1.1 Setting Up 8R: Mills. (Clarification) {} 1.2 Boats 9L: Steps. (Correction) {} "
        "1.3 Towing. (Clarification) {} 2.1 Tolls 10R. (Clarification) {}",
        ["1.1", "1.2", "1.3", "2.1"],
    ),
    (
        "\n\nIn the diagram in rule 2.5, note this. {}\n\nIn rule 2.16, ignore the note. {}\n\n"
        "Add this to the end of 7.18: {}\n\n8.4 {}\n",
        ["2.5", "2.16", "7.18", "8.4"],
    ),
    ("\nQ. Is the map right? A. No. {}\nMap Errata\n1) Barge -- {}\n2) Tug -- {}\n3) Lock -- {}\n", [""] * 4),
    (
        '\n\n2.0 {}\n\n3.1 {}\n\nThe chart should list:\n\n"{}"\n\nThe card should have this line:\n\n"{}"\n',
        ["2.0", "3.1", "", ""],
    ),
    ("\n\nI. {}\n\nII. {}\n\nIII. {}\n\nIV. {}\n", [""] * 4),
    ("MAP Q. Where? A. {} Q. How many? A. {} TOWING QUESTIONS: Q: What then? A: {} Q: And tolls? A: {}", [""] * 4),
    (
        "\n\n(Rule 27A5) Where is the mill?\n\n{}\n\n(Rule 9B) How many?\n\n{}\n\n"
        "(Rule 4) Why?\n\n{}\n\n(Rule 5) When?\n\n{}",
        ["27A5", "9B", "4", "5"],
    ),
]


@pytest.mark.parametrize(("sheet", "rules"), SHEETS)
def test_each_erratum_is_an_entry_under_its_rule(read, sheet, rules):
    entries = read(PREFACE + sheet.format(*SAID)).entries
    assert [[words for words in SAID if words in entry.text] for entry in entries] == [[words] for words in SAID]
    assert ["".join(entry.rules[:1]) for entry in entries] == rules


@pytest.mark.parametrize("gap", ["", "\n"])
def test_dashes_under_the_names_of_columns_make_a_table(read, gap):
    rows = [
        "Rule  Correction                  Date\n----  --------------------------  ----\n",
        "4.2   A tug may tow a raft but    1/07\n      may not leave it in a lock.\n",
        "--    The mill is in hex 1204.    2/07\n",
    ]
    faq = read(rows[0] + gap.join(rows[1:]))
    assert [(each.line, each.rules, each.body) for each in faq.entries] == [
        (3, ["4.2"], ["A tug may tow a raft but may not leave it in a lock.", "Date: 1/07"]),
        (5 + len(gap), [], ["The mill is in hex 1204.", "Date: 2/07"]),
    ]


@pytest.mark.parametrize(("numbers", "rules"), [(["15."], [["15"]]), (["1.", "2."], [[], []])])
def test_a_lone_whole_number_among_rules_is_a_rule(read, numbers, rules):
    faq = read("".join(f"{number} Is a lock free?\nA. No.\n\n" for number in ["8.3", "9.51", "11.7", *numbers]))
    assert [each.rules for each in faq.entries[3:]] == rules


def test_a_rule_that_is_the_subject_of_a_question_stays_in_it(read):
    [entry] = read("7.22 says that tugs go home. Do rafts?\nA. No.").entries
    assert (entry.rules, entry.title) == (["7.22"], "7.22 says that tugs go home. Do rafts?")


def test_an_arrow_after_a_question_opens_its_answer(read):
    faq = read("1. Is a lock free? --> No\n2. Is a weir free? => Yes\n")
    assert [(each.title, each.body) for each in faq.entries] == [
        ("Is a lock free?", ["No"]),
        ("Is a weir free?", ["Yes"]),
    ]


@pytest.mark.parametrize(
    "above",
    ["MOVEMENT RULES\n-------- -----\n", "-- -- --\n-- -- --\n-- -- --\n", "Rule  Correction\n----  ----------\n"],
)
def test_dashes_make_no_table_of_the_prose_below_them(read, above):
    rulings = ["A tug may tow two rafts through a lock.", "A barge may not turn in a lock."]
    faq = read(f"{above}[7.4]  {rulings[0]}\n\n[7.5]  {rulings[1]}\n")
    assert [each.body for each in faq.entries] == [[each] for each in rulings]


def test_a_number_that_ends_a_sentence_is_not_lost_to_a_list(read):
    text = (
        "1. The Guards arrive on turn 2. They enter at the north edge of the map, in any of its hexes that has a road."
    )
    assert [each.body for each in read(text).entries] == [[text[3:]]]


def test_a_rule_after_the_serial_of_an_erratum_files_it(read):
    text = "- E1 4.2: Tugs may tow two rafts.\n- E2 7.1 example: The toll is three.\n- E3 1.5 hexes is its range.\n"
    assert [each.rules for each in read(text, "md").entries] == [["4.2"], ["7.1"], []]


@pytest.mark.parametrize(
    ("background", "opening", "is_reported"),
    [
        ('Rulebook: "Count the shortest way."', "Count the longest way.", False),
        ("It is unclear.", "It is unclear.", True),
    ],
)
def test_a_paragraph_called_the_ruling_stays_with_its_background(read, background, opening, is_reported):
    text = f"# Rulings\n\n## Tolls\n\nEach boat pays once.\n\n## Length\n\n{background}\n\n"
    _, entry = read(text + "**Ruling: Count the longest way.** Branches add nothing.", "md").entries
    assert (entry.title, entry.body[0][: len(opening)]) == ("Length", opening)
    assert ("called the ruling" in entry.doubt) is is_reported


def card_with(read, text):
    return read(f"# Rulings\n\n## Tug\n\nRuling: It tows two.\n\n## Raft\n\n{text}", "md").entries[1:]


def test_an_erratum_below_a_ruling_is_not_its_background(read):
    entries = card_with(read, "Ruling: It passes free.\n\nErrata: Its cost is 3, not 2.")
    assert [each.body for each in entries] == [["Ruling: It passes free."], ["Errata: Its cost is 3, not 2."]]


def test_a_change_of_the_rules_stays_above_its_exception(read):
    [entry] = card_with(read, "Rules change: All boats now pay 2.\n\nRuling: This does not apply by day.")
    assert (entry.body[0], "called the ruling" in entry.doubt) == ("Rules change: All boats now pay 2.", True)


def test_a_ruling_whose_status_retires_it_is_reported(read):
    [entry] = card_with(read, "Status: Overturned in 2024\n\nRuling: It passes free.")
    assert "still in force" in entry.doubt


def test_a_ruling_stays_with_its_situation_above_a_labelled_note(read):
    [entry] = card_with(read, "Situation: A tug tows three rafts.\n\nRuling: This is illegal.\n\nDate: 3 May 2024")
    assert entry.body[0] == "This is illegal."


def test_loose_paragraphs_stay_with_the_ruling_above_them_and_are_reported(read):
    [entry] = card_with(read, "Ruling: It passes free.\n\nThat does not hold at night.\n\nA punt pays double.")
    assert (len(entry.body), "several rulings" in entry.doubt) == (3, True)
