"""Which way a ghost turns. The choice is its own record, so the two cannot drift apart."""

from typing import NamedTuple

from pacman.bus.events import GhostDecided, GhostMode, Obstacle, Option, Reason
from pacman.core import DIRECTIONS, Direction, Maze, Tile
from pacman.entities.targeting import Aim, Scene


def ways_on(maze: Maze, tile: Tile, heading: Direction | None) -> dict[Direction, Tile]:
    """The ways that walls leave, other than back, and the tile that each leads to."""
    back = heading.opposite if heading else None
    return {
        direction: beside
        for direction in DIRECTIONS
        if direction is not back and (beside := maze.neighbour(tile, direction))
    }


class Approach(NamedTuple):
    """A ghost that is coming to a tile, and must leave it by some way."""

    scene: Scene
    ghost: str
    mode: GhostMode
    tile: Tile
    heading: Direction | None
    early: bool = False  # it is still a tile away

    def only_way(self) -> Direction | None:
        """In a corridor or a bend there is nothing to decide."""
        ways = list(ways_on(self.scene.maze, self.tile, self.heading))
        return ways[0] if len(ways) == 1 and not self.obstacle(ways[0]) else None

    def choose(self, aim: Aim) -> GhostDecided | None:
        """The way whose next tile is nearest the target, or with no target, any.

        None for a ghost that is walled in.
        """
        options = self._weigh(aim)
        ways = [option for option in options if not option.blocked]
        reason: Reason
        if not ways:
            closed = {option.blocked: option.direction for option in options}
            if not (last_resort := closed.get("reverse") or closed.get("no-up")):
                return None
            chosen, reason = last_resort, "trapped"
        elif aim.target is None:
            chosen, reason = ways[self.scene.rng.below(len(ways))].direction, "random"
        else:
            least = min(option.distance2 or 0 for option in ways)
            chosen, *as_near = (way.direction for way in ways if way.distance2 == least)
            reason = "tie" if as_near else "closest"
        return self._record(aim, options, chosen, reason)

    def obey(self, aim: Aim, way: Direction, reason: Reason) -> GhostDecided:
        """Record a turn that is not the ghost's to choose. Only a wall could close that way."""
        options = self._weigh(aim, unless=way)
        return self._record(aim, options, way, reason)

    def obstacle(self, way: Direction) -> Obstacle | None:
        maze = self.scene.maze
        beside = maze.neighbour(self.tile, way)
        if beside is None:
            return "wall"
        if self.mode == "eyes":
            return None
        if way.opposite is self.heading:
            return "reverse"
        if maze.leads_inward(self.tile, beside):
            return "door"
        if way is Direction.UP and self.tile in maze.no_up and self.mode != "frightened":
            return "no-up"
        return None

    def _weigh(self, aim: Aim, unless: Direction | None = None) -> tuple[Option, ...]:
        def weigh(way: Direction) -> Option:
            if way is not unless and (obstacle := self.obstacle(way)):
                return Option(way, blocked=obstacle)
            beside = self.scene.maze.neighbour(self.tile, way)
            return Option(way, beside.distance2(aim.target) if beside and aim.target else None)

        return tuple(map(weigh, DIRECTIONS))

    def _record(
        self, aim: Aim, options: tuple[Option, ...], chosen: Direction, reason: Reason
    ) -> GhostDecided:
        return GhostDecided(
            frame=self.scene.frame,
            ghost=self.ghost,
            tile=self.tile,
            heading=self.heading,
            mode=self.mode,
            rule=aim.rule,
            inputs=aim.inputs,
            target=aim.target,
            options=options,
            chosen=chosen,
            reason=reason,
            early=self.early or None,
            words=aim.words,
        )
