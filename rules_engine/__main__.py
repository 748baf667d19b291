"""`python -m rules_engine` is the `rulings` command."""

from .cli import main

main(prog_name="rulings")
