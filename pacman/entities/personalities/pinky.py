"""Pinky heads for a tile ahead of Pac-Man."""

from functools import partial

from pacman.bus.events import GhostDecided
from pacman.core import Corner, Direction, Tile
from pacman.core.words import place
from pacman.entities.targeting import Personality, Sight, TargetRule

LEAD = 4  # tiles


def pinky(*, overflow: bool) -> Personality:
    rule = TargetRule("ambush", partial(ahead, tiles=LEAD, overflow=overflow), describe=_describe)
    return Personality("pinky", rule, Corner.TOP_LEFT)


def ahead(sight: Sight, tiles: int, overflow: bool) -> Tile:
    """With `overflow`, "ahead" of a Pac-Man who faces up is up and left, as in 1980."""
    tile, heading = sight.pacman_tile, sight.pacman_heading
    dx = -1 if overflow and heading is Direction.UP else heading.dx
    return Tile(tile.x + tiles * dx, tile.y + tiles * heading.dy)


def describe_ahead(decision: GhostDecided, tile: Tile) -> str:
    """The lead is measured from the decision, so the words stay true for a log of other code."""
    pacman, heading = decision.input_tile("pacman_tile"), decision.inputs["pacman_heading"]
    across, down = abs(tile.x - pacman.x), abs(tile.y - pacman.y)
    overflow = f", and {across} left because he faces up" if across and down else ""
    return (
        f"{max(across, down)} ahead of Pac-Man{overflow} "
        f"(he is at {place(pacman)}, facing {heading})"
    )


def _describe(decision: GhostDecided, target: Tile) -> str:
    return f"{place(target)}: {describe_ahead(decision, target)}"
