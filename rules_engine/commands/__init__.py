"""The subcommands of `rulings`: one module each, holding a Click `command`."""
