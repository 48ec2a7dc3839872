"""What every game is: a set-up that never changes, a state that does, and `step`."""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import index
from os import PathLike
from typing import (
    Any,
    ClassVar,
    Generic,
    Literal,
    NamedTuple,
    Protocol,
    Self,
    SupportsIndex,
    TypeVar,
)

from dataclasses_json import DataClassJsonMixin
from mypy_extensions import mypyc_attr

from pacman.bus.events import (
    Event,
    FrameAdvanced,
    GameOver,
    GameStarted,
    Outcome,
    Phase,
    PhaseChanged,
    ScoreChanged,
)
from pacman.bus.view_updates import ViewUpdate
from pacman.commands.command import Command, GameCommand
from pacman.core import VERSION, Rng
from pacman.core.value import Value
from pacman.files.folders import line_without_folders
from pacman.files.problems import InputError

FilePath = str | PathLike[str]


class GameSetup(Protocol):
    """A game's files, read and checked. It does not depend on the seed, and forks share it."""

    @property
    def rules(self) -> str: ...

    @property
    def config(self) -> DataClassJsonMixin: ...

    @property
    def rows(self) -> tuple[str, ...]:
        """The map, as the log has it."""

    @property
    def warnings(self) -> tuple[str, ...]: ...

    @property
    def key(self) -> tuple[object, ...]:
        """Equal for games that can restore each other's snapshots."""


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(slots=True)
class GameState(Value):
    """Everything that changes during a game. Each game's subclass adds its own fields."""

    rng: Rng
    frame: int = field(default=0, kw_only=True)  # how many have been played
    phase: Phase = field(default="ready", kw_only=True)  # of the next frame
    last_phase: Phase = field(default="ready", kw_only=True)  # of the frame just played
    score: int = field(default=0, kw_only=True)
    outcome: Outcome | Literal["running"] = field(default="running", kw_only=True)
    events: list[Event] = field(default_factory=list, kw_only=True, compare=False)  # of this frame

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def add_points(self, points: int) -> None:
        self.score += points
        self.emit(ScoreChanged(self.score, points, frame=self.frame))

    def enter(self, phase: Phase) -> None:
        """Run the next frame in `phase`."""
        if phase != self.phase:
            self.emit(PhaseChanged(self.phase, phase, frame=self.frame))
            self.phase = phase

    def end(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.enter("over")
        self.emit(GameOver(outcome, self.score, frame=self.frame))


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A moment of a game. It compares and hashes, but its fields are not public."""

    setup_key: tuple[object, ...]
    state: GameState

    def __hash__(self) -> int:
        return hash(self.state.key())


class HighScore(NamedTuple):
    points: int
    level_no: int  # 0 in a game that has no levels


Setup = TypeVar("Setup", bound=GameSetup)
State = TypeVar("State", bound=GameState)


@mypyc_attr(allow_interpreted_subclasses=True)
class BaseGame(ABC, Generic[Setup, State]):
    """A game is its `setup`, `seed` and `state`. A subclass adds no attribute of its own."""

    name: ClassVar[str]
    rule_names: ClassVar[tuple[str, ...]]
    own_events: ClassVar[tuple[type[Event], ...]]  # that `step` returns, beside the shared ones
    lasting_events: ClassVar[tuple[type[Event], ...]] = ()  # a seek repeats the latest of each

    def __init__(self, setup: Setup, seed: SupportsIndex, state: State | None = None) -> None:
        self.setup = setup
        self.seed = index(seed)  # JSON cannot hold a NumPy integer
        self.state = state or self.new_state(Rng(self.seed))

    @property
    @abstractmethod
    def commands(self) -> tuple[type[GameCommand], ...]:
        """Those that `step` takes."""

    @abstractmethod
    def new_state(self, rng: Rng) -> State:
        """The state before the first frame."""

    @abstractmethod
    def play_frame(self, commands: list[GameCommand]) -> None:
        """Execute the commands, then apply the rules. `step` has already counted the frame."""

    @property
    @abstractmethod
    def frame_seconds(self) -> float: ...

    @abstractmethod
    def picture(self) -> FrameAdvanced:
        """The event that ends a frame: where everything is."""

    @abstractmethod
    def keyframe(self) -> Event:
        """What a view needs beside `picture`, if it has missed the earlier frames."""

    @abstractmethod
    def digest_fields(self) -> list[object]:
        """The state as JSON values. Logs end with their hash, so the list must never change."""

    @abstractmethod
    def own_result(self) -> dict[str, object]:
        """What this game adds to `result`."""

    @abstractmethod
    def summary(self) -> str:
        """The result in words: "Score 20, with 3 nodes"."""

    @abstractmethod
    def file_report(self) -> dict[str, object]:
        """What the game's files hold, as `check --json` prints it."""

    def overlay(self) -> ViewUpdate | None:
        """What the debugging overlay draws. Asking changes nothing."""
        return None

    def high_score(self) -> HighScore:
        return HighScore(self.state.score, 0)

    def step(self, commands: Iterable[GameCommand] = ()) -> list[Event]:
        """Play one frame, and return what happened. Once the game is over, nothing does."""
        given, before = list(commands), None
        for command in given:
            if not isinstance(command, self.commands):
                raise self.refusal(command)
            if command.may_be_refused:
                before = self.state.copy()
        state = self.state
        if state.phase == "over":
            return []
        state.frame += 1
        state.last_phase = state.phase
        state.events = []
        try:
            self.play_frame(given)
        except InputError:  # a refused command leaves the game as it was
            self.state = before or state
            raise
        return state.events

    def refusal(self, command: object) -> TypeError:
        known = ", ".join(kind.__name__ for kind in self.commands)
        found = type(command).__name__ if isinstance(command, Command) else repr(command)
        return TypeError(f"{self.name} takes the commands {known}, and not {found}")

    def fork(self, seed: SupportsIndex | None = None) -> Self:
        """An independent game in this position. With a `seed`, it has other chance from here on."""
        state = self.state.copy()
        if seed is not None:
            state.rng = Rng(index(seed))
        return type(self)(self.setup, self.seed, state)

    def fork_for_bot(self, seed: int) -> Self:
        """A fork that tells nothing of what chance will bring in this game."""
        return self.fork(seed)

    def snapshot(self) -> Snapshot:
        return Snapshot(self.setup.key, self.state.copy())

    def restore(self, saved: Snapshot) -> None:
        """Go back, or forward, to a snapshot of a game with the same rules, levels and map."""
        if saved.setup_key != self.setup.key or not isinstance(saved.state, type(self.state)):
            raise ValueError("this snapshot is of a game with another map, other levels or rules")
        self.state = saved.state.copy()

    def __reduce__(self) -> tuple[type[Self], tuple[Setup, int, State]]:
        return type(self), (self.setup, self.seed, self.state)

    def __deepcopy__(self, memo: object) -> Self:
        return self.fork()

    @property
    def frame(self) -> int:
        return self.state.frame

    @property
    def outcome(self) -> Outcome | Literal["running"]:
        return self.state.outcome

    @property
    def warnings(self) -> tuple[str, ...]:
        return self.setup.warnings

    def header(self) -> GameStarted:
        """Everything needed to start this game again. It names files without their folders."""
        setup = self.setup
        config = line_without_folders({"config": setup.config.to_dict(encode_json=True)})["config"]
        return GameStarted(
            VERSION, self.name, setup.rules, self.seed, self.frame_seconds, config, setup.rows
        )

    def digest(self) -> str:
        """Stored logs end with this hash, so its recipe is part of the log format."""
        text = json.dumps(self.digest_fields(), separators=(",", ":"))
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    def result(self) -> dict[str, object]:
        """How the game stands, as `simulate --json` prints it."""
        return {
            "game": self.name,
            "seed": self.seed,
            "outcome": self.outcome,
            "frames": self.frame,
            "score": self.state.score,
            "digest": self.digest(),
            **self.own_result(),
        }


Game = BaseGame[Any, Any]  # any of the games
