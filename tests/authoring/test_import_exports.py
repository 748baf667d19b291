"""Records as databases and site builders export them. Every sample is our own writing."""

import pytest

from rules_engine.authoring.importer.rendering import answer_of

ASKED = {"question": "May a barge pass?"}


def test_a_table_beside_the_rulings_files_none_of_them(read):
    cards = [{"id": 101, "name": "Barge"}, {"id": 102, "name": "Tug"}]
    [entry] = read({"cards": cards, "faq": [{"card_id": 101, **ASKED, "answer": "No, never."}]}, "json").entries
    assert "Tug" not in entry.headings
    assert "another table" in entry.doubt


@pytest.mark.parametrize(
    ("fields", "doubt"),
    [
        ({"answer": "Yes.", "status": "withdrawn"}, "still in force"),
        ({"answer": "Yes.", "deprecated": True}, "still in force"),
        ({"answer": "Yes.", "active": False}, "still in force"),
        ({"answer": "Yes.", "status": "rescinded"}, "still in force"),
        ({"answer": "Yes.", "tags": ["locks", "withdrawn"]}, "still in force"),
        ({"answer": "Yes.", "tags": ["withdrawn units"], "status": "not rejected"}, ""),
        ({"answer": "Yes.", "tags": ["withdrawn", "locks"]}, "still in force"),
        ({"answer": "Yes.", "tags": "locks withdrawn"}, "still in force"),
        ({"answer": "Yes.", "status": "Partly superseded"}, "still in force"),
        ({"answer": "Yes.", "accepted": False}, "still in force"),
        ({"answer": "Yes.", "replaced_by": 12}, "still in force"),
        ({"answer": "Yes.", "superseded_by": "-"}, ""),
        ({"answer": "Barges pass at night.", "allowed": False}, "open by saying so"),
        ({"answer": "Barges pass at night.", "allowed": True}, ""),
        ({"answer": "Yes.", "deprecated": False, "active": True, "deleted_at": None}, ""),
        ({"answers": [{"text": "Yes, by day."}, {"text": "No, never."}]}, "several answers"),
        ({"answer": [{"children": [{"text": "It may "}, {"text": "not", "bold": True}, {"text": " pass."}]}]}, "rich"),
    ],
)
def test_a_record_whose_draft_may_mislead_is_reported(read, fields, doubt):
    [entry] = read([ASKED | fields], "json").entries
    assert (doubt in entry.doubt, bool(entry.doubt)) == (True, bool(doubt))


@pytest.mark.parametrize(
    "mark",
    [
        {"status": "withdrawn"},
        {"superseded by": "FAQ 2"},
        {"meta": {"status": "obsolete"}},
        {"tags": ["locks", "withdrawn"]},
        {"tags": ["withdrawn", "locks"]},
    ],
)
def test_a_withdrawn_group_is_reported(read, mark):
    faq = read([mark | {"entries": [ASKED | {"answer": "Yes, by day."}]}], "json")
    assert any("still in force" in each.doubt for each in faq.unplaced)


@pytest.mark.parametrize(
    ("heading", "is_reported"), [("withdrawn", True), ("Superseded rulings", True), ("Withdrawn units", False)]
)
def test_rulings_under_a_heading_that_retires_them_are_reported(read, heading, is_reported):
    records = read({"current": [ASKED | {"answer": "No."}], heading: [ASKED | {"answer": "Yes."}]}, "json")
    text = read(f"## Current\n\nQ: May it pass?\nA: No.\n\n## {heading}\n\nQ: May it pass?\nA: Yes.", "md")
    for faq in (records, text):
        assert ["still in force" in each.doubt for each in faq.entries] == [False, is_reported]


@pytest.mark.parametrize(
    ("record", "draft"),
    [
        (ASKED | {"answer": "On a roll &lt; 4 at &minus;1."}, "**On a roll \\< 4 at \u22121.**"),
        (ASKED | {"answer": ["Rafts", "Punts"]}, "**Answer:**\n\n- Rafts\n\n- Punts"),
        (ASKED | {"answer": "Woods: &minus;1\n2 tugs: +1"}, "**Answer:**\n\n- Woods: \u22121\n\n- 2 tugs: +1"),
        (ASKED | {"answer": "No\nSee 4.2"}, "**No**\n\nSee 4.2"),
        (ASKED | {"answer": "All except\nRafts"}, "**Answer:**\n\n- All except\n\n- Rafts"),
        (ASKED | {"answer": {"accepted": True, "text": "No, never."}}, "**No,**"),
        (ASKED | {"accepted_answer": 2, "answer": "No, never."}, "**No,**"),
        (ASKED | {"answers": {"other": "Yes, I think.", "accepted": "No, never."}}, "**No,**"),
        (ASKED | {"answer": "Yes, by day\nNo, by night"}, "**Answer:**\n\n- Yes, by day\n\n- No, by night"),
        (ASKED | {"answer": "No. It has no sail.\nNo. 4 raft has one."}, "**No.** It has no sail."),
        (ASKED | {"answer_accepted": True, "ruling": "No, never."}, "**No,**"),
        (ASKED | {"answer_accepted": "2024-03-01", "text": "No, never."}, "**No,**"),
        (ASKED | {"answer": {"accepted": "Only by day"}, "notes": "It once could at night."}, "**Only by day**"),
        (ASKED | {"suggested_answer": "Yes, I think.", "accepted_answer": "No"}, "**No**"),
        (ASKED | {"suggestedAnswer": {"text": "Yes, I think."}, "acceptedAnswer": {"text": "No, never."}}, "**No,**"),
        ({"title": {"rendered": "May a barge pass?"}, "content": {"rendered": "<p>No, never.</p>"}}, "**No,** never."),
    ],
)
def test_a_draft_opens_with_its_records_answer(read, record, draft):
    [entry] = read([record], "json").entries
    assert (entry.title, answer_of(entry)[: len(draft)]) == ("May a barge pass?", draft)


def test_a_card_whose_answers_are_all_one_word_has_entries(read):
    faq = read("Barge:\n  Can it be towed?: Yes, by any tug.\nTug:\n  Can it ram?: No\n  Can it turn?: Yes\n", "yml")
    assert [(each.headings, each.body) for each in faq.entries[1:]] == [(["Tug"], ["No"]), (["Tug"], ["Yes"])]


@pytest.mark.parametrize(
    ("end", "is_reported"),
    [
        ("#3.", True),
        ("1, #3.", True),
        ("no. # 3.", True),
        ("# Checked.", False),
        ("3. # 2026", False),
        ("3. #4 is not.", True),
    ],
)
def test_an_answer_that_yaml_cuts_short_is_reported(read, end, is_reported):
    [comment] = read(f"- q: Is it free?\n  a: Yes, except in lock {end}\n", "yml").unplaced
    assert bool(comment.doubt) is is_reported
