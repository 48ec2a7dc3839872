"""What is wrong with a draft, and where."""

from typing import Literal, NamedTuple

from pacman.core import Area, Maze, Tile
from pacman.editor.maze.draft import DOOR, GHOSTS, PACMAN, PELLET, POWER, WALL, Draft
from pacman.files.map_file import MAX_GHOSTS

Kind = Literal[
    "no_pacman", "two_pacmen", "no_pellet", "unreachable", "too_many_ghosts", "ghost_shut_in"
]


class Problem(NamedTuple):
    kind: Kind
    tiles: tuple[Tile, ...] = ()

    @property
    def stops_play(self) -> bool:
        return self.kind != "ghost_shut_in"


def find_problems(draft: Draft, mod_pellets: str = "", mod_ghosts: str = "") -> list[Problem]:
    """List the draft's problems. `mod_pellets` and `mod_ghosts` are the mods' characters."""
    kinds = PACMAN, PELLET + POWER + mod_pellets, GHOSTS + mod_ghosts
    pacmen, pellets, ghosts = (tuple(draft.tiles(kind)) for kind in kinds)
    found = []
    if len(pacmen) != 1:
        found.append(Problem("two_pacmen" if pacmen else "no_pacman", pacmen))
    if not pellets:
        found.append(Problem("no_pellet"))
    if ghosts[MAX_GHOSTS:]:
        found.append(Problem("too_many_ghosts", ghosts[MAX_GHOSTS:]))
    if pacmen:
        area = Area.around(draft.tiles())  # a game treats empty edges as a margin, so do the same
        maze = Maze(area, draft.tiles(WALL), draft.tiles(DOOR), pacmen[0], ghosts)
        if cut_off := tuple(tile for tile in pellets if not maze.pacman_can_reach(tile)):
            found.append(Problem("unreachable", cut_off))
        free = maze.pacman_can_reach, maze.is_behind_a_door
        if shut_in := tuple(tile for tile in ghosts if not any(test(tile) for test in free)):
            found.append(Problem("ghost_shut_in", shut_in))
    return found
