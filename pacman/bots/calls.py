"""Calling a user's bot, with its folder's modules and with random numbers that the seed decides."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from pacman.bus import EventBus, GameStarted
from pacman.bus.requests import AskForGame
from pacman.core.global_random import GlobalRandom
from pacman.files.user_modules import Folder


class _LastCall(ExitStack):
    """Undoes what was set up for the last call of a bot."""

    set_up_for: object = None


_last_calls: dict[EventBus, _LastCall] = {}


@contextmanager
def only_bots_on(bus: EventBus) -> Iterator[None]:
    """Promise that no other code of the user's needs `random` or `sys.modules` in this block.

    A bot's state then stays in place between its calls. Swapping it takes longer than a frame.
    """
    try:
        with _LastCall() as _last_calls[bus]:
            yield
    finally:
        del _last_calls[bus]


class BotCalls:
    def __init__(self, bus: EventBus, ghost: str = "", folder: Folder | None = None) -> None:
        self._bus, self._ghost, self._folder = bus, ghost, folder
        self._random = GlobalRandom(ghost)
        bus.subscribe(GameStarted, self._seed)
        bus.publish(AskForGame(self._seed))  # a scenario's game has started already

    def call(self, function: Callable[..., Any], *arguments: object) -> Any:
        if (last := _last_calls.get(self._bus)) is None:
            with ExitStack() as undo:
                self._set_up(undo)
                return function(*arguments)
        if last.set_up_for != (needed := (self._random, "numpy" in sys.modules)):
            last.close()
            self._set_up(last)
            last.set_up_for = needed
        return function(*arguments)

    def _seed(self, game: Any) -> None:
        self._random = GlobalRandom(f"bot {self._ghost} {game.seed}")

    def _set_up(self, undo: ExitStack) -> None:
        undo.enter_context(self._random.in_use())
        if self._folder:
            undo.enter_context(self._folder.in_use())
