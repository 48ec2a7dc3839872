from pacman.bus import EventBus, LevelCleared, LifeLost, LivesChanged
from pacman.bus.maze_events import FruitEaten, GhostEaten, LevelStarted, MazeFrame, PelletEaten
from pacman.bus.view_updates import ReplayOpened
from pacman.ui.latest import Latest
from pacman.ui.maze.actors_view import FOLDING_ENDS, GHOSTS_STAY
from pacman.ui.maze.catch import Catch
from pacman.ui.maze.prizes_view import place_in_chain
from pacman.ui.sound.sounds import SIRENS
from pacman.ui.sound.soundtrack import Soundtrack
from pacman.ui.sound.speaker import Speaker

TUNE_FRAME = 2  # not frame 1, so that the window opens without waiting for the audio device
SHORT_FRAME = 0.03  # seconds; with shorter frames, a replay has time only for the quick tune

EFFECTS = {FruitEaten: "fruit", LifeLost: "caught", LevelCleared: "cleared"}


class MazeSoundtrack(Soundtrack):
    def __init__(self, bus: EventBus, speaker: Speaker, silent_until: int = 0) -> None:
        super().__init__(bus, speaker, EFFECTS, silent_until)
        self._latest = Latest(bus)
        self._catch = Catch(bus, self._latest)
        self._dying = 0.0  # how far the death has got, from 0 to 1
        self._frame_seconds = 1.0
        self._lives = self._pellets = self._pellets_left = 0
        bus.subscribe(LevelStarted, self._on_level)
        bus.subscribe(MazeFrame, self._on_frame)
        bus.subscribe(PelletEaten, self._on_pellet)
        bus.subscribe(GhostEaten, lambda eaten: self.play(f"ghost {place_in_chain(eaten)}"))
        bus.subscribe(LivesChanged, self._on_lives)

    def _on_level(self, event: LevelStarted) -> None:
        self._frame_seconds = event.frame_seconds
        self._pellets_left, self._lives, self._over = len(event.pellets), event.lives, False
        self._pellets = max(self._pellets, self._pellets_left)

    def _on_frame(self, frame: MazeFrame) -> None:
        if frame.frame == TUNE_FRAME:
            is_quick = self._frame_seconds < SHORT_FRAME and self._latest.of(ReplayOpened)
            self.play("quick tune" if is_quick else "tune")
        self._follow_death(self._catch.picture() or frame)
        self.loop(self._background(frame))

    def _follow_death(self, frame: MazeFrame) -> None:
        """The sound begins as he begins to fold away, and lasts as long."""
        before, self._dying = self._dying, frame.pause_done if frame.phase == "dying" else 0
        if 0 < before <= GHOSTS_STAY < self._dying:
            frames = (FOLDING_ENDS - self._dying) / (self._dying - before)
            self.play(f"dying for {max(0.1, frames * self._frame_seconds):.2f}")
        elif self._over and frame.phase == "playing" and not frame.lives:  # no death is drawn
            self.play("dying")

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
