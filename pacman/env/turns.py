"""Where an agent's next key takes effect, which ways are open there, and when to ask."""

from collections.abc import Collection

from pacman.core import UNITS_PER_TILE, Direction, Maze, Tile
from pacman.core.grid import HALF_TILE
from pacman.entities import Ghost
from pacman.entities.actor import Actor
from pacman.factories import Board
from pacman.rules.choices import at_choice
from pacman.rules.game import MazeGame


def next_tile(actor: Actor, maze: Maze) -> Tile:
    """Like `Actor.tile_ahead`, but right for a Pac-Man who is cutting a corner, too."""
    tile = actor.tile(maze)
    if actor.heading and actor.distance_to(UNITS_PER_TILE) > HALF_TILE:
        return maze.neighbour(tile, actor.heading) or tile
    return tile


def open_ways(actor: Actor, board: Board, tile: Tile | None = None) -> Collection[Direction]:
    """The ways that the rules let the actor take from its next tile, which may be given."""
    tile = tile or next_tile(actor, board.maze)
    if not isinstance(actor, Ghost):
        return board.maze.pacman_exits[tile]
    if actor.state != "roaming":
        return ()
    return board.junctions.at(tile, actor.heading, actor.blue).open


def actors_of(game: MazeGame, agents: Collection[str]) -> dict[str, Actor | None]:
    """None stands for a ghost that is not on this level."""
    actors: dict[str, Actor] = {ghost.name: ghost for ghost in game.state.ghosts}
    actors["pacman"] = game.state.pacman
    return {agent: actors.get(agent) for agent in agents}


class ChoiceWatch:
    """Tells, after each frame of one step, whether any of the agents has a new choice to make."""

    def __init__(self, game: MazeGame, agents: Collection[str]) -> None:
        self._state, self._level = game.state, game.level
        self._for_pacman = "pacman" in agents
        self._ghosts = [ghost for ghost in game.state.ghosts if ghost.name in agents]
        self._junctions = [self._junction_ahead(ghost) for ghost in self._ghosts]

    def choice_has_come(self) -> bool:
        if before := self._junctions:
            self._junctions = [self._junction_ahead(ghost) for ghost in self._ghosts]
            if any(new and new != old for old, new in zip(before, self._junctions, strict=True)):
                return True
        return self._for_pacman and at_choice(self._state, self._level)

    def _junction_ahead(self, ghost: Ghost) -> Tile | None:
        board = self._level.board
        return next_tile(ghost, board.maze) if len(open_ways(ghost, board)) > 1 else None
