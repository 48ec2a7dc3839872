"""From the characters of a map to entities."""

from pacman.factories.board import Board, build_board
from pacman.factories.registry import Cast, Registry, registry_of

__all__ = ["Board", "Cast", "Registry", "build_board", "registry_of"]
