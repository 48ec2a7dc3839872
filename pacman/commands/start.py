from pacman.commands.command import GameCommand


class Start(GameCommand):
    """Start a game that is waiting for the player to be ready."""

    name = "start"
