"""How a user's bot plays a small game. Each game's `bot_view.py` has its view and its answer."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random
from typing import Any, Generic, TypeVar

from pacman.bus import EventBus, FrameAdvanced, GameStarted, PhaseChanged
from pacman.commands import Command
from pacman.commands.start import Start

View = TypeVar("View")


class SmallBotPlayer(ABC, Generic[View]):
    """Starts the game, asks the bot before frames of play, and publishes its commands."""

    def __init__(self, ask: Callable[[View], list[Command]], bus: EventBus) -> None:
        self._ask, self._bus = ask, bus
        self._in_play = False  # whether the next frame is one of play
        self.random = Random(0)
        bus.subscribe(GameStarted, self._on_start)
        bus.subscribe(PhaseChanged, self._on_phase)
        bus.subscribe(FrameAdvanced, self._on_frame)
        self.watch(bus)

    def watch(self, bus: EventBus) -> None:
        """Subscribe to the events that a view needs, besides the frames."""

    @abstractmethod
    def view_of(self, frame: Any) -> View | None:
        """Return None if the bot has nothing to choose after this frame."""

    @staticmethod
    @abstractmethod
    def commands_of(answer: object) -> list[Command]:
        """Raises ValueError for an answer that means nothing in this game."""

    def is_needed(self, command: Command) -> bool:
        """A command that would change nothing is not sent, so that it stays out of the log."""
        return True

    def _on_start(self, game: GameStarted) -> None:
        self.random.seed(game.seed)
        self._bus.publish(Start())

    def _on_phase(self, event: PhaseChanged) -> None:
        self._in_play = event.phase == "playing"

    def _on_frame(self, frame: FrameAdvanced) -> None:
        if self._in_play and (view := self.view_of(frame)) is not None:
            for command in filter(self.is_needed, self._ask(view)):
                self._bus.publish(command)
