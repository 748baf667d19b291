"""What a PDF or a typed page shows its reader is kept, or else reported. Every sample is our own writing."""

import io

import pytest
from import_samples import column, pdf, text_at
from PIL import Image

from rules_engine.authoring.importer.rendering import answer_of

ASKED, LAST = "Q: What is the toll?\nA: ", "\n\nQ: Is it deep?\nA: No.\n"
QUESTION = column(50, ["Q: What is the toll?", "A: It is 3"])
CHART = "| Boat | Day | Dusk | Night |\n| --- | --- | --- | --- |\n| Tug | 1 |  | 2 |\n| Raft |  | 3 | 4 |"


def warnings_of(faq):
    return " ".join(message for _, message in faq.warnings)


@pytest.mark.parametrize(
    "chart",
    [
        "Boat  Day  Dusk  Night\nTug   1          2\nRaft       3     4",
        "Boat  Day  Dusk  Night\n----  ---  ----  -----\nTug   1          2\nRaft       3     4",
        "Boat\tDay\tDusk\tNight\nTug\t1\t\t2\nRaft\t\t3\t4",
        "+----+---+\n|Boat|Day|Dusk|Night|\n+----+---+\n|Tug |1  |    |2    |\n|Raft|   |3   |4    |\n+----+---+",
        "┌────┬───┐\n│Boat│Day│Dusk│Night│\n├────┼───┤\n│Tug │1  │    │2    │\n│Raft│   │3   │4    │\n└────┴───┘",
    ],
)
def test_a_typed_chart_keeps_its_blank_cells(read, chart):
    first, second = read(f"{ASKED}See this.\n\n{chart}{LAST}").entries
    assert (answer_of(first), second.headings) == (f"**See this.**\n\n{CHART}", [])


def test_a_printed_chart_with_no_grid_keeps_its_blank_cells(read):
    columns = (["Boat", "Tug", "Raft"], ["Day", "1", ""], ["Dusk", "", "3"], ["Night", "2", "4"])
    cells = (column(50 + 60 * at, [each[row]], 660 - 13 * row) for row in range(3) for at, each in enumerate(columns))
    assert answer_of(read(pdf(QUESTION + "".join(cells)), "pdf").entries[0]).endswith(CHART)


def test_a_chart_with_a_cell_on_each_line_is_reported_and_heads_nothing(read):
    cells = "\n".join(["Boat", "Day", "Dusk", "Night", "Tug", *"YNY", "Raft", *"NNY", "Punt", *"YYN", "Barge", *"NYN"])
    faq = read(f"{ASKED}See this.\n\n{cells}{LAST}")
    assert [each.headings for each in faq.entries] == [[], []]
    assert "has lost its rows" in warnings_of(faq)


@pytest.mark.parametrize(
    ("answer", "body"),
    [
        ("It is free if the roll is\n> 7 on two dice.", ["It is free if the roll is > 7 on two dice."]),
        ("Roll.\n<4 it is shut.\n>10 it is free.", ["Roll.", "<4 it is shut.", ">10 it is free."]),
        ("The rule says:\n> 3 boats pay, and\n> 2 do not.", ["The rule says:", "3 boats pay, and 2 do not."]),
        (
            "It is raised by\n- 1 coin at dusk.\n- 2 coins at night.",
            ["It is raised by", "- 1 coin at dusk.", "- 2 coins at night."],
        ),
        ("Roll with a modifier of\n- 2 at night.", ["Roll with a modifier of - 2 at night."]),
        ("It is _\bn_\bo_\bt 1\b12\b2 coins.", ["It is not 12 coins."]),
    ],
)
def test_a_typed_answer_keeps_its_signs_and_figures(read, answer, body):
    assert read(f"{ASKED}{answer}{LAST}").entries[0].body == body


def test_a_star_before_a_rule_does_not_hide_it(read):
    entries = read("3.1 A tug has two steps.\n*3.3 A raft has one step.\n3.6 A punt has none.").entries
    assert [each.rules for each in entries] == [["3.1"], ["3.3"], ["3.6"]]


def test_a_starred_footnote_is_no_rule(read):
    assert [each.rules for each in read(f"{ASKED}One coin.*\n*0.5 for a raft.{LAST}").entries] == [[], []]


def test_an_underlined_heading_is_no_row_of_the_chart_below_it(read):
    text = f"{ASKED}Two.\n\nScenario 2  Flood\n-----------------\nTurns    8\nBoats    5\nLocks    2{LAST}"
    first, second = read(text).entries
    assert (first.body, second.headings) == (["Two."], ["Scenario 2 Flood"])


def test_a_number_that_is_cut_from_its_sentence_is_reported(read):
    assert "The 4 on line 3" in read(f"{ASKED}The toll is\n4\ncoins.{LAST}").entries[0].doubt


def test_text_that_is_encoded_for_mail_is_reported(read):
    line = "It is 1=BD coins for each barge that enters the lock by day or by night and="
    assert "encoded for mail" in warnings_of(read(f"{ASKED}So.\n{line}\n stops.{LAST}"))


@pytest.mark.parametrize(
    ("drawn", "body"),
    [
        (text_at(86.2, 692, "2"), "It is 3²"),
        (text_at(87, 691, "1", 7) + text_at(87, 683.5, "2", 7) + "87 689.6 4 0.4 re f\n", "It is 3¹\u2044₂"),
        ("61 689 26 2.4 re f\n", "~~It is 3~~"),
    ],
)
def test_a_printed_figure_keeps_its_place(read, drawn, body):
    faq = read(pdf(QUESTION + drawn + column(50, ["Q: Is it deep?", "A: No."], 650)), "pdf")
    assert f"A: {body}" in [each.text.rpartition("\n")[2] for each in (*faq.entries, *faq.unplaced)]


@pytest.mark.parametrize(
    ("drawn", "note", "warning"),
    [
        ("", b"/Subtype /FreeText /Contents (Now 4.)", "which was left out: Now 4."),
        ("", b"/Subtype /Widget /Parent <</V (4)>>", "which was left out: 4"),
        ("", b"/Subtype /Line", "a reader's mark"),
        ("1 g 80 684 8 12 re f\n", b"", "a white box over this text, which was read all the same: 3"),
        ("89 686 m 94 696 l 99 686 l f\n", b"", 'a drawn icon after "A: It is 3"'),
        (f"BT /R 10 Tf 0 1 -1 0 300 100 Tm ({'Sideways ' * 9}) Tj ET\n", b"", "is sideways"),
    ],
)
def test_what_a_page_shows_otherwise_is_reported(read, drawn, note, warning):
    note = note and b"<</Type /Annot /Rect [90 680 120 700] %s>>" % note
    assert warning in warnings_of(read(pdf(QUESTION + drawn, note=note), "pdf"))
    assert warnings_of(read(pdf(QUESTION), "pdf")) == ""


@pytest.mark.parametrize(
    ("font", "is_for_icons", "warning"), [("GameIcons", True, "own font"), ("GlyphLessFont", False, "is a scan")]
)
def test_a_font_that_shows_other_shapes_is_reported(read, font, is_for_icons, warning):
    described = f"{font} /FontDescriptor <</FontName /{font} /FontBBox [0 0 500 700] /MissingWidth 500>>"
    page = text_at(50, 700, "Q: Is it free? A: No, it costs", bold=is_for_icons) + text_at(190, 700, "H")
    assert warning in warnings_of(read(pdf(page, regular=described), "pdf"))


TWO_ENTRIES = column(50, ["Q: May a barge turn round in a lock?", "A: No. It must go on to the basin.", ""] * 2)


def stamp(size, y, words="DRAFT COPY"):
    return f"q 0.8 g BT /R {size} Tf 50 {y} Td ({words}) Tj ET Q\n"


@pytest.mark.parametrize("white", ["1 g", "1 1 1 rg", "0 0 0 0 k"])
def test_white_text_on_white_is_not_placed(read, white):
    hidden = f"q {white} {text_at(64, 688, 'Yes.')} Q\n"
    page = text_at(50, 700, "Q: Is it deep?") + text_at(50, 688, "A:") + hidden + text_at(87, 688, "No.")
    faq = read(pdf(page), "pdf")
    assert "Yes" not in faq.entries[0].text
    assert [each.text for each in faq.unplaced] == ["Yes."]
    assert "text that is white" in warnings_of(faq)


@pytest.mark.parametrize(
    "boxes",
    [
        "/MediaBox [0 0 600 800]",
        "/MediaBox [10 30 600 800] /CropBox [40 60 500 780]",
        "/MediaBox [0 0 600 790] /CropBox [0 0 900 850]",
        "/MediaBox [0 0 600 800] /CropBox [0 0 0 0]",
    ],
)
def test_white_text_on_a_banner_is_read(read, boxes):
    banner = "q 45 725 200 25 re f 1 g BT /B 16 Tf 50 732 Td (4.2 Locks) Tj ET Q\n"
    faq = read(pdf(banner + TWO_ENTRIES, boxes=boxes), "pdf")
    assert [each.rules for each in faq.entries] == [["4.2"]] * 2
    assert warnings_of(faq) == ""


def test_the_half_of_a_spread_that_is_cropped_away_is_not_placed(read):
    other_half = column(350, ["Q: Is the toll paid twice?", "A: Yes, once at each of the gates.", ""] * 5)
    faq = read(pdf(TWO_ENTRIES + other_half, boxes="/MediaBox [0 0 600 800] /CropBox [0 0 300 800]"), "pdf")
    assert [each.body for each in faq.entries] == [["No. It must go on to the basin."]] * 2
    assert "Is the toll paid twice?" in faq.unplaced[0].text
    assert "beyond its edge" in warnings_of(faq)


def test_a_line_that_runs_over_the_edge_is_read_whole(read):
    faq = read(pdf(TWO_ENTRIES, boxes="/MediaBox [0 0 150 800]"), "pdf")
    assert faq.entries == read(pdf(TWO_ENTRIES), "pdf").entries


@pytest.mark.parametrize("size", [30, 80])
def test_a_level_watermark_is_not_placed_even_where_a_later_page_has_no_text_under_it(read, size):
    last = text_at(50, 780, "Q: Is it deep? A: No.")
    faq = read(pdf(stamp(size, 660) + TWO_ENTRIES, stamp(size, 660) + last), "pdf")
    assert [each.text for each in faq.entries] == [each.text for each in read(pdf(TWO_ENTRIES, last), "pdf").entries]
    assert [each.headings for each in faq.entries] == [[]] * 3
    assert [each.text for each in faq.unplaced] == ["DRAFT COPY"] * 2
    assert "Page 2 has a stamp or a watermark, which is not placed: DRAFT COPY" in warnings_of(faq)


def test_a_large_title_that_is_set_close_is_no_watermark(read):
    faq = read(pdf(stamp(60, 715, "Locks") + TWO_ENTRIES), "pdf")
    assert [each.headings for each in faq.entries] == [["Locks"]] * 2


def test_a_picture_is_cut_from_its_place_on_a_cropped_page(read):
    black = "q 40 0 0 40 50 640 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 00> EI Q\n"
    faq = read(pdf(QUESTION + black, boxes="/MediaBox [0 0 600 800] /CropBox [40 40 560 740]"), "pdf")
    (picture,) = faq.pictures.values()
    assert Image.open(io.BytesIO(picture)).convert("L").getextrema() == (0, 0)
