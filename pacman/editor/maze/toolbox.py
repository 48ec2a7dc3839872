"""The buttons below the editor's maze: the tools, and then fill, mirror, generate and play."""

from functools import lru_cache

import pygame

from pacman.core import Direction
from pacman.editor.maze.draft import DOOR, EMPTY, GHOSTS, PACMAN, PELLET, POWER, WALL
from pacman.locale.translation import _
from pacman.ui.draw import art, palette
from pacman.ui.draw.canvas import Canvas
from pacman.ui.draw.layout import Size, unit_of
from pacman.ui.draw.sprite import Sprite, centred, rounded_box
from pacman.ui.widgets.panel import Buttons

TOOLS = WALL + PELLET + POWER + EMPTY + DOOR + PACMAN + GHOSTS
BUTTONS = (*TOOLS, "fill", "mirror", "generate", "play")
GHOST_COLOURS = dict(zip(GHOSTS, (palette.GREEN, *palette.NAMED_GHOSTS.values()), strict=True))


def hints() -> list[str]:
    return [
        *(_("Wall (1)"), _("Pellet (2)"), _("Power pellet (3)")),
        *(_("Eraser (4), or the right button"), _("Door of the ghosts' house (5)")),
        *(_("Pac-Man (6)"), _("Plain ghost (7)"), _("Blinky (8)"), _("Pinky (9)")),
        *(_("Inky (0)"), _("Clyde")),
        *(_("Fill (F)"), _("Mirror (M)"), _("Redraw at random (G)"), _("Play it (F5)")),
    ]


def buttons(size: Size) -> Buttons[int]:
    side = max(2, min(2 * unit_of(size), size[0] // len(BUTTONS)))
    first = pygame.Rect((size[0] - side * len(BUTTONS)) // 2, size[1] - side, side, side)
    return Buttons({index: first.move(side * index, 0) for index in range(len(BUTTONS))})


def sprites(size: Size, tool: int, *, fill: bool, mirror: bool) -> list[Sprite]:
    found = []
    for index, place in buttons(size).items():
        name, box = BUTTONS[index], place.inflate(-2, -2)
        highlighted = index == tool or {"fill": fill, "mirror": mirror}.get(name)
        background = palette.BAR if index >= len(TOOLS) else palette.BLACK
        border = palette.YELLOW if highlighted else palette.BAR
        found.append(rounded_box(box, background, border, box.height // 2))
        image = icon(name, max(2, box.height * 2 // 3))
        found.append(centred(f"button {name}", image, box.center))
    return found


@lru_cache(maxsize=64)
def icon(name: str, size: int) -> pygame.Surface:
    if name == PACMAN:
        return art.pacman(size, Direction.LEFT)
    if name in GHOST_COLOURS:
        return art.ghost(size, GHOST_COLOURS[name], None, 0)
    if name in (PELLET, POWER):
        return art.pellet(size, 0.3 if name == PELLET else 0.75)
    canvas, edge = Canvas(size, palette.WALL if name == WALL else palette.WHITE), 0.8
    square = [(-edge, -edge), (edge, -edge), (edge, edge), (-edge, edge), (-edge, -edge)]
    if name == WALL:
        canvas.stroke(palette.WALL, square, 0.3)
    elif name == DOOR:
        canvas.stroke(palette.DOOR, [(-0.85, 0), (0.85, 0)], 0.25)
    elif name == EMPTY:
        canvas.polygon(palette.WHITE, [(-0.9, 0.25), (0.2, -0.85), (0.9, -0.15), (-0.2, 0.95)])
        canvas.polygon(palette.PINK, [(-0.5, -0.15), (0.2, -0.85), (0.9, -0.15), (0.2, 0.55)])
    elif name == "fill":  # a tipped bucket, and a drop
        canvas.polygon(palette.WHITE, [(-0.95, 0.05), (-0.2, -0.85), (0.6, -0.05), (-0.2, 0.8)])
        canvas.polygon(palette.CYAN, [(-0.72, 0.05), (0.32, 0.05), (-0.2, 0.58)])
        canvas.polygon(palette.CYAN, [(0.72, 0.05), (0.94, 0.55), (0.5, 0.55)])
        canvas.oval(palette.CYAN, 0.72, 0.62, 0.24, 0.24)
    elif name == "mirror":
        for side, colour in ((-1, palette.WHITE), (1, palette.CAPTION)):
            canvas.polygon(colour, [(0.15 * side, -0.8), (0.15 * side, 0.8), (0.95 * side, 0.8)])
    elif name == "generate":
        canvas.polygon(palette.WHITE, square)
        for x, y in ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)):
            canvas.oval(palette.BAR, 0.42 * x, 0.42 * y, 0.17, 0.17)
    else:
        canvas.polygon(palette.GREEN, [(-0.65, -0.85), (0.85, 0), (-0.65, 0.85)])
    return canvas.finish()
