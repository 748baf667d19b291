"""What Word and page-layout programs put in their files. Every sample is our own writing."""

import io
import zipfile

import pytest
from import_samples import column, docx, paragraph, pdf, run, text_at

from rules_engine.authoring.importer.rendering import answer_of


def test_a_cross_reference_keeps_its_number(read):
    field = f'<w:fldSimple w:instr=" REF _Ref1 \\r ">{run("4.2")}</w:fldSimple>'
    [entry] = read(docx(paragraph("Q: Is it free?") + paragraph("A: No, see ", field, ".")), "docx").entries
    assert (entry.body, entry.rules) == (["No, see 4.2."], ["4.2"])


def test_a_list_style_numbers_its_paragraphs(read):
    level = '<w:lvl w:ilvl="0"><w:start w:val="2"/><w:numFmt w:val="decimal"/><w:lvlText w:val="4.%1"/></w:lvl>'
    numbering = (
        '<w:abstractNum w:abstractNumId="0"><w:numStyleLink w:val="Rules"/></w:abstractNum>'
        f'<w:abstractNum w:abstractNumId="1"><w:styleLink w:val="Rules"/>{level}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num><w:num w:numId="2"><w:abstractNumId w:val="1"/></w:num>'
    )
    listed = '<w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="{}"/></w:numPr></w:pPr>'
    styles = f'<w:style w:type="numbering" w:styleId="Rules">{listed.format(2)}</w:style>'
    body = "".join(paragraph(listed.format(1), each) for each in ("Tugs tow two.", "Rafts drift."))
    entries = read(docx(body, numbering=numbering, styles=styles), "docx").entries
    assert [each.rules for each in entries] == [["4.2"], ["4.3"]]


@pytest.mark.parametrize(("kind", "xml"), [("chart", "<c:v>3</c:v>"), ("diagram", "<a:t>Lock</a:t>")])
def test_a_chart_or_a_diagram_that_is_left_out_is_reported(read, kind, xml):
    with zipfile.ZipFile(data := io.BytesIO(docx(paragraph("4.2 Tugs tow two."))), "a") as archive:
        archive.writestr(f"word/{kind}s/data1.xml", xml)
    assert read(data.getvalue(), "docx").warnings == [(1, f"The document's {kind}s were left out.")]


def test_a_table_with_a_row_called_a_stays_a_table(read):
    table = "<table><tr><td>Class<td>Toll<tr><td>A<td>1<tr><td>B<td>2</table>"
    [entry] = read(f"<p>Q: What is the toll?<p>A: It goes by class.{table}", "html").entries
    assert answer_of(entry).endswith("| Class | Toll |\n| --- | --- |\n| A | 1 |\n| B | 2 |")


def test_a_header_that_names_each_pages_subject_is_in_no_answer(read):
    boats, asked = ("tug", "raft", "barge"), "Q: May a {} that is waiting in the basin pass the lock?"
    pages = [column(50, [asked.format(boats[0]), "A: Yes, if it has paid the toll and the lower gate of the"])]
    for boat in boats[1:]:
        lines = ["lock is open.", "", asked.format(boat), "A: Yes, if it has paid the toll and the lower gate of the"]
        pages.append(text_at(50, 760, f"ABOUT THE {boat.upper()}") + column(50, lines, top=730))
    entries = read(pdf(*pages), "pdf").entries
    assert [each.body[0].endswith("gate of the lock is open.") for each in entries[:2]] == [True, True]
    assert "ABOUT" not in "".join(each.text + "".join(each.headings) for each in entries)


def test_a_heading_over_a_lettered_list_is_no_header(read):
    pages = [text_at(50, 740, f"4.{n} Tolls", 13, True) + column(50, ["a. It is two.", "b. It is one."]) for n in "123"]
    assert {each.rules[0] for each in read(pdf(*pages), "pdf").entries} == {"4.1", "4.2", "4.3"}


def test_a_line_of_contents_needs_no_dots(read):
    listed = [f"4.{number} Is lock {number} free? . . . . 2" for number in range(10)]
    listed.insert(5, "5.1 Is the longest of all the locks on the canal free? 2")
    contents = "".join(text_at(50, 700 - 20 * place, line) for place, line in enumerate(listed))
    entries = read(pdf(contents + column(50, ["Q: Is a weir free?", "A: No, it costs 2"], top=400)), "pdf").entries
    assert [(each.title, each.body) for each in entries] == [("Is a weir free?", ["No, it costs 2"])]


def test_a_pdf_whose_fields_refer_to_one_another_is_read(read):
    page = pdf(column(50, ["Q: Is a weir free?", "A: No."]), note=b"<</Rect [0 0 9 9] /Kids [5 0 R]>>")
    faq = read(page, "pdf")
    assert [each.body for each in faq.entries] == [["No."]]
    assert faq.warnings == [(1, "The links and the reader's marks on page 1 could not be read.")]


@pytest.mark.parametrize("shift", [0.4, 1.5])
def test_a_heading_with_a_shadow_is_read_once(read, shift):
    heading = "".join(text_at(60 + by, 730 - by, "Rallying 100 units", 18, bold=True) for by in (shift, 0))
    [entry] = read(pdf(heading + column(60, ["Q: Is it free?", "A: No, it still costs 11 points."])), "pdf").entries
    assert (entry.headings, entry.body) == (["Rallying 100 units"], ["No, it still costs 11 points."])


@pytest.mark.parametrize(("initial", "rest", "words"), [("N", "o leader", "No leader"), ("A", " leader", "A leader")])
def test_a_drop_capital_is_part_of_its_sentence(read, initial, rest, words):
    lines = [f"{rest} who is alone is taken by a unit that", "only passes through his hex in the open."]
    page = text_at(60, 667, initial, 32) + column(60, ["Q: Is a leader taken?"]) + column(84, lines, 680)
    [entry] = read(pdf(page), "pdf").entries
    assert entry.body == [f"{words} who is alone is taken by a unit that {lines[1]}"]


@pytest.mark.parametrize(
    ("sheet", "answer"),
    [
        (".old { text-decoration: line-through }", "**No.** ~~Yes.~~"),
        ("p { margin: 0 } /* gone */ span.old, del {\n  text-decoration: line-through;\n}", "**No.** ~~Yes.~~"),
        (".old { /* text-decoration: line-through */ }", "**Answer:** Yes. No."),
        ("@media print { .old { text-decoration: line-through } }", "**Answer:** Yes. No."),
        (".old { text-decoration: line-through } .old { text-decoration: none }", "**Answer:** Yes. No."),
        (".done .old, .old:hover { text-decoration: line-through }", "**Answer:** Yes. No."),
    ],
)
def test_a_style_sheet_beside_a_page_strikes_text_out(read, tmp_path, sheet, answer):
    (tmp_path / "faq_files").mkdir()
    (tmp_path / "faq_files/site.css").write_text(sheet)
    page = "<link rel=stylesheet href='faq_files/site.css?v=2'><p>Q: Is it free?<p>A: <span class=old>Yes.</span> No."
    assert answer_of(read(page, "html").entries[0]) == answer


def test_an_initial_with_no_space_is_a_word_if_the_page_shows_that(read):
    lines = ["leader who is alone is taken by a unit that", "passes through, as a leader in a fort is not."]
    page = text_at(60, 667, "A", 32) + column(60, ["Q: Who is taken?"]) + column(84, lines, 680)
    assert read(pdf(page), "pdf").entries[0].body == [f"A {lines[0]} {lines[1]}"]


def test_a_large_q_and_a_are_labels(read):
    lines = [("Q", "Is the ford free?"), ("A", "Only in summer."), ("Q", "Is the weir shut?"), ("A", "Always.")]
    page = "".join(
        text_at(60, 690 - 40 * place, label, 24) + text_at(88, 700 - 40 * place, words)
        for place, (label, words) in enumerate(lines)
    )
    entries = read(pdf(page), "pdf").entries
    assert [text for each in entries for text in (each.title, *each.body)] == [words for _, words in lines]


def test_a_letter_spaced_heading_keeps_its_words(read):
    heading = f"3 Tc {text_at(60, 730, 'RIVER SUPPLY', 14, bold=True)} 0 Tc "
    [entry] = read(pdf(heading + column(60, ["Q: Is it free?", "A: Only in rows A B C D E."])), "pdf").entries
    assert (entry.headings, entry.body) == (["RIVER SUPPLY"], ["Only in rows A B C D E."])


@pytest.mark.parametrize("mark", ["NEW", "(NEW)", "[UPDATED]"])
def test_a_mark_of_what_is_new_hides_no_rule(read, mark):
    faq = read(f"4.2 A ford costs one point.\n\n{mark} 5.1 Three tugs may stack.\n\n7.4 A frozen port is shut.\n")
    assert [(each.rules, each.body) for each in faq.entries][1] == (["5.1"], ["Three tugs may stack."])
    assert [each.text for each in faq.unused()] == [mark]


def test_a_page_and_its_subject_title_an_erratum(read):
    page = "<p><b>Page 12</b> - Stacking, 4.3<p>Three tugs may stack.<p><b>Page 14</b> - Ice, 7.4<p>A port is shut."
    entry = read(page, "html").entries[0]
    assert (entry.title, entry.rules, entry.body) == ("Page 12 - Stacking, 4.3", ["4.3"], ["Three tugs may stack."])


def test_a_word_such_as_revised_stays_in_its_sentence(read):
    text = "Q: Which rulebook do we use for the winter game?\nA: Keep the one whose cover is plainly marked\n"
    [entry] = read(f"{text}REVISED 2.1 and throw away the older one that\ncame in the box.\n").entries
    assert "REVISED 2.1 and throw" in " ".join(entry.body)


def test_plain_words_after_letter_spaced_ones_keep_their_spaces(read):
    line = "BT /B 10 Tf 60 700 Td 2 Tc (Q: Can a tug tow another tug?) Tj 0 Tc /R 10 Tf ( No, it may not.) Tj ET\n"
    [entry] = read(pdf(line), "pdf").entries
    assert (entry.title, entry.body) == ("Can a tug tow another tug?", ["No, it may not."])


def test_a_rule_in_capitals_after_its_page_is_the_ruling(read):
    page = "<p><b>Page 4:</b> Tugs cost 3<p>The card is right.<p><b>Page 9:</b> No Towing at Night<p>This was left out."
    assert read(page, "html").entries[1].body == ["No Towing at Night", "This was left out."]


def test_a_link_in_a_simple_field_keeps_its_address(read):
    field = f"""<w:fldSimple w:instr='HYPERLINK "https://example.org/map" \\o "Map"'>{run("the map")}</w:fldSimple>"""
    [entry] = read(docx(paragraph("Q: Is it free?") + paragraph("A: No, see ", field, ".")), "docx").entries
    assert answer_of(entry) == "**No,** see [the map](https://example.org/map)."


def test_an_equation_is_written_on_one_line_and_reported(read):
    one, two = (f"<m:r><m:t>{digit}</m:t></m:r>" for digit in "12")
    space = 'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
    equation = f"<m:oMath {space}>{one}<m:f><m:fPr/><m:num>{one}</m:num><m:den>{two}</m:den></m:f></m:oMath>"
    faq = read(docx(paragraph("Q: Is it free?") + paragraph("A: It costs ", equation, " points.")), "docx")
    assert faq.entries[0].body == ["It costs 1 1/2 points."]
    assert faq.warnings == [(1, "An equation was written as 1 1/2. Compare it with the document.")]


@pytest.mark.parametrize(("raised", "written"), [("n+1", "2ⁿ⁺¹"), ("-1", "2⁻¹"), ("nd", "2nd")])
def test_an_exponent_is_raised_whole(read, raised, written):
    [entry] = read(f"<p>Q: Which is it?</p><p>A: It is the 2<sup>{raised}</sup> one.</p>", "html").entries
    assert entry.body == [f"It is the {written} one."]


def test_a_row_may_start_in_a_later_column_and_a_value_may_span_two(read):
    def cell(words, setting=""):
        return f"<w:tc><w:tcPr>{setting}</w:tcPr>{paragraph(words)}</w:tc>"

    rows = [
        '<w:trPr><w:gridBefore w:val="1"/></w:trPr>' + cell("Day") + cell("Night"),
        cell("Raft") + cell("1") + cell("2"),
        cell("Tug") + cell("9", '<w:gridSpan w:val="2"/>'),
        cell("Winter", '<w:gridSpan w:val="3"/>'),
    ]
    table = "".join(f"<w:tr>{row}</w:tr>" for row in rows)
    body = paragraph("Q: What is the toll?") + paragraph("A: See the chart.") + f"<w:tbl>{table}</w:tbl>"
    assert answer_of(read(docx(body), "docx").entries[0]).splitlines()[2:] == [
        "|  | Day | Night |",
        "| --- | --- | --- |",
        "| Raft | 1 | 2 |",
        "| Tug | 9 | 9 |",
        "| Winter |  |  |",
    ]


def test_a_merged_cell_of_a_pdf_stands_in_each_row_and_column(read):
    cells = [(0, 0, 1, 1, "Boat"), (1, 0, 1, 1, "Day"), (2, 0, 1, 1, "Night"), (0, 1, 1, 1, "Raft"), (1, 1, 1, 2, "1")]
    cells += [(2, 1, 1, 1, "2"), (0, 2, 1, 1, "Barge"), (2, 2, 1, 1, "4"), (0, 3, 1, 1, "Tug"), (1, 3, 2, 1, "9")]
    page = column(50, ["Q: What is the toll?", "A: See the chart."]) + "".join(
        f"{50 + 60 * x} {670 - 20 * y} {60 * wide} {-20 * high} re S\n{text_at(55 + 60 * x, 656 - 20 * y, words)}"
        for x, y, wide, high, words in cells
    )
    rows = answer_of(read(pdf(page), "pdf").entries[0]).splitlines()[4:]
    assert rows == ["| Raft | 1 | 2 |", "| Barge | 1 | 4 |", "| Tug | 9 | 9 |"]


@pytest.mark.parametrize("size", [10, 8])
def test_a_footnote_with_a_plain_number_joins_no_entry(read, size):
    note = "1Except in winter."
    page = column(50, ["Q: Is a lock free?", "A: Yes."]) + text_at(82, 691, "1", 6)
    page += column(50, ["Q: May a barge reverse?", "A: No, never."], top=660) + text_at(50, 90, note, size)
    faq = read(pdf(page), "pdf")
    assert [each.body for each in faq.entries] == [["Yes.¹"], ["No, never."]]
    assert [each.text for each in faq.unused()] == [note]
    assert "cites a footnote" in faq.entries[0].doubt


@pytest.mark.parametrize(
    "text",
    [
        "~~[4.2]~~ [4.3] Q: Is a lock free?\n\nA: No.",
        '~~4.2~~ 4.3 Change "two" to "three".',
        "## ~~4.2~~ 4.3 Locks\n\nQ: Is a lock free?\n\nA: No.",
        "| Rule | Question | Answer |\n|-|-|-|\n| ~~4.2~~ 4.3 | Is a lock free? | No. |",
    ],
)
def test_a_rule_number_that_is_struck_out_files_nothing_and_is_not_lost(read, text):
    faq = read(text, "md")
    assert [each.rules for each in faq.entries] == [["4.3"]]
    assert "4.2" in "".join([*faq.entries[0].body, *(each.text for each in faq.unused())])


def test_a_dash_after_yes_stays_close(read):
    assert answer_of(read("Q: Is it free?\nA: Yes—if it is day.").entries[0]) == "**Yes**—if it is day."


def test_an_equation_that_one_line_cannot_hold_is_only_named(read):
    space = 'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
    root = f"<m:oMath {space}><m:rad><m:e><m:r><m:t>8</m:t></m:r></m:e></m:rad></m:oMath>"
    faq = read(docx(paragraph("Q: Is it free?") + paragraph("A: It costs ", root, " points.")), "docx")
    assert faq.entries[0].body == ["It costs [equation] points."]


def test_a_letter_in_a_font_of_symbols_is_the_symbol(read):
    body = paragraph("Q: How far?") + paragraph("A: Range ", run("£ \u2212", '<w:rFonts w:ascii="Symbol"/>'), "2.")
    assert read(docx(body), "docx").entries[0].body == ["Range ≤ \u22122."]


def test_a_struck_quantity_stays_in_its_answer(read):
    [entry] = read("Q: What does a barge cost?\n\n~~1.5~~ 2.5 coins, paid at once.", "md").entries
    assert entry.body == ["~~1.5~~ 2.5 coins, paid at once."]
