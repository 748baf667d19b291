"""What the guide tells a newcomer to do works."""

import re
import shlex

from support import REPO, Site

INSTRUCTION = re.compile(
    r"(?P<verb>Save this as|Add this to the end of) `(?P<path>.+?)`"
    r".*?\n(?P<fence>`{3,})\w+\n(?P<text>.*?\n)(?P=fence)\n"
    r"|Remove the line `(?P<line>.+?)` from `(?P<file>.+?)`"
    r"|```console\n(?P<commands>.*?)\n```",
    re.DOTALL,
)


def follow(site, guide):
    """Do all that a page of the guide says, in order. Returns its text, and the last file that it changed."""
    text, path = (REPO / "docs/guide" / guide).read_text(encoding="utf-8"), None
    for step in INSTRUCTION.finditer(text):
        if step["verb"]:
            path = step["path"]
            site.write(path, (site.read(path) if step["verb"].startswith("Add") else "") + step["text"])
        elif step["line"]:
            site.edit(step["file"], f"{step['line']}\n", "")
        for program, *arguments in map(shlex.split, (step["commands"] or "").splitlines()):
            if program == "cd":
                site.root /= arguments[0]
            else:
                result = site.run(*arguments)
                assert result.exit_code == 0, result.output
    return text, path


def test_adding_a_ruling(campaign):
    before = set(campaign.exported())
    text, path = follow(campaign, "add-a-ruling.md")
    assert [page["status"] for name, page in campaign.exported().items() if name not in before] == ["verified"]
    campaign.edit(path, "**Yes.**", "**No.**")
    assert campaign.run("check", path).output.split("\n\n")[0] in text


def test_from_no_site_to_a_verified_ruling(tmp_path):
    site = Site(tmp_path)
    follow(site, "add-a-game.md")
    assert {name: page["status"] for name, page in site.exported().items()} == {
        "ferry/can-two-units-share-ferry": "verified",
        "ferry/who-rows": "unchecked",
        "hill-fort/storming-twice": "verified",
        "hill-fort/tied-roll": "verified",
    }
    assert "Riverside Wargames Club" in site.read("site/index.html")
    assert "runs on a chain" in site.read("site/games/ferry/who-rows/index.html")
