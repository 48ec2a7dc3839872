"""The symbols that make up a string, and their creator."""

from dataclasses import dataclass

from pacman.core import Rng, Tile
from pacman.entities import Entity
from pacman.factories.creators import Creator
from pacman.games.quickhit.events import CHARACTERS


@dataclass
class Symbol(Entity):
    character: str


class SymbolCreator(Creator[Symbol]):
    def __init__(self, length: int) -> None:
        self._places = [Tile(x, 0) for x in range(length)]
        self._characters = CHARACTERS[:length]

    def create(self, tile: Tile, number: int, rng: Rng) -> Symbol:
        return Symbol(tile, rng.choice(self._characters))

    def new_string(self, rng: Rng, unlike: str) -> str:
        """Draw a string other than `unlike`: a repeat would look as if the answer was ignored."""
        while True:
            string = "".join(symbol.character for symbol in self.populate(self._places, rng))
            if string != unlike or len(self._characters) == 1:
                return string
