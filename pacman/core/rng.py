from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import index
from typing import TypeVar

from pacman.core.value import Value

Item = TypeVar("Item")

_MASK = 2**64 - 1


@dataclass(slots=True)
class Rng(Value):
    """SplitMix64. Its state is one integer, and its numbers are the same on every Python."""

    state: int  # at first, the seed

    def __post_init__(self) -> None:
        self.state = index(self.state) & _MASK  # a NumPy integer would overflow

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1."""
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((mixed ^ (mixed >> 31)) * limit) >> 64

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(len(left))]
