"""What the views of the games beside Pac-Man share."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import ClassVar, NamedTuple

import pygame

from pacman.bus import Event, EventBus, FrameAdvanced, GameOver, PhaseChanged, ScoreChanged
from pacman.bus.cues import BestScoreKnown, ControlsChanged, Jumped
from pacman.bus.events import Outcome, Phase
from pacman.core import Colour
from pacman.settings.preferences import Preferences
from pacman.ui import palette
from pacman.ui.games.view import GameView
from pacman.ui.language import _
from pacman.ui.layout import Size
from pacman.ui.piece import Piece, label
from pacman.ui.shell.panel import plate
from pacman.ui.sound.soundtrack import Output, Soundtrack

Box = tuple[float, float, float, float]


class Sheet(NamedTuple):
    """A view's own coordinates, scaled to fit a window and centred in it."""

    scale: float
    left: int
    top: int

    @classmethod
    def fitted(cls, size: Size, window: Size) -> "Sheet":
        scale = max(0.01, min(window[0] / size[0], window[1] / size[1]))
        left, top = ((room - side * scale) / 2 for room, side in zip(window, size, strict=True))
        return cls(scale, round(left), round(top))

    def at(self, x: float, y: float) -> tuple[int, int]:
        return self.left + round(x * self.scale), self.top + round(y * self.scale)

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def rect(self, box: Box) -> pygame.Rect:
        (left, top), (right, bottom) = self.at(*box[:2]), self.at(box[0] + box[2], box[1] + box[3])
        return pygame.Rect(left, top, max(1, right - left), max(1, bottom - top))

    def under(self, pixel: tuple[int, int]) -> tuple[float, float]:
        return (pixel[0] - self.left) / self.scale, (pixel[1] - self.top) / self.scale

    def centred(self, name: str, image: pygame.Surface, x: float, y: float) -> Piece:
        return Piece(name, image, image.get_rect(center=self.at(x, y)).topleft)

    def label(
        self, text: str, ink: Colour, cell: float, x: float, y: float, align: float = 0
    ) -> Piece:
        return label(text, ink, self.pixels(cell), *self.at(x, y), align)

    def plate(self, box: Box, ground: Colour, rim: Colour | None = None, name: str = "") -> Piece:
        rect = self.rect(box)
        return Piece(name, plate(rect.size, ground, rim, self.pixels(12)), rect.topleft)

    def button(self, text: str, box: Box, *, lit: bool = False, cell: float = 12) -> list[Piece]:
        x, y = box[0] + box[2] / 2, box[1] + box[3] / 2 - cell * 7 / 16
        return [
            self.plate(box, palette.WALL if lit else palette.BAR, palette.WALL),
            self.label(text, palette.WHITE, cell, x, y, align=0.5),
        ]


class SmallView(GameView):
    """It follows the score and the phase, and draws the pause and the end over `scene`."""

    size: Size  # of its sheet, and of its window at scale 1
    sounds: ClassVar[Mapping[type[Event], str]] = {}  # names in the repertoire

    def __init__(self, bus: EventBus) -> None:
        self.score = self.best = 0
        self.phase: Phase = "ready"
        self.outcome: Outcome | None = None
        self.controls = ControlsChanged()
        bus.subscribe(ScoreChanged, self._on_score)
        bus.subscribe(FrameAdvanced, self._follow_frame)
        bus.subscribe(PhaseChanged, self._on_phase)
        bus.subscribe(GameOver, self._on_over)
        bus.subscribe(BestScoreKnown, self._on_best)
        bus.subscribe(ControlsChanged, self._on_controls)
        bus.subscribe(Jumped, self._on_jump)

    @abstractmethod
    def scene(self, sheet: Sheet, progress: float, look: Preferences) -> Iterable[Piece]:
        """It may be asked before the game's first frame."""

    def ending(self, outcome: str) -> tuple[str, str]:
        """The words for it, and any small print."""
        return _("YOU WIN!") if outcome == "won" else _("GAME OVER"), ""

    @classmethod
    def listen(cls, bus: EventBus, output: Output, silent_until: int) -> None:
        track = Soundtrack(bus, output, cls.sounds, silent_until)
        bus.subscribe(
            GameOver, lambda end: track.play("dying" if end.outcome == "lost" else "cleared")
        )

    def natural_size(self, desktop: Size) -> Size:
        return size_on(desktop, self.size)

    def sheet(self, window: Size) -> Sheet:
        return Sheet.fitted(self.size, window)

    def pieces(
        self, size: Size, progress: float, look: Preferences, *, covered: bool, replaying: bool
    ) -> list[Piece]:
        sheet = self.sheet(size)
        pieces = [black(size), *self.scene(sheet, progress, look)]
        if self.outcome:
            ink = palette.GREEN if self.outcome == "won" else palette.RED
            pieces += self.notice(sheet, ink, *self.ending(self.outcome))
        elif self.controls.paused and not (covered or replaying):
            hint = _("{key} TO PLAY ON").format(key="".join(look.keys.pause[:1]).upper() or "F10")
            pieces += self.notice(sheet, palette.CYAN, _("PAUSED"), hint)
        if self.controls.speed != 1:
            words = _("SPEED {speed}").format(speed=self.controls.speed)
            pieces.append(sheet.label(words, palette.CYAN, 8, self.size[0] / 2, 2, align=0.5))
        return pieces

    def notice(self, sheet: Sheet, ink: Colour, words: str, small: str = "") -> Iterator[Piece]:
        """A little below the middle, which leaves room above for the high score's prompt."""
        x, y = self.size[0] / 2, self.size[1] * 0.55
        lines = [sheet.label(words, ink, 24, x, y, align=0.5)]
        if small:
            lines.append(sheet.label(small, palette.WHITE, 12, x, y + 36, align=0.5))
        box = lines[0].box.union(lines[-1].box).inflate(sheet.pixels(40), sheet.pixels(28))
        yield Piece("", plate(box.size, palette.BLACK, ink, sheet.pixels(12)), box.topleft)
        yield from lines

    def _on_score(self, event: ScoreChanged) -> None:
        self.score = event.score

    def _follow_frame(self, frame: FrameAdvanced) -> None:
        self.score = frame.score
        if self.phase == "ready":  # the frame that starts a game still runs in "ready"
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
        self.outcome, self.phase = None, "ready"


def size_on(desktop: Size, size: Size) -> Size:
    """Shrunk, if a window of that size would not fit."""
    fit = min(1, *(0.9 * room / side for room, side in zip(desktop, size, strict=True)))
    return round(size[0] * fit), round(size[1] * fit)


@lru_cache(maxsize=1)
def black(size: Size) -> Piece:
    return Piece("", pygame.Surface(size, 0, 32), (0, 0))
