"""What a rule set is. The rule sets themselves are in `sets/`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from pacman.bus.events import Phase
from pacman.core import Colour, Rng
from pacman.entities import Ghost
from pacman.factories import Board, Cast
from pacman.files.config import Config, to_frames
from pacman.files.problems import Report
from pacman.rules.feature import Feature
from pacman.rules.level import Levels
from pacman.rules.state import State

Json = dict[str, Any]  # a config, or an object in it, as the file has it


class LevelSource(ABC):
    """The part of a config that a rule set makes its levels from."""

    @abstractmethod
    def required_keys(self) -> tuple[str, ...]:
        """The keys that a config must have, beside `map` and `numLives`."""

    def map_names(self, config: Config) -> tuple[str | None, ...]:
        """For each level that the config lists, the map that it names."""
        return ()

    @abstractmethod
    def levels(self, config: Config, board: Board, frame: Fraction) -> Levels:
        """`frame` is a frame's length, in seconds."""

    @abstractmethod
    def warn(self, config: Config, rules: str, needs_blue_time: bool, report: Report) -> None:
        """Report the keys that these rules do not use, and those that they miss."""

    @abstractmethod
    def difficulty(self, config: Json) -> object:
        """The values that make scores differ. The names of stored score files depend on them."""

    @abstractmethod
    def test_defaults(self, config: Config, has_blue_time: bool) -> Config:
        """Add the levels of a `scenario` that has a maze and no config."""

    @abstractmethod
    def adjust_for_test(
        self, config: Json, level: int | None, levels: int | None, arcade: Json | None
    ) -> list[Json]:
        """Apply these arguments of `scenario`. Return the objects that hold speeds and times."""

    @abstractmethod
    def test_arguments(self, config: Json, level_index: int, level_no: int) -> Json:
        """The arguments with which `scenario` starts on this level of this config."""


@dataclass(frozen=True, kw_only=True, slots=True)
class RuleSet:
    """Every difference between one way to play Pac-Man and another."""

    name: str  # for --rules, configs and logs
    title: str  # for menus; mark it and `about` with N_
    about: str  # one line, for the title screen
    default_config: str  # a file in config/
    frame: Fraction  # its length, in seconds
    cast: Cast
    level_source: LevelSource
    # Plays one frame of play: moving, eating and touching. It is given the state and the `Setup`.
    play: Callable[[State, Any], None]
    play_pause: Callable[[State, Any], None] | None = None  # likewise, a frame of "scoring"
    refusal: Callable[[Board], str | None] | None = None  # says why a map cannot be played
    pixel: int = 1  # every position is a multiple of this many units
    # Given a level's number, returns its map. The `Rng` depends only on the seed and the level.
    map_of: Callable[[int, Rng], tuple[str, ...]] | None = None
    # Given a level's number, returns the fields of its `Level` that these rules replace.
    level_changes: Callable[[int], Mapping[str, Any]] | None = None
    config_changes: Mapping[str, Any] | None = None  # to the default config, in its file's form
    # Sends an eaten ghost home. The int is its rest there, in frames.
    send_home: Callable[[Ghost, Board, int], None]
    reversals: bool = False  # ghosts turn back when the mode changes, and at a power pellet
    pauses: Mapping[Phase, int]  # in frames
    extra_life_at: int | None = None
    features: tuple[Feature, ...] = ()
    chomps: bool = False  # views move Pac-Man's mouth as he moves, and not by the clock
    short_digest: bool = False  # without mods, the digest leaves out blue time and features

    @property
    def has_blue_time(self) -> bool:
        return self.cast.power_pellet.power

    @property
    def generates_maps(self) -> bool:
        return self.map_of is not None

    @property
    def takes_any_map(self) -> bool:
        return not (self.map_of or self.refusal)

    def wall_colour(self, level_no: int) -> Colour | None:
        return self.level_changes(level_no).get("wall_colour") if self.level_changes else None

    def frames(self, seconds: float | Fraction) -> int:
        return to_frames(seconds, self.frame)
