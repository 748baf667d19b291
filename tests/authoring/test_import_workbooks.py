"""An Excel workbook gives what its cells show. Every sample is our own writing."""

import io
import zipfile
from datetime import datetime, time, timedelta

import pytest
from import_samples import PNG
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.drawing.image import Image
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font

from rules_engine.authoring.importer.number_formats import shown_date, shown_number
from rules_engine.authoring.importer.rendering import answer_of
from rules_engine.schema.problems import Invalid


@pytest.fixture
def sheet():
    sheet = Workbook().active
    for row in (["Question", "Answer"], ["Is a lock free?", "Yes."], ["May a barge reverse?", "No."]):
        sheet.append(row)
    return sheet


def saved(sheet):
    sheet.parent.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(
    ("number", "number_format", "shown"),
    [
        (8.2, "0.00", "8.20"),
        (0.1 + 0.2, "General", "0.3"),
        (-3, "General", "-3"),
        (2, "+0;-0", "+2"),
        (-2, "+0;-0", "-2"),
        (-2, "0;[Red]0", "-2"),
        (0, "+0;-0;0", "0"),
        (3, '0" hexes"', "3 hexes"),
        (3, r"General\ \M\P", "3 MP"),
        (1500, '"$"#,##0.00_)', "$1500.00"),
        (5, "0.0#\\ [$€-407]", "5.0 €"),
        (0.125, "0%", "13%"),
        (15000, '#,##0,"k"', "15k"),
        (-2, '0" (DRM)"', "-2 (DRM)"),
        (-2, "0_);(0)", "(2)"),
        (0.25, "0\\ %", "25 %"),
        (0.5, ".00", "0.50"),
        (2 / 6, "?/6", "2/6"),
        (0, '_("$"* #,##0_);_("$"* (#,##0);_("$"* "-"??_)', "0"),
        (305, "0000", "0305"),
        (1.5, "# ?/?", "1 1/2"),
        (2 / 3, "# ??/??", "2/3"),
        (1200, "0.0E+00", "1200"),
    ],
)
def test_a_number_is_as_its_cell_shows_it(number, number_format, shown):
    assert shown_number(number, number_format) == shown


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (datetime(2024, 1, 2), "m/d/yy", "2024-01-02"),
        (datetime(2024, 1, 2), "m/d", "1/2"),
        (datetime(2024, 2, 8), "[$-407]d\\.m;@", "8.2"),
        (datetime(2024, 1, 2), "d-mmm", "2-Jan"),
        (datetime(2024, 1, 2), 'd" de "mmmm', "2024-01-02"),
        (time(3, 1), "h:mm", "3:01"),
        (timedelta(hours=30, minutes=1), "[h]:mm", "30:01"),
    ],
)
def test_a_date_has_the_parts_that_its_cell_shows(value, number_format, shown):
    assert shown_date(value, number_format) == shown


def test_odds_that_excel_took_for_a_time_are_reported(read, sheet):
    sheet["B2"], sheet["B3"] = time(3, 1), datetime(2024, 1, 2)
    [(line, message)] = read(saved(sheet), "xlsx").warnings
    assert line == 2
    assert "B2 holds a date or a time, shown as 3:01" in message


def test_a_failed_formula_is_reported(read, sheet):
    sheet["B3"] = "#REF!"
    assert read(saved(sheet), "xlsx").warnings == [(3, "The formula in B3 has failed. Correct it, and import again.")]


def test_part_of_a_cell_keeps_its_type(read, sheet):
    old, square = TextBlock(InlineFont(strike=True), "Yes."), TextBlock(InlineFont(vertAlign="superscript"), "2")
    sheet["B2"] = CellRichText(old, " No, it costs 3", square, " points.")
    assert answer_of(read(saved(sheet), "xlsx").entries[0]) == "**No,** it costs 3² points. ~~Yes.~~"


def test_entries_are_credited_to_their_rows_through_all_sheets(read, sheet):
    sheet.parent.copy_worksheet(sheet).insert_rows(2)
    assert [each.line for each in read(saved(sheet), "xlsx").entries] == [2, 3, 6, 7]


def test_an_answer_that_is_merged_over_two_questions_answers_both(read, sheet):
    sheet.merge_cells("B2:B3")
    assert [each.body for each in read(saved(sheet), "xlsx").entries] == [["Yes."], ["Yes."]]


def test_a_cell_of_many_lines_leaves_the_sheet_a_table(read, sheet):
    sheet["B2"] = "Yes.\n" + "".join(f"Lock {number} is free.\n" for number in range(14))
    assert [each.title for each in read(saved(sheet), "xlsx").entries] == ["Is a lock free?", "May a barge reverse?"]


def test_what_is_hidden_is_left_out_and_reported(read, sheet):
    sheet["C1"], sheet["C3"] = "Notes", "Ask the designer."
    sheet.parent.copy_worksheet(sheet).sheet_state = "hidden"
    sheet.row_dimensions[2].hidden = sheet.column_dimensions["C"].hidden = True
    faq = read(saved(sheet), "xlsx")
    assert [(each.title, each.body) for each in faq.entries] == [("May a barge reverse?", ["No."])]
    assert [(line, message.split()[:3]) for line, message in faq.warnings] == [
        (1, ["The", "hidden", "columns"]),
        (2, ["Hidden", "rows", "were"]),
        (1, ["The", "hidden", "sheet"]),
    ]


def test_a_link_is_kept_and_all_that_is_dropped_is_reported(read, sheet):
    sheet["B2"].hyperlink, sheet["B3"].comment = "https://example.org/map", Comment("Wrong in winter.", "")
    sheet.add_image(Image(io.BytesIO(PNG)), "C2")
    sheet.conditional_formatting.add("B2:B3", FormulaRule(["TRUE"], font=Font(strike=True)))
    faq = read(saved(sheet), "xlsx")
    assert faq.entries[0].body == ["Yes. (https://example.org/map)"]
    pictures, condition, comment = faq.warnings
    assert "pictures were left out" in pictures[1]
    assert "strikes out cells by a condition" in condition[1]
    assert comment == (3, "The comment on B3 was left out: Wrong in winter.")


def test_a_formatted_cell_far_from_the_others_is_no_value(read, sheet):
    sheet["XFD900000"].font = Font(bold=True)
    assert len(read(saved(sheet), "xlsx").entries) == 2


def with_range(sheet, old, new):
    with zipfile.ZipFile(io.BytesIO(saved(sheet))) as book, zipfile.ZipFile(data := io.BytesIO(), "w") as changed:
        for name in book.namelist():
            changed.writestr(name, book.read(name).replace(old, new))
    return data.getvalue()


def test_a_merged_range_may_be_as_large_as_the_sheet(read, sheet):
    sheet.merge_cells("C1:C2")
    assert len(read(with_range(sheet, b"C1:C2", b"C1:XFD1048576"), "xlsx").entries) == 2


def test_merged_cells_count_towards_the_limit(read, sheet):
    sheet.merge_cells("C1:C2")
    with pytest.raises(Invalid, match="more values than the limit"):
        read(with_range(sheet, b"<mergeCell ", b'<mergeCell ref="D1:D200"/>' * 2000 + b"<mergeCell "), "xlsx")


def test_an_entry_that_is_two_rows_high_is_one_entry(read, sheet):
    sheet.merge_cells("A3:A4")
    sheet.merge_cells("B3:B4")
    assert len(read(saved(sheet), "xlsx").entries) == 2


def test_rows_that_are_only_folded_are_imported(read, sheet):
    sheet.row_dimensions.group(2, 3, hidden=True)
    assert len(read(saved(sheet), "xlsx").entries) == 2
