"""A log as a recording: the game that its first line starts, and the commands to play it with."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from pacman.bus import Event
from pacman.commands.command import GameCommand
from pacman.files import InputError
from pacman.game import Game
from pacman.logbook.decoding import command_of
from pacman.logbook.reader import LogReader
from pacman.runtime.history import History

Kind = TypeVar("Kind", bound=Game, covariant=True)


def play_frame(game: Game, commands: list[GameCommand], log: LogReader) -> list[Event]:
    try:
        return game.step(commands)
    except InputError as problem:  # a set-up that does not fit the map, or a mod
        raise log.error(str(problem), f"frame {game.frame}") from None


@dataclass(frozen=True)
class Recording(Generic[Kind]):
    log: LogReader
    commands: dict[int, list[GameCommand]]
    last_frame: int
    digest: object  # None if the log has no `stopped` line
    new_game: Callable[[], Kind]  # the log's, before its first frame

    @classmethod
    def read(cls, log: LogReader, new_game: Callable[[], Kind]) -> "Recording[Kind]":
        kinds = new_game().commands  # and a bad header fails before a long read
        commands: dict[int, list[GameCommand]] = {}
        digest = None
        for line in log:
            if command := command_of(line, log, kinds):
                commands.setdefault(line["frame"], []).append(command)
            elif line["event"] == "stopped":
                digest = line.get("digest")
        return cls(log, commands, log.last_frame, digest, new_game)

    def play_frame(self, game: Game) -> list[Event]:
        return play_frame(game, self.commands.get(game.frame + 1, []), self.log)

    def play(self, game: Game, as_far_as: int | None = None) -> Iterator[list[Event]]:
        """Each frame's events, from where `game` stands."""
        last_frame = self.last_frame if as_far_as is None else as_far_as
        while game.frame < last_frame and game.outcome == "running":
            yield self.play_frame(game)
        if as_far_as is None and self.digest not in (None, game.digest()):
            self.log.replays_otherwise = True

    def past(self, last_frame: int) -> History:
        return History(last_frame, self.commands)
