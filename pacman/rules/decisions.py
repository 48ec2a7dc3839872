"""Which way a ghost turns: first its target, and then the direction that leads nearest to it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from pacman.bus.events import GhostDecided, Option, Reason
from pacman.core import DIRECTIONS, Direction, Rng, Tile
from pacman.entities import Ghost
from pacman.entities.targeting import AT_CORNER, ELROY, Sight
from pacman.factories import Board
from pacman.rules.state import State

_option = lru_cache(maxsize=4096)(Option)  # a frozen dataclass is slow to make, and safe to share


@dataclass(slots=True)  # quicker to make than a NamedTuple
class Target:
    tile: Tile | None
    rule: str
    inputs: Mapping[str, object]  # everything that the rule read
    words: str | None = None


def target_of(
    state: State, board: Board, ghost: Ghost, tile: Tile, rng: Rng | None = None
) -> Target:
    """The target of a ghost that will turn at `tile`. A rule draws on `rng`, or else the game's."""
    if ghost.state != "roaming":
        return Target(board.homes[ghost.name].doorstep, "home", {})
    if ghost.steered:
        return Target(None, "steered", {"direction": ghost.steered})
    if ghost.blue:
        return Target(None, "random", {})
    if state.clock_mode == "chase":
        rule = board.chase_rules[ghost.name]
    else:
        rule = ELROY if ghost.elroy else board.personalities[ghost.kind].scatter or AT_CORNER
    inputs: dict[str, object] = {}
    sight = Sight(
        board.maze,
        board.junctions,
        state.pacman,
        state.ghosts,
        ghost,
        tile,
        board.corners,
        state.clock_mode,
        rng or state.rng,
        inputs,
    )
    return Target(rule.target(sight), rule.name, inputs, rule.words)


def choose_direction(
    state: State,
    board: Board,
    ghost: Ghost,
    tile: Tile,
    heading: Direction | None,
    target: Target,
    early: bool = False,
) -> GhostDecided | None:
    """Decide the turn of a ghost that comes to `tile` with `heading`. None if it is walled in."""
    junction = board.junctions.at(tile, heading, ghost.blue or ghost.state == "eyes")
    options, ways, steered = junction.options, junction.open, ghost.steered and not target.tile
    reason: Reason
    if not ways:
        if not (last_resort := junction.last_resort()):
            return None
        chosen, reason = last_resort, "steered" if steered else "trapped"
    elif steered:
        wishes = (ghost.steered, heading, ways[0])
        chosen, reason = next(way for way in wishes if way and way in ways), "steered"
    elif target.tile is None:
        chosen, reason = ghost.draw_turn(state.rng, ways), "random"
    else:
        options, chosen, reason = _closest(options, board.maze.exits[tile], target.tile)
    return _decision(state, ghost, tile, heading, target, options, chosen, reason, early)


def reversal(state: State, board: Board, ghost: Ghost, tile: Tile, back: Direction) -> GhostDecided:
    """The event for a ghost that the rules turn back."""
    options = _opened(board.junctions.at(tile, ghost.heading, ghost.blue).options, back)
    target = Target(None, "reversal", {})
    return _decision(state, ghost, tile, ghost.heading, target, options, back, "reversal", False)


def led_out(
    state: State,
    board: Board,
    ghost: Ghost,
    tile: Tile,
    heading: Direction | None,
    way: Direction,
    early: bool,
) -> GhostDecided:
    """The event for a ghost that is led out of the house. It may turn back."""
    options = _opened(board.junctions.at(tile, heading, ghost.blue).options, way)
    target = Target(None, "led_out", {})
    return _decision(state, ghost, tile, heading, target, options, way, "led_out", early)


def _opened(options: tuple[Option, ...], way: Direction) -> tuple[Option, ...]:
    return tuple([_option(way) if option.direction is way else option for option in options])


def homeward_turn(
    state: State, board: Board, ghost: Ghost, tile: Tile, way: Direction
) -> GhostDecided:
    """The event for eyes that follow their route. Only walls are closed to them."""
    exits, doorstep = board.maze.exits[tile], board.homes[ghost.name].doorstep
    options = [
        _option(w, exits[w].distance2(doorstep)) if w in exits else _option(w, None, "wall")
        for w in DIRECTIONS
    ]
    target = target_of(state, board, ghost, tile)
    return _decision(state, ghost, tile, ghost.heading, target, tuple(options), way, "home", False)


def _closest(
    options: tuple[Option, ...], exits: Mapping[Direction, Tile], target: Tile
) -> tuple[tuple[Option, ...], Direction, Reason]:
    """The options with their distances, and the best of them. The first wins a tie."""
    measured, least, chosen, ties = [], -1, DIRECTIONS[0], False
    target_x, target_y = target
    for option in options:
        if option.blocked:
            measured.append(option)
            continue
        way = option.direction
        x, y = exits[way]
        distance = (x - target_x) * (x - target_x) + (y - target_y) * (y - target_y)
        measured.append(_option(way, distance))
        if least < 0 or distance < least:
            least, chosen, ties = distance, way, False
        elif distance == least:
            ties = True
    return tuple(measured), chosen, "tie" if ties else "closest"


def _decision(
    state: State,
    ghost: Ghost,
    tile: Tile,
    heading: Direction | None,
    target: Target,
    options: tuple[Option, ...],
    chosen: Direction,
    reason: Reason,
    early: bool,
) -> GhostDecided:
    return GhostDecided(
        ghost.name,
        tile,
        heading,
        ghost.mode(state.clock_mode),
        target.rule,
        target.inputs,
        target.tile,
        options,
        chosen,
        reason,
        early or None,
        target.words,
        frame=state.frame,
    )
