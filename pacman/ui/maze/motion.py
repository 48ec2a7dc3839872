from collections.abc import Iterator

from pacman.bus import EventBus
from pacman.bus.maze_events import GhostPose, LevelStarted, MazeFrame, Position
from pacman.core import Area, Colour
from pacman.core.grid import COURSE_AREA
from pacman.files.config import COURSE_FRAME
from pacman.ui.draw import palette


class Motion:
    """Keeps the last two frames, so that views can draw actors between their two positions."""

    def __init__(self, bus: EventBus) -> None:
        self.level: LevelStarted | None = None
        self.frame: MazeFrame | None = None
        self.frame_seconds = float(COURSE_FRAME)
        self.colours: dict[str, Colour] = {}  # by ghost id
        self._before: MazeFrame | None = None
        self._area = COURSE_AREA
        bus.subscribe(LevelStarted, self._on_level)
        bus.subscribe(MazeFrame, self._on_frame)

    def pacman(self, progress: float) -> Position | None:
        if not (self.frame and self._before):
            return None
        return _between(self._before.pacman.pos, self.frame.pacman.pos, progress, self._area)

    def ghosts(self, progress: float) -> Iterator[tuple[GhostPose, Position]]:
        if not (self.frame and self._before):
            return
        for before, after in zip(self._before.ghosts, self.frame.ghosts, strict=False):
            # A ghost that was just eaten may have jumped to its start.
            just_eaten = after.mode == "eyes" and before.mode != "eyes"
            yield after, _between(before.pos, after.pos, 1 if just_eaten else progress, self._area)

    def things(self, progress: float) -> Iterator[tuple[str, str, Position]]:
        """Yield the id, the kind and the position of the fruit and of each other thing."""
        before = {name: pos for name, _, pos in _things_in(self._before)}
        for name, kind, pos in _things_in(self.frame):
            yield (
                name,
                kind,
                _between(before[name], pos, progress, self._area) if name in before else pos,
            )

    def _on_level(self, event: LevelStarted) -> None:
        self.level, self.frame, self.frame_seconds = event, None, event.frame_seconds
        self._area = event.maze.area

    def _on_frame(self, frame: MazeFrame) -> None:
        if not self.frame or any(ghost.id not in self.colours for ghost in frame.ghosts):
            chosen = self.level.ghost_colours if self.level else {}
            self.colours = palette.of_ghosts((ghost.id for ghost in frame.ghosts), chosen)
        # Outside play, actors jump to their starts, and the jump must not be drawn as movement.
        self._before = self.frame if self.frame and frame.phase in ("playing", "scoring") else frame
        self.frame = frame


def _things_in(frame: MazeFrame | None) -> Iterator[tuple[str, str, Position]]:
    if frame and frame.fruit:
        yield frame.fruit.name, frame.fruit.name, frame.fruit.pos
    if frame and frame.things:
        yield from ((thing.id, thing.kind, thing.pos) for thing in frame.things)


def _between(start: Position, end: Position, progress: float, area: Area) -> Position:
    x = _along(start[0], end[0], progress, area.left, area.width)
    y = _along(start[1], end[1], progress, area.top, area.height)
    return x, y


def _along(before: float, after: float, progress: float, first: int, tiles: int) -> float:
    step = after - before
    if abs(step) > tiles / 2:  # the short way is through the tunnel
        step -= tiles if step > 0 else -tiles
    if abs(step) > 1:  # nobody is so fast, so a mod has moved this one
        return after
    edge = first - 0.5
    return (before + step * progress - edge) % tiles + edge
