"""A rule that only some games have. The arcade's and a user's are called in the same way."""

from dataclasses import dataclass
from typing import Any

from mypy_extensions import mypyc_attr

from pacman.core.value import Value
from pacman.factories import Board
from pacman.files.config import Config
from pacman.files.problems import Report


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(slots=True)
class Feature(Value):
    """Each game has its own copy, so what it remembers is forked and rewound with the game.

    `game` is a `Play`, which cannot be imported here because it holds the features.
    """

    def only_prepares(self) -> bool:
        """If so, no game needs a copy."""
        return False

    def prepare(self, board: Board, config: Config, report: Report) -> Board:
        """Return the board with this feature's places added."""
        return board

    def start_life(self, game: Any, new_level: bool) -> None:
        """Called when the actors have gone to their starts."""

    def play(self, game: Any) -> None:
        """Called on each frame of play, after Pac-Man has moved and before the ghosts move."""

    def protects(self, game: Any, ghost: str) -> bool:
        """Return True if this ghost, which has touched Pac-Man, does not catch him."""
        return False

    def end_life(self, game: Any) -> None:
        """Called when Pac-Man is caught, or clears the level."""

    def show(self) -> Any:
        """Return what layers need to know, as JSON values. It is logged with each frame."""
        return None
