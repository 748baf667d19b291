"""`rulings serve`."""

import click

from ..site.mkdocs_adapter import serve
from ._shared import passed_check


@click.command("serve")
@click.option("--dev-addr", "-a", metavar="HOST:PORT", help="Where to serve (default: 127.0.0.1:8000).")
def command(dev_addr: str | None) -> None:
    """Check, then preview the site with live reload."""
    serve(passed_check().library.site, dev_addr)
