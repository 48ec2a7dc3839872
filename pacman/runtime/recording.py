"""A log as a recording: the game that its first line starts, and the commands to play it with."""

import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields

from pacman.bus import Event
from pacman.commands.command import GameCommand
from pacman.files import InputError
from pacman.game import Game
from pacman.logbook.lines import to_json, whole_line
from pacman.logbook.reader import Line, LogReader
from pacman.runtime.history import History
from pacman.runtime.played_game import PlayedGame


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


@dataclass(frozen=True)
class Recording:
    log: LogReader
    commands: dict[int, list[GameCommand]]
    last_frame: int
    digest: object  # None if the log has no `stopped` line
    new_game: Callable[[], Game]  # makes the log's game, before its first frame
    in_memory: PlayedGame | None = None  # the game, if it need not be played again

    @classmethod
    def read(cls, log: LogReader, new_game: Callable[[], Game]) -> "Recording":
        game = new_game()  # first, so that a bad header fails before a long read
        commands: dict[int, list[GameCommand]] = {}
        digest = None
        for line in log:
            if command := command_of(line, log, game):
                commands.setdefault(line["frame"], []).append(command)
            elif line["event"] == "stopped":
                digest = line.get("digest")
        return cls(log, commands, log.last_frame, digest, new_game)

    @classmethod
    def of(cls, played: PlayedGame, name: str) -> "Recording":
        """Return the recording of a game that is in memory. It needs no file."""
        header = to_json(whole_line(played.game.header(), 0))
        log = LogReader(io.StringIO(header), name)
        return cls(log, played.commands, played.game.frame, None, played.new_game, played)

    def played(self) -> PlayedGame:
        """Return a new copy of the whole game, at its last frame."""
        if self.in_memory:
            return self.in_memory.fork_at(self.last_frame)
        played = PlayedGame(self.new_game(), self.commands)
        for events in self.play(played.game):
            played.add_frame(events)
        return played

    def play_frame(self, game: Game) -> list[Event]:
        return play_frame(game, self.commands.get(game.frame + 1, []), self.log)

    def play(self, game: Game, last_frame: int | None = None) -> Iterator[list[Event]]:
        """Play `game` on from its current frame, and yield each frame's events."""
        end = self.last_frame if last_frame is None else last_frame
        while game.frame < end and game.outcome == "running":
            yield self.play_frame(game)
        if last_frame is None and self.digest not in (None, game.digest()):
            self.log.replay_differs = True

    def history_to(self, last_frame: int) -> History:
        return History(last_frame, self.commands)
