"""What the views of the games beside Pac-Man share."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar, Generic, TypeVar

import pygame

from pacman.bus import Event, EventBus, FrameAdvanced, GameOver, PhaseChanged, ScoreChanged
from pacman.bus.events import Outcome, Phase
from pacman.bus.view_updates import BestScoreKnown, ControlsChanged, Jumped
from pacman.commands import Command, TogglePause
from pacman.commands.desktop import Restart
from pacman.commands.start import Start
from pacman.core import Colour
from pacman.files.preferences import Preferences
from pacman.ui import palette
from pacman.ui.game_view import GameView, resume_hint
from pacman.ui.language import _
from pacman.ui.layout import Size
from pacman.ui.press import CONFIRM, Press, is_click
from pacman.ui.sound.soundtrack import Soundtrack
from pacman.ui.sound.speaker import Speaker
from pacman.ui.sprite import Sprite, black, rounded_box
from pacman.ui.viewport import Box, Viewport, size_on

Frame = TypeVar("Frame", bound=FrameAdvanced)


class SmallView(GameView, Generic[Frame]):
    """Follows the score and the phase, and draws the pause and the ending over `scene`."""

    size: Size  # of the view's own coordinates, and of its window at scale 1
    prompt_height = 0.98
    frames: type[Frame]
    button: Box | None = None  # where the view draws `main_button`
    # The name in ui/sound/sounds.py for each event.
    sounds: ClassVar[Mapping[type[Event], str]] = {}

    def __init__(self, bus: EventBus) -> None:
        self.frame: Frame | None = None
        self.score = self.best = 0
        self.phase: Phase = "ready"
        self.outcome: Outcome | None = None
        self.controls = ControlsChanged()
        self.live = True  # False in a replay, where buttons would do nothing and are not drawn
        bus.subscribe(ScoreChanged, self._on_score)
        bus.subscribe(self.frames, self._keep_frame)
        bus.subscribe(PhaseChanged, self._on_phase)
        bus.subscribe(GameOver, self._on_over)
        bus.subscribe(BestScoreKnown, self._on_best)
        bus.subscribe(ControlsChanged, self._on_controls)
        bus.subscribe(Jumped, self._on_jump)

    @staticmethod
    @abstractmethod
    def titles() -> Mapping[str, str]: ...

    @abstractmethod
    def scene(
        self, viewport: Viewport, progress: float, preferences: Preferences
    ) -> Iterable[Sprite]:
        """Draw the game. This may be called before the first frame."""

    def ending(self, outcome: str) -> tuple[str, str]:
        """Return the headline for the outcome, and a smaller line to go below it, or ""."""
        return _("YOU WIN!") if outcome == "won" else _("GAME OVER"), ""

    def main_button(self) -> tuple[str, Command]:
        if self.outcome:
            return _("RESTART"), Restart()
        if self.controls.paused:
            return _("RESUME"), TogglePause()
        return (_("START"), Start()) if self.phase == "ready" else (_("PAUSE"), TogglePause())

    def on_key(self, press: Press) -> Command | None:
        if self.phase == "ready" and press.name in CONFIRM and not self.controls.paused:
            return Start()
        return press.command

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        if not (self.button and is_click(event)):
            return None
        on_it = self.viewport(size).rect(self.button).collidepoint(event.pos)
        return self.main_button()[1] if on_it else None

    @classmethod
    def add_sound(cls, bus: EventBus, speaker: Speaker, silent_until: int) -> None:
        track = Soundtrack(bus, speaker, cls.sounds, silent_until)
        bus.subscribe(
            GameOver, lambda end: track.play("dying" if end.outcome == "lost" else "cleared")
        )

    def natural_size(self, desktop: Size) -> Size:
        return size_on(desktop, self.size)

    def viewport(self, window: Size) -> Viewport:
        return Viewport.fitted(self.size, window)

    def sprites(
        self, size: Size, progress: float, preferences: Preferences, covered: bool, replaying: bool
    ) -> list[Sprite]:
        viewport = self.viewport(size)
        sprites = [black(size), *self.scene(viewport, progress, preferences)]
        if self.outcome:
            colour = palette.GREEN if self.outcome == "won" else palette.RED
            sprites += self.notice(viewport, colour, *self.ending(self.outcome))
        elif self.controls.paused and not (covered or replaying):
            sprites += self.notice(
                viewport, palette.CYAN, _("PAUSED"), resume_hint(preferences.keys)
            )
        if self.controls.speed != 1:
            text = _("SPEED {speed}").format(speed=self.controls.speed)
            sprites.append(viewport.label(text, palette.CYAN, 8, self.size[0] / 2, 2, align=0.5))
        return sprites

    def notice(
        self, viewport: Viewport, colour: Colour, text: str, small: str = ""
    ) -> Iterator[Sprite]:
        """Draw a boxed message.

        It is translucent until the game ends, so a player sees the game.
        """
        x, y = self.size[0] / 2, self.size[1] * 0.52
        lines = [viewport.label(text, colour, 24, x, y, align=0.5)]
        if small:
            lines.append(viewport.label(small, palette.WHITE, 12, x, y + 36, align=0.5))
        box = lines[0].box.union(lines[-1].box).inflate(viewport.pixels(40), viewport.pixels(28))
        opacity = 255 if self.outcome else 150
        yield rounded_box(box, palette.BLACK, colour, viewport.pixels(12), opacity)
        yield from lines

    def _on_score(self, event: ScoreChanged) -> None:
        self.score = event.score

    def _keep_frame(self, frame: Frame) -> None:
        self.frame, self.score = frame, frame.score
        if self.phase == "ready":  # the frame that starts a game still has the phase "ready"
            self.phase = frame.phase

    def _on_phase(self, event: PhaseChanged) -> None:
        self.phase = event.phase

    def _on_over(self, event: GameOver) -> None:
        self.outcome, self.score, self.phase = event.outcome, event.score, "over"

    def _on_best(self, event: BestScoreKnown) -> None:
        self.best = event.score

    def _on_controls(self, event: ControlsChanged) -> None:
        self.controls = event

    def _on_jump(self, event: Jumped) -> None:
        self.outcome, self.phase, self.live = None, "ready", False
