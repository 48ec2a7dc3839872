"""A moment that a played game can go back to, kept in little memory."""

import zlib
from collections import Counter
from dataclasses import fields

from pacman.bus import Event
from pacman.game import Game

# The latest of each of the game's `lasting_events`, by type and ghost, and its `GameOver`. Views
# get these again after a jump, because a keyframe does not include them.
LastingEvents = dict[tuple[type, str], Event]


class Checkpoint:
    """The state's byte arrays are compressed, because they have a byte for each pellet."""

    def __init__(self, game: Game, lasting: LastingEvents, counts: Counter[type]) -> None:
        self.frame, self.lasting, self.counts = game.frame, dict(lasting), counts.copy()
        self._snapshot = game.snapshot()
        self._compressed: dict[str, bytes] = {}
        for field in fields(self._snapshot.state):
            if isinstance(array := getattr(self._snapshot.state, field.name), bytearray):
                self._compressed[field.name] = zlib.compress(array, zlib.Z_BEST_SPEED)
                array.clear()

    def restore(self, game: Game) -> None:
        game.restore(self._snapshot)
        for name, compressed in self._compressed.items():
            getattr(game.state, name).extend(zlib.decompress(compressed))
