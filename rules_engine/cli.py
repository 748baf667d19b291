"""The `rulings` command."""

import io
import json
import sys
from pathlib import Path

import click

from .check import Report, check
from .check.output import export, problems_as_text, report_as_json, summary
from .pages.files import CONFIG, SiteFolder
from .pages.library import Library
from .play.problems import closest, quote

PROBLEMS_FOUND = 1


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="wargame-rulings")
def main() -> None:
    """Check and publish a site of wargame rulings.

    Works on the nearest folder, from the current one upward, that has a mkdocs.yml.
    Exit status: 0 fine, 1 problems found, 2 wrong call.
    """
    for stream in (sys.stdout, sys.stderr):
        # A Windows console or pipe may lack a letter that a page uses.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


@main.command("check")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def check_command(paths: tuple[Path, ...], as_json: bool) -> None:
    """Prove that pages and engine agree.

    PATHS are files or folders; everything by default.
    """
    library = _library()
    report = check(library, [_path_to_check(path, library) for path in paths])
    if as_json:
        click.echo(json.dumps(report_as_json(report), indent=2))
    else:
        _print(report)
    sys.exit(PROBLEMS_FOUND if report.problems else 0)


@main.command("export")
def export_command() -> None:
    """Print every ruling as JSON."""
    report = check(_library())
    click.echo(json.dumps(export(report), indent=2))
    if report.problems:
        _print(report, err=True)
        sys.exit(PROBLEMS_FOUND)


@main.command("build")
@click.option("--site-dir", type=click.Path(file_okay=False, path_type=Path), help="Where to build (default: site).")
def build_command(site_dir: Path | None) -> None:
    """Check, then build the site.

    A failed check or build leaves the previous site untouched.
    """
    report = _passed_check()
    from .site import mkdocs_adapter

    click.echo(f"Built {mkdocs_adapter.build(report, site_dir)}")


@main.command("serve")
@click.option("--dev-addr", "-a", metavar="HOST:PORT", help="Where to serve (default: 127.0.0.1:8000).")
def serve_command(dev_addr: str | None) -> None:
    """Check, then preview the site with live reload."""
    report = _passed_check()
    from .site import mkdocs_adapter

    mkdocs_adapter.serve(report.library.site, dev_addr)


def _library() -> Library:
    site = SiteFolder.around(Path.cwd())
    if site is None:
        raise click.UsageError(f"There is no {CONFIG} in this folder or above it. Run this inside a site's folder.")
    return Library(site)


def _path_to_check(given: Path, library: Library) -> Path:
    path = given.resolve() if given.is_dir() else given.parent.resolve() / given.name
    if not path.exists():
        match = closest(path.name, (other.name for other in path.parent.glob("*")))
        raise click.UsageError(f"{given} does not exist." + (f" Did you mean {quote(match)}?" if match else ""))
    if not any(file.is_relative_to(path) for file in library.files()):
        raise click.UsageError(f"{given} has nothing to check. Give a file or folder of docs/ or examples/.")
    return path


def _passed_check() -> Report:
    report = check(_library())
    _print(report)
    if report.problems:
        sys.exit(PROBLEMS_FOUND)
    return report


def _print(report: Report, *, err: bool = False) -> None:
    if report.problems:
        click.echo(problems_as_text(report.problems) + "\n", err=err)
    click.secho(summary(report), fg="red" if report.problems else "green", err=err)
