"""One frame of any rule set, in the order that things happen."""

from collections.abc import Iterable

from pacman.bus.events import (
    Event,
    GameOver,
    LevelCleared,
    LifeLost,
    LivesChanged,
    Outcome,
    Phase,
    PhaseChanged,
)
from pacman.bus.maze_events import GhostEaten, GhostRevived, PelletEaten
from pacman.commands import Arrange
from pacman.commands.command import GameCommand
from pacman.core import Direction, Tile
from pacman.entities import Ghost
from pacman.entities.contact import clearance, touched
from pacman.rules import arranging
from pacman.rules.effects import MatchEffects
from pacman.rules.match import Feature, Match
from pacman.rules.pictures import keyframe
from pacman.rules.state import READY_FRAMES

GHOST_POINTS = (200, 400, 800, 1600)  # within one blue time; the last repeats


class Rules:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._features = [feature(match) for feature in match.rule_set.features]
        self._each_frame = [f.play for f in self._features if type(f).play is not Feature.play]
        self._place_everyone(new_level=True)

    def step(self, commands: Iterable[GameCommand]) -> list[Event]:
        match = self._match
        now = match.now
        phase = now.phase
        if phase == "over":
            return []
        match.events = []
        now.frame += 1
        now.last_phase = phase
        # Not a frame earlier: the frame of a catch must show where it happened.
        if phase == "ready" and now.pause_left == READY_FRAMES:
            self._start_life()
        for command in commands:
            command.execute(self)
        if phase == "playing":
            self._play()
        else:
            self._count_down()
        return match.events

    def steer(self, direction: Direction) -> None:
        """The latest key replaces a waiting turn, and the present direction cancels it."""
        match = self._match
        pacman = match.board.pacman
        pacman.waiting_turn = None if direction is pacman.heading else direction
        if direction.opposite is pacman.heading and match.now.phase == "playing":
            pacman.reverse_if_asked(match.board.maze)

    def arrange(self, set_up: Arrange) -> None:
        self._match.drop_shortcuts()
        arranging.arrange(self._match, set_up)

    def _start_life(self) -> None:
        match, now = self._match, self._match.now
        new_level = now.frame == 1 or not now.pellets
        if not now.pellets:
            now.level_index += 1
            now.pellets = set(match.board.pellets)
            match.level = match.levels.at(now.level_index)
        self._place_everyone(new_level=new_level)
        if new_level:
            match.events.append(keyframe(match))
        match.set_clock(0)

    def _place_everyone(self, *, new_level: bool) -> None:
        for actor in (self._match.board.pacman, *self._match.board.ghosts):
            actor.reset()
        self._match.drop_shortcuts()
        for feature in self._features:
            feature.start_life(new_level=new_level)

    def _play(self) -> None:
        match = self._match
        now, board, level = match.now, match.board, match.level
        maze, pacman = board.maze, board.pacman
        if now.blue_left or now.mode_clock >= now.mode_holds_until:
            match.follow_the_clocks()

        pacman.move(maze, level.pacman_speed_while_blue if now.blue_left else level.pacman_speed)
        pacman_tile = pacman.tile(maze)
        if ate := pacman_tile in now.pellets:
            self._eat_pellet(pacman_tile)
        if not now.blue_left:
            now.mode_clock += 1
        for play in self._each_frame:
            play(ate)

        for ghost in board.ghosts:
            if ghost.coasting:  # most frames, so it is written out here to spare a call
                ghost.coasting -= 1
                if ghost.drift_x:
                    ghost.x += ghost.drift_x
                else:
                    ghost.y += ghost.drift_y
                ghost.legs = None
            elif ghost.errand != "waiting":
                self._move(ghost)

        if not now.pellets:  # the last pellet beats a touch on the same frame
            match.announce(LevelCleared, level.number)
            self._end_life("cleared")
        elif match.safe_frames:
            match.safe_frames -= 1
        elif (frames := clearance(maze, pacman, board.ghosts) // match.top_closing_speed) > 0:
            match.safe_frames = frames
        else:
            self._settle_touches()

    def _move(self, ghost: Ghost) -> None:
        match, speed = self._match, self._speed_of(ghost)
        if errand := ghost.errand:
            ghost.run_errand(match.scene(), speed, match.events)
            if errand == "eyes" and ghost.errand != "eyes":
                match.announce(GhostRevived, ghost.name)
        else:
            if left_over := ghost.run(match.board.maze, speed):
                ghost.turn(match.scene(), left_over, match.events)
            ghost.coast(match.board.maze)

    def _speed_of(self, ghost: Ghost) -> int:
        match = self._match
        level, maze = match.level, match.board.maze
        speed = level.ghost_speed[ghost.mode(match.now.mode)]
        if ghost.errand:
            return speed if ghost.errand == "eyes" else min(speed, level.slow_speed)
        if ghost.elroy and not ghost.blue:
            speed = level.elroy[ghost.elroy - 1].speed
        in_a_tunnel = maze.slow and ghost.tile(maze) in maze.slow
        return min(speed, level.slow_speed) if in_a_tunnel else speed

    def _eat_pellet(self, tile: Tile) -> None:
        match, kind = self._match, self._match.board.pellets[tile].kind
        match.now.pellets.remove(tile)
        match.board.pacman.rest = kind.rest_frames
        match.announce(PelletEaten, tile, len(match.now.pellets), kind.name)
        match.add_points(kind.points)
        if kind.power:
            match.frighten()
        if kind.effect:
            kind.effect(MatchEffects(match))

    def _settle_touches(self) -> None:
        match, now, board = self._match, self._match.now, self._match.board
        met = [
            g for g in board.ghosts if g.errand != "eyes" and touched(board.maze, board.pacman, g)
        ]
        if not met:
            return
        catcher = next((ghost for ghost in met if not ghost.blue), None)
        for ghost in met:
            if ghost.blue:
                self._eat_ghost(ghost)
        if catcher:
            now.lives -= 1
            match.announce(LifeLost, now.lives, catcher.name)
            match.announce(LivesChanged, now.lives)
            self._end_life("dying")
        else:
            self._pause("scoring")

    def _eat_ghost(self, ghost: Ghost) -> None:
        match, now = self._match, self._match.now
        points = GHOST_POINTS[min(now.ghosts_eaten, len(GHOST_POINTS) - 1)]
        now.ghosts_eaten += 1
        match.announce(GhostEaten, ghost.name, points, ghost.position)
        match.add_points(points)
        match.rule_set.send_home(match, ghost)

    def _end_life(self, pause: Phase) -> None:
        for feature in self._features:
            feature.end_life()
        self._pause(pause)

    def _pause(self, phase: Phase) -> None:
        if frames := self._match.rule_set.pauses.get(phase):
            self._enter(phase, frames)
        else:
            self._go_on_after(phase)

    def _count_down(self) -> None:
        now = self._match.now
        now.pause_left -= 1
        if not now.pause_left:
            self._go_on_after(now.phase)

    def _go_on_after(self, pause: Phase) -> None:
        now = self._match.now
        if pause in ("ready", "scoring"):
            self._enter("playing")
        elif not now.lives:
            self._end("lost")
        elif not now.pellets and now.level_index + 1 == self._match.levels.total:
            self._end("won")
        else:
            self._enter("ready", READY_FRAMES)

    def _end(self, outcome: Outcome) -> None:
        self._match.now.outcome = outcome
        self._enter("over")
        self._match.announce(GameOver, outcome, self._match.now.score)

    def _enter(self, phase: Phase, frames: int = 0) -> None:
        now = self._match.now
        if phase != now.phase:
            self._match.announce(PhaseChanged, now.phase, phase)
        now.phase, now.pause_left = phase, frames
