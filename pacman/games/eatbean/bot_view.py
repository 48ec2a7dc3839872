"""What a user's bot sees of EatBean. docs/games/eatbean.md describes each member."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from pacman.bots.bot import move_of
from pacman.bus import EventBus
from pacman.commands import Command, Move
from pacman.core import Direction, Tile
from pacman.games.bot_player import SmallBotPlayer
from pacman.games.eatbean.events import EatBeanFrame, MapLaid
from pacman.games.eatbean.points import beside, ways_from


class Walker(NamedTuple):
    """The hero, or a monster."""

    point: Tile
    heading: Direction | None  # of its last step


@dataclass(frozen=True)
class View:
    frame: int
    score: int
    points: frozenset[Tile]
    beans: frozenset[Tile]
    hero: Walker
    monsters: tuple[Walker, ...]
    random: Random

    def legal_moves(self, point: tuple[int, int] | None = None) -> dict[Direction, Tile]:
        """Return the points beside a point. The default is the hero's."""
        here = self.hero.point if point is None else Tile(*point)
        return {way: beside(here, way) for way in ways_from(here, self.points)}


class EatBeanPlayer(SmallBotPlayer[View]):
    def watch(self, bus: EventBus) -> None:
        self._last_key: tuple[Move, Tile | None] | None = None  # and where the hero was
        self._hero: Tile | None = None
        bus.subscribe(MapLaid, self._on_map)
        bus.subscribe(Move, self._on_move)  # a person may be steering too

    def _on_map(self, laid: MapLaid) -> None:
        self._points = laid.points

    def _on_move(self, move: Move) -> None:
        self._last_key = move, self._hero

    def view_of(self, frame: EatBeanFrame) -> View:
        self._hero = frame.hero
        hero, *monsters = (Walker(pose.point, pose.heading) for pose in frame.poses)
        maze = self._points, frame.beans
        return View(frame.frame, frame.score, *maze, hero, tuple(monsters), self.random)

    @staticmethod
    def commands_of(answer: object) -> list[Command]:
        return [move] if (move := move_of(answer)) else []

    def is_needed(self, command: Command) -> bool:
        return (command, self._hero) != self._last_key
