"""Where a ghost would go next, for the overlay. Asking changes nothing."""

from pacman.core import UNITS_PER_TILE, Direction, Tile
from pacman.core.grid import HALF_TILE
from pacman.entities.ghost import Ghost
from pacman.entities.targeting import Aim, Scene

PLAN_TILES = 48

Path = tuple[tuple[float, float], ...]


def plan(ghost: Ghost, scene: Scene) -> tuple[Aim | None, Path]:
    """Its aim, and the places that it would pass if its target stayed put."""
    if ghost.errand == "waiting":
        return None, ()
    aim = ghost.aim(scene, ghost.tile_ahead(scene.maze))
    return aim, _route(ghost, scene) if ghost.errand else _course(ghost, scene, aim)


def _course(ghost: Ghost, scene: Scene, aim: Aim) -> Path:
    """Until it arrives, loops, or comes to a turn that chance will settle."""
    tile, heading = ghost.tile_ahead(scene.maze), ghost.heading
    way = ghost.coming_turn
    path: dict[tuple[Tile, Direction | None], None] = {}
    while (tile, heading) not in path and len(path) < PLAN_TILES:
        path[tile, heading] = None
        approach = ghost.approach(scene, tile, heading)
        way = way or ghost.forced_way(scene.maze, tile, heading)
        if not way and aim.target and (decision := approach.choose(aim)):
            way = decision.chosen
        if tile == aim.target or not way:
            break
        tile, heading, way = scene.maze.neighbour(tile, way) or tile, way, None
    return tuple(tile for tile, _ in path)


def _route(ghost: Ghost, scene: Scene) -> Path:
    area, (x, y) = scene.maze.area, ghost.next_stop(HALF_TILE)
    places = [(x / UNITS_PER_TILE, y / UNITS_PER_TILE)]
    for way in ghost.route[: 2 * PLAN_TILES]:
        across, down = places[-1][0] + way.dx / 2, places[-1][1] + way.dy / 2
        places.append(
            (
                (across - area.left) % area.width + area.left,
                (down - area.top) % area.height + area.top,
            )
        )
    return tuple(places)
