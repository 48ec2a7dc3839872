from typing import Protocol

from pacman.bus import EventBus, GameOver, LevelCleared, LifeLost, LivesChanged
from pacman.bus.cues import ControlsChanged, Jumped
from pacman.games.maze.events import FruitEaten, GhostEaten, LevelStarted, MazeFrame, PelletEaten
from pacman.ui.sound.repertoire import SIRENS

TUNE_FRAME = 2  # not the first: the window must not wait for the audio device
SHORT_FRAME = 0.03  # seconds; with shorter ones, READY! has time only for the quick tune


class Output(Protocol):
    def play(self, name: str) -> None: ...

    def loop(self, name: str | None) -> None: ...

    def pause(self, paused: bool) -> None: ...

    def hush(self) -> None: ...


class Soundtrack:
    """What the player hears of the events on a bus. Frames up to `silent_until` make no sound."""

    def __init__(self, bus: EventBus, output: Output, silent_until: int = 0) -> None:
        self._output = output
        self._silent_until = silent_until
        self._catching_up = silent_until > 0
        self._controls = ControlsChanged()
        self._tune = "tune"
        self._lives = self._pellets = self._pellets_left = 0
        self._over = False
        bus.subscribe(LevelStarted, self._on_level)
        bus.subscribe(MazeFrame, self._on_frame)
        bus.subscribe(PelletEaten, self._on_pellet)
        bus.subscribe(GhostEaten, lambda _: self._play("ghost"))
        bus.subscribe(FruitEaten, lambda _: self._play("fruit"))
        bus.subscribe(LifeLost, lambda _: self._play("dying"))
        bus.subscribe(LevelCleared, lambda _: self._play("cleared"))
        bus.subscribe(LivesChanged, self._on_lives)
        bus.subscribe(GameOver, self._on_over)
        bus.subscribe(ControlsChanged, self._on_controls)
        bus.subscribe(Jumped, self._on_jump)

    @property
    def _audible(self) -> bool:
        return not (self._catching_up or self._controls.paused or self._controls.speed > 1)

    def _play(self, name: str) -> None:
        if self._audible:
            self._output.play(name)

    def _on_level(self, event: LevelStarted) -> None:
        self._tune = "quick tune" if event.frame_seconds < SHORT_FRAME else "tune"
        self._pellets_left, self._lives, self._over = len(event.pellets), event.lives, False
        self._pellets = max(self._pellets, self._pellets_left)

    def _on_frame(self, frame: MazeFrame) -> None:
        self._catching_up = frame.frame < self._silent_until
        if frame.frame == TUNE_FRAME:
            self._play(self._tune)
        self._output.loop(self._background(frame) if self._audible and not self._over else None)

    def _background(self, frame: MazeFrame) -> str | None:
        if frame.phase != "playing":
            return None
        if any(ghost.mode == "eyes" for ghost in frame.ghosts):
            return "eyes"
        if frame.blue_left:
            return "blue"
        eaten = self._pellets - self._pellets_left
        return f"siren {min(SIRENS - 1, max(0, SIRENS * eaten // max(1, self._pellets)))}"

    def _on_pellet(self, event: PelletEaten) -> None:
        self._pellets_left = event.pellets_left
        self._play(f"munch {event.pellets_left % 2}")

    def _on_lives(self, event: LivesChanged) -> None:
        if event.lives > self._lives:
            self._play("extra life")
        self._lives = event.lives

    def _on_over(self, event: GameOver) -> None:
        self._over = True
        self._output.loop(None)

    def _on_controls(self, event: ControlsChanged) -> None:
        self._controls = event
        self._output.pause(event.paused and not self._over)

    def _on_jump(self, event: Jumped) -> None:
        """What follows, up to the next frame, only reminds the views."""
        self._catching_up = True
        self._output.hush()
