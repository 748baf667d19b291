"""What web editors and forums put in their pages. Every sample is our own writing."""

import pytest
from import_samples import PNG

from rules_engine.authoring.importer.rendering import answer_of

CITED = "<p>Q: Is it free?</p><p>A: It costs two{} coins.</p><p>Q: Is it deep?</p><p>A: No.</p>{}"


@pytest.mark.parametrize(
    ("answer", "body"),
    [
        ('It costs <span style="display:none;mso-hide:all">nine </span>two.', ["It costs ~~nine~~ two."]),
        ('It costs 2<span style="vertical-align:super">3</span> coins.', ["It costs 2³ coins."]),
        ('No.<ol style="list-style-type:lower-roman"><li>Draw<li>Play</ol>', ["No.", "i. Draw", "ii. Play"]),
        ("No.<ol reversed><li>Draw<li>Play</ol>", ["No.", "2. Draw", "1. Play"]),
    ],
)
def test_a_page_is_read_as_its_styles_show_it(read, answer, body):
    faq = read(f"<p>Q: Is it free?</p><p>A: {answer}", "html")
    assert (faq.entries[0].body, faq.warnings) == (body, [])


@pytest.mark.parametrize(
    ("answer", "warning"),
    [
        ('<span style="display:none">Yes.</span> No.', "Text that the page hides"),
        ("Roll <font face=Symbol>£</font> 2.", "stands for a symbol"),
        ("Roll <span style='font-family:Wingdings'>à</span> 2.", "stands for a symbol"),
    ],
)
def test_text_that_a_page_shows_otherwise_is_reported(read, answer, warning):
    [(_, message)] = read(f"<p>Q: Is it free?</p><p>A: {answer}</p>", "html").warnings
    assert warning in message


@pytest.mark.parametrize(
    ("mark", "note"),
    [
        ('<sup><a href="#ftnt1">[1]</a></sup>', '<div><p><a href="#ftnt_ref1" id="ftnt1">[1]</a> Or three.</p></div>'),
        ('<a href="#_ftn1">[1]</a>', '<div id=ftn1><p><a href="#_ftnref1" name="_ftn1">[1]</a> Or three.</p></div>'),
        ('<sup><a href="#cite_note-1">[1]</a></sup>', '<ol><li id="cite_note-1"><a href="#r">↑</a> Or three.</ol>'),
    ],
)
def test_a_footnote_goes_where_it_is_cited(read, mark, note):
    entries = read(CITED.format(mark, note), "html").entries
    assert [each.body for each in entries] == [["It costs two (Note: Or three.) coins."], ["No."]]


def test_a_labelled_question_that_is_a_link_is_no_menu(read):
    page = '<p>Q: Is it free?</p><p>A: No.</p><p><a href="https://example.org">Q: Is it wet?</a></p><p>A: Yes.</p>'
    assert [each.title for each in read(page, "html").entries] == ["Is it free?", "Is it wet?"]


@pytest.mark.parametrize(
    ("answer", "body"),
    [
        ("[i]Use option (c) of 1--3.[/i]", ["Use option (c) of 1--3."]),
        ("Pay [W][U][B] or [S], and [B]no[/B] more.", ["Pay [W][U][B] or [S], and no more."]),
        ("Gain 1 [TR] and 2 coins.", ["Gain 1 [TR] and 2 coins."]),
        ("It costs [s:1a2b3c4d]3[/s:1a2b3c4d] 2.", ["It costs ~~3~~ 2."]),
        ("No.\n[list=a][*]Draw[*]Play[/list]", ["No.", "a. Draw", "b. Play"]),
        (
            "No.\n[table]\n[tr][td]Tug[/td][td]1[/td][/tr]\n[tr][td]Raft[/td][td]2[/td][/tr]\n[/table]",
            ["No.", "Tug | 1 | Raft | 2"],
        ),
    ],
)
def test_a_forum_post_keeps_its_meaning(read, answer, body):
    assert read(f"[b]Q: Is it free?[/b]\nA: {answer}\n").entries[0].body == body


@pytest.mark.parametrize(
    ("answer", "draft"),
    [
        ("~~Yes, always. ~~No, never.", "**No,** never. ~~Yes, always.~~"),
        ("It is *not* free.", "**It is *not* free.**"),
    ],
)
def test_the_type_of_a_short_answer_survives(read, answer, draft):
    assert answer_of(read(f"Q: Is it free?\n\nA: {answer}", "md").entries[0]) == draft


def test_the_speaker_of_a_quotation_is_reported(read):
    faq = read('[b]Q: Is it free?[/b]\nA: No.\n[q="Designer"]Pay once.[/q]\n')
    assert faq.warnings == [(3, "This quotes Designer, whose name was left out.")]


def test_a_large_answer_is_no_heading(read):
    assert read("[b]Q: How far?[/b]\n\n[size=18]Three hexes[/size]\n").entries[0].body == ["Three hexes"]


def test_footnotes_in_one_block_stay_apart_and_keep_their_links(read):
    mark = '<sup><a href="#footnote{0}">{0}</a></sup>'.format
    note = '<p><a name="footnote{0}" href="#back{0}">{0}</a> See <a href="{1}">the map</a>.</p>'.format
    page = f"<p>Q: Is it free?</p><p>A: Yes.{mark(1)}</p><p>Q: Is it deep?</p><p>A: No.{mark(2)}</p>"
    entries = read(f"{page}<div>{note(1, '#map')}{note(2, 'https://example.org')}</div>", "html").entries
    assert [each.body for each in entries] == [
        ["Yes. (Note: See the map.)"],
        ["No. (Note: See the map (https://example.org).)"],
    ]


def test_a_footnote_that_is_cited_twice_goes_in_both_answers(read):
    entries = read("Q: Is it free?\nA: Yes.[^1]\n\nQ: Is it open?\nA: Yes.[^1]\n\n[^1]: Not in winter.\n", "md").entries
    assert [each.body for each in entries] == [["Yes. (Note: Not in winter.)"]] * 2


def test_a_link_of_boardgamegeek_is_an_ordinary_link(read):
    post = "[b]Q: Is it free?[/b]\nA: No, see [thread=9]this[/thread] by [user=ann][/user]. [ImageID=7 medium]"
    site = "https://boardgamegeek.com"
    assert answer_of(read(post).entries[0]) == (
        f"**No,** see [this]({site}/thread/9) by [ann]({site}/user/ann). [picture 7]({site}/image/7)"
    )


def test_an_answer_that_is_only_a_link_of_boardgamegeek_is_no_menu(read):
    [entry] = read("[b]Q: Is it free?[/b]\n[article=5]No, never.[/article]").entries
    assert entry.body == ["No, never. (https://boardgamegeek.com/article/5)"]


def test_percent_signs_on_different_lines_are_no_comment(read):
    assert len(read("Q: Is %% a roll?\nA: Yes.\n\nQ: Is %% rolled again?\nA: No.", "md").entries) == 2


def test_a_list_of_google_docs_keeps_its_letters(read):
    sheet = '<style>.lst-a-1>li:before{content:"" counter(lst-ctn-a-1,lower-latin) ". "}</style>'
    page = f'{sheet}<p>Q: Is it free?</p><p>A: No, by step b:</p><ol class="lst-a-1"><li>Draw<li>Pay</ol>'
    assert read(page, "html").entries[0].body == ["No, by step b:", "a. Draw", "b. Pay"]


def test_a_comment_of_obsidian_is_not_placed(read):
    faq = read("Q: Is it free?\nA: %%Yes, I think.%% No, 50%% more.\n\n%%\nQ: Is it wet?\nA: Yes.\n%%\n", "md")
    assert [each.body for each in faq.entries] == [["No, 50%% more."]]
    assert [(each.line, each.text) for each in faq.unplaced] == [(2, "Yes, I think."), (4, "Q: Is it wet? A: Yes.")]


def test_a_picture_of_obsidian_is_copied(read, tmp_path):
    (tmp_path / "the lock.png").write_bytes(PNG)
    assert [*read("Q: Is it free?\nA: No. ![[the lock.png|200]]", "md").pictures.values()] == [PNG]


@pytest.mark.parametrize(
    ("lines", "body"),
    [
        ("+ 2 in woods\n- 1 in towns", ["+2 in woods", "-1 in towns"]),
        ("+ 2 cards\n+ 1 coin", ["• 2 cards", "• 1 coin"]),
        ("- 2 cards\n- 1 coin", ["• 2 cards", "• 1 coin"]),
    ],
)
@pytest.mark.parametrize("lead", ["These:", "These apply."])
def test_a_sign_before_a_modifier_is_no_bullet(read, lead, lines, body):
    entries = read(f"Q: What is added?\n\nA: {lead}\n\n{lines}\n\nQ: Is it wet?\n\nA: Yes.", "md").entries
    assert [(each.headings, each.body) for each in entries] == [([], [lead, *body]), ([], ["Yes."])]


def test_a_chart_with_a_rule_under_its_header_is_a_table(read):
    chart = "<pre>\nTerrain  Modifier\n-----------------\nWoods    +1\nTown     +2\n</pre>"
    first, second = read(f"<p>Q: What is added?<p>A: This:{chart}<p>Q: Is it wet?<p>A: Yes.", "html").entries
    assert answer_of(first).endswith("| Terrain | Modifier |\n| --- | --- |\n| Woods | +1 |\n| Town | +2 |")
    assert second.headings == []


def test_modifiers_in_bold_stay_in_their_answer(read):
    text = "Q: What is added?\nA: Add these.\n\n**+1 in woods**\n\n**-2 at night**\n\nQ: Is it wet?\nA: No."
    assert [each.body for each in read(text, "md").entries] == [["Add these.", "+1 in woods", "-2 at night"], ["No."]]


@pytest.mark.parametrize(
    "answer",
    [
        "No. See [the toll\nChart](https://example.org/a).",
        "No. It is set out in\n[Table B](https://example.org/a).",
        "No.\n[Table B](https://example.org/a)\nlists the tolls.",
    ],
)
def test_a_link_on_a_wrapped_line_stays_in_its_sentence(read, answer):
    text = "## Is it free?\n\n{}\n\n## Is it wet?\n\nYes.".format
    wrapped, unwrapped = (read(text(each), "md").entries for each in (answer, answer.replace("\n", " ")))
    assert " ".join(wrapped[0].body) == " ".join(unwrapped[0].body)
    assert wrapped[1].line == 5 + answer.count("\n")


def test_a_table_of_contents_with_counts_is_not_placed(read):
    contents = "".join(f"- [The {name} box](#{name}) (2 cards)\n" for name in ("first", "second", "third"))
    faq = read(f"# Errata\n\n## By box\n\n{contents}\n## Cards\n\n- The Tug costs 3.\n- The Raft costs 1.", "md")
    assert [each.title for each in faq.entries] == ["The Tug costs 3.", "The Raft costs 1."]


def test_an_escaped_anchor_is_no_part_of_a_title(read):
    assert read("## Is it free? \\{#free\\}\n\nNo.", "md").entries[0].title == "Is it free?"


@pytest.mark.parametrize("opening", ["", "Only these:\n\n", "All pay, except these.\n\n"])
@pytest.mark.parametrize("count", ["", " (2 units)"])
def test_a_list_of_links_that_answers_a_question_is_no_menu(read, opening, count):
    items = f"- [Tug](#tug){count}\n- [Raft](#raft){count}\n- Punt"
    entry, _ = read(f"## Which boats pay?\n\n{opening}{items}\n\n## Is it wet?\n\nYes.", "md").entries
    assert entry.body[-3:] == [f"• Tug{count}", f"• Raft{count}", "• Punt"]


def test_a_menu_below_a_greeting_is_not_placed(read):
    faq = read("# How can we help?\n\n- [Home](/)\n- FAQ\n- [Shop](/shop)\n\n## Is it wet?\n\nYes.", "md")
    assert {"• Home", "• Shop"} <= {each.text for each in faq.unplaced}


def test_a_menu_below_a_finished_answer_is_not_placed(read):
    [entry] = read("## Is it wet?\n\nYes, always.\n\n- [Home](/)\n- [Shop](/shop)", "md").entries
    assert entry.body == ["Yes, always."]


def test_lines_that_each_open_with_a_cards_link_stay_apart(read):
    lines = ["[Tug](https://example.org/t) cannot be used to attack", "[Raft](https://example.org/r) costs one or two"]
    entries = read("# Errata\n\n" + "\n".join(lines), "md").entries
    assert [each.title for each in entries] == ["Tug cannot be used to attack", "Raft costs one or two"]


def test_a_forum_post_is_credited_to_its_lines_below_a_list(read):
    text = "[b]Q: In what order?[/b]\nA: So.\n[list=1]\n[*]Draw\n[*]Play\n[/list]\n\n[b]Q: Is it wet?[/b]\nA: No."
    assert [(each.line, each.body) for each in read(text).entries] == [(1, ["So.", "1. Draw", "2. Play"]), (8, ["No."])]


def test_a_link_to_an_answers_source_stays_with_it(read):
    entry, _ = read("## Is it free?\n\nNo.\n\n[(Source)](https://example.org/7)\n\n## Is it wet?\n\nYes.", "md").entries
    assert entry.body == ["No.", "(Source) (https://example.org/7)"]


def test_a_quantity_after_a_label_with_no_space_stays_in_the_answer(read):
    entry, _ = read("Q. How far does it go?\nA.3 hexes.\n\nQ. Is it wet?\nA. Yes.").entries
    assert "3 hexes." in entry.body[0]


def test_links_between_a_question_and_its_answer_are_reported(read):
    [entry] = read("## Is it wet?\n\n- [bob](/bob)\n- [locks](/locks)\n\nNo, never.", "md").entries
    assert (entry.body, "part of the answer" in entry.doubt) == (["No, never."], True)


def test_a_wrapped_sentence_with_no_full_stop_keeps_its_link(read):
    text = "## Errata\n\n- A tug may never enter a hex that holds a\n  [Raft](https://example.org/r) or a punt"
    assert read(text, "md").entries[0].title == "A tug may never enter a hex that holds a Raft or a punt"


def test_a_list_stays_with_a_sentence_that_points_to_it(read):
    text = "## Errata\n\nIgnore these sentences in the rulebook.\n\n1. A raft passes free.\n2. A tug may tow three."
    [entry] = read(text, "md").entries
    assert entry.body[1:] == ["1. A raft passes free.", "2. A tug may tow three."]


def test_a_modifier_on_a_line_of_its_own_is_no_page_number(read):
    [entry] = read("Q: What is added?\nA: By day\n\n+1\n\nBy night\n\n-1", "md").entries
    assert entry.body == ["By day", "+1", "By night", "-1"]
