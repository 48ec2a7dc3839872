"""The one reader of a logged game: from a log's lines to its deaths, its levels and its events.

Decoding every line would take much longer than reading it. So the lines are passed on as they are,
and a line is decoded, and checked, only when it is asked for.
"""

from bisect import bisect_right
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from pacman import bus
from pacman.bus import Event, GhostDecided, LevelStarted, MazeFrame
from pacman.bus.events import Option
from pacman.bus.maze_events import FruitPose, GhostPose, PacManPose, ThingPose
from pacman.core import Direction, Tile
from pacman.explain import wording
from pacman.explain.sketch import illustrated
from pacman.files import InputError
from pacman.files.config import MAX_LEVELS
from pacman.game import Game
from pacman.loading.mods import Mods
from pacman.logbook.reader import CUT_BACK, Frame, Line, LogReader, frames_of
from pacman.rules.game import MazeGame
from pacman.rules.pictures import blue_ghosts_are_white
from pacman.runtime.logged_games import game_of, lines_of

_FARTHEST = 10_000  # in tiles: far outside any maze, and still safe to draw

_frame_number = itemgetter("frame")


class Decision(NamedTuple):
    line: Line  # the `ghost_decided` line
    frame_line: Line | None  # None if the log breaks off before the end of the frame

    @property
    def frame(self) -> int:
        return int(self.line["frame"])


def logged_game(log: LogReader, mods: Mods | None) -> "LoggedGame":
    game = game_of(log, mods)
    return (LoggedMaze if isinstance(game, MazeGame) else LoggedGame)(log, game, mods)


class LoggedGame:
    """Reads the log of any game, once. Only an extract is played again, and needs `mods`."""

    def __init__(self, log: LogReader, game: Game, mods: Mods | None = None) -> None:
        self.log, self.game, self.mods = log, game, mods
        self.deaths: list[Line] = []  # the `life_lost` lines so far
        self._unread: Iterator[Line] = iter(())

    def lines(self) -> Iterator[Line]:
        self._unread = lines_of(self.log, self.mods)
        return self._noting_deaths()

    def frames(self) -> Iterator[Frame]:
        return frames_of(self.lines())

    def finish_extract(self) -> None:
        """Only an extract's last line shows whether it was played again correctly."""
        if self.log.is_extract:
            deque(self._unread, maxlen=0)

    def death_among(self, lines: list[Line]) -> Line | None:
        """The `life_lost` line among those of the frame just read, if there is one."""
        return self.deaths[-1] if self.deaths and self.deaths[-1] in lines else None

    def death_words(self, frame_line: Line) -> str:
        """Word the latest death."""
        return wording.words_or_fields(self.deaths[-1])

    def decision(self, line: Line) -> GhostDecided:
        with self.log.reading(line):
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

    def sentence(self, line: Line) -> str:
        return wording.sentence(self.decision(line))

    def decision_map(self, decision: Decision, words: str = "") -> list[str]:
        """Draw the maze around a decision, with `words` beside it, if the game has a maze."""
        return []

    def check_ghost(self, ghost: str | None) -> None:
        """Refuse a ghost that the game does not have, if its first line tells."""

    def as_maze(self, flags_are: str, advice: str = "") -> "LoggedMaze":
        """Refuse a small game's log. `flags_are` begins the message: "--html is"."""
        if isinstance(self, LoggedMaze):
            return self
        cause = f"{flags_are} for Pac-Man, and this is a log of {self.game.name}"
        raise self.log.error(f"{cause}; {advice}" if advice else cause)

    def _noting_deaths(self) -> Iterator[Line]:
        for line in self._unread:
            if (event := line["event"]) == "life_lost":
                self.deaths.append(line)
            elif event == CUT_BACK:
                del self.deaths[bisect_right(self.deaths, line["frame"], key=_frame_number) :]
            yield line


class LoggedMaze(LoggedGame):
    """Reads a log of Pac-Man, and decodes what a view needs. Decoding never runs a mod's code."""

    game: MazeGame

    def __init__(self, log: LogReader, game: Game, mods: Mods | None = None) -> None:
        super().__init__(log, game, mods)
        self.restart = 0  # the last frame of the previous life or level
        self._level_starts: list[Line] = []
        self._pellets_gone: list[Line] = []  # the lines that took this level's pellets away
        self._phase_change: Line = {"frame": 0}
        self._steering: dict[str, object] = {}  # the direction in which each ghost is held
        self._keyframe_of = lru_cache(maxsize=1)(self._keyframe_by_count)

    def frames(self) -> Iterator[Frame]:
        for frame in super().frames():
            lines, frame_line = frame
            if frame_line:
                if self._phase_change.get("phase") == "ready":
                    self.restart = max(self.restart, self._phase_change["frame"])
                for line in lines:
                    self._note(line)
            yield frame

    @cached_property
    def ghosts(self) -> list[str]:
        """The ghosts of every level, in order."""
        return list(self.game.setup.ghost_names())

    def check_ghost(self, ghost: str | None) -> None:
        if ghost is not None and ghost not in (ghosts := self.ghosts):
            valid = f"its ghosts are {', '.join(ghosts)}" if ghosts else "it has no ghosts"
            raise self.log.error(f"there is no ghost '{ghost}' in this log; {valid}")

    def death_words(self, frame_line: Line) -> str:
        with self.log.reading(line := self.deaths[-1]):
            frame = replace(self.picture(frame_line), lives=int(line["lives"]))
            return wording.death(len(self.deaths), line["ghost"], frame)

    def decision_map(self, decision: Decision, words: str = "") -> list[str]:
        line, frame_line = decision
        assert frame_line
        decided = self.decision(line)
        started = bisect_right(self._level_starts, decided.frame, key=_frame_number)
        maze = self._keyframe_of(started).maze
        with self.log.reading(frame_line):
            nearest = maze.area.wrap(*tile_of(frame_line["pacman"]["pos"]))
        with self.log.reading(line):  # between two tiles, he is on the one that the ghost used
            pacman = tile_of(decided.inputs.get("pacman_tile", nearest))
        return list(illustrated(words, decided, pacman, maze))

    def events(self, lines: list[Line]) -> Iterator[Event]:
        """Decode the lines before a `frame` line. Those that no view needs are left out."""
        for line in lines:
            with self.log.reading(line):
                event = self._event(line)
            if event:
                yield event
        # A test's set-up takes pellets away with no event, and after the level has started.
        for line in filter(_is_arrange, lines):
            with self.log.reading(line):
                tiles = [tile_of(tile) for tile in line.get("eaten") or ()]
            yield from (bus.PelletEaten(tile, 0, frame=line["frame"]) for tile in tiles)

    def level_so_far(self, now: MazeFrame) -> Iterator[Event]:
        """What a view needs beside `now`, the frame just read, if it has missed the others."""
        yield replace(self._keyframe_of(len(self._level_starts)), score=now.score, lives=now.lives)
        yield from self.events(self._pellets_gone)

    def keyframe(self, line: Line) -> LevelStarted:
        """Decode a `level_started` line, and add what follows from the log's first line."""
        with self.log.reading(line):
            rows, number = line.get("map", self.game.header().map), int(line["level_no"])
            if not (isinstance(rows, list | tuple) and all(isinstance(row, str) for row in rows)):
                raise TypeError("its map is not a list of rows of text")
            try:
                on_its_map = self.game.keyframe_on(tuple(rows))
            except InputError as problem:
                raise self.log.damaged(line, problem) from None
            return replace(
                on_its_map,
                frame=line["frame"],
                level_no=number,
                score=int(line["score"]),
                lives=int(line["lives"]),
                wall_colour=self.game.setup.rule_set.wall_colour(number),
                fruits=self.game.setup.fruit_row(min(number, MAX_LEVELS)),
            )

    def picture(self, line: Line) -> MazeFrame:
        """Decode the `frame` line just read, and work out what the log leaves out of it."""
        with self.log.reading(line):
            fruit, phase = line.get("fruit"), _text(line["phase"])
            blue_left = int(line["blue_left"]) if "blue_left" in line else None
            pause = self.game.setup.rule_set.pauses.get(phase, 0)
            played = line["frame"] - self._phase_change["frame"]
            return MazeFrame(
                frame=line["frame"],
                phase=phase,
                score=int(line["score"]),
                level_no=int(line["level_no"]),
                lives=int(line["lives"]),
                pacman=PacManPose(
                    _position(line["pacman"]["pos"]), Direction(line["pacman"]["heading"])
                ),
                ghosts=tuple(map(self._ghost, line["ghosts"])),
                blue_left=blue_left,
                fruit=FruitPose(_text(fruit["name"]), _position(fruit["pos"])) if fruit else None,
                flashing=blue_left is not None and self._is_flashing(blue_left),
                pause_done=1 - (pause - played) / pause if 0 < played < pause else 1,
                things=tuple(map(_thing, line.get("things", ()))) or None,
                shown=dict(line["shown"]) if "shown" in line else None,
            )

    def _note(self, line: Line) -> None:
        event, frame = line["event"], line["frame"]
        if event == "pellet_eaten" or _is_arrange(line):
            self._pellets_gone.append(line)
        elif event == "phase_changed":
            self._phase_change = line
        elif event == "command" and line.get("name") == "steer_ghost":
            self._steering[str(line.get("ghost"))] = line.get("direction")
        elif event == "level_started":
            self._level_starts.append(line)
            self._pellets_gone = [each for each in self._pellets_gone if each["frame"] == frame]
            self.restart = frame - 1

    def _keyframe_by_count(self, levels_started: int) -> LevelStarted:
        if not levels_started:
            return self.game.keyframe()
        return self.keyframe(self._level_starts[levels_started - 1])

    def _ghost(self, ghost: Any) -> GhostPose:
        name, pos, heading = _text(ghost["id"]), _position(ghost["pos"]), _heading(ghost["heading"])
        return GhostPose(name, pos, heading, _text(ghost["mode"]), bool(self._steering.get(name)))

    def _is_flashing(self, blue_left: int) -> bool:
        state = self.game.state.copy()
        state.blue_left = blue_left
        return blue_ghosts_are_white(state, self.game.setup)

    def _event(self, line: Line) -> Event | None:
        frame = line["frame"]
        match line["event"]:
            case "ghost_decided":
                return self.decision(line)
            case "level_started":
                return self.keyframe(line)
            case "pellet_eaten":
                tile = tile_of(line["tile"])
                return bus.PelletEaten(tile, int(line["pellets_left"]), frame=frame)
            case "score_changed":
                return bus.ScoreChanged(int(line["score"]), int(line["delta"]), frame=frame)
            case "ghost_eaten" | "fruit_eaten":
                kind = bus.GhostEaten if line["event"] == "ghost_eaten" else bus.FruitEaten
                name = str(line["ghost" if kind is bus.GhostEaten else "fruit"])
                return kind(name, int(line["points"]), _position(line["pos"]), frame=frame)
            case "mode_changed":
                return bus.ModeChanged(line["previous"], line["mode"], frame=frame)
            case "phase_changed":
                return bus.PhaseChanged(line["previous"], line["phase"], frame=frame)
            case "life_lost":
                return bus.LifeLost(int(line["lives"]), str(line["ghost"]), frame=frame)
            case "lives_changed":
                return bus.LivesChanged(int(line["lives"]), frame=frame)
            case "level_cleared":
                return bus.LevelCleared(int(line["level_no"]), frame=frame)
            case "game_over":
                return bus.GameOver(line["outcome"], int(line["score"]), frame=frame)
        return None


def _is_arrange(line: Line) -> bool:
    return line["event"] == "command" and line.get("name") == "arrange"


def tile_of(pair: Any) -> Tile:
    x, y = _position(pair)
    return Tile(round(x), round(y))


def _position(pair: Any) -> tuple[float, float]:
    x, y = map(float, pair)
    if not abs(x) + abs(y) < _FARTHEST:
        raise ValueError(f"{[x, y]} is no place in a maze")
    return x, y


def _thing(thing: Any) -> ThingPose:
    return ThingPose(_text(thing["id"]), _text(thing["kind"]), _position(thing["pos"]))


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
