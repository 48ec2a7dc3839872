"""What the views of the games beside Pac-Man share."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar, Generic, TypeVar

import pygame

from pacman.bus import Event, EventBus, FrameAdvanced, GameOver, PhaseChanged, ScoreChanged
from pacman.bus.events import Outcome, Phase
from pacman.bus.jumps import Redraw
from pacman.commands import Command, TogglePause
from pacman.commands.desktop import Restart
from pacman.commands.start import Start
from pacman.core import Colour
from pacman.files.preferences import Preferences
from pacman.locale.translation import _
from pacman.ui.draw import palette
from pacman.ui.draw.layout import Size
from pacman.ui.draw.sprite import Sprite, black, rounded_box
from pacman.ui.draw.viewport import Box, Viewport, size_on
from pacman.ui.game_view import GameView, ending_of, resume_hint, speed_note
from pacman.ui.input.press import CONFIRM, Press, is_click
from pacman.ui.sound.soundtrack import Soundtrack
from pacman.ui.sound.speaker import Speaker

Frame = TypeVar("Frame", bound=FrameAdvanced)


class SmallView(GameView, Generic[Frame]):
    """Follows the score and the phase, and draws the pause and the ending over `scene`."""

    size: Size  # of the view's own coordinates, and of its window at scale 1
    turns_in_a_pause = False
    frames: type[Frame]
    button: Box | None = None  # where the view draws `main_button`
    steered = False
    # The name in ui/sound/sounds.py for each event.
    sounds: ClassVar[Mapping[type[Event], str]] = {}

    def __init__(self, bus: EventBus) -> None:
        super().__init__(bus)
        self.phase: Phase = "ready"
        bus.subscribe(self.frames, self._on_frame)
        bus.subscribe(PhaseChanged, lambda event: self._enter(event.phase))
        bus.subscribe(GameOver, lambda _: self._enter("over"))
        bus.subscribe(Redraw, lambda _: self._enter("ready"))

    @property
    def frame(self) -> Frame | None:
        return self.latest.of(self.frames)

    @property
    def score(self) -> int:
        scored = self.latest.newest(self.frames, ScoreChanged, GameOver)
        return scored.score if scored else 0

    @property
    def outcome(self) -> Outcome | None:
        end = self.latest.of(GameOver, since=Redraw)
        return end.outcome if end else None

    @property
    def paused(self) -> bool:
        return self.latest.controls.paused

    @property
    def live(self) -> bool:
        """False in a replay, where buttons would do nothing and are not drawn."""
        jump = self.latest.of(Redraw)
        return not jump or jump.live

    @property
    def follows_held_keys(self) -> bool:
        # A move would start the game, and only a new press should do that.
        return self.steered and self.phase == "playing"

    @abstractmethod
    def scene(
        self, viewport: Viewport, progress: float, preferences: Preferences
    ) -> Iterable[Sprite]:
        """Draw the game. This may be called before the first frame."""

    def ending(self, headline: str) -> tuple[str, str]:
        """Given the usual headline of the end, return this game's, and a line to go below it."""
        return headline, ""

    def main_button(self) -> tuple[str, Command]:
        if self.outcome:
            return _("RESTART"), Restart()
        if self.paused:
            return _("RESUME"), TogglePause()
        return (_("START"), Start()) if self.phase == "ready" else (_("PAUSE"), TogglePause())

    def on_key(self, press: Press) -> Command | None:
        if self.phase == "ready" and press.name in CONFIRM and not self.paused:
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
        endings = {"won": "cleared", "lost": "dying"}
        bus.subscribe(GameOver, lambda end: track.play(endings[end.outcome]))

    def natural_size(self, desktop: Size) -> Size:
        return size_on(desktop, self.size)

    def viewport(self, window: Size) -> Viewport:
        return Viewport.fitted(self.size, window)

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        viewport = self.viewport(size)
        sprites = [black(size), *self.scene(viewport, progress, preferences)]
        if self.outcome:
            headline, colour = ending_of(self.outcome)
            sprites += self.notice(viewport, colour, *self.ending(headline))
        elif self.shows_pause:
            hint = resume_hint(preferences.keys, by_pad=self.by_pad)
            sprites += self.notice(viewport, palette.CYAN, _("PAUSED"), hint)
        note = _("PAUSED") if self.awaits_a_move else _("PRACTICE") if self.latest.practice else ""
        if text := speed_note(self.latest) or note:
            sprites.append(viewport.label(text, palette.CYAN, 8, self.size[0] / 2, 2))
        return sprites

    def notice(
        self, viewport: Viewport, colour: Colour, text: str, small: str = ""
    ) -> Iterator[Sprite]:
        """Draw a boxed message, through which the game can be seen until it has ended."""
        x, y = self.size[0] / 2, self.size[1] * 0.52
        lines = [viewport.label(text, colour, 24, x, y)]
        if small:
            lines.append(viewport.label(small, palette.WHITE, 12, x, y + 36))
        box = lines[0].box.union(lines[-1].box).inflate(viewport.pixels(40), viewport.pixels(28))
        opacity = 255 if self.outcome else 150
        yield rounded_box(box, palette.BLACK, colour, viewport.pixels(12), opacity)
        yield from lines

    def _on_frame(self, frame: Frame) -> None:
        if self.phase == "ready":  # the frame that starts a game still has the phase "ready"
            self.phase = frame.phase

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
