"""The places that the arcade rules know, found on any maze."""

from pacman.core import DIRECTIONS, Corner, Direction, Maze, Tile
from pacman.core.grid import ROWS_ABOVE
from pacman.entities import PacMan
from pacman.entities.actor import Actor
from pacman.files.config import ArcadeConfig
from pacman.rules.match import Feature, Match

TUNNEL_TILES = 5  # from a mouth, the mouth included


class Landmarks(Feature):
    """Scatter targets, slow tunnels, no-up tiles, and starts between two tiles."""

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        maze, given = match.board.maze, match.config.arcade or ArcadeConfig()
        maze.corners = _scatter_targets(maze)
        maze.slow = _tunnels(maze)
        for index, (x, y) in enumerate(given.no_up or ()):
            if maze.pacman_can_reach(Tile(x, y)):
                maze.no_up.add(Tile(x, y))
            else:
                place = f"arcade.noUp[{index}]"
                match.report.warn(f"({x}, {y}) is not in a corridor of the map; ignored", place)
        if given.shift_starts:
            for actor in (match.board.pacman, *match.board.ghosts):
                self._shift(actor)

    def _shift(self, actor: Actor) -> None:
        maze, (x, y) = self.match.board.maze, actor.start
        actor.shifted = Tile(x + 1, y) == maze.neighbour(actor.start, Direction.RIGHT) and (
            Tile(x + 1, y) not in maze.doors
        )
        actor.reset()
        if not actor.shifted:
            who = "Pac-Man" if isinstance(actor, PacMan) else "the ghost"
            cause = f"{who} at ({x}, {y}) has no room to the right, and starts where the map says"
            self.match.report.warn(cause, "arcade.shiftStarts")


def _scatter_targets(maze: Maze) -> dict[Corner, Tile]:
    """As far from the screen's corners as on the classic maze."""
    left, top, width, height = maze.area
    return {
        Corner.TOP_LEFT: Tile(left + 2, top - ROWS_ABOVE),
        Corner.TOP_RIGHT: Tile(left + width - 3, top - ROWS_ABOVE),
        Corner.BOTTOM_LEFT: Tile(left, top + height),
        Corner.BOTTOM_RIGHT: Tile(left + width - 1, top + height),
    }


def _tunnels(maze: Maze) -> frozenset[Tile]:
    slow = {
        tile
        for tile in maze.area.tiles()
        for way in DIRECTIONS
        if not maze.area.holds(Tile(tile.x + way.dx, tile.y + way.dy))
        and tile not in maze.walls
        and maze.neighbour(tile, way)
    }
    for _ in range(TUNNEL_TILES - 1):
        slow |= {beside for t in slow for way in DIRECTIONS if (beside := maze.neighbour(t, way))}
    return frozenset(slow)
