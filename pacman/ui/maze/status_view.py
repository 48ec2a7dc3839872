from collections.abc import Iterator

from pacman.bus import (
    EventBus,
    FrameAdvanced,
    GameOver,
    LevelCleared,
    LifeLost,
    LivesChanged,
    ScoreChanged,
)
from pacman.bus.maze_events import LevelStarted
from pacman.bus.view_updates import BestScoreKnown, ControlsChanged, Jumped
from pacman.core import Direction
from pacman.ui import art, palette
from pacman.ui.fruits import fruit
from pacman.ui.language import _
from pacman.ui.layout import Layout
from pacman.ui.sprite import Sprite, label, small_cell

MOST_LIFE_ICONS = 13  # the most that fit in a row
FRUITS_SHOWN = 7  # one for each of the latest levels
CLEARED_TEXT_FRAMES = 70


class StatusView:
    """The score and the level above the maze, and the lives and the fruits below it."""

    def __init__(self, bus: EventBus) -> None:
        self._score = 0
        self._lives = 0
        self._level_no: int | None = None
        self._fruits: list[str] = []  # in order from the right
        self._controls = ControlsChanged()
        self._best = self._cleared = 0
        self._cleared_text_left = 0
        bus.subscribe(LevelStarted, self._on_level)
        bus.subscribe(ScoreChanged, self._on_score)
        bus.subscribe(GameOver, self._on_over)
        bus.subscribe(LifeLost, self._on_lives)
        bus.subscribe(LivesChanged, self._on_lives)
        bus.subscribe(LevelCleared, self._on_cleared)
        bus.subscribe(FrameAdvanced, self._on_frame)
        bus.subscribe(BestScoreKnown, self._on_best)
        bus.subscribe(Jumped, self._on_jump)
        bus.subscribe(ControlsChanged, self._on_controls)

    def sprites(self, layout: Layout, *, hide_best: bool) -> Iterator[Sprite]:
        unit, left, right = layout.unit, layout.margin, layout.size[0] - layout.margin
        captions, values = layout.top - unit * 21 // 8, layout.top - unit * 10 // 8
        yield label(_("SCORE"), palette.CAPTION, unit, left, captions)
        yield label(str(self._score), palette.WHITE, unit, left, values)
        if self._level_no is not None:
            yield label(_("LEVEL"), palette.CAPTION, unit, right, captions, align=1)
            yield label(str(self._level_no), palette.WHITE, unit, right, values, align=1)
        notes = [_("PAUSED")] if self._controls.paused else []
        if self._controls.speed != 1:
            notes.append(_("SPEED {speed}").format(speed=self._controls.speed))
        middle, y = (left + right) // 2, captions
        for note in notes:
            yield (sprite := label(note, palette.CYAN, small_cell(unit), middle, y, align=0.5))
            y += max(sprite.box.height * 3 // 4, small_cell(unit) * 5 // 4)
        if self._cleared_text_left and not notes:
            text = _("LEVEL {number} CLEAR!").format(number=self._cleared)
            yield label(text, palette.GREEN, max(1, unit * 3 // 4), middle, captions, align=0.5)
        elif self._best and not (notes or hide_best):
            yield label(_("BEST"), palette.CAPTION, unit, middle, captions, align=0.5)
            best = str(max(self._best, self._score))
            yield label(best, palette.WHITE, unit, middle, values, align=0.5)

        icon = art.pacman(max(2, unit * 3 // 2), Direction.RIGHT)
        y = layout.bottom + unit // 4
        crowded = self._lives > MOST_LIFE_ICONS - len(self._fruits)
        for index in range(1 if crowded else self._lives):
            yield Sprite("life", icon, (left + 2 * unit * index, y))
        if crowded:
            yield label(f"x{self._lives}", palette.WHITE, unit, left + 2 * unit, y + unit // 4)
        for index, name in enumerate(self._fruits):
            image = fruit(name, icon.get_width())
            yield Sprite(name, image, (right - 2 * unit * index - image.get_width(), y))

    def _on_controls(self, event: ControlsChanged) -> None:
        self._controls = event

    def _on_best(self, event: BestScoreKnown) -> None:
        self._best = event.score

    def _on_jump(self, event: Jumped) -> None:
        self._cleared_text_left = 0

    def _on_level(self, event: LevelStarted) -> None:
        self._level_no, self._score, self._lives = event.level_no, event.score, event.lives
        levels = range(max(0, event.level_no - FRUITS_SHOWN), event.level_no if event.fruits else 0)
        self._fruits = [event.fruits[min(index, len(event.fruits) - 1)] for index in levels]

    def _on_score(self, event: ScoreChanged) -> None:
        self._score = event.score

    def _on_over(self, event: GameOver) -> None:
        self._score, self._cleared_text_left = event.score, 0

    def _on_lives(self, event: LifeLost | LivesChanged) -> None:
        self._lives = event.lives

    def _on_cleared(self, event: LevelCleared) -> None:
        self._cleared, self._cleared_text_left = event.level_no, CLEARED_TEXT_FRAMES

    def _on_frame(self, frame: FrameAdvanced) -> None:
        if frame.phase != "cleared":
            self._cleared_text_left = max(0, self._cleared_text_left - 1)
