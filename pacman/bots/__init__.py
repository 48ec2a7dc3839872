"""Players that are not people. Each sees only events and sends only commands."""

from pacman.bots.bot import Bot, connect
from pacman.bots.view import View

__all__ = ["Bot", "View", "connect"]
