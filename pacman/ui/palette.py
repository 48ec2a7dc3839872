Colour = tuple[int, int, int]

BLACK = (0, 0, 0)
WHITE = (255, 255, 255)
YELLOW = (255, 230, 0)
RED = (255, 40, 40)
GREEN = (70, 240, 110)
CYAN = (40, 230, 255)
CAPTION = (140, 160, 255)

WALL = (44, 70, 255)
WALL_INSIDE = (3, 5, 34)
DOOR = (255, 170, 220)
PELLET = (255, 205, 170)
PUPIL = (25, 40, 210)

INKS = (WHITE, YELLOW, RED, GREEN, CYAN, CAPTION, WALL, DOOR, PELLET, PUPIL)

GHOSTS = (
    RED,
    (255, 160, 220),
    CYAN,
    (255, 165, 50),
    GREEN,
    (185, 110, 255),
    (200, 205, 215),
    (190, 125, 80),
)


def of_ghost(index: int) -> Colour:
    return GHOSTS[index % len(GHOSTS)]


def dimmed(colour: Colour, brightness: float) -> Colour:
    red, green, blue = (round(part * brightness) for part in colour)
    return red, green, blue
