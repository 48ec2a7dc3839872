from collections.abc import Iterable
from typing import Literal

from pacman.bus.events import Event, GameStarted, Outcome
from pacman.commands import Arrange, Move
from pacman.commands.command import GameCommand
from pacman.core import UNITS_PER_TILE, VERSION, Rng
from pacman.entities.actor import Actor
from pacman.entities.targeting import Sight
from pacman.factories import Registry, build_board
from pacman.games.maze.events import (
    GhostPlan,
    GhostPose,
    GhostsPlanned,
    LevelStarted,
    MazeFrame,
    PacManPose,
)
from pacman.games.maze.level import Level
from pacman.games.maze.rules import CourseRules
from pacman.games.maze.state import Snapshot
from pacman.settings import InputError
from pacman.settings.config import FRAME_SECONDS, Config, LevelConfig
from pacman.settings.map_file import MapFile


class MazeGame:
    """One game of Pac-Man: the facade over factories, entities and rules. See `load_game`."""

    name = "pacman"

    def __init__(self, config: Config, map_file: MapFile, registry: Registry, seed: int) -> None:
        self.seed = seed
        self.warnings: tuple[str, ...] = ()
        self._config = config
        self._rows = map_file.rows
        self._set_up = (map_file.rows, config.levels)
        self._rng = Rng(seed)
        self._board = build_board(map_file, registry, self._rng)
        levels = [Level.from_config(level, place) for place, level in enumerate(config.levels, 1)]
        self._rules = CourseRules(self._board, levels, config.num_lives)

    def step(self, commands: Iterable[GameCommand] = ()) -> list[Event]:
        """Play one frame, and return what happened. Once the game is over, nothing does."""
        commands = tuple(commands)
        for command in commands:
            if not isinstance(command, GameCommand):
                raise TypeError(f"step takes game commands, such as Move, and not {command!r}")
        if not any(isinstance(command, Arrange) for command in commands):
            return self._rules.step(commands)
        before = self.snapshot()
        try:
            return self._rules.step(commands)
        except InputError:  # a refused set-up leaves no trace
            self.restore(before)
            raise

    @property
    def frame(self) -> int:
        return self._rules.now.frame

    @property
    def outcome(self) -> Outcome | Literal["running"]:
        return self._rules.now.outcome

    def snapshot(self) -> Snapshot:
        return Snapshot.take(self._set_up, self._rules.now, self._board, self._rng)

    def restore(self, saved: Snapshot) -> None:
        """Go back, or forward, to a snapshot of a game with this config and map."""
        if saved.set_up != self._set_up:
            raise ValueError("this snapshot is of a game with another map or other levels")
        self._rules.now = saved.put_back(self._board, self._rng)

    def digest(self) -> str:
        return self.snapshot().digest()

    def header(self) -> GameStarted:
        return GameStarted(
            version=VERSION,
            game=self.name,
            rules=self._rules.name,
            seed=self.seed,
            frame_seconds=FRAME_SECONDS,
            config=self._config.to_dict(),
            map=self._rows,
        )

    def picture(self) -> MazeFrame:
        now, board = self._rules.now, self._board
        return MazeFrame(
            frame=now.frame,
            phase=now.last_phase,
            score=now.score,
            level_no=self._rules.level.number,
            lives=now.lives,
            pacman=PacManPose(board.pacman.position, board.pacman.heading),
            ghosts=tuple(GhostPose(g.name, g.position, g.heading, now.mode) for g in board.ghosts),
        )

    def keyframe(self) -> LevelStarted:
        """The level as it stands, for a subscriber that has missed its start."""
        return self._rules.keyframe()

    def insight(self) -> GhostsPlanned:
        now, board, level = self._rules.now, self._board, self._rules.level
        sight = Sight(now.frame, board.maze, now.mode, board.pacman.tile(board.maze))
        return GhostsPlanned(
            tuple(GhostPlan(g.name, g.aim(sight).target, g.plan(sight)) for g in board.ghosts),
            (now.mode, level.frames_into(now.mode, now.mode_clock), level.span_of(now.mode)[1]),
        )

    @property
    def remaining_levels(self) -> list[LevelConfig]:
        """The present one first."""
        return self._config.levels[self._rules.now.level_index :]

    def arrangement(self) -> tuple[Arrange, Move | None]:
        """What would put a new game's actors just where these are, and the waiting turn."""
        pacman, ghosts = self._board.pacman, self._board.ghosts
        actors: dict[str, Actor] = {"pacman": pacman} | {ghost.name: ghost for ghost in ghosts}
        arrange = Arrange(
            mode_clock=self._rules.now.mode_clock,
            positions={n: (a.x / UNITS_PER_TILE, a.y / UNITS_PER_TILE) for n, a in actors.items()},
            headings={name: actor.heading for name, actor in actors.items()},
            corners={ghost.name: ghost.corner for ghost in ghosts},
        )
        return arrange, Move(pacman.waiting_turn) if pacman.waiting_turn else None

    def result(self) -> dict[str, object]:
        now = self._rules.now
        return {
            "game": self.name,
            "seed": self.seed,
            "outcome": now.outcome,
            "frames": now.frame,
            "score": now.score,
            "digest": self.digest(),
            "rules": self._rules.name,
            "level_no": self._rules.level.number,
            "lives": now.lives,
            "pellets_left": len(now.pellets),
        }

    def survey(self) -> dict[str, object]:
        """What the config and the map hold, as `check --json` prints it."""
        power_pellets = sum(pellet.power for pellet in self._board.pellets.values())
        return {
            "rules": self._rules.name,
            "width": len(self._rows[0]),
            "height": len(self._rows),
            "pellets": len(self._board.pellets) - power_pellets,
            "power_pellets": power_pellets,
            "ghosts": len(self._board.ghosts),
            "warnings": list(self.warnings),
            "lives": self._config.num_lives,
            "levels": len(self._config.levels),
        }
