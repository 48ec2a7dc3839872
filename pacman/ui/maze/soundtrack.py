from pacman.bus import EventBus, LevelCleared, LifeLost, LivesChanged
from pacman.bus.maze_events import FruitEaten, GhostEaten, LevelStarted, MazeFrame, PelletEaten
from pacman.ui.sound.sounds import SIRENS
from pacman.ui.sound.soundtrack import Soundtrack
from pacman.ui.sound.speaker import Speaker

TUNE_FRAME = 2  # not frame 1, so that the window opens without waiting for the audio device
SHORT_FRAME = 0.03  # seconds; with shorter frames, READY! has time only for the quick tune


EFFECTS = {GhostEaten: "ghost", FruitEaten: "fruit", LifeLost: "dying", LevelCleared: "cleared"}


class MazeSoundtrack(Soundtrack):
    def __init__(self, bus: EventBus, speaker: Speaker, silent_until: int = 0) -> None:
        super().__init__(bus, speaker, EFFECTS, silent_until)
        self._tune = "tune"
        self._lives = self._pellets = self._pellets_left = 0
        bus.subscribe(LevelStarted, self._on_level)
        bus.subscribe(MazeFrame, self._on_frame)
        bus.subscribe(PelletEaten, self._on_pellet)
        bus.subscribe(LivesChanged, self._on_lives)

    def _on_level(self, event: LevelStarted) -> None:
        self._tune = "quick tune" if event.frame_seconds < SHORT_FRAME else "tune"
        self._pellets_left, self._lives, self._over = len(event.pellets), event.lives, False
        self._pellets = max(self._pellets, self._pellets_left)

    def _on_frame(self, frame: MazeFrame) -> None:
        if frame.frame == TUNE_FRAME:
            self.play(self._tune)
        self.loop(self._background(frame))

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
        self.play(f"munch {event.pellets_left % 2}")

    def _on_lives(self, event: LivesChanged) -> None:
        if event.lives > self._lives:
            self.play("extra life")
        self._lives = event.lives
