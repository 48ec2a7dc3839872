"""What the debugging overlay draws: where each ghost would go next. Asking changes nothing."""

from pacman.bus.maze_events import GhostPlan, GhostsPlanned, Position
from pacman.core import UNITS_PER_TILE, Direction, Tile
from pacman.core.grid import HALF_TILE
from pacman.entities import Ghost
from pacman.factories import Board
from pacman.rules.decisions import Target, choose_direction, target_of
from pacman.rules.leading_out import way_out
from pacman.rules.level import Level
from pacman.rules.state import State

PLAN_TILES = 48


def overlay(state: State, level: Level) -> GhostsPlanned:
    plans = [_plan(state, level.board, ghost) for ghost in state.ghosts]
    return GhostsPlanned(tuple(plans), _clock(state, level))


def _plan(state: State, board: Board, ghost: Ghost) -> GhostPlan:
    if ghost.state == "waiting":
        return GhostPlan(ghost.name, None)
    ahead = ghost.tile_ahead(board.maze)
    if ghost.stay and ghost.stay.circled and not ghost.steered and board.steps_out.get(ahead):
        return GhostPlan(ghost.name, None, _path_out(board, ahead), "led_out")
    target = target_of(state, board, ghost, ahead, state.rng.copy())
    path = _path_to(state, board, ghost, target) if ghost.decides else _along_route(board, ghost)
    return GhostPlan(ghost.name, target.tile, path, target.rule, target.inputs)


def _path_to(state: State, board: Board, ghost: Ghost, target: Target) -> tuple[Position, ...]:
    """The tiles that the ghost would pass if its target stayed put.

    The path ends at the target, at a loop, or at a turn that chance or a player will settle.
    """
    tile, heading, way = ghost.tile_ahead(board.maze), ghost.heading, ghost.coming_turn
    path: dict[tuple[Tile, Direction | None], None] = {}
    while (tile, heading) not in path and len(path) < PLAN_TILES:
        path[tile, heading] = None
        way = way or board.junctions.at(tile, heading, ghost.blue).forced
        if not way and target.tile:
            decision = choose_direction(state, board, ghost, tile, heading, target)
            way = decision.chosen if decision else None
        if tile == target.tile or not way:
            break
        tile, heading, way = board.maze.neighbour(tile, way) or tile, way, None
    return tuple([tile for tile, _ in path])


def _path_out(board: Board, tile: Tile) -> tuple[Position, ...]:
    path = [tile]
    while board.steps_out[path[-1]] and len(path) < PLAN_TILES:
        path.append(board.maze.exits[path[-1]][way_out(board, path[-1])])
    return tuple(path)


def _along_route(board: Board, ghost: Ghost) -> tuple[Position, ...]:
    (left, top, width, height), (x, y) = board.maze.area, ghost.next_stop(HALF_TILE)
    places = [(x / UNITS_PER_TILE, y / UNITS_PER_TILE)]
    for way in ghost.route[: 2 * PLAN_TILES]:
        across, down = places[-1][0] + way.dx / 2, places[-1][1] + way.dy / 2
        places.append(((across - left) % width + left, (down - top) % height + top))
    return tuple(places)


def _clock(state: State, level: Level) -> tuple[str, int, int | None]:
    """The mode of the frame just played, how many of its frames are played, and its length."""
    if state.blue_left:
        return "frightened", state.blue_frames - state.blue_left + 1, state.blue_frames
    mode, played, length = level.schedule.span_at(state.mode_clock)
    if mode == state.clock_mode:
        return mode, played, length
    _, played, length = level.schedule.span_at(state.mode_clock - 1)
    return state.clock_mode, played + 1, length
