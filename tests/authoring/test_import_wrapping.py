"""Where a line ends does not change the entries. Every sample is our own writing."""

import textwrap

import pytest
from import_samples import column, pdf

ANSWERED = [
    ("May a tug tow a raft through a lock that has been closed?", "Yes, but it pays the toll for both of them."),
    ("A barge is sunk in round 1. Its crew is still aboard. Who scores?", "Nobody does, until the end of round 4."),
    (
        "Does a ferry pay the toll when it only crosses the canal? [6.2]",
        "No. This reverses the answer in Vol. 8, No. 5.",
    ),
    ("Two rafts meet in the upper basin and neither can turn. What then?", "The lighter one drifts back (see 7.4)."),
    ("Can a mill be built on a hex that already holds a weir? (p17)", "Only as the chart of Playbook 10.8 (a) allows."),
    ("Is the lock keeper's die rolled again after a flood has come?", "It is rolled once in each season of the year."),
]
RULES = ["2.4", "3.15", "5.1", "8.33", "9.2", "12.7"]
LAYOUTS = {
    "labels": "Q. {question}\nA. {answer}",
    "rules": "{rule} {question}\nA. {answer}",
    "numbers": "{number}. {question}\n\n{answer}",
    "bare": "{question}\n\n{answer}",
}


def written(layout):
    rows = enumerate(zip(RULES, ANSWERED, strict=True), 1)
    return "\n\n".join(LAYOUTS[layout].format(number=n, rule=r, question=q, answer=a) for n, (r, (q, a)) in rows)


def pairs(faq):
    return [(each.title, " ".join(each.body)) for each in faq.entries]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_margin_does_not_matter(read, layout):
    for width in range(34, 72):
        lines = (textwrap.fill(line, width) for line in written(layout).split("\n"))
        assert (width, pairs(read("\n".join(lines)))) == (width, ANSWERED)


@pytest.mark.parametrize("layout", ["labels", "rules", "numbers"])
def test_nor_does_the_loss_of_every_line_end(read, layout):
    assert pairs(read(" ".join(written(layout).split()))) == ANSWERED


def test_a_rule_opens_a_question_though_the_answer_before_it_has_no_full_stop(read):
    text = " ".join(f"{rule} May a tug tow a raft through the lock? A. Only by day (JM)" for rule in RULES)
    assert [(each.rules, each.body) for each in read(text).entries] == [([it], ["Only by day (JM)"]) for it in RULES]


def test_a_source_below_each_answer_is_no_label_of_the_next_question(read):
    faq = read("".join(f"{rule} Is the lock free?\nA. Only by day.\n\nSource: DK\n\n" for rule in RULES))
    assert pairs(faq) == [("Is the lock free?", "Only by day. Source: DK")] * len(RULES)


def test_a_last_page_may_have_only_two_lines_in_each_column(read):
    left, right = (
        ["4.2 A tug may tow two rafts through a", "lock by day."],
        ["5.1 A barge pays the toll only when it", "is laden."],
    )
    page = column(60, left) + column(320, right)
    assert [each.text for each in read(pdf(page), "pdf").entries] == [" ".join(left), " ".join(right)]


def test_italics_show_how_far_a_question_goes(read):
    faq = read("*May it stop? The chart says so.* Only by day.\n\n*May it turn?* Never.\n", "md")
    assert pairs(faq) == [("May it stop? The chart says so.", "Only by day."), ("May it turn?", "Never.")]


def test_italics_that_stop_inside_a_question_do_not_end_it(read):
    faq = read("*May it stop? What about* Raft *and* Tug?\n\nOnly by day.\n\n*May it turn?*\n\nNever.\n", "md")
    assert pairs(faq)[0] == ("May it stop? What about Raft and Tug?", "Only by day.")


def test_a_number_counts_on_though_the_words_before_it_could_cite_it(read):
    answers = ["Only in the first round", "In general, No.", "Only by day.", "Never."]
    text = " ".join(f"{number}. May a tug tow a raft through it? {each}" for number, each in enumerate(answers, 1))
    assert [each.body for each in read(text).entries] == [[each] for each in answers]


def test_a_figure_in_parentheses_is_no_reference(read):
    assert pairs(read("How far? (3 hexes) It doubles on a hill.")) == [("How far?", "(3 hexes) It doubles on a hill.")]


def test_a_sign_off_is_listed_once(read):
    faq = read("4.2 A tug tows two.\n\n5.1 A raft drifts.\n\nThanks to everyone who reported a misprint.\n")
    assert [each.line for each in faq.unplaced] == [5]
