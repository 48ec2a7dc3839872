from typing import Any

from pacman.commands.command import GameCommand


class Start(GameCommand):
    """Start a game that is waiting for the player to be ready."""

    name = "start"

    def execute(self, game: Any) -> None:
        game.start()
