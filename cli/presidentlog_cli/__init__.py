"""The `presidentlog` command. Its commands and flags are public; these modules are not."""

from presidentlog_cli.root import main

__all__ = ["main"]
