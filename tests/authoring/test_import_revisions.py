"""An entry is known again: in a revision, in another document, and from an earlier version's fingerprints."""

import json
import re

import pytest
from support import GAME

FOLDER = "docs/games/canal"
ENTRIES = {
    "turn": "Q: [4.2] May a barge turn in a lock?\nA: No. It must reach a basin.",
    "toll": "Q: [4.3] What does a lock cost?\nA: Two points.",
    "weir": "Q: [6.1] What is the modifier at a weir?\nA: +1 to the roll.",
    "swim": "Q: [6.4] May militia swim?\nA: Yes, by day.",
}
REVISED = {
    **ENTRIES,
    "turn": "Q: [4.2] May a barge turn in a lock?\nA: Yes, at double cost.",
    "weir": "Q: [6.1] What is the modifier at a weir?\nA: -1 to the roll.",
    "swim": "Q: [6.2] Do horses add to a defense?\nA: No.",
}
TURN, TOLL, WEIR, SWIM = "may-barge-turn-in-lock", "what-lock-cost", "what-modifier-at-weir", "may-militia-swim"


def bring(site, name, entries, *options):
    site.write(name, "\n\n".join(entries.values()))
    return site.run("import", name, "--game", "canal", *options)


def revise(site, name, entries, source):
    revision = json.loads(bring(site, name, entries, "--revises", source, "--json").stdout)["revision"]
    assert site.problems() == []
    return {
        kind: [re.split(r"[/.]", item.get("replaces", item["path"]))[3] for item in items]
        for kind, items in revision.items()
    }


def pages(site):
    return {path: path.read_bytes() for path in site.root.glob(f"{FOLDER}/*.md")}


def reword(site, slug, name, title, answer):
    front = site.read(f"{FOLDER}/{slug}.md").partition("unreviewed")[0]
    (site.root / FOLDER / f"{slug}.md").unlink()
    site.write(f"{FOLDER}/{name}.md", f"{front}---\n# {title}\n\n{answer}\n")


def test_a_revision_is_reported_and_overwrites_nothing(toy):
    bring(toy, "spring.txt", ENTRIES, "--authority", "editor")
    before = pages(toy)
    expected = {"unchanged": [TOLL], "changed": [TURN, WEIR], "new": ["horses-add-to-defense"], "withdrawn": [SWIM]}
    assert revise(toy, "autumn.txt", REVISED, "spring") == expected
    after = pages(toy)
    assert before.items() < after.items()
    assert f"replaces: {TURN}\n" in toy.read(f"{FOLDER}/{TURN}-2.md")
    assert toy.exported()[f"canal/{TURN}-2"]["authority"] == "editor"
    assert revise(toy, "autumn.txt", REVISED, "spring") == expected
    assert pages(toy) == after
    assert (
        "1 unchanged, 2 changed, 1 new, 1 withdrawn"
        in bring(toy, "autumn.txt", REVISED, "--revises", "spring.txt").output
    )
    assert 'no source "sprung"' in bring(toy, "autumn.txt", REVISED, "--revises", "sprung").output


def test_the_next_revision_may_go_back_to_the_first_answer(toy):
    bring(toy, "spring.txt", ENTRIES)
    revise(toy, "autumn.txt", REVISED, "spring")
    toy.edit(f"{FOLDER}/{SWIM}.md", "unreviewed: yes", "withdrawn: 2026-10-01")
    found = revise(toy, "winter.txt", {**REVISED, "turn": ENTRIES["turn"]}, "autumn")
    assert (found["changed"], len(found["unchanged"]), found["new"], found["withdrawn"]) == ([f"{TURN}-2"], 3, [], [])
    assert f"replaces: {TURN}-2\n" in toy.read(f"{FOLDER}/{TURN}-3.md")


@pytest.mark.parametrize("has_digests", [True, False])
def test_pages_are_found_after_they_were_reworded_renamed_and_merged(toy, has_digests):
    bring(toy, "spring.txt", ENTRIES)
    for path in () if has_digests else pages(toy):
        path.write_text(re.sub(r", source: .*}", "}", path.read_text()))
    reword(toy, TURN, "about-face", "Can boats come about between the gates?", "**No.** Only in open water.")
    origin = re.search(r"imported: (.*)", toy.read(f"{FOLDER}/{WEIR}.md"))[1]
    (toy.root / FOLDER / f"{WEIR}.md").unlink()
    merged = re.sub(r"imported: (.*)", rf"imported: [\1, {origin}]", toy.read(f"{FOLDER}/{TOLL}.md"))
    toy.write(f"{FOLDER}/{TOLL}.md", merged.replace("rules: [4.3]", "rules: [4.3, 6.1]"))
    reword(toy, TOLL, "gates", "What do gates do?", "**They cost two,** and help the defender.")
    revised = {**REVISED, "weir": "Q: [6.1] What is the modifier at a weir?\nA: There is none."}
    assert revise(toy, "autumn.txt", revised, "spring") == {
        "unchanged": ["gates"],
        "changed": ["about-face", "gates"],
        "new": ["horses-add-to-defense"],
        "withdrawn": [SWIM],
    }


def test_a_reworded_question_is_a_guess_and_a_different_one_is_new(toy):
    bring(toy, "spring.txt", ENTRIES)
    revised = {
        **ENTRIES,
        "turn": "Q: [4.2] Can a barge turn inside a lock?\nA: Yes.",
        "swim": "Q: [6.4] May guns fire?\nA: No.",
    }
    output = bring(toy, "autumn.txt", revised, "--revises", "spring").output
    assert f"would replace {TURN}.md (a guess" in output
    assert "2 unchanged, 1 changed, 1 new, 1 withdrawn" in output


@pytest.mark.parametrize("order", [("house", "official"), ("official", "house")])
def test_an_entry_in_two_documents_records_both_and_takes_the_higher_authority(toy, order):
    bring(toy, f"{order[0]}.txt", ENTRIES, "--authority", order[0])
    reword(toy, TOLL, "gates", "What do gates do?", "**They cost two.**")
    toy.edit(f"{FOLDER}/gates.md", "imported: ", "imported:\n- ")
    for _ in range(2):
        bring(toy, f"{order[1]}.md", {"toll": "**What does a lock cost?** Two points."}, "--authority", order[1])
    page = toy.read(f"{FOLDER}/gates.md")
    assert "authority: official\nsource: official\n" in page
    assert "also-in: [house]\n" in page
    assert re.findall(r"file: (\w+)", page) == list(order)
    assert page.endswith("# What do gates do?\n\n**They cost two.**\n")
    assert len(pages(toy)) == len(ENTRIES)
    assert toy.problems() == []


def test_a_merged_page_keeps_its_authority_if_the_other_document_has_only_part_of_it(toy):
    bring(toy, "house.txt", ENTRIES, "--authority", "house")
    assert toy.run("merge", f"canal/{TOLL}", f"canal/{WEIR}").exit_code == 0
    bring(toy, "official.txt", {"toll": ENTRIES["toll"]}, "--authority", "official")
    [page] = [text.decode() for text in pages(toy).values() if b"also-in: [official]" in text]
    assert "authority: house\nsource: house\n" in page


def test_a_file_is_the_same_source_when_its_name_is_not_given_again(toy):
    bring(toy, "spring.txt", ENTRIES, "--source", "club")
    before = pages(toy)
    bring(toy, "spring.txt", ENTRIES)
    assert pages(toy) == before


def test_an_accepted_change_is_what_the_next_revision_is_compared_with(toy):
    bring(toy, "spring.txt", ENTRIES)
    revise(toy, "autumn.txt", REVISED, "spring")
    assert toy.run("accept", f"canal/{TURN}-2").exit_code == 0
    found = revise(toy, "winter.txt", REVISED, "autumn")
    assert (len(found["unchanged"]), found["changed"], found["withdrawn"]) == (4, [], [SWIM])


def test_the_same_few_words_under_another_rule_are_another_entry(toy):
    bring(toy, "spring.txt", {"a": "[4.2] Delete the last sentence."})
    assert "Wrote 1 draft" in bring(toy, "autumn.txt", {"a": "[7.1] Delete the last sentence."}).output


def test_new_rules_are_filed_in_rulebook_order(toy):
    for rules in (["3.1", "11.2"], ["6.5", "15.1"], ["7.1", "6.2", "Topic"], ["8.1", "6.21", "2.1"]):
        entries = {rule: f"Q: {f'[{rule}]' * rule[0].isdigit()} Why {rule}?\nA: So." for rule in rules}
        bring(toy, f"faq{rules[0]}.txt", entries)
    listed = re.findall(r"(?m)^    (\S+): (?:Rule|General)", toy.read(f"{FOLDER}/game.yml"))
    assert listed == ["2.1", "3.1", "6.2", "6.21", "6.5", "7.1", "8.1", "11.2", "15.1", "general"]


@pytest.mark.parametrize(("wording", "is_warned"), [("restated", True), ("ours", False), ("quoted", False)])
def test_only_somebody_elses_wording_is_warned_of(toy, wording, is_warned):
    toy.edit(GAME, "sources:\n", f"sources:\n  club: {{title: Club notes, authority: house, wording: {wording}}}\n")
    toy.write("club.txt", ENTRIES["swim"])
    assert ("somebody else's words" in toy.run("import", "club.txt", "--game", "toll").output) is is_warned


# Each with the fingerprints that the first release stored for it.
FROZEN = [
    (
        "faq.txt",
        "4.2 Locks\n\nQ: Is it free?\nA: No, it costs\ntwo.\n\n- 2 -\n\nQ: Is it free?\nA: No, it costs two.\n",
        "26cddf0e7bc1 d465e037939c",
    ),
    (
        "faq.txt",
        "[b]Q: Is it free?[/b]\n[i]A: No.[/i]\n\n[b]Q: Is it deep?[/b]\n[i]A: Yes.[/i]\n",
        "8fadaeb92573 94b5a4aa8159",
    ),
    (
        "faq.txt",
        "[4.1] CORRECTION: The mill is in 1204. [4.2] ADDITION: A barge has three steps, and a tug has two of them.",
        "dca9fd5cc155 510831a54d42",
    ),
    (
        "faq.txt",
        "Canal War\n\nMAP\n\nChange the mill as follows:\n\nIt is in 1204.\n\n"
        "RULES\n\n1. Add a weir.\n2. Add a lock.\n",
        "48408fef5a9a fbeda313986a 998d7c0da521",
    ),
    (
        "faq.md",
        "# Errata\n\n## Barge\n\nIt has ~~2~~ 3 steps. See [the chart](https://example.org/c).\n\n"
        "## Tug\n\nIt has two.\n",
        "ef0f663b1b2b bfc380aef05f",
    ),
    (
        "faq.html",
        "<p>Q: Toll?<p>A: 1<sup>1</sup>/<sub>2</sub> <img src=c.png alt=coin><img src=d.png><ol><li>Pay.</ol>",
        "11e032999cd7",
    ),
    (
        "faq.html",
        "<p>Q: Toll?<p>A: Thus.<table><tr><th>Boat<th>Toll<tr><td>Tug<td>2</table><p><img src=m.png alt=map>",
        "490b0c81c41a",
    ),
    (
        "faq.html",
        "<table><tr><th>Question<th>Answer<tr><td>Is it free?<td>No.<tr><td>Is it deep?<td>Yes.</table>",
        "0ad2c0ee9f71 b30a3b52539f",
    ),
    (
        "faq.json",
        '[{"id": 7, "rule": 8.20, "question": "Is it free?", "answer": "<p>No, <b>never</b>.</p>", "final": true}]',
        "e28a08c4c269",
    ),
    ("faq.json", '{"Barge": ["It has three steps.", "It may **not** turn."]}', "34cb6d8f548d 303a13d802ea"),
    (
        "faq.md",
        "Q: Is it free?\nA: No.\n\nposted 1 May | back to top\n\n"
        "Q: Is it deep?\nA: Yes.\n\nposted 2 May | back to top\n",
        "bbd5ab1bce67 55ccfd9136ca",
    ),
    (
        "faq.yml",
        "- q: Is a lock free?\n  a: No, it costs two.\n  rules:\n    - '4.2'\n\n"
        "- q: Is a weir deep?\n  a: Yes.\n  rules:\n    - '6.1'\n",
        "6205298d29c4 15f69f7eced8",
    ),
    (
        "faq.txt",
        "[b]Q: What comes first?[/b]\nA: This order:\n[list]\n[*]Draw\n[*]Play\n[/list]\n",
        "a946d2e1b3e2",
    ),
    ("faq.json", '[{"question": "Is it free?", "answer": "On a roll &lt; 4, at &minus;1."}]', "bd752b3f7a3b"),
    ("faq.csv", "Rule;Question;Answer\n8,2;Is it free?;No.\n", "0e3d83991c6b"),
    (
        "faq.html",
        "<p>Q: What is the toll?</p><p>A: See the chart.</p><table><tr><th>Boat<th>Day<th>Night"
        "<tr><td>Raft<td>1<td>2<tr><td>Tug<td colspan=2>9</table>",
        "6311e80059c4",
    ),
    (
        "faq.html",
        '<p>Q: How does cost work?</p><p>A: It costs two<sup><a href="#ftnt1">[1]</a></sup> coins.</p>'
        '<div><p><a href="#ftnt_ref1" id="ftnt1">[1]</a> Three in winter.</p></div>',
        "e3953f6f5420",
    ),
    (
        "faq.html",
        "<p>Q: In what order do I act?</p><p>A: In this order:</p>"
        '<ol style="list-style-type:lower-alpha"><li>Move.</li><li>Pay.</li></ol>',
        "2d45862e452d",
    ),
]


@pytest.mark.parametrize(("name", "text", "stored"), FROZEN)
def test_stored_fingerprints_still_match(toy, name, text, stored):
    origins = ", ".join(f"{{file: {name}, line: 1, fingerprint: {each}}}" for each in stored.split())
    toy.edit("docs/games/toll/two-roads.md", "kind:", f"imported: [{origins}]\nkind:")
    toy.write(name, text)
    before = {path: path.read_bytes() for path in toy.root.glob("docs/**/*.*")}
    assert f"{len(stored.split())} imported before" in toy.run("import", name, "--game", "toll").output
    assert {path: path.read_bytes() for path in toy.root.glob("docs/**/*.*")} == before
