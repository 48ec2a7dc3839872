"""Checks on the arguments of the environment."""

from collections.abc import Mapping
from numbers import Integral
from os import PathLike
from pathlib import Path

from pacman.files import InputError


def check_choice(name: str, value: object, choices: tuple[str | None, ...]) -> None:
    if value not in choices:
        raise InputError(f"{name} is one of {', '.join(map(repr, choices))}, and not {value!r}")


def frames_of(frameskip: object) -> int:
    if isinstance(frameskip, bool) or not isinstance(frameskip, Integral) or int(frameskip) < 1:
        raise InputError(f"frameskip is a whole number, 1 or more, and not {frameskip!r}")
    return int(frameskip)


def path_of(name: str, value: object) -> Path | None:
    if value is None:
        return None
    if not isinstance(value, str | PathLike) or value == "":
        raise InputError(f"{name} is a path, and not {value!r}")
    if "\n" in str(value):
        raise InputError(f"{name} is a path, and not a file's text; save the text in a file")
    return Path(value)


def log_path_in(options: object) -> Path | None:
    if options is None:
        return None
    if not isinstance(options, Mapping) or options.keys() - {"log"}:
        raise InputError(f"reset takes options={{'log': path}} and no others, not {options!r}")
    return path_of("log", options.get("log"))
