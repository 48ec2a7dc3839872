"""Playing a log again beside its own lines, a frame at a time and in constant memory."""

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


class Rerun(NamedTuple):
    frame: int
    recorded: list[Line]
    replayed: list[Line]  # empty where no frame was played: frame 0, and after the game's end


class Difference(NamedTuple):
    frame: int
    field: str
    recorded: str
    replayed: str


class Verdict(NamedTuple):
    difference: Difference | None
    lines_compared: int
    digest_compared: bool


def rerun(log: LogReader, game: Game) -> Iterator[Rerun]:
    def play(recorded: list[Line]) -> list[Line]:
        commands = [found for line in recorded if (found := command_of(line, log, game.commands))]
        return [as_read_back(event) for event in (*play_frame(game, commands, log), game.picture())]

    for frame, group in groupby(log, key=lambda line: line["frame"]):
        recorded = list(group)
        while game.frame < frame - 1 and game.outcome == "running":
            yield Rerun(game.frame + 1, [], play([]))
        playable = game.frame < frame and game.outcome == "running"
        yield Rerun(frame, recorded, play(recorded) if playable else [])


def whole_lines(log: LogReader, new_game: Callable[[], Game]) -> Iterator[Line]:
    """The log's own lines. For an extract, those that the whole log had."""
    return _filled_in(log, new_game()) if log.is_extract else iter(log)


def _filled_in(log: LogReader, game: Game) -> Iterator[Line]:
    for _, recorded, replayed in rerun(log, game):
        yield from (line for line in recorded if line["event"] == "command")
        yield from replayed
        for line in recorded:
            if line["event"] == "stopped":
                log.replays_otherwise = line.get("digest") != game.digest()
                yield line


def verify(log: LogReader, game: Game) -> Verdict:
    of_the_rules = rule_lines(game.own_events)
    # Neither whole nor an extract: it has lines that an extract lacks, but not those of frame 1.
    gutted = Difference(1, "event", "nothing", _show(line_for(game.keyframe())[0]))
    compared, digest_compared = 0, False
    missing: Difference | None = None  # no fault if the log was cut off in that very frame
    for frame, lines, replayed in rerun(log, game):
        if missing:
            return Verdict(missing, compared, False)
        if game.frame < frame:
            ended = f"the game over on frame {game.frame}"
            return Verdict(Difference(frame, "frame", str(frame), ended), compared, False)
        recorded = [line for line in lines if line["event"] in of_the_rules]
        if log.is_extract:  # all that it may have is the last line of a log that was cut off
            if recorded and (recorded[0] is not lines[-1]):
                return Verdict(gutted, compared, False)
            replayed = [_counterpart(line, replayed) for line in recorded]
            missing = gutted if recorded else None  # if anything follows
        for ours, theirs in zip_longest(recorded, replayed):
            if ours is None:
                missing = Difference(frame, "event", "nothing more", _show(theirs["event"]))
                break
            if found := _differ(ours, theirs or {"event": None}, ""):
                field = found[0] if found[0] == "event" else f"{ours['event']}.{found[0]}"
                return Verdict(Difference(frame, field, *found[1:]), compared, False)
            compared += 1
        for stop in (line for line in lines if line["event"] == "stopped"):
            if missing and stop.get("reason") not in ("error", "interrupted"):
                return Verdict(missing, compared, False)
            if found := _differ(stop, {"digest": game.digest()}, "stopped"):
                return Verdict(Difference(frame, *found), compared, False)
            digest_compared = True
    return Verdict(None, compared, digest_compared)


def _counterpart(line: Line, replayed: list[Line]) -> Line:
    alike = [other for other in replayed if other["event"] == line["event"]]
    same = [other for other in alike if not _differ(line, other, "")]
    return [*same, *alike, {"event": None}][0]


def _differ(recorded: object, replayed: object, path: str) -> tuple[str, str, str] | None:
    """The first field that differs, with both values. Fields that we do not write are skipped."""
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
        return path, _show(recorded), _show(replayed)
    return next(filter(None, (_differ(*part) for part in parts)), None)


def _show(value: object) -> str:
    return "nothing" if value is ... else shorten(json.dumps(value))
