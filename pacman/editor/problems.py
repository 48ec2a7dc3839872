"""What is wrong with a draft, and where."""

from typing import Literal, NamedTuple

from pacman.core import Area, Maze, Tile
from pacman.editor.draft import DOOR, GHOSTS, PACMAN, PELLET, POWER, WALL, Draft
from pacman.files.map_file import MAX_GHOSTS

Fault = Literal[
    "no_pacman", "two_pacmen", "no_pellet", "unreachable", "too_many_ghosts", "ghost_shut_in"
]


class Problem(NamedTuple):
    fault: Fault
    tiles: tuple[Tile, ...] = ()

    @property
    def stops_play(self) -> bool:
        return self.fault != "ghost_shut_in"


def find_problems(draft: Draft, mod_pellets: str = "", mod_ghosts: str = "") -> list[Problem]:
    """Mods are given by their characters."""
    kinds = PACMAN, PELLET + POWER + mod_pellets, GHOSTS + mod_ghosts
    pacmen, food, hunters = (tuple(draft.tiles(kind)) for kind in kinds)
    found = []
    if len(pacmen) != 1:
        found.append(Problem("two_pacmen" if pacmen else "no_pacman", pacmen))
    if not food:
        found.append(Problem("no_pellet"))
    if hunters[MAX_GHOSTS:]:
        found.append(Problem("too_many_ghosts", hunters[MAX_GHOSTS:]))
    if pacmen:
        area = Area.around(draft.tiles())  # as in a game, where empty edges are a margin
        maze = Maze(area, draft.tiles(WALL), draft.tiles(DOOR), pacmen[0], hunters)
        if cut_off := tuple(tile for tile in food if not maze.pacman_can_reach(tile)):
            found.append(Problem("unreachable", cut_off))
        free = maze.pacman_can_reach, maze.is_behind_a_door
        if shut_in := tuple(tile for tile in hunters if not any(test(tile) for test in free)):
            found.append(Problem("ghost_shut_in", shut_in))
    return found
