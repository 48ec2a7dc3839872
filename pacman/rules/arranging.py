"""The `Arrange` command: putting actors where a test wants them, if the rules allow it."""

from collections.abc import Iterable

from pacman.commands import Arrange
from pacman.core import UNITS_PER_TILE, Direction, Maze, Tile
from pacman.entities import Ghost, PacMan
from pacman.entities.actor import Actor
from pacman.factories import Board
from pacman.files import InputError
from pacman.rules.level import Level
from pacman.rules.modes import set_clock, set_mode
from pacman.rules.rule_set import RuleSet
from pacman.rules.state import State


def arrange(state: State, level: Level, rules: RuleSet, command: Arrange) -> None:
    _place_actors(state, level.board, command, rules.pixel)
    _remove_pellets(state, level.board, command.eaten or ())
    if command.mode is not None or command.mode_clock is not None:
        blue_frames = level.blue_frames if rules.has_blue_time else 0
        _set_mode(state, level, blue_frames, command.mode, command.mode_clock or 0)


def command_for(state: State, board: Board) -> Arrange:
    """The `Arrange` that comes nearest to this state. It leaves out ghosts that are not hunting."""
    ghosts = [ghost for ghost in state.ghosts if ghost.state == "roaming" and not ghost.blue]
    actors: dict[str, Actor] = {"pacman": state.pacman, **{ghost.name: ghost for ghost in ghosts}}
    turns = {ghost.name: ghost.coming_turn for ghost in ghosts if ghost.coming_turn}
    # Pellets that only score make no difference to who is caught, or when.
    pellets_matter = any(pellet.kind.name or pellet.kind.rest for pellet in board.pellets)
    eaten = [
        tile
        for tile, index in board.pellet_at.items()
        if pellets_matter and not state.pellets[index]
    ]
    corners = {
        ghost.name: ghost.corner
        for ghost in state.ghosts
        if ghost.corner is not board.personalities[ghost.kind].corner
    }
    return Arrange(
        mode_clock=state.mode_clock,
        positions={n: (a.x / UNITS_PER_TILE, a.y / UNITS_PER_TILE) for n, a in actors.items()},
        headings={name: actor.heading for name, actor in actors.items()},
        corners=corners,
        turns=turns or None,
        eaten=eaten or None,
    )


def _set_mode(state: State, level: Level, blue_frames: int, mode: str | None, frames: int) -> None:
    starts = level.schedule.starts()
    if mode == "frightened" and blue_frames:
        if frames >= blue_frames:
            raise InputError(f"cannot be {frames} frames into a blue time of {blue_frames}")
        set_mode(state, state.clock_mode, blue_frames=blue_frames)
        state.blue_left = blue_frames - frames + 1  # the next frame of play takes one off
    elif mode is None or mode in starts:
        set_clock(state, level, frames + (starts[mode] if mode else 0))
    else:
        modes = ", ".join([*starts, *["frightened"] * bool(blue_frames)])
        raise InputError(f"cannot set the mode {mode!r}; this level has: {modes}")


def _remove_pellets(state: State, board: Board, tiles: Iterable[tuple[int, int]]) -> None:
    for x, y in tiles:
        index = board.pellet_at.get(Tile(x, y))
        if index is None:
            raise InputError(f"cannot take a pellet from ({x}, {y}): the map has none there")
        if state.pellets[index]:
            if state.pellets_left == 1:
                raise InputError("cannot take every pellet; leave one for Pac-Man to eat")
            state.pellets[index] = 0
            state.pellets_left -= 1


def _place_actors(state: State, board: Board, command: Arrange, pixel: int) -> None:
    positions, headings, corners = command.positions, command.headings, command.corners
    turns = command.turns or {}
    ghosts = {ghost.name: ghost for ghost in state.ghosts}
    actors: dict[str, Actor] = {"pacman": state.pacman, **ghosts}
    for names, known in (([*positions, *headings], actors), ([*corners, *turns], ghosts)):
        if unknown := [name for name in names if name not in known]:
            raise InputError(f"cannot arrange '{unknown[0]}'; choose from: {', '.join(known)}")
    for name, corner in corners.items():
        ghosts[name].corner = corner
    for name in dict.fromkeys([*positions, *headings, *turns]):
        actor = actors[name]
        actor.heading = headings.get(name, actor.heading)
        if name in positions:
            actor.x, actor.y = (_units(name, tiles) for tiles in positions[name])
        if fault := _fault(board.maze, actor, pixel):
            raise InputError(f"cannot put {name} at {actor.position}: {fault}")
        if isinstance(actor, Ghost):
            actor.roam()
    for name, turn in turns.items():
        _set_next_turn(board.maze, ghosts[name], turn)


def _set_next_turn(maze: Maze, ghost: Ghost, turn: Direction) -> None:
    tile = ghost.tile_ahead(maze)
    beside = maze.neighbour(tile, turn)
    if not beside or maze.leads_inward(tile, beside):
        raise InputError(f"{ghost.name} cannot turn {turn} at {tuple(tile)}: that way is closed")
    ghost.turning_back = turn.opposite is ghost.heading
    ghost.next_turn = turn


def _units(name: str, tiles: float) -> int:
    if abs(tiles) > 1000:
        raise InputError(f"cannot put {name} at {tiles}: that is outside the maze")
    return round(tiles * UNITS_PER_TILE)


def _fault(maze: Maze, actor: Actor, pixel: int) -> str | None:
    area, heading = maze.area, actor.heading
    x = actor.x - pixel // 2  # a pixel on the edge of two tiles belongs to the left one
    if not (maze.left <= x < maze.right and maze.top <= actor.y < maze.bottom):
        return "that is outside the maze"
    if actor.x % pixel or actor.y % pixel:
        return f"these rules move by whole pixels, which are {pixel / UNITS_PER_TILE} of a tile"
    if heading is None and (isinstance(actor, PacMan) or not actor.at_centre):
        return "that needs a heading"
    across, down = actor.x % UNITS_PER_TILE, actor.y % UNITS_PER_TILE
    if heading and (down if heading.dx else across):
        return f"between two tiles, the heading must lead from one to the other, not {heading}"
    under = [area.wrap(actor.x // UNITS_PER_TILE, actor.y // UNITS_PER_TILE)]
    if across or down:
        if not (beside := maze.neighbour(under[0], Direction.RIGHT if across else Direction.DOWN)):
            return "that is in a wall"
        under.append(beside)
    if maze.walls.intersection(under):
        return "that is in a wall"
    if isinstance(actor, PacMan) and maze.doors.intersection(under):
        return "that is in a door"
    return None
