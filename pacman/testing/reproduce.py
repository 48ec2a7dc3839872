"""Turns a logged death into the source of a test that needs no log."""

import json
import textwrap
from collections import deque
from dataclasses import asdict

from pacman.bus import GhostDecided, LifeLost, PhaseChanged
from pacman.commands import Arrange, Move
from pacman.games.maze.state import READY_FRAMES
from pacman.logbook.wording import sentence
from pacman.runtime.recording import Recording

DECISIONS_TESTED = 3
FRAMES_WITHOUT_A_DECISION = 60
INDENT = " " * 8


def source_of_test(recording: Recording, number: int) -> list[str]:
    """The test starts from the position just before the ghost's last few decisions."""
    death, decisions, start = _find_death(recording, number)
    deque(recording.play(recording.new_game()), maxlen=0)  # notes an end that is not the log's
    game = recording.new_game()
    deque(recording.play(game, as_far_as=start), maxlen=0)
    (arrange, waiting_turn), level = game.arrangement(), game.remaining_levels[0]
    set_up = {
        "rules": game.header().rules,
        "skip_ready": True,
        "lives": game.picture().lives,
        "pacman_speed": level.pacman_speed,
        "ghost_speed": level.ghost_speed.to_dict(),
        "mode_lengths": level.mode_lengths.to_dict(),
        **{key: value for key, value in asdict(arrange).items() if key != "mode"},
    }
    shift = start - READY_FRAMES
    moves = [(start + 1, waiting_turn)] + [
        (frame, command)
        for frame in range(start + 1, death.frame + 1)
        for command in recording.commands.get(frame, ())
    ]
    if keys := [f"{f - shift}:{move.direction}" for f, move in moves if isinstance(move, Move)]:
        set_up["keys"] = ", ".join(keys)

    return [
        f'"""Death {number} of a game with seed {game.seed}, from its frame {start} on."""',
        "",
        "import pytest",
        "",
        "from pacman.bus import GhostDecided, LifeLost",
        "from pacman.testing import scenario",
        "",
        "MAZE = [",
        *(f"    {json.dumps(row)}," for row in game.header().map),
        "]",
        "",
        "",
        "@pytest.mark.asyncio",
        f"async def test_{death.ghost.replace('-', '_')}_catches_pacman():",
        "    async with scenario(",
        f"{INDENT}MAZE,",
        *(line for key, value in set_up.items() for line in _argument(key, value)),
        "    ) as game:",
        f"{INDENT}death = await game.until(LifeLost)",
        "",
        f"    # The test's frame {READY_FRAMES} is the log's frame {start}.",
        f"    assert (death.ghost, death.frame) == {_literal((death.ghost, death.frame - shift))}",
        "    turns = [turn for turn in game.events(GhostDecided) if turn.ghost == death.ghost]",
        "    assert [(turn.tile, turn.target, turn.chosen) for turn in turns] == [",
        *(INDENT + line for decision in decisions for line in _expectation(decision)),
        "    ]",
    ]


def _find_death(recording: Recording, number: int) -> tuple[LifeLost, list[GhostDecided], int]:
    """The death, its ghost's last decisions in that life, and the frame before the first."""
    decisions: dict[str, deque[GhostDecided]] = {}
    deaths = earliest = 0
    game = recording.new_game()
    for events in recording.play(game):
        commands = recording.commands.get(game.frame, ())
        if any(isinstance(command, Arrange) for command in commands):  # start after a set-up
            decisions, earliest = {}, game.frame
        for event in events:
            if isinstance(event, PhaseChanged) and event.phase == "playing":
                decisions, earliest = {}, event.frame
            elif isinstance(event, GhostDecided) and event.frame > earliest:
                decisions.setdefault(event.ghost, deque(maxlen=DECISIONS_TESTED)).append(event)
            elif isinstance(event, LifeLost) and (deaths := deaths + 1) == number:
                if earliest == event.frame:
                    raise recording.log.error(f"death {number} was arranged, and not played")
                last = list(decisions.get(event.ghost, ()))
                start = last[0].frame - 1 if last else event.frame - FRAMES_WITHOUT_A_DECISION
                return event, last, max(start, earliest)
    raise recording.log.no_such("death", number, deaths)


def _argument(key: str, value: object) -> list[str]:
    line = f"{INDENT}{key}={_literal(value)},"
    if len(line) > 88 and isinstance(value, str):
        parts = (f'{INDENT}    "{part} "' for part in textwrap.wrap(value, 72))
        return [f"{INDENT}{key}=(", *parts, f"{INDENT}),"]
    if len(line) <= 88 or not isinstance(value, dict):
        return [line]
    items = (f"{INDENT}    {_literal(name)}: {_literal(item)}," for name, item in value.items())
    return [f"{INDENT}{key}={{", *items, f"{INDENT}}},"]


def _expectation(decision: GhostDecided) -> list[str]:
    words = sentence(decision).partition(": ")[2]
    comment = textwrap.wrap(words, 78, break_on_hyphens=False)
    expected = _literal((decision.tile, decision.target, decision.chosen))
    return [*(f"# {line}" for line in comment), f"{expected},"]


def _literal(value: object) -> str:
    """Python source for plain values, with enums as their text and tiles as pairs."""
    if isinstance(value, str):
        return json.dumps(value)
    if isinstance(value, tuple):
        return f"({', '.join(map(_literal, value))})"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_literal(k)}: {_literal(v)}' for k, v in value.items())}}}"
    return repr(value).removesuffix(".0")
