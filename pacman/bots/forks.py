"""What a bot may do with a game. The rules import `View`, so their class cannot be named here."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, Protocol, Self, TypeVar

from pacman.bus.events import Event
from pacman.commands.command import GameCommand
from pacman.core import Direction, Tile

View_co = TypeVar("View_co", covariant=True)


class AnyFork(Protocol[View_co]):
    """A private game, of any kind. docs/api.md describes each member."""

    @property
    def frame(self) -> int: ...
    @property
    def outcome(self) -> str: ...
    def view(self) -> View_co: ...
    def step(self, commands: Iterable[GameCommand] = ()) -> list[Event]: ...
    def fork(self, seed: int | None = None) -> Self: ...
    def snapshot(self) -> Any: ...
    def restore(self, saved: Any) -> None: ...
    def digest(self) -> str: ...


class Fork(AnyFork[View_co], Protocol):
    """A private game of Pac-Man."""

    @property
    def at_choice(self) -> bool: ...
    def play_to_choice(self, direction: Direction | str | None = None) -> list[Event]: ...
    def next_choices(self) -> dict[str, dict[Direction, Tile]]: ...
    def play_choices(self, ways: Mapping[str, Direction | str]) -> list[Event]: ...


def random_seed_of(game: Any) -> str:
    """The seed for the `random` of `game.view()`."""
    return f"{game.state.rng.state} {game.frame}"


class Moment:
    """One frame of any game. It copies nothing, so it can be forked only until the game goes on."""

    def __init__(self, game: Any, frame: int) -> None:
        self._game, self._frame = game, frame
        self._state = game and game.state  # going back to a snapshot replaces this object

    def fork(self, random: Random) -> Any:
        game = self._game
        if game is None:
            raise RuntimeError("this view cannot be forked: no game is being played on its bus")
        if game.state is not self._state or game.frame != self._frame:
            raise RuntimeError(
                f"this view is of frame {self._frame}, and its game has moved on; "
                "call fork() while the view is new, and keep the fork"
            )
        return game.fork_for_bot(random.getrandbits(64))
