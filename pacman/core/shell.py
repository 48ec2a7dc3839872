"""The commands that we print, written so that they can be pasted into the user's shell."""

import json
import os
import re
import shlex
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path, PurePath

PROGRAM = "pacman-bus"
LAUNCHER_VARIABLE = "PACMAN_BUS_LAUNCHER"  # run.py puts the words that started it there, as JSON

# Harmless, though `isprintable` refuses them: spaces of other widths, and the two joiners.
_HARMLESS = re.compile("[\u00a0\u1680\u2000-\u200a\u200c\u200d\u202f\u205f\u3000]")
_PLAIN_TO_POWERSHELL = re.compile(r"[\w+=:./\\-]+")

# A word, a file's name, or a flag with its value. A flag whose value is None is left out.
Argument = str | PurePath | tuple[str, object]


def command(*arguments: Argument) -> str:
    """Return the line that runs this program, started as the user started it."""
    return join([*_program(), *(word for argument in arguments for word in _words(argument))])


def pip_install(requirement: str) -> str:
    """Return the line that installs a package for the Python that is running."""
    return join([_shortest(sys.executable), "-m", "pip", "install", requirement])


def how_to_install_extra(extra: str) -> str:
    return (
        f"install the extra: {pip_install(f'{PROGRAM}[{extra}]')}, "
        f"or in a checkout: {pip_install(f'.[{extra}]')}"
    )


def can_be_shown(text: str) -> bool:
    """Whether a terminal would only show the text, and take no part of it for a control code."""
    return text.isprintable() or _HARMLESS.sub("", text).isprintable()


def join(words: Iterable[str]) -> str:
    if sys.platform != "win32" or "MSYSTEM" in os.environ:  # Git Bash sets MSYSTEM
        return shlex.join(words)
    if "PROMPT" in os.environ:  # cmd.exe sets it, and PowerShell does not
        import mslex

        return mslex.join(list(words))
    line = " ".join(map(_quote_for_powershell, words))
    return f"& {line}" if line.startswith("'") else line  # or it would only print the name


def _quote_for_powershell(word: str) -> str:
    """mslex escapes with carets, which PowerShell would pass on. Curly quotes are quotes too."""
    if _PLAIN_TO_POWERSHELL.fullmatch(word):
        return word
    return "'" + re.sub("['\u2018-\u201b]", r"\g<0>\g<0>", word) + "'"


def _words(argument: Argument) -> list[str]:
    if not isinstance(argument, tuple):
        return [_text(argument)]
    flag, value = argument
    if value is None:
        return []
    text = _text(value)
    return [f"{flag}={text}"] if text.startswith("-") else [flag, text]


def _text(value: object) -> str:
    text = str(value)
    looks_like_a_flag = isinstance(value, PurePath) and text.startswith("-")
    return os.curdir + os.sep + text if looks_like_a_flag else text


def _program() -> list[str]:
    started = sys.argv[0] if sys.argv else ""
    spec = getattr(sys.modules.get("__main__"), "__spec__", None)
    if spec and spec.name == "pacman.__main__":
        launcher = os.environ.get(LAUNCHER_VARIABLE)
        return json.loads(launcher) if launcher else [_shortest(sys.executable), "-m", "pacman"]
    return [_shortest(started) if Path(started).stem == PROGRAM else PROGRAM]


def _shortest(program: str) -> str:
    """Return the program's bare name if the PATH leads to the same folder, or else its path."""
    path = Path(program).absolute()
    name = path.name.removesuffix(".exe")
    found = shutil.which(name)
    return name if found and Path(found).parent == path.parent else program
