"""Choices: the moments at which a key, or steering, decides where an actor goes next."""

from typing import Final

from pacman.bus.events import Event, GhostDecided
from pacman.core import UNITS_PER_TILE, Direction, Tile
from pacman.core.grid import HALF_TILE
from pacman.core.maze import is_junction
from pacman.entities.pacman import CORNER_CUT, CorneringPacMan
from pacman.entities.pixels import PIXEL, PixelPacMan
from pacman.rules.level import Level
from pacman.rules.state import State

MOST_FRAMES: Final = 1000  # between two stops; a straight ring through a tunnel has no choice


def at_choice(state: State, level: Level) -> bool:
    """Whether a life begins, he stands at a wall, or the next frame is the last for a full turn."""
    if state.phase != "playing":
        return False
    if state.last_phase == "ready":
        return True
    pacman, maze = state.pacman, level.board.maze
    if isinstance(pacman, PixelPacMan):  # he turns anywhere on a tile, and best on coming to it
        exits = maze.pacman_exits[pacman.tile(maze)]
        stands = pacman.facing not in exits and not pacman.distance_to(UNITS_PER_TILE)
        return stands or (pacman.entered and is_junction(exits))
    if pacman.rest:
        return False
    speed = level.pacman_speed_while_blue if state.blue_left > 1 else level.pacman_speed
    # At more than half a tile a frame, he could pass the start of the cut and the centre at once.
    cut = CORNER_CUT if isinstance(pacman, CorneringPacMan) and speed <= HALF_TILE else 0
    to_centre = pacman.distance_to(UNITS_PER_TILE)
    about_to_turn = cut <= to_centre < cut + speed
    if to_centre and not about_to_turn:
        return False
    # He may still be off the centre line from the last corner, so round to the nearest tile.
    x, y = pacman.next_stop(UNITS_PER_TILE)
    heading = pacman.facing
    tile = maze.tiles[(y + HALF_TILE) // UNITS_PER_TILE][(x + HALF_TILE) // UNITS_PER_TILE]
    exits = maze.pacman_exits[tile]
    if heading not in exits:
        return True
    return about_to_turn and len(exits) > (2 if heading.opposite in exits else 1)


def is_a_ghost_near_a_junction(state: State, level: Level) -> bool:
    """If not, no ghost can have a choice on the next frame."""
    board, speeds = level.board, level.ghost_speed
    # Twice the usual speed allows for Elroy, and for the uneven steps of the original rules.
    reach = 2 * max(speeds["chase"], speeds["scatter"], speeds["frightened"], PIXEL)
    return state.phase == "playing" and any(
        not board.junctions.at(ghost.tile_ahead(board.maze), ghost.heading, True).forced
        for ghost in state.ghosts
        if ghost.state != "waiting" and (state.speeds or ghost.distance_to(UNITS_PER_TILE) <= reach)
    )


def of_steered_ghosts(events: list[Event], level: Level) -> dict[str, dict[Direction, Tile]]:
    """The ghosts that had more than one way in a frame, and where each way led."""
    found = {}
    for turn in events:
        if isinstance(turn, GhostDecided) and turn.reason == "steered":
            exits = level.board.maze.exits[turn.tile]
            ways = {way.direction: exits[way.direction] for way in turn.options if not way.blocked}
            if len(ways) > 1:
                found[turn.ghost] = ways
    return found


def ends_a_run(state: State, level: Level) -> bool:
    """Whether `play_to_choice` stops here: at a choice, a lost life, a cleared level or the end."""
    if state.phase == "playing":
        return at_choice(state, level)
    return state.phase == "over" or (state.last_phase == "playing" and state.phase != "scoring")
