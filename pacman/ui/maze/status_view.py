from collections.abc import Iterator
from functools import lru_cache

from pacman.bus import (
    EventBus,
    FrameAdvanced,
    GameOver,
    LevelCleared,
    LifeLost,
    LivesChanged,
    ScoreChanged,
)
from pacman.bus.jumps import Redraw
from pacman.bus.maze_events import LevelStarted, Look, TrailsTraced
from pacman.core import Direction
from pacman.locale.translation import _
from pacman.ui.draw import art, palette
from pacman.ui.draw.layout import Layout
from pacman.ui.draw.sprite import Sprite, label, small_cell
from pacman.ui.game_view import speed_note
from pacman.ui.latest import Latest
from pacman.ui.maze.legend import legend
from pacman.ui.maze.things_view import image_of

MOST_LIFE_ICONS = 13  # the most that fit in a row
LIFE_ICONS_BESIDE_LEGEND = 3
FRUITS_SHOWN = 7  # one for each of the latest levels
CLEARED_TEXT_FRAMES = 70


class StatusView:
    """The score and the level above the maze, and the lives and the fruits below it."""

    def __init__(self, bus: EventBus, latest: Latest) -> None:
        self._latest = latest
        self._cleared_text_left = 0  # frames
        bus.subscribe(LevelCleared, self._on_cleared)
        bus.subscribe(FrameAdvanced, self._on_frame)

    def sprites(
        self, layout: Layout, rival: tuple[str, int] | None, *, hide_best: bool, say_paused: bool
    ) -> Iterator[Sprite]:
        latest = self._latest
        scored = latest.newest(LevelStarted, ScoreChanged, GameOver)
        score = scored.score if scored else 0
        unit, left, right = layout.unit, layout.margin, layout.size[0] - layout.margin
        captions, values = layout.top - unit * 21 // 8, layout.top - unit * 10 // 8
        yield label(_("SCORE"), palette.CAPTION, unit, left, captions)
        yield label(str(score), palette.WHITE, unit, left, values)
        if level := latest.of(LevelStarted):
            yield label(_("LEVEL"), palette.CAPTION, unit, right, captions, align=1)
            yield label(str(level.level_no), palette.WHITE, unit, right, values, align=1)
        notes = [_("PAUSED")] if say_paused else []
        if speed := speed_note(latest):
            notes.append(speed)
        middle, y = (left + right) // 2, captions
        for note in notes:
            yield (sprite := label(note, palette.CYAN, small_cell(unit), middle, y, align=0.5))
            y += max(sprite.box.height * 3 // 4, small_cell(unit) * 5 // 4)
        cleared = self._cleared_text_left and latest.newest(LevelCleared, GameOver, Redraw)
        if isinstance(cleared, LevelCleared) and not notes:
            text = _("LEVEL {number} CLEAR!").format(number=cleared.level_no)
            yield label(text, palette.GREEN, max(1, unit * 3 // 4), middle, captions, align=0.5)
        elif rival and not (notes or hide_best):
            yield label(rival[0], palette.CAPTION, unit, middle, captions, align=0.5)
            yield label(str(rival[1]), palette.WHITE, unit, middle, values, align=0.5)
        elif latest.practice and not (notes or hide_best):
            yield label(_("PRACTICE"), palette.CYAN, small_cell(unit), middle, captions, align=0.5)
        elif not (notes or hide_best) and (best := latest.best_score(score)):
            yield label(_("BEST"), palette.CAPTION, unit, middle, captions, align=0.5)
            yield label(str(best), palette.WHITE, unit, middle, values, align=0.5)
        counted = latest.newest(LevelStarted, LifeLost, LivesChanged)
        lives, fruits = counted.lives if counted else 0, _fruits(level)
        if latest.controls.overlay:  # its legend takes the middle of the row
            yield from _bottom_row(layout, lives, fruits[-1:], LIFE_ICONS_BESIDE_LEGEND)
            yield legend(layout, trails=bool(latest.of(TrailsTraced)))
        else:
            yield from _bottom_row(layout, lives, fruits, MOST_LIFE_ICONS - len(fruits))

    def _on_cleared(self, event: LevelCleared) -> None:
        self._cleared_text_left = CLEARED_TEXT_FRAMES

    def _on_frame(self, frame: FrameAdvanced) -> None:
        if frame.phase != "cleared":
            self._cleared_text_left = max(0, self._cleared_text_left - 1)


def _fruits(level: LevelStarted | None) -> tuple[tuple[str, Look | None], ...]:
    """Return the fruits of the latest levels, with any mod's look, in order from the right."""
    if not (level and level.fruits):
        return ()
    indexes = range(max(0, level.level_no - FRUITS_SHOWN), level.level_no)
    names = (level.fruits[min(index, len(level.fruits) - 1)] for index in indexes)
    return tuple((name, level.additions.looks.get(name)) for name in names)


@lru_cache(maxsize=1)
def _bottom_row(
    layout: Layout, lives: int, fruits: tuple[tuple[str, Look | None], ...], most_icons: int
) -> list[Sprite]:
    unit, left, right = layout.unit, layout.margin, layout.size[0] - layout.margin
    icon = art.pacman(max(2, unit * 3 // 2), Direction.RIGHT)
    y = layout.bottom + unit // 4
    crowded = lives > most_icons
    row = [Sprite("life", icon, (left + 2 * unit * n, y)) for n in range(1 if crowded else lives)]
    if crowded:
        row.append(label(f"x{lives}", palette.WHITE, unit, left + 2 * unit, y + unit // 4))
    for index, (name, look) in enumerate(fruits):
        image = image_of(name, look, icon.get_width())
        row.append(Sprite(name, image, (right - 2 * unit * index - image.get_width(), y)))
    return row
