"""Requests from a keyboard, a bot or a test. Nothing reaches the rules any other way."""

from pacman.commands.command import Command, ControlCommand, GameCommand
from pacman.commands.move import Move
from pacman.commands.quit import Quit

__all__ = ["Command", "ControlCommand", "GameCommand", "Move", "Quit"]
