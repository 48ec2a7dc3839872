"""Where an agent's next key takes effect, which ways are open there, and when to ask."""

from collections.abc import Collection

from pacman.core import UNITS_PER_TILE, Direction, Maze, Tile
from pacman.core.grid import HALF_TILE
from pacman.entities import Ghost
from pacman.entities.actor import Actor
from pacman.factories import Board
from pacman.rules.game import MazeGame


def next_tile(actor: Actor, maze: Maze) -> Tile:
    """Like `Actor.tile_ahead`, but right for a Pac-Man who is cutting a corner, too."""
    tile = actor.tile(maze)
    if actor.heading and actor.distance_to(UNITS_PER_TILE) > HALF_TILE:
        return maze.neighbour(tile, actor.heading) or tile
    return tile


def open_ways(actor: Actor, board: Board) -> Collection[Direction]:
    """The ways that the rules let the actor take from its next tile."""
    tile = next_tile(actor, board.maze)
    if not isinstance(actor, Ghost):
        return board.maze.pacman_exits[tile].keys()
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
        self._board = game.level.board
        self._actors = [actor for actor in actors_of(game, agents).values() if actor]
        self._tiles = [self._choice_ahead(actor) for actor in self._actors]

    def choice_has_come(self) -> bool:
        before, self._tiles = self._tiles, [self._choice_ahead(actor) for actor in self._actors]
        return any(
            tile and (tile != old or self._is_stopped(actor))
            for actor, old, tile in zip(self._actors, before, self._tiles, strict=True)
        )

    def _choice_ahead(self, actor: Actor) -> Tile | None:
        """The actor's next tile, if a key can matter there. Only Pac-Man needs one at a corner."""
        ways = open_ways(actor, self._board)
        if isinstance(actor, Ghost):
            is_choice = len(ways) > 1
        else:
            is_choice = len(ways) > 2 or actor.heading not in ways
        return next_tile(actor, self._board.maze) if is_choice else None

    def _is_stopped(self, actor: Actor) -> bool:
        """Whether this is Pac-Man, and he stands at a wall."""
        if isinstance(actor, Ghost) or not actor.at_centre:
            return False
        return actor.heading not in open_ways(actor, self._board)
