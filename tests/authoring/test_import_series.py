"""A series of entries goes on after whatever interrupts it. Every sample is our own writing."""

import pytest

ASKED = "Q: Is a {} free?\nA: No.\n"


@pytest.mark.parametrize("layout", ["Ref: {rule}\n{asked}\n", "{asked}Ref: {rule}\n\n"])
def test_a_reference_between_entries_goes_with_its_own(read, layout):
    filed = {"lock": "Rule 4.2", "weir": "none", "ford": "Rule 7.1"}
    entries = read("".join(layout.format(rule=rule, asked=ASKED.format(it)) for it, rule in filed.items())).entries
    assert [each.rules for each in entries] == [["4.2"], [], ["7.1"]]


def test_a_bare_number_below_each_answer_is_not_the_next_ones_rule(read):
    entries = read("".join(f"{ASKED.format('lock')}\nRule {rule}\n\n" for rule in ("4.2", "7.1"))).entries
    assert [each.rules for each in entries] == [["4.2"], ["7.1"]]


def test_a_question_may_open_with_what_it_is_about(read):
    [entry] = read("Re 7.32: is a lock free?\nNo.").entries
    assert (entry.title, entry.rules) == ("is a lock free?", ["7.32"])


def test_all_of_a_block_above_an_answer_is_its_question(read):
    block = "A tug waits in a lock.\na) Must it pay?\nb) May it leave?\nA. a) Yes. b) No.\n"
    entry = read(f"{ASKED.format('weir')}\n4.2\n{block}").entries[1]
    assert (entry.title, entry.rules) == ("A tug waits in a lock. a) Must it pay? b) May it leave?", ["4.2"])


def test_a_named_reply_answers_a_numbered_question(read):
    entry = "{}. Is a lock free? It has no price.\n\nAnn: No.\n\n"
    assert [each.body for each in read("".join(map(entry.format, "123")), "md").entries] == [["Ann: No."]] * 3


def test_the_last_item_of_a_list_is_no_heading(read):
    text = "Is a lock passed so?\nNo. You need:\n\n1. a key to the gate\n2. a coin for the toll\n\n"
    entries = read(text + ASKED.format("weir"), "md").entries
    assert [(each.headings, each.body[-1]) for each in entries] == [([], "2. a coin for the toll"), ([], "No.")]


def test_a_table_of_rulings_is_not_the_answer_of_a_greeting(read):
    rows = "<tr><th>Rule<th>Ruling<tr><td>4.2<td>A tug tows two rafts.<tr><td>4.3<td>A raft drifts one hex."
    entries = read(f"<p>Found a misprint?<p>Tell the club.<table>{rows}</table>", "html").entries
    assert [each.rules for each in entries[-2:]] == [["4.2"], ["4.3"]]


def test_a_bold_remark_stays_with_its_erratum(read):
    [entry] = read("[14.2] The game lasts nine turns.\n\n**Important:** Floods add one.\n", "md").entries
    assert entry.body[-1] == "Important: Floods add one."


def test_text_whose_line_ends_were_deleted_is_split(read):
    rules = [f"4.{number}" for number in range(1, 8)]
    text = "RULES" + "".join(f"{rule} A tug of this class may tow two rafts." for rule in rules)
    assert [each.rules for each in read(text).entries] == [[rule] for rule in rules]


def test_the_header_of_a_post_is_in_no_answer(read):
    thread = "Ann - Feb 5, 2004 2:03 pm\nIs a {} free?\n\nBob - Feb 5, 2004 6:15 pm\nIt costs two.\n\n"
    assert [each.body for each in read("".join(map(thread.format, ("lock", "weir")))).entries] == [
        ["It costs two."]
    ] * 2


def test_a_bold_heading_stands_over_bold_questions(read):
    section = "[b]{} (rule {})[/b]\n\n[b]Is it free?[/b]\nNo.\n\n[b]Is it open?[/b]\nYes.\n\n"
    entries = read(section.format("Locks", 5) + section.format("Weirs", 9)).entries
    assert [each.rules for each in entries] == [["5"], ["5"], ["9"], ["9"]]


def test_a_typists_note_may_follow_a_sign_off(read):
    text = "4.2 Tugs tow two.\n\n4.3 Rafts drift.\n\nSend your questions to the club.\n\n[Typed in by the club.]\n"
    assert read(text).entries[-1].body == ["Rafts drift."]


def test_a_column_that_runs_into_sentences_is_reported(read):
    row = "4.{}   A tug may tow a raft but may not    01/07\n      leave it in a lock.\n\n"
    assert [line for line, _ in read("".join(map(row.format, "123"))).warnings] == [1]


def test_q_is_a_letter_among_other_letters(read):
    letters = [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "AA"]
    faq = read("".join(f"{letter}. Is the lock free?\nOnly by day.\n" for letter in letters))
    assert [(each.title, each.body) for each in faq.entries] == [("Is the lock free?", ["Only by day."])] * 27


@pytest.mark.parametrize(
    "names",
    [
        ["Q. Varro:", "M. Celer:", "C. Rufus:", "A. Niger:", "T. Macer:"],
        ["5 • Flood:", "7-8 • Hard Frost:", "9B • Fair Wind:"],
        ["Tug (Set 1) -", "The Old Tug Lv. 1 (Second Canal Set) -", "Raft (Set 1) -"],
    ],
)
def test_each_name_opens_an_entry(read, names):
    lines = [f"{name} It may not leave the canal." for name in names]
    assert [each.text for each in read("\n\n".join(lines)).entries] == lines


def test_a_name_that_fills_a_narrow_column_is_still_a_heading(read):
    names = ["Flood #1", "Frost On The Water #2", "Wind From The North #3"]
    text = "".join(f"{name}\nEx: A tug that was to\nmove three areas may\nnow move five of them.\n" for name in names)
    assert [each.title for each in read(text).entries] == names


@pytest.mark.parametrize(("suffix", "dashes"), [("md", ""), ("txt", ""), ("md", "|---|---|---|\n")])
def test_rows_between_bars_are_a_table(read, suffix, dashes):
    faq = read(f"|Card|Question|Answer|\n{dashes}|Tug|May it ram?|No.|\n|Raft|May it tow?|Yes.|\n", suffix)
    assert [(each.headings, each.title, each.body) for each in faq.entries] == [
        (["Tug"], "May it ram?", ["No."]),
        (["Raft"], "May it tow?", ["Yes."]),
    ]
