"""From the characters of a map to entities."""

from pacman.factories.board import Board, build_board
from pacman.factories.registry import Registry, course_registry

__all__ = ["Board", "Registry", "build_board", "course_registry"]
