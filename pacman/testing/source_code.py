"""`explain --test`: the source of a test that repeats logged decisions, and needs no log."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path
from typing import Any

from pacman.bus import GameStarted, GhostDecided, LifeLost
from pacman.commands import SteerGhost
from pacman.commands.command import GameCommand
from pacman.explain.selection import Query
from pacman.explain.wording import sentence
from pacman.files.output_file import FileKind
from pacman.files.problems import Report
from pacman.loading.logged_mods import mods_of
from pacman.loading.mods import Mods
from pacman.rules.state import READY_FRAMES
from pacman.runtime.recording import Recording
from pacman.testing.reproduction import Reproduction, Step, reproduce

WIDTH = 88
STEP = " " * 4
INDENT = STEP * 2
OPENING = '"""From a pacman-bus log: '
GENERATED_TEST = FileKind("a test that explain wrote", OPENING.encode(), "# {}")


def source_of_test(
    recording: Recording,
    query: Query,
    mods: Mods | None,
    mods_file: Path | None,
    test_file: Path | None = None,
) -> list[str]:
    """`test_file` is where the source will be saved, if that is known."""
    header = recording.new_game().header()
    if header.mods and not mods_file:
        raise recording.log.error("the test will need this game's mods; name them with --mods")
    logged_mods = mods_of({"mods": header.mods}, mods, Report(recording.log.name))
    reproduction, steps = reproduce(recording, query, logged_mods)
    arguments, last = _arguments(reproduction), steps[-1].event
    mods_path = _path(mods_file, test_file) if header.mods and mods_file else ""
    ghosts = {step.event.ghost for step in steps}
    if isinstance(last, LifeLost):
        subject, name = f"death {query.death}", f"{last.ghost}_catches_pacman"
    else:
        frame = last.frame + reproduction.shift
        subject = f"decisions up to frame {frame}"
        name = (
            f"{f'{last.ghost}_decides' if len(ghosts) == 1 else 'ghosts_decide'}_by_frame_{frame}"
        )
    start = reproduction.start
    since = "its start" if start is None else f"its frame {start} on"
    note = f"{INDENT}# The test's frame {READY_FRAMES} is the log's frame {start}."
    return [
        f'{OPENING}{subject} (seed {header.seed}), from {since}."""',
        "",
        *(["from pathlib import Path", ""] if mods_path.startswith("Path") else []),
        "import pytest",
        "",
        *(["from pacman.bus import LifeLost"] if isinstance(last, LifeLost) else []),
        *(["from pacman.commands import SteerGhost"] if "commands" in arguments else []),
        f"from pacman.testing import {'load_mods, ' if mods_path else ''}scenario",
        "",
        "MAZE = [",
        *(f"{STEP}{literal(row)}," for row in reproduction.rows),
        "]",
        "",
        "",
        "@pytest.mark.asyncio",
        f"async def test_{name.replace('-', '_')}():",
        "    async with scenario(",
        f"{INDENT}MAZE,",
        *([f"{INDENT}mods=load_mods({mods_path}){_replacing(header)},"] if mods_path else []),
        *(line for key, value in arguments.items() for line in item(f"{key}=", value, INDENT)),
        "    ) as game:",
        *([] if start is None else [note]),
        *(line for step in steps for line in _assertion(step)),
    ]


def _arguments(reproduction: Reproduction) -> dict[str, object]:
    arguments, moves = dict(reproduction.arguments), reproduction.moves
    pressed = ((at, move) for at, move in moves if not isinstance(move, SteerGhost))
    if keys := [f"{at}:{getattr(move, 'direction', move.name)}" for at, move in pressed]:
        arguments["keys"] = ", ".join(keys)
    if steering := [(at, move) for at, move in moves if isinstance(move, SteerGhost)]:
        arguments["commands"] = steering
    return arguments


def _path(mods_file: Path, test_file: Path | None) -> str:
    """Name the mods from the test's folder, so that both can move, or else from the working one."""
    is_saved = test_file and (test_file.is_file() or not test_file.exists())  # and not a device
    if test_file and is_saved and (relative := _way_to(mods_file, test_file.resolve().parent)):
        return f"Path(__file__).resolve().parent / {literal(relative)}"
    return literal(_way_to(mods_file, Path.cwd()) or mods_file.name)


def _way_to(file: Path, folder: Path) -> str | None:
    """Return None if the way would spell out the user's folders, from the root or their home."""
    file = file.resolve()
    with suppress(ValueError):  # they are on different drives
        shared = Path(os.path.commonpath([folder, file]))
        if shared not in (Path(folder.anchor), *Path.home().resolve().parents):
            return Path(os.path.relpath(file, folder)).as_posix()
    return None


def _replacing(header: GameStarted) -> str:
    """The call that puts mods in the places of other ghosts, if the game had any there."""
    entries: Any = header.mods
    replaced = {ghost: mod["ghost"] for mod in entries for ghost in mod.get("replaces", ())}
    return f".replacing({literal(replaced)})" if replaced else ""


def _assertion(step: Step) -> Iterator[str]:
    event, inner = step.event, INDENT + STEP
    if step.skip is not None:
        yield f"{INDENT}await game.advance({step.skip})"
    if isinstance(event, GhostDecided):
        yield f"{INDENT}await game.expect_decision("
        yield f"{inner}{literal(event.ghost)},"
        for name in ("tile", "target", "chosen"):
            yield from item(f"{name}=", getattr(event, name), inner)
        yield from item("because=", sentence(event).partition(": ")[2], inner)
        yield f"{INDENT})"
    else:
        expected = literal((event.ghost, event.frame))
        yield f"{INDENT}death = await game.until(LifeLost)"
        yield f"{INDENT}assert (death.ghost, death.frame) == {expected}, str(game)"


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
