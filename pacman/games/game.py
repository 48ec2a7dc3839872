"""What every game is to the rest of the program."""

from collections.abc import Iterable, Mapping
from os import PathLike
from typing import Any, ClassVar, Literal, NamedTuple, Protocol

from pacman.bus.cues import Cue
from pacman.bus.events import Event, FrameAdvanced, GameStarted, Outcome
from pacman.commands.command import GameCommand
from pacman.factories.mods import Mods
from pacman.settings.problems import Report

FilePath = str | PathLike[str]


class Standing(NamedTuple):
    """For the table of high scores."""

    points: int
    level_no: int  # 0 in a game that has no levels


class Game(Protocol):
    name: ClassVar[str]
    commands: ClassVar[tuple[type[GameCommand], ...]]  # that it obeys
    own_events: ClassVar[tuple[type[Event], ...]]  # that it returns, beside the bus's
    lasting_events: ClassVar[tuple[type[Event], ...]]  # whose latest a replay repeats after a jump
    seed: int
    warnings: tuple[str, ...]  # about its files

    @property
    def frame(self) -> int:
        """How many frames have been played."""

    @property
    def frame_seconds(self) -> float: ...

    @property
    def outcome(self) -> Outcome | Literal["running"]: ...

    def step(self, commands: Iterable[GameCommand] = ()) -> list[Event]:
        """Play one frame, and return what happened."""

    def snapshot(self) -> Any: ...

    def restore(self, saved: Any) -> None: ...

    def header(self) -> GameStarted:
        """Everything needed to start this game again."""

    def picture(self) -> FrameAdvanced:
        """The state after the last frame."""

    def keyframe(self) -> Event:
        """With the picture, all that a view needs if it has missed what came before."""

    def insight(self) -> Cue | None:
        """What the overlay shows of the game's mind. It changes nothing."""

    def digest(self) -> str:
        """A hash of the whole state."""

    def result(self) -> Mapping[str, object]:
        """How the game stands, as `simulate --json` prints it."""

    def summary(self) -> str:
        """The same in words: "Score 20, with 3 nodes"."""

    def standing(self) -> Standing: ...

    def survey(self) -> dict[str, object]:
        """What its files hold, as `check --json` prints it."""


class Maker(Protocol):
    """Starts games of one kind. Both methods raise InputError for input that cannot be used."""

    @property
    def rule_names(self) -> tuple[str, ...]: ...

    @property
    def commands(self) -> tuple[type[GameCommand], ...]: ...

    def load(
        self,
        config: FilePath | None = None,
        map: FilePath | None = None,
        rules: str | None = None,
        seed: int = 1,
        *,
        mods: Mods | None = None,
    ) -> Game:
        """None takes the default."""

    def from_header(self, header: Mapping[str, Any], report: Report, mods: Mods | None) -> Game:
        """Of a log, whose `rules` and `seed` are valid, and whose `map` is a list of text."""


def common_result(game: Game, score: int) -> dict[str, object]:
    """The fields that every game's `result` begins with."""
    return {
        "game": game.name,
        "seed": game.seed,
        "outcome": game.outcome,
        "frames": game.frame,
        "score": score,
        "digest": game.digest(),
    }
