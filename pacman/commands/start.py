from typing import Protocol

from pacman.commands.command import GameCommand


class Startable(Protocol):
    def start(self) -> None: ...


class Start(GameCommand):
    """For a game that waits until the player is ready."""

    name = "start"

    def execute(self, game: Startable) -> None:
        game.start()
