"""Players that are not people. A bot sees only events and forks, and sends only commands."""

from pacman.bots.bot import Bot, GhostBot, GhostView, connect, connect_ghost
from pacman.bots.forks import Fork
from pacman.bots.view import Figure, View
from pacman.core import Tile

__all__ = [
    "Bot",
    "Figure",
    "Fork",
    "GhostBot",
    "GhostView",
    "Tile",
    "View",
    "connect",
    "connect_ghost",
]
