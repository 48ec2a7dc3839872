"""The source of the tests that `explain --test` and `hunt` write."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path

from pacman.bus import GhostDecided, LifeLost
from pacman.commands import SteerGhost
from pacman.commands.command import GameCommand
from pacman.explain.selection import Query
from pacman.explain.sketch import wrap
from pacman.explain.wording import sentence
from pacman.files.folders import text_without_folders
from pacman.files.output_file import FileKind
from pacman.files.problems import Report
from pacman.loading.logged_mods import mods_of
from pacman.loading.mods import Mods
from pacman.rules.state import READY_FRAMES
from pacman.runtime.recording import Recording
from pacman.testing.case import Case
from pacman.testing.faults import Fault
from pacman.testing.reproduction import Step, reproduce

WIDTH = 88
STEP = " " * 4
INDENT = STEP * 2
OPENING = '"""From a pacman-bus '
GENERATED_TEST = FileKind("a test that explain or hunt wrote", OPENING.encode(), "# {}")
TEST_NAMES = {
    "raised": "the_mod_does_not_raise",
    "not_repeatable": "the_same_sight_gives_the_same_target",
    "no_way": "the_ghost_asks_the_way_only_to_where_there_is_one",
    "check": "the_check_holds",
}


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
    case, last = reproduction.case, steps[-1].event
    arguments = _arguments(case)
    replacing = f".replacing({literal(case.replaced)})" if case.replaced else ""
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
        f'{OPENING}log: {subject} (seed {header.seed}), from {since}."""',
        "",
        *(["from pathlib import Path", ""] if mods_path.startswith("Path") else []),
        "import pytest",
        "",
        *(["from pacman.bus import LifeLost"] if isinstance(last, LifeLost) else []),
        *(["from pacman.commands import SteerGhost"] if "commands" in arguments else []),
        f"from pacman.testing import {'load_mods, ' if mods_path else ''}scenario",
        "",
        *_maze(case),
        "@pytest.mark.asyncio",
        f"async def test_{name.replace('-', '_')}():",
        "    async with scenario(",
        f"{INDENT}MAZE,",
        *([f"{INDENT}mods=load_mods({mods_path}){replacing},"] if mods_path else []),
        *(line for key, value in arguments.items() for line in item(f"{key}=", value, INDENT)),
        "    ) as game:",
        *([] if start is None else [note]),
        *(line for step in steps for line in _assertion(step)),
    ]


def source_of_hunt(
    case: Case, fault: Fault, mods_file: Path | None, check: str | None, test_file: Path
) -> list[str]:
    files = {"mods": _path(mods_file, test_file)} if mods_file else {}
    if check:
        file, _, function = check.rpartition(":")
        files["check"] = _path(Path(file), test_file, f":{function}")
    arguments = arguments_of_hunt(case).items()
    story = wrap(text_without_folders(fault.text), WIDTH - 6) + wrap(fault.words, WIDTH - 6)
    return [
        f'{OPENING}hunt: a fault, shrunk to a small case."""',
        "",
        *(["from pathlib import Path", ""] if "Path(" in "".join(files.values()) else []),
        "from pacman.testing import assert_no_fault",
        "",
        *_maze(case),
        f"def test_{TEST_NAMES[fault.kind]}():",
        *(f"{STEP}# {''.join(filter(str.isprintable, line))}" for line in story),
        f"{STEP}assert_no_fault(",
        f"{INDENT}MAZE,",
        *(f"{INDENT}{key}={path}," for key, path in files.items()),
        *(line for key, value in arguments for line in item(f"{key}=", value, INDENT)),
        f"{STEP})",
    ]


def arguments_of_hunt(case: Case) -> dict[str, object]:
    """Those of `assert_no_fault`, but for the maze and the user's files."""
    arguments = {"ghosts": case.replaced, **_arguments(case), "frames": case.frames}
    return {key: value for key, value in arguments.items() if value != {} and key != "skip_ready"}


def text_of_test(lines: Iterable[str]) -> str:
    return GENERATED_TEST.with_checksum("".join(f"{line}\n" for line in lines) + "\n\n")


def _maze(case: Case) -> list[str]:
    return ["MAZE = [", *(f"{STEP}{literal(row)}," for row in case.rows), "]", "", ""]


def _arguments(case: Case) -> dict[str, object]:
    arguments, moves = {k: v for k, v in case.arguments.items() if v != {}}, case.moves
    pressed = ((at, move) for at, move in moves if not isinstance(move, SteerGhost))
    if keys := [f"{at}:{getattr(move, 'direction', move.name)}" for at, move in pressed]:
        arguments["keys"] = ", ".join(keys)
    if steering := [(at, move) for at, move in moves if isinstance(move, SteerGhost)]:
        arguments["commands"] = steering
    return arguments


def _path(file: Path, test_file: Path | None, suffix: str = "") -> str:
    """Name a file from the test's folder, so that both can move, or else from the working one."""
    is_saved = test_file and (test_file.is_file() or not test_file.exists())  # and not a device
    if test_file and is_saved and (relative := _way_to(file, test_file.resolve().parent)):
        return f"Path(__file__).resolve().parent / {literal(relative + suffix)}"
    return literal((_way_to(file, Path.cwd()) or file.name) + suffix)


def _way_to(file: Path, folder: Path) -> str | None:
    """Return None if the way would spell out the user's folders, from the root or their home."""
    file = file.resolve()
    with suppress(ValueError):  # they are on different drives
        shared = Path(os.path.commonpath([folder, file]))
        if shared not in (Path(folder.anchor), *Path.home().resolve().parents):
            return Path(os.path.relpath(file, folder)).as_posix()
    return None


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
