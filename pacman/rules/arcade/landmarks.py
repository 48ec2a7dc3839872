"""The places that the arcade rules know, found on any maze."""

from dataclasses import replace
from itertools import takewhile
from typing import TypeVar

from pacman.core import Corner, Direction, Maze, Tile
from pacman.core.grid import ROWS_ABOVE
from pacman.core.search import Search
from pacman.entities import PacMan
from pacman.entities.actor import Actor
from pacman.entities.junctions import Junctions
from pacman.factories import Board
from pacman.files.config import ArcadeConfig, Config
from pacman.files.problems import Report
from pacman.rules.feature import Feature

Kind = TypeVar("Kind", bound=Actor)

TUNNEL_TILES = 5  # from a mouth, the mouth included


class Landmarks(Feature):
    """Scatter targets, slow tunnels, no-up tiles, and starts between two tiles."""

    def only_prepares(self) -> bool:
        return True

    def prepare(self, board: Board, config: Config, report: Report) -> Board:
        maze, given = board.maze, config.arcade or ArcadeConfig()
        no_up = [Tile(x, y) for x, y in given.no_up or ()]
        for index, (x, y) in enumerate(no_up):
            if not maze.pacman_can_reach(Tile(x, y)):
                place = f"arcade.noUp[{index}]"
                report.warn(f"({x}, {y}) is not in a corridor of the map; ignored", place)
        if given.shift_starts:
            pacman = _shifted(board.pacman, maze, report)
            ghosts = tuple([_shifted(ghost, maze, report) for ghost in board.ghosts])
            board = replace(board, pacman=pacman, ghosts=ghosts)
        slow = _tunnels(maze)
        return replace(
            board,
            junctions=Junctions(maze, frozenset(filter(maze.pacman_can_reach, no_up)), slow),
            corners=_scatter_targets(maze),
            slow_tiles=slow,
        )


def _shifted(actor: Kind, maze: Maze, report: Report) -> Kind:
    """A copy that starts half a tile to the right, if there is room."""
    twin, (x, y) = actor.copy(), actor.start
    right = Tile(x + 1, y)
    twin.shifted = right == maze.neighbour(actor.start, Direction.RIGHT) and right not in maze.doors
    if not twin.shifted:
        who = "Pac-Man" if isinstance(actor, PacMan) else "the ghost"
        cause = f"{who} at ({x}, {y}) has no room to the right, and starts where the map says"
        report.warn(cause, "arcade.shiftStarts")
    return twin


def _scatter_targets(maze: Maze) -> dict[Corner, Tile]:
    """The targets lie as far from the screen's corners as they do on the classic maze."""
    left, top, width, height = maze.area
    return {
        Corner.TOP_LEFT: Tile(left + 2, top - ROWS_ABOVE),
        Corner.TOP_RIGHT: Tile(left + width - 3, top - ROWS_ABOVE),
        Corner.BOTTOM_LEFT: Tile(left, top + height),
        Corner.BOTTOM_RIGHT: Tile(left + width - 1, top + height),
    }


def _tunnels(maze: Maze) -> frozenset[Tile]:
    search = Search(maze.mouths(), lambda tile: maze.exits[tile].values())
    return frozenset(takewhile(lambda tile: search.steps[tile] < TUNNEL_TILES, search))
