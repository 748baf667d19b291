"""A later version of a FAQ never passes a changed ruling as unchanged, or retires the wrong page."""

import json
import re
from itertools import permutations

import pytest
from import_samples import PNG

FOLDER, NIGHT = "docs/games/canal", "can-this-card-be-played-at-night"
FORDS = "Q: May horses ford?\nA: Yes, for a point.\n\nQ: May militia ford?\nA: Yes, for nothing.\n"


def cards(**answers):
    sections = (f"## {card}\n\nQ: Can this card be played at night?\nA: {it}\n" for card, it in answers.items())
    return "\n".join(["# Canal FAQ\n", *sections])


def bring(site, name, text, *options):
    site.write(f"{name}.md", text)
    return site.run("import", f"{name}.md", "--game", "canal", *options)


def revision(site, first, second):
    bring(site, "spring", first)
    return json.loads(bring(site, "autumn", second, "--revises", "spring", "--json").stdout)["revision"]


def accept_all(site):
    drafts = [path for path in sorted(site.root.glob(f"{FOLDER}/*.md")) if "unreviewed" in path.read_text()]
    return site.run("accept", *(f"canal/{path.stem}" for path in drafts))


@pytest.mark.parametrize(
    ("answers", "changed", "new", "withdrawn"),
    [
        ({"Ambush": "No.", "Barrage": "Yes."}, [(5, NIGHT, True), (10, f"{NIGHT}-2", True)], [], []),
        ({"Ambush": "No.", "Barrage": "No."}, [(5, NIGHT, True)], [], []),
        ({"Barrage": "Yes."}, [(5, f"{NIGHT}-2", True)], [], [["ambush"]]),
        ({"Flood": "Yes.", "Ambush": "No.", "Barrage": "No."}, [(10, NIGHT, True)], [5], []),
        ({"Flood": "At dusk.", "Barrage": "No."}, [(5, NIGHT, False)], [], []),
        ({"Ambush": "Yes."}, [], [], [["barrage"]]),
    ],
)
def test_the_same_question_under_two_cards_is_matched_by_its_card(toy, answers, changed, new, withdrawn):
    found = revision(toy, cards(Ambush="Yes.", Barrage="No."), cards(**answers))
    assert [(it["line"], it["replaces"], it["sure"]) for it in found["changed"]] == [
        (line, f"{FOLDER}/{slug}.md", is_sure) for line, slug, is_sure in changed
    ]
    assert ([it["line"] for it in found["new"]], [it["rules"] for it in found["withdrawn"]]) == (new, withdrawn)
    assert [("is a guess" not in toy.read(it["path"])) for it in found["changed"]] == [it[2] for it in changed]
    accept_all(toy)
    assert not any("is a guess" in toy.read(it["path"]) for it in found["changed"])
    assert toy.problems() == []


def keep_only_fingerprints(site):
    for page in site.root.glob(f"{FOLDER}/*.md"):
        page.write_text(re.sub(r", source: .*}", "}", page.read_text()))


@pytest.mark.parametrize(
    ("ambush", "counts"), [("Yes.", "1 unchanged, 0 changed, 1 new"), ("No.", "0 unchanged, 1 changed, 1 new")]
)
def test_a_new_card_does_not_take_the_page_of_one_that_asks_the_same(toy, ambush, counts):
    bring(toy, "spring", cards(Ambush="Yes."))
    keep_only_fingerprints(toy)
    assert counts in bring(toy, "autumn", cards(Raid="Yes.", Ambush=ambush), "--revises", "spring").output


def test_a_page_that_the_keeper_filed_under_another_card_is_known_again(toy):
    bring(toy, "spring", text := cards(Ambush="Yes.", Barrage="No."))
    keep_only_fingerprints(toy)
    toy.write(path := f"{FOLDER}/{NIGHT}-2.md", toy.read(path).replace("barrage", "ambush"))
    assert "2 unchanged" in bring(toy, "autumn", text, "--revises", "spring").output


def test_a_year_tells_two_scenarios_apart_but_not_two_titles(toy):
    first, second = (
        cards(**{"Season 2025": one, "Season 2026": other}) for one, other in permutations(["Yes.", "No."])
    )
    assert len(revision(toy, first, second)["changed"]) == 2
    bring(toy, "old", f"# Canal War 2025\n\n{FORDS}")
    assert "but moved" not in bring(toy, "new", f"# Canal War 2026\n\n{FORDS}", "--revises", "old").output


def test_an_answer_that_is_reset_in_capitals_is_no_change(toy):
    assert revision(toy, cards(Ambush="Only if it is dark."), cards(Ambush="ONLY IF IT IS DARK."))["changed"] == []


def test_pages_with_only_a_fingerprint_are_matched_by_the_card_that_they_are_filed_under(toy):
    bring(toy, "spring", cards(Ambush="Yes.", Barrage="No."))
    keep_only_fingerprints(toy)
    output = bring(toy, "autumn", cards(Ambush="No.", Barrage="Yes."), "--revises", "spring").output
    assert re.findall(r"line (\d+): \S+ would replace (\S+).md", output) == [("5", NIGHT), ("10", f"{NIGHT}-2")]


def test_another_cards_ruling_lends_a_page_no_authority(toy):
    bring(toy, "club", cards(Ambush="Yes."), "--authority", "house")
    assert "Wrote 1 draft" in bring(toy, "publisher", cards(Barrage="Yes."), "--authority", "official").output
    assert "authority: house" in toy.read(f"{FOLDER}/{NIGHT}.md")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("On a roll > 4.", "On a roll < 4."),
        ("On a roll ≤ 3.", "On a roll < 3."),
        ("Strength + 2.", "Strength - 2."),
        ("On 5+ only.", "On 5 only."),
        ("At \u20131.", "At 1."),
        ("Add -X to it.", "Add X to it."),
        ("At .5 strength.", "At 5 strength."),
        ("At 1:2.", "At 1/2."),
        ("Shift one ←.", "Shift one →."),
        ("On D* only.", "On D only."),
        ("On a dr of 6.", "On a DR of 6."),
        ("On a CRT dr of 6.", "On a CRT DR of 6."),
        (
            "So:\n\n| Boat | Day | Night |\n|-|-|-|\n| Tug | X | |",
            "So:\n\n| Boat | Day | Night |\n|-|-|-|\n| Tug | | X |",
        ),
        ("Here: ![map](a.png)", "Here: ![map](b.png)"),
    ],
)
def test_a_change_of_only_a_sign_a_cell_or_a_picture_is_a_change(toy, old, new):
    (toy.root / "a.png").write_bytes(PNG)
    (toy.root / "b.png").write_bytes(PNG + b"\0")
    found = revision(toy, f"Q: When does a fort fall?\nA: {old}", f"Q: When does a fort fall?\nA: {new}")
    assert (len(found["changed"]), found["unchanged"]) == (1, [])


def test_a_change_of_sign_in_the_question_is_a_change(toy):
    text = "Q: Does a {}1 apply at night?\nA: Yes.".format
    assert revision(toy, text("+"), text("-"))["unchanged"] == []


def test_a_page_without_the_digests_of_signs_and_headings_is_known_again(toy):
    bring(toy, "spring", text := cards(Ambush="On a DR of 5+."))
    page = toy.root / FOLDER / f"{NIGHT}.md"
    page.write_text(re.sub(r", signs: .*}", "}", page.read_text()))
    assert "Wrote 0 drafts" in bring(toy, "spring", text).output


def test_other_dashes_quotation_marks_and_titles_are_no_change(toy):
    text = "# Canal FAQ, v{}\n\nQ: Is it free?\nA: {}".format
    found = revision(toy, text(1, 'No - a "well-built" tug pays -1.'), text(2, "NO — a “well built” tug pays -1."))
    assert [each["moved"] for each in found["unchanged"]] == [False]


def test_an_entry_under_another_heading_is_reported(toy):
    text = "# FAQ\n\n## {} Supply\n\nQ: How long is this supply line?\nA: Six hexes, traced to a depot.".format
    bring(toy, "spring", text("9.0"))
    output = bring(toy, "autumn", text("10.0"), "--revises", "spring").output
    assert 'how-long-this-supply-line.md is now under "10.0 Supply"' in output
    assert "1 unchanged" in output


def test_a_withdrawn_ruling_that_comes_back_gets_a_draft(toy):
    revision(toy, FORDS, FORDS.partition("\n\n")[0])
    toy.run("withdraw", "canal/may-militia-ford", "--why", "Dropped")
    assert "Wrote 1 draft" in bring(toy, "winter", FORDS, "--revises", "autumn").output


def test_a_ruling_that_only_the_keeper_withdrew_gets_no_draft(toy):
    bring(toy, "spring", FORDS)
    toy.run("withdraw", "canal/may-militia-ford", "--why", "Wrong")
    assert "Wrote 0 drafts" in bring(toy, "autumn", FORDS, "--revises", "spring").output


@pytest.mark.parametrize("name", ["spring", "autumn"])
@pytest.mark.parametrize("is_from_first_release", [False, True])
def test_a_page_that_the_keeper_withdrew_is_named_and_left_alone(toy, name, is_from_first_release):
    bring(toy, "spring", FORDS)
    if is_from_first_release:
        keep_only_fingerprints(toy)
    toy.run("withdraw", "canal/may-militia-ford", "--why", "Wrong")
    before = toy.read(f"{FOLDER}/may-militia-ford.md")
    options = ("--revises", "spring", "--source", "later", "--authority", "official")
    found = json.loads(bring(toy, name, FORDS, *options, "--dry-run", "--json").stdout)["revision"]
    assert ([each["in_force"] for each in found["unchanged"]], found["new"]) == ([True, False], [])
    assert 'may-militia-ford.md, withdrawn as "Wrong"' in bring(toy, name, FORDS, *options).output
    assert toy.read(f"{FOLDER}/may-militia-ford.md") == before


def test_a_draft_of_a_ruling_that_was_withdrawn_two_versions_ago_says_so(toy):
    bring(toy, "spring", FORDS)
    toy.run("withdraw", "canal/may-militia-ford", "--why", "Not intended, says the designer")
    assert "Wrote 0 drafts" in bring(toy, "autumn", FORDS, "--revises", "spring").output
    assert "may-militia-ford.md, which is withdrawn" in bring(toy, "winter", FORDS, "--revises", "autumn").output


def test_a_new_card_does_not_take_another_cards_withdrawn_page(toy):
    bring(toy, "spring", cards(Ambush="Yes."))
    keep_only_fingerprints(toy)
    toy.run("withdraw", f"canal/{NIGHT}", "--why", "Wrong")
    output = bring(toy, "autumn", cards(Raid="Yes.", Ambush="Yes."), "--revises", "spring").output
    assert "1 unchanged, 0 changed, 1 new, 0 withdrawn" in output


def test_a_ruling_that_was_withdrawn_under_one_card_gets_a_draft_under_another(toy):
    bring(toy, "spring", cards(Ambush="Yes.", Barrage="No."))
    toy.run("withdraw", f"canal/{NIGHT}", "--why", "The card is banned")
    assert "Wrote 1 draft" in bring(toy, "autumn", cards(Raid="Yes.", Barrage="No."), "--revises", "spring").output


def test_an_unchanged_entry_is_not_in_force_if_another_sources_ruling_replaced_its_page(toy):
    bring(toy, "spring", FORDS)
    bring(toy, "club", "Q: May militia cross water?\nA: No.")
    accept_all(toy)
    assert toy.run("replace", "canal/may-militia-ford", "canal/may-militia-cross-water").exit_code == 0
    found = json.loads(bring(toy, "autumn", FORDS, "--revises", "spring", "--json").stdout)["revision"]
    assert [each["in_force"] for each in found["unchanged"]] == [True, False]


def test_a_ruling_that_comes_back_under_the_same_source_gets_a_draft(toy):
    bring(toy, "spring", FORDS)
    toy.run("withdraw", "canal/may-militia-ford", "--why", "Not in spring.md")
    assert "Wrote 1 draft" in bring(toy, "winter", FORDS, "--revises", "spring").output


def test_a_revision_that_renamed_a_card_adds_nothing_when_it_is_imported_again(toy):
    revision(toy, cards(Ambush="Yes."), cards(Ambushes="Yes."))
    assert "Wrote 0 drafts" in bring(toy, "autumn", cards(Ambushes="Yes.")).output


def test_the_same_erratum_under_another_rule_is_only_a_guess(toy):
    text = "{} Delete the last sentence.\n\n{} Delete the last sentence.".format
    assert [each["sure"] for each in revision(toy, text(4.2, 5.1), text(5.1, 7.1))["changed"]] == [False]


def test_a_withdrawal_is_doubted_if_the_question_is_still_in_the_file(toy):
    bring(toy, "spring", FORDS)
    output = bring(toy, "autumn", FORDS.replace("\n\nQ:", "").replace("?\nA: Yes, for n", "? N"), "--revises", "spring")
    assert "its title is still at line 1" in output.output


def test_a_change_to_one_entry_does_not_retire_a_merged_page(toy):
    bring(toy, "spring", FORDS)
    accept_all(toy)
    toy.run("merge", "canal/may-militia-ford", "canal/may-horses-ford")
    revised = FORDS.replace("Yes, for nothing", "No")
    assert "which holds other entries too" in bring(toy, "autumn", revised, "--revises", "spring").output
    merge = "merge canal/may-militia-ford-2 canal/may-horses-ford --force"
    assert merge in accept_all(toy).output
    assert toy.run(*merge.split()).exit_code == 0
    assert "2 unchanged, 0 changed, 0 new, 0 withdrawn" in bring(toy, "winter", revised, "--revises", "autumn").output
    assert toy.problems() == []


def test_a_clubs_change_does_not_retire_an_official_ruling(toy):
    bring(toy, "publisher", FORDS, "--authority", "official")
    bring(toy, "club", FORDS, "--authority", "house")
    accept_all(toy)
    bring(toy, "club-2", FORDS.replace("Yes, for nothing", "No"), "--revises", "club")
    assert "also stands in a document of higher authority" in accept_all(toy).output
    assert "replaced-by" not in toy.read(f"{FOLDER}/may-militia-ford.md")
    toy.edit(f"{FOLDER}/may-militia-ford-2.md", "replaces: may-militia-ford\n", "")
    output = bring(toy, "club-3", FORDS.replace("Yes, for nothing", "By day"), "--revises", "club-2").output
    assert "would replace may-militia-ford-2.md" in output
    assert "0 withdrawn" in output


def test_versions_are_accepted_in_order(toy):
    text = "Q: What is the toll?\nA: {} coins.".format
    revision(toy, text(2), text(3))
    bring(toy, "winter", text(4), "--revises", "autumn")
    assert "First run: rulings accept canal/what-toll-2" in toy.run("accept", "canal/what-toll-3").output
    assert toy.run("accept", "canal/what-toll-2", "canal/what-toll-3").exit_code == 0
    assert "replaced-by: what-toll-2" in toy.read(f"{FOLDER}/what-toll.md")


def test_a_second_title_moves_no_entry(toy):
    bring(toy, "old", f"# Canal FAQ 2025\n\n{FORDS}")
    later = f"# Canal FAQ 2026\n\n{FORDS}\n# Expansion\n\nQ: May forts fire?\nA: No."
    output = bring(toy, "new", later, "--revises", "old").output
    assert ("2 unchanged" in output, "but moved" in output) == (True, False)


def test_a_first_release_page_is_known_though_its_item_has_a_list_and_a_tag_that_html_lacks(toy):
    item = "<li>A tug may use <sc>Tow</sc> at night.</li>\n<ol><li>It then stops at once.</li></ol>\n"
    toy.write("faq.html", f"<h2>Tug</h2><ol>\n{item}<li>A tug pays no toll.</li>\n<li>It may not ram.</li></ol>")
    toy.run("import", "faq.html", "--game", "canal")
    keep_only_fingerprints(toy)
    page = f"{FOLDER}/tug-may-use-tow-at-night.md"
    # The fingerprint is the one that the first release stored.
    toy.write(page, re.sub(r"fingerprint: \w+", "fingerprint: a7dc3a07e6d5", toy.read(page)))
    assert "Wrote 0 drafts" in toy.run("import", "faq.html", "--game", "canal").output
