"""What a user's bot sees of EatBean. docs/games/eatbean.md describes each member."""

from typing import NamedTuple

from pacman.bus import EventBus
from pacman.commands import Command, Move
from pacman.core import Direction, Tile
from pacman.games.bot_view import Ask, SmallBotPlayer, SmallBotView
from pacman.games.eatbean.events import EatBeanFrame, MapLaid
from pacman.games.eatbean.points import beside, ways_from


class Walker(NamedTuple):
    """The hero, or a monster."""

    point: Tile
    heading: Direction | None  # of its last step


class View(SmallBotView):
    def _read(self, laid: MapLaid, frame: EatBeanFrame) -> None:
        self.points, self.beans = laid.points, frame.beans
        hero, *monsters = (Walker(pose.point, pose.heading) for pose in frame.poses)
        self.hero, self.monsters = hero, tuple(monsters)

    def legal_moves(self, point: tuple[int, int] | None = None) -> dict[Direction, Tile]:
        """Return the points beside a point. The default is the hero's."""
        here = self.hero.point if point is None else Tile(*point)
        return {way: beside(here, way) for way in ways_from(here, self.points)}


class EatBeanPlayer(SmallBotPlayer):
    view_class = View
    keyframe_class = MapLaid

    def __init__(self, ask: Ask, bus: EventBus) -> None:
        super().__init__(ask, bus)
        self._last_key: tuple[Move, Tile | None] | None = None  # and where the hero was
        self._hero: Tile | None = None
        bus.subscribe(Move, self._on_move)  # a person may be steering too

    def _on_move(self, move: Move) -> None:
        self._last_key = move, self._hero

    def has_choice(self, frame: EatBeanFrame) -> bool:
        self._hero = frame.hero
        return True

    def is_needed(self, command: Command) -> bool:
        return (command, self._hero) != self._last_key
