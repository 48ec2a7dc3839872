"""Three short stories, which follow levels 2, 5 and 9."""

from collections.abc import Iterator

from pacman.core import Direction
from pacman.locale.translation import N_, _
from pacman.ui.draw import palette
from pacman.ui.draw.sprite import Sprite
from pacman.ui.draw.viewport import Viewport
from pacman.ui.scenes.stage import LEFT, RIGHT, Cue, scene

SECONDS = 7.7  # of each, and of their tune
FLOOR = 330
GHOSTS = tuple(palette.NAMED_GHOSTS)

# Blinky chases him off, and is chased back by the bus.
A_LIFT = [
    Cue("pacman", 0.3, 3, RIGHT, LEFT),
    Cue("blinky", 0.8, 3.2, RIGHT, LEFT),
    Cue("blue", 3.7, 6.2, LEFT, RIGHT),
    Cue("bus", 4.2, 7.5, -140, RIGHT + 140, size=2.4),
]
# Pinky and Inky close in from both sides, and he jumps.
BOTH_SIDES = [
    *(Cue("dot", 0, 0.3 + (x - LEFT) / 132, x) for x in range(32, 225, 32)),
    Cue("pacman", 0.3, 2.3, LEFT, 224),
    Cue("pacman", 2.3, 2.8, 224),
    Cue("pacman", 2.8, 3.3, 224, faces=Direction.LEFT),
    Cue("pacman", 3.3, 4.7, 224, jump=110, faces=Direction.UP),
    Cue("pacman", 4.7, 5.4, 224),
    Cue("pacman", 5.4, 7.4, 224, RIGHT),
    Cue("pinky", 2.2, 3.9, LEFT, 212),
    Cue("inky", 2.2, 3.9, RIGHT, 236),
    Cue("sparks", 3.9, 4.5, 224, size=2),
    *(Cue("eyes", 3.9, 4.7, x, x + away, jump=30) for x, away in ((212, -80), (236, 80))),
    Cue("eyes", 4.7, 5.6, 132),
    Cue("eyes", 4.7, 5.6, 316, faces=Direction.LEFT),
    Cue("eyes", 5.6, 6.6, 132, LEFT),
    Cue("eyes", 5.6, 6.4, 316, RIGHT),
]


def _all_aboard() -> Iterator[Cue]:
    """The ghosts get on the bus, which then eats a power pellet."""
    yield Cue("power", 0, 5.5, 380, size=1.6)
    yield Cue("bus", 0.2, 1.9, -140, 190, size=2)
    for place, ghost in enumerate(GHOSTS):
        x, boards = 424 - 30 * (len(GHOSTS) - 1 - place), 2.1 + 0.6 * place
        yield Cue(ghost, 0, boards, x, faces=Direction.LEFT)
        yield Cue(ghost, boards, boards + 0.6, x, 230 - 40 * place, jump=90)
        riders = " ".join(GHOSTS[:place])
        yield Cue(f"bus {riders}", boards - 0.2 * (not place), boards + 0.6, 190, size=2)
    yield Cue(f"bus {' '.join(GHOSTS)}", 4.5, 5, 190, size=2)
    yield Cue(f"bus {' '.join(GHOSTS)}", 5, 5.5, 190, 285, size=2)
    yield Cue("bus blue blue blue blue", 5.5, 7.4, 285, RIGHT + 80, size=2)


INTERMISSIONS = {
    2: (N_("A LIFT"), A_LIFT),
    5: (N_("BOTH SIDES"), BOTH_SIDES),
    9: (N_("ALL ABOARD"), list(_all_aboard())),
}


def intermission(level_no: int, seconds: float, viewport: Viewport) -> Iterator[Sprite]:
    title, cues = INTERMISSIONS[level_no]
    yield viewport.label(_(title), palette.YELLOW, 24, 224, 130)
    yield viewport.rounded_box((0, FLOOR + 8, 448, 3), palette.WALL)
    yield from scene(cues, seconds, viewport, FLOOR)
    yield viewport.label(_("PRESS ANY KEY TO SKIP"), palette.CAPTION, 8, 224, 540)
