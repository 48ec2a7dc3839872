from collections.abc import Iterable
from typing import Any, ClassVar, Literal

from pacman.bus import maze_events as events
from pacman.bus.events import Event, GameStarted, GhostDecided, Outcome
from pacman.bus.maze_events import GhostsPlanned, LevelStarted, MazeFrame
from pacman.commands import Arrange, Move
from pacman.commands.command import GameCommand
from pacman.core import UNITS_PER_TILE, VERSION, Rng
from pacman.core.words import counted
from pacman.factories import build_board, registry_of
from pacman.factories.registry import POWER_PELLETS
from pacman.files import InputError
from pacman.game import HighScore, common_result
from pacman.rules import arranging, pictures
from pacman.rules.logged_mods import describe
from pacman.rules.match import Match
from pacman.rules.rules import Rules
from pacman.rules.sets import COURSE
from pacman.rules.state import Snapshot


class MazeGame:
    """One game of Pac-Man: the facade over factories, entities and rules. See `load_game`."""

    name: ClassVar[str] = "pacman"
    commands: ClassVar[tuple[type[GameCommand], ...]] = (Move, Arrange)
    own_events: ClassVar[tuple[type[Event], ...]] = events.OWN_EVENTS
    lasting_events: ClassVar[tuple[type[Event], ...]] = (
        GhostDecided,
        events.GhostEaten,
        events.FruitEaten,
    )

    def __init__(
        self,
        setup: Any,
        seed: int,
    ) -> None:
        rule_set, config, config_report, map_file, mods = setup
        self.seed = seed
        self.warnings: tuple[str, ...] = ()
        self._rows = map_file.rows
        self._mods = tuple(map(describe, mods))
        self._set_up = (rule_set.name, self._rows, config.levels, config.arcade, self._mods)
        rng = Rng(seed)
        registry = registry_of(rule_set.cast, {mod.character: mod.kind for mod in mods})
        board = build_board(map_file, registry, rng)
        self._match = Match(rule_set, config, board, rng, config_report)
        self._rules = Rules(self._match)
        setup.warn_of_misfits(has_power=bool(self.file_report()["power_pellets"]))
        self.warnings = config_report.warnings + map_file.report.warnings

    def step(self, commands: Iterable[GameCommand] = ()) -> list[Event]:
        """Play one frame, and return what happened. Once the game is over, nothing does."""
        if type(commands) is not list:
            commands = list(commands)
        for command in commands:
            if type(command) is not Move:
                return self._check_and_step(commands)
        return self._rules.step(commands)

    def _check_and_step(self, commands: list[GameCommand]) -> list[Event]:
        for command in commands:
            if not isinstance(command, self.commands):
                raise TypeError(f"step takes game commands, such as Move, and not {command!r}")
        before = self.snapshot()
        try:
            return self._rules.step(commands)
        except InputError:  # a refused set-up leaves no trace
            self.restore(before)
            raise

    @property
    def frame(self) -> int:
        return self._match.now.frame

    @property
    def frame_seconds(self) -> float:
        return float(self._match.rule_set.frame)

    @property
    def outcome(self) -> Outcome | Literal["running"]:
        return self._match.now.outcome

    def snapshot(self) -> Snapshot:
        match = self._match
        return Snapshot.take(self._set_up, match.now, match.board, match.rng)

    def restore(self, saved: Snapshot) -> None:
        """Go back, or forward, to a snapshot of a game with these rules, config and map."""
        if saved.set_up != self._set_up:
            raise ValueError("this snapshot is of a game with another map, other levels or rules")
        match = self._match
        match.now = saved.put_back(match.board, match.rng)
        match.level = match.levels.at(match.now.level_index)
        match.drop_shortcuts()

    def digest(self) -> str:
        return self.snapshot().digest(plain=self._match.rule_set is COURSE and not self._mods)

    def header(self) -> GameStarted:
        return GameStarted(
            version=VERSION,
            game=self.name,
            rules=self._match.rule_set.name,
            seed=self.seed,
            frame_seconds=self.frame_seconds,
            config=self._match.config.to_dict(encode_json=True),
            map=self._rows,
            mods=self._mods or None,
        )

    def picture(self) -> MazeFrame:
        return pictures.picture(self._match)

    def glance(self) -> pictures.Glance:
        """Good until the next step."""
        return pictures.glance(self._match)

    def keyframe(self) -> LevelStarted:
        """The level as it stands, for a subscriber that has missed its start."""
        return pictures.keyframe(self._match)

    def overlay(self) -> GhostsPlanned:
        return pictures.overlay(self._match)

    @property
    def level_index(self) -> int:
        return self._match.now.level_index

    @property
    def top_ghost_speed(self) -> float:
        """In tiles a frame, on any level."""
        levels = self._match.levels.rows
        return max(speed for row in levels for speed in row.ghost_speed.values()) / UNITS_PER_TILE

    def arrangement(self) -> tuple[Arrange, Move | None]:
        """What would put a new game most nearly in this position, and the waiting turn."""
        waiting_turn = self._match.board.pacman.waiting_turn
        return arranging.describe(self._match), Move(waiting_turn) if waiting_turn else None

    def result(self) -> dict[str, object]:
        match, now = self._match, self._match.now
        return {
            **common_result(self, now.score),
            "rules": match.rule_set.name,
            "level_no": match.level.number,
            "lives": now.lives,
            "pellets_left": len(now.pellets),
        }

    def summary(self) -> str:
        now = self._match.now
        return (
            f"Score {now.score} on level {self._match.level.number}, with "
            f"{counted(now.lives, 'life', 'lives')} and {counted(len(now.pellets), 'pellet')} left"
        )

    def high_score(self) -> HighScore:
        return HighScore(self._match.now.score, self._match.level.number)

    def file_report(self) -> dict[str, object]:
        """What the config and the map hold, as `check --json` prints it."""
        match, pellets = self._match, self._match.board.pellets
        power_pellets = sum(
            pellet.kind.power or self._rows[y][x] in POWER_PELLETS
            for (x, y), pellet in pellets.items()
        )
        return {
            "rules": match.rule_set.name,
            "width": len(self._rows[0]),
            "height": len(self._rows),
            "pellets": len(pellets) - power_pellets,
            "power_pellets": power_pellets,
            "ghosts": len(match.board.ghosts),
            "warnings": list(self.warnings),
            "lives": match.config.num_lives,
            "levels": match.levels.total,
        }
