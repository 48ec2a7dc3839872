"""The machine's house: when each ghost leaves it, and how ghosts move inside."""

from dataclasses import dataclass
from typing import Final, cast

from pacman.bus.maze_events import ElroyChanged, GhostReleased, Release
from pacman.core import UNITS_PER_TILE
from pacman.core.direction import DOWN, LEFT, RIGHT, UP
from pacman.core.grid import HALF_TILE
from pacman.entities import Ghost
from pacman.entities.pixels import PixelGhost
from pacman.rules.arcade.house import COLUMNS, House, clyde_is_waiting
from pacman.rules.level import Level
from pacman.rules.play import Play
from pacman.rules.state import State

DOOR_X: Final = 13 * UNITS_PER_TILE + HALF_TILE
DOORSTEP_Y: Final = 14 * UNITS_PER_TILE
FLOOR_Y: Final = 17 * UNITS_PER_TILE + HALF_TILE  # a waiting ghost bobs up a tile from here


@dataclass(slots=True)
class MachineHouse(House):
    """The arcade's counts, at the machine's moments. It keeps the frame's other clocks too."""

    frames: int = 0  # of play in this life
    occupied: bool = False  # a ghost is inside
    blue_is_odd: bool = False  # the blue time is one half-step short of `blue_left` frames
    just_eaten: str = ""  # the ghost whose points are shown

    def start_life(self, game: Play, new_level: bool) -> None:
        House.start_life(self, game, new_level)
        if new_level:
            self.own_dots = (0,) * len(game.state.ghosts)
        self.frames, self.occupied, self.blue_is_odd, self.just_eaten = 0, True, True, ""
        for ghost in game.state.ghosts:
            if ghost.state == "waiting":
                ghost.heading = DOWN if ghost.x == DOOR_X else UP

    def play(self, game: Play) -> None:
        """The frame calls the methods below instead."""

    def count_dot(self, state: State, level: Level) -> None:
        if self.shared_dots is not None:
            self.shared_dots += 1
            if self.shared_dots >= level.shared_house_dots[-1] and clyde_is_waiting(state):
                self.shared_dots = None
        elif self.occupied and (first := _first_waiting(state)) >= 0:
            self.own_dots = tuple([dots + (i == first) for i, dots in enumerate(self.own_dots)])
        start_elroy(state, level)

    def release_by_count(self, state: State, level: Level) -> None:
        limits = level.house_dots if self.shared_dots is None else level.shared_house_dots
        for index, ghost in enumerate(state.ghosts):
            if ghost.state == "waiting" and (
                ghost.kind not in COLUMNS or self._dots(index) >= limits[COLUMNS[ghost.kind]]
            ):
                reason: Release = "own_count" if self.shared_dots is None else "shared_count"
                self._release(state, level, index, reason)

    def count_frame(self, state: State, level: Level, ate: bool) -> None:
        """After too long with no dot eaten, the first ghost that waits leaves."""
        self.frames += 1
        self.frames_since_dot = 0 if ate else self.frames_since_dot + 1
        if self.frames_since_dot >= level.house_timeout:
            self.frames_since_dot = 0
            if (first := _first_waiting(state)) >= 0:
                self._release(state, level, first, "no_dots")

    def move_ghosts(self, state: State, level: Level) -> None:
        self.occupied, maze = False, level.board.maze
        for ghost in cast("list[PixelGhost]", state.ghosts):
            if ghost.state == "waiting":
                at_top, at_floor = ghost.y <= FLOOR_Y - UNITS_PER_TILE, ghost.y >= FLOOR_Y
                ghost.go(maze, DOWN if at_top else UP if at_floor else ghost.heading or UP)
                self.occupied = True
            elif ghost.state == "leaving":
                ghost.go(maze, UP if ghost.x == DOOR_X else RIGHT if ghost.x < DOOR_X else LEFT)
                self.occupied = True
                if ghost.y == DOORSTEP_Y:
                    ghost.state, ghost.heading, ghost.next_turn = "roaming", LEFT, LEFT

    def _dots(self, index: int) -> int:
        return self.own_dots[index] if self.shared_dots is None else self.shared_dots

    def _release(self, state: State, level: Level, index: int, reason: Release) -> None:
        ghost: Ghost = state.ghosts[index]
        ghost.state = "leaving"
        state.emit(GhostReleased(ghost.name, reason, self._dots(index), frame=state.frame))
        start_elroy(state, level)


def _first_waiting(state: State) -> int:
    return next((i for i, ghost in enumerate(state.ghosts) if ghost.state == "waiting"), -1)


def start_elroy(state: State, level: Level) -> None:
    """A stage begins at once, but not while Clyde waits."""
    left = state.pellets_left
    if 0 < left <= level.elroy[0].pellets_left and not clyde_is_waiting(state):
        stage = 2 if left <= level.elroy[1].pellets_left else 1
        for ghost in state.ghosts:
            if ghost.kind == "blinky" and ghost.elroy != stage:
                ghost.elroy = stage
                state.emit(ElroyChanged(ghost.name, stage, frame=state.frame))
