from dataclasses import dataclass
from typing import Literal

from pacman.bus.events import LevelCleared
from pacman.commands.start import Start
from pacman.core import Rng
from pacman.games.game import Standing
from pacman.games.quickhit.commands import LONGEST_ANSWER, Answer, Erase, Type
from pacman.games.quickhit.config import Level, QuickHitConfig
from pacman.games.quickhit.events import (
    AnsweredRight,
    AnsweredWrong,
    CountedDown,
    LevelSet,
    QuickHitFrame,
    StringShown,
    TimeRanOut,
)
from pacman.games.quickhit.symbols import SymbolCreator
from pacman.games.small_game import FRAMES_A_SECOND, SmallGame, State
from pacman.settings.problems import Report

READY_FRAMES = 6 * FRAMES_A_SECOND
BREAK_FRAMES = 75  # between levels
SECONDS_COUNTED_DOWN = 5

Cause = Literal["wrong", "time"]


@dataclass(kw_only=True)
class QuickHitState(State):
    level_no: int = 1
    hits: int = 0
    total: int = 0
    string: str = ""
    typed: str = ""
    clock: int = 0  # frames of the level's time
    since: int = 0  # the frame on which the level, or the break after it, began
    cause: Cause | None = None


class QuickHitGame(SmallGame[QuickHitConfig, QuickHitState]):
    name = "quickhit"
    schema = QuickHitConfig
    commands = (Start, Type, Erase, Answer)
    own_events = (LevelSet, CountedDown, StringShown, AnsweredRight, AnsweredWrong, TimeRanOut)
    lasting_events = (CountedDown, AnsweredRight, AnsweredWrong, TimeRanOut)

    def set_up(self, rng: Rng, report: Report) -> QuickHitState:
        return QuickHitState(rng=rng)

    @property
    def level(self) -> Level:
        return self.config.levels[self.now.level_no - 1]

    def start(self) -> None:
        if self.now.phase == "ready":
            self._begin_level()

    def write(self, text: str) -> None:
        if self.now.string:
            self.now.typed = (self.now.typed + text)[:LONGEST_ANSWER]

    def erase(self) -> None:
        self.now.typed = self.now.typed[:-1]

    def answer(self) -> None:
        now = self.now
        if not now.typed:  # a second Enter is a slip, and no answer
            return
        now.clock = now.frame - now.since
        if now.typed != now.string:
            self.announce(AnsweredWrong, now.string, now.typed)
            self._lose("wrong")
            return
        now.hits, now.total, now.typed = now.hits + 1, now.total + self.level.points, ""
        self.add_points(self.level.points)
        self.announce(AnsweredRight, now.level_no, now.score, now.clock / FRAMES_A_SECOND)
        if now.hits < self.level.strings:
            self._show_string()
        else:
            self._clear_level()

    def play(self) -> None:
        now = self.now
        if now.phase == "playing":
            now.clock = now.frame - now.since
            if self._counts_out(round(self.level.seconds * FRAMES_A_SECOND) - now.clock):
                self.announce(TimeRanOut, self.level.seconds)
                self._lose("time")
        elif now.phase == "ready":
            if self._counts_out(READY_FRAMES - now.frame):
                self._begin_level()
        elif now.frame - now.since == BREAK_FRAMES:
            now.level_no, now.hits, now.clock = now.level_no + 1, 0, 0
            self.emit(self.keyframe())
            self.add_points(-now.score)
            self._begin_level()

    def _counts_out(self, frames_left: int) -> bool:
        seconds, odd_frames = divmod(frames_left, FRAMES_A_SECOND)
        if not odd_frames and 0 < seconds <= SECONDS_COUNTED_DOWN:
            self.announce(CountedDown, seconds)
        return frames_left <= 0

    def _begin_level(self) -> None:
        self.now.since = self.now.frame
        self.enter("playing")
        self._show_string()

    def _show_string(self) -> None:
        now = self.now
        now.string = SymbolCreator(self.level.length).deal(now.rng, unlike=now.string)
        self.announce(StringShown, now.string)

    def _clear_level(self) -> None:
        now = self.now
        now.string, now.since = "", now.frame
        self.announce(LevelCleared, now.level_no)
        if now.level_no == len(self.config.levels):
            self.end("won")
        else:
            self.enter("cleared")

    def _lose(self, cause: Cause) -> None:
        self.now.cause = cause
        self.end("lost")

    def picture(self) -> QuickHitFrame:
        now = self.now
        return QuickHitFrame(
            frame=now.frame,
            phase=now.last_phase,
            score=now.score,
            level_no=now.level_no,
            hits=now.hits,
            seconds=now.clock / FRAMES_A_SECOND,
            total=now.total,
            string=now.string,
            typed=now.typed,
        )

    def keyframe(self) -> LevelSet:
        level = self.level
        return LevelSet(
            frame=self.frame,
            level_no=self.now.level_no,
            levels=len(self.config.levels),
            length=level.length,
            strings=level.strings,
            points=level.points,
            seconds=level.seconds,
        )

    def fingerprint(self) -> list[object]:
        now = self.now
        return [now.level_no, now.hits, now.total, now.string, now.typed, now.clock, now.since]

    def facts(self) -> dict[str, object]:
        now = self.now
        return {"total": now.total, "level_no": now.level_no, "cause": now.cause}

    def standing(self) -> Standing:
        return Standing(self.now.total, self.now.level_no)

    def summary(self) -> str:
        now = self.now
        return f"Total {now.total}, with {now.score} in level {now.level_no}"
