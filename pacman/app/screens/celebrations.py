"""What the window adds to a game that is being played: time for its tune, intermissions, new bests.

None of it changes a frame. While one needs time, the game is held between two frames.
"""

from pacman.app.session import Session
from pacman.bus import FrameAdvanced, LevelCleared, PhaseChanged
from pacman.bus.maze_events import MazeFrame
from pacman.bus.view_updates import BestScoreKnown, Hold
from pacman.game import Game
from pacman.loading.game_list import game_info
from pacman.locale.translation import _
from pacman.rules.state import READY_FRAMES
from pacman.ui.draw import art, palette
from pacman.ui.draw.layout import DEFAULT_SIZE, Size, unit_of
from pacman.ui.draw.sprite import Sprite, black, centred, label, rounded_box
from pacman.ui.draw.viewport import Viewport
from pacman.ui.maze.soundtrack import TUNE_FRAME
from pacman.ui.scenes import intermissions
from pacman.ui.sound.sounds import TUNE_SECONDS

HANDS_OFF_SECONDS = 0.5  # a key this soon was meant for steering, and skips nothing
NEW_BEST_SECONDS = 2.5
BURST_SECONDS = 0.8


class Celebrations:
    def __init__(self, session: Session, game: Game) -> None:
        self._session, self._game = session, game
        self._cleared = self._best = 0
        self.intermission = 0  # the level that the one being shown follows
        self._held_from = self._held_to = self._best_to = 0.0  # by the clock
        session.bus.subscribe(MazeFrame, self._wait_for_the_tune)
        session.bus.subscribe(LevelCleared, self._on_cleared)
        session.bus.subscribe(PhaseChanged, self._on_phase)
        session.bus.subscribe(BestScoreKnown, self._on_best)
        session.bus.subscribe(FrameAdvanced, self._look_for_a_new_best)

    def look_at_the_clock(self) -> bool:
        """Let the game go on if it is time. Return whether anything is moving."""
        now = self._session.clock()
        if self._held_to and now >= self._held_to:
            self._release()
        return bool(self.intermission) or now < self._best_to + 0.1

    def skip(self) -> None:
        if self._session.clock() > self._held_from + HANDS_OFF_SECONDS:
            self._session.speaker.stop_all()
            self._release()

    def over(self, game: list[Sprite], size: Size) -> list[Sprite]:
        """Return the game's picture with any celebration over it, or in its place."""
        now = self._session.clock()
        if self.intermission:
            seconds, viewport = now - self._held_from, Viewport.fitted(DEFAULT_SIZE, size)
            return [black(size), *intermissions.intermission(self.intermission, seconds, viewport)]
        if now >= self._best_to:
            return game
        unit, burst = unit_of(size), (self._best_to - now) / BURST_SECONDS
        words = label(_("NEW BEST!"), palette.YELLOW, unit, size[0] // 2, unit, align=0.5)
        box = words.box.inflate(unit, unit * 3 // 2)
        sparks, sides = art.sparks(3 * unit, round(-burst % 1, 1)), box.inflate(2 * unit, 0)
        bursts = (centred("", sparks, at) for at in (sides.midleft, sides.midright))
        return [*game, *bursts, rounded_box(box, palette.BLACK, palette.YELLOW, unit), words]

    def _hold(self, seconds: float) -> None:
        self._held_from = self._session.clock()
        self._held_to = self._held_from + seconds
        self._session.bus.publish(Hold(True))

    def _release(self) -> None:
        self._held_to = self.intermission = 0
        self._session.bus.publish(Hold(False))

    def _wait_for_the_tune(self, frame: MazeFrame) -> None:
        spare = TUNE_SECONDS - (READY_FRAMES - TUNE_FRAME) * self._game.frame_seconds
        if frame.frame == TUNE_FRAME and spare > 0:
            self._hold(spare)

    def _on_cleared(self, event: LevelCleared) -> None:
        self._cleared = event.level_no if game_info(self._game.name).has_ghosts else 0

    def _on_phase(self, event: PhaseChanged) -> None:
        # After a rewind, the level may no longer be cleared.
        is_due = event.phase == "ready" and self._cleared in intermissions.INTERMISSIONS
        if is_due and not self._game.state.pellets_left:
            self.intermission = self._cleared
            self._hold(intermissions.SECONDS)
            self._session.speaker.stop_all()
            self._session.speaker.play("intermission")

    def _on_best(self, known: BestScoreKnown) -> None:
        self._best = known.score if self._game.high_score().points < known.score else 0

    def _look_for_a_new_best(self, frame: FrameAdvanced) -> None:
        if self._best and self._game.high_score().points > self._best:
            self._best, self._best_to = 0, self._session.clock() + NEW_BEST_SECONDS
            self._session.speaker.play("new best")
