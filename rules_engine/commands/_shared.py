"""What the subcommands have in common."""

import sys
from pathlib import Path

import click

from ..check import Report, check
from ..check.output import problems_as_text, summary
from ..pages.files import CONFIG, SiteFolder
from ..pages.library import Library

PROBLEMS_FOUND = 1


def current_library() -> Library:
    """The site that the command was run in."""
    site = SiteFolder.around(Path.cwd())
    if site is None:
        raise click.UsageError(f"There is no {CONFIG} in this folder or above it. Run this inside a site's folder.")
    return Library(site)


def print_report(report: Report, *, err: bool = False) -> None:
    """The problems, then the closing line."""
    if report.problems:
        click.echo(problems_as_text(report.problems) + "\n", err=err)
    click.secho(summary(report), fg="red" if report.problems else "green", err=err)


def passed_check() -> Report:
    """Check the whole site, and exit if there are problems."""
    report = check(current_library())
    print_report(report)
    if report.problems:
        sys.exit(PROBLEMS_FOUND)
    return report
