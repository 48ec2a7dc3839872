from dataclasses import asdict, dataclass
from typing import Literal

from pacman.bus.events import LevelCleared
from pacman.commands.start import Start
from pacman.core import Rng
from pacman.game import GameState, HighScore
from pacman.games.quickhit import events
from pacman.games.quickhit.bot_view import View
from pacman.games.quickhit.commands import LONGEST_ANSWER, Answer, Erase, Type
from pacman.games.quickhit.config import Level, QuickHitConfig
from pacman.games.quickhit.events import AnsweredRight, AnsweredWrong, LevelSet, QuickHitFrame
from pacman.games.quickhit.symbols import SymbolCreator
from pacman.games.small_game import FRAMES_A_SECOND, SmallGame, SmallSetup

READY_FRAMES = 6 * FRAMES_A_SECOND
BREAK_FRAMES = 75  # between levels
SECONDS_COUNTED_DOWN = 5

Cause = Literal["wrong", "time"]


@dataclass
class QuickHitState(GameState):
    level_no: int = 1
    hits: int = 0  # right answers in this level
    total: int = 0  # the points of all levels
    string: str = ""
    typed: str = ""
    clock: int = 0  # the frames of the level's time that have been used
    since: int = 0  # the frame on which the level, or the break after it, began
    cause: Cause | None = None  # of a loss


class QuickHitGame(SmallGame[SmallSetup[QuickHitConfig], QuickHitState]):
    name = "quickhit"
    config_class = QuickHitConfig
    default_config = "quickhit.json"
    levels_key = "levels"
    commands = (Start, Type, Erase, Answer)
    own_events = QuickHitFrame.own_events()
    lasting_events = (events.CountedDown, AnsweredRight, AnsweredWrong, events.TimeRanOut)

    def new_state(self, rng: Rng) -> QuickHitState:
        return QuickHitState(rng)

    @property
    def level(self) -> Level:
        return self.setup.config.levels[self.state.level_no - 1]

    def start(self) -> None:
        if self.state.phase == "ready":
            self._begin_level()

    def type(self, text: str) -> None:
        if self.state.string:
            self.state.typed = (self.state.typed + text)[:LONGEST_ANSWER]

    def erase(self) -> None:
        self.state.typed = self.state.typed[:-1]

    def answer(self) -> None:
        state = self.state
        if not state.typed:  # Enter pressed twice is not a wrong answer
            return
        state.clock = state.frame - state.since
        if state.typed != state.string:
            state.emit(AnsweredWrong(state.string, state.typed, frame=state.frame))
            self._lose("wrong")
            return
        state.hits, state.total, state.typed = state.hits + 1, state.total + self.level.points, ""
        state.add_points(self.level.points)
        seconds = state.clock / FRAMES_A_SECOND
        state.emit(AnsweredRight(state.level_no, state.score, seconds, frame=state.frame))
        if state.hits < self.level.strings:
            self._show_string()
        else:
            self._clear_level()

    def apply_rules(self) -> None:
        state = self.state
        if state.phase == "playing":
            state.clock = state.frame - state.since
            if self._count_down(round(self.level.seconds * FRAMES_A_SECOND) - state.clock):
                state.emit(events.TimeRanOut(self.level.seconds, frame=state.frame))
                self._lose("time")
        elif state.phase == "ready":
            if self._count_down(READY_FRAMES - state.frame):
                self._begin_level()
        elif state.frame - state.since == BREAK_FRAMES:
            state.level_no, state.hits, state.clock = state.level_no + 1, 0, 0
            state.emit(self.keyframe())
            state.add_points(-state.score)
            self._begin_level()

    def _count_down(self, frames_left: int) -> bool:
        """Emit each of the last seconds, and return whether the time is up."""
        seconds, odd_frames = divmod(frames_left, FRAMES_A_SECOND)
        if not odd_frames and 0 < seconds <= SECONDS_COUNTED_DOWN:
            self.state.emit(events.CountedDown(seconds, frame=self.frame))
        return frames_left <= 0

    def _begin_level(self) -> None:
        self.state.since = self.state.frame
        self.state.enter("playing")
        self._show_string()

    def _show_string(self) -> None:
        state = self.state
        state.string = SymbolCreator(self.level.length).new_string(state.rng, unlike=state.string)
        state.emit(events.StringShown(state.string, frame=state.frame))

    def _clear_level(self) -> None:
        state = self.state
        state.string, state.since = "", state.frame
        state.emit(LevelCleared(state.level_no, frame=state.frame))
        if state.level_no == len(self.setup.config.levels):
            state.end("won")
        else:
            state.enter("cleared")

    def _lose(self, cause: Cause) -> None:
        self.state.cause = cause
        self.state.end("lost")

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
        levels = len(self.setup.config.levels)
        return LevelSet(self.state.level_no, levels, **asdict(self.level), frame=self.frame)

    def view(self) -> View:
        return View.of_game(self)

    def digest_fields(self) -> list[object]:
        state = self.state
        return [
            *super().digest_fields(),
            state.level_no,
            state.hits,
            state.total,
            state.string,
            state.typed,
            state.clock,
            state.since,
        ]

    def own_result(self) -> dict[str, object]:
        state = self.state
        return {"total": state.total, "level_no": state.level_no, "cause": state.cause}

    def high_score(self) -> HighScore:
        return HighScore(self.state.total, self.state.level_no)

    def summary(self) -> str:
        state = self.state
        return f"Total {state.total}, with {state.score} in level {state.level_no}"
