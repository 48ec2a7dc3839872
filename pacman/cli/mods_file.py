"""`--mods FILE`: a user's Python file that defines `mods`."""

import argparse
import runpy
import sys
from pathlib import Path

from pacman.factories.mods import Mods, failure_of
from pacman.settings import InputError
from pacman.settings.text_file import read_text


def add_mods_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--mods",
        dest="mods_file",
        type=Path,
        metavar="FILE",
        help="run this Python file, and use the ghosts and pellets of its `mods`",
    )


def load_mods(path: Path) -> Mods:
    read_text(path, "a Python file")  # for its messages
    sys.path.append(str(path.resolve().parent))  # it may import the files beside it
    try:
        mods = runpy.run_path(str(path)).get("mods")
    except SyntaxError as error:
        raise InputError(f"{error.filename or path}: line {error.lineno}: {error.msg}") from None
    except (Exception, SystemExit) as error:
        raise failure_of("running it", error, str(path)) from None
    if not isinstance(mods, Mods):
        raise InputError(f"{path}: expected it to have a line `mods = pacman.Mods()`")
    return mods
