"""Asking a ghost's own rule where Pac-Man would have had to be, for it to go another way."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pacman.bus.events import Event, GhostDecided
from pacman.core import UNITS_PER_TILE, Direction, Tile
from pacman.core.words import counted, place
from pacman.entities.targeting import Sight
from pacman.factories import Board
from pacman.files import InputError
from pacman.rules.decisions import choose_direction, target_of
from pacman.rules.game import MazeGame
from pacman.rules.state import State


class DecisionMoment(NamedTuple):
    """A decision, and a private copy of the state in which it was made."""

    decision: GhostDecided
    state: State
    board: Board

    @property
    def pacman_tile(self) -> Tile:
        return self.state.pacman.tile(self.board.maze)


class WhyNot(NamedTuple):
    moment: DecisionMoment
    direction: Direction
    pacman_tiles: list[Tile]  # on which he would have drawn the ghost that way
    tiles_tried: int
    failure: str | None = None  # says so if a mod's rule failed with him on some tiles

    @property
    def blocked(self) -> str | None:
        options = self.moment.decision.options
        return next(option.blocked for option in options if option.direction is self.direction)

    def as_json(self) -> dict[str, object]:
        return {
            "direction": self.direction,
            "blocked": self.blocked,
            "pacman_tiles": self.pacman_tiles,
        }


def moments_of(game: MazeGame, play_frame: Callable[[], list[Event]]) -> list[DecisionMoment]:
    """Play one frame of `game`, whose set-up no other thread may use, and return its decisions.

    A chase rule can see ghosts that move later in the frame. So for this frame each chase rule is
    wrapped in one that first copies the state. Other decisions get the state after the frame,
    because they read nothing that changes after them.
    """
    states: dict[int, State] = {}  # by the index that the decision will have among the events

    def watched(rule: Callable[[Sight], Tile]) -> Callable[[Sight], Tile]:
        def target(sight: Sight) -> Tile:
            states[len(game.state.events)] = game.state.copy()
            return rule(sight)

        return target

    level, board = game.level, game.level.board
    rules = {
        ghost: rule._replace(target=watched(rule.target))
        for ghost, rule in board.chase_rules.items()
    }
    level.board = replace(board, chase_rules=rules)
    try:
        events = play_frame()
    finally:
        level.board = board
    return [
        DecisionMoment(event, states.get(index) or game.state.copy(), game.level.board)
        for index, event in enumerate(events)
        if isinstance(event, GhostDecided)
    ]


def why_not(moment: DecisionMoment, direction: Direction) -> WhyNot:
    """Decide again with Pac-Man on each tile that he can reach, and all else as it was."""
    decision, board = moment.decision, moment.board
    tiles = [tile for tile in board.maze.exits if board.maze.pacman_can_reach(tile)]
    if decision.target is None:
        return WhyNot(moment, direction, [], len(tiles))
    if decision.reason == "home":  # eyes follow a route, and ask no rule
        return WhyNot(moment, direction, tiles if direction is decision.chosen else [], len(tiles))

    state = moment.state.copy()
    ghost = next(ghost for ghost in state.ghosts if ghost.name == decision.ghost)
    found, failures, first_failure = [], 0, ""
    for tile in tiles:
        state.pacman.x, state.pacman.y = tile.x * UNITS_PER_TILE, tile.y * UNITS_PER_TILE
        state.rng = moment.state.rng.copy()  # the only part of the state that deciding changes
        try:
            target = target_of(state, board, ghost, decision.tile)
        except InputError as problem:
            failures += 1
            first_failure = first_failure or f"with him on {place(tile)}, {problem}"
            continue
        again = choose_direction(state, board, ghost, decision.tile, decision.heading, target)
        if again and again.chosen is direction:
            found.append(tile)
    failure = (
        f"the rule has no answer for {counted(failures, 'tile')} of Pac-Man's; {first_failure}"
    )
    return WhyNot(moment, direction, found, len(tiles), failure if failures else None)
