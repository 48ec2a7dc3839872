"""What is wrong with a draft, and where."""

from functools import lru_cache
from typing import NamedTuple

from pacman.core import Area, Maze, Tile
from pacman.editor.maze.draft import DOOR, GHOSTS, PACMAN, PELLET, POWER, WALL, Draft
from pacman.files.map_file import MAX_GHOSTS
from pacman.locale.translation import N_, _


class Problem(NamedTuple):
    message: str  # not yet translated
    tiles: tuple[Tile, ...] = ()
    stops_play: bool = True

    @property
    def text(self) -> str:
        return _(self.message).format(count=len(self.tiles))


Problems = tuple[Problem, ...]


@lru_cache(maxsize=1)
def find_problems(draft: Draft, mod_pellets: str = "", mod_ghosts: str = "") -> Problems:
    """List the draft's problems. `mod_pellets` and `mod_ghosts` are the mods' characters."""
    kinds = PACMAN, PELLET + POWER + mod_pellets, GHOSTS + mod_ghosts
    pacmen, pellets, ghosts = (tuple(draft.tiles(kind)) for kind in kinds)
    found = []
    if not pacmen:
        found.append(Problem(N_("There is no Pac-Man")))
    elif pacmen[1:]:
        found.append(Problem(N_("There is more than one Pac-Man"), pacmen))
    if not pellets:
        found.append(Problem(N_("There is no pellet")))
    if ghosts[MAX_GHOSTS:]:
        found.append(Problem(N_("Ghosts over the limit: {count}"), ghosts[MAX_GHOSTS:]))
    if pacmen:
        area = Area.around(draft.tiles())  # a game treats empty edges as a margin, so do the same
        maze = Maze(area, draft.tiles(WALL), draft.tiles(DOOR), pacmen[0], ghosts)
        if cut_off := tuple(tile for tile in pellets if not maze.pacman_can_reach(tile)):
            found.append(Problem(N_("Pellets that he cannot reach: {count}"), cut_off))
        free = maze.pacman_can_reach, maze.is_behind_a_door
        if shut_in := tuple(tile for tile in ghosts if not any(test(tile) for test in free)):
            message = N_("Ghosts that are walled in: {count}")
            found.append(Problem(message, shut_in, stops_play=False))
    return tuple(found)
