from functools import partial

from pacman.bus import EventBus
from pacman.commands import Command, SteerGhost
from pacman.core import Direction
from pacman.ui.game_view import GameView
from pacman.ui.input.press import Press
from pacman.ui.input.steering import Steering
from pacman.ui.pages.game_page import GamePage

# These steer the ghost whatever they are bound to, so that the second player always has keys.
GHOST_KEYS = {"w": Direction.UP, "a": Direction.LEFT, "s": Direction.DOWN, "d": Direction.RIGHT}


class TwoPlayersPage(GamePage):
    """W, A, S and D steer `ghost`, and so does any gamepad but the first."""

    def __init__(
        self, bus: EventBus, view: type[GameView], escape: Command | None, ghost: str
    ) -> None:
        super().__init__(bus, view, escape)
        self.view.has_second_player = True
        self._ghost = Steering(self.view_bus, partial(SteerGhost, ghost))

    def claims(self, press: Press) -> bool:
        return _ghosts_way(press) is not None

    def steering_of(self, press: Press) -> tuple[Steering, Direction] | None:
        way = _ghosts_way(press)
        return (self._ghost, way) if way else super().steering_of(_as_pacmans(press))

    def on_key(self, press: Press) -> Command | None:
        if way := _ghosts_way(press):
            return self._ghost.turn(way) if self.running and not press.repeated else None
        return super().on_key(_as_pacmans(press))


def _as_pacmans(press: Press) -> Press:
    """Let the arrows steer Pac-Man even if the user has left him only W, A, S and D."""
    return press._replace(action=press.action or press.direction)


def _ghosts_way(press: Press) -> Direction | None:
    return press.direction if press.pad else GHOST_KEYS.get(press.name)
