"""What a mods file needs, to extend Pac-Man. Importing this needs no pygame."""

from pacman.commands.command import GameCommand
from pacman.loading.mods import Mods
from pacman.rules.feature import Feature
from pacman.rules.play import Play

__all__ = ["Feature", "GameCommand", "Mods", "Play"]
