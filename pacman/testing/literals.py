"""Plain values as Python source. Any text comes back exactly as it went in."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import astuple

from pacman.commands.command import GameCommand

WIDTH = 88
STEP = " " * 4


def literal(value: object) -> str:
    """Write a value on one line, with enums as their text and tiles as pairs."""
    if isinstance(value, str):
        return '"' + "".join(map(_escaped, value)) + '"'
    if isinstance(value, GameCommand):
        return f"{type(value).__name__}({', '.join(map(literal, astuple(value)))})"
    if isinstance(value, tuple | list):
        items = ", ".join(map(literal, value))
        return f"[{items}]" if isinstance(value, list) else f"({items}{',' * (len(value) == 1)})"
    if isinstance(value, Mapping):
        return f"{{{', '.join(f'{literal(k)}: {literal(v)}' for k, v in value.items())}}}"
    return repr(value).removesuffix(".0")


def item(lead: str, value: object, indent: str) -> list[str]:
    """Write an argument, or an entry of a dict, on as many lines as it takes."""
    line, inner = f"{indent}{lead}{literal(value)},", indent + STEP
    if len(line) <= WIDTH or not value:
        return [line]
    if isinstance(value, str):
        brackets, body = "()", [inner + literal(part) for part in _parts(value, WIDTH - len(inner))]
    elif isinstance(value, Mapping):
        entries = (item(f"{literal(key)}: ", each, inner) for key, each in value.items())
        brackets, body = "{}", [row for entry in entries for row in entry]
    elif isinstance(value, list):
        brackets, body = "[]", [inner]
        for text in map(literal, value):
            if body[-1] != inner and len(body[-1]) + len(text) + 1 > WIDTH:
                body.append(inner)
            body[-1] += f"{text}, "
    else:
        return [line]
    return [f"{indent}{lead}{brackets[0]}", *map(str.rstrip, body), f"{indent}{brackets[1]},"]


def in_ascii(source: str) -> str:
    """The same program in ASCII, provided that only its strings hold other characters."""
    return source.encode("ascii", "backslashreplace").decode()


def _escaped(character: str) -> str:
    if character in '"\\':
        return f"\\{character}"
    return character if character.isprintable() else ascii(character)[1:-1]


def _parts(text: str, room: int) -> Iterator[str]:
    """Split after spaces, into parts whose literals fit in `room` if their words do."""
    part = ""
    for word in re.split(r"(?<= )(?<!\d, )", text):  # and not within a coordinate
        if part and len(literal(part + word)) > room:
            yield part
            part = ""
        part += word
    yield part
