"""Putting actors where a test wants them, but never where the rules could not."""

from collections.abc import Iterable

from pacman.commands import Arrange
from pacman.core import UNITS_PER_TILE, Direction, Maze, Tile
from pacman.entities import Ghost, PacMan
from pacman.entities.actor import Actor
from pacman.factories import Board
from pacman.files import InputError
from pacman.rules.match import Match


def arrange(match: Match, set_up: Arrange) -> None:
    _place_actors(match.board, set_up)
    _remove_pellets(match, set_up.eaten or ())
    if set_up.mode is not None or set_up.mode_clock is not None:
        _set_mode(match, set_up.mode, set_up.mode_clock or 0)


def describe(match: Match) -> Arrange:
    """The position, as far as a set-up can say it: ghosts that are not hunting are left out."""
    board = match.board
    ghosts = [ghost for ghost in board.ghosts if not (ghost.errand or ghost.blue)]
    actors: dict[str, Actor] = {"pacman": board.pacman} | {ghost.name: ghost for ghost in ghosts}
    turns = {ghost.name: ghost.coming_turn for ghost in ghosts if ghost.coming_turn}
    # Unless some do more than score, pellets make no difference to who is caught when.
    matter = any(p.kind.name or p.kind.rest_frames for p in board.pellets.values())
    eaten = [tile for tile in board.pellets if matter and tile not in match.now.pellets]
    return Arrange(
        mode_clock=match.now.mode_clock,
        positions={n: (a.x / UNITS_PER_TILE, a.y / UNITS_PER_TILE) for n, a in actors.items()},
        headings={name: actor.heading for name, actor in actors.items()},
        corners={g.name: g.corner for g in board.ghosts if g.corner is not g.personality.corner},
        turns=turns or None,
        eaten=eaten or None,
    )


def _set_mode(match: Match, mode: str | None, frames: int) -> None:
    starts = match.level.schedule.starts()
    blue_frames = match.level.blue_frames if match.rule_set.cast.power_pellet.power else 0
    if mode == "frightened" and blue_frames:
        if frames >= blue_frames:
            raise InputError(f"cannot be {frames} frames into a blue time of {blue_frames}")
        match.set_mode(match.now.mode, blue_frames=blue_frames)
        match.now.blue_left = blue_frames - frames + 1  # the next frame of play takes one off
    elif mode is None or mode in starts:
        match.set_clock(frames + (starts[mode] if mode else 0))
    else:
        modes = ", ".join([*starts, *["frightened"] * bool(blue_frames)])
        raise InputError(f"cannot set the mode {mode!r}; this level has: {modes}")


def _remove_pellets(match: Match, tiles: Iterable[tuple[int, int]]) -> None:
    for x, y in tiles:
        if (x, y) not in match.board.pellets:
            raise InputError(f"cannot take a pellet from ({x}, {y}): the map has none there")
        if match.now.pellets == {(x, y)}:
            raise InputError("cannot take every pellet; leave one for Pac-Man to eat")
        match.now.pellets.discard(Tile(x, y))


def _place_actors(board: Board, set_up: Arrange) -> None:
    positions, headings, corners = set_up.positions, set_up.headings, set_up.corners
    turns = set_up.turns or {}
    ghosts = {ghost.name: ghost for ghost in board.ghosts}
    actors: dict[str, Actor] = {"pacman": board.pacman, **ghosts}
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
        if fault := _fault(board.maze, actor):
            raise InputError(f"cannot put {name} at {actor.position}: {fault}")
        if isinstance(actor, Ghost):
            actor.roam()
    for name, turn in turns.items():
        _settle_turn(board.maze, ghosts[name], turn)


def _settle_turn(maze: Maze, ghost: Ghost, turn: Direction) -> None:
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


def _fault(maze: Maze, actor: Actor) -> str | None:
    area, (x, y), heading = maze.area, actor.position, actor.heading
    if not (-0.5 <= x - area.left < area.width - 0.5 and -0.5 <= y - area.top < area.height - 0.5):
        return "that is outside the maze"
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
