"""Times check, build and preview beside their peers, on the real library and on ten times it. Needs Linux."""

import gzip
import json
import os
import shutil
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

import click
from libraries import our_site, stock_site, sybil_site
from playwright.sync_api import Browser, sync_playwright

# Every tool gets compiled Python, as it does once installed. The peer's pytest loads none of our plugins.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"} | {
    "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"
}
OURS, MKDOCS, PYTEST = ([sys.executable, "-m", module] for module in ("rules_engine", "mkdocs", "pytest"))
SAVED_PAGE = "games/breakout-normandy/five-retreat-over-a-bridge"


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float


def run(command: list[str], folder: Path) -> Run:
    """One cold run. Its memory is the most that all its processes held at once."""
    for left_over in ("site", ".cache", ".pytest_cache"):
        shutil.rmtree(folder / left_over, ignore_errors=True)
    with TemporaryFile("w+") as output:
        start, most = time.perf_counter(), 0.0
        process = subprocess.Popen(command, cwd=folder, env=ENVIRONMENT, stdout=output, stderr=output)
        for turn in range(sys.maxsize):
            if process.poll() is not None:
                break
            most = most if turn % 20 else max(most, megabytes(process.pid))
            time.sleep(0.01)
        if process.returncode:
            output.seek(0)
            raise click.ClickException(f"{' '.join(command)} failed:\n{output.read()[-2000:]}")
    return Run(time.perf_counter() - start, most)


def megabytes(pid: int) -> float:
    """The resident memory of a process and of its children."""
    with suppress(OSError):
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
        children = (
            child for task in Path(f"/proc/{pid}/task").iterdir() for child in (task / "children").read_text().split()
        )
        return own + sum(megabytes(int(child)) for child in children)
    return 0


def race(ours: tuple[list[str], Path], peer: tuple[list[str], Path], runs: int) -> tuple[Run, Run]:
    """The median time and the highest memory of each. They take turns, so that a slow spell falls on both."""
    pairs = [(run(*ours), run(*peer)) for _ in range(runs)]
    one, other = (
        Run(statistics.median(each.seconds for each in side), max(each.megabytes for each in side))
        for side in zip(*pairs, strict=True)
    )
    return one, other


@contextmanager
def serving(command: list[str], folder: Path) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        host, port = free.getsockname()
    quiet = subprocess.DEVNULL
    # A terminated server leaves its build behind, so that goes where the benchmark clears up.
    environment = ENVIRONMENT | {"TMPDIR": str(folder.parent)}
    with subprocess.Popen(
        [*command, "-a", f"{host}:{port}"], cwd=folder, env=environment, stdout=quiet, stderr=quiet
    ) as server:
        try:
            while server.poll() is None:
                with suppress(OSError), socket.create_connection((host, port)):
                    break
                time.sleep(0.2)
            yield f"http://{host}:{port}/"
        finally:
            server.terminate()  # A job in the background ignores Ctrl-C's signal.


def saves(browser: Browser, command: list[str], folder: Path, runs: int) -> float:
    """The median time from saving a ruling until the open page shows the change."""
    path, times = folder / "docs" / f"{SAVED_PAGE}.md", []
    text = path.read_text(encoding="utf-8")
    with serving(command, folder) as root, browser.new_page() as page:
        page.goto(f"{root}{SAVED_PAGE}/")
        for number in range(runs):
            # Both servers look for changes twice a second, so the saves are spread over that half second.
            time.sleep(2 + number * 0.5 / runs)
            start = time.perf_counter()
            path.write_text(f"{text}\nSaved {number} times.\n", encoding="utf-8")
            page.wait_for_function(
                f"document.body?.textContent.includes('Saved {number} times')", timeout=900_000, polling=20
            )
            times.append(time.perf_counter() - start)
    path.write_text(text, encoding="utf-8")
    return statistics.median(times)


def largest_ruling(site: Path) -> float:
    rulings = json.loads((site / "rulings.json").read_text(encoding="utf-8"))["rulings"]
    return max(len(gzip.compress((site / ruling["url"] / "index.html").read_bytes())) for ruling in rulings) / 1000


def verdict(what: str, figure: float, target: float, unit: str, detail: str = "") -> bool:
    shown = f"{figure:.2f}" if unit == "x" else f"{figure:.1f}"
    goal, result = f"{target:g}{unit}", "met" if figure <= target else "MISSED"
    click.echo(f"{what:<28}{shown + unit:>10}  target {goal:<8}{result:<8}{detail}")
    return figure <= target


def compare(what: str, ours: float, peer: float, target: float) -> bool:
    return verdict(what, ours / peer, target, "x", f"{ours:.2f} s against {peer:.2f} s")


@click.command()
@click.option("--times", default=10, help="How many times larger the second library is. 1 leaves it out.")
@click.option("--runs", default=5, help="How often to time each thing. The larger library is timed once.")
def main(times: int, runs: int) -> None:
    """Print each figure beside its target. Exits with 1 if one is missed."""
    met, small = [], {}
    with TemporaryDirectory() as work, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which(os.environ.get("CHROMIUM", "chromium")),
            args=["--disable-background-networking"],
        )
        for size in dict.fromkeys([1, times]):
            ours = our_site(Path.cwd(), Path(work, f"ours-{size}"), size)
            sybil, stock = sybil_site(ours, Path(work, f"sybil-{size}")), stock_site(ours, Path(work, f"stock-{size}"))
            if size == 1:
                run([*OURS, "build"], ours)  # Compiles our Python, and installs the npm packages.
            repeats = runs if size == 1 else 1
            check, loading = race(([*OURS, "check"], ours), ([*PYTEST, "-q"], sybil), repeats)
            met.append(compare(f"Check, {size}x", check.seconds, loading.seconds, 1))
            build, plain = race(([*OURS, "build"], ours), ([*MKDOCS, "build"], stock), repeats)
            met.append(compare(f"Build, {size}x", build.seconds, plain.seconds, 1.5 if size == 1 else 0.5))
            met.append(verdict(f"Largest ruling, {size}x", largest_ruling(ours / "site"), 15, " kB"))
            for name, taken in {"Check": check, "Build": build}.items():
                if size > 1:
                    met.append(verdict(f"{name}'s growth", taken.seconds / small[name], 1.1 * size, "x"))
                    met.append(verdict(f"{name}'s memory, {size}x", taken.megabytes, 500, " MB"))
                small.setdefault(name, taken.seconds)
            previews = ([*OURS, "serve"], ours), ([*MKDOCS, "serve", "--livereload"], stock)
            mine, theirs = (saves(browser, *preview, repeats) for preview in previews)
            met.append(compare(f"Save to browser, {size}x", mine, theirs, 0.5))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
