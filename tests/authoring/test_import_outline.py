"""An outline shows the split, and is imported exactly as its keeper leaves it."""

import base64
import json
import re

import pytest
from import_samples import PNG, column, pdf
from test_import_layouts import MIXED, QUESTION_LAYOUTS, STATEMENT_LAYOUTS

from rules_engine.authoring.importer.outline import outline_of

FAQ = """\
4.2 Locks

Q: Is a lock free?
A: No. Is a weir free? Yes.

Q: Who pays?
A: The barge.

Q: Is it deep?
"""


def entries(site, name, *options):
    return json.loads(site.run("import", name, "--game", "canal", "--json", *options).stdout)["entries"]


def test_an_outline_is_all_that_is_written_and_says_where_it_is_unsure(toy):
    toy.write("faq.txt", FAQ)
    before = set(toy.root.rglob("*"))
    output = toy.run("import", "faq.txt", "--outline", "out.md").output
    assert set(toy.root.rglob("*")) - before == {toy.root / "out.md"}
    assert re.findall(r"(?m)^#.*", toy.read("out.md")) == ["# 4.2 Locks", "## Is a lock free?", "## Who pays?"]
    assert "line 3: The answer holds a question." in output
    assert "<!-- Unsure: This has no answer. -->\nQ: Is it deep?" in toy.read("out.md")
    assert "exists already" in toy.run("import", "faq.txt", "--outline", "out.md").output


def test_a_mended_outline_is_taken_as_written_and_credits_the_original(toy):
    toy.write("faq.txt", FAQ)
    toy.run("import", "faq.txt", "--outline", "out.md")
    toy.edit("out.md", "Is a weir free? Yes.", "\n## [5.1] Is a weir free?\nYes.\n\nQ: And so on? A: Yes.")
    toy.edit("out.md", "## Who pays?", "Who pays?")
    toy.edit("out.md", "Q: Is it deep?", "## Is it deep?\nNo.")
    assert [(each["line"], each["rules"], each["title"], each["answer"]) for each in entries(toy, "out.md")] == [
        (3, ["4.2"], "Is a lock free?", "**No.**"),
        (3, ["5.1"], "Is a weir free?", "**Yes.**\n\nQ: And so on? A: Yes.\n\nWho pays?\n\nThe barge."),
        (9, ["4.2"], "Is it deep?", "**No.**"),
    ]
    assert "imported: {file: faq.txt, line: 9, " in toy.read("docs/games/canal/it-deep.md")
    assert toy.problems() == []


@pytest.mark.parametrize("layout", [("txt", MIXED), *QUESTION_LAYOUTS[::6], *STATEMENT_LAYOUTS[::2]])
def test_an_untouched_outline_gives_what_its_file_gives(toy, layout):
    toy.write(name := f"faq.{layout[0]}", layout[1])
    toy.run("import", name, "--outline", "out.md")
    direct, outlined = (entries(toy, each, "--dry-run") for each in (name, "out.md"))
    for key in ("line", "title", "rules", "headings", "answer"):
        assert [each[key] for each in outlined] == [each[key] for each in direct]
    entries(toy, name)
    assert not any(each["new"] for each in entries(toy, "out.md"))


def test_an_outline_keeps_pages_and_pictures(toy):
    (toy.root / "faq.pdf").write_bytes(pdf(column(50, ["Canal War"]), column(50, ["Q: Is it deep?", "A: No."])))
    toy.write(
        "faq.html", f'<p>Q: Which?<p>A: This one. <img src="data:image/png;base64,{base64.b64encode(PNG).decode()}">'
    )
    for name in ("pdf", "html"):
        toy.run("import", f"faq.{name}", "--outline", f"work/{name}.md")
        entries(toy, f"work/{name}.md")
    assert re.search("file: faq.pdf, .*page: 2}", toy.read("docs/games/canal/it-deep.md"))
    assert [path.read_bytes() for path in toy.root.glob("docs/games/canal/*.png")] == [PNG]
    assert toy.problems() == []


@pytest.mark.parametrize(("old", "new"), [("<!-- Outline", "My notes\n\n<!-- Outline"), ("## Who", " ## Who")])
def test_a_note_above_an_outline_or_a_space_before_a_heading_changes_no_entry(toy, old, new):
    toy.write("faq.txt", FAQ)
    toy.run("import", "faq.txt", "--outline", "out.md")
    before = entries(toy, "out.md", "--dry-run")
    toy.edit("out.md", old, new)
    assert entries(toy, "out.md", "--dry-run") == before


def test_an_outline_without_its_first_comment_is_not_split_afresh(toy):
    toy.write("faq.txt", FAQ)
    toy.run("import", "faq.txt", "--outline", "out.md")
    toy.write("out.md", toy.read("out.md").partition("-->")[2])
    assert "out.md:1: This outline has lost its first comment" in toy.run("import", "out.md", "--game", "canal").output


def test_a_missing_original_is_named_as_the_cause_of_missing_pictures(toy):
    toy.write("faq.md", f"Q: Where is it?\n\nA: Here. ![Map](data:image/png;base64,{base64.b64encode(PNG).decode()})")
    toy.run("import", "faq.md", "--outline", "out.md")
    (toy.root / "faq.md").unlink()
    assert "The pictures are in faq.md, which was not found" in toy.run("import", "out.md", "--game", "canal").output


def test_a_doubt_that_quotes_the_file_stays_inside_its_comment(read):
    faq = read([{"question": "Is it free?", "answer": "Yes.", "withdrawn": "v1 --> v2"}], "json")
    [entry] = read(outline_of(faq, faq.path), "md").entries
    assert entry.body == faq.entries[0].body
