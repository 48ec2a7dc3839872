from dataclasses import asdict, dataclass
from typing import Literal

from pacman.bus.events import LevelCleared
from pacman.commands.start import Start
from pacman.core import Rng, Tile
from pacman.entities import Entity
from pacman.factories.creators import Creator
from pacman.files.validation import JsonRecord, json_key
from pacman.game import GameState, HighScore
from pacman.games.config import SmallConfig
from pacman.games.quickhit import events
from pacman.games.quickhit.bot_view import View
from pacman.games.quickhit.commands import LONGEST_ANSWER, Answer, Erase, Type
from pacman.games.quickhit.events import (
    CHARACTERS,
    AnsweredRight,
    AnsweredWrong,
    LevelSet,
    QuickHitFrame,
)
from pacman.games.small_game import FRAMES_A_SECOND, SmallGame, SmallSetup

MOST_LEVELS = MOST_STRINGS = MOST_POINTS = 1000
MOST_SECONDS = 3600


class Level(JsonRecord):
    length: int = json_key(1, len(CHARACTERS))
    strings: int = json_key(1, MOST_STRINGS)
    points: int = json_key(0, MOST_POINTS)  # for each string
    seconds: float = json_key(0.1, MOST_SECONDS)  # for the whole level


DEFAULT_LEVELS = (
    Level(length=2, strings=10, points=1, seconds=30.0),
    Level(length=3, strings=9, points=2, seconds=30.0),
    Level(length=4, strings=8, points=5, seconds=30.0),
    Level(length=5, strings=7, points=8, seconds=30.0),
    Level(length=6, strings=6, points=10, seconds=30.0),
    Level(length=7, strings=5, points=15, seconds=30.0),
)


class QuickHitConfig(SmallConfig):
    levels: list[Level] = json_key(1, MOST_LEVELS, default_factory=lambda: list(DEFAULT_LEVELS))


@dataclass
class Symbol(Entity):
    character: str


class SymbolCreator(Creator[Symbol]):
    def __init__(self, length: int) -> None:
        self._places = [Tile(x, 0) for x in range(length)]
        self._characters = CHARACTERS[:length]

    def create(self, tile: Tile, number: int, rng: Rng) -> Symbol:
        return Symbol(tile, rng.choice(self._characters))

    def new_string(self, rng: Rng, unlike: str) -> str:
        """Draw a string other than `unlike`: a repeat would look as if the answer was ignored."""
        while True:
            string = "".join(symbol.character for symbol in self.populate(self._places, rng))
            if string != unlike or len(self._characters) == 1:
                return string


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
