from collections.abc import Mapping

from pacman.core import Tile


def traced(came_from: Mapping[Tile, Tile], end: Tile) -> list[Tile]:
    """The steps to `end` of a search whose start came from itself; none if it never got there."""
    path = []
    while came_from.get(end, end) != end:
        path.append(end)
        end = came_from[end]
    return path[::-1]
