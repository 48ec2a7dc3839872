"""What sets one ghost apart from another."""

from typing import NamedTuple

from pacman.core import Colour, Corner, Direction, Tile
from pacman.entities.targeting import AT_PACMAN, Sight, TargetRule

PINKY_LEAD = 4
INKY_LEAD = 2


class Personality(NamedTuple):
    name: str
    chase: TargetRule
    corner: Corner | None = None  # None: drawn at random
    colour: Colour | None = None  # None: the view chooses


NAMELESS = Personality("ghost", AT_PACMAN)


def the_four(*, overflow: bool, clyde_dares_from2: int) -> tuple[Personality, ...]:
    """Blinky, Pinky, Inky and Clyde.

    With `overflow`, "ahead" of a Pac-Man who faces up is up and left, as on the 1980 machine.
    Clyde goes for him from a squared distance of `clyde_dares_from2` or more.
    """

    def ahead(sight: Sight, tiles: int) -> Tile:
        (x, y), heading = sight.pacman_tile, sight.pacman_heading
        dx = -1 if overflow and heading is Direction.UP else heading.dx
        return Tile(x + tiles * dx, y + tiles * heading.dy)

    def ambush(sight: Sight) -> Tile:
        return ahead(sight, PINKY_LEAD)

    def flank(sight: Sight) -> Tile:
        pivot, blinky = ahead(sight, INKY_LEAD), sight.blinky_tile
        return Tile(2 * pivot.x - blinky.x, 2 * pivot.y - blinky.y)

    def shy(sight: Sight) -> Tile:
        pacman, corner = sight.pacman_tile, sight.corner
        return pacman if sight.tile.distance2(pacman) >= clyde_dares_from2 else corner

    return (
        Personality("blinky", AT_PACMAN, Corner.TOP_RIGHT),
        Personality("pinky", TargetRule("ambush", ambush), Corner.TOP_LEFT),
        Personality("inky", TargetRule("flank", flank), Corner.BOTTOM_RIGHT),
        Personality("clyde", TargetRule("shy", shy), Corner.BOTTOM_LEFT),
    )
