"""The command line: one module a subcommand."""

from pacman.cli.entry import main

__all__ = ["main"]
