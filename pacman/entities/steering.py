"""Which way a ghost turns. The choice is its own record, so the two cannot drift apart."""

from pacman.bus.events import GhostDecided, Option, Reason
from pacman.core import DIRECTIONS, Direction, Maze, Tile
from pacman.entities.targeting import Aim, Sight


def ways_on(maze: Maze, tile: Tile, heading: Direction | None) -> dict[Direction, Tile]:
    """The ways that walls leave, other than back, and the tile that each leads to."""
    back = heading.opposite if heading else None
    return {
        direction: beside
        for direction in DIRECTIONS
        if direction is not back and (beside := maze.neighbour(tile, direction))
    }


def choose_turn(
    ghost: str, tile: Tile, heading: Direction | None, aim: Aim, sight: Sight
) -> GhostDecided | None:
    """Take the way whose next tile is nearest the target. None for a ghost that is walled in."""
    maze = sight.maze
    options = tuple(_weigh(maze, tile, heading, way, aim.target) for way in DIRECTIONS)
    distances = {o.direction: o.distance2 for o in options if o.distance2 is not None}
    reason: Reason
    if distances:
        least = min(distances.values())
        chosen, *as_near = (way for way, distance in distances.items() if distance == least)
        reason = "tie" if as_near else "closest"
    elif heading and maze.neighbour(tile, heading.opposite):
        chosen, reason = heading.opposite, "trapped"
    else:
        return None
    return GhostDecided(
        frame=sight.frame,
        ghost=ghost,
        tile=tile,
        heading=heading,
        mode=sight.mode,
        rule=aim.rule,
        inputs=aim.inputs,
        target=aim.target,
        options=options,
        chosen=chosen,
        reason=reason,
    )


def _weigh(
    maze: Maze, tile: Tile, heading: Direction | None, way: Direction, target: Tile
) -> Option:
    beside = maze.neighbour(tile, way)
    if beside is None:
        return Option(way, blocked="wall")
    if way.opposite is heading:
        return Option(way, blocked="reverse")
    if maze.leads_inward(tile, beside):
        return Option(way, blocked="door")
    return Option(way, distance2=beside.distance2(target))
