from dataclasses import dataclass

from pacman.app.logged_games import game_of
from pacman.factories.mods import Mods
from pacman.logbook.reader import LogReader
from pacman.rules.game import MazeGame
from pacman.runtime.recording import Recording


@dataclass(frozen=True)
class MazeRecording(Recording[MazeGame]):
    """The test kit plays only Pac-Man."""

    mods: Mods | None = None

    @classmethod
    def of(cls, log: LogReader, mods: Mods | None) -> "MazeRecording":
        def new_game() -> MazeGame:
            if not isinstance(game := game_of(log, mods), MazeGame):
                raise log.error(f"this is a log of {game.name}; a scenario plays only Pac-Man")
            return game

        read = Recording.read(log, new_game)
        return cls(log, read.commands, read.last_frame, read.digest, new_game, mods)
