"""A picture of where Pac-Man dies."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

# isort: split
import pygame

from pacman.core import Colour, Maze, Tile
from pacman.export import LARGEST_IMAGE, SCALE
from pacman.ui.draw import fonts, palette
from pacman.ui.draw.layout import Layout, lay_out, opening_size
from pacman.ui.draw.sprite import Sprite, centred, label, paint, png_of
from pacman.ui.draw.walls import picture_of_walls

# Each colour is lighter than the last, so that a colour-blind reader can follow the scale.
RAMP = ((110, 20, 70), (220, 50, 30), (255, 170, 20), (255, 255, 210))
SMALLEST_NUMBERED = 20  # with fewer pixels to a tile, the counts are left out
PANELS_IN_A_ROW = 3


class Panel(NamedTuple):
    maze: Maze
    deaths: Mapping[Tile, int]
    caption: str  # which maze it is, in a game that has several


def heatmap(panels: Sequence[Panel], games: int) -> bytes:
    """Return a PNG of the mazes side by side, all on one scale of colours."""
    most = max((count for panel in panels for count in panel.deaths.values()), default=0)
    pictures = [_picture(panel, most, games) for panel in panels]
    width, height = map(max, zip(*(picture.get_size() for picture in pictures), strict=True))
    columns = min(len(pictures), PANELS_IN_A_ROW)
    sheet = pygame.Surface((columns * width, math.ceil(len(pictures) / columns) * height), 0, 32)
    for index, picture in enumerate(pictures):
        sheet.blit(picture, (index % columns * width, index // columns * height))
    return png_of(sheet)


def _picture(panel: Panel, most: int, games: int) -> pygame.Surface:
    """Colour follows the count's logarithm, or one bad tile would hide the rest."""
    maze, deaths, caption = panel
    width, height = opening_size(maze.area, LARGEST_IMAGE)
    layout = lay_out((SCALE * width, SCALE * height), maze.area)
    surface = pygame.Surface(layout.size, 0, 32)
    walls = picture_of_walls(maze, layout.tile, palette.dimmed(palette.WALL, 0.7))
    surface.blit(walls, layout.maze_box)
    for tile, count in deaths.items():
        heat, box = math.log(count) / math.log(most) if most > 1 else 1, layout.box_of(tile)
        surface.fill(_colour(heat), box)
        if layout.tile >= SMALLEST_NUMBERED:
            paint(surface, [_number(count, heat, pygame.Rect(box))])
    title = f"DEATHS: {sum(deaths.values())}  GAMES: {games}"
    middle, unit = layout.size[0] // 2, layout.unit
    paint(surface, [label(title, palette.WHITE, unit * 3 // 4, middle, unit, align=0.5)])
    if caption:
        paint(surface, [label(caption, palette.CAPTION, unit // 2, middle, 2 * unit, align=0.5)])
    paint(surface, list(_scale(layout, most)))
    return surface


def _colour(heat: float) -> Colour:
    place = heat * (len(RAMP) - 1)
    low = min(int(place), len(RAMP) - 2)
    red, green, blue, _ = pygame.Color(RAMP[low]).lerp(RAMP[low + 1], place - low)
    return red, green, blue


def _number(count: int, heat: float, box: pygame.Rect) -> Sprite:
    colour, size = palette.BLACK if heat > 0.5 else palette.WHITE, box.width * 3 // 2
    size = min(box.width // 2, size // len(str(count)))
    return centred(str(count), fonts.render(str(count), colour, size), box.center)


def _scale(layout: Layout, most: int) -> Iterator[Sprite]:
    if most < 2:
        return
    cell = layout.unit // 2
    bar = pygame.Surface((20 * cell, cell), 0, 32)
    for x in range(bar.get_width()):
        bar.fill(_colour(x / (bar.get_width() - 1)), (x, 0, 1, cell))
    box = bar.get_rect(midtop=(layout.size[0] // 2, layout.size[1] - 3 * cell))
    yield Sprite("scale", bar, box.topleft)
    yield label("1", palette.CAPTION, cell, box.left - cell, box.top, align=1)
    yield label(f"{most} ON A TILE", palette.CAPTION, cell, box.right + cell, box.top)
