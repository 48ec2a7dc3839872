"""Shows a catch during READY!, for rule sets that have no pause for dying."""

from dataclasses import replace

from pacman.bus import EventBus, LifeLost
from pacman.bus.maze_events import LevelStarted, MazeFrame
from pacman.ui.latest import Latest

SHOWN_FRAMES = 45  # of READY!'s 100


class Catch:
    def __init__(self, bus: EventBus, latest: Latest) -> None:
        self._latest = latest
        self._loss: LifeLost | None = None
        self._caught: MazeFrame | None = None
        bus.subscribe(MazeFrame, self._on_frame)

    def picture(self) -> MazeFrame | None:
        """The frame of the catch, as if Pac-Man were dying in it. None once it has been shown."""
        if not (caught := self._caught):
            return None
        now = self._latest.of(MazeFrame, since=LevelStarted)
        if not now or now.phase != "ready" or self._latest.controls.overlay:
            return None
        age = now.frame - caught.frame
        if not 0 < age <= SHOWN_FRAMES:
            return None
        return replace(caught, phase="dying", pause_done=age / SHOWN_FRAMES)

    def is_in_view(self) -> bool:
        """Whether the picture is of a catch, or of the death that follows it."""
        now = self._latest.of(MazeFrame)
        return bool(now and (now is self._caught or now.phase == "dying" or self.picture()))

    def _on_frame(self, frame: MazeFrame) -> None:
        if (loss := self._latest.of(LifeLost)) is not self._loss:
            self._loss = loss
            # After a seek, the latest loss may be of an earlier frame.
            self._caught = frame if loss and loss.frame == frame.frame else None
