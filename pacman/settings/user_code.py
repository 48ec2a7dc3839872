"""Running a user's own Python, and telling them where it failed."""

import runpy
import sys
import traceback
from pathlib import Path
from typing import Any

from pacman.settings.problems import InputError
from pacman.settings.text_file import read_text


def run_file(path: Path) -> dict[str, Any]:
    """The names that it defines."""
    read_text(path, "a Python file")  # for its messages
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)  # it may import the files beside it
    try:
        return runpy.run_path(str(path))
    except SyntaxError as error:
        raise InputError(f"{error.filename or path}: line {error.lineno}: {error.msg}") from None
    except (Exception, SystemExit) as error:
        raise failure_of("running it", error, str(path)) from None


def failure_of(subject: str, error: BaseException, source: str | None) -> InputError:
    """Names the last line of the user's own `source` file that the error passed through."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == source]
    place = "".join(f"line {line}: " for line in lines[-1:])
    cause = f"{place}{subject} failed: {type(error).__name__}: {error}"
    return InputError(f"{source}: {cause}" if source else cause)
