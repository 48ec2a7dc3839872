"""Leading a ghost out of a house in which it circles. Any other ghost keeps its own way."""

from collections.abc import Mapping
from dataclasses import replace

from pacman.core import Direction, Maze, Tile
from pacman.core.search import Search
from pacman.entities import Ghost
from pacman.entities.ghost import Stay
from pacman.factories import Board
from pacman.rules.level import Level

LONGEST_WAIT = 1800  # frames, for levels whose modes last very long


def with_steps_out(board: Board) -> Board:
    """Add the way out, if ghosts must find their own, and the house is more than a corridor."""
    maze = board.maze
    roaming = [ghost for index, ghost in enumerate(board.ghosts) if index not in board.house]
    starts = [ghost.start for ghost in roaming if maze.is_behind_a_door(ghost.start)]

    def onward(tile: Tile) -> list[Tile]:
        return [near for near in maze.ghost_neighbours(tile) if not maze.pacman_can_reach(near)]

    house = Search(starts, onward).all_steps()
    if all(len(maze.exits[tile]) <= 2 for tile in house):
        return board
    return replace(board, steps_out=_steps_out(maze, house))


def _steps_out(maze: Maze, house: Mapping[Tile, int]) -> dict[Tile, int]:
    def entrances(tile: Tile) -> list[Tile]:
        around = maze.exits[tile].values()
        return [near for near in around if near in house and not maze.leads_inward(near, tile)]

    beside = [near for tile in house for near in maze.exits[tile].values()]
    return Search(filter(maze.pacman_can_reach, beside), entrances).all_steps()


def is_circling(
    ghost: Ghost, level: Level, frame: int, tile: Tile, heading: Direction | None
) -> bool:
    """Take note of a decision in the house, and say whether the ghost must be led out.

    A ghost that circles in one mode often leaves in the next, so it first gets a round of both.
    """
    if ghost.steered:
        ghost.stay = None
        return False
    stay = ghost.stay or Stay(frame + min(sum(level.schedule.lengths[:2]), LONGEST_WAIT))
    if frame >= stay.watched_from and not stay.circled:
        turn = (tile, heading)
        stay = Stay(stay.watched_from, (*stay.turns, turn), turn in stay.turns)
    ghost.stay = stay
    return stay.circled


def way_out(board: Board, tile: Tile) -> Direction:
    """The first step of a shortest path. Ties go up, left, down, right."""
    maze, steps = board.maze, board.steps_out
    return next(
        way
        for way, near in maze.exits[tile].items()
        if steps.get(near) == steps[tile] - 1 and not maze.leads_inward(tile, near)
    )
