"""Two simple bots, to compare other bots with."""

from pacman.bots.view import View
from pacman.bus import EventBus
from pacman.core import Direction, Tile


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
