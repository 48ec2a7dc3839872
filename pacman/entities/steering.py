"""Which way a ghost turns. The choice is its own record, so the two cannot drift apart."""

from dataclasses import dataclass
from functools import lru_cache

from pacman.bus.events import GhostDecided, GhostMode, Obstacle, Option, Reason
from pacman.core import DIRECTIONS, Direction, Maze, Tile
from pacman.core.direction import UP
from pacman.entities.targeting import Aim, Scene

_option = lru_cache(maxsize=4096)(Option)  # a frozen dataclass is slow to make, and safe to share


def only_way(maze: Maze, tile: Tile, heading: Direction | None) -> Direction | None:
    """The way on, if walls leave just one other than back."""
    back, found = heading and heading.opposite, None
    for way in maze.exits[tile]:
        if way is not back:
            if found:
                return None
            found = way
    return found


def rule_against(maze: Maze, tile: Tile, way: Direction, blue: bool) -> Obstacle | None:
    """What closes a way that no wall does."""
    if maze.doors and maze.leads_inward(tile, maze.exits[tile][way]):
        return "door"
    if way is UP and tile in maze.no_up and not blue:
        return "no-up"
    return None


@dataclass(slots=True)
class Approach:
    """A ghost that is coming to a tile, and must leave it by some way."""

    scene: Scene
    ghost: str
    mode: GhostMode
    tile: Tile
    heading: Direction | None
    early: bool = False  # it is still a tile away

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
            distances = [option.distance2 or 0 for option in ways]
            least = min(distances)
            chosen = ways[distances.index(least)].direction
            reason = "tie" if distances.count(least) > 1 else "closest"
        return self._record(aim, options, chosen, reason)

    def obey(self, aim: Aim, way: Direction, reason: Reason) -> GhostDecided:
        """Record a turn that is not the ghost's to choose. Only a wall could close that way."""
        options = self._weigh(aim, unless=way)
        return self._record(aim, options, way, reason)

    def _weigh(self, aim: Aim, unless: Direction | None = None) -> tuple[Option, ...]:
        exits, options = self.scene.maze.exits[self.tile], []
        for way in DIRECTIONS:
            if way not in exits:
                options.append(_option(way, None, "wall"))
            elif way is not unless and (obstacle := self._obstacle(way)):
                options.append(_option(way, None, obstacle))
            else:
                options.append(_option(way, aim.target and exits[way].distance2(aim.target)))
        return tuple(options)

    def _obstacle(self, way: Direction) -> Obstacle | None:
        if self.mode == "eyes":
            return None
        if way.opposite is self.heading:
            return "reverse"
        return rule_against(self.scene.maze, self.tile, way, self.mode == "frightened")

    def _record(
        self, aim: Aim, options: tuple[Option, ...], chosen: Direction, reason: Reason
    ) -> GhostDecided:
        return GhostDecided(
            self.ghost,
            self.tile,
            self.heading,
            self.mode,
            aim.rule,
            aim.inputs,
            aim.target,
            options,
            chosen,
            reason,
            self.early or None,
            aim.words,
            frame=self.scene.frame,
        )
