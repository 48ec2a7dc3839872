"""Turns the value of `--bot` into a player, which may start in the middle of a game."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeVar

from pacman.bots.bot import BotPlayer, move_of
from pacman.bots.calls import BotCalls
from pacman.bots.lookahead import Lookahead
from pacman.bots.route import RouteEnded
from pacman.bots.view import View
from pacman.bus import Event, EventBus, FrameAdvanced, GameStarted, PhaseChanged
from pacman.bus.requests import AskForGame
from pacman.bus.view_updates import PelletsRemoved
from pacman.commands import Command
from pacman.core import Direction, Tile
from pacman.files.problems import InputError, shorten
from pacman.files.user_code import failure_of
from pacman.files.user_modules import Folder, UserCode

Player = Callable[[EventBus], object]  # it subscribes to the events that it needs
Answer = TypeVar("Answer")

BUILT_IN = ("autopilot", "lookahead", "random", "idle")
OR_YOUR_OWN = "or name your own, as package.module:Class or file.py:Class"


class AnyBot(Protocol):
    """A bot for any of the games. Each game has its own view, and its own kind of answer."""

    def choose(self, view: Any) -> object: ...


def pacman_player(bot: str | Callable[[], AnyBot]) -> Player:
    """Return the player for a bot: a built-in name, `module:Class`, `file.py:Class`, or a class."""
    if bot == "lookahead":
        return lambda bus: _connect_built_in(Lookahead(), bus)
    if bot == "random":
        return lambda bus: _connect_built_in(RandomBot(), bus)
    return UsersBot(bot).player(BotPlayer, move_of)


def _connect_built_in(bot: AnyBot, bus: EventBus) -> None:
    """Quicker than `connect`, because these bots draw only from `view.random`."""
    BotPlayer(lambda view: move_of(bot.choose(view)), bus)


class UsersBot:
    """Makes a new bot for each game, and turns the bot's exceptions into one clear message."""

    def __init__(
        self, bot: str | Callable[[], Any], role: str = "bot", parameters: str = "view"
    ) -> None:
        name, self._source, self._make, self._folder = _find_bot(bot)
        self._subject = f"the {role} {name}"
        if isinstance(self._make, type) and not hasattr(self._make, "choose"):
            needs = f"needs a method choose(self, {parameters})"
            raise InputError(f"{self._source or name}: {self._subject} {needs}")

    def player(self, kind: Callable[..., object], read: Callable[[object], object]) -> Player:
        """`kind` is a class like `BotPlayer`, and `read` turns the bot's answer into commands."""

        def join(bus: EventBus) -> None:
            self.follow(bus)
            kind(partial(self.ask, read), bus)

        return join

    def follow(self, bus: EventBus, ghost: str = "") -> None:
        self._call = BotCalls(bus, ghost, self._folder).call
        bus.subscribe(GameStarted, self._begin)  # the log has begun by then, and records a failure

    def ask(
        self, read: Callable[[object], Answer], view: Any, *more: object, about: str = ""
    ) -> Answer:
        try:
            return read(self._call(self._bot.choose, view, *more))
        except BaseException as error:
            subject = f"on frame {view.frame}, {about}{self._subject}"
            raise failure_of(subject, error, self._source) from error

    def _begin(self, game: GameStarted) -> None:
        try:
            self._bot = self._call(self._make)
        except BaseException as error:
            raise failure_of(f"making {self._subject}", error, self._source) from error


def _find_bot(
    bot: str | Callable[[], Any],
) -> tuple[str, str | None, Callable[[], Any], Folder | None]:
    """Return the name of a user's bot, its file, what makes one, and the folder of its modules."""
    if not isinstance(bot, str):
        if not callable(bot):
            raise InputError(f"a bot is a name or a class, and not {shorten(repr(bot))}")
        kind = getattr(bot, "func", bot)  # a `partial` keeps its class in `func`
        module = sys.modules.get(getattr(kind, "__module__", ""))
        return getattr(kind, "__name__", "?"), getattr(module, "__file__", None), bot, None
    location, _, name = bot.rpartition(":")
    if not (location and name.isidentifier()):
        raise InputError(
            f"unknown bot '{shorten(bot)}'; choose from: {', '.join(BUILT_IN)}; {OR_YOUR_OWN}"
        )
    code, is_file = UserCode.current(), location.endswith(".py")
    module, folder = code.run_file(Path(location)) if is_file else code.import_module(location)
    names = vars(module)
    source = names.get("__file__")
    if not callable(found := names.get(name)):
        classes = {key: value for key, value in names.items() if isinstance(value, type)}
        others = [key for key, kind in classes.items() if hasattr(kind, "choose") and key != "Bot"]
        hint = f"; it has {', '.join(others)}" if others else ""
        raise InputError(f"{source or location}: there is no class {name}{hint}")
    return name, source, found, folder


def idle(bus: EventBus) -> None:
    """Press nothing."""


class RandomBot:
    """Takes a random way out of each tile, and turns back only at a dead end."""

    def __init__(self) -> None:
        self._chosen_for: tuple[Tile, int] | None = None

    def choose(self, view: View) -> Direction | None:
        pacman = view.pacman
        if self._chosen_for == (pacman.next_tile, view.lives) and pacman.pos != pacman.next_tile:
            return None
        ways = list(view.legal_moves())
        onward = [way for way in ways if way.opposite is not pacman.heading]
        if not onward and pacman.pos != pacman.next_tile:  # a key now would turn him back early
            return None
        self._chosen_for = pacman.next_tile, view.lives
        return view.random.choice(onward or ways)


def starting_after(frame: int, player: Player) -> Player:
    """Return a player whose first choice is for the frame after `frame`.

    A bot chooses when it sees a frame, and expects its keys to be obeyed. So it gets the earlier
    events, from which it learns the maze and the pellets, but none of the earlier frames.
    """

    def connect(bus: EventBus) -> None:
        own_bus = EventBus.private()
        unsent: list[Command] = []

        def pass_on(event: Event) -> None:
            is_frame = isinstance(event, FrameAdvanced)
            if is_frame and event.frame < frame:
                return
            if isinstance(event, PhaseChanged):  # the game has begun, and needs no `Start`
                unsent.clear()
            own_bus.publish(event)
            own_bus.raise_failures()
            while is_frame and unsent:
                bus.publish(unsent.pop(0))

        own_bus.subscribe(Command, unsent.append)
        own_bus.subscribe(AskForGame, bus.publish)
        own_bus.subscribe(RouteEnded, bus.publish)
        bus.subscribe(Event, pass_on)
        bus.subscribe(PelletsRemoved, own_bus.publish)
        player(own_bus)

    return connect if frame else player
