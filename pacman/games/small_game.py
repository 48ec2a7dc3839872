"""What the games beside Pac-Man share, so that each has only its own rules to write."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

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
from pacman.commands.command import GameCommand
from pacman.core import VERSION, Rng
from pacman.core.digest import digest_of
from pacman.factories.mods import Mods
from pacman.files import InputError
from pacman.files.locations import bundled
from pacman.files.problems import Report, shorten
from pacman.game import FilePath, HighScore, common_result
from pacman.games.config import SmallConfig, build_small_config, read_small_config

FRAMES_A_SECOND = 50


@dataclass(kw_only=True)
class State:
    """All that changes during a game. A game's subclass adds its own; snapshots are deep copies."""

    rng: Rng
    frame: int = 0
    phase: Phase = "ready"  # of the next frame
    last_phase: Phase = "ready"  # of the frame just played
    score: int = 0
    outcome: Outcome | Literal["running"] = "running"


Config = TypeVar("Config", bound=SmallConfig)
Now = TypeVar("Now", bound=State)


class SmallGame(ABC, Generic[Config, Now]):
    """The class is its own `Maker`, and an instance is the receiver of its commands."""

    name: ClassVar[str]
    schema: ClassVar[type[Any]]  # of its config; the bundled one is config/NAME.json
    commands: ClassVar[tuple[type[GameCommand], ...]]
    own_events: ClassVar[tuple[type[Event], ...]]
    lasting_events: ClassVar[tuple[type[Event], ...]] = ()
    rule_names: ClassVar[tuple[str, ...]] = ("standard",)  # the first is the default
    frame_seconds = 1 / FRAMES_A_SECOND

    def __init__(
        self, config: Config, rows: Sequence[str], rules: str, seed: int, report: Report
    ) -> None:
        """`rows` are the map, as the log has it. `report` is the config's."""
        self.config, self.rows, self.rules, self.seed = config, tuple(rows), rules, seed
        self._events: list[Event] = []
        self.state = self.set_up(Rng(seed), report)
        self.warnings = report.warnings

    @abstractmethod
    def set_up(self, rng: Rng, report: Report) -> Now:
        """The state before the first frame. Raises `report.error` if the game cannot be played."""

    @abstractmethod
    def play(self) -> None:
        """One frame in any phase but "over", after its commands."""

    @abstractmethod
    def picture(self) -> FrameAdvanced: ...

    @abstractmethod
    def keyframe(self) -> Event:
        """It is also the first event of the first frame."""

    @abstractmethod
    def digest_fields(self) -> list[object]:
        """The game's own state, as JSON values. Logs end with its hash, so it must not change."""

    @abstractmethod
    def facts(self) -> dict[str, object]:
        """The game's own fields of `result`."""

    @abstractmethod
    def summary(self) -> str: ...

    @classmethod
    def read_files(
        cls, config: Config, config_path: Path, other: Path | None, report: Report
    ) -> tuple[Config, Sequence[str]]:
        """The config with its files as they were found, and the map's rows."""
        if other:
            raise InputError(f"{other}: {cls.name} has no maps; use --config")
        return config, ()

    @classmethod
    def load(
        cls,
        config: FilePath | None = None,
        map: FilePath | None = None,
        rules: str | None = None,
        seed: int = 1,
        *,
        mods: Mods | None = None,
    ) -> Self:
        if rules not in (None, *cls.rule_names):
            known = ", ".join(cls.rule_names)
            raise InputError(f"unknown rules '{shorten(str(rules))}'; {cls.name} has: {known}")
        if mods:
            raise InputError(f"mods are for Pac-Man, and not for {cls.name}")
        path = bundled(f"{cls.name}.json") if config is None else Path(config)
        report = Report(str(path))
        settings = read_small_config(cls.schema, cls.name, path, report)
        settings, rows = cls.read_files(settings, path, None if map is None else Path(map), report)
        return cls(settings, rows, rules or cls.rule_names[0], seed, report)

    @classmethod
    def from_header(cls, header: Mapping[str, Any], report: Report, mods: Mods | None) -> Self:
        report = Report(f"{report.source}: config")
        settings = build_small_config(cls.schema, cls.name, header.get("config"), report)
        return cls(settings, header["map"], header["rules"], header["seed"], report)

    def step(self, commands: Iterable[GameCommand] = ()) -> list[Event]:
        commands, state = tuple(commands), self.state
        for command in commands:
            if not isinstance(command, self.commands):
                raise TypeError(f"{self.name} does not obey {command!r}")
        if state.phase == "over":
            return []
        state.frame, state.last_phase = state.frame + 1, state.phase
        self._events = [self.keyframe()] if state.frame == 1 else []
        for command in commands:
            if state.outcome == "running":
                command.execute(self)
        if state.outcome == "running":
            self.play()
        return self._events

    def emit(self, event: Event) -> None:
        self._events.append(event)

    def announce(self, kind: Callable[..., Event], *values: object, **named: object) -> None:
        self.emit(kind(*values, **named, frame=self.state.frame))

    def add_points(self, points: int) -> None:
        self.state.score += points
        self.announce(ScoreChanged, self.state.score, points)

    def enter(self, phase: Phase) -> None:
        """From the next frame on."""
        self.announce(PhaseChanged, self.state.phase, phase)
        self.state.phase = phase

    def start(self) -> None:
        if self.state.phase == "ready":
            self.enter("playing")

    def end(self, outcome: Outcome) -> None:
        self.state.outcome = outcome
        self.enter("over")
        self.announce(GameOver, outcome, self.state.score)

    @property
    def frame(self) -> int:
        return self.state.frame

    @property
    def outcome(self) -> Outcome | Literal["running"]:
        return self.state.outcome

    def snapshot(self) -> Now:
        return deepcopy(self.state)

    def restore(self, saved: Now) -> None:
        self.state = deepcopy(saved)

    def header(self) -> GameStarted:
        config = self.config.to_dict(encode_json=True)
        return GameStarted(
            VERSION, self.name, self.rules, self.seed, self.frame_seconds, config, self.rows
        )

    def overlay(self) -> ViewUpdate | None:
        return None

    def digest(self) -> str:
        state = self.state
        return digest_of(
            [state.frame, state.phase, state.score, state.rng.state, *self.digest_fields()]
        )

    def result(self) -> dict[str, object]:
        return {**common_result(self, self.state.score), **self.facts()}

    def high_score(self) -> HighScore:
        return HighScore(self.state.score, 0)

    def file_report(self) -> dict[str, object]:
        return {**self.header().config, "game": self.name, "warnings": list(self.warnings)}
