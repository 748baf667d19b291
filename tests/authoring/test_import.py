"""`rulings import` writes drafts that pass the check, and loses nothing."""

import json
from pathlib import Path
from unittest.mock import Mock

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from support import GAME, PAGE, Site

from rules_engine.authoring.game_file import merged
from rules_engine.authoring.importer import importing, read_faq, records
from rules_engine.authoring.wording import as_markdown, as_yaml, lead_for, one_line, page_text, slug_for
from rules_engine.pages.markdown import opening_bold, parse, plain_text
from rules_engine.pages.stray_examples import stray_examples
from rules_engine.schema.nodes import read_yaml
from rules_engine.schema.problems import Location

AT = Location("test")
FAQ = """\
Toll Road notes

Collected at the club.

8.20 Roads

Q: Can a cart with three coins take two roads?
A: No, each road costs two coins.

8.31 Fords

Q: Is a ford free?
A: Yes. See rule 12 for floods.

Counters

The second wagon should read "Dray".
"""
FORD = "docs/games/toll/ford-free.md"


def bring(site, *options, game="toll", text=FAQ):
    site.write("old faq.txt", text)
    return site.run("import", "old faq.txt", "--game", game, *options)


def files(site):
    return {path: path.read_bytes() for path in site.root.rglob("*") if path.is_file() and path.name != "old faq.txt"}


def test_drafts_pass_the_check_and_are_never_verified(toy):
    output = bring(toy).output
    assert toy.problems() == []
    drafts = {name: page for name, page in toy.exported().items() if page["source"] == "old-faq"}
    assert {name: (page["rules"], page["kind"], page["status"]) for name, page in drafts.items()} == {
        "toll/can-cart-with-three-coins-take-two-roads": (["8.20"], "question", "unchecked"),
        "toll/ford-free": (["8.31", "12"], "question", "unchecked"),
        "toll/second-wagon-should-read-dray": (["counters"], "erratum", "unchecked"),
    }
    assert "imported: {file: old faq.txt, line: 12, " in toy.read(FORD)
    assert "unreviewed: yes\n---\n# Is a ford free?\n\n**Yes.** See rule 12 for floods.\n" in toy.read(FORD)
    assert "can-cart-with-three-coins-take-two-roads.md is like two-roads.md" in output
    assert "line 3: Collected at the club." in output
    assert "restate each in your own" in output


def test_the_game_file_only_gains_lines(toy):
    toy.edit(GAME, "chapters:", "# In rulebook order\nchapters:  # so far")
    toy.edit(GAME, "options:", "\n# House options\noptions:")
    before = toy.read(GAME).splitlines()
    (toy.root / GAME).write_bytes(toy.read(GAME).replace("\n", "\r\n").encode())
    bring(toy)
    after = toy.read(GAME).splitlines()
    assert [line for line in after if line in before] == before
    assert after[after.index("    9: Coins") - 1] == "    8.31: Fords"
    assert after[after.index("options:") - 1] == "# House options"
    assert (toy.root / GAME).read_bytes().count(b"\r\n") == len(after)


@pytest.mark.parametrize(
    "text",
    [
        "a: {b: {c: 1}}",
        "a: {b: {c: 1,},}  # note",
        "{a: {b: {c: '1'}}}\n",
        "a:\n    b:\n        c: >-\n          1\n\n",
    ],
)
def test_any_style_of_yaml_can_be_added_to(text):
    result = merged(text, {"a": {"b": {"d": "x: y"}, "e": {"8.20": "no"}}, "f": "null"})
    assert read_yaml(result, AT) == {"a": {"b": {"c": "1", "d": "x: y"}, "e": {"8.20": "no"}}, "f": "null"}


def test_importing_again_adds_only_what_is_new(toy):
    bring(toy)
    toy.edit(FORD, "See rule 12 for floods.", "A ford has no toll.")
    (toy.root / FORD).rename(toy.root / "docs/games/toll/fords.md")
    before = files(toy)
    assert "3 imported before" in bring(toy, text=FAQ.replace("two coins", "two\ncoins")).output
    assert files(toy) == before
    bring(toy, text=FAQ.replace("8.31 Fords\n", "8.31 Fords\n\nQ: Is a ford deep?\nA: No.\n"))
    assert [path.name for path in files(toy).keys() - before.keys()] == ["ford-deep.md"]
    assert toy.exported()["toll/ford-deep"]["entries"] == ["old-faq-004"]
    assert toy.problems() == []


def test_a_page_is_never_overwritten(toy):
    page = toy.read(PAGE)
    bring(toy, text="Q: Two roads?\nA: No.\n\nQ: Two roads?\nA: No.\n\nQ: Index?\nA: No.\n\nQ: Con?\nA: No.\n")
    assert toy.read(PAGE) == page
    assert {"toll/two-roads-2", "toll/two-roads-3", "toll/index-1", "toll/con-1"} < toy.exported().keys()
    assert toy.problems() == []


@pytest.mark.parametrize("writes", range(4))
def test_an_interrupted_import_leaves_a_sound_site_and_can_be_finished(toy, monkeypatch, writes):
    replace, left = Path.replace, iter(range(writes))

    def interrupted(path, target):
        if next(left, None) is None:
            raise KeyboardInterrupt
        return replace(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", interrupted)
        assert bring(toy).exit_code == 1
    assert toy.problems() == []
    bring(toy)
    assert sorted(entry for page in toy.exported().values() for entry in page["entries"]) == [
        *("old-faq-001", "old-faq-002", "old-faq-003", "toll-001")
    ]
    assert toy.problems() == []
    assert not list(toy.root.rglob("*.part"))


def test_a_dry_run_needs_no_site_and_writes_nothing(tmp_path):
    site = Site(tmp_path)
    found = json.loads(bring(site, "--dry-run", "--json").stdout)
    assert {key: found["entries"][1][key] for key in ("line", "title", "text", "rules")} == {
        "line": 12,
        "title": "Is a ford free?",
        "text": "Q: Is a ford free?\n\nA: Yes. See rule 12 for floods.",
        "rules": ["8.31", "12"],
    }
    assert {"line": 3, "text": "Collected at the club.", "heading": False} in found["unplaced"]
    assert files(site) == {}


def test_the_report_names_the_lines_that_it_is_unsure_of(toy):
    output = bring(toy, "--dry-run", text="Q: Is a ford free?\nA: No. Is a weir? Yes.\n\nQ: And a lock?\nA: No.").output
    assert "Unsure:\n  line 1: The answer holds a question." in output


def test_a_draft_names_its_card_and_is_no_duplicate_of_another_cards(toy):
    output = bring(
        toy,
        text="TUG\n\nQ: Is it free?\nA: No, see 8.2.\n\nRAFT\n\nQ: Is it wet?\nA: No.\n\nARK\n\nQ: Is it wet?\nA: No.",
    ).output
    assert toy.read("docs/games/toll/it-free.md").endswith("\nListed under: TUG\n")
    assert "duplicates" not in output


def test_titles_leads_and_file_names_are_clean(toy):
    bring(
        toy,
        text="[8.2] CLARIFICATION: A ford is free.\n\nQ: 渡ることができますか?\nA: はい。\n\nQ: Straße, café?\nA: No.",
    )
    assert toy.read(FORD).endswith("# A ford is free.\n\n**Clarification:** A ford is free.\n")
    assert {"toll/渡ることができますか", "toll/strasse-cafe"} < toy.exported().keys()


def test_a_new_game_is_created(toy):
    assert "(a new game)" in bring(toy, "--authority", "editor", game="Café Wars").output
    assert toy.read("docs/games/cafe-wars/game.yml").startswith("title: Café Wars\n")
    assert toy.exported()["cafe-wars/ford-free"]["authority"] == "editor"
    assert toy.problems() == []


def test_nothing_is_written_when_something_is_wrong(toy):
    toy.edit(GAME, "title: Toll Road", "titel: Toll Road")
    before = files(toy)
    assert f'{GAME}:1: Unknown key "titel"' in bring(toy).output
    assert "No entries were found" in bring(toy, game="other", text="\n").output
    assert "the limit is 5,000" in bring(toy, game="other", text="Q: Why?\nA: So.\n" * 5001).output
    assert bring(toy, game="../../outside").exit_code == 2
    assert files(toy) == before


@pytest.mark.parametrize(
    ("name", "entry", "fault"),
    [
        ("faq.md", "Q: Why {}?\nA: So.\n\n", ">" * 100),
        ("faq.csv", "8.2,Why {}?,So.\n", '"8,2",How?,Thus.'),
        ("faq.jsonl", '{{"q": "Why {}?", "a": "So."}}\n', "{"),
    ],
)
def test_a_file_with_too_many_entries_is_not_read_to_its_end(toy, monkeypatch, name, entry, fault):
    monkeypatch.setattr(importing, "MAX_DRAFTS", 10)
    header = "rule,question,answer\n" if name.endswith(".csv") else ""
    toy.write(name, header + "".join(map(entry.format, range(6000))) + fault)
    assert f"{name}:1: This file has too many new entries" in toy.run("import", name, "--game", "toll").output


@pytest.mark.parametrize(
    ("name", "opening", "entry"),
    [
        ("faq.csv", "rule,text\n", "4.2,It is so.\n"),
        ("faq.jsonl", "", '{{"rule": "4.2", "erratum": "It is so."}}\n'),
        ("faq.yml", "", "- rule: 4.2\n  wording: It is so.\n"),
        ("faq.yml", "", "Tug {}:\n  erratum: >\n    It is so.\n"),
    ],
)
def test_too_many_records_are_refused_before_most_are_made_into_entries(toy, monkeypatch, name, opening, entry):
    monkeypatch.setattr(records, "make_entry", make_entry := Mock(wraps=records.make_entry))
    toy.write(name, opening + "".join(map(entry.format, range(5500))))
    assert f"{name}:1: This file has too many new entries" in toy.run("import", name, "--game", "toll").output
    assert 0 < make_entry.call_count < 300


@pytest.mark.parametrize(
    ("name", "opening", "entry", "fault"),
    [
        ("faq.csv", 'rule,erratum\n"8,2",It is so.\n', "4.2,It is so.\n", ""),
        ("faq.jsonl", "", '{"rule": "4.2", "erratum": "It is so."}\n', "[" * 60),
        ("faq.yml", "", "- rule: 4.2\n  text: It is so.\n", "]"),
        ("faq.yml", "", "- rule: 4.2\n  erratum: >\n    It is so.\n", "]"),
    ],
)
def test_too_many_records_are_refused_before_all_are_parsed(toy, name, opening, entry, fault):
    toy.write(name, opening + entry * 7000 + fault)
    assert f"{name}:1: This file has too many new entries" in toy.run("import", name, "--game", "toll").output


def test_a_long_list_of_cards_above_the_rulings_does_not_count_towards_the_limit(toy):
    cards = [
        {"name": "Tug", "text": "Tows barges" if number % 10 else "It tows one barge."} for number in range(11_000)
    ]
    toy.write("faq.json", json.dumps({"cards": cards, "faq": [{"question": "May a tug turn?", "answer": "Yes."}]}))
    assert "Wrote 1 draft" in toy.run("import", "faq.json", "--game", "toll").output


@pytest.mark.parametrize(
    ("name", "ruled", "blank"),
    [
        ("faq.yml", "- card: Tug\n  erratum: It tows one barge.\n", "- card: Raft\n  de:\n    erratum: Ja\n"),
        ("faq.csv", "Tug,It tows one barge.\n", "Raft,-\n"),
    ],
)
def test_a_file_at_the_limit_is_not_refused_for_its_dense_opening(tmp_path, name, ruled, blank):
    (path := tmp_path / name).write_text("card,erratum\n" * name.endswith("csv") + ruled * 900 + blank * 900)
    count = len(read_faq(path).entries)
    assert len(read_faq(path, room=count).entries) == count >= 900


def test_the_translations_of_a_record_do_not_count_towards_the_limit(toy, monkeypatch):
    monkeypatch.setattr(importing, "MAX_DRAFTS", 3)
    record = "- card: Tug {}\n  ruling: It tows one barge.\n  de:\n    ruling: Er zieht einen Kahn.\n"
    toy.write("faq.yml", "".join(map(record.format, "ABC")))
    assert "Wrote 3 drafts" in toy.run("import", "faq.yml", "--game", "toll").output


@pytest.mark.parametrize(
    ("name", "ruled", "blank"),
    [
        ("faq.csv", "card,erratum\nTug,It tows one barge.\n", "Raft,-\n"),
        ("faq.csv", "card,erratum\nTug,It tows one barge.\n", "Raft,N/A\n"),
        ("faq.csv", "card,errata\nTug,It tows one barge.\n", "Raft,None\n"),
        ("faq.jsonl", '{"card": "Tug", "errata": "It tows one barge."}\n', '{"card": "Raft", "errata": false}\n'),
        ("faq.yml", "- card: Tug\n  erratum: It tows one barge.\n", "- card: Raft\n  erratum: n/a\n"),
        ("faq.jsonl", '{"card": "Tug", "erratum": "It tows one barge."}\n', '{"card": "Raft", "erratum": null}\n'),
        ("faq.yml", "- card: Tug\n  erratum: It tows one barge.\n", "- card: Raft\n  erratum: ''\n"),
    ],
)
def test_records_with_no_ruling_do_not_count_towards_the_limit(toy, monkeypatch, name, ruled, blank):
    monkeypatch.setattr(importing, "MAX_DRAFTS", 1)
    toy.write(name, ruled + blank * 5)
    assert "Wrote 1 draft" in toy.run("import", name, "--game", "toll").output


def test_only_new_entries_count_towards_the_limit(toy, monkeypatch):
    monkeypatch.setattr(importing, "MAX_DRAFTS", 2)
    entries = [f"Q: Why {number}?\nA: So.\n" for number in range(7)]
    assert "too many new entries" in bring(toy, text="".join(entries[:3])).output
    assert "Wrote 2 drafts" in bring(toy, text="".join(entries[:2])).output
    assert "Wrote 2 drafts" in bring(toy, text="".join(entries[:4])).output
    assert "too many new entries" in bring(toy, text="".join(entries[4:])).output
    assert "Would write 3 drafts" in bring(toy, "--dry-run", text="".join(entries)).output


def test_imported_text_stays_text(toy):
    lines = ["<script>alert(1)</script> [x](javascript:alert(1)) {: onclick=x }", '--8<-- "toll.py"', "::: os"]
    lines += ["```position", "steps:", "- {do: drive}", "![x](../../../toll.py)", "##[error]x \x1b[31m"]
    toy.write("faq.json", json.dumps([{"q": f"{line}?", "a": "\n".join(lines)} for line in lines] + [{"note": ""}]))
    output = toy.run("import", "faq.json", "--game", "toll", "--json").output
    assert "##[" not in output
    assert toy.problems() == []
    assert toy.run("build").exit_code == 0
    html = toy.read("site/games/toll/os/index.html")
    assert "&lt;script&gt;alert(1)" in html
    for active in ("<script>alert", 'href="javascript', 'onclick="x', "NO_ROAD"):
        assert active not in html


MARKS = st.lists(
    st.sampled_from([*"*_`#[]()<>&;!|~-+=:.\\{} 1a", "Yes", "steps:", "do:", " " + "w" * 115]), max_size=30
)


@settings(deadline=None, max_examples=300)
@given(st.one_of(st.text(), MARKS.map("".join)).map(one_line).filter(bool))
@example("No_. 1. x")
@example("Yes—if it is empty.")
@example("YES--")
def test_any_text_reads_as_itself_on_a_page(text):
    assert read_yaml(f"key: [{as_yaml(text)}]", AT) == {"key": [text]}
    tree = parse(page_text({"key": "value"}, text, [lead_for(text, 60), as_markdown(text)]), AT)
    _, title, lead, paragraph = tree.children
    assert plain_text(title) == plain_text(paragraph) == text
    assert opening_bold(lead)
    assert plain_text(lead) in (text, f"Answer: {text}")
    assert not list(stray_examples(tree, AT))
    assert slug_for(text).replace("-", "").isalnum()
