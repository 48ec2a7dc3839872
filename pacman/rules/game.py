"""A game of Pac-Man. `play_frame` is where a frame starts."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from importlib import import_module
from typing import ClassVar, Self

from pacman.bots.forks import random_seed_of
from pacman.bots.view import MAZES_KEPT, Memory, View
from pacman.bus.events import Event, GameStarted, GhostDecided
from pacman.bus.maze_events import FruitEaten, GhostEaten, GhostsPlanned, LevelStarted, MazeFrame
from pacman.commands import Arrange, Move, SteerGhost
from pacman.commands.command import GameCommand
from pacman.core import UNITS_PER_TILE, Direction, Rng, Tile
from pacman.core.version import COMPILED
from pacman.core.words import counted
from pacman.factories import Board
from pacman.factories.registry import POWER_PELLETS
from pacman.files.folders import line_without_folders
from pacman.files.problems import InputError, shorten
from pacman.game import BaseGame, HighScore
from pacman.rules import arranging, choices, digest, overlay, phases, pictures
from pacman.rules.level import Level
from pacman.rules.play import PACMAN, Play
from pacman.rules.sets import NAMES
from pacman.rules.setup import Setup
from pacman.rules.state import READY_FRAMES, State


class MazeGame(BaseGame[Setup, State]):
    name: ClassVar[str] = "pacman"
    rule_names: ClassVar[tuple[str, ...]] = NAMES
    own_events: ClassVar[tuple[type[Event], ...]] = MazeFrame.own_events()
    lasting_events: ClassVar[tuple[type[Event], ...]] = (GhostDecided, GhostEaten, FruitEaten)

    @property
    def commands(self) -> tuple[type[GameCommand], ...]:
        return self.setup.commands

    def new_state(self, rng: Rng) -> State:
        return phases.first_state(self.setup, rng)

    def play_frame(self, commands: list[GameCommand]) -> None:
        state, setup = self.state, self.setup
        # Reset the actors on the frame after a catch, so that the catch's frame shows where it was.
        if state.phase == "ready" and state.pause_left == READY_FRAMES:
            phases.start_life(state, setup)
        for command in commands:
            if setup.has_code and (own := setup.own_commands.get(command.name)):
                own.execute(command, Play(state, self.level, setup.rule_set))
            else:
                command.execute(self)
        if state.phase == "playing":
            setup.rule_set.play(state, setup)
        else:
            phases.count_down(state, setup)
        if state.ending and state.phase != "over":
            state.end(state.ending)

    @property
    def at_choice(self) -> bool:
        """Whether the next frame's key decides where Pac-Man goes."""
        return choices.at_choice(self.state, self.level)

    def play_to_choice(self, direction: Direction | str | None = None) -> list[Event]:
        """Press a key, and play on to the next choice, a lost life, a cleared level or the end."""
        events = list(self.step(() if direction is None else [Move(Direction(direction))]))
        for _ in range(choices.MOST_FRAMES - 1):
            if choices.ends_a_run(self.state, self.level):
                break
            events += self.step()
        return events

    def next_choices(self) -> dict[str, dict[Direction, Tile]]:
        """Who chooses on the next frame, Pac-Man first, and where each of their ways leads."""
        his = {PACMAN: dict(self.view().legal_moves())} if self.at_choice else {}
        return his | self._ghosts_choices()

    def play_choices(self, ways: Mapping[str, Direction | str]) -> list[Event]:
        """Take these ways, by id, and play on to anyone's next choice, or as `play_to_choice`."""
        steered = [name for name in ways if name != PACMAN]
        commands: list[GameCommand] = [SteerGhost(name, Direction(ways[name])) for name in steered]
        if PACMAN in ways:
            commands.append(Move(Direction(ways[PACMAN])))
        events = list(self.step(commands))
        for name in steered:  # only for this choice
            self.steer_ghost(name, None)
        for _ in range(choices.MOST_FRAMES - 1):
            if choices.ends_a_run(self.state, self.level) or self._ghosts_choices():
                break
            events += self.step()
        return events

    def _ghosts_choices(self) -> dict[str, dict[Direction, Tile]]:
        """Try the frame with every ghost steered, for then each chooses at the last moment."""
        if not choices.is_a_ghost_near_a_junction(self.state, self.level):
            return {}
        steer = [SteerGhost(ghost.name, Direction.UP) for ghost in self.state.ghosts]
        return choices.of_steered_ghosts(self.fork().step(steer), self.level)

    def view(self) -> View:
        """What a bot would see now."""
        state, board = self.state, self.level.board
        memory = Memory(random_seed_of(self))
        memory.set_board(board.maze, board.tiles_of(state.pellets), _power_tiles(board))
        memory.borrow(self)
        return View(memory, self.picture())

    def fork_for_bot(self, seed: int) -> Self:
        fork = self.fork(seed)
        if self.setup.rule_set.generates_maps:
            fork.state.map_seed = seed
        return fork

    def steer(self, direction: Direction) -> None:
        """Queue a turn for the next opening. Pac-Man's own heading cancels a queued turn."""
        pacman = self.state.pacman
        pacman.queued_turn = None if direction is pacman.heading else direction
        if direction.opposite is pacman.heading and self.state.phase == "playing":
            pacman.reverse_if_queued(self.level.board.maze)

    def steer_ghost(self, name: str, direction: Direction | None) -> None:
        ghosts = {ghost.name: ghost for ghost in self.state.ghosts}
        if name not in ghosts:
            known = f"choose from: {', '.join(ghosts)}" if ghosts else "this map has no ghosts"
            raise InputError(f"cannot steer '{shorten(name)}'; {known}")
        self.state.shortcuts.drop()
        ghosts[name].steered = direction
        if direction:  # the new direction overrules a turn that was decided a tile early
            ghosts[name].next_turn = None

    def arrange(self, command: Arrange) -> None:
        self.state.shortcuts.drop()
        arranging.arrange(self.state, self.level, self.setup.rule_set, command)

    @property
    def level(self) -> Level:
        return self.setup.level(self.state)

    @property
    def frame_seconds(self) -> float:
        return float(self.setup.rule_set.frame)

    @property
    def top_ghost_speed(self) -> float:
        """In tiles a frame, on any level."""
        speeds = [max(level.ghost_speed.values()) for level in self.setup.levels.table]
        return max(speeds) / UNITS_PER_TILE

    def header(self) -> GameStarted:
        setup = self.setup
        rows = setup.header_map(self.state.map_seed)
        if maps := setup.level_maps:  # by the names that the header's config gives them
            maps = line_without_folders({"config": setup.config.to_dict(), "maps": maps})["maps"]
        return replace(
            super().header(),
            map=rows,
            mods=setup.mods or None,
            maps=maps or None,
            leads_out=setup.leads_out or None,
        )

    def picture(self) -> MazeFrame:
        return pictures.picture(self.state, self.setup)

    def keyframe(self) -> LevelStarted:
        return pictures.keyframe(self.state, self.setup)

    def keyframe_on(self, rows: tuple[str, ...]) -> LevelStarted:
        """The keyframe of a game that starts on this map. Raises InputError if none could."""
        state = phases.state_on(rows, self.setup, Rng(self.seed), self.state.map_seed)
        return pictures.keyframe(state, self.setup)

    def overlay(self) -> GhostsPlanned:
        return overlay.overlay(self.state, self.level)

    def digest_fields(self) -> list[object]:
        return digest.digest_fields(self.state, self.setup)

    def own_result(self) -> dict[str, object]:
        return {
            "rules": self.setup.rules,
            "level_no": self.level.number,
            "lives": self.state.lives,
            "pellets_left": self.state.pellets_left,
        }

    def summary(self) -> str:
        state = self.state
        lives, pellets = (
            counted(state.lives, "life", "lives"),
            counted(state.pellets_left, "pellet"),
        )
        return f"Score {state.score} on level {self.level.number}, with {lives} and {pellets} left"

    def high_score(self) -> HighScore:
        return HighScore(self.state.score, self.level.number)

    def file_report(self) -> dict[str, object]:
        setup = self.setup
        report: dict[str, object] = {
            "rules": setup.rules,
            **_contents(setup.board_of(setup.first_map(self.state.map_seed))),
            "warnings": list(self.warnings),
            "lives": setup.config.num_lives,
            "levels": setup.levels.total,
        }
        if maps := setup.level_maps:
            report["maps"] = {name: _contents(setup.board_of(rows)) for name, rows in maps.items()}
        if setup.rule_set.generates_maps:
            report["generated"] = True
        return report


@lru_cache(MAZES_KEPT)
def _power_tiles(board: Board) -> frozenset[Tile]:
    return frozenset([pellet.start for pellet in board.pellets if pellet.kind.power])


def _contents(board: Board) -> dict[str, object]:
    power_pellets = sum(
        pellet.kind.power or board.rows[pellet.start.y][pellet.start.x] in POWER_PELLETS
        for pellet in board.pellets
    )
    return {
        "width": len(board.rows[0]),
        "height": len(board.rows),
        "pellets": len(board.pellets) - power_pellets,
        "power_pellets": power_pellets,
        "ghosts": len(board.ghosts),
    }


if COMPILED:
    import_module("pacman.rules.copiers")  # which hatch_build.py writes
