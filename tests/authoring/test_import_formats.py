"""Each format keeps its meaning in a draft, or is refused with the cause. Every sample is our own writing."""

import base64
import io
import json
import subprocess
import sys

import openpyxl
import pytest
from import_samples import PNG, column, docx, paragraph, pdf, run, text_at
from openpyxl.styles import Font


@pytest.fixture
def bring(toy):
    def bring(name, content, *options):
        (toy.root / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return toy.run("import", name, "--game", "canal", *options)

    return bring


@pytest.fixture
def entries(bring, toy):
    def entries(name, content):
        found = json.loads(bring(name, content, "--json").stdout)["entries"]
        assert toy.problems() == []
        assert all(entry["answer"] in toy.read(entry["path"]) for entry in found)
        return [(entry["rules"], entry["title"], entry["answer"]) for entry in found]

    return entries


@pytest.mark.parametrize(
    ("html", "answer"),
    [
        ("<s>Yes, by day.</s> No, never.", "**No,** never. ~~Yes, by day.~~"),
        ('<span style="text-decoration: line-through">Yes.</span> No.', "**No.** ~~Yes.~~"),
        ("<span class=c1>Yes.</span> No.<style>.c1{text-decoration:line-through}</style>", "**No.** ~~Yes.~~"),
        ("<s>Yes.</s><p>No.", "**Answer:**\n\n~~Yes.~~\n\nNo."),
        ("It pays <del>1</del><ins>2</ins>.", "**It pays ~~1~~2.**"),
        ("No. Add<del>-1</del>+1", "**No.** Add ~~-1~~+1"),
        ("1<sup>1</sup>/<sub>2</sub>, 1<sup>5</sup>/<sub>16</sub> or 10<sup>2</sup>", "**1½, 1 5/16 or 10²**"),
        ("No. It is <i>not</i> <b>free:</b>pay.", "**No.** It is *not* **free:** pay."),
        (
            'No. See <a href="https://example.org/a (b)">the map</a>.',
            "**No.** See [the map](https://example.org/a%20%28b%29).",
        ),
        ('No. See <a href="javascript:x()">the map</a>.', "**No.** See the map."),
        ("Thus:<ol><li>Roll.<ul><li>Twice.</ul><li>Pay.</ol>", "**Thus:**\n\n1. Roll.\n\n    - Twice.\n\n2. Pay."),
        (
            "No.<table><tr><th colspan=2>Tolls<th>Day<tr><td>Lock<td>A|B<td>1</table>",
            "**No.**\n\n| Tolls |  | Day |\n| --- | --- | --- |\n| Lock | A\\|B | 1 |",
        ),
    ],
)
def test_an_answer_keeps_its_meaning(entries, html, answer):
    assert entries("faq.html", f"<h2>4.2 Locks</h2><p>Q: Is it free?<p>A: {html}") == [(["4.2"], "Is it free?", answer)]


def test_what_is_struck_out_is_no_entry_and_no_title(bring, toy):
    text = "Q: Is it ~~free~~ dear?\nA: Yes.\n\n~~Q: Is it shut?~~\n~~A: Yes.~~\n\nQ: Is it deep?\nA: ~~No.~~\n"
    found = json.loads(bring("faq.md", text, "--json").stdout)
    assert [entry["title"] for entry in found["entries"]] == ["Is it dear?"]
    assert "In full: Is it ~~free~~ dear?" in toy.read(found["entries"][0]["path"])
    assert [left["line"] for left in found["unplaced"]] == [4, 5, 7, 8]


def test_pictures_are_copied_from_the_folder_or_reported(bring, toy):
    (toy.root / "old").mkdir()
    for path in ("old/hit.png", "outside.png"):
        (toy.root / path).write_bytes(PNG + path.encode())
    inside = "data:image/png;base64," + base64.b64encode(PNG).decode()
    sources = ["hit.png", inside, "../outside.png", "https://example.org/far.png", "faq.html"]
    pictures = " ".join(f'<img src="{source}" alt=icon>' for source in sources)
    output = bring(
        "old/faq.html", f"<p>Q: What hits?<p>A: No more than these: {pictures} <a href=b.html>here</a>"
    ).output
    copied = list((toy.root / "docs/games/canal").glob("*.png"))
    assert sorted(path.read_bytes() for path in copied) == [PNG, PNG + b"old/hit.png"]
    assert all(f"![icon]({path.name})" in toy.read("docs/games/canal/what-hits.md") for path in copied)
    assert output.count("was not copied") == 3
    assert "The link to b.html was dropped" in output
    assert toy.problems() == []


def test_word_keeps_tracked_changes_footnotes_and_tables(entries):
    cells = "".join(f"<w:tr><w:tc>{paragraph(a)}</w:tc><w:tc>{paragraph(b)}</w:tc></w:tr>" for a, b in ("XY", "12"))
    body = [
        paragraph("4.2 Locks", style="Heading1"),
        paragraph(run("Is a lock free?", "<w:b/>")),
        paragraph("<w:del><w:r><w:delText>Yes.</w:delText></w:r></w:del>", f"<w:ins>{run('No.')}</w:ins>"),
        paragraph(run("What is the toll?", "<w:b/>")),
        paragraph("No more than ", run("1", "<w:dstrike/>"), " 2.", '<w:r><w:footnoteReference w:id="1"/></w:r>'),
        f"<w:tbl>{cells}</w:tbl>",
    ]
    note = f'<w:footnote w:id="1">{paragraph("By day.")}</w:footnote>'
    assert entries("faq.docx", docx("".join(body), footnotes=note)) == [
        (["4.2"], "Is a lock free?", "**No.** ~~Yes.~~"),
        (
            ["4.2"],
            "What is the toll?",
            "**No more than ~~1~~ 2.** (Note: By day.)\n\n| X | Y |\n| --- | --- |\n| 1 | 2 |",
        ),
    ]


LEFT = [
    "#4.2 Locks",
    "Q: May a barge turn round in a lock?",
    "A: No. It must go on to the basin that",
    "lies below the gate and turn there.",
    "",
]
LEFT += ["Q: May a tug pull two barges at once?", "A: Yes. It pays one point more for the"]
RIGHT = [
    "second barge in each lock on its way.",
    "",
    "#6.1 Floods",
    "Q: Who moves first in a flood turn?",
    "A: No one. Both sides move together and",
    "neither may pass through any gate that",
]
LAST = ["the flood has shut for the turn."]
FROM_COLUMNS = [
    (
        ["4.2"],
        "May a barge turn round in a lock?",
        "**No.** It must go on to the basin that lies below the gate and turn there.",
    ),
    (
        ["4.2"],
        "May a tug pull two barges at once?",
        "**Yes.** It pays one point more for the second barge in each lock on its way.",
    ),
    (
        ["6.1"],
        "Who moves first in a flood turn?",
        "**No one.** Both sides move together and neither may pass through any gate that "
        "the flood has shut for the turn.",
    ),
]


def framed(page, number):
    return text_at(230, 770, "Canal War FAQ") + page + text_at(50, 30, f"Spring issue, sheet {number}")


def test_a_pdf_is_read_by_columns_without_its_running_heads(entries, toy):
    pages = [column(320, RIGHT) + column(50, LEFT), column(50, [*LAST, "", "Q: Is it deep?", "A: No."])]
    found = entries("faq.pdf", pdf(*(framed(page, number) for number, page in enumerate(pages, 1))))
    assert found == [*FROM_COLUMNS, (["6.1"], "Is it deep?", "**No.**")]
    assert "page: 2}" in toy.read("docs/games/canal/it-deep.md")


def test_columns_in_a_text_file_are_put_in_order_with_a_warning(bring):
    rows = zip([*LEFT, ""], [*RIGHT, *LAST, ""], strict=True)
    found = json.loads(
        bring("faq.txt", "".join(f"{a.lstrip('#'):45}{b.lstrip('#')}\n" for a, b in rows), "--json").stdout
    )
    assert [(entry["rules"], entry["title"], entry["answer"]) for entry in found["entries"]] == FROM_COLUMNS
    assert "in columns" in found["warnings"][0]["message"]


def test_a_pdf_keeps_struck_text_tables_and_pictures(entries, toy):
    page = column(50, ["Q: Is a lock free?", "A: Yes. No."]) + "62 690 m 82 690 l S\n"
    for x, y, words in ((50, 640, "Boat"), (110, 640, "Toll"), (50, 620, "Tug"), (110, 620, "2")):
        page += f"{x} {y} 60 20 re S\n{text_at(x + 5, y + 5, words)}"
    page += "q 30 0 0 30 50 560 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q\n"
    [(_, _, answer)] = entries("faq.pdf", pdf(page))
    [picture] = (toy.root / "docs/games/canal").glob("*.png")
    assert answer == f"**No.** ~~Yes.~~\n\n| Boat | Toll |\n| --- | --- |\n| Tug | 2 |\n\n![picture]({picture.name})"


def test_a_pdf_keeps_a_table_that_has_no_rules(entries):
    cells = [("Boat", "Toll"), ("Tug", "2"), ("Barge", "3")]
    table = "".join(column(50 + 70 * place, words, top=660) for place, words in enumerate(zip(*cells, strict=True)))
    [(_, _, answer)] = entries("faq.pdf", pdf(column(50, ["Q: Is a lock free?", "A: No."]) + table))
    assert answer == "**No.**\n\n| Boat | Toll |\n| --- | --- |\n| Tug | 2 |\n| Barge | 3 |"


def test_a_long_pdf_shows_progress(bring):
    assert "Read page 10 of 12" in bring("faq.pdf", pdf(*[text_at(50, 700, "x")] * 12), "--dry-run").stderr


def test_a_workbook_keeps_rule_numbers_and_struck_cells(entries):
    book = openpyxl.Workbook()
    for row in (("Rule", "Question", "Answer"), (8.2, "Is a lock free?", "No."), (8.3, "Is it shut?", "Yes.")):
        book.active.append(row)
    book.active["A2"].number_format, book.active["C3"].font = "0.00", Font(strike=True)
    book.save(data := io.BytesIO())
    assert entries("faq.xlsx", data.getvalue()) == [(["8.20"], "Is a lock free?", "**No.**")]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("faq.txt", "[size=14][b]4.2 Locks[/b][/size]\n\n[q=a]Is a lock free?[/q]\nNo, [i]never[/i].\n"),
        ("faq.yml", "- rule: 4.2\n  entries:\n    - q: Is a lock free?\n      a: No, <i>never</i>.\n"),
        ("faq.json", '{"Part": [{"ruleids": [4.2], "content": [{"q": "Is a lock free?", "a": "No, <i>never</i>."}]}]}'),
        ("faq.csv", 'Rule,Question,Answer\n\uff14\uff0e\uff12,Is a lock free?,"No, <i>never</i>."\n'),
        ("faq.md", '::: {.wide}\n## 4.2 Locks {#locks}\n\n??? question "Is a lock free?"\n    No, *never*.\n\n:::\n'),
    ],
)
def test_other_formats(entries, name, text):
    assert entries(name, text) == [(["4.2"], "Is a lock free?", "**No,** *never*.")]


@pytest.mark.parametrize("names", ["Card,Old Text,New Text", "name,originalText,errata", "card,old,new"])
def test_the_text_that_is_corrected_is_never_the_answer(entries, names):
    [(_, title, answer)] = entries("faq.csv", f"{names}\nTug,Pull two barges.,Pull one.\n")
    assert (title, answer) == ("Tug", f"**Pull one.**\n\n{names.split(',')[1]}: Pull two barges.")


def test_a_record_takes_its_own_parents_name(bring):
    text = "".join(
        f"- rulings:\n    - text: It has {n} steps.\n  name: {name}\n" for n, name in enumerate(("Tug", "Barge"))
    )
    found = json.loads(bring("faq.yml", text, "--json").stdout)["entries"]
    assert [(entry["line"], entry["headings"]) for entry in found] == [(2, ["Tug"]), (5, ["Barge"])]


def test_an_encoding_is_named_and_can_be_given(bring, toy):
    data = "Q: Может ли баржа войти в шлюз?\nA: Нет, только днём и только по одной.\n".encode("cp1251")
    result = bring("faq.txt", data, "--dry-run", "--json")
    assert json.loads(result.stdout)["entries"][0]["title"].endswith("шлюз?")
    assert "1251" in result.stderr
    assert "Read as koi8-r" in bring("faq.txt", data, "--dry-run", "--encoding", "koi8-r").stderr
    assert "not a text file in the encoding utf-8" in bring("faq.txt", data, "--encoding", "utf8").stderr
    assert bring("faq.txt", data, "--encoding", "morse").exit_code == 2
    for text in ("Q: Café?\nA: Oui.", "Q: Tea?\nA: Yes."):
        assert "Read as" not in bring("faq.txt", text).output


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("faq.txt", lambda: "\\documentclass{article}\nQ: Why?\nA: So.", "LaTeX"),
        ("faq.txt", lambda: "= Canal War\n\n== Locks\nQ: Why?\nA: So.", "AsciiDoc"),
        ("faq.typ", lambda: "= Canal War\n\nQ: Why? \\\nA: So.", "Typst"),
        ("faq.lisp", lambda: '(entry "Why? So.")', "a programming language"),
        ("faq.txt", lambda: "<qandaentry><para>Why?</para></qandaentry>", "DocBook"),
        ("faq.txt", lambda: "== Locks ==\n'''Why?'''\nSo.", "wiki markup"),
        ("faq.txt", lambda: "{\\rtf1 Q: Why?}", "RTF"),
        ("faq.doc", lambda: b"\xd0\xcf\x11\xe0", "save it as .docx"),
        ("faq.pdf", lambda: pdf("0 0 9 9 re f"), "a scan, with no text"),
        ("faq.pdf", lambda: pdf(*[""] * 501), "limit of 500"),
        ("faq.docx", lambda: docx(" " * 20_000_001), "limit of 20 MB"),
        ("faq.pdf", lambda: pdf(" " * 5_000_001), "limit of 5 MB"),
        ("faq.docx", lambda: docx("<w:p/>" * 400_001), "limit of 400,000"),
        ("faq.txt", lambda: "[b]" * 600 + "So.[/b]", "nested too deeply"),
        ("faq.docx", lambda: docx("")[:-30], "damaged"),
        ("faq.json", lambda: "[" + "1," * 250_001, "limit of 250,000"),
        ("faq.yml", lambda: "- q: Why?\n a: [", "not valid YAML"),
        ("faq.html", lambda: "<font>" * 5000 + "Q: Why? A: So.", "nested too deeply"),
    ],
)
def test_what_is_not_read_is_refused_with_its_cause(bring, toy, name, content, cause):
    result = bring(name, content())
    assert result.exit_code == 1
    assert result.stderr.startswith(f"{name}:")
    assert cause in result.stderr
    assert not (toy.root / "docs/games/canal").exists()


def test_a_pdf_that_unpacks_too_far_is_refused(bring, monkeypatch):
    monkeypatch.setattr("rules_engine.authoring.importer.pdf.MAX_UNPACKED", 10_000)
    assert "Unpacked, this PDF is larger" in bring("faq.pdf", pdf(" " * 10_001)).stderr


def test_no_converter_is_loaded_before_a_file_is_read():
    code = "import sys, rules_engine.commands.import_, rules_engine.commands.check; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"lxml", "mammoth", "pdfminer", "openpyxl", "bbcode"} & set(loaded)


def test_a_label_that_names_the_kind_gets_no_second_label(bring):
    words = "a barge that waits below the gate pays no toll until the keeper has let it in."
    text = f"[4.2] Locks (clarification) : {words}\n\n[4.3] Weirs (addition): {words}\n"
    found = json.loads(bring("faq.txt", text, "--dry-run", "--json").stdout)["entries"]
    assert [entry["answer"] for entry in found] == [
        f"**Locks (clarification):** {words}",
        f"**Weirs (addition):** {words}",
    ]


def test_icons_of_one_family_are_told_apart(read):
    icon = '<span class="icon-die-{}"></span>'.format
    [entry] = read(
        f"<p>Q: Which hits?</p><p>A: The {icon('sword')} hits, and the {icon('bow')} misses.</p>", "html"
    ).entries
    assert entry.body == ["The [die-sword] hits, and the [die-bow] misses."]


@pytest.mark.parametrize("size", [18, 150])
def test_a_large_line_of_a_forum_post_is_a_heading(read, size):
    post = f"[size={size}]Locks[/size]\nQ: Is it free?\nA: No.\n\n"
    post += f"[size={size}][b]Weirs[/b][/size]\nQ: Is it safe?\nA: Yes.\n"
    faq = read(f"{post}\n[size={size}]Edit History[/size]\nMay 3rd. Added a question about weirs.")
    assert [(each.headings, each.body) for each in faq.entries] == [(["Locks"], ["No."]), (["Weirs"], ["Yes."])]
