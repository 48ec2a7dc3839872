"""`explain --test`: the source of a test that repeats a logged death, and needs no log."""

import json
import textwrap
from collections.abc import Mapping
from pathlib import Path

from pacman.bus import GhostDecided
from pacman.commands import Move, SteerGhost
from pacman.explain.wording import sentence
from pacman.factories.mods import Mods
from pacman.rules.state import READY_FRAMES
from pacman.runtime.recording import Recording
from pacman.testing.reproduction import Reproduction, reproduce_death

INDENT = " " * 8
WIDTH = 88


def source_of_test(
    recording: Recording, number: int, mods: Mods | None, mods_file: Path | None
) -> list[str]:
    header = recording.new_game().header()
    if header.mods and not mods_file:
        raise recording.log.error("the test will need this game's mods; name them with --mods")
    reproduction = reproduce_death(recording, number, mods)
    death, start, arguments = reproduction.death, reproduction.start, dict(reproduction.arguments)
    if keys := [f"{at}:{c.direction}" for at, c in reproduction.moves if isinstance(c, Move)]:
        arguments["keys"] = ", ".join(keys)
    steering = [(at, c.ghost, c.direction) for at, c in reproduction.moves if type(c) is SteerGhost]
    mods_line = [f'{INDENT}mods=runpy.run_path({json.dumps(str(mods_file))})["mods"],']
    since = "its start" if start is None else f"its frame {start} on"
    return [
        f'"""Death {number} of a game with seed {header.seed}, from {since}."""',
        "",
        *(["import runpy", ""] if header.mods else []),
        "import pytest",
        "",
        "from pacman.bus import GhostDecided, LifeLost",
        *(["from pacman.commands import SteerGhost"] if steering else []),
        "from pacman.testing import scenario",
        "",
        "MAZE = [",
        *(f"    {json.dumps(row)}," for row in reproduction.rows),
        "]",
        "",
        "",
        "@pytest.mark.asyncio",
        f"async def test_{death.ghost.replace('-', '_')}_catches_pacman():",
        "    async with scenario(",
        f"{INDENT}MAZE,",
        *(mods_line if header.mods else []),
        *(line for key, value in arguments.items() for line in _item(f"{key}=", value, INDENT)),
        "    ) as game:",
        *(_steering(steering) if steering else []),
        *_assertions(reproduction, bool(steering)),
    ]


def _steering(steering: object) -> list[str]:
    *start, end = _item("steering = ", steering, INDENT)
    return [
        *start,
        end.removesuffix(","),
        f"{INDENT}for frame, ghost, direction in steering:",
        f"{INDENT}    await game.advance(frame - 1 - game.frame)",
        f"{INDENT}    game.bus.publish(SteerGhost(ghost, direction))",
    ]


def _assertions(reproduction: Reproduction, has_advanced: bool) -> list[str]:
    death, frame = reproduction.death, reproduction.death.frame - reproduction.shift
    if reproduction.start is None:
        playing = [f"{INDENT}await game.advance({frame - 1}{' - game.frame' * has_advanced})"]
        note, turns = [], f"turns[len(turns) - {len(reproduction.decisions)} :]"
    else:
        note = [f"    # The test's frame {READY_FRAMES} is the log's frame {reproduction.start}."]
        playing, turns = [], "turns"
    return [
        *playing,
        f"{INDENT}death = await game.until(LifeLost)",
        "",
        *note,
        f"    assert (death.ghost, death.frame) == {_literal((death.ghost, frame))}",
        "    turns = [turn for turn in game.events(GhostDecided) if turn.ghost == death.ghost]",
        f"    assert [(turn.tile, turn.target, turn.chosen) for turn in {turns}] == [",
        *(INDENT + line for decision in reproduction.decisions for line in _expectation(decision)),
        "    ]",
    ]


def _item(lead: str, value: object, indent: str) -> list[str]:
    """An argument, or an entry of a dict, on as many lines as it takes."""
    line, inner = f"{indent}{lead}{_literal(value)},", indent + " " * 4
    if len(line) <= WIDTH:
        return [line]
    if isinstance(value, str):
        brackets, body = "()", [f'{inner}"{part} "' for part in textwrap.wrap(value, 72)]
    elif isinstance(value, Mapping):
        entries = (_item(f"{_literal(key)}: ", item, inner) for key, item in value.items())
        brackets, body = "{}", [row for entry in entries for row in entry]
    elif isinstance(value, list):
        brackets, body = "[]", [inner]
        for text in map(_literal, value):
            if body[-1] != inner and len(body[-1]) + len(text) + 1 > WIDTH:
                body.append(inner)
            body[-1] += f"{text}, "
    else:
        return [line]
    return [f"{indent}{lead}{brackets[0]}", *map(str.rstrip, body), f"{indent}{brackets[1]},"]


def _expectation(decision: GhostDecided) -> list[str]:
    words = sentence(decision).partition(": ")[2]
    comment = textwrap.wrap(words, 78, break_on_hyphens=False)
    expected = _literal((decision.tile, decision.target, decision.chosen))
    return [*(f"# {line}" for line in comment), f"{expected},"]


def _literal(value: object) -> str:
    """Python source for plain values, with enums as their text and tiles as pairs."""
    if isinstance(value, str):
        return json.dumps(value)
    if isinstance(value, tuple | list):
        items = ", ".join(map(_literal, value))
        return f"({items})" if isinstance(value, tuple) else f"[{items}]"
    if isinstance(value, Mapping):
        return f"{{{', '.join(f'{_literal(k)}: {_literal(v)}' for k, v in value.items())}}}"
    return repr(value).removesuffix(".0")
