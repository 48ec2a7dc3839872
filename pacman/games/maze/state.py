"""What changes during a game, and how it is saved and hashed."""

import hashlib
import json
from copy import copy
from dataclasses import dataclass
from typing import Literal

from pacman.bus.events import Mode, Outcome, Phase
from pacman.core import Corner, Direction, Rng, Tile
from pacman.factories import Board

READY_FRAMES = 100


@dataclass(slots=True)
class Progress:
    """The state that no entity holds."""

    lives: int
    mode: Mode
    pellets: set[Tile]
    frame: int = 0
    phase: Phase = "ready"  # of the next frame
    last_phase: Phase = "ready"  # of the frame just played
    ready_left: int = READY_FRAMES
    mode_clock: int = 0
    level_index: int = 0
    score: int = 0
    outcome: Outcome | Literal["running"] = "running"

    def copy(self) -> "Progress":
        twin = copy(self)
        twin.pellets = set(self.pellets)
        return twin


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A moment of a game. Its fields are not public: hand it to `restore`."""

    set_up: object  # equal for games that can take each other's snapshots
    progress: Progress
    rng: int
    pacman: tuple[int, int, Direction, Direction | None]
    ghosts: tuple[tuple[int, int, Direction | None, Corner], ...]

    @classmethod
    def take(cls, set_up: object, progress: Progress, board: Board, rng: Rng) -> "Snapshot":
        pacman = board.pacman
        return cls(
            set_up,
            progress.copy(),
            rng.state,
            (pacman.x, pacman.y, pacman.heading, pacman.waiting_turn),
            tuple((ghost.x, ghost.y, ghost.heading, ghost.corner) for ghost in board.ghosts),
        )

    def put_back(self, board: Board, rng: Rng) -> Progress:
        rng.state = self.rng
        pacman = board.pacman
        pacman.x, pacman.y, pacman.heading, pacman.waiting_turn = self.pacman
        for ghost, saved in zip(board.ghosts, self.ghosts, strict=True):
            ghost.x, ghost.y, ghost.heading, ghost.corner = saved
        return self.progress.copy()

    def digest(self) -> str:
        """Stored logs end with this hash, so its recipe is part of the log format."""
        now = self.progress
        state = [
            *(now.frame, now.phase, now.ready_left, now.mode_clock, now.level_index),
            *(now.score, now.lives, self.rng, self.pacman, self.ghosts, sorted(now.pellets)),
        ]
        return hashlib.sha256(json.dumps(state, separators=(",", ":")).encode()).hexdigest()[:16]
