from dataclasses import dataclass
from typing import Literal

from pacman.bus.events import LevelCleared
from pacman.commands.start import Start
from pacman.core import Rng
from pacman.files.problems import Report
from pacman.game import HighScore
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
        return self.config.levels[self.state.level_no - 1]

    def start(self) -> None:
        if self.state.phase == "ready":
            self._begin_level()

    def write(self, text: str) -> None:
        if self.state.string:
            self.state.typed = (self.state.typed + text)[:LONGEST_ANSWER]

    def erase(self) -> None:
        self.state.typed = self.state.typed[:-1]

    def answer(self) -> None:
        state = self.state
        if not state.typed:  # a second Enter is a slip, and no answer
            return
        state.clock = state.frame - state.since
        if state.typed != state.string:
            self.announce(AnsweredWrong, state.string, state.typed)
            self._lose("wrong")
            return
        state.hits, state.total, state.typed = state.hits + 1, state.total + self.level.points, ""
        self.add_points(self.level.points)
        self.announce(AnsweredRight, state.level_no, state.score, state.clock / FRAMES_A_SECOND)
        if state.hits < self.level.strings:
            self._show_string()
        else:
            self._clear_level()

    def play(self) -> None:
        state = self.state
        if state.phase == "playing":
            state.clock = state.frame - state.since
            if self._counts_out(round(self.level.seconds * FRAMES_A_SECOND) - state.clock):
                self.announce(TimeRanOut, self.level.seconds)
                self._lose("time")
        elif state.phase == "ready":
            if self._counts_out(READY_FRAMES - state.frame):
                self._begin_level()
        elif state.frame - state.since == BREAK_FRAMES:
            state.level_no, state.hits, state.clock = state.level_no + 1, 0, 0
            self.emit(self.keyframe())
            self.add_points(-state.score)
            self._begin_level()

    def _counts_out(self, frames_left: int) -> bool:
        seconds, odd_frames = divmod(frames_left, FRAMES_A_SECOND)
        if not odd_frames and 0 < seconds <= SECONDS_COUNTED_DOWN:
            self.announce(CountedDown, seconds)
        return frames_left <= 0

    def _begin_level(self) -> None:
        self.state.since = self.state.frame
        self.enter("playing")
        self._show_string()

    def _show_string(self) -> None:
        state = self.state
        state.string = SymbolCreator(self.level.length).deal(state.rng, unlike=state.string)
        self.announce(StringShown, state.string)

    def _clear_level(self) -> None:
        state = self.state
        state.string, state.since = "", state.frame
        self.announce(LevelCleared, state.level_no)
        if state.level_no == len(self.config.levels):
            self.end("won")
        else:
            self.enter("cleared")

    def _lose(self, cause: Cause) -> None:
        self.state.cause = cause
        self.end("lost")

    def picture(self) -> QuickHitFrame:
        state = self.state
        return QuickHitFrame(
            frame=state.frame,
            phase=state.last_phase,
            score=state.score,
            level_no=state.level_no,
            hits=state.hits,
            seconds=state.clock / FRAMES_A_SECOND,
            total=state.total,
            string=state.string,
            typed=state.typed,
        )

    def keyframe(self) -> LevelSet:
        level = self.level
        return LevelSet(
            frame=self.frame,
            level_no=self.state.level_no,
            levels=len(self.config.levels),
            length=level.length,
            strings=level.strings,
            points=level.points,
            seconds=level.seconds,
        )

    def digest_fields(self) -> list[object]:
        state = self.state
        return [
            state.level_no,
            state.hits,
            state.total,
            state.string,
            state.typed,
            state.clock,
            state.since,
        ]

    def facts(self) -> dict[str, object]:
        state = self.state
        return {"total": state.total, "level_no": state.level_no, "cause": state.cause}

    def high_score(self) -> HighScore:
        return HighScore(self.state.total, self.state.level_no)

    def summary(self) -> str:
        state = self.state
        return f"Total {state.total}, with {state.score} in level {state.level_no}"
