"""How `rulings import` scales with a PDF's pages, and what it spends to refuse a file that is past a limit.

usage: python benchmarks/import_speed.py
"""

import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

RULINGS = Path(sys.executable).with_name("rulings")
# The package runs from compiled Python, as it does once installed.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


def cost(site: Path, name: str, *options: str) -> tuple[float, int, int]:
    """The CPU seconds, peak megabytes and exit status of one import. The peak is never below this script's own."""
    command = [str(RULINGS), "import", name, "--game", "canal", *options]
    process = subprocess.Popen(command, cwd=site, env=ENVIRONMENT, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1000, os.waitstatus_to_exitcode(status)


def main() -> None:
    """Print a line for each measurement."""
    sys.path.insert(0, str(Path(__file__).parents[1] / "tests/authoring"))
    samples = import_module("import_samples")
    page = samples.column(50, ["Q: May a barge turn round in a lock?", "A: No. It must go on to the basin.", ""] * 12)
    too_large = {
        "questions.txt": b"Q: Why?\nA: So it is.\n\n" * 40_000,
        "items.md": b"- It is so here.\n" * 60_000,
        "rows.csv": b"rule,erratum\n" + b"4.2,It is so\n" * 100_000,
        "records.json": b"[" + b'{"rule": "4.2", "erratum": "It is so."},' * 40_000 + b"{}]",
        "records.yml": b"- rule: 4.2\n  erratum: It is so.\n" * 40_000,
        "near.yml": b"- rule: 4.2\n  wording: It is so.\n" * 5_500,
        "near.md": b"- A tug that enters a lock must stop there until its next turn.\n" * 5_500,
        "numbers.json": b"[" + b"1," * 3_000_000 + b"1]",
        "pages.pdf": samples.pdf(*[""] * 5_000),
        "unpacked.pdf": samples.pdf(" " * 60_000_000),
        "unpacked.docx": samples.docx(" " * 30_000_000),
    }
    with TemporaryDirectory() as folder:
        subprocess.run([RULINGS, "init", site := Path(folder, "site")], check=True, capture_output=True)
        files = {"10.pdf": samples.pdf(*[page] * 10), "100.pdf": samples.pdf(*[page] * 100), **too_large}
        for name, data in files.items():
            (site / name).write_bytes(data)
        cost(site, "10.pdf", "--dry-run")  # This run compiles it.
        short, long = (cost(site, name, "--dry-run")[0] for name in ("10.pdf", "100.pdf"))
        print(f"PDF: 10 pages {short:.1f} s, 100 pages {long:.1f} s, ratio {long / short:.1f}")
        for name in too_large:
            print("{}: {:.1f} s, {} MB, exit status {}".format(name, *cost(site, name)))


if __name__ == "__main__":
    main()
