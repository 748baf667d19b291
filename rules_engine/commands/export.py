"""`rulings export`."""

import json
import sys

import click

from ..check import check
from ..check.output import export
from ._shared import PROBLEMS_FOUND, current_library, print_report


@click.command("export")
def command() -> None:
    """Print every ruling as JSON."""
    report = check(current_library())
    click.echo(json.dumps(export(report), indent=2))
    if report.problems:
        print_report(report, err=True)
        sys.exit(PROBLEMS_FOUND)
