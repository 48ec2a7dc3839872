"""EatBean's autopilot. It goes for the nearest bean that is safe, however the monsters turn."""

import math
from collections.abc import Iterable

from pacman.bus import EventBus, GameStarted
from pacman.commands import Move
from pacman.commands.start import Start
from pacman.core import Direction, Tile
from pacman.core.search import Search
from pacman.games.eatbean.events import EatBeanFrame, MapLaid, Pose
from pacman.games.eatbean.points import beans_by_point, beside, touching, ways_from

HORIZON = 56  # the hero's steps to look ahead; after that, a monster could be anywhere
ESCAPE_STEPS = 32  # he must be sure to survive this many steps after a bean
STEPS_PER_PLAN = 6  # the bot plans again after this many steps

Danger = list[set[Tile]]  # where he might be caught after each of his steps
Places = set[tuple[Tile, Direction | None]]  # each point and heading that a monster might have


class EatBeanBot:
    def __init__(self, bus: EventBus) -> None:
        self._bus = bus
        self._exits: dict[Tile, dict[Direction, Tile]] = {}
        self._near: dict[Tile, list[Tile]] = {}
        self._beans_near: dict[Tile, list[Tile]] = {}  # the beans that each point touches
        self._path: list[Tile] = []  # the points to come
        self._last_point: Tile | None = None
        self._pressed: Direction | None = None
        bus.subscribe(GameStarted, lambda _: bus.publish(Start()))
        bus.subscribe(MapLaid, self._on_map)
        bus.subscribe(EatBeanFrame, self._on_frame)

    def _on_map(self, laid: MapLaid) -> None:
        for point in laid.points:
            self._exits[point] = {way: beside(point, way) for way in ways_from(point, laid.points)}
            self._near[point] = [near for near in touching(point, point) if near in laid.points]

    def _on_frame(self, frame: EatBeanFrame) -> None:
        self._beans_near = self._beans_near or beans_by_point(frame.beans, frame.hero)
        if frame.hero == self._last_point:
            return
        self._last_point = frame.hero
        ways = {point: way for way, point in self._exits[frame.hero].items()}
        if not self._path or self._path[0] not in ways:  # a person may be steering too
            self._path = self._plan(frame)[:STEPS_PER_PLAN]
        if self._path and (way := ways[self._path.pop(0)]) is not self._pressed:
            self._pressed = way
            self._bus.publish(Move(way))

    def _plan(self, frame: EatBeanFrame) -> list[Tile]:
        danger = self._danger(*frame.poses)

        def safe_neighbours(here: Tile) -> Iterable[Tile]:
            steps, points = search.steps[here] + 1, self._exits[here].values()
            return points if steps > HORIZON else [p for p in points if p not in danger[steps]]

        search = Search([frame.hero], safe_neighbours)
        for here in search:
            steps = search.steps[here]
            if steps and not frame.beans.isdisjoint(self._beans_near.get(here, ())):
                needed = min(ESCAPE_STEPS, HORIZON - steps)
                if len(self._escape(here, steps, needed, danger)) >= needed:
                    return search.path_to(here)[1:]
        return self._escape(frame.hero, 0, HORIZON, danger)

    def _escape(self, start: Tile, step: int, length: int, danger: Danger) -> list[Tile]:
        """Find a safe walk of `length` steps, or the longest: depth first, trying straight on."""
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
        """Predict the monsters. They go straight until blocked, so they have few choices."""
        frames = [_frames_until(step, hero) for step in range(HORIZON + 2)]
        danger: Danger = [set() for _ in range(HORIZON + 1)]
        for monster in monsters:
            places, taken = {(monster.point, monster.heading)}, 0
            for step in range(1, HORIZON + 1):
                while (due := _frames_until(taken + 1, monster)) < frames[step + 1]:
                    if due > frames[step]:  # the hero arrives before the monster moves on
                        danger[step].update(*(self._near[point] for point, _ in places))
                    places, taken = self._onward(places), taken + 1
                danger[step].update(*(self._near[point] for point, _ in places))
        return danger

    def _onward(self, places: Places) -> Places:
        onward: Places = set()
        for point, heading in places:
            exits = self._exits[point]
            onward.update((exits[w], w) for w in ([heading] if heading in exits else exits))
        return onward


def _frames_until(step: int, walker: Pose) -> int:
    return math.ceil((step - walker.progress) / walker.pace - 1e-9)
