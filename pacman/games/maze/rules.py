"""One frame of the course rules, in the order that things happen."""

from collections.abc import Iterable, Mapping, Sequence

from pacman.bus.events import (
    Event,
    GameOver,
    LevelCleared,
    LifeLost,
    LivesChanged,
    Outcome,
    Phase,
    PhaseChanged,
    ScoreChanged,
)
from pacman.commands.command import GameCommand
from pacman.core import UNITS_PER_TILE, Corner, Direction, Tile
from pacman.entities import Ghost
from pacman.entities.contact import touched
from pacman.entities.targeting import Sight
from pacman.factories import Board
from pacman.games.maze import arranging
from pacman.games.maze.events import LevelStarted, ModeChanged, PelletEaten
from pacman.games.maze.level import Level
from pacman.games.maze.state import READY_FRAMES, Progress
from pacman.settings import InputError


class CourseRules:
    name = "course"

    def __init__(self, board: Board, levels: Sequence[Level], lives: int) -> None:
        self._board = board
        self._levels = levels
        self._events: list[Event] = []
        self.now = Progress(lives, levels[0].mode_after(0), set(board.pellets))

    @property
    def level(self) -> Level:
        return self._levels[self.now.level_index]

    def step(self, commands: Iterable[GameCommand]) -> list[Event]:
        now = self.now
        if now.phase == "over":
            return []
        self._events = []
        now.frame += 1
        now.last_phase = now.phase
        # Not a frame earlier: the frame of a catch must show where it happened.
        if now.ready_left == READY_FRAMES:
            self._take_places()
        for command in commands:
            command.execute(self)
        if now.phase == "ready":
            self._count_down()
        else:
            self._play()
        return self._events

    def steer(self, direction: Direction) -> None:
        self._board.pacman.steer(direction)
        if self.now.phase == "playing":
            self._board.pacman.reverse_if_asked(self._board.maze)

    def place_actors(
        self,
        positions: Mapping[str, tuple[float, float]],
        headings: Mapping[str, Direction | None],
        corners: Mapping[str, Corner],
    ) -> None:
        arranging.place_actors(self._board, positions, headings, corners)

    def set_mode_clock(self, mode: str | None, frames: int) -> None:
        modes = [known for known in self.level.ghost_speed if self.level.span_of(known)[1]]
        if mode is not None and mode not in modes:
            raise InputError(f"cannot set the mode {mode!r}; this level has: {', '.join(modes)}")
        self.now.mode_clock = frames + (self.level.span_of(mode)[0] if mode else 0)
        self._follow_mode_clock()

    def _take_places(self) -> None:
        now, board = self.now, self._board
        new_level = now.frame == 1 or not now.pellets
        if not now.pellets:
            now.level_index += 1
            now.pellets = set(board.pellets)
        for actor in (board.pacman, *board.ghosts):
            actor.reset()
        if new_level:
            self._events.append(self.keyframe())
        now.mode_clock = 0
        self._follow_mode_clock()

    def keyframe(self) -> LevelStarted:
        now, board, level = self.now, self._board, self.level
        return LevelStarted(
            frame=now.frame,
            level_no=level.number,
            score=now.score,
            lives=now.lives,
            maze=board.maze,
            pellets=tuple(tile for tile in board.pellets if tile in now.pellets),
            pacman_speed=level.pacman_speed / UNITS_PER_TILE,
            top_ghost_speed=max(level.ghost_speed.values()) / UNITS_PER_TILE,
        )

    def _count_down(self) -> None:
        self.now.ready_left -= 1
        if not self.now.ready_left:
            self._enter("playing")

    def _play(self) -> None:
        now, board, level = self.now, self._board, self.level
        self._follow_mode_clock()
        now.mode_clock += 1

        board.pacman.move(board.maze, level.pacman_speed)
        pacman_tile = board.pacman.tile(board.maze)
        if pacman_tile in now.pellets:
            self._eat(pacman_tile)

        sight = Sight(now.frame, board.maze, now.mode, pacman_tile)
        for ghost in board.ghosts:
            if decision := ghost.move(sight, level.ghost_speed[now.mode]):
                self._events.append(decision)

        if not now.pellets:  # the last pellet beats a touch on the same frame
            self._clear_level()
            return
        for ghost in board.ghosts:
            if touched(board.maze, board.pacman, ghost):
                self._lose_life(ghost)
                return

    def _follow_mode_clock(self) -> None:
        now = self.now
        mode = self.level.mode_after(now.mode_clock)
        if mode != now.mode:
            self._events.append(ModeChanged(now.mode, mode, frame=now.frame))
            now.mode = mode

    def _eat(self, tile: Tile) -> None:
        now, points = self.now, self._board.pellets[tile].points
        now.pellets.remove(tile)
        now.score += points
        self._events.append(PelletEaten(tile, len(now.pellets), frame=now.frame))
        self._events.append(ScoreChanged(now.score, points, frame=now.frame))

    def _clear_level(self) -> None:
        self._events.append(LevelCleared(self.level.number, frame=self.now.frame))
        if self.now.level_index + 1 < len(self._levels):
            self._get_ready()
        else:
            self._end("won")

    def _lose_life(self, ghost: Ghost) -> None:
        now = self.now
        now.lives -= 1
        self._events.append(LifeLost(now.lives, ghost.name, frame=now.frame))
        self._events.append(LivesChanged(now.lives, frame=now.frame))
        if now.lives:
            self._get_ready()
        else:
            self._end("lost")

    def _get_ready(self) -> None:
        self.now.ready_left = READY_FRAMES
        self._enter("ready")

    def _end(self, outcome: Outcome) -> None:
        self.now.outcome = outcome
        self._enter("over")
        self._events.append(GameOver(outcome, self.now.score, frame=self.now.frame))

    def _enter(self, phase: Phase) -> None:
        self._events.append(PhaseChanged(self.now.phase, phase, frame=self.now.frame))
        self.now.phase = phase
