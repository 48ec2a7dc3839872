"""What a string is made of, and the creator that deals them."""

from dataclasses import dataclass

from pacman.core import Rng, Tile
from pacman.entities import Entity
from pacman.factories.creators import Creator
from pacman.games.quickhit.events import CHARACTERS


@dataclass(eq=False)
class Symbol(Entity):
    character: str


class SymbolCreator(Creator[Symbol]):
    def __init__(self, length: int) -> None:
        self._places = [Tile(x, 0) for x in range(length)]
        self._characters = CHARACTERS[:length]

    def create(self, tile: Tile, number: int, rng: Rng) -> Symbol:
        return Symbol(tile, self._characters[rng.below(len(self._characters))])

    def deal(self, rng: Rng, unlike: str) -> str:
        """The same string twice running would look as if the answer had not been taken."""
        while True:
            string = "".join(symbol.character for symbol in self.populate(self._places, rng))
            if string != unlike or len(self._characters) == 1:
                return string
