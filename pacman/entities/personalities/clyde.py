"""Clyde heads for Pac-Man from afar, and for his own corner when he is near."""

from functools import partial

from pacman.bus.events import GhostDecided
from pacman.core import Corner, Tile
from pacman.core.words import place
from pacman.entities.targeting import Personality, Sight, TargetRule

LIMIT = 8  # tiles


def clyde(*, chases_at_the_limit: bool) -> Personality:
    least = LIMIT**2 if chases_at_the_limit else LIMIT**2 + 1
    rule = TargetRule("shy", partial(_target, least_distance2=least), describe=_describe)
    return Personality("clyde", rule, Corner.BOTTOM_LEFT)


def _target(sight: Sight, least_distance2: int) -> Tile:
    pacman, corner = sight.pacman_tile, sight.corner
    return pacman if sight.tile.distance2(pacman) >= least_distance2 else corner


def _describe(decision: GhostDecided, target: Tile) -> str:
    pacman, limit = decision.input_tile("pacman_tile"), f"(the limit is {LIMIT})"
    tiles = f"{decision.tile.distance2(pacman) ** 0.5:.2f}".rstrip("0").rstrip(".")
    if target != pacman:
        why = f"its corner, because Pac-Man, at {place(pacman)}, is {tiles} tiles off: too near"
        return f"{place(target)}: {why} {limit}"
    if target == decision.input_tile("corner"):
        return f"{place(target)}: Pac-Man's tile, which is also its corner"
    return f"{place(target)}: Pac-Man's tile, because he is {tiles} tiles off: far enough {limit}"
