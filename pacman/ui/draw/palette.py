from collections.abc import Iterable, Mapping
from itertools import cycle

from pacman.core import Colour

BLACK = (0, 0, 0)
WHITE = (255, 255, 255)
YELLOW = (255, 230, 0)
RED = (255, 40, 40)
GREEN = (70, 240, 110)
CYAN = (40, 230, 255)
CAPTION = (140, 160, 255)
TEXT = (215, 220, 245)
GREY = (100, 105, 140)
BAR = (20, 26, 84)

WALL = (44, 70, 255)
WALL_INSIDE = (3, 5, 34)
DOOR = (255, 170, 220)
PELLET = (255, 205, 170)
PUPIL = (25, 40, 210)
BLUE_GHOST = (36, 48, 245)
PINK = (255, 160, 220)
ORANGE = (255, 165, 50)
STALK = (190, 125, 80)
LEAF = (10, 135, 60)

COLOURS = (WHITE, YELLOW, RED, GREEN, CYAN, CAPTION, WALL, DOOR, PELLET, PUPIL, BLUE_GHOST, LEAF)

NAMED_GHOSTS = {"blinky": RED, "pinky": PINK, "inky": CYAN, "clyde": ORANGE}
GHOSTS = (*NAMED_GHOSTS.values(), GREEN, (185, 110, 255), (200, 205, 215), STALK)


def of_ghosts(ids: Iterable[str], chosen: Mapping[str, Colour]) -> dict[str, Colour]:
    """Give each ghost its `chosen` colour, or its name's, or else a colour that is still free."""
    own = {id_: chosen.get(id_) or NAMED_GHOSTS.get(id_.partition("-")[0]) for id_ in ids}
    spare = cycle([colour for colour in GHOSTS if colour not in own.values()] or GHOSTS)
    return {id_: colour or next(spare) for id_, colour in own.items()}


def dimmed(colour: Colour, brightness: float) -> Colour:
    red, green, blue = (round(part * brightness) for part in colour)
    return red, green, blue
