"""Telling a user where their own Python failed, or is stuck."""

import os
import site
import traceback
from pathlib import Path
from types import FrameType

from pacman.files.problems import InputError

# How file names begin in this package, in the standard library, and for code with no file.
_NOT_THE_USERS = (f"{Path(__file__).parents[1]}{os.sep}", str(Path(traceback.__file__).parent), "<")
_INSTALLED = tuple(filter(None, (*site.getsitepackages(), site.USER_SITE)))
# What these modules call is the user's, even if it is installed among the libraries.
_CALLERS = ("pacman.bots.calls", "pacman.rules.mod")


def failure_of(
    subject: str, error: BaseException, source: str | None, first_line: int | None = None
) -> InputError:
    """Make the error that tells a user where their code failed.

    It names the traceback's last line in `source`, and a deeper line in a file that they call.
    If it was their result that failed, it names the function's `first_line`.
    KeyboardInterrupt is no failure, and is raised again.
    """
    if isinstance(error, KeyboardInterrupt):
        raise error
    steps = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
    line_no = dict(steps).get(source or "", first_line)
    deepest = [step for step in steps if not step[0].startswith(_NOT_THE_USERS)][-1:]
    place = f"line {line_no}: " if line_no else ""
    cause = f"{place}{subject} failed: {type(error).__name__}: {error}".removesuffix(": ")
    cause += "".join(f" (in {file}, line {line})" for file, line in deepest if file != source)
    return InputError(f"{source}: {cause}" if source else cause)


def users_line(frame: FrameType | None) -> str:
    """Name the innermost line of a bot, a mod or a subscriber on this stack, or return ""."""
    place, caller, files = "", "", set()
    inside = False  # a user's program that has called this package does not count
    for each, line in reversed(list(traceback.walk_stack(frame)) if frame else []):
        file = each.f_code.co_filename
        is_library = file.startswith((*_NOT_THE_USERS, *_INSTALLED))
        is_called = caller in _CALLERS and file.startswith(_INSTALLED)
        caller = each.f_globals.get("__name__", "")
        if file.startswith(_NOT_THE_USERS[0]):
            inside = True
        elif inside and (not is_library or is_called or file in files):
            files.add(file)
            place = f"{file}, line {line or each.f_code.co_firstlineno}"
    return place


def failure_to_load(subject: str, error: BaseException, source: str | None) -> InputError:
    if isinstance(error, SyntaxError):
        return InputError(f"{error.filename or source}: line {error.lineno}: {error.msg}")
    return failure_of(subject, error, source)
