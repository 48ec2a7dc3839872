"""Goes for the nearest bean that it can take and get away from, whichever way the monsters turn."""

import math

from pacman.bots.paths import traced
from pacman.bus import EventBus, GameStarted
from pacman.commands import Move
from pacman.commands.start import Start
from pacman.core import Direction, Tile
from pacman.games.eatbean.events import EatBeanFrame, MapLaid, Pose
from pacman.games.eatbean.points import beside, touching, ways_from

HORIZON = 56  # of his steps; beyond it a monster could be anywhere
GETAWAY = 32  # steps that he must be sure to live after a bean
FOLLOWED = 6  # steps of a plan, before the next is made

Danger = list[set[Tile]]  # where he might be caught after each of his steps


class EatBeanBot:
    def __init__(self, bus: EventBus) -> None:
        self._bus = bus
        self._exits: dict[Tile, dict[Direction, Tile]] = {}
        self._near: dict[Tile, list[Tile]] = {}
        self._meals: dict[Tile, list[Tile]] = {}  # the beans that each point touches
        self._path: list[Tile] = []  # the points to come
        self._seen: Tile | None = None
        self._pressed: Direction | None = None
        bus.subscribe(GameStarted, lambda _: bus.publish(Start()))
        bus.subscribe(MapLaid, self._on_map)
        bus.subscribe(EatBeanFrame, self._on_frame)

    def _on_map(self, laid: MapLaid) -> None:
        for point in laid.points:
            self._exits[point] = {way: beside(point, way) for way in ways_from(point, laid.points)}
            self._near[point] = [near for near in touching(point, point) if near in laid.points]

    def _on_frame(self, frame: EatBeanFrame) -> None:
        if not self._meals:
            for bean in frame.beans:
                for point in touching(bean, frame.hero):
                    self._meals.setdefault(point, []).append(bean)
        if frame.hero == self._seen:
            return
        self._seen = frame.hero
        ways = {point: way for way, point in self._exits[frame.hero].items()}
        if not self._path or self._path[0] not in ways:  # a person may be steering too
            self._path = self._plan(frame)[:FOLLOWED]
        if self._path and (way := ways[self._path.pop(0)]) is not self._pressed:
            self._pressed = way
            self._bus.publish(Move(way))

    def _plan(self, frame: EatBeanFrame) -> list[Tile]:
        danger = self._danger(*frame.poses)
        came_from, frontier = {frame.hero: frame.hero}, [(frame.hero, 0)]
        for here, steps in frontier:
            if steps and not frame.beans.isdisjoint(self._meals.get(here, ())):
                needed = min(GETAWAY, HORIZON - steps)
                if len(self._escape(here, steps, needed, danger)) >= needed:
                    return traced(came_from, here)
            for point in self._exits[here].values():
                if point not in came_from and (steps >= HORIZON or point not in danger[steps + 1]):
                    came_from[point] = here
                    frontier.append((point, steps + 1))
        return self._escape(frame.hero, 0, HORIZON, danger)

    def _escape(self, start: Tile, step: int, length: int, danger: Danger) -> list[Tile]:
        """A safe walk of that length, or else the longest. It goes straight where it can."""
        best: list[Tile] = []
        tried: set[tuple[Tile, int]] = set()
        walks = [[start]]
        while walks and len(best) <= length:
            walk = walks.pop()
            best, when = max(best, walk, key=len), step + len(walk)
            if len(walk) > length:
                break
            onward = self._exits[walk[-1]].values()
            for point in sorted(onward, key=lambda point: point not in walk[-2:]):
                if point not in danger[when] and (point, when) not in tried:
                    tried.add((point, when))
                    walks.append([*walk, point])
        return best[1:]

    def _danger(self, hero: Pose, *monsters: Pose) -> Danger:
        """They go straight until they are blocked, so most of their future is known."""
        frames = [_frames_until(step, hero) for step in range(HORIZON + 2)]
        danger: Danger = [set() for _ in range(HORIZON + 1)]
        for monster in monsters:
            places, taken = {(monster.point, monster.heading)}, 0
            for step in range(1, HORIZON + 1):
                while (due := _frames_until(taken + 1, monster)) < frames[step + 1]:
                    if due > frames[step]:  # he arrives before it moves on
                        danger[step].update(*(self._near[point] for point, _ in places))
                    places, taken = self._onward(places), taken + 1
                danger[step].update(*(self._near[point] for point, _ in places))
        return danger

    def _onward(
        self, places: set[tuple[Tile, Direction | None]]
    ) -> set[tuple[Tile, Direction | None]]:
        onward: set[tuple[Tile, Direction | None]] = set()
        for point, heading in places:
            exits = self._exits[point]
            onward.update((exits[w], w) for w in ([heading] if heading in exits else exits))
        return onward


def _frames_until(step: int, walker: Pose) -> int:
    return math.ceil((step - walker.wound) / walker.pace - 1e-9)
