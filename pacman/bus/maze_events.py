"""Pac-Man's own events. Views and bots know the game by these and the bus's, and nothing else."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from pacman.bus.checking import checked
from pacman.bus.events import LOGGED_IF_SET, NOT_LOGGED, Event, FrameAdvanced, GhostMode, Mode
from pacman.bus.view_updates import ViewUpdate
from pacman.core import Colour, Direction, Maze, Tile
from pacman.core.generated import quick_to_make

Position = tuple[float, float]
Release = Literal["own_count", "shared_count", "no_dots"]


class PelletLook(NamedTuple):
    power: bool
    colour: Colour | None


class Look(NamedTuple):
    """A mod's picture. Each character is a pixel, which is clear if it has no colour."""

    rows: tuple[str, ...]
    colours: tuple[tuple[str, Colour], ...]


Layer = Callable[[Any, Any], object]  # it is given a `Canvas` and a `MazeFrame`


class Additions(NamedTuple):
    """What mods add to a game's picture and keys."""

    looks: Mapping[str, Look] = {}
    tiles: Mapping[str, tuple[Tile, ...]] = {}
    layers: tuple[Layer, ...] = ()
    keys: Mapping[str, Any] = {}  # the command for each key's or button's name


@dataclass(frozen=True, slots=True)
class LevelStarted(Event):
    """The keyframe: a subscriber builds its picture from this, and later events change it."""

    level_no: int
    score: int
    lives: int
    # What is not logged follows from the log's first line, and from `map`.
    rules: str = field(metadata=NOT_LOGGED)
    frame_seconds: float = field(metadata=NOT_LOGGED)
    maze: Maze = field(metadata=NOT_LOGGED, repr=False, compare=False)
    pellets: tuple[Tile, ...] = field(metadata=NOT_LOGGED, repr=False)
    special_pellets: Mapping[Tile, PelletLook] = field(metadata=NOT_LOGGED, repr=False)
    ghost_colours: Mapping[str, Colour] = field(metadata=NOT_LOGGED, repr=False)  # of mods
    fruits: tuple[str, ...] = field(metadata=NOT_LOGGED, repr=False)  # by level; the last repeats
    chomps: bool = field(metadata=NOT_LOGGED)  # Pac-Man's mouth moves only when he does
    pacman_speed: float = field(metadata=NOT_LOGGED)  # in tiles a frame
    top_ghost_speed: float = field(metadata=NOT_LOGGED)
    # He reads only the latest key, when he next moves, and can turn anywhere on a tile.
    turns_late: bool = field(default=False, metadata=NOT_LOGGED)
    wall_colour: Colour | None = field(default=None, metadata=NOT_LOGGED)  # None is the usual one
    # None if the level is played on the map of `GameStarted`.
    map: tuple[str, ...] | None = field(default=None, metadata=LOGGED_IF_SET, repr=False)
    additions: Additions = field(
        default=Additions(), metadata=NOT_LOGGED, repr=False, compare=False
    )


@checked
@dataclass(frozen=True, slots=True)
class PelletEaten(Event):
    tile: Tile
    pellets_left: int
    kind: str | None = field(default=None, metadata=LOGGED_IF_SET)  # "power", or a mod's name


@checked
@dataclass(frozen=True, slots=True)
class ModeChanged(Event):
    """This frame is the first in `mode`."""

    previous: Mode
    mode: Mode


@checked
@dataclass(frozen=True, slots=True)
class GhostEaten(Event):
    ghost: str
    points: int
    pos: Position


@checked
@dataclass(frozen=True, slots=True)
class GhostPassed(Event):
    """Pac-Man has gone through the ghost untouched, as the two swapped tiles."""

    ghost: str
    tile: Tile  # his, which was the ghost's


@checked
@dataclass(frozen=True, slots=True)
class GhostRevived(Event):
    ghost: str


@checked
@dataclass(frozen=True, slots=True)
class GhostReleased(Event):
    """The ghost has stopped waiting, and heads for the door."""

    ghost: str
    reason: Release
    dots: int  # on the count that was in use


@checked
@dataclass(frozen=True, slots=True)
class ElroyChanged(Event):
    ghost: str
    stage: int


@checked
@dataclass(frozen=True, slots=True)
class FruitAppeared(Event):
    fruit: str
    pos: Position
    frames: int  # until the fruit vanishes


@checked
@dataclass(frozen=True, slots=True)
class FruitEaten(Event):
    fruit: str
    points: int
    pos: Position


@checked
@dataclass(frozen=True, slots=True)
class FruitVanished(Event):
    fruit: str


@dataclass(frozen=True, slots=True)
class FruitPose:
    name: str
    pos: Position


@dataclass(frozen=True, slots=True)
class ThingPose:
    id: str
    kind: str
    pos: Position


@quick_to_make
@dataclass(frozen=True, slots=True)
class PacManPose:
    pos: Position
    heading: Direction


@quick_to_make
@dataclass(frozen=True, slots=True)
class GhostPose:
    id: str
    pos: Position
    heading: Direction | None  # None until its first move
    mode: GhostMode
    steered: bool = field(default=False, metadata=NOT_LOGGED)  # a `SteerGhost` holds it


@quick_to_make
@dataclass(frozen=True, slots=True)
class MazeFrame(FrameAdvanced):
    level_no: int
    lives: int
    pacman: PacManPose
    ghosts: tuple[GhostPose, ...]
    blue_left: int | None = field(default=None, metadata=LOGGED_IF_SET)  # frames, this one included
    fruit: FruitPose | None = field(default=None, metadata=LOGGED_IF_SET)
    flashing: bool = field(default=False, metadata=NOT_LOGGED)  # blue ghosts are white just now
    pause_done: float = field(default=1, metadata=NOT_LOGGED)  # from 0 to 1, for an animation
    things: tuple[ThingPose, ...] | None = field(default=None, metadata=LOGGED_IF_SET)
    # What each of the mods' features shows, by its name.
    shown: Mapping[str, Any] | None = field(default=None, metadata=LOGGED_IF_SET)


@dataclass(frozen=True, slots=True)
class GhostPlan:
    id: str
    target: Tile | None
    path: tuple[Position, ...] = ()  # from the next centre on, if the target stays put
    rule: str = ""
    inputs: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class GhostsPlanned(ViewUpdate):
    plans: tuple[GhostPlan, ...]
    mode_clock: tuple[str, int, int | None] | None = None  # the mode, frames played, its length


@dataclass(frozen=True, slots=True)
class TrailsTraced(ViewUpdate):
    """Where everyone has been, for a picture of one moment."""

    frames: tuple[MazeFrame, ...]
