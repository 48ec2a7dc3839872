"""Comparing a log with a replay of it, a frame at a time and in constant memory."""

import json
from collections.abc import Callable, Iterator
from itertools import groupby, zip_longest
from typing import NamedTuple

from pacman.files.problems import shorten
from pacman.game import Game
from pacman.logbook.decoding import command_of
from pacman.logbook.lines import as_read_back, line_for, rule_lines
from pacman.logbook.reader import Line, LogReader
from pacman.runtime.recording import play_frame


class ReplayedFrame(NamedTuple):
    frame: int
    recorded: list[Line]
    replayed: list[Line]  # empty where no frame was played: frame 0, and after the game's end


class Difference(NamedTuple):
    frame: int
    field: str
    recorded: str
    replayed: str


class Verification(NamedTuple):
    difference: Difference | None
    lines_compared: int
    digest_compared: bool


def replay_frames(log: LogReader, game: Game) -> Iterator[ReplayedFrame]:
    """Play the log's commands, and yield each frame's lines beside those of the log."""

    def play(recorded: list[Line]) -> list[Line]:
        commands = [found for line in recorded if (found := command_of(line, log, game.commands))]
        return [as_read_back(event) for event in (*play_frame(game, commands, log), game.picture())]

    for frame, group in groupby(log, key=lambda line: line["frame"]):
        recorded = list(group)
        while game.frame < frame - 1 and game.outcome == "running":
            yield ReplayedFrame(game.frame + 1, [], play([]))
        playable = game.frame < frame and game.outcome == "running"
        yield ReplayedFrame(frame, recorded, play(recorded) if playable else [])


def whole_lines(log: LogReader, new_game: Callable[[], Game]) -> Iterator[Line]:
    """Return the log's lines. For an extract, play the game again to fill in the missing lines."""
    return _filled_in(log, new_game()) if log.is_extract else iter(log)


def _filled_in(log: LogReader, game: Game) -> Iterator[Line]:
    for _, recorded, replayed in replay_frames(log, game):
        yield from (line for line in recorded if line["event"] == "command")
        yield from replayed
        for line in recorded:
            if line["event"] == "stopped":
                log.replay_differs = line.get("digest") != game.digest()
                yield line


def verify(log: LogReader, game: Game) -> Verification:
    """Find the first difference between the log and a replay of its commands."""
    compared_events = rule_lines(game.own_events)
    # For a log that lacks the lines of frame 1, as an extract does, but has later events.
    no_first_frame = Difference(1, "event", "nothing", _as_text(line_for(game.keyframe())[0]))
    compared, digest_compared = 0, False
    missing: Difference | None = None  # reported only if the log goes on after that frame
    for frame, lines, replayed in replay_frames(log, game):
        if missing:
            return Verification(missing, compared, False)
        if game.frame < frame:
            ended = f"the game over on frame {game.frame}"
            return Verification(Difference(frame, "frame", str(frame), ended), compared, False)
        recorded = [line for line in lines if line["event"] in compared_events]
        if log.is_extract:  # its only event may be its last line, if the log was cut off
            if recorded and (recorded[0] is not lines[-1]):
                return Verification(no_first_frame, compared, False)
            replayed = [_best_match(line, replayed) for line in recorded]
            missing = no_first_frame if recorded else None  # reported if anything follows
        for logged, played in zip_longest(recorded, replayed):
            if logged is None:
                missing = Difference(frame, "event", "nothing more", _as_text(played["event"]))
                break
            if found := _compare(logged, played or {"event": None}, ""):
                field = found[0] if found[0] == "event" else f"{logged['event']}.{found[0]}"
                return Verification(Difference(frame, field, *found[1:]), compared, False)
            compared += 1
        for stop in (line for line in lines if line["event"] == "stopped"):
            if missing and stop.get("reason") not in ("error", "interrupted"):
                return Verification(missing, compared, False)
            if found := _compare(stop, {"digest": game.digest()}, "stopped"):
                return Verification(Difference(frame, *found), compared, False)
            digest_compared = True
    return Verification(None, compared, digest_compared)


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
