"""Pac-Man's autopilot. It goes for the nearest pellet or blue ghost, leaving room to escape."""

import math
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from pacman.bots.maze_paths import MazePaths, Position
from pacman.bus import EventBus
from pacman.bus.maze_events import GhostPose, LevelStarted, MazeFrame, PelletEaten
from pacman.bus.view_updates import PelletsRemoved
from pacman.commands import Move
from pacman.core import Direction, Tile
from pacman.core.search import Search

# These three are in tiles.
LOOK_AHEAD = 14  # a route that stays clear of ghosts for this long counts as an escape
CLEARANCE = 1.2  # a ghost catches at 0.75, and round a corner it is nearer than its path says
SPARE_TILES = 5  # a blue ghost is dangerous once Pac-Man cannot run this far in the time left

# He chases a blue ghost within this share of his reach, because the ghost moves too.
CHASE_SHARE = 0.6

# In tiles. Without it, he would keep turning back between two routes of similar cost.
REVERSAL_COST = 1


class Route(NamedTuple):
    """A way out of `junction`, which is the tile ahead of Pac-Man or the tile behind him."""

    reversing: bool
    junction: Tile
    way: Direction
    tile: Tile  # the first tile after the junction
    distance: float  # from Pac-Man to `tile`


class Cost(NamedTuple):
    """How bad a route is. Costs are compared field by field, and less is better."""

    room_lacking: float  # how much shorter than LOOK_AHEAD its longest safe path is
    food_distance: float  # to a pellet or a blue ghost


class Autopilot:
    def __init__(self, bus: EventBus) -> None:
        self._bus = bus
        self._planner: _Planner | None = None
        self._planned_for: object = None
        self._last_key: Direction | None = None
        self._last_frame: MazeFrame | None = None
        bus.subscribe(LevelStarted, self._on_level)
        bus.subscribe(PelletEaten, self._on_pellet)
        bus.subscribe(PelletsRemoved, self._on_removed)
        bus.subscribe(MazeFrame, self._on_frame)

    def _on_level(self, event: LevelStarted) -> None:
        self._planner = _Planner(event)

    def _on_pellet(self, event: PelletEaten) -> None:
        if self._planner:
            self._planner.eat(event.tile)

    def _on_removed(self, removed: PelletsRemoved) -> None:
        if self._planner:
            for tile in removed.tiles:
                self._planner.eat(tile)

    def _on_frame(self, frame: MazeFrame) -> None:
        before, self._last_frame = self._last_frame or frame, frame
        if not self._planner or frame.phase != "playing":
            self._planned_for = self._last_key = None
            return
        if frame.pacman.pos[frame.pacman.heading.dx != 0] % 1:  # he is cutting a corner
            return
        here = self._planner.paths.locate(frame.pacman.pos, frame.pacman.heading)
        if here.to_go and (here.ahead, len(self._planner.pellets)) == self._planned_for:
            return
        best = self._planner.best_route(frame, before, here)
        self._planned_for = (best.junction, len(self._planner.pellets))
        # Send both keys at once: he may reach the junction behind him within the next frame.
        keys = [frame.pacman.heading.opposite, best.way] if best.reversing else [best.way]
        if best.reversing and self._planner.turns_late:  # he would see only the last key
            keys, self._planned_for = keys[:1], None
        for key in keys:
            if key is not self._last_key:
                self._last_key = key
                self._bus.publish(Move(key))


class _Planner:
    """Chooses the autopilot's routes during one level."""

    def __init__(self, level: LevelStarted) -> None:
        self._maze = level.maze
        self.paths = MazePaths(level.maze)
        self.pellets = set(level.pellets)
        self.turns_late = level.turns_late
        self._speed = level.pacman_speed
        self._ghost_speed_ratio = level.top_ghost_speed / level.pacman_speed
        # Steps to the nearest pellet. They are slow to count, and needed only past LOOK_AHEAD.
        self._to_pellets: dict[Tile, int] = {}

    def eat(self, tile: Tile) -> None:
        self.pellets.discard(tile)
        self._to_pellets = {}

    def best_route(self, frame: MazeFrame, before: MazeFrame, here: Position) -> Route:
        # How many tiles he can go while the blue ghosts stay edible.
        reach = (frame.blue_left or 0) * self._speed - SPARE_TILES
        pairs = zip(frame.ghosts, before.ghosts, strict=True)
        dangerous = [ghost for ghost, was in pairs if _is_dangerous(ghost, was, reach)]
        horizon = (LOOK_AHEAD + 2) * self._ghost_speed_ratio + CLEARANCE
        ghosts = {g: self.paths.locate(g.pos, g.heading).ahead for g in dangerous}
        in_reach = LOOK_AHEAD + 3 + horizon
        near = [g for g in ghosts if self.paths.tiles_apart(ghosts[g], here.ahead) < in_reach]
        danger = self.paths.ghost_distances(near, horizon)
        routes = self._routes(here, frame.pacman.heading)
        costs = [self._cost(route, danger) for route in routes]
        if to_blue_ghosts := self._steps_to_blue_ghosts(frame, here.ahead, reach * CHASE_SHARE):
            costs = [
                cost._replace(food_distance=_distance_by(route, to_blue_ghosts))
                for route, cost in zip(routes, costs, strict=True)
            ]
        elif min(costs).food_distance == math.inf and here.ahead not in self._to_pellets:
            still_ghosts = () if self._ghost_speed_ratio else set(ghosts.values())
            self._to_pellets = self.paths.distances_from(
                sorted(self.pellets), still_ghosts, here.ahead, margin=LOOK_AHEAD + 2
            )
            costs = [self._cost(route, danger) for route in routes]
        return routes[costs.index(min(costs))]

    def _steps_to_blue_ghosts(self, frame: MazeFrame, start: Tile, limit: float) -> dict[Tile, int]:
        """Count each tile's steps from a blue ghost. Return none if he cannot catch any in time."""
        blue = (ghost for ghost in frame.ghosts if ghost.mode == "frightened")
        places = (self.paths.locate(ghost.pos, ghost.heading).ahead for ghost in blue)
        near = (tile for tile in places if self.paths.tiles_apart(tile, start) < limit)
        reachable = filter(self._maze.pacman_can_reach, near)
        distances = self.paths.distances_from(reachable, (), start, margin=2)
        return distances if distances.get(start, math.inf) < limit else {}

    def _routes(self, here: Position, heading: Direction) -> list[Route]:
        behind, ahead, to_go = here
        if not to_go:
            ways = self.paths.ways(ahead).items()
            walled_in = [Route(False, ahead, heading, ahead, 0)]
            return [Route(w is heading.opposite, ahead, w, t, 1) for w, t in ways] or walled_in
        routes = []
        for going, junction, distance in (
            (heading, ahead, to_go),
            (heading.opposite, behind, 1 - to_go),
        ):
            reversing = going is not heading
            routes += [
                Route(reversing, junction, way, tile, distance + 1)
                for way, tile in self.paths.ways(junction).items()
                if way is not going.opposite
            ] or [Route(reversing, junction, going, junction, distance)]  # a dead end
        return routes

    def _cost(self, route: Route, danger: dict[Tile, float]) -> Cost:
        """Search the tiles along a route that he would reach well before any ghost."""
        room, pellet, far_pellet = 0.0, math.inf, math.inf
        junction, starts = route.junction, [route.tile]
        if route.distance > 1:  # he passes the junction on the way
            if not self._is_safe(junction, route.distance - 1, danger):
                starts = []
            elif junction in self.pellets:
                pellet = route.distance - 1
        onward: dict[Tile, Iterable[Tile]] = defaultdict(tuple)  # empty where the search stops
        search = Search(starts, onward.__getitem__)
        steps, distance = 0, route.distance
        for tile in search:
            if search.steps[tile] > steps:
                steps, distance = steps + 1, distance + 1
            if (steps and tile == junction) or not self._is_safe(tile, distance, danger):
                continue
            room = max(room, min(distance, LOOK_AHEAD) if tile in danger else LOOK_AHEAD)
            if tile in self.pellets:
                pellet = min(pellet, distance)
            if distance >= LOOK_AHEAD:
                far_pellet = min(far_pellet, distance + self._to_pellets.get(tile, math.inf))
            else:
                onward[tile] = self.paths.neighbours(tile)
            if room == LOOK_AHEAD and pellet < math.inf:
                break
        lacking, penalty = LOOK_AHEAD - room, REVERSAL_COST * route.reversing
        return Cost(lacking and lacking + penalty, min(pellet, far_pellet) + penalty)

    def _is_safe(self, tile: Tile, distance: float, danger: dict[Tile, float]) -> bool:
        return danger.get(tile, math.inf) - distance * self._ghost_speed_ratio >= CLEARANCE


def _is_dangerous(ghost: GhostPose, was: GhostPose, reach: float) -> bool:
    if ghost.mode == "eyes":  # eyes that are new, or stand still, may be about to revive here
        return was.mode != "eyes" or ghost.pos == was.pos
    return reach <= 0 if ghost.mode == "frightened" else ghost.mode != "waiting"


def _distance_by(route: Route, distances: dict[Tile, int]) -> float:
    at_junction = distances.get(route.junction) == 0 and route.distance > 1
    onward = -1 if at_junction else distances.get(route.tile, math.inf)
    return route.distance + onward + REVERSAL_COST * route.reversing
