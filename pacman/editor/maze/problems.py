"""What is wrong with a draft, and where."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

from pacman.core import Tile
from pacman.editor.maze.draft import DOOR, EMPTY, GHOSTS, PACMAN, PELLET, POWER, WALL, Draft
from pacman.editor.maze.flood import Grid, Job, finish, flood, grid_of
from pacman.entities.entity import PelletKind
from pacman.entities.targeting import Personality
from pacman.files.map_file import MAX_GHOSTS
from pacman.locale.translation import N_, _
from pacman.rules.mod import Mod


class Problem(NamedTuple):
    message: str  # not yet translated
    tiles: tuple[Tile, ...] = ()
    stops_play: bool = True

    @property
    def text(self) -> str:
        return _(self.message).format(count=len(self.tiles))


Problems = tuple[Problem, ...]


def find_problems(draft: Draft, mods: Sequence[Mod] = ()) -> Problems:
    return finish(check(draft, mods))


def check(draft: Draft, mods: Sequence[Mod] = ()) -> Job[Problems]:
    """List the draft's problems."""
    pellets = PELLET + POWER + "".join(m.character for m in mods if isinstance(m.kind, PelletKind))
    ghost_characters = GHOSTS + "".join(
        m.character for m in mods if isinstance(m.kind, Personality)
    )
    entrances = "".join(m.character for m in mods if getattr(m.kind, "is_entrance", False))
    pacmen, ghosts = tuple(draft.tiles(PACMAN)), tuple(draft.tiles(ghost_characters))
    found = []
    if not pacmen:
        found.append(Problem(N_("There is no Pac-Man")))
    elif pacmen[1:]:
        found.append(Problem(N_("There is more than one Pac-Man"), pacmen))
    if not any(draft.tiles(pellets)):
        found.append(Problem(N_("There is no pellet")))
    if ghosts[MAX_GHOSTS:]:
        found.append(Problem(N_("Ghosts over the limit: {count}"), ghosts[MAX_GHOSTS:]))
    if pacmen:
        starts = [pacmen[0], *(draft.tiles(entrances) if entrances else ())]
        if cut_off := (yield from _out_of_reach(draft, starts, WALL + DOOR, pellets)):
            found.append(Problem(N_("Pellets that he cannot reach: {count}"), cut_off))
        if shut_in := (yield from _out_of_reach(draft, starts, WALL, ghost_characters)):
            message = N_("Ghosts that are walled in: {count}")
            found.append(Problem(message, shut_in, stops_play=False))
    return tuple(found)


def _out_of_reach(
    draft: Draft, starts: list[Tile], closed: str, wanted: str
) -> Job[tuple[Tile, ...]]:
    """Return the tiles with a `wanted` character to which `closed` ones leave no way."""
    rows, left, top = _without_margins(draft)
    grid: Grid = grid_of(rows, closed)
    yield from flood(grid, [(x - left, y - top) for x, y in starts], wraps=True)
    tiles: list[Tile] = []
    for y, (row, unreached) in enumerate(zip(rows, grid, strict=True), start=top):
        if 1 in unreached:
            tiles += (
                Tile(x, y) for x, c in compress(enumerate(row, left), unreached) if c in wanted
            )
            yield unreached.count(1)
    return tuple(tiles)


def _without_margins(draft: Draft) -> tuple[Sequence[str], int, int]:
    """Return the rows, and where they begin. A game leaves out empty edges, so do the same."""
    filled = {y: row for y, row in enumerate(draft.rows) if row.strip(EMPTY)}
    left = min(len(row) - len(row.lstrip(EMPTY)) for row in filled.values())
    right = max(len(row.rstrip(EMPTY)) for row in filled.values())
    rows = draft.rows[min(filled) : max(filled) + 1]
    return [row[left:right] for row in rows], left, draft.area.top + min(filled)
