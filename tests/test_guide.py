"""What the guide tells a newcomer to do works."""

import re

from support import REPO


def follow(site, guide):
    """Save each file that a page of the guide says to save."""
    text = (REPO / "docs/guide" / guide).read_text(encoding="utf-8")
    files = re.findall(r"Save this as `(.+?)`.*?\n(`{3,})\w+\n(.*?\n)\2\n", text, re.DOTALL)
    for path, _, content in files:
        site.write(path, content)
    return text, [path for path, _, _ in files]


def test_adding_a_ruling(campaign):
    text, [path] = follow(campaign, "add-a-ruling.md")
    assert campaign.problems(path) == []
    campaign.edit(path, "**Yes.**", "**No.**")
    assert campaign.run("check", path).output.split("\n\n")[0] in text


def test_adding_a_game(toy):
    follow(toy, "add-a-game.md")
    assert toy.run("build").exit_code == 0
    assert toy.exported()["ferry/two-units"]["status"] == "verified"
    assert "The Ferry" in toy.read("site/index.html")
