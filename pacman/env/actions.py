"""The five actions, which are the same for every agent."""

from operator import index
from typing import SupportsIndex

from pacman.commands import Move
from pacman.core import DIRECTIONS
from pacman.files import InputError

MEANINGS = ("NOOP", *(way.name for way in DIRECTIONS))  # in Atari's words
_MOVES = dict(enumerate([(), *((Move(way),) for way in DIRECTIONS)]))


def moves_of(action: SupportsIndex) -> tuple[Move, ...]:
    """The action's one key, or none."""
    try:
        return _MOVES[index(action)]
    except (KeyError, TypeError):
        choices = "0 (no key), 1 (up), 2 (left), 3 (down) or 4 (right)"
        raise InputError(f"an action is {choices}, and not {action!r}") from None
