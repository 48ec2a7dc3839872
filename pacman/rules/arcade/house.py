"""When each ghost leaves the house, and how an eaten ghost gets back to it."""

from dataclasses import dataclass, replace
from typing import Final

from pacman.bus.maze_events import GhostReleased, Release
from pacman.entities import Ghost
from pacman.factories import Board
from pacman.files.config import Config
from pacman.files.problems import Report
from pacman.rules.arcade.routes import homes_of, way_home
from pacman.rules.feature import Feature
from pacman.rules.level import Level
from pacman.rules.play import Play
from pacman.rules.state import State

# The columns of the tables, which is also the order of leaving. Other ghosts wait for no dots.
COLUMNS: Final = {"pinky": 0, "inky": 1, "clyde": 2}


@dataclass(slots=True)
class House(Feature):
    own_dots: tuple[int, ...] = ()  # counted for each ghost that starts in the house
    shared_dots: int | None = None  # None while the ghosts' own counts are in use
    frames_since_dot: int = 0

    def prepare(self, board: Board, config: Config, report: Report) -> Board:
        inside = [
            (COLUMNS.get(ghost.kind, -1), index)
            for index, ghost in enumerate(board.ghosts)
            if board.maze.is_behind_a_door(ghost.start)
        ]
        house = tuple([index for _, index in sorted(inside)])
        return replace(board, house=house, homes=homes_of(board.maze, board.ghosts))

    def start_life(self, game: Play, new_level: bool) -> None:
        state, level = game.state, game.level
        self.frames_since_dot = 0
        self.shared_dots = None if new_level else 0
        if new_level:
            self.own_dots = (0,) * len(level.board.house)
        for index in level.board.house:
            state.ghosts[index].wait()

    def play(self, game: Play) -> None:
        self.frames_since_dot = 0 if game.ate else self.frames_since_dot + 1
        state, level = game.state, game.level
        for place, index in enumerate(level.board.house):
            if (ghost := state.ghosts[index]).state == "waiting":
                self._count_dots(state, level, ghost, place, game.ate)
                break

    def _count_dots(self, state: State, level: Level, ghost: Ghost, place: int, ate: bool) -> None:
        """Count for the first ghost that waits, and release it when its time has come."""
        reason: Release
        if self.shared_dots is None:
            dots, limits, reason = self.own_dots[place] + ate, level.house_dots, "own_count"
            if ate:
                self.own_dots = (*self.own_dots[:place], dots, *self.own_dots[place + 1 :])
        else:
            dots, limits, reason = self.shared_dots + ate, level.shared_house_dots, "shared_count"
            self.shared_dots = dots
            if dots >= limits[-1] and clyde_is_waiting(state):
                self.shared_dots = None
                if ghost.kind == "clyde":  # from now on his own count decides
                    return
        if ghost.kind in COLUMNS and dots < limits[COLUMNS[ghost.kind]]:
            if self.frames_since_dot < level.house_timeout:
                return
            self.frames_since_dot, reason = 0, "no_dots"
        ghost.leave(level.board.homes[ghost.name])
        state.emit(GhostReleased(ghost.name, reason, dots, frame=state.frame))


def walk_home(ghost: Ghost, board: Board, rest: int) -> None:
    """With no house the ghost rests before it revives, or it could revive on top of Pac-Man."""
    home = board.homes[ghost.name]
    route = way_home(board.maze, ghost, home)
    if route is None:
        ghost.reset()
    else:
        ghost.be_eaten(route, rest=0 if home.way_out else rest)


def clyde_is_waiting(state: State) -> bool:
    return any(ghost.state == "waiting" and ghost.kind == "clyde" for ghost in state.ghosts)
