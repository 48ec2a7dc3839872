from typing import Protocol

from pacman.commands.command import GameCommand


class Startable(Protocol):
    def start(self) -> None: ...


class Start(GameCommand):
    """Start a game that is waiting for the player to be ready."""

    name = "start"

    def execute(self, game: Startable) -> None:
        game.start()
