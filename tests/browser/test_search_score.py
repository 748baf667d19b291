"""How often search finds a right ruling, with no game chosen. The queries and their answers are model-labelled.

Tune on `tuning.tsv` only. `held-out.tsv` says how well that carries over, so do not study its misses.
"""

import csv
from pathlib import Path

import pytest

TYPE = """async query => {
    const input = document.querySelector("main input[name=q]");
    input.value = query;
    input.dispatchEvent(new Event("input", {bubbles: true}));
    while (document.querySelector("[data-query]")?.dataset.query !== query) await new Promise(setTimeout);
    const hits = [...document.querySelectorAll("[data-ruling]")].map(hit => hit.dataset.ruling);
    return [hits, Boolean(document.querySelector("[data-weak-match]"))];
}"""


@pytest.fixture
def find(page, site, published):
    """The entries of each ruling found, and whether the match is weak."""
    entries = {checked.page.id: set(checked.page.front.entries) for checked in published.pages if checked.page.front}
    page.goto(f"{site}search/")

    def run(query):
        hits, is_weak = page.evaluate(TYPE, query)
        return [entries[hit] for hit in hits], is_weak

    return run


@pytest.mark.parametrize("name", ["tuning", "held-out"])
def test_score(find, name):
    with (Path(__file__).parent / f"queries/{name}.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    results = [(set(filter(None, (row["entries"] or "").split(","))), *find(row["query"])) for row in rows]
    answered = [([bool(wanted & hit) for hit in hits], is_weak) for wanted, hits, is_weak in results if wanted]
    silent = [is_weak for wanted, _, is_weak in results if not wanted]
    first, top_three = (sum(any(right[:top]) for right, _ in answered) / len(answered) for top in (1, 3))
    wrongly_weak = sum(is_weak for _, is_weak in answered) / len(answered)
    print(f"\n{name}: {len(answered)} queries, {first:.0%} first, {top_three:.0%} in the top three")
    print(f"{name}: {sum(silent)} of {len(silent)} with no answer called weak, and {wrongly_weak:.0%} of the rest")
    assert first >= 0.85
    assert top_three >= 0.95
    assert wrongly_weak <= 0.1
    assert sum(silent) >= 0.8 * len(silent)


@pytest.mark.parametrize(
    ("query", "entry"),
    [
        ("can I move first and then fix a bridge", "bkn-099"),
        ("20.2.2a", "ags-110"),
        ("rule 20.2.2.a", "ags-110"),
        ("viii a 2", "rev-059"),
        ("para 27 cmbo", "cmbo-035"),
        ("playbook 10.8.a", "ags-128"),
    ],
)
def test_these_come_first(find, query, entry):
    assert entry in find(query)[0][0]


def test_a_rule_comes_before_its_sub_rules_and_is_never_taken_for_one(page, site, published):
    rules = {checked.page.id: checked.page.front.rules for checked in published.pages if checked.page.front}
    page.goto(f"{site}search/?game=breakout-normandy")
    hits, _ = page.evaluate(TYPE, "8.51")
    exact = ["8.51" in rules[hit] for hit in hits]
    assert exact[0]
    assert not exact[-1]
    assert exact == sorted(exact, reverse=True)
    assert all(any(rule.startswith("8.51") for rule in rules[hit]) for hit in hits)
    assert page.locator(".rl-hits a").first.get_attribute("href").endswith("/rules/8.51/")
