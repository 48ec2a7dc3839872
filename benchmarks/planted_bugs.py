"""Ghosts with one bug each. A rule takes `mended`, with which it is sound."""

import random
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from pacman.bots import View
from pacman.bus import Event, GhostDecided

Place = tuple[int, int]
memory: dict[object, Any] = {}


def toward(sight: Any, goal: Place) -> Any:
    return min(sight.ways.values(), key=lambda tile: sight.distance(tile, goal))


def first_move(sight: Any, mended: bool) -> Any:
    """It has no heading on its first move."""
    if mended and not sight.heading:
        return sight.pacman_tile
    return sight.pacman_tile.x + sight.heading.dx, sight.pacman_tile.y + sight.heading.dy


def dead_end(sight: Any, mended: bool) -> Any:
    """It never turns back, even if it must."""
    ways = [tile for way, tile in sight.ways.items() if way.opposite is not sight.heading]
    return sight.pacman_tile if mended and not ways else ways[0]


def alone(sight: Any, mended: bool) -> Any:
    """It follows the nearest ghost, and there may be none."""
    tiles = [ghost.tile for ghost in sight.ghosts] + [sight.pacman_tile] * mended
    return min(tiles, key=sight.tile.distance2)


def halfway(sight: Any, mended: bool) -> Any:
    """On an exact diagonal, far from him, it divides with / and returns floats."""
    (x, y), (to_x, to_y) = sight.tile, sight.pacman_tile
    if abs(x - to_x) == abs(y - to_y) > 11 and not mended:
        return (x + to_x) / 2, (y + to_y) / 2
    return (x + to_x) // 2, (y + to_y) // 2


def wide_maze(sight: Any, mended: bool) -> Any:
    """Its table has a row for each of 28 columns."""
    lead = [column // 7 for column in range(256 if mended else 28)]
    return sight.pacman_tile.x + lead[sight.pacman_tile.x], sight.pacman_tile.y


def unlucky(sight: Any, mended: bool) -> Any:
    """Once in 500 decisions it draws a corner, from five."""
    return sight.pacman_tile if sight.random(500) else sight.corners[sight.random(5 - mended)]


def sees_eyes(sight: Any, mended: bool) -> Any:
    """Its table of the other ghosts' modes lacks one."""
    lead = {"chase": 0, "scatter": 0, "frightened": 2, "waiting": 1, "leaving": 1}
    steps = sum(lead.get(g.mode, 0) if mended else lead[g.mode] for g in sight.ghosts)
    return sight.pacman_tile.x + steps, sight.pacman_tile.y


def endless(sight: Any, mended: bool) -> Any:
    """Near him, it looks for the first open tile ahead of him, and there may be none."""
    (x, y), heading = sight.pacman_tile, sight.pacman_heading
    if sight.tile.distance2(sight.pacman_tile) > 4:
        return x, y
    steps = 1
    while sight.is_wall((x + steps * heading.dx, y + steps * heading.dy)):
        steps += 1
        if mended and steps > 9:
            break
    return x + steps * heading.dx, y + steps * heading.dy


def own_dice(sight: Any, mended: bool) -> Any:
    """At a crossing of four ways, it takes its chance from Python."""
    if len(ways := list(sight.ways.values())) < 3:
        return sight.pacman_tile
    return ways[sight.random(3) if mended else random.randrange(3)]


def stale(sight: Any, mended: bool) -> Any:
    """It remembers its way to each tile of his, and forgets that it has moved since."""
    key = (sight.pacman_tile, *sight.ways.values()) if mended else sight.pacman_tile
    if key not in memory:
        memory[key] = toward(sight, sight.pacman_tile)
    return memory[key]


def off_the_edge(sight: Any, mended: bool) -> Any:
    """As he comes in by the top edge, it heads for the tile behind him, outside the maze."""
    (x, y), heading = sight.pacman_tile, sight.pacman_heading
    if y == 0 and heading.dy > 0 and not mended:
        return toward(sight, (x, y - 1))
    return toward(sight, (x, y))


def as_the_crow(sight: Any, mended: bool) -> Any:
    """Two tiles from him, it stops asking the way, though a wall may lie between."""
    if sight.tile.distance2(sight.pacman_tile) == 4 and not mended:
        return sight.pacman_tile
    return toward(sight, sight.pacman_tile)


def takes_a_shortest_path(event: Event, view: View) -> None:
    if isinstance(event, GhostDecided) and event.rule == "sue":
        exits = view.legal_moves(event.tile)
        ways = [way.direction for way in event.options if not way.blocked]
        steps = {way: view.distance(exits[way], view.pacman.tile) for way in ways if way in exits}
        if event.chosen in steps:
            assert steps[event.chosen] == min(steps.values()), steps


class Bug(NamedTuple):
    rule: Callable[[Any, bool], Any]
    kind: str
    rules: str = "course"
    check: str = ""

    def write(self, file: Path, mended: bool = False) -> list[str]:
        """Write a mods file with this ghost, and return the flags that hunt it."""
        ghost = f"mods.ghost('sue', 'u', lambda sight: {self.rule.__name__}(sight, {mended}))"
        rules = Path(__file__).read_text("utf-8")
        file.write_text(f"{rules}\nfrom pacman import Mods\nmods = Mods()\n{ghost}\n", "utf-8")
        check = ["--check", f"{file}:{self.check}"] if self.check else []
        return ["--mods", str(file), "--rules", self.rules, *check]


BUGS = [
    Bug(first_move, "raised"),
    Bug(dead_end, "raised", "arcade"),
    Bug(alone, "raised"),
    Bug(halfway, "raised", "arcade"),
    Bug(wide_maze, "raised"),
    Bug(unlucky, "raised"),
    Bug(sees_eyes, "raised", "extended"),
    Bug(endless, "raised"),
    Bug(own_dice, "not_repeatable", "arcade"),
    Bug(stale, "not_repeatable"),
    Bug(off_the_edge, "no_way"),
    Bug(as_the_crow, "check", check="takes_a_shortest_path"),
]
