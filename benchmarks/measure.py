"""Measures what docs/reference/figures.md reports. Run it in the repository, after `rulings build`."""

import csv
import gzip
import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections import Counter
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import sync_playwright

SITE = Path("site")

# From the keystroke until its results are laid out.
TYPE_EACH_LETTER = """async queries => {
    const input = document.querySelector("main input[name=q]"), times = [];
    let onShown;
    new MutationObserver(() => onShown()).observe(input.form, {subtree: true, attributeFilter: ["data-query"]});
    for (const query of queries) {
        for (let length = 1; length <= query.length; length++) {
            const start = performance.now();
            input.value = query.slice(0, length);
            const shown = new Promise(done => (onShown = done));
            input.dispatchEvent(new Event("input", {bubbles: true}));
            await shown;
            document.body.offsetHeight;
            times.push(performance.now() - start);
            await new Promise(setTimeout);
        }
    }
    return times;
}"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def seconds(*arguments: str, runs: int) -> float:
    """The median time of a Python command."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def kilobytes(path: Path) -> float:
    return len(gzip.compress(path.read_bytes())) / 1000


def sizes() -> None:
    rulings = json.loads((SITE / "rulings.json").read_text(encoding="utf-8"))["rulings"]
    for game in dict.fromkeys(ruling["game"] for ruling in rulings):
        own = [ruling for ruling in rulings if ruling["game"] == game]
        entries = len({entry for ruling in own for entry in ruling["entries"]})
        assumed = sum(bool(ruling["assumptions"]) for ruling in own)
        statuses = dict(Counter(ruling["status"] for ruling in own))
        print(f"{game}: {entries} entries, {len(own)} rulings, {statuses}, {assumed} on assumptions")
    pages = [kilobytes(SITE / ruling["url"] / "index.html") for ruling in rulings]
    print(f"A ruling page, gzipped: median {statistics.median(pages):.1f} kB, largest {max(pages):.1f} kB")
    print(f"Search data, gzipped: {sum(map(kilobytes, (SITE / 'search').rglob('*.json'))):.0f} kB")


def commands() -> None:
    floor = seconds("-c", "import click, markdown_it, yaml", runs=7)
    print(f"Starting Python with the check's three libraries: {floor:.2f} s")
    longest_of_each = [
        max(folder.glob("*.md"), key=lambda page: page.stat().st_size)
        for folder in sorted(Path("docs/games").iterdir())
    ]
    with TemporaryDirectory() as folder:
        work = [(["check", str(page)], 7) for page in longest_of_each] + [
            (["check"], 3),
            (["build", "--site-dir", folder], 1),
        ]
        for arguments, runs in work:
            took = seconds("-m", "rules_engine", *arguments, runs=runs)
            print(f"rulings {' '.join(arguments[:2])}: {took:.2f} s, {took / floor:.1f} times that")


def keystrokes() -> None:
    with Path("tests/browser/queries/tuning.tsv").open(encoding="utf-8") as file:
        queries = [row["query"] for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)][::4]
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=str(SITE)))
    Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        executable = shutil.which(os.environ.get("CHROMIUM", "chromium"))
        browser = playwright.chromium.launch(executable_path=executable, args=["--disable-background-networking"])
        page = browser.new_page(viewport={"width": 390, "height": 844})
        start = time.perf_counter()
        page.goto(f"http://127.0.0.1:{server.server_port}/search/?q=bridge")
        page.wait_for_selector("[data-query]")
        print(f"Opening search/ until its first results: {time.perf_counter() - start:.2f} s")
        times = sorted(page.evaluate(TYPE_EACH_LETTER, queries))
    median, nearly_all = statistics.median(times), times[len(times) * 99 // 100]
    print(f"{len(times)} keystrokes: median {median:.0f} ms, 99% within {nearly_all:.0f} ms, worst {times[-1]:.0f} ms")


if __name__ == "__main__":
    sizes()
    commands()
    keystrokes()
