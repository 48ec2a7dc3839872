"""The title's logo, and its attract mode: the ghosts one by one, the points, and a chase."""

from collections.abc import Iterator
from functools import lru_cache

import pygame

from pacman.core import Direction
from pacman.locale.translation import N_, _
from pacman.ui.draw import lettering, palette
from pacman.ui.draw.sprite import Sprite
from pacman.ui.draw.viewport import Viewport
from pacman.ui.game_view import ghost_name
from pacman.ui.scenes.stage import RIGHT, Cue, scene

NAME = "PACMAN-BUS"
HABITS = {
    "blinky": N_("FOLLOWS YOU"),
    "pinky": N_("GETS AHEAD OF YOU"),
    "inky": N_("CUTS YOU OFF"),
    "clyde": N_("LOSES HIS NERVE"),
}
CAST_TOP, CAST_PITCH, CHASE_FLOOR = 164, 26, 310
ENTRANCE_SECONDS = 0.9  # for each ghost
LAP_SECONDS = 10.5

LOGO = [
    Cue("bus " + " ".join(HABITS), 0, 1, 186, size=2),
    *(Cue("dot", 0, 1, x, size=2) for x in (314, 344)),
    Cue("power", 0, 1, 382, size=1.5, jump=8),
]


def _chase() -> Iterator[Cue]:
    """He flees to a power pellet, and then catches the ghosts up, one each second."""
    turn, pellet_x, gap = 3.6, 36, 40
    speed = (RIGHT - pellet_x) / turn
    for x in range(pellet_x + 32, RIGHT, 32):
        yield Cue("dot", 0, (RIGHT - x) / speed, x)
    yield Cue("power", 0, turn, pellet_x)
    yield Cue("pacman", 0, turn, RIGHT, pellet_x)
    yield Cue("pacman", turn, turn + 5.5, pellet_x, pellet_x + 5.5 * 88)
    for number, ghost in enumerate(HABITS, start=1):
        x, eaten, eaten_x = pellet_x + gap * number, turn + number, pellet_x + 88 * number + 20
        yield Cue(ghost, 0, turn, RIGHT + 30 + gap * number, x)
        yield Cue("blue", turn, eaten, x, eaten_x)
        yield Cue("sparks", eaten, eaten + 0.6, eaten_x, size=1 + number / 8)
        yield Cue(str(100 * 2**number), eaten + 0.6, LAP_SECONDS, eaten_x, size=0.8 + number / 8)


CHASE = list(_chase())


def attract(seconds: float, viewport: Viewport) -> Iterator[Sprite]:
    yield from scene(LOGO, 0.5, viewport, floor=98)
    yield viewport.centred(NAME, _name(viewport.pixels(38)), 226, 132)
    for row, (ghost, habit) in enumerate(HABITS.items()):
        top, due = CAST_TOP + row * CAST_PITCH, row * ENTRANCE_SECONDS
        arrived = due + ENTRANCE_SECONDS / 2
        cues = [
            Cue(ghost, due, arrived, -12, 60, 0.75),
            Cue(ghost, arrived, seconds + 1, 60, size=0.75, faces=Direction.RIGHT),
        ]
        yield from scene(cues, seconds, viewport, floor=top + 23)
        if seconds >= arrived:
            colour = palette.NAMED_GHOSTS[ghost]
            yield viewport.label(ghost_name(ghost), colour, 12, 84, top + 6, align=0)
            yield viewport.label(_(habit), palette.TEXT, 12, 184, top + 6, align=0)
    if (chased := seconds - len(HABITS) * ENTRANCE_SECONDS) >= 0:
        yield from scene(CHASE, chased % LAP_SECONDS, viewport, CHASE_FLOOR)
        for figure, points, x in (("dot", 10, 104), ("power", 50, 256)):
            yield from scene([Cue(figure, 0, 1, x, size=0.8)], 0, viewport, CHASE_FLOOR + 30)
            words = _("{points} POINTS").format(points=points)
            yield viewport.label(words, palette.PELLET, 8, x + 14, CHASE_FLOOR + 14, align=0)


@lru_cache(maxsize=1)
def _name(cell: int) -> pygame.Surface:
    """The letters shade from yellow to orange, and stand out from the page in blue."""
    face, depth = lettering.render(NAME, palette.WHITE, cell).copy(), max(1, cell // 7)
    for y in range(cell):
        shade = pygame.Color(255, 250, 120).lerp((255, 110, 20), y / cell)
        face.fill(shade, (0, y, face.get_width(), 1), pygame.BLEND_RGB_MULT)
    image = pygame.Surface((face.get_width() + depth, cell + depth), pygame.SRCALPHA)
    for offset in range(depth, 0, -1):
        image.blit(lettering.render(NAME, palette.WALL, cell), (offset, offset))
    image.blit(face, (0, 0))
    return image
