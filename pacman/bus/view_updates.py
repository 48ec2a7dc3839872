"""Messages for views. They are not `Event`s, so the log leaves them out."""

from dataclasses import dataclass
from fractions import Fraction

from pacman.core import Direction, Tile


@dataclass(frozen=True, slots=True)
class ViewUpdate:
    pass


@dataclass(frozen=True, slots=True)
class ControlsChanged(ViewUpdate):
    paused: bool = False
    speed: Fraction = Fraction(1)
    overlay: bool = False


@dataclass(frozen=True, slots=True)
class Notice(ViewUpdate):
    """Shows the text in the window for a moment."""

    text: str


@dataclass(frozen=True, slots=True)
class Hold(ViewUpdate):
    """Keeps the game between two frames while the window shows something else. It is no pause."""

    on: bool


@dataclass(frozen=True, slots=True)
class BestScoreKnown(ViewUpdate):
    score: int


@dataclass(frozen=True, slots=True)
class ReplayOpened(ViewUpdate):
    last_frame: int
    deaths: tuple[int, ...]  # the frame of each
    levels_cleared: tuple[int, ...]  # the frame of each
    frame_seconds: float


@dataclass(frozen=True, slots=True)
class PelletsRemoved(ViewUpdate):
    """`Arrange` has taken these pellets away. It emits no event, because it is logged itself."""

    tiles: tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class WayOut(ViewUpdate):
    """The way that Pac-Man goes in an escape, or on a route."""

    from_frame: int
    places: tuple[tuple[float, float], ...]  # on `from_frame`, and on each frame after it
    keys: tuple[tuple[int, Direction], ...]  # each with the frame on which it is pressed
    is_route: bool = False  # it is long, so only the part just ahead of him is drawn

    @property
    def last_frame(self) -> int:
        return self.from_frame + len(self.places) - 1
