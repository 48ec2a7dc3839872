"""From a log's lines back to events. A line is checked only when it is decoded."""

from typing import Any

from pacman.bus.events import GhostDecided, Option
from pacman.bus.maze_events import FruitPose, GhostPose, LevelStarted, MazeFrame, PacManPose
from pacman.core import Direction, Maze, Tile
from pacman.files import InputError
from pacman.logbook.reader import Line, LogReader
from pacman.rules.game import MazeGame

_FARTHEST = 10_000  # in tiles: far outside any maze, and still safe to draw


def decision_of(line: Line, log: LogReader) -> GhostDecided:
    with log.reading(line):
        return GhostDecided(
            frame=line["frame"],
            ghost=_text(line["ghost"]),
            tile=tile_of(line["tile"]),
            heading=_heading(line["heading"]),
            mode=_text(line["mode"]),
            rule=_text(line["rule"]),
            inputs=dict(line["inputs"]),
            target=None if line["target"] is None else tile_of(line["target"]),
            options=tuple(map(_option, line["options"])),
            chosen=Direction(line["chosen"]),
            reason=_text(line["reason"]),
            early=bool(line.get("early")) or None,
            words=_text(line["words"]) if "words" in line else None,
        )


def frame_of(line: Line, log: LogReader) -> MazeFrame:
    with log.reading(line):
        fruit = line.get("fruit")
        return MazeFrame(
            frame=line["frame"],
            phase=_text(line["phase"]),
            score=int(line["score"]),
            level_no=int(line["level_no"]),
            lives=int(line["lives"]),
            pacman=PacManPose(
                position_of(line["pacman"]["pos"]), Direction(line["pacman"]["heading"])
            ),
            ghosts=tuple(
                GhostPose(
                    _text(g["id"]), position_of(g["pos"]), _heading(g["heading"]), _text(g["mode"])
                )
                for g in line["ghosts"]
            ),
            fruit=FruitPose(_text(fruit["name"]), position_of(fruit["pos"])) if fruit else None,
        )


def keyframe_of(line: Line, log: LogReader, game: MazeGame) -> LevelStarted:
    """A keyframe with the maze of a `level_started` line, or of the log's first line."""
    rows = line.get("map", game.header().map)
    if not (isinstance(rows, list | tuple) and all(isinstance(row, str) for row in rows)):
        raise log.damaged(line, TypeError("its map is not a list of rows of text"))
    try:
        return game.keyframe_on(tuple(rows))
    except InputError as problem:
        raise log.damaged(line, problem) from None


def pacman_tile_of(line: Line, frame_line: Line, log: LogReader, maze: Maze) -> Tile:
    """Where Pac-Man was at a decision. Between two tiles, it is the one that the ghost used."""
    with log.reading(frame_line):
        nearest = maze.area.wrap(*tile_of(frame_line["pacman"]["pos"]))
    with log.reading(line):
        return tile_of(dict(line["inputs"]).get("pacman_tile", nearest))


def tile_of(pair: Any) -> Tile:
    x, y = position_of(pair)
    return Tile(round(x), round(y))


def position_of(pair: Any) -> tuple[float, float]:
    x, y = map(float, pair)
    if not abs(x) + abs(y) < _FARTHEST:
        raise ValueError(f"{[x, y]} is no place in a maze")
    return x, y


def _option(option: Any) -> Option:
    way = Direction(option["direction"])
    if option.get("blocked"):
        return Option(way, blocked=_text(option["blocked"]))
    distance = option.get("distance2")
    return Option(way, distance2=None if distance is None else int(distance))


def _heading(value: Any) -> Direction | None:
    return None if value is None else Direction(value)


def _text(value: Any) -> Any:
    """Check that `value` is text. Any text will do, since a later version may log new words."""
    if not isinstance(value, str):
        raise TypeError(f"expected text, found {type(value).__name__}")
    return value
