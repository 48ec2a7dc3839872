"""Putting actors where a test wants them, but never where the rules could not."""

from collections.abc import Mapping

from pacman.core import UNITS_PER_TILE, Corner, Direction, Maze
from pacman.entities import PacMan
from pacman.entities.actor import Actor
from pacman.factories import Board
from pacman.settings import InputError


def place_actors(
    board: Board,
    positions: Mapping[str, tuple[float, float]],
    headings: Mapping[str, Direction | None],
    corners: Mapping[str, Corner],
) -> None:
    ghosts = {ghost.name: ghost for ghost in board.ghosts}
    actors: dict[str, Actor] = {"pacman": board.pacman, **ghosts}
    for names, known in (([*positions, *headings], actors), (list(corners), ghosts)):
        if unknown := [name for name in names if name not in known]:
            raise InputError(f"cannot arrange '{unknown[0]}'; choose from: {', '.join(known)}")
    for name, corner in corners.items():
        ghosts[name].corner = corner
    for name in dict.fromkeys([*positions, *headings]):
        actor = actors[name]
        actor.heading = headings.get(name, actor.heading)
        if name in positions:
            actor.x, actor.y = (_units(name, tiles) for tiles in positions[name])
        if fault := _fault(board.maze, actor):
            raise InputError(f"cannot put {name} at {actor.position}: {fault}")


def _units(name: str, tiles: float) -> int:
    if abs(tiles) > 1000:
        raise InputError(f"cannot put {name} at {tiles}: that is outside the maze")
    return round(tiles * UNITS_PER_TILE)


def _fault(maze: Maze, actor: Actor) -> str | None:
    area, (x, y), heading = maze.area, actor.position, actor.heading
    if not (-0.5 <= x - area.left < area.width - 0.5 and -0.5 <= y - area.top < area.height - 0.5):
        return "that is outside the maze"
    if heading is None and (isinstance(actor, PacMan) or not actor.at_centre):
        return "that needs a heading"
    across, down = actor.x % UNITS_PER_TILE, actor.y % UNITS_PER_TILE
    if heading and (down if heading.dx else across):
        return f"between two tiles, the heading must lead from one to the other, not {heading}"
    under = [area.wrap(actor.x // UNITS_PER_TILE, actor.y // UNITS_PER_TILE)]
    if across or down:
        if not (beside := maze.neighbour(under[0], Direction.RIGHT if across else Direction.DOWN)):
            return "that is in a wall"
        under.append(beside)
    if maze.walls.intersection(under):
        return "that is in a wall"
    if isinstance(actor, PacMan) and maze.doors.intersection(under):
        return "that is in a door"
    return None
