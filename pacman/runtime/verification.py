"""Comparing a log with a replay of it, a frame at a time and in constant memory."""

import json
from collections.abc import Iterator
from itertools import groupby, zip_longest
from typing import NamedTuple

from pacman.files.problems import shorten
from pacman.game import Game
from pacman.logbook.extract import MARKS
from pacman.logbook.lines import as_read_back, line_for, rule_lines
from pacman.logbook.reader import Line, LogReader
from pacman.runtime.recording import command_of, play_frame


class Difference(NamedTuple):
    frame: int
    field: str
    recorded: str
    replayed: str


class Agreement(NamedTuple):
    lines_compared: int
    digest_compared: bool


def replay_frames(log: LogReader, game: Game) -> Iterator[tuple[int, list[Line], list[Line]]]:
    """Play the log's commands. Yield each frame's number, its logged lines and its replayed lines.

    Nothing is replayed on frame 0, or after the game's end.
    """

    def play(recorded: list[Line]) -> list[Line]:
        commands = [found for line in recorded if (found := command_of(line, log, game))]
        return [as_read_back(event) for event in (*play_frame(game, commands, log), game.picture())]

    for frame, group in groupby(log, key=lambda line: line["frame"]):
        recorded = list(group)
        while game.frame < frame - 1 and game.outcome == "running":
            yield game.frame + 1, [], play([])
        playable = game.frame < frame and game.outcome == "running"
        yield frame, recorded, play(recorded) if playable else []


def filled_in(log: LogReader, game: Game) -> Iterator[Line]:
    """Play an extract's game again, and yield the lines that its whole log had."""
    for _, recorded, replayed in replay_frames(log, game):
        yield from (line for line in recorded if line["event"] == "command")
        yield from replayed
        yield from (line for line in recorded if line["event"] in MARKS)
        for line in recorded:
            if line["event"] == "stopped":
                log.replay_differs = line.get("digest") != game.digest()
                yield line


def verify(log: LogReader, game: Game) -> Difference | Agreement:
    """Find the first difference between the log and a replay of its commands."""
    compared_events = set(rule_lines(game.own_events))
    # For a log that lacks the lines of frame 1, as an extract does, but has later events.
    no_first_frame = Difference(1, "event", "nothing", _as_text(line_for(game.keyframe())[0]))
    compared, digest_compared = 0, False
    missing: Difference | None = None  # reported only if the log goes on after that frame
    for frame, lines, replayed in replay_frames(log, game):
        if missing:
            return missing
        if game.frame < frame:
            return Difference(frame, "frame", str(frame), f"the game over on frame {game.frame}")
        compared_events.update(line["event"] for line in replayed)  # a mod's own events too
        recorded = [line for line in lines if line["event"] in compared_events]
        if log.is_extract:  # its only event may be its last line, if the log was cut off
            if recorded and (recorded[0] is not lines[-1]):
                return no_first_frame
            replayed = [_best_match(line, replayed) for line in recorded]
            missing = no_first_frame if recorded else None  # reported if anything follows
        for logged, played in zip_longest(recorded, replayed):
            if logged is None:
                missing = Difference(frame, "event", "nothing more", _as_text(played["event"]))
                break
            if found := _compare(logged, played or {"event": None}, ""):
                field = found[0] if found[0] == "event" else f"{logged['event']}.{found[0]}"
                return Difference(frame, field, *found[1:])
            compared += 1
        for stop in (line for line in lines if line["event"] == "stopped"):
            if missing and stop.get("reason") not in ("error", "interrupted"):
                return missing
            if found := _compare(stop, {"digest": game.digest()}, "stopped"):
                return Difference(frame, *found)
            digest_compared = True
    return Agreement(compared, digest_compared)


def played_otherwise(recorded: list[Line], replayed: list[Line], game: Game) -> Difference | None:
    """Compare how one frame ended in the log and in `game`. A changed target does not count."""
    for line in recorded:
        found = None
        if line["event"] == "frame" and replayed:
            found = _compare(line, replayed[-1], "")
        elif line["event"] == "stopped":
            found = _compare(line, {"digest": game.digest()}, "stopped")
        if found:
            return Difference(line["frame"], *found)
    return None


def _best_match(line: Line, replayed: list[Line]) -> Line:
    """Find the replayed line that equals `line`, or else a line of the same event."""
    alike = [other for other in replayed if other["event"] == line["event"]]
    same = [other for other in alike if not _compare(line, other, "")]
    return [*same, *alike, {"event": None}][0]


def _compare(recorded: object, replayed: object, path: str) -> tuple[str, str, str] | None:
    """Return the first field that differs, and both values. Ignore fields that the replay lacks."""
    if recorded == replayed:
        return None
    if isinstance(recorded, dict) and isinstance(replayed, dict):
        parts = [(recorded.get(k, ...), v, f"{path}.{k}".lstrip(".")) for k, v in replayed.items()]
    elif (
        isinstance(recorded, list)
        and isinstance(replayed, list)
        and len(recorded) == len(replayed)
        and isinstance(replayed[0], dict)
    ):
        parts = [(item, replayed[i], f"{path}[{i}]") for i, item in enumerate(recorded)]
    else:
        return path, _as_text(recorded), _as_text(replayed)
    return next(filter(None, (_compare(*part) for part in parts)), None)


def _as_text(value: object) -> str:
    return "nothing" if value is ... else shorten(json.dumps(value))
