"""How a user's bot sees and plays a small game. Each game's own `bot_view.py` adds the rest."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random
from typing import Any, ClassVar, Self

from pacman.bots.bot import move_of
from pacman.bots.forks import AnyFork, Moment, random_seed_of
from pacman.bus import Event, EventBus, FrameAdvanced, GameStarted, PhaseChanged
from pacman.bus.requests import AskForGame
from pacman.commands import Command
from pacman.commands.start import Start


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


Ask = Callable[[SmallBotView], list[Command]]


class SmallBotPlayer:
    """Starts the game, asks the bot before frames of play, and publishes its commands."""

    view_class: ClassVar[type[SmallBotView]]
    keyframe_class: ClassVar[type[Event]]

    def __init__(self, ask: Ask, bus: EventBus) -> None:
        self._ask, self._bus = ask, bus
        self._in_play = False  # whether the next frame is one of play
        self._random = Random(0)
        self._game: object = None
        bus.subscribe(GameStarted, self._on_start)
        bus.subscribe(self.keyframe_class, self._on_keyframe)
        bus.subscribe(PhaseChanged, self._on_phase)
        bus.subscribe(FrameAdvanced, self._on_frame)

    def has_choice(self, frame: Any) -> bool:
        """Whether to ask the bot after this frame."""
        return True

    @staticmethod
    def commands_of(answer: object) -> list[Command]:
        """Read a bot's answer, by default a direction. Raises ValueError if it means nothing."""
        return [move] if (move := move_of(answer)) else []

    def is_needed(self, command: Command) -> bool:
        """A command that would change nothing is not sent, so that it stays out of the log."""
        return True

    def _on_start(self, game: GameStarted) -> None:
        self._random.seed(game.seed)
        self._bus.publish(Start())

    def _on_keyframe(self, keyframe: Event) -> None:
        self._keyframe = keyframe
        self._bus.publish(AskForGame(self._borrow))

    def _borrow(self, game: object) -> None:
        self._game = game

    def _on_phase(self, event: PhaseChanged) -> None:
        self._in_play = event.phase == "playing"

    def _on_frame(self, frame: FrameAdvanced) -> None:
        if self._in_play and self.has_choice(frame):
            view = self.view_class(self._keyframe, frame, self._random, self._game)
            for command in filter(self.is_needed, self._ask(view)):
                self._bus.publish(command)
