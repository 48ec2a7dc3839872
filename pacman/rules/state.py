"""What changes during a game, and how it is saved and hashed."""

from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Literal

from pacman.bus.events import Mode, Outcome, Phase
from pacman.core import Rng, Tile
from pacman.core.digest import digest_of
from pacman.factories import Board

READY_FRAMES = 100

# The attributes that change during a game. The digest relies on their order.
PACMAN_STATE = ("x", "y", "heading", "waiting_turn", "rest")
GHOST_STATE = (
    *("x", "y", "heading", "corner"),
    *("errand", "rest", "blue", "elroy", "next_turn", "turning_back"),
    "route",
)
_of_pacman, _of_ghost = attrgetter(*PACMAN_STATE), attrgetter(*GHOST_STATE)


@dataclass(slots=True)
class Progress:
    """The state that no entity holds."""

    lives: int
    mode: Mode  # by the mode clock, so never frightened
    pellets: set[Tile]
    frame: int = 0
    phase: Phase = "ready"  # of the next frame
    last_phase: Phase = "ready"  # of the frame just played
    pause_left: int = READY_FRAMES  # of any phase but play
    mode_clock: int = 0
    mode_holds_until: int = 0  # on that clock; until then the schedule need not be asked
    level_index: int = 0
    score: int = 0
    outcome: Outcome | Literal["running"] = "running"
    blue_frames: int = 0  # the length of the present blue time
    blue_left: int = 0  # counting the frame just played
    ghosts_eaten: int = 0  # in that time
    extra_life_won: bool = False
    # The arcade's features'.
    own_dots: tuple[int, ...] = ()  # of each ghost that starts in the house
    shared_dots: int | None = None  # None while their own counts are in use
    hungry_frames: int = 0
    elroy_waits: bool = False
    fruit_left: int = 0

    def copy(self) -> "Progress":
        return replace(self, pellets=set(self.pellets))


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A moment of a game. Its fields are not public: hand it to `restore`."""

    set_up: object  # equal for games that can take each other's snapshots
    progress: Progress
    rng: int
    pacman: tuple[object, ...]
    ghosts: tuple[tuple[object, ...], ...]

    @classmethod
    def take(cls, set_up: object, progress: Progress, board: Board, rng: Rng) -> "Snapshot":
        ghosts = tuple(map(_of_ghost, board.ghosts))
        return cls(set_up, progress.copy(), rng.state, _of_pacman(board.pacman), ghosts)

    def put_back(self, board: Board, rng: Rng) -> Progress:
        rng.state = self.rng
        _set_all(board.pacman, PACMAN_STATE, self.pacman)
        for ghost, saved in zip(board.ghosts, self.ghosts, strict=True):
            _set_all(ghost, GHOST_STATE, saved)
            ghost.begin_frame(0)  # one that is waiting makes no move to replace its last
        return self.progress.copy()

    def digest(self, *, plain: bool) -> str:
        """This list is part of the log format.

        A `plain` game has the course rules and no mods, and so less state.
        """
        now = self.progress
        state: list[object] = [
            *(now.frame, now.phase, now.pause_left, now.mode_clock, now.level_index),
            *(now.score, now.lives, self.rng),
            *(self.pacman[:4], [ghost[:4] for ghost in self.ghosts], sorted(now.pellets)),
        ]
        if not plain:
            state += [
                *(now.blue_left, now.ghosts_eaten, now.extra_life_won, now.fruit_left),
                *(now.own_dots, now.shared_dots, now.hungry_frames, now.elroy_waits),
                *(self.pacman[4], [ghost[4:-1] for ghost in self.ghosts]),
            ]
        return digest_of(state)


def _set_all(actor: object, names: tuple[str, ...], values: tuple[object, ...]) -> None:
    """Not through `vars()`, after which Python reads that object's attributes more slowly."""
    for name, value in zip(names, values, strict=True):
        setattr(actor, name, value)
