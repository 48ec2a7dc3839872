"""What the small games share, and Pac-Man does not: a flat config, and a wait for `Start`."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from operator import index
from pathlib import Path
from typing import Any, ClassVar, Generic, Self, SupportsIndex, TypeVar

from pacman.commands.command import GameCommand
from pacman.files.locations import bundled
from pacman.files.problems import InputError, Report, shorten
from pacman.game import BaseGame, FilePath, State
from pacman.games.config import Config, build_small_config, read_small_config
from pacman.loading.game_list import GameOptions
from pacman.loading.mods import Mods

FRAMES_A_SECOND = 50

Rows = tuple[str, ...]  # a map, as the log has it


@dataclass(frozen=True)
class SmallSetup(Generic[Config]):
    """A game that derives tables from its files adds them in a subclass."""

    rules: str
    config: Config
    rows: Rows
    warnings: tuple[str, ...]

    @property
    def key(self) -> tuple[object, ...]:
        return self.rules, self.config, self.rows


Setup = TypeVar("Setup", bound=SmallSetup[Any])


class SmallGame(BaseGame[Setup, State]):
    config_class: ClassVar[type[Any]]  # a subclass of `SmallConfig`
    default_config: ClassVar[str | None] = None  # a file in config/; None takes each key's default
    rule_names: ClassVar[tuple[str, ...]] = ("standard",)  # the first is the default
    levels_key: ClassVar[str | None] = None  # the config's list of levels, if it has one
    frame_seconds = 1 / FRAMES_A_SECOND

    @classmethod
    def load(
        cls,
        config: FilePath | None = None,
        map: FilePath | None = None,
        rules: str | None = None,
        seed: SupportsIndex = 1,
        *,
        mods: Mods | None = None,
    ) -> Self:
        if rules not in (None, *cls.rule_names):
            known = ", ".join(cls.rule_names)
            raise InputError(f"unknown rules '{shorten(str(rules))}'; {cls.name} has: {known}")
        if mods:
            raise InputError(f"mods are for Pac-Man, and not for {cls.name}")
        if config is None and cls.default_config:
            config = bundled(cls.default_config)
        path = Path(cls.name if config is None else config)
        report = Report(str(path))
        if config is None:
            settings = cls.config_class(game=cls.name)
        else:
            settings = read_small_config(cls.config_class, cls.name, path, report)
        map_path = None if map is None else Path(map)
        return cls.from_config(rules or cls.rule_names[0], settings, map_path, index(seed), report)

    @classmethod
    def from_options(cls, options: GameOptions, seed: SupportsIndex) -> Self:
        if options.lives or options.level:
            wanted = "a number of lives" if options.lives else "a first level"
            raise InputError(f"only Pac-Man has {wanted} to set, and not {cls.name}")
        game = cls.load(options.config, options.map, options.rules, seed, mods=options.mods)
        return game.with_levels(options.levels) if options.levels else game

    @classmethod
    def from_header(cls, header: Mapping[str, Any], report: Report, mods: Mods | None) -> Self:
        report = Report(f"{report.source}: config")
        config = build_small_config(cls.config_class, cls.name, header.get("config"), report)
        return cls.create(header["rules"], config, tuple(header["map"]), header["seed"], report)

    @classmethod
    def from_config(
        cls, rules: str, config: Any, map_path: Path | None, seed: int, report: Report
    ) -> Self:
        """Finish `load`. `report` is the config file's. A game that has maps reads them here."""
        if map_path:
            raise InputError(f"{map_path}: {cls.name} has no maps; use --config")
        return cls.create(rules, config, (), seed, report)

    @classmethod
    def create(cls, rules: str, config: Any, rows: Rows, seed: int, report: Report) -> Self:
        """Build the set-up and the game. Override it to add tables, or to check the config."""
        setup: Any = SmallSetup(rules, config, rows, report.warnings)
        return cls(setup, seed)

    def with_levels(self, count: int) -> Self:
        """A new game of the first `count` levels. The last level repeats if there are too few."""
        if not self.levels_key:
            raise InputError(f"{self.name} has no levels, so their number cannot be set")
        setup: Any = self.setup
        levels = getattr(setup.config, self.levels_key)
        config = replace(setup.config, **{self.levels_key: (levels + levels[-1:] * count)[:count]})
        return type(self)(replace(setup, config=config), self.seed)

    def play_frame(self, commands: list[GameCommand]) -> None:
        state = self.state
        if state.frame == 1:
            state.emit(self.keyframe())
        for command in commands:
            if state.outcome == "running":
                command.execute(self)
        if state.outcome == "running":
            self.apply_rules()

    @abstractmethod
    def apply_rules(self) -> None:
        """Play the rest of the frame, after its commands. The phase is never "over"."""

    def start(self) -> None:
        if self.state.phase == "ready":
            self.state.enter("playing")

    def digest_fields(self) -> list[object]:
        """Each game appends its own fields."""
        state = self.state
        return [state.frame, state.phase, state.score, state.rng.state]

    def file_report(self) -> dict[str, object]:
        return {**self.header().config, "game": self.name, "warnings": list(self.warnings)}
