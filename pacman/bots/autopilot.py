"""Goes for the nearest pellet, by a way that leaves room to escape."""

import math
from collections import deque
from typing import NamedTuple

from pacman.bots.chart import Chart, Stretch
from pacman.bus import EventBus
from pacman.commands import Move
from pacman.core import Direction, Tile
from pacman.games.maze.events import LevelStarted, MazeFrame, PelletEaten

# All in tiles.
LOOK_AHEAD = 14  # a way that stays clear of ghosts for this long counts as an escape
CLEARANCE = 1.2  # a touch is at 0.75, and a ghost round a corner is nearer than its path

RELUCTANCE = 2  # what turning back must gain, or he would dither between two ways much alike


class Opening(NamedTuple):
    """One key, and the first tile that it commits Pac-Man to."""

    key: Direction
    tile: Tile
    distance: float
    came_from: Tile


class Prospect(NamedTuple):
    """What an opening leads to. Less is better, field by field."""

    room_lacking: float
    pellet_distance: float


class Autopilot:
    def __init__(self, bus: EventBus) -> None:
        self._bus = bus
        self._pilot: _Pilot | None = None
        self._planned_for: object = None
        self._last_key: Direction | None = None
        bus.subscribe(LevelStarted, self._on_level)
        bus.subscribe(PelletEaten, self._on_pellet)
        bus.subscribe(MazeFrame, self._on_frame)

    def _on_level(self, event: LevelStarted) -> None:
        self._pilot = _Pilot(event)

    def _on_pellet(self, event: PelletEaten) -> None:
        if self._pilot:
            self._pilot.eat(event.tile)

    def _on_frame(self, frame: MazeFrame) -> None:
        if not self._pilot or frame.phase != "playing":
            self._planned_for = self._last_key = None
            return
        here = self._pilot.chart.locate(frame.pacman.pos, frame.pacman.heading)
        situation = (here.ahead, len(self._pilot.pellets))
        if here.to_go and situation == self._planned_for:
            return
        self._planned_for = situation
        key = self._pilot.best_key(frame, here)
        if key is frame.pacman.heading.opposite:  # see it through, at least to the next tile
            self._planned_for = (here.behind, len(self._pilot.pellets))
        if key is not self._last_key:
            self._last_key = key
            self._bus.publish(Move(key))


class _Pilot:
    """The autopilot's knowledge of one level."""

    def __init__(self, level: LevelStarted) -> None:
        self.chart = Chart(level.maze)
        self.pellets = set(level.pellets)
        self._ghost_pace = level.top_ghost_speed / level.pacman_speed
        # Guides him beyond LOOK_AHEAD. It is costly, so it is worked out only when he needs it.
        self._to_pellets: dict[Tile, int] = {}

    def eat(self, tile: Tile) -> None:
        self.pellets.discard(tile)
        self._to_pellets = {}

    def best_key(self, frame: MazeFrame, here: Stretch) -> Direction:
        heading = frame.pacman.heading
        horizon = (LOOK_AHEAD + 2) * self._ghost_pace + CLEARANCE
        ghosts = {g: self.chart.locate(g.pos, g.heading).ahead for g in frame.ghosts}
        in_reach = LOOK_AHEAD + 3 + horizon
        near = [g for g in ghosts if self.chart.tiles_apart(ghosts[g], here.ahead) < in_reach]
        danger = self.chart.ghost_distances(near, horizon)
        openings = self._openings(here, heading, danger)
        prospects = [self._explore(opening, danger) for opening in openings]
        if min(prospects).pellet_distance == math.inf and here.ahead not in self._to_pellets:
            statues = () if self._ghost_pace else set(ghosts.values())
            self._to_pellets = self.chart.distances_from(
                sorted(self.pellets), statues, here.ahead, and_on=LOOK_AHEAD + 2
            )
            prospects = [self._explore(opening, danger) for opening in openings]
        for index, (room_lacking, pellet_distance) in enumerate(prospects):
            if openings[index].key is heading.opposite:
                lacking = room_lacking and room_lacking + RELUCTANCE
                prospects[index] = Prospect(lacking, pellet_distance + RELUCTANCE)
        return openings[prospects.index(min(prospects))].key

    def _openings(
        self, here: Stretch, heading: Direction, danger: dict[Tile, float]
    ) -> list[Opening]:
        behind, ahead, to_go = here
        openings = []
        if not to_go or self._is_safe(ahead, to_go, danger):
            openings = [
                Opening(way, beside, to_go + 1, ahead)
                for way, beside in self.chart.ways(ahead).items()
                if not (to_go and way is heading.opposite)
            ] or [Opening(heading, ahead, to_go, behind)]
            openings.sort(key=lambda opening: opening.key is heading.opposite)
        if to_go:
            openings.append(Opening(heading.opposite, behind, 1 - to_go, ahead))
        return openings

    def _explore(self, opening: Opening, danger: dict[Tile, float]) -> Prospect:
        """Search outward through the tiles that he would reach well before any ghost."""
        room, pellet, far_pellet = 0.0, math.inf, math.inf
        if opening.distance > 1 and opening.came_from in self.pellets:
            pellet = opening.distance - 1
        seen = {opening.came_from, opening.tile}
        frontier = deque([(opening.tile, opening.distance)])
        while frontier and not (room == LOOK_AHEAD and pellet < math.inf):
            tile, distance = frontier.popleft()
            if not self._is_safe(tile, distance, danger):
                continue
            room = max(room, min(distance, LOOK_AHEAD) if tile in danger else LOOK_AHEAD)
            if tile in self.pellets:
                pellet = min(pellet, distance)
            if distance >= LOOK_AHEAD:
                far_pellet = min(far_pellet, distance + self._to_pellets.get(tile, math.inf))
                continue
            for beside in self.chart.ways(tile).values():
                if beside not in seen:
                    seen.add(beside)
                    frontier.append((beside, distance + 1))
        return Prospect(LOOK_AHEAD - room, min(pellet, far_pellet))

    def _is_safe(self, tile: Tile, distance: float, danger: dict[Tile, float]) -> bool:
        return danger.get(tile, math.inf) - distance * self._ghost_pace >= CLEARANCE
