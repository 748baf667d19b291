"""`rulings serve`."""

import click

from ..site.mkdocs_adapter.running import serve
from ._shared import current_library


@click.command("serve")
@click.option("--dev-addr", "-a", metavar="HOST:PORT", help="Where to serve (default: 127.0.0.1:8000).")
def command(dev_addr: str | None) -> None:
    """Preview the site with live reload.

    Every change is checked, and problems are shown in the browser.
    """
    serve(current_library().site, dev_addr)
