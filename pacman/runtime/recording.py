"""A game and the commands that it was played with: enough to go to any of its frames."""

import io
import zlib
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import fields
from functools import cached_property
from pathlib import Path

from pacman.bus import CommandApplied, Event, GameOver, LevelCleared, LifeLost
from pacman.bus.jumps import Redraw
from pacman.bus.view_updates import WayOut
from pacman.commands.command import GameCommand
from pacman.files import InputError
from pacman.game import Game
from pacman.logbook.extract import MARKS
from pacman.logbook.lines import to_json, whole_line
from pacman.logbook.log_bytes import agrees
from pacman.logbook.reader import Line, LogReader

CHECKPOINT_FRAMES = 500
MOST_CHECKPOINTS = 512  # beyond this, every other one is dropped
MOST_LASTING = 16_384  # in all checkpoints together, so a game with many ghosts keeps fewer
# A rewind asks for one frame after another, so `go_to` leaves closer checkpoints on its way.
CLOSE_FRAMES, MOST_CLOSE = 25, 40
SECONDS_BEFORE_DEATH = 3.05  # where a retry, or a seek to a death, lands

# The latest of each of the game's `lasting_events`, by type and ghost, and its `GameOver`. Views
# get these again after a jump, because a keyframe does not include them.
LastingEvents = dict[tuple[type, str], Event]


class Recording:
    """Keeps a game's commands, and some checkpoints to play them from."""

    def __init__(
        self, game: Game, commands: dict[int, list[GameCommand]] | None = None, last_frame: int = 0
    ) -> None:
        """`game` has not begun. It is moved to whichever frame the recording goes to."""
        self.game, self.commands, self.last_frame = game, commands or {}, last_frame
        self.marks: dict[str, Line] = {}  # the first line of each of `MARKS`
        self.source: Path | None = None  # a file that holds these frames
        self.milestones: list[LifeLost | LevelCleared] = []  # as far as the game has been played
        self.counts = Counter[type]()  # of the lasting events up to the game's frame, by class
        self.way_out: WayOut | None = None  # of an escape, for views to draw
        self.frames_before_death = round(SECONDS_BEFORE_DEATH / game.frame_seconds)
        self._end: Line = {}  # the last line of the log that was read
        self._furthest = 0  # the last frame that `game` has played
        self._lasting: LastingEvents = {}
        self._lasting_kinds: tuple[type[Event], ...] = (GameOver, *game.lasting_events)
        self._spacing = CHECKPOINT_FRAMES
        self._checkpoints = [self._checkpoint()]
        self._close: deque[_Checkpoint] = deque(maxlen=MOST_CLOSE)

    @classmethod
    def load(cls, log: LogReader, game: Game) -> "Recording":
        """Read a log or an extract of `game`. Nothing is played yet."""
        recording = cls(game)
        recording.log, recording.source, log.skip_quiet_frames = log, Path(log.name), True
        for line in log:
            if command := command_of(line, log, game):
                recording.commands.setdefault(line["frame"], []).append(command)
            elif line["event"] in MARKS:
                recording.marks.setdefault(line["event"], line)
            elif line["event"] in ("stopped", "frame"):
                recording._end = line
        recording.last_frame = log.last_frame
        return recording

    @cached_property
    def log(self) -> LogReader:
        """Names the recording in errors. `load` sets it to the log that was read."""
        return LogReader(io.StringIO(to_json(whole_line(self.game.header(), 0))), "the game")

    def lines(self) -> list[Line]:
        """Return the lines of an extract, without its last line."""
        applied = (
            whole_line(CommandApplied(command.name, command.arguments()), frame)
            for frame, commands in self.commands.items()
            for command in commands
        )
        lines: list[Line] = [whole_line(self.game.header(), 0), *applied, *self.marks.values()]
        return sorted(lines, key=lambda line: line["frame"])

    @property
    def deaths(self) -> list[LifeLost]:
        return [event for event in self.milestones if isinstance(event, LifeLost)]

    @property
    def retry_frame(self) -> int | None:
        """The frame just before the last death. In a game with no lives, losing is the death."""
        deaths = [death.frame for death in self.deaths]
        if not deaths and self.game.outcome == "lost":
            deaths = [self.game.frame]
        if not deaths or deaths[-1] <= 1:
            return None
        return max(1, *deaths[:-1], deaths[-1] - self.frames_before_death)

    def new_game(self) -> Game:
        """Return another copy of the game, before its first frame."""
        game = self.game.fork()
        self._checkpoints[0].restore(game)
        return game

    def play(self, game: Game, last_frame: int | None = None) -> Iterator[list[Event]]:
        """Play the commands in a copy of the game, and yield each frame's events."""
        end = self.last_frame if last_frame is None else last_frame
        while game.frame < end and game.outcome == "running":
            yield play_frame(game, self.commands.get(game.frame + 1, []), self.log)
        if last_frame is None and not self._ends_as(game):
            self.log.replay_differs = True

    def next_frame(self) -> list[Event]:
        """Play the next frame as it was played before."""
        return self._noted(next(self.play(self.game, self.game.frame + 1)))

    def add_frame(self, commands: Sequence[GameCommand] = ()) -> list[Event]:
        """Play a new frame after the last."""
        events = self.game.step(commands)
        self.last_frame = self.game.state.frame
        if commands:
            self.commands[self.last_frame] = list(commands)
        return self._noted(events)

    def go_to(self, frame: int) -> None:
        earlier = (each for each in (*self._checkpoints, *self._close) if each.frame <= frame)
        start = max(earlier, key=lambda each: each.frame)
        if not start.frame <= self.game.frame <= frame:
            start.restore(self.game)
            self._lasting, self.counts = dict(start.lasting), start.counts.copy()
        for events in self.play(self.game, None if frame == self.last_frame else frame):
            self._noted(events)
            played = self.game.state.frame
            if played % CLOSE_FRAMES == 0 and frame - played < CLOSE_FRAMES * MOST_CLOSE:
                self._close.append(self._checkpoint())

    def cut_back_to(self, frame: int) -> None:
        """Go to `frame`, or to the game's end if that is earlier, and forget what came later."""
        self.go_to(frame)
        frame = self.last_frame = self._furthest = self.game.frame
        self._end = {}
        while self.commands and next(reversed(self.commands)) > frame:
            self.commands.popitem()
        while self.milestones and self.milestones[-1].frame > frame:
            self.milestones.pop()
        while self._checkpoints[-1].frame > frame:
            self._checkpoints.pop()
        self._close = deque((each for each in self._close if each.frame <= frame), MOST_CLOSE)
        self.marks = {name: line for name, line in self.marks.items() if line["frame"] <= frame}

    def branch(self, frame: int | None = None) -> "Recording":
        """Return an independent recording that is at `frame`, or at the last, and ends there."""
        frame = self.last_frame if frame is None else frame
        if frame > self._furthest:  # play these frames here, so that no later branch need do so
            self.go_to(frame)
        branch = copy(self)
        branch.game, branch.commands = self.game.fork(), dict(self.commands)
        branch.milestones, branch._checkpoints = list(self.milestones), list(self._checkpoints)
        branch._lasting, branch.counts = dict(self._lasting), self.counts.copy()
        branch._close = self._close.copy()
        branch.cut_back_to(frame)
        return branch

    def redraw(self, *, live: bool) -> Redraw:
        """Return what views need to draw the game's frame, if they have not seen the one before."""
        game, way = self.game, [self.way_out] if self.way_out else []
        lasting = self._lasting.values()
        return Redraw((game.keyframe(), *lasting, *way, game.picture()), game.frame, live)

    def _ends_as(self, game: Game) -> bool:
        """Whether `game` agrees with the last line. A killed game's is a `frame` line."""
        if self._end.get("event") == "frame":
            return self._end["frame"] != game.frame or agrees(self._end, game.picture())
        return self._end.get("digest") in (None, game.digest())

    def _noted(self, events: list[Event]) -> list[Event]:
        for event in events:
            if isinstance(event, self._lasting_kinds):
                self._lasting[type(event), getattr(event, "ghost", "")] = event
                self.counts[type(event)] += 1
        if (frame := self.game.state.frame) > self._furthest:
            self._furthest = frame
            self.milestones += [e for e in events if isinstance(e, LifeLost | LevelCleared)]
            if frame % self._spacing == 0:
                self._add_checkpoint()
        return events

    def _add_checkpoint(self) -> None:
        self._checkpoints.append(self._checkpoint())
        kept = len(self._checkpoints)
        if kept > MOST_CHECKPOINTS or kept * len(self._lasting) > MOST_LASTING:
            del self._checkpoints[1::2]
            self._spacing *= 2

    def _checkpoint(self) -> "_Checkpoint":
        return _Checkpoint(self.game, self._lasting, self.counts)


class _Checkpoint:
    """The state's byte arrays are compressed, because they have a byte for each pellet."""

    def __init__(self, game: Game, lasting: LastingEvents, counts: Counter[type]) -> None:
        self.frame, self.lasting, self.counts = game.frame, dict(lasting), counts.copy()
        self._snapshot = game.snapshot()
        self._compressed: dict[str, bytes] = {}
        for field in fields(self._snapshot.state):
            if isinstance(array := getattr(self._snapshot.state, field.name), bytearray):
                self._compressed[field.name] = zlib.compress(array, zlib.Z_BEST_SPEED)
                array.clear()

    def restore(self, game: Game) -> None:
        game.restore(self._snapshot)
        for name, compressed in self._compressed.items():
            getattr(game.state, name).extend(zlib.decompress(compressed))


def command_of(line: Line, log: LogReader, game: Game) -> GameCommand | None:
    """Return the line's command, or None if the line holds no command that `game` takes."""
    if line["event"] != "command":
        return None
    with log.reading(line):
        if kind := {kind.name: kind for kind in game.commands}.get(line["name"]):
            return kind(**{f.name: line[f.name] for f in fields(kind) if f.name in line})
    return None


def play_frame(game: Game, commands: list[GameCommand], log: LogReader) -> list[Event]:
    """Play one frame. If the game refuses a command, the error names the log and the frame."""
    frame = game.frame + 1
    try:
        return game.step(commands)
    except InputError as problem:  # a command that does not fit the game, or a failing mod
        raise log.error(str(problem), f"frame {frame}") from None
