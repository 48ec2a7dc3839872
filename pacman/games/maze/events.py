"""Pac-Man's own events. Views and bots know the game by these and the bus's, and nothing else."""

from dataclasses import dataclass, field

from pacman.bus.cues import Cue
from pacman.bus.events import NOT_LOGGED, Event, FrameAdvanced, Mode
from pacman.core import Direction, Maze, Tile

__all__ = ["LevelStarted", "MazeFrame", "ModeChanged", "PelletEaten"]


@dataclass(frozen=True, slots=True)
class LevelStarted(Event):
    """The keyframe: a subscriber builds its picture from this, and later events change it."""

    level_no: int
    score: int
    lives: int
    # The log's first line already holds these, in its config and its map.
    maze: Maze = field(metadata=NOT_LOGGED, repr=False, compare=False)
    pellets: tuple[Tile, ...] = field(metadata=NOT_LOGGED, repr=False)
    pacman_speed: float = field(metadata=NOT_LOGGED)  # in tiles a frame
    top_ghost_speed: float = field(metadata=NOT_LOGGED)


@dataclass(frozen=True, slots=True)
class PelletEaten(Event):
    tile: Tile
    pellets_left: int


@dataclass(frozen=True, slots=True)
class ModeChanged(Event):
    """This frame is the first in `mode`."""

    previous: Mode
    mode: Mode


@dataclass(frozen=True, slots=True)
class PacManPose:
    pos: tuple[float, float]
    heading: Direction


@dataclass(frozen=True, slots=True)
class GhostPose:
    id: str
    pos: tuple[float, float]
    heading: Direction | None  # None until its first move
    mode: Mode


@dataclass(frozen=True, slots=True)
class MazeFrame(FrameAdvanced):
    level_no: int
    lives: int
    pacman: PacManPose
    ghosts: tuple[GhostPose, ...]


@dataclass(frozen=True, slots=True)
class GhostPlan:
    id: str
    target: Tile | None
    path: tuple[Tile, ...] = ()  # from the next centre on, if the target stays put


@dataclass(frozen=True, slots=True)
class GhostsPlanned(Cue):
    plans: tuple[GhostPlan, ...]
    mode_clock: tuple[Mode, int, int] | None = None  # the mode, its frames so far, and its length


@dataclass(frozen=True, slots=True)
class TrailsTraced(Cue):
    """Where everyone has been, for a picture of one moment."""

    frames: tuple[MazeFrame, ...]
