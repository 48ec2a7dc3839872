"""The command line: one module a subcommand."""

from pacman.cli.entry import main as main
