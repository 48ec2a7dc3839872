"""How ghosts and eyes move outside the house, and when they decide."""

from typing import Final, cast

from pacman.bus.maze_events import GhostRevived
from pacman.core import UNITS_PER_TILE
from pacman.core.direction import DOWN, LEFT, RIGHT
from pacman.core.grid import HALF_TILE
from pacman.entities import Ghost
from pacman.entities.pixels import BEATS, BLUE, ELROY_1, TUNNEL, USUAL, PixelGhost
from pacman.factories import Board
from pacman.rules.ghost_moves import decide_turn, take_turn
from pacman.rules.level import Level
from pacman.rules.original.house import DOOR_X, DOORSTEP_Y, FLOOR_Y, MachineHouse
from pacman.rules.shortcuts import Run
from pacman.rules.state import State

ABOVE_THE_DOOR: Final = ((13, 14), (14, 14))
TUNNEL_Y: Final = 17 * UNITS_PER_TILE
BETWEEN_TUNNELS: Final = range(6 * UNITS_PER_TILE, 21 * UNITS_PER_TILE)  # there no speed changes


def move_ghosts(state: State, level: Level, queue: list[Ghost]) -> None:
    """Play a half-step of each ghost outside the house. Most only go straight on."""
    shortcuts = state.shortcuts
    if not shortcuts.runs:
        shortcuts.runs = [Run(cast(PixelGhost, ghost)) for ghost in state.ghosts]
    for run in shortcuts.runs:
        ghost = run.ghost
        if run.pixels:
            rhythm = ghost.rhythm
            beat = rhythm.beat
            rhythm.beat = (beat + 1) % BEATS
            if rhythm.word[beat]:
                run.pixels -= 1
                if run.dx:
                    ghost.x += run.dx
                else:
                    ghost.y += run.dy
        elif ghost.state == "roaming":
            kind, speed = _speed(state, level, ghost)
            if ghost.rhythm.moves(kind, speed):
                _move(state, level, ghost, queue)
                if ghost.y != TUNNEL_Y or ghost.x in BETWEEN_TUNNELS:
                    run.plan(level.board, bool(queue) and queue[-1] is ghost)


def move_eyes(state: State, level: Level, ghosts: list[Ghost], queue: list[Ghost]) -> bool:
    """Return whether there are any."""
    eyes = [cast(PixelGhost, ghost) for ghost in ghosts if ghost.state == "eyes"]
    for ghost in eyes:
        ghost.entering |= ghost.x == DOOR_X and ghost.y == DOORSTEP_Y
        if ghost.entering:
            _enter_house(state, level.board, ghost)
        else:
            _move(state, level, ghost, queue)
    return bool(eyes)


def decide_next_turn(state: State, level: Level, ghost: Ghost) -> None:
    if ghost.at_centre:  # a mod has moved it since it was queued
        return
    tile = ghost.tile_ahead(level.board.maze)
    if ghost.state == "eyes" and tile in ABOVE_THE_DOOR:  # they go in without a decision
        ghost.next_turn = ghost.heading
    else:
        ghost.next_turn = decide_turn(state, level, ghost, tile, ghost.heading, early=True)


def become_eyes(ghost: Ghost, board: Board, rest: int) -> None:
    """Eyes keep the turn that the ghost had decided."""
    ghost.state, ghost.blue = "eyes", False


def _speed(state: State, level: Level, ghost: PixelGhost) -> tuple[int, int]:
    """The first kind of speed that applies, and that speed."""
    if ghost.y == TUNNEL_Y and ghost.tile(level.board.maze) in level.board.slow_tiles:
        kind, speed = TUNNEL, level.slow_speed
    elif ghost.blue:
        kind, speed = BLUE, level.ghost_speed["frightened"]
    elif ghost.elroy:
        kind, speed = ELROY_1 + ghost.elroy - 1, level.elroy[ghost.elroy - 1].speed
    else:
        kind, speed = USUAL, level.ghost_speed[state.clock_mode]
    return kind, state.speed_of(ghost.name, speed) if state.speeds else speed


def _move(state: State, level: Level, ghost: PixelGhost, queue: list[Ghost]) -> None:
    maze = level.board.maze
    if ghost.x % UNITS_PER_TILE or ghost.y % UNITS_PER_TILE:
        ghost.go(maze, ghost.heading or LEFT)
    elif way := take_turn(state, level, ghost, ghost.tile(maze)):
        ghost.go(maze, way)
        if ghost.steered and ghost.state == "roaming":
            return  # it decides at the last moment, so that it takes the latest direction
        if ghost.blue:  # it draws its turn, even if the blue time ends within this frame
            decide_next_turn(state, level, ghost)
        else:
            queue.append(ghost)


def _enter_house(state: State, board: Board, ghost: PixelGhost) -> None:
    """Eyes go down to the floor, and along it to where the ghost started, or else stay there."""
    own_x = ghost.start.x * UNITS_PER_TILE + ghost.shifted * HALF_TILE
    goal = own_x if board.maze.is_behind_a_door(ghost.start) else DOOR_X
    ghost.go(board.maze, DOWN if ghost.y < FLOOR_Y else LEFT if goal < ghost.x else RIGHT)
    if ghost.x == goal and ghost.y == FLOOR_Y:
        ghost.state, ghost.entering = "waiting", False
        cast(MachineHouse, state.features[0]).occupied = True
        state.emit(GhostRevived(ghost.name, frame=state.frame))
