"""A short game for a test, held as the arguments with which `scenario` would play it."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, fields, replace
from typing import Any, NamedTuple, cast

from pacman.bus import Event
from pacman.commands import Arrange, Move, SteerGhost
from pacman.commands.command import GameCommand
from pacman.loading.mods import Mods, listed
from pacman.rules.arranging import command_for
from pacman.rules.game import MazeGame
from pacman.rules.state import READY_FRAMES
from pacman.testing.options import ScenarioOptions

Moves = list[tuple[int, GameCommand]]  # by frame

OF_ARRANGE = [field.name for field in fields(Arrange)]
NOT_OPTIONS = [*OF_ARRANGE, "skip_ready"]


class Case(NamedTuple):
    rows: tuple[str, ...]
    arguments: Mapping[str, Any]
    moves: Moves
    last_frame: int
    replaced: Mapping[str, str]  # as for `Mods.replacing`

    @property
    def frames(self) -> int:
        """Of play: those after the first `READY!`."""
        return max(0, self.last_frame - READY_FRAMES)

    def load(self, mods: Mods | None) -> MazeGame:
        """Raises InputError if the case cannot be set up."""
        plain = Mods.of(replace(mod, replaces=()) for mod in listed(mods))
        given = {key: value for key, value in self.arguments.items() if key not in NOT_OPTIONS}
        options = ScenarioOptions(self.rows, mods=plain.replacing(self.replaced), **given)
        return cast(MazeGame, options.load())

    def play(self, game: MazeGame) -> Iterator[list[Event]]:
        """Play a game from `load`, and yield each frame's events."""
        position = {key: value for key, value in self.arguments.items() if key in OF_ARRANGE}
        commands: dict[int, list[GameCommand]] = {}
        for frame, move in [*self.moves, (1, Arrange(**position))]:
            commands.setdefault(frame, []).append(move)
        while game.frame < self.last_frame and game.outcome == "running":
            yield game.step(commands.get(game.frame + 1, ()))

    def until(self, last_frame: int) -> "Case":
        moves = [(frame, move) for frame, move in self.moves if frame <= last_frame]
        return self._replace(moves=moves, last_frame=last_frame)

    def from_position(self, game: MazeGame) -> "Case":
        """The rest of this case, from where its game stands, as nearly as `Arrange` can say."""
        state, shift = game.state, game.frame - READY_FRAMES
        arrange = asdict(command_for(state, game.level.board))
        given = {key: value for key, value in arrange.items() if value is not None}
        arguments = {**level_arguments(game, state.level_index), "skip_ready": True, **given}
        held: list[GameCommand] = [Move(turn)] if (turn := state.pacman.queued_turn) else []
        held += [SteerGhost(ghost.name, ghost.steered) for ghost in state.ghosts if ghost.steered]
        moves = [(READY_FRAMES + 1, command) for command in held]
        moves += [(frame - shift, move) for frame, move in self.moves if frame > game.frame]
        return Case(state.rows, arguments, moves, self.last_frame - shift, self.replaced)


def level_arguments(game: MazeGame, index: int) -> dict[str, Any]:
    """The arguments with which `scenario` starts on one of this game's levels."""
    setup, config = game.setup, dict(game.header().config)
    level = setup.rule_set.level_source.test_arguments(config, index, setup.levels.at(index).number)
    return {"rules": setup.rules, "lives": game.state.lives, **level}
