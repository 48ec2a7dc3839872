"""`--mods FILE`: a user's Python file that defines `mods`."""

import argparse
from pathlib import Path


def add_mods_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--mods",
        dest="mods_file",
        type=Path,
        metavar="FILE",
        help="run this Python file, and use the ghosts and pellets of its `mods`",
    )
