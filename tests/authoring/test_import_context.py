"""A draft keeps the words around it on which its meaning depends. Every sample is our own writing."""

import re

import pytest
from import_samples import docx, paragraph, run

from rules_engine.authoring.importer.rendering import answer_of

ITEMS = "\n\n- Move along a canal.\n- Fire at a distance.\n- Build a new lock.\n"
OLD, NEW = "A tug tows three rafts.", "A tug tows two rafts."
ASKED = "".join(f"Q: Is a {place} free?\nA: No.\n\n" for place in ("lock", "weir", "ford", "quay", "dock"))
LABELS = [
    ("Was: ", "Now: "),
    ("**Was:** ", "**Now:** "),
    ("- Old: ", "- New: "),
    ("Before: ", "After: "),
    ("Currently reads: ", "Should read: "),
    ("**Old text:**\n\n", "**New text:**\n\n"),
    ("[OLD TEXT]\n\n", "[NEW TEXT]\n\n"),
    ("**Original wording**\n\n> ", "**Corrected wording**\n\n> "),
    ("Was: ", ""),
]


@pytest.mark.parametrize(
    "line",
    [
        "A routed unit may not:",
        "**A routed unit may not:**",
        "## A routed unit may not:",
        "A ROUTED UNIT MAY NOT:",
        "**Eine Einheit darf nicht:**",
        "## 8.2 A unit may move only if:",
    ],
)
def test_a_list_stays_with_the_sentence_that_it_finishes(read, line):
    [entry] = read(line + ITEMS, "md").entries
    assert entry.title == line.strip("*#: ").removeprefix("8.2 ")
    assert answer_of(entry).count("\n- ") == 3


@pytest.mark.parametrize(
    "line", ["Prohibited:", "Verboten:", "Zakazane:", "## Prohibited", "## What a tug cannot do", "**Requirements:**"]
)
def test_an_item_is_never_drafted_without_the_line_that_governs_it(read, line):
    name, entries = line.strip("*#: "), read(line + ITEMS, "md").entries
    assert "Move along a canal." in entries[0].text
    assert all(each.title.startswith(name) and answer_of(each).startswith(f"**{name}:**") for each in entries)


@pytest.mark.parametrize("line", ["## Rafts", "**Errata:**", "**Card FAQs:**", "## Errata sheet No. 2"])
def test_a_heading_that_only_files_its_items_is_not_in_their_titles(read, line):
    assert read(line + ITEMS, "md").entries[0].title == "Move along a canal."


@pytest.mark.parametrize(("old", "new"), LABELS)
@pytest.mark.parametrize("names", [[""], ["## Tug", "## Raft"], ["4.2 Towing", "5.1 Rafts", "6.3 Locks", "7.7 Tolls"]])
def test_old_wording_is_neither_an_entry_nor_a_title_nor_an_opening(read, old, new, names):
    entries = read("".join(f"{name}\n\n{old}{OLD}\n\n{new}{NEW}\n\n" for name in names), "md").entries
    assert len(entries) == len(names)
    for entry in entries:
        opening, _, rest = answer_of(entry).partition("\n")
        assert (NEW in opening, OLD in opening + entry.title, OLD in rest) == (True, False, True)
        assert entry.text.index(OLD) < entry.text.index(NEW)


def test_a_file_may_give_the_new_wording_first(read):
    text = "".join(f"## {name}\n\nNew: It tows {name}.\n\nOld: It rams {name}.\n\n" for name in ("two", "one"))
    assert [each.body for each in read(text, "md").entries] == [
        [f"New: It tows {name}.", f"Old: It rams {name}."] for name in ("two", "one")
    ]


def test_both_wordings_follow_the_erratum_that_introduces_them(read):
    [entry] = read(f"Replace the last sentence.\n\nWas: {OLD}\n\nNow: {NEW}\n").entries
    assert " ".join(entry.body) == f"Replace the last sentence. Was: {OLD} Now: {NEW}"


@pytest.mark.parametrize(
    ("text", "title", "answer"),
    [
        ("Q: Is it free? (No, it is not.)\n\nPay two.", "Is it free?", "**No,** it is not.\n\nPay two."),
        ("Is it free? [Yes]", "Is it free?", "**Yes**"),
        ("Q: Is it free? (No tugs are near.)\nA: Yes.", "Is it free? (No tugs are near.)", "**Yes.**"),
        ("Q: Which lock?\nA: No. 6 is the one.", "Which lock?", "**Answer:** No. 6 is the one."),
        ("Q: Is it free?\nA: No. 6.2 sets a toll.", "Is it free?", "**No.** 6.2 sets a toll."),
        ("Q: By day? By night?\nA: Yes. No.", "By day? By night?", "**Answer:** Yes. No."),
        ("> How far? The chart says six.\n\nFive hexes.", "How far? The chart says six.", "**Five hexes.**"),
        ("[q]How far? The chart says six.[/q]\nFive hexes.", "How far? The chart says six.", "**Five hexes.**"),
    ],
)
def test_only_the_answer_opens_a_draft(read, text, title, answer):
    assert [(each.title, answer_of(each)) for each in read(text).entries] == [(title, answer)]


@pytest.mark.parametrize(
    "sentence", ['Add the words "It may tow. Unless it is laden."', "There are two counters for Gen. Pike."]
)
def test_a_title_and_an_opening_are_not_cut_inside_a_quotation_or_a_name(read, sentence):
    [entry] = read(f"4.2 {sentence} Use the later one.").entries
    assert (entry.title, answer_of(entry)) == (sentence, f"**{sentence}** Use the later one.")


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Q: Even in fog?\nA: Yes.", "follows on"),
        ("Q: What about a raft?\nA: Yes.", "follows on"),
        ("Q: Always?\nA: Yes.", "follows on"),
        ("Q: If not all tugs move, is it free?\nA: Yes.", None),
    ],
)
def test_a_question_that_leans_on_the_one_above_is_reported(read, text, doubt):
    found = read(ASKED + text).entries[-1].doubt
    assert doubt in found if doubt else not found


def test_a_first_entry_that_is_set_unlike_the_others_is_reported(read):
    rulings = "".join(f"{number}.3 {NEW}\n\n" for number in (4, 6, 9, 12))
    entries = read(f"These bind all club games. Do you object? Come to the meeting.\n\n{rulings}").entries
    assert ["preface" in each.doubt for each in entries] == [True] + [False] * 4


def test_an_erratum_with_no_number_among_numbered_ones_is_reported(read):
    text = "[6.0] TOLLS\n\n[6.2] (Correction) A toll is two.\n\nLock Chart (Correction) A lock holds one boat.\n"
    assert ["rule of its heading" in each.doubt for each in read(text).entries] == [False, True]


@pytest.mark.parametrize("errata", ["\n\nThe mill should be in hex 1204.\n", ITEMS])
def test_a_guessed_heading_that_would_pass_a_rule_on_is_reported(read, errata):
    faq = read(f"**6. Locks**\n\n{ASKED}**9. Weirs**\n\n{ASKED}**Errata**{errata}", "md")
    assert [each.text[:6] for each in [*faq.entries, *faq.unplaced] if "rule" in each.doubt] == ["Errata"]


@pytest.mark.parametrize(
    ("numbers", "is_warned"), [("1.1 1.2 2.1 2.2 2.4 3.1 3.2", True), ("1.4 2.2 2.3 6.1 6.7 8.12 9.5", False)]
)
def test_numbers_that_count_up_with_hardly_a_gap_are_warned_of(read, numbers, is_warned):
    faq = read("".join(f"{number} A tug tows two rafts.\n\n" for number in numbers.split()))
    assert ["count up" in message for _, message in faq.warnings] == [True] * is_warned


def test_the_number_of_a_card_or_of_an_edition_is_no_rule(read):
    cards = "".join(f"## {name}\n\n{ASKED}" for name in ("4. Flood", "15. Frost"))
    entries = read(f"# Rulebook\n\n## 7.3 Locks\n\n{ASKED}# Cards\n\n{cards}", "md").entries
    assert [each.rules for each in entries] == [["7.3"]] * 5 + [[]] * 10
    assert read([{"citation": "faq-2.5", "ruling": NEW}], "json").entries[0].rules == []


@pytest.mark.parametrize(
    "stamp", ["Tugmaster - Jan 17, 2006 8:42 am (#14)", "Tugmaster wrote:", "From: tugmaster@example.org"]
)
def test_a_thread_is_warned_of(read, stamp):
    faq = read(f"{stamp}\n\nIs a lock free?\n\n{stamp}\n\nI guess that it is.\n")
    assert ["thread" in message for _, message in faq.warnings] == [True]


@pytest.mark.parametrize("answer", ['<p><span class="spoiler">The miller.</span>', "[spoiler]The miller.[/spoiler]"])
def test_a_spoiler_is_warned_of(read, answer):
    faq = read(f"Q: Who sank it?\nA: {answer}", "html" if "<" in answer else "bbcode")
    assert faq.warnings == [(2, "A spoiler that the file hides is shown openly.")]


def test_a_sign_off_of_several_lines_is_not_placed(read):
    text = "Questions should be short enough to be answered in one word, and be\nsent with a stamped envelope."
    faq = read(f"4.2 {OLD}\n\n5.1 {NEW}\n\n{text}\n")
    assert ([each.body for each in faq.entries], [each.line for each in faq.unused()]) == ([[OLD], [NEW]], [5])


def test_a_drop_capital_is_part_of_its_word(read):
    capital = '<w:p><w:pPr><w:framePr w:dropCap="drop" w:lines="2"/></w:pPr><w:r><w:t>U</w:t></w:r></w:p>'
    [entry] = read(docx(capital + paragraph(run("nladen barges pay no toll."))), "docx").entries
    assert entry.title == "Unladen barges pay no toll."


@pytest.mark.parametrize("marks", [("1.", "2."), ("-", "-")])
def test_a_wording_may_be_a_list(read, marks):
    old, new = (f"{marks[0]} Deal {count}.\n{marks[1]} Draw {count}." for count in ("three", "two"))
    text = "".join(f"## {name}\n\n**Old text:**\n\n{old}\n\n**New text:**\n\n{new}\n\n" for name in ("Tug", "Raft"))
    words = [re.findall("New|Old|two|three", answer_of(each)) for each in read(text, "md").entries]
    assert words == [["New", "two", "two", "Old", "three", "three"]] * 2


@pytest.mark.parametrize(
    "paragraphs",
    [
        [f"Old: {OLD} New: {NEW}", "Old: Guns fire far. New: Guns fire near.", "Old: Pay one. New: Pay two."],
        ["Before: It comes first.", "When: It comes with it.", "After: It comes last."],
    ],
)
def test_labels_that_make_no_pair_leave_their_paragraphs_apart(read, paragraphs):
    assert [each.text for each in read("\n\n".join(paragraphs)).entries] == paragraphs


@pytest.mark.parametrize("labels", [("Current text", "Previous text"), ("Errata", "Original text")])
def test_the_wording_in_force_opens_the_draft(read, labels):
    text = "".join(f"## {name}\n\n{labels[0]}: {NEW}\n\n{labels[1]}: {OLD}\n\n" for name in ("Tug", "Raft"))
    assert [each.body[0] for each in read(text, "md").entries] == [f"{labels[0]}: {NEW}"] * 2


@pytest.mark.parametrize("line", ["## Errata as of May 2004:", "## Rules you may have missed:", "## May 2021"])
def test_a_heading_with_a_small_word_does_not_merge_its_items(read, line):
    assert len(read(line + ITEMS, "md").entries) == 3


def test_a_denial_reaches_items_under_lower_headings_but_not_those_that_are_struck_out(read):
    text = f"## Forbidden moves\n\n### By day{ITEMS}\n### By night\n\n- Enter a lock.\n- ~~Leave a lock.~~\n"
    assert [each.title for each in read(text, "md").entries][3:] == ["Forbidden moves: Enter a lock."]


def test_thanks_for_an_erratum_is_no_sign_off(read):
    text = "Thanks to a reader for pointing out that the third tug\nis missing from the setup."
    assert len(read(f"4.2 {OLD}\n\n5.1 {NEW}\n\n{text}\n").entries) == 3


@pytest.mark.parametrize("opening", ["Action: ", "5.2 "])
def test_a_wording_may_open_with_a_label_or_a_rule(read, opening):
    pair = f"**Old text:**\n\n{opening}{OLD}\n\n**New text:**\n\n{opening}{NEW}\n\n"
    entries = read(f"## Tug\n\n{pair}## Raft\n\n{pair}", "md").entries
    assert [each.body for each in entries] == [[f"New text: {opening}{NEW}", f"Old text: {opening}{OLD}"]] * 2


@pytest.mark.parametrize("marks", ["''", '""', "“”"])
def test_a_quotation_of_several_paragraphs_is_in_one_entry(read, marks):
    quoted = f"{marks[0]}If a tug is hit:\n\n- It stops.\n- It drifts.\n\nA raft does neither.{marks[1]}"
    text = "".join(f"- **Page {page} - Hits**\n\nChange this to:\n\n{quoted}\n\n" for page in (4, 9))
    assert [(each.title, len(each.body)) for each in read(text, "md").entries] == [
        ("Page 4 - Hits", 5),
        ("Page 9 - Hits", 5),
    ]


def test_a_quotation_mark_that_is_never_closed_holds_nothing(read):
    text = '4.2 Change this to:\n\n"A tug tows two.\n\n5.1 For "raft" read "barge".\n'
    assert [each.rules for each in read(text).entries] == [["4.2"], ["5.1"]]


@pytest.mark.parametrize(
    ("labels", "is_reported"), [(("Was: ", ""), True), (("Before: ", "After: "), True), (("Was: ", "Now: "), False)]
)
def test_a_guess_at_the_new_wording_is_reported(read, labels, is_reported):
    text = "".join(f"## {name}\n\n{labels[0]}{OLD}\n\n{labels[1]}{NEW}\n\n" for name in ("Tug", "Raft"))
    assert ["as the new wording" in each.doubt for each in read(text, "md").entries] == [is_reported] * 2
