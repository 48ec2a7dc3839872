"""The command line: a module for each command, with its arguments and its printing."""

from pacman.cli.entry import main as main
