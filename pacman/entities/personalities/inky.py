"""Inky heads for the far side of Pac-Man from Blinky."""

from functools import partial

from pacman.bus.events import GhostDecided
from pacman.core import Corner, Tile
from pacman.core.words import place
from pacman.entities.personalities.pinky import ahead, describe_ahead
from pacman.entities.targeting import Personality, Sight, TargetRule

LEAD = 2  # tiles


def inky(*, overflow: bool) -> Personality:
    rule = TargetRule("flank", partial(_target, overflow=overflow), describe=_describe)
    return Personality("inky", rule, Corner.BOTTOM_RIGHT)


def _target(sight: Sight, overflow: bool) -> Tile:
    pivot, blinky = ahead(sight, LEAD, overflow), sight.blinky_tile
    return Tile(2 * pivot.x - blinky.x, 2 * pivot.y - blinky.y)


def _describe(decision: GhostDecided, target: Tile) -> str:
    blinky = decision.input_tile("blinky_tile")
    pivot = Tile((target.x + blinky.x) // 2, (target.y + blinky.y) // 2)
    origin = f"Blinky at {place(blinky)}"
    if blinky == decision.tile:
        origin = "its own tile (Blinky is there too, or not in this maze)"
    return (
        f"{place(target)}: twice the line from {origin} to {place(pivot)}, "
        f"which is {describe_ahead(decision, pivot)}"
    )
