from collections.abc import Mapping

from pacman.bus import EventBus, GameOver
from pacman.bus.maze_events import GhostPose, LevelStarted, MazeFrame, PacManPose, Position
from pacman.core import Area, Colour, Maze
from pacman.files.config import COURSE_FRAME
from pacman.ui import palette


class Motion:
    """Keeps the last two frames, so that views can draw actors between their two positions."""

    def __init__(self, bus: EventBus) -> None:
        self.maze: Maze | None = None
        self.frame: MazeFrame | None = None
        self.over = False
        self.frame_seconds = float(COURSE_FRAME)
        self.colours: dict[str, Colour] = {}  # by ghost id
        self._chosen_colours: Mapping[str, Colour] = {}
        self._before: MazeFrame | None = None
        bus.subscribe(LevelStarted, self._on_level)
        bus.subscribe(MazeFrame, self._on_frame)
        bus.subscribe(GameOver, self._on_over)

    def pacman(self, progress: float, area: Area) -> tuple[PacManPose, Position] | None:
        if not (self.frame and self._before):
            return None
        after = self.frame.pacman
        return after, _between(self._before.pacman.pos, after.pos, progress, area)

    def ghosts(self, progress: float, area: Area) -> list[tuple[GhostPose, Position]]:
        if not (self.frame and self._before):
            return []
        pairs = zip(self._before.ghosts, self.frame.ghosts, strict=False)
        return [
            # A ghost that was just eaten may have jumped to its start.
            (
                after,
                _between(
                    before.pos, after.pos, 1 if _just_eaten(before, after) else progress, area
                ),
            )
            for before, after in pairs
        ]

    def _on_level(self, event: LevelStarted) -> None:
        self.maze, self.frame, self.over = event.maze, None, False
        self.frame_seconds, self._chosen_colours = event.frame_seconds, event.ghost_colours

    def _on_frame(self, frame: MazeFrame) -> None:
        if not self.frame or any(ghost.id not in self.colours for ghost in frame.ghosts):
            self.colours = palette.of_ghosts((g.id for g in frame.ghosts), self._chosen_colours)
        # Outside play, actors jump to their starts, and the jump must not be drawn as movement.
        self._before = self.frame if self.frame and frame.phase == "playing" else frame
        self.frame = frame

    def _on_over(self, event: GameOver) -> None:
        self.over = True


def _just_eaten(before: GhostPose, after: GhostPose) -> bool:
    return after.mode == "eyes" and before.mode != "eyes"


def _between(start: Position, end: Position, progress: float, area: Area) -> Position:
    return (
        _along(start[0], end[0], progress, area.left, area.width),
        _along(start[1], end[1], progress, area.top, area.height),
    )


def _along(before: float, after: float, progress: float, first: int, tiles: int) -> float:
    step = after - before
    if abs(step) > tiles / 2:  # the short way is through the tunnel
        step -= tiles if step > 0 else -tiles
    edge = first - 0.5
    return (before + step * progress - edge) % tiles + edge
