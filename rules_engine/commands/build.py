"""`rulings build`."""

from pathlib import Path

import click

from ..site.mkdocs_adapter import build
from ._shared import passed_check


@click.command("build")
@click.option("--site-dir", type=click.Path(file_okay=False, path_type=Path), help="Where to build (default: site).")
def command(site_dir: Path | None) -> None:
    """Check, then build the site.

    A failed check or build leaves the previous site untouched.
    """
    click.echo(f"Built {build(passed_check(), site_dir)}")
