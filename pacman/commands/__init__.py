"""Requests from a keyboard, a bot or a test. Nothing reaches the rules any other way."""

from pacman.commands.arrange import Arrange
from pacman.commands.command import Command
from pacman.commands.control import Pause, Quit, Step, TogglePause
from pacman.commands.move import Move, SteerGhost
from pacman.commands.start import Start

__all__ = [
    "Arrange",
    "Command",
    "Move",
    "Pause",
    "Quit",
    "Start",
    "SteerGhost",
    "Step",
    "TogglePause",
]
