"""A game in progress, and the changes to it that every rule set makes in the same way."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from pacman.bus.events import Event, LivesChanged, Mode, Phase, ScoreChanged
from pacman.bus.maze_events import ModeChanged
from pacman.core import Rng
from pacman.entities import Ghost
from pacman.entities.targeting import Scene
from pacman.factories import Board, Cast
from pacman.files.config import MAX_LIVES, Config, to_frames
from pacman.files.problems import Report
from pacman.rules.level import Levels
from pacman.rules.state import Progress

FLASH_SECONDS = Fraction(14, 60)  # a blue ghost is white, and then as long blue
REST_SECONDS = 1  # of a ghost that revives out in the maze


@dataclass(frozen=True, kw_only=True)
class RuleSet:
    name: str
    title: str
    about: str
    follows_from_map: bool = True
    chomps: bool = False
    frame: Fraction  # its length, in seconds
    default_config: str
    cast: Cast
    levels: Callable[[Config, int], Levels]  # given the number of pellets
    reversals: bool  # ghosts turn back when the mode changes, and at a power pellet
    send_home: Callable[["Match", Ghost], None]  # once it is eaten
    pauses: Mapping[Phase, int]  # in frames
    extra_life_at: int | None
    features: tuple[type["Feature"], ...]


class Feature:
    """A rule that only some rule sets have. Its state goes in `Progress`, to be saved."""

    def __init__(self, match: "Match") -> None:
        self.match = match

    def start_life(self, *, new_level: bool) -> None:
        """Everyone has just gone to their start."""

    def play(self, ate: bool) -> None:
        """Each frame of play, after Pac-Man has moved and before the ghosts do."""

    def end_life(self) -> None:
        """He was caught, or has cleared the level."""


class Match:
    def __init__(
        self, rule_set: RuleSet, config: Config, board: Board, rng: Rng, report: Report
    ) -> None:
        self.rule_set = rule_set
        self.config = config
        self.board = board
        self.rng = rng
        self.report = report  # for what in the config does not fit the map
        self.events: list[Event] = []  # of the present frame
        self.levels = rule_set.levels(config, len(board.pellets))
        self.level = self.levels.at(0)
        self.now = Progress(config.num_lives, self.level.schedule.span_at(0).mode, {*board.pellets})
        self.fruit_at = (0.0, 0.0)
        self.safe_frames = 0  # in which no ghost can reach him, so none need be looked at
        self.top_closing_speed = max(level.top_closing_speed for level in self.levels.rows)
        self.flash_frames = self.frames(FLASH_SECONDS)
        blinky = next((ghost for ghost in board.ghosts if ghost.name == "blinky"), None)
        self._scene = Scene(0, board.maze, self.now.mode, board.pacman, blinky, rng)

    @property
    def mode(self) -> Mode:
        return "frightened" if self.now.blue_left else self.now.mode

    def scene(self) -> Scene:
        """Good for this frame only."""
        scene = self._scene
        scene.frame, scene.mode = self.now.frame, self.now.mode
        return scene

    def drop_shortcuts(self) -> None:
        """After a change of speed, or a jump. Calling it on every frame would change nothing."""
        self.safe_frames = 0
        for ghost in self.board.ghosts:
            ghost.coasting = 0

    def frames(self, seconds: float | Fraction) -> int:
        return to_frames(seconds, self.rule_set.frame)

    def announce(self, kind: Callable[..., Event], *values: object) -> None:
        self.events.append(kind(*values, frame=self.now.frame))

    def add_points(self, points: int) -> None:
        now, prize_at = self.now, self.rule_set.extra_life_at
        now.score += points
        self.announce(ScoreChanged, now.score, points)
        if prize_at and now.score >= prize_at and not now.extra_life_won:
            now.extra_life_won = True
            self.add_life()

    def add_life(self) -> None:
        if self.now.lives < MAX_LIVES:
            self.now.lives += 1
            self.announce(LivesChanged, self.now.lives)

    def frighten(self, seconds: float | None = None) -> None:
        if self.rule_set.reversals:
            self.turn_ghosts_back()
        frames = self.level.blue_frames if seconds is None else self.frames(seconds)
        if frames > 0:
            self.set_mode(self.now.mode, blue_frames=frames)

    def turn_ghosts_back(self) -> None:
        for ghost in self.board.ghosts:
            ghost.turning_back = ghost.errand != "eyes"

    def set_mode(self, by_the_clock: Mode, *, blue_frames: int) -> None:
        """Starts a fresh blue time, or with 0 frames, ends it."""
        now, previous = self.now, self.mode
        now.mode, now.ghosts_eaten = by_the_clock, 0
        now.blue_left = now.blue_frames = blue_frames
        for ghost in self.board.ghosts:
            ghost.blue = blue_frames > 0 and ghost.errand != "eyes"
        self.drop_shortcuts()
        if self.mode != previous:
            self.announce(ModeChanged, previous, self.mode)

    def follow_the_clocks(self) -> None:
        """At the start of a frame of play. The mode clock waits while the ghosts are blue."""
        now = self.now
        if now.blue_left > 1:
            now.blue_left -= 1
            return
        mode, played, length = self.level.schedule.span_at(now.mode_clock)
        now.mode_holds_until = now.mode_clock - played + (length or sys.maxsize)
        if mode != now.mode and self.rule_set.reversals:
            self.turn_ghosts_back()
        if mode != now.mode or now.blue_left:
            self.set_mode(mode, blue_frames=0)

    def set_clock(self, frames: int) -> None:
        self.now.mode_clock = self.now.mode_holds_until = frames
        self.set_mode(self.level.schedule.span_at(frames).mode, blue_frames=0)


def reappear_at_start(match: Match, ghost: Ghost) -> None:
    ghost.reset()
    ghost.be_eaten((), rest=match.frames(REST_SECONDS))
