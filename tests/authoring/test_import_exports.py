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
        ({"answer": "Yes.", "deprecated": False, "active": True, "deleted_at": None}, ""),
        ({"answers": [{"text": "Yes, by day."}, {"text": "No, never."}]}, "several answers"),
        ({"answer": [{"children": [{"text": "It may "}, {"text": "not", "bold": True}, {"text": " pass."}]}]}, "rich"),
    ],
)
def test_a_record_whose_draft_may_mislead_is_reported(read, fields, doubt):
    [entry] = read([ASKED | fields], "json").entries
    assert (doubt in entry.doubt, bool(entry.doubt)) == (True, bool(doubt))


def test_a_withdrawn_group_is_reported(read):
    faq = read([{"status": "withdrawn", "entries": [ASKED | {"answer": "Yes, by day."}]}], "json")
    assert any("still in force" in each.doubt for each in faq.unplaced)


@pytest.mark.parametrize(
    ("record", "draft"),
    [
        (ASKED | {"answer": "On a roll &lt; 4 at &minus;1."}, "**On a roll \\< 4 at \u22121.**"),
        (ASKED | {"answer": ["Rafts", "Punts"]}, "**Answer:**\n\n- Rafts\n\n- Punts"),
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


@pytest.mark.parametrize(("end", "is_reported"), [("#3.", True), ("# Checked.", False)])
def test_an_answer_that_yaml_cuts_short_is_reported(read, end, is_reported):
    [comment] = read(f"- q: Is it free?\n  a: Yes, except in lock {end}\n", "yml").unplaced
    assert bool(comment.doubt) is is_reported
