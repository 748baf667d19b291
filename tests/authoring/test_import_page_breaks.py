"""A page's edge takes nothing from a ruling and adds nothing to it. Every sample is our own writing."""

from functools import partial

import pytest
from import_samples import column, docx, paragraph, pdf, text_at

BULLET = "\xb7"  # In the standard encoding of a PDF's fonts.
RULINGS = ["A tug may tow two rafts at a time.", "A raft pays no toll by day.", "A punt may not ram a barge."]


def bodies(faq):
    return [each.body for each in faq.entries]


def table_row(width, y, *cells):
    return "".join(text_at(50 + width * at, y, cell) for at, cell in enumerate(cells) if cell)


def item(y, words, left=50):
    return text_at(left, y, BULLET) + text_at(left + 24, y, words)


def test_a_bullet_at_the_top_of_every_page_is_no_running_header(read):
    faq = read(pdf(*(item(740, each) + item(600, f"It costs {at} to moor.") for at, each in enumerate(RULINGS))), "pdf")
    assert bodies(faq)[::2] == [[each] for each in RULINGS]


def test_a_label_that_falls_at_the_top_of_two_pages_is_no_running_header(read):
    lines = ["Official answer:", "No, never.", "", "Q: Is it wet?", "Official answer:", "Yes.", "", "Q: Is it deep?"]
    faq = read(pdf(column(50, ["Q: Is it free?"], 715), column(50, lines, 715), column(50, lines[:-2], 715)), "pdf")
    assert (len(faq.entries), faq.unused()) == (4, [])


def test_a_browsers_header_and_footer_are_not_placed_on_a_single_page(read):
    left = column(50, ["Q: May a barge pass a lock?", "A: Yes, it may do so.", "", "Q: May a raft pass a weir too?"])
    right = column(320, ["A: No, it may never do so.", "", "Q: May a punt pass a bridge?", "A: Yes, by day or night."])
    edges = [(20, 780, "1/2/26, 7:23 AM"), (300, 780, "Canal War"), (20, 15, "example.org/faq"), (560, 15, "1/1")]
    faq = read(pdf(left + right + "".join(text_at(*each) for each in edges)), "pdf")
    assert bodies(faq) == [["Yes, it may do so."], ["No, it may never do so."], ["Yes, by day or night."]]
    assert {*faq.entries[0].headings} == set()


@pytest.mark.parametrize("top", [700, 400, 110])
def test_an_answer_that_is_only_a_number_is_no_page_number(read, top):
    page = column(50, ["Q: How many may stack?", "", "3", "", "Q: Is it wet?", "A: No."], top) + text_at(300, 20, "1")
    assert bodies(read(pdf(page), "pdf")) == [["3"], ["No."]]


def test_a_heading_at_the_top_of_a_page_is_no_part_of_the_answer_before(read):
    first = column(50, ["Q: Is it free?", "A: No. Every boat pays a toll at each lock that it enters."])
    second = column(50, ["Night Raid", "", "Q: Is it wet?", "A: No."])
    entries = read(pdf(first, second), "pdf").entries
    assert (entries[0].body[-1][-7:], entries[1].headings) == ("enters.", ["Night Raid"])


def test_a_page_of_only_indented_items_keeps_their_depth(read):
    long = " and it must then wait there until the lock is free of all the other boats."
    first = item(700, f"A tug stops at a lock{long}", 50) + item(680, "By day it pays one point.", 90)
    second = item(700, f"At night it pays{long}", 82)
    third = item(700, "A raft pays no toll.", 50) + item(680, "A punt may not ram.", 50)
    assert [len(each) for each in bodies(read(pdf(first, second, third), "pdf"))] == [3, 1, 1]


@pytest.mark.parametrize("is_last", [False, True])
@pytest.mark.parametrize("rest", ["each lock.", "Locks and Weirs."])
def test_a_row_that_a_page_breaks_is_whole_below_a_repeated_header(read, rest, is_last):
    row = partial(table_row, 120)
    header = row(600, "Rule", "Correction")
    first = header + row(580, "4.1", "A raft pays no toll.") + row(560, "4.2", "A tug pays the toll shown in")
    later = [] if is_last else ["A punt may not ram.", "A fort may fire."]
    second = header + row(580, "", rest) + "".join(row(560 - 20 * at, "4.3", each) for at, each in enumerate(later))
    found = bodies(read(pdf(first, second), "pdf"))
    assert found[1:] == [[f"A tug pays the toll shown in {rest}"], *([each] for each in later)]


@pytest.mark.parametrize("number", ["\\({}\\)", "{}\\)"])
def test_a_pages_number_in_brackets_joins_no_answer(read, number):
    pages = (column(50, [f"Q: May {at} stack?", "A: No."]) + text_at(300, 60, number.format(at)) for at in (1, 2, 3))
    assert bodies(read(pdf(*pages), "pdf")) == [["No."]] * 3


@pytest.mark.parametrize(
    ("preface", "length", "count"),
    [
        ("The rulebook leaves some points open.", 8, 8),
        ("In the night scenario, the rules change.", 3, 1),
        ("None of the rules below applies in winter.", 8, 1),
        ("These were confirmed by the designer.", 8, 8),
        ("Ignore these sentences in the rulebook.", 8, 1),
    ],
)
def test_only_a_long_list_is_parted_from_the_sentence_above_it(read, preface, length, count):
    items = [f"A boat of size {size} pays no toll." for size in range(length)]
    printed = text_at(50, 700, preface) + "".join(
        text_at(74, 680 - 20 * at, f"{at + 1}. {each}") for at, each in enumerate(items)
    )
    level = '<w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl>'
    numbering = f'<w:abstractNum w:abstractNumId="0">{level}</w:abstractNum>'
    numbering += '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    listed = '<w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr>'
    typed = paragraph(preface) + "".join(paragraph(listed, each) for each in items)
    for faq in (read(pdf(printed), "pdf"), read(docx(typed, numbering=numbering), "docx")):
        assert sum("no toll" in each.text for each in faq.entries) == count


def test_a_page_that_is_upside_down_is_reported(read):
    faq = read(pdf(column(50, ["Q: Is it wet?", "A: No."]), boxes="/MediaBox [0 0 600 800] /Rotate 180"), "pdf")
    assert (faq.entries, ["upside down" in message for _, message in faq.warnings]) == ([], [True])


def test_a_row_with_a_blank_cell_does_not_join_a_whole_one_on_the_page_before(read):
    row = partial(table_row, 180)
    header = row(600, "Rule", "Question", "Answer")
    first = header + row(580, "4.1", "May a raft pass?", "No, never.") + row(560, "4.2", "May a tug pass?", "Yes")
    second = header + row(580, "", "May a tug ram?", "No") + row(560, "4.3", "May a fort fire?", "Yes, by day.")
    assert bodies(read(pdf(first, second), "pdf")) == [["No, never."], ["Yes"], ["No"], ["Yes, by day."]]


def test_a_footer_with_a_number_and_a_sections_name_gives_no_rule(read):
    footers = [text_at(50, 60, at) + text_at(80, 60, name) for at, name in enumerate(["Locks", "Weirs", "Tolls"], 1)]
    faq = read(pdf(*(column(50, [f"Q: May {at} stack?", "A: No."]) + it for at, it in enumerate(footers))), "pdf")
    assert [(each.rules, each.body) for each in faq.entries] == [([], ["No."])] * 3


def test_a_row_that_lacks_its_full_stop_goes_on_after_the_page(read):
    row = partial(table_row, 120)
    header = row(600, "Rule", "Correction")
    first = header + row(580, "4.1", "A raft pays no toll.") + row(560, "4.2", "A tug in a lock must pay")
    second = header + row(580, "", "3 coins, not 2.") + row(560, "4.3", "A punt may not ram.")
    assert bodies(read(pdf(first, second), "pdf"))[1] == ["A tug in a lock must pay 3 coins, not 2."]


def test_the_number_of_a_question_at_the_top_of_each_page_is_no_page_number(read):
    def page(number, boat):
        asked = text_at(50, 740, number) + text_at(86, 740, f"May a {boat} pass the lock?")
        return asked + text_at(86, 727, f"Yes, a {boat} may always pass it.")

    entries = read(pdf(page(1, "raft"), page(2, "tug"), page(3, "punt")), "pdf").entries
    assert [each.title[-20:] for each in entries] == [
        f"May a {boat} pass the lock?"[-20:] for boat in ("raft", "tug", "punt")
    ]
