"""Running a user's own Python, and telling them where it failed."""

import os
import runpy
import site
import sys
import traceback
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec
from pathlib import Path
from types import FrameType
from typing import Any

from pacman.files.problems import InputError
from pacman.files.text_file import read_text

# How file names begin in this package, in the standard library, and for code with no file.
_NOT_THE_USERS = (f"{Path(__file__).parents[1]}{os.sep}", str(Path(traceback.__file__).parent), "<")
_INSTALLED = tuple(filter(None, (*site.getsitepackages(), site.USER_SITE)))
# What these modules call is the user's, even if it is installed among the libraries.
_CALLERS = ("pacman.bots.players", "pacman.factories.mods")


def run_file(path: Path) -> dict[str, Any]:
    """Run a Python file, and return the names that it defines."""
    with _running(path):
        return runpy.run_path(str(path))


def import_file(path: Path, version: bytes = b"") -> dict[str, Any]:
    """Like `run_file`, but as a module, whose classes can be pickled.

    The file runs only once for each `version`.
    """
    name = f"{path.stem.replace('.', '_')}_{zlib.crc32(bytes(path.resolve()) + version):x}"
    if name not in sys.modules:
        with _running(path):
            loader = SourceFileLoader(name, str(path))
            module = sys.modules[name] = module_from_spec(ModuleSpec(name, loader))
            module.__file__ = str(path)
            try:
                loader.exec_module(module)
            except BaseException:
                del sys.modules[name]
                raise
    return vars(sys.modules[name])


def failure_of(subject: str, error: BaseException, source: str | None) -> InputError:
    """Make the error that tells a user where their code failed.

    It names the traceback's last line in `source`, and a deeper line in a file that they call.
    KeyboardInterrupt is no failure, and is raised again.
    """
    if isinstance(error, KeyboardInterrupt):
        raise error
    steps = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
    own = [step for step in steps if step[0] == source][-1:]
    deepest = [step for step in steps if not step[0].startswith(_NOT_THE_USERS)][-1:]
    place = "".join(f"line {line}: " for _, line in own)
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


def syntax_failure(error: SyntaxError, source: object) -> InputError:
    return InputError(f"{error.filename or source}: line {error.lineno}: {error.msg}")


@contextmanager
def _running(path: Path) -> Iterator[None]:
    read_text(path, "a Python file")  # raises a clear error if the file cannot be read
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)  # so that the file can import the files beside it
    try:
        yield
    except SyntaxError as error:
        raise syntax_failure(error, path) from None
    except BaseException as error:
        raise failure_of("running it", error, str(path)) from None
