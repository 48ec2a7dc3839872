"""Goes for the nearest pellet, or a blue ghost, by a way that leaves room to escape."""

import math
from collections import deque
from typing import NamedTuple

from pacman.bots.chart import Chart, Stretch
from pacman.bots.ghost_watch import Watch, watch
from pacman.bus import EventBus
from pacman.bus.maze_events import LevelStarted, MazeFrame, PelletEaten
from pacman.commands import Move
from pacman.core import Direction, Tile

# All in tiles.
LOOK_AHEAD = 14  # a way that stays clear of ghosts for this long counts as an escape
CLEARANCE = 1.2  # a touch is at 0.75, and a ghost round a corner is nearer than its path

CHASE_SHARE = 0.6  # of what he could run in the blue time left: the ghost runs too

RELUCTANCE = 1  # what turning back must gain, or he would dither between two ways much alike


class Opening(NamedTuple):
    """A way out of the centre ahead of Pac-Man, or of the one behind him."""

    reversing: bool
    junction: Tile
    way: Direction
    tile: Tile  # the first that it commits him to
    distance: float  # to that tile


class Prospect(NamedTuple):
    """What an opening leads to. Less is better, field by field."""

    room_lacking: float
    meal_distance: float


class Autopilot:
    def __init__(self, bus: EventBus) -> None:
        self._bus = bus
        self._pilot: _Pilot | None = None
        self._planned_for: object = None
        self._last_key: Direction | None = None
        self._last_frame: MazeFrame | None = None
        bus.subscribe(LevelStarted, self._on_level)
        bus.subscribe(PelletEaten, self._on_pellet)
        bus.subscribe(MazeFrame, self._on_frame)

    def _on_level(self, event: LevelStarted) -> None:
        self._pilot = _Pilot(event)

    def _on_pellet(self, event: PelletEaten) -> None:
        if self._pilot:
            self._pilot.eat(event.tile)

    def _on_frame(self, frame: MazeFrame) -> None:
        before, self._last_frame = self._last_frame or frame, frame
        if not self._pilot or frame.phase != "playing":
            self._planned_for = self._last_key = None
            return
        if frame.pacman.pos[frame.pacman.heading.dx != 0] % 1:  # he is cutting a corner
            return
        here = self._pilot.chart.locate(frame.pacman.pos, frame.pacman.heading)
        if here.to_go and (here.ahead, len(self._pilot.pellets)) == self._planned_for:
            return
        best = self._pilot.best_opening(frame, before, here)
        self._planned_for = (best.junction, len(self._pilot.pellets))
        # Both at once: he may reach the junction behind him within the next frame.
        for key in (frame.pacman.heading.opposite, best.way) if best.reversing else (best.way,):
            if key is not self._last_key:
                self._last_key = key
                self._bus.publish(Move(key))


class _Pilot:
    """The autopilot's knowledge of one level."""

    def __init__(self, level: LevelStarted) -> None:
        self.chart = Chart(level.maze)
        self.pellets = set(level.pellets)
        self._speed = level.pacman_speed
        self._ghost_pace = level.top_ghost_speed / level.pacman_speed
        # Guides him beyond LOOK_AHEAD. It is costly, so it is worked out only when he needs it.
        self._to_pellets: dict[Tile, int] = {}

    def eat(self, tile: Tile) -> None:
        self.pellets.discard(tile)
        self._to_pellets = {}

    def best_opening(self, frame: MazeFrame, before: MazeFrame, here: Stretch) -> Opening:
        heading, seen = frame.pacman.heading, watch(frame, before, self._speed)
        horizon = (LOOK_AHEAD + 2) * self._ghost_pace + CLEARANCE
        ghosts = {g: self.chart.locate(g.pos, g.heading).ahead for g in seen.dangerous}
        in_reach = LOOK_AHEAD + 3 + horizon
        near = [g for g in ghosts if self.chart.tiles_apart(ghosts[g], here.ahead) < in_reach]
        danger = self.chart.ghost_distances(near, horizon)
        openings = self._openings(here, heading)
        prospects = [self._explore(opening, danger) for opening in openings]
        if to_prey := self._to_prey(seen, here):
            prospects = [
                prospect._replace(meal_distance=_by_way_of(opening, to_prey))
                for opening, prospect in zip(openings, prospects, strict=True)
            ]
        elif min(prospects).meal_distance == math.inf and here.ahead not in self._to_pellets:
            statues = () if self._ghost_pace else set(ghosts.values())
            self._to_pellets = self.chart.distances_from(
                sorted(self.pellets), statues, here.ahead, and_on=LOOK_AHEAD + 2
            )
            prospects = [self._explore(opening, danger) for opening in openings]
        return openings[prospects.index(min(prospects))]

    def _to_prey(self, seen: Watch, here: Stretch) -> dict[Tile, int]:
        """How far each tile is from a blue ghost, if he can catch one in time."""
        chart, limit = self.chart, seen.reach * CHASE_SHARE
        places = (chart.locate(ghost.pos, ghost.heading).ahead for ghost in seen.edible)
        prey = [
            tile
            for tile in places
            if chart.is_open_to_pacman(tile) and chart.tiles_apart(tile, here.ahead) < limit
        ]
        distances = chart.distances_from(prey, (), here.ahead, and_on=2)
        return distances if distances.get(here.ahead, math.inf) < limit else {}

    def _openings(self, here: Stretch, heading: Direction) -> list[Opening]:
        behind, ahead, to_go = here
        if not to_go:
            ways = self.chart.ways(ahead).items()
            walled_in = [Opening(False, ahead, heading, ahead, 0)]
            return [Opening(w is heading.opposite, ahead, w, t, 1) for w, t in ways] or walled_in
        openings = []
        for going, junction, distance in (
            (heading, ahead, to_go),
            (heading.opposite, behind, 1 - to_go),
        ):
            reversing = going is not heading
            openings += [
                Opening(reversing, junction, way, tile, distance + 1)
                for way, tile in self.chart.ways(junction).items()
                if way is not going.opposite
            ] or [Opening(reversing, junction, going, junction, distance)]  # a dead end
        return openings

    def _explore(self, opening: Opening, danger: dict[Tile, float]) -> Prospect:
        """Search outward through the tiles that he would reach well before any ghost."""
        room, pellet, far_pellet = 0.0, math.inf, math.inf
        frontier = deque([(opening.tile, opening.distance)])
        if opening.distance > 1:  # he passes the junction on the way
            if not self._is_safe(opening.junction, opening.distance - 1, danger):
                frontier.clear()
            elif opening.junction in self.pellets:
                pellet = opening.distance - 1
        seen = {opening.junction, opening.tile}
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
        lacking, penalty = LOOK_AHEAD - room, RELUCTANCE * opening.reversing
        return Prospect(lacking and lacking + penalty, min(pellet, far_pellet) + penalty)

    def _is_safe(self, tile: Tile, distance: float, danger: dict[Tile, float]) -> bool:
        return danger.get(tile, math.inf) - distance * self._ghost_pace >= CLEARANCE


def _by_way_of(opening: Opening, distances: dict[Tile, int]) -> float:
    at_junction = distances.get(opening.junction) == 0 and opening.distance > 1
    onward = -1 if at_junction else distances.get(opening.tile, math.inf)
    return opening.distance + onward + RELUCTANCE * opening.reversing
