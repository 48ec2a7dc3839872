from typing import Literal, NamedTuple

from pacman.bus.events import Event, GhostMode, Mode
from pacman.core import UNITS_PER_TILE, Corner, Direction, Maze, Tile
from pacman.core.grid import HALF_TILE
from pacman.entities.actor import Actor
from pacman.entities.personalities import Personality
from pacman.entities.steering import Approach, only_way, rule_against
from pacman.entities.targeting import AT_CORNER, ELROY, Aim, Scene

Errand = Literal["waiting", "leaving", "eyes"]  # what it is at, when it is not steering
Route = tuple[Direction, ...]  # steps of half a tile, because a door's middle may lie between two

AT_RANDOM = Aim("random", {}, None)
TURN_BACK = Aim("reversal", {}, None)


class Home(NamedTuple):
    """Where an eaten ghost revives."""

    doorstep: Tile  # where `way_out` ends; with no house, the ghost's start
    shifted: bool = False  # the doorstep is half a tile to the right of that
    way_out: Route = ()


class Ghost(Actor):
    def __init__(
        self, start: Tile, personality: Personality, corner: Corner, *, looks_ahead: bool
    ) -> None:
        super().__init__(start)
        self.name = personality.name
        self.personality = personality
        self.corner = corner
        self.looks_ahead = looks_ahead
        self.home = Home(start)

    def reset(self) -> None:
        super().reset()
        self.blue = False
        self.elroy = 0  # its stage
        self.roam()

    def roam(self) -> None:
        """Drop whatever it was at, and steer from here."""
        self.errand: Errand | None = None
        self.route: Route = ()
        self.rest = 0
        self.next_turn: Direction | None = None
        self.turning_back = False
        self.coasting = 0  # frames for which it will just drift, unless its speed changes
        self.drift_x = self.drift_y = 0

    def wait(self) -> None:
        self.errand, self.heading = "waiting", None

    def leave(self) -> None:
        self.errand, self.route = "leaving", self.home.way_out

    def be_eaten(self, way_home: Route, rest: int) -> None:
        """It revives after following that route, and resting for that many frames."""
        self.roam()
        self.blue, self.errand, self.route, self.rest = False, "eyes", way_home, rest

    @property
    def coming_turn(self) -> Direction | None:
        """What it will do at its next centre, if that is settled."""
        return self.heading.opposite if self.heading and self.turning_back else self.next_turn

    def mode(self, by_the_clock: Mode) -> GhostMode:
        if self.blue:
            return "frightened"
        return self.errand or by_the_clock

    def aim(self, scene: Scene, tile: Tile) -> Aim:
        if self.errand:
            return Aim("home", {}, self.home.doorstep)
        if self.blue:
            return AT_RANDOM
        scatter = ELROY if self.elroy else AT_CORNER
        rule = self.personality.chase if scene.mode == "chase" else scatter
        return rule.aim(scene, tile, scene.maze.corners[self.corner])

    def approach(
        self, scene: Scene, tile: Tile, heading: Direction | None, early: bool = False
    ) -> Approach:
        return Approach(scene, self.name, self.mode(scene.mode), tile, heading, early)

    def coast(self, maze: Maze) -> None:
        """Count the frames to come that will be straight on, and at this frame's speed."""
        heading, speed = self.heading, self.speed
        if not (heading and 0 < speed <= HALF_TILE):  # any faster, and it may have left a tunnel
            return
        dx, dy, room = heading.dx, heading.dy, self._distance_to(UNITS_PER_TILE)
        x, y = self.x + dx * room, self.y + dy * room
        if not (maze.left < x < maze.right and maze.top < y < maze.bottom):
            return
        if maze.slow:
            x, y = x // UNITS_PER_TILE, y // UNITS_PER_TILE
            if maze.tiles[y][x] in maze.slow or maze.tiles[y - dy][x - dx] in maze.slow:
                return
        self.coasting, self.drift_x, self.drift_y = room // speed, dx * speed, dy * speed

    def turn(self, scene: Scene, left_over: int, events: list[Event]) -> None:
        """At the centre that `run` has come to: choose a way, and add any decisions to `events`."""
        maze, heading = scene.maze, self.heading
        tile = self.tile(maze)
        way = (
            (self.turning_back and self._turn_back(scene, tile, events))
            or self.next_turn
            or self.forced_way(maze, tile, heading)
            or self._decide(scene, tile, heading, events)
        )
        self.next_turn = None
        if way:
            self._go(maze, way, left_over)
            if self.looks_ahead and (ahead := maze.neighbour(tile, way)):
                forced = self.forced_way(maze, ahead, way)
                self.next_turn = forced or self._decide(scene, ahead, way, events, early=True)

    def forced_way(self, maze: Maze, tile: Tile, heading: Direction | None) -> Direction | None:
        """In a corridor or a bend there is nothing to decide."""
        way = only_way(maze, tile, heading)
        return None if way and rule_against(maze, tile, way, self.blue) else way

    def _decide(
        self,
        scene: Scene,
        tile: Tile,
        heading: Direction | None,
        events: list[Event],
        early: bool = False,
    ) -> Direction | None:
        if decision := self.approach(scene, tile, heading, early).choose(self.aim(scene, tile)):
            events.append(decision)
        return decision.chosen if decision else None

    def _turn_back(self, scene: Scene, tile: Tile, events: list[Event]) -> Direction | None:
        self.turning_back = False
        if not self.heading:
            return None
        maze, back = scene.maze, self.heading.opposite
        behind = maze.neighbour(tile, back)
        if not behind or maze.leads_inward(tile, behind):
            return None
        events.append(self.approach(scene, tile, self.heading).obey(TURN_BACK, back, "reversal"))
        return back

    def run_errand(self, scene: Scene, speed: int, events: list[Event]) -> None:
        """In place of `run` and `turn`, while it is leaving the house or going home."""
        self.begin_frame(speed)
        maze = scene.maze
        left_over = self._run_to(maze, HALF_TILE, speed)
        while left_over and self.route:
            way, self.route = self.route[0], self.route[1:]
            if self.errand == "eyes" and self._has_a_choice(maze, way):
                here = self.approach(scene, self.tile(maze), self.heading)
                events.append(here.obey(self.aim(scene, here.tile), way, "home"))
            step = min(left_over, HALF_TILE)
            self._go(maze, way, step)
            left_over -= step
        if not self.route and not self._distance_to(HALF_TILE):
            self._arrive()

    def _has_a_choice(self, maze: Maze, way: Direction) -> bool:
        """Inside the house, its path is fixed."""
        tile = self.tile(maze)
        if not (self.at_centre and maze.pacman_can_reach(tile)):
            return False
        return only_way(maze, tile, self.heading) is not way

    def _arrive(self) -> None:
        if self.errand == "leaving":
            if not self.at_centre and self.heading and self.heading.dy:
                self.heading = Direction.RIGHT if self.turning_back else Direction.LEFT
            self.roam()
        elif self.rest > 1:
            self.rest -= 1
        elif self.home.way_out:
            self.leave()
        else:
            self.roam()
            self.heading = None if self.at_centre else self.heading
