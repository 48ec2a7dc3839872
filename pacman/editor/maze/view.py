"""Draws the maze being edited, with its problems marked."""

from collections.abc import Iterator
from functools import lru_cache

import pygame

from pacman.core import Area, Tile
from pacman.editor.maze.model import MazeModel
from pacman.editor.maze.picture import Picture, colour_of, outline
from pacman.editor.maze.problems import Problems
from pacman.editor.page import EditorState
from pacman.locale.translation import _
from pacman.ui.draw import palette
from pacman.ui.draw.layout import Layout, bar_height, font_size
from pacman.ui.draw.sprite import Sprite, font_label, rounded_box

CROP_OPACITY = 150


def sprites(model: MazeModel, picture: Picture, cursor: Tile | None) -> Iterator[Sprite]:
    layout = picture.layout
    yield Sprite("draft", picture.surface, (0, 0))
    if model.mirror:
        yield Sprite("", _mirror_line(layout), pygame.Rect(layout.maze_box).midtop)
    if cursor and layout.area.holds(cursor):
        for tile in {cursor, model.draft.mirror_of(cursor) if model.mirror else cursor}:
            colour = palette.WHITE if tile == cursor else palette.CAPTION
            yield Sprite("cursor", outline(layout.tile, colour), layout.box_of(tile)[:2])


def cropped_parts(layout: Layout, kept: Area) -> Iterator[Sprite]:
    """Shade the columns and the rows that are outside `kept`."""
    left, top, width, height = layout.maze_box
    across, down = min(width, kept.width * layout.tile), min(height, kept.height * layout.tile)
    for part in (
        (left + across, top, width - across, height),
        (left, top + down, across, height - down),
    ):
        if box := pygame.Rect(part):
            yield rounded_box(box, palette.RED, None, 0, CROP_OPACITY)


def top_line(
    state: EditorState, problems: Problems | None, layout: Layout, hint: str
) -> list[Sprite]:
    size, margin = font_size(layout.size), layout.unit // 2
    y = bar_height(layout.size) + layout.unit // 5
    name = state.label(size, layout.size[0] // 4)
    colour, text = palette.GREEN, _("Ready to play")
    if hint:
        colour, text = palette.WHITE, hint
    elif problems is None:
        colour, text = palette.CAPTION, _("Checking the maze...")
    elif problems:
        colour, text = colour_of(problems[0]), problems[0].text
    return [
        font_label(text, colour, size, margin, y),
        font_label(name, palette.CAPTION, size, layout.size[0] - margin, y, align=1),
    ]


@lru_cache(maxsize=1)
def _mirror_line(layout: Layout) -> pygame.Surface:
    line = pygame.Surface((1, layout.maze_box[3]), pygame.SRCALPHA)
    for y in range(0, line.get_height(), max(4, layout.tile)):
        line.fill(palette.CAPTION, (0, y, 1, max(2, layout.tile // 2)))
    return line
