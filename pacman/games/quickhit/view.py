import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import pygame

from pacman.bus import LevelCleared
from pacman.commands import Command, Move
from pacman.commands.start import Start
from pacman.core import Colour
from pacman.files.preferences import Preferences
from pacman.games.quickhit.commands import Answer, Erase, typing_of
from pacman.games.quickhit.events import (
    AnsweredRight,
    AnsweredWrong,
    CountedDown,
    LevelSet,
    QuickHitFrame,
    TimeRanOut,
)
from pacman.games.small_view import SmallView
from pacman.locale.translation import N_, _
from pacman.ui.draw import lettering, palette
from pacman.ui.draw.canvas import Canvas, Point, arc
from pacman.ui.draw.layout import Size
from pacman.ui.draw.sprite import Sprite
from pacman.ui.draw.viewport import Viewport
from pacman.ui.input.press import Press

ENTER = ("return", "enter")
MIDDLE = 288
TIME_BAR = (24, 84, 528, 8)
BUTTON = (216, 392, 144, 40)
CARD, CARD_PITCH, LAST_CARD_LEFT = 56, 60, 500
STRING_TOP, TYPED_TOP = 112, 176
DOTS_TOP, MOST_DOTS = 352, 20
HURRY_SECONDS = 5


class QuickHitView(SmallView[QuickHitFrame]):
    rule_titles = {"standard": N_("QUICK HIT")}
    frames = QuickHitFrame
    button = BUTTON
    size = (576, 480)
    takes_text = True
    sounds = {AnsweredRight: "munch 1", LevelCleared: "go", CountedDown: "tick"}

    def on_key(self, press: Press) -> Command | None:
        if press.name in (*ENTER, "backspace"):
            if self.paused or self.outcome:
                return None  # the page uses Enter to resume or to leave
            if press.name == "backspace":
                return Erase()
            return Start() if self.phase == "ready" else Answer()
        command = press.command
        return None if _may_type(press) or isinstance(command, Move) else command

    def on_text(self, text: str) -> Command | None:
        return None if self.paused else typing_of(text)

    def ending(self, headline: str) -> tuple[str, str]:
        if self.latest.of(AnsweredWrong, since=LevelSet):
            return headline, _("WRONG ANSWER")
        if self.latest.of(TimeRanOut, since=LevelSet):
            return headline, _("OUT OF TIME")
        return headline, f"{_('TOTAL')} {self.frame.total if self.frame else 0}"

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        # The pause hint must name Enter, because P types a letter.
        preferences = replace(preferences, keys=replace(preferences.keys, pause=["enter"]))
        return super().sprites(size, progress, preferences)

    def scene(
        self, viewport: Viewport, progress: float, preferences: Preferences
    ) -> Iterator[Sprite]:
        level, frame = self.latest.of(LevelSet), self.frame
        if not (level and frame):
            return
        hidden = self.live and not self.outcome and (self.covered or self.paused)
        yield from self._panel(viewport, level, frame)
        yield from _time_bar(viewport, level, frame)
        if frame.string:
            yield from _string(viewport, frame.string, hidden=hidden)
            yield from _typed(viewport, frame, hidden=hidden, cursor=not self.outcome)
        elif frame.hits:
            text = _("LEVEL {number} CLEAR!").format(number=frame.level_no)
            yield viewport.label(text, palette.GREEN, 24, MIDDLE, 160)
        else:
            heading = _("QUICK HIT") if self.phase == "ready" else _("READY!")
            yield viewport.label(heading, palette.YELLOW, 32, MIDDLE, 124)
            if countdown := self.latest.of(CountedDown, since=LevelSet):
                yield viewport.label(str(countdown.seconds), palette.WHITE, 48, MIDDLE, 176)
        if not (self.outcome or hidden):
            yield from self._status_line(viewport, level)
        yield from _progress_dots(viewport, frame.hits, level.strings)
        if self.live:
            text = self.main_button()[0]
            yield from viewport.button(text, BUTTON, highlighted=not frame.string, cell=16)
        if self.live and not self.outcome:
            hint = _("TYPE THE SYMBOLS, THEN PRESS ENTER")
            if self.by_pad or self.phase == "ready":
                hint = _("THIS GAME NEEDS A KEYBOARD") if self.by_pad else _("PRESS ENTER TO START")
            yield viewport.label(hint, palette.CAPTION, 12, MIDDLE, 448)

    def _panel(self, viewport: Viewport, level: LevelSet, frame: QuickHitFrame) -> Iterator[Sprite]:
        values = {
            _("LEVEL"): f"{level.level_no}/{level.levels}",
            _("SCORE"): str(frame.score),
            _("TIME"): f"{frame.seconds:.1f}",
            _("TOTAL"): str(frame.total),
            _("BEST"): str(self.latest.best_score(frame.total) or "-"),
        }
        for place, (caption, value) in enumerate(values.items()):
            x = MIDDLE + 112 * (place - 2)
            yield viewport.label(caption, palette.CAPTION, 12, x, 32)
            yield viewport.label(value, palette.WHITE, 16, x, 54)

    def _status_line(self, viewport: Viewport, level: LevelSet) -> Iterator[Sprite]:
        right = self.latest.of(AnsweredRight, since=LevelSet)
        if right and right.level_no == level.level_no:
            text = _("RIGHT! LEVEL {level}, SCORE {score}, TIME {seconds}").format(
                level=right.level_no, score=right.score, seconds=f"{right.seconds:.1f}"
            )
            yield viewport.label(text, palette.GREEN, 12, MIDDLE, 284)
        else:
            text = _("GET {count} RIGHT IN {seconds} SECONDS, FOR {points} EACH").format(
                count=level.strings, seconds=f"{level.seconds:g}", points=level.points
            )
            yield viewport.label(text, palette.TEXT, 12, MIDDLE, 284)


def _may_type(press: Press) -> bool:
    """Return whether the key may type a character in some layout. Keypad names are in brackets."""
    return len(press.name) == 1 or press.name.startswith(("space", "[", "key "))


def _time_bar(viewport: Viewport, level: LevelSet, frame: QuickHitFrame) -> Iterator[Sprite]:
    x, y, width, height = TIME_BAR
    yield viewport.rounded_box(TIME_BAR, palette.BAR)
    if (left := level.seconds - frame.seconds) > 0:
        colour = palette.RED if left <= HURRY_SECONDS else palette.CYAN
        yield viewport.rounded_box((x, y, width * left / level.seconds, height), colour)


def _string(viewport: Viewport, string: str, *, hidden: bool) -> Iterator[Sprite]:
    for x, character in zip(_row(len(string)), string, strict=True):
        yield viewport.rounded_box((x, STRING_TOP, CARD, CARD), palette.BAR)
        if not hidden:
            yield _character(viewport, character, palette.YELLOW, x, STRING_TOP)


def _typed(
    viewport: Viewport, frame: QuickHitFrame, *, hidden: bool, cursor: bool
) -> Iterator[Sprite]:
    typed = "" if hidden else frame.typed
    for place, x in enumerate(_row(len(frame.string), len(typed))):
        is_next = cursor and not hidden and place == len(typed)
        border = palette.WHITE if is_next else palette.BAR
        yield viewport.rounded_box((x, TYPED_TOP, CARD, CARD), palette.WALL_INSIDE, border)
        if character := typed[place : place + 1]:
            right = character == frame.string[place : place + 1]
            colour = palette.GREEN if right else palette.RED
            yield _character(viewport, character, colour, x, TYPED_TOP)
            if not right:  # underline the mistake, for players who cannot tell red from green
                yield viewport.rounded_box((x + 6, TYPED_TOP + CARD + 3, CARD - 12, 4), palette.RED)


def _row(length: int, typed: int = 0) -> list[float]:
    """Return the cards' left edges. The row shifts left only when a long answer would not fit."""
    cards = max(length, typed)
    centred = MIDDLE - CARD / 2 - CARD_PITCH * (length - 1) / 2
    left = min(centred, LAST_CARD_LEFT - CARD_PITCH * (cards - 1))
    return [left + CARD_PITCH * place for place in range(cards)]


def _character(viewport: Viewport, character: str, colour: Colour, x: float, y: float) -> Sprite:
    image = glyph(character, colour, viewport.pixels(CARD - 8))
    return viewport.centred(character, image, x + CARD / 2, y + CARD / 2)


def _progress_dots(viewport: Viewport, hits: int, strings: int) -> Iterator[Sprite]:
    if strings > MOST_DOTS:
        yield viewport.label(f"{hits}/{strings}", palette.GREEN, 16, MIDDLE, DOTS_TOP)
        return
    for place in range(strings):
        x = MIDDLE + 24 * (place - strings / 2) + 4
        colour = palette.GREEN if place < hits else palette.BAR
        yield viewport.rounded_box((x, DOTS_TOP, 16, 16), colour)


PEN = 0.17


def _curve(x: float, y: float, width: float, height: float, start: int, end: int) -> list[Point]:
    """Return part of an oval. `start` and `end` are degrees clockwise from the right."""
    points = arc(math.radians(start), math.radians(end), steps=20)
    return [(x + dx * width, y + dy * height) for dx, dy in points]


_STROKES: dict[str, list[list[Point]]] = {
    "<": [[(0.5, -0.55), (-0.55, 0), (0.5, 0.55)]],
    ">": [[(-0.5, -0.55), (0.55, 0), (-0.5, 0.55)]],
    "*": [[(0, 0), tip] for tip in _curve(0, 0, 0.62, 0.62, -90, 270)[:-1:4]],
    "&": [
        [
            (0.62, 0.72),
            *_curve(-0.1, -0.44, 0.29, 0.29, 145, 415),
            *_curve(-0.17, 0.34, 0.42, 0.39, 235, 35),
            (0.56, 0.02),
        ]
    ],
    "#": [
        [(-0.16, -0.7), (-0.38, 0.7)],
        [(0.38, -0.7), (0.16, 0.7)],
        [(-0.58, -0.26), (0.66, -0.26)],
        [(-0.66, 0.26), (0.58, 0.26)],
    ],
    "$": [
        _curve(0, -0.29, 0.46, 0.29, -25, -270),
        _curve(0, 0.29, 0.48, 0.29, -90, 155),
        [(0, -0.84), (0, 0.84)],
    ],
    "%": [
        [(0.5, -0.7), (-0.5, 0.7)],
        _curve(-0.44, -0.43, 0.24, 0.27, 0, 360),
        _curve(0.44, 0.43, 0.24, 0.27, 0, 360),
    ],
}


@lru_cache(maxsize=64)
def glyph(character: str, colour: Colour, side: int) -> pygame.Surface:
    """Draw a character in large strokes. In 7 by 7 dots, &, $ and % look alike."""
    if character not in _STROKES:  # the player has mistyped
        return lettering.render(character, colour, max(1, side * 2 // 3))
    canvas = Canvas(side, colour)
    for points in _STROKES[character]:
        canvas.stroke(colour, points, PEN)
    return canvas.finish()
