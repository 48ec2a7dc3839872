"""A ghost's frame: its speed, its movement, and when it needs a decision."""

from pacman.bus.maze_events import GhostRevived
from pacman.core import Direction, Tile
from pacman.core.grid import HALF_TILE
from pacman.entities import Ghost
from pacman.entities.ghost import Home
from pacman.factories import Board
from pacman.rules.decisions import choose_direction, homeward_turn, led_out, reversal, target_of
from pacman.rules.leading_out import is_circling, way_out
from pacman.rules.level import Level
from pacman.rules.state import State


def move_ghost(state: State, level: Level, ghost: Ghost) -> None:
    board, speed = level.board, _speed(state, level, ghost)
    if state.speeds:
        speed = state.speed_of(ghost.name, speed)
    if ghost.state != "roaming":
        _follow_route(state, board, ghost, speed)
        return
    left_over = ghost.run(board.maze, speed)
    if not left_over:
        return
    tile = ghost.tile(board.maze)
    if way := take_turn(state, level, ghost, tile):
        ghost.heading = way
        ghost.slide(board.maze, way, left_over)
        # A steered ghost decides at the last moment, so that it takes the latest direction.
        if ghost.looks_ahead and not ghost.steered and (ahead := board.maze.exits[tile].get(way)):
            ghost.next_turn = decide_turn(state, level, ghost, ahead, way, early=True)


def take_turn(state: State, level: Level, ghost: Ghost, tile: Tile) -> Direction | None:
    """The way on from the centre of `tile`, which the ghost has reached."""
    turns_back = ghost.turning_back and ghost.state == "roaming"
    way = _turn_back(state, level.board, ghost, tile) if turns_back else None
    way = (
        way or ghost.next_turn or decide_turn(state, level, ghost, tile, ghost.heading, early=False)
    )
    ghost.next_turn = None
    return way


def _speed(state: State, level: Level, ghost: Ghost) -> int:
    if ghost.state != "roaming":
        speed = level.ghost_speed[ghost.mode(state.clock_mode)]
        return speed if ghost.state == "eyes" else min(speed, level.slow_speed)
    if ghost.blue:
        speed = level.ghost_speed["frightened"]
    elif ghost.elroy:
        speed = level.elroy[ghost.elroy - 1].speed
    else:
        speed = level.ghost_speed[state.clock_mode]
    board = level.board
    if board.slow_tiles and ghost.tile(board.maze) in board.slow_tiles:
        return min(speed, level.slow_speed)
    return speed


def decide_turn(
    state: State, level: Level, ghost: Ghost, tile: Tile, heading: Direction | None, early: bool
) -> Direction | None:
    """The way out of `tile`. The ghost moves by the event that is logged, so the two agree."""
    board = level.board
    if forced := board.junctions.at(tile, heading, ghost.blue).forced:
        return forced
    if board.steps_out.get(tile) and is_circling(ghost, level, state.frame, tile, heading):
        way = way_out(board, tile)
        state.emit(led_out(state, board, ghost, tile, heading, way, early))
        return way
    target = target_of(state, board, ghost, tile)
    decision = choose_direction(state, board, ghost, tile, heading, target, early)
    if decision is None:
        return None
    state.emit(decision)
    return decision.chosen


def _turn_back(state: State, board: Board, ghost: Ghost, tile: Tile) -> Direction | None:
    ghost.turning_back = False
    if not ghost.heading:
        return None
    back = ghost.heading.opposite
    behind = board.maze.neighbour(tile, back)
    if not behind or board.maze.leads_inward(tile, behind):
        return None
    state.emit(reversal(state, board, ghost, tile, back))
    return back


def _follow_route(state: State, board: Board, ghost: Ghost, speed: int) -> None:
    """Move a ghost that is leaving the house, or going home as eyes."""
    maze, is_eyes = board.maze, ghost.state == "eyes"
    ghost.begin_frame(speed)
    left_over = ghost.run_to(maze, HALF_TILE, speed)
    while left_over and ghost.route:
        way, ghost.route = ghost.route[0], ghost.route[1:]
        if is_eyes and ghost.at_centre:
            tile = ghost.tile(maze)  # inside the house the route is fixed, and so not logged
            only_way = board.junctions.at(tile, ghost.heading, ghost.blue).only_way
            if maze.pacman_can_reach(tile) and only_way is not way:
                state.emit(homeward_turn(state, board, ghost, tile, way))
        step = min(left_over, HALF_TILE)
        ghost.heading = way
        ghost.slide(maze, way, step)
        left_over -= step
    if ghost.route or ghost.distance_to(HALF_TILE):
        return
    if not is_eyes:
        _come_out(ghost)
    elif ghost.rest > 1:
        ghost.rest -= 1
    else:
        _revive(ghost, board.homes[ghost.name])
        state.emit(GhostRevived(ghost.name, frame=state.frame))


def _come_out(ghost: Ghost) -> None:
    if not ghost.at_centre and ghost.heading and ghost.heading.dy:
        ghost.heading = Direction.RIGHT if ghost.turning_back else Direction.LEFT
    ghost.roam()


def _revive(ghost: Ghost, home: Home) -> None:
    if home.way_out:
        ghost.leave(home)
    else:
        ghost.roam()
        ghost.heading = None if ghost.at_centre else ghost.heading
