"""What a bot's view has in every small game. Each game's own `bot_view.py` adds the rest."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, Self

from pacman.bots.forks import AnyFork, Moment, random_seed_of
from pacman.bus import Event, FrameAdvanced


class SmallBotView(ABC):
    """The game after one frame. docs/games/README.md describes each member."""

    def __init__(self, keyframe: Event, frame: FrameAdvanced, random: Random, game: object) -> None:
        self.frame, self.score, self.random = frame.frame, frame.score, random
        self._moment = Moment(game, frame.frame)
        self._read(keyframe, frame)

    @classmethod
    def of_game(cls, game: Any) -> Self:
        return cls(game.keyframe(), game.picture(), Random(random_seed_of(game)), game)

    def fork(self) -> AnyFork[Self]:
        """Return a private game at this frame, whose chance comes from `random`."""
        fork: AnyFork[Self] = self._moment.fork(self.random)
        return fork

    @abstractmethod
    def _read(self, keyframe: Any, frame: Any) -> None:
        """Set this game's own members."""
