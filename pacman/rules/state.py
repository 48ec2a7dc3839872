"""Everything that changes during a game of Pac-Man."""

from dataclasses import dataclass, field
from typing import Any

from pacman.bus.events import Event, GhostDecided, LivesChanged, Mode, Outcome, ScoreChanged
from pacman.bus.maze_events import PelletEaten
from pacman.core import UNITS_PER_TILE
from pacman.entities import Ghost, PacMan
from pacman.entities.thing import Thing
from pacman.files.config import MAX_LIVES
from pacman.game import GameState
from pacman.rules.feature import Feature
from pacman.rules.shortcuts import Shortcuts

READY_FRAMES = 100


@dataclass(slots=True)
class State(GameState):
    """Plain data: the rules, the board and any mods' code are in the game's `Setup`."""

    rows: tuple[str, ...]  # this level's map, by which the set-up finds the board
    pacman: PacMan
    ghosts: list[Ghost]
    pellets: bytearray  # for each of the board's pellets, 1 until it is eaten
    pellets_left: int
    lives: int
    extra_life_at: int | None  # a score; None once the life is won
    clock_mode: Mode  # scatter or chase, even while the ghosts are blue
    map_seed: int = 0  # for rules that generate maps; playing does not change it
    mode_clock: int = 0
    level_index: int = 0
    pause_left: int = READY_FRAMES  # frames, of any phase but play
    blue_frames: int = 0  # the length of the present blue time
    blue_left: int = 0  # frames, counting the frame just played
    ghosts_eaten: int = 0  # in the present blue time
    features: list[Feature] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)
    speeds: tuple[tuple[str, float], ...] = ()  # by an actor's id, times its usual speed
    fatal: str = ""  # what he dies of, at the end of this frame
    ending: Outcome | None = None  # how a mod has said that the game ends

    shortcuts: Shortcuts = field(default_factory=Shortcuts, kw_only=True, compare=False)

    @property
    def mode(self) -> Mode:
        return "frightened" if self.blue_left else self.clock_mode

    @property
    def fruit(self) -> Thing | None:
        for thing in self.things:
            if thing.is_fruit:
                return thing
        return None

    def feature(self, kind: Any) -> Any:
        """Return this game's feature of that class, or None."""
        own = (getattr(feature, "inner", feature) for feature in self.features)  # see `ModFeature`
        return next((feature for feature in own if isinstance(feature, kind)), None)

    def speed_of(self, actor: str, usual: int) -> int:
        return min(round(usual * dict(self.speeds).get(actor, 1)), UNITS_PER_TILE)

    def emit(self, event: Event) -> None:
        """Any event but the routine ones may come with a new speed or place for an actor."""
        self.events.append(event)
        kind = type(event)
        is_plain_pellet = isinstance(event, PelletEaten) and not event.kind
        if not (kind is GhostDecided or kind is ScoreChanged or is_plain_pellet):
            self.shortcuts.drop()

    def add_points(self, points: int) -> None:
        GameState.add_points(self, points)
        if self.extra_life_at and self.score >= self.extra_life_at:
            self.extra_life_at = None
            self.add_life()

    def add_life(self) -> None:
        if self.lives < MAX_LIVES:
            self.lives += 1
            self.emit(LivesChanged(self.lives, frame=self.frame))
