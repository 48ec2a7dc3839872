from collections.abc import Iterator, Mapping
from dataclasses import replace

from pacman.bus import EventBus, LevelCleared
from pacman.commands import Command, Move
from pacman.commands.start import Start
from pacman.core import Colour
from pacman.files.preferences import Bindings, Preferences
from pacman.games.quickhit.commands import Answer, Erase, typing_of
from pacman.games.quickhit.events import (
    AnsweredRight,
    AnsweredWrong,
    CountedDown,
    LevelSet,
    QuickHitFrame,
    TimeRanOut,
)
from pacman.games.quickhit.glyphs import glyph
from pacman.games.small_view import SmallView
from pacman.ui import palette
from pacman.ui.language import _
from pacman.ui.layout import Size
from pacman.ui.piece import Piece
from pacman.ui.press import Press
from pacman.ui.sheet import Sheet

ENTER = ("return", "enter")
MIDDLE = 288
TIME_BAR = (24, 84, 528, 8)
BUTTON = (216, 392, 144, 40)
CARD, CARD_PITCH, LAST_CARD_LEFT = 56, 60, 500
STRING_TOP, TYPED_TOP = 112, 176
PIPS_TOP, MOST_PIPS = 352, 20
HURRY_SECONDS = 5


class QuickHitView(SmallView[QuickHitFrame]):
    frames = QuickHitFrame
    button, has_restart_button = BUTTON, True
    size = (576, 480)
    takes_text = True
    sounds = {AnsweredRight: "munch 1", LevelCleared: "go", CountedDown: "tick"}

    def __init__(self, bus: EventBus) -> None:
        super().__init__(bus)
        self._level: LevelSet | None = None
        self._countdown: CountedDown | None = None
        self._right: AnsweredRight | None = None
        self._fault: AnsweredWrong | TimeRanOut | None = None
        self._hidden = False
        bus.subscribe(LevelSet, self._on_level)
        bus.subscribe(CountedDown, self._on_countdown)
        bus.subscribe(AnsweredRight, self._on_right)
        bus.subscribe(AnsweredWrong, self._on_fault)
        bus.subscribe(TimeRanOut, self._on_fault)

    @staticmethod
    def titles() -> Mapping[str, str]:
        return {"standard": _("QUICK HIT")}

    def press(self, press: Press, keys: Bindings) -> Command | None:
        if press.name in (*ENTER, "backspace"):
            if self.controls.paused or self.outcome:
                return None  # the page takes Enter to play on, or to leave
            if press.name == "backspace":
                return Erase()
            return Start() if self.phase == "ready" else Answer()
        command = press.command(keys)
        return None if _may_type(press) or isinstance(command, Move) else command

    def text(self, text: str) -> Command | None:
        return None if self.controls.paused else typing_of(text)

    def ending(self, outcome: str) -> tuple[str, str]:
        words = super().ending(outcome)[0]
        if isinstance(self._fault, AnsweredWrong):
            return words, _("WRONG ANSWER")
        if isinstance(self._fault, TimeRanOut):
            return words, _("OUT OF TIME")
        return words, f"{_('TOTAL')} {self.now.total if self.now else 0}"

    def pieces(
        self, size: Size, progress: float, look: Preferences, *, covered: bool, replaying: bool
    ) -> list[Piece]:
        self._hidden = self.live and not self.outcome and (covered or self.controls.paused)
        look = replace(look, keys=replace(look.keys, pause=["enter"]))  # for the hint: P types
        return super().pieces(size, progress, look, covered=covered, replaying=replaying)

    def scene(self, sheet: Sheet, progress: float, look: Preferences) -> Iterator[Piece]:
        if not (self._level and self.now):
            return
        level, now = self._level, self.now
        yield from self._panel(sheet, level, now)
        yield from _time_bar(sheet, level, now)
        if now.string:
            yield from _string(sheet, now.string, hidden=self._hidden)
            yield from _typed(sheet, now, hidden=self._hidden, cursor=not self.outcome)
        elif now.hits:
            words = _("LEVEL {number} CLEAR!").format(number=now.level_no)
            yield sheet.label(words, palette.GREEN, 24, MIDDLE, 160, align=0.5)
        else:
            yield sheet.label(_("READY!"), palette.YELLOW, 24, MIDDLE, 128, align=0.5)
            if self._countdown:
                seconds = str(self._countdown.seconds)
                yield sheet.label(seconds, palette.WHITE, 48, MIDDLE, 176, align=0.5)
        if not (self.outcome or self._hidden):
            yield from self._remark(sheet, level)
        yield from _pips(sheet, now.hits, level.strings)
        if self.live:
            yield from sheet.button(self.main_button()[0], BUTTON, lit=not now.string, cell=16)
        if self.live and not self.outcome:
            hint = _("TYPE THE STRING, THEN PRESS ENTER")
            yield sheet.label(hint, palette.CAPTION, 12, MIDDLE, 448, align=0.5)

    def _panel(self, sheet: Sheet, level: LevelSet, now: QuickHitFrame) -> Iterator[Piece]:
        figures = {
            _("LEVEL"): f"{level.level_no}/{level.levels}",
            _("SCORE"): str(now.score),
            _("TIME"): f"{now.seconds:.1f}",
            _("TOTAL"): str(now.total),
            _("BEST"): str(max(self.best, now.total)) if self.best else "-",
        }
        for place, (caption, figure) in enumerate(figures.items()):
            x = MIDDLE + 112 * (place - 2)
            yield sheet.label(caption, palette.CAPTION, 12, x, 32, align=0.5)
            yield sheet.label(figure, palette.WHITE, 16, x, 54, align=0.5)

    def _remark(self, sheet: Sheet, level: LevelSet) -> Iterator[Piece]:
        if (right := self._right) and right.level_no == level.level_no:
            words = _("RIGHT! LEVEL {level}, SCORE {score}, TIME {seconds}").format(
                level=right.level_no, score=right.score, seconds=f"{right.seconds:.1f}"
            )
            yield sheet.label(words, palette.GREEN, 12, MIDDLE, 284, align=0.5)
        else:
            words = _("STRINGS: {strings}   SECONDS: {seconds}   POINTS EACH: {points}").format(
                strings=level.strings, seconds=f"{level.seconds:g}", points=level.points
            )
            yield sheet.label(words, palette.PROSE, 12, MIDDLE, 284, align=0.5)

    def _on_level(self, level: LevelSet) -> None:
        self._level = level
        self._countdown = self._right = self._fault = None

    def _on_countdown(self, countdown: CountedDown) -> None:
        self._countdown = countdown

    def _on_right(self, right: AnsweredRight) -> None:
        self._right = right

    def _on_fault(self, fault: AnsweredWrong | TimeRanOut) -> None:
        self._fault = fault


def _may_type(press: Press) -> bool:
    """Layouts put the game's characters on any of these. A keypad's names are in brackets."""
    return len(press.name) == 1 or press.name.startswith(("space", "[", "key "))


def _time_bar(sheet: Sheet, level: LevelSet, now: QuickHitFrame) -> Iterator[Piece]:
    x, y, width, height = TIME_BAR
    yield sheet.plate(TIME_BAR, palette.BAR)
    if (left := level.seconds - now.seconds) > 0:
        ink = palette.RED if left <= HURRY_SECONDS else palette.CYAN
        yield sheet.plate((x, y, width * left / level.seconds, height), ink)


def _string(sheet: Sheet, string: str, *, hidden: bool) -> Iterator[Piece]:
    for x, character in zip(_row(len(string)), string, strict=True):
        yield sheet.plate((x, STRING_TOP, CARD, CARD), palette.BAR)
        if not hidden:
            yield _character(sheet, character, palette.YELLOW, x, STRING_TOP)


def _typed(sheet: Sheet, now: QuickHitFrame, *, hidden: bool, cursor: bool) -> Iterator[Piece]:
    typed = "" if hidden else now.typed
    for place, x in enumerate(_row(len(now.string), len(typed))):
        is_next = cursor and not hidden and place == len(typed)
        rim = palette.WHITE if is_next else palette.BAR
        yield sheet.plate((x, TYPED_TOP, CARD, CARD), palette.WALL_INSIDE, rim)
        if character := typed[place : place + 1]:
            right = character == now.string[place : place + 1]
            yield _character(
                sheet, character, palette.GREEN if right else palette.RED, x, TYPED_TOP
            )
            if not right:  # for those who cannot tell red from green
                yield sheet.plate((x + 6, TYPED_TOP + CARD + 3, CARD - 12, 4), palette.RED)


def _row(length: int, typed: int = 0) -> list[float]:
    """The cards' left edges. Too long an answer stays under its string for as long as it fits."""
    cards = max(length, typed)
    centred = MIDDLE - CARD / 2 - CARD_PITCH * (length - 1) / 2
    left = min(centred, LAST_CARD_LEFT - CARD_PITCH * (cards - 1))
    return [left + CARD_PITCH * place for place in range(cards)]


def _character(sheet: Sheet, character: str, ink: Colour, x: float, y: float) -> Piece:
    image = glyph(character, ink, sheet.pixels(CARD - 8))
    return sheet.centred(character, image, x + CARD / 2, y + CARD / 2)


def _pips(sheet: Sheet, hits: int, strings: int) -> Iterator[Piece]:
    if strings > MOST_PIPS:
        yield sheet.label(f"{hits}/{strings}", palette.GREEN, 16, MIDDLE, PIPS_TOP, align=0.5)
        return
    for place in range(strings):
        x = MIDDLE + 24 * (place - strings / 2) + 4
        yield sheet.plate((x, PIPS_TOP, 16, 16), palette.GREEN if place < hits else palette.BAR)
