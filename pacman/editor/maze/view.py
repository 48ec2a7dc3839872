"""Draws the maze being edited, with its problems marked."""

from collections.abc import Iterator
from functools import lru_cache

import pygame

from pacman.core import Colour, Maze, Tile
from pacman.editor.maze import toolbox
from pacman.editor.maze.draft import DOOR, GHOSTS, PACMAN, PELLET, POWER, WALL, Draft
from pacman.editor.maze.model import MazeModel
from pacman.editor.maze.problems import Problem, Problems
from pacman.editor.page import EditorState
from pacman.locale.translation import _
from pacman.ui import art, lettering, palette
from pacman.ui.layout import Layout, bar_height, font_size
from pacman.ui.maze.maze_view import POWER_RADIUS
from pacman.ui.sprite import Sprite, font_label
from pacman.ui.walls import picture_of_walls

GRID = (22, 24, 52)
SMALLEST_GRID = 8  # with fewer pixels to a tile, no grid is drawn


def sprites(
    model: MazeModel, drawn: Draft, problems: Problems, layout: Layout, cursor: Tile | None
) -> Iterator[Sprite]:
    """Draw `drawn`, which may be an earlier draft, and mark the tiles that have changed since."""
    yield Sprite("draft", _picture(drawn, layout, problems, mirror=model.mirror), (0, 0))
    for tile in model.draft.differences(drawn):
        yield Sprite("", _outline(layout.tile, palette.YELLOW), layout.box_of(tile)[:2])
    if cursor and layout.area.holds(cursor):
        for tile in {cursor, model.draft.mirror_of(cursor) if model.mirror else cursor}:
            colour = palette.WHITE if tile == cursor else palette.CAPTION
            yield Sprite("cursor", _outline(layout.tile, colour), layout.box_of(tile)[:2])


def top_line(
    model: MazeModel, state: EditorState, problems: Problems, layout: Layout, hint: str
) -> list[Sprite]:
    size, margin = font_size(layout.size), layout.unit // 2
    y = bar_height(layout.size) + layout.unit // 5
    name = state.label(size, layout.size[0] // 4)
    colour, text = palette.GREEN, _("Ready to play")
    if hint:
        colour, text = palette.WHITE, hint
    elif problems:
        colour, text = _colour(problems[0]), problems[0].text
    return [
        font_label(text, colour, size, margin, y),
        font_label(name, palette.CAPTION, size, layout.size[0] - margin, y, align=1),
    ]


def _colour(problem: Problem) -> Colour:
    return palette.RED if problem.stops_play else palette.ORANGE


@lru_cache(maxsize=1)
def _picture(draft: Draft, layout: Layout, problems: Problems, *, mirror: bool) -> pygame.Surface:
    surface = pygame.Surface(layout.size, 0, 32)
    box, side = pygame.Rect(layout.maze_box), layout.tile
    contents = [tile for tile in draft.tiles() if draft.at(tile) not in WALL + DOOR]
    # Pass the contents as starts, so that an enclosed space with something in it is not filled in.
    first = next(draft.tiles(PACMAN), Tile(draft.area.left + 1, draft.area.top + 1))
    maze = Maze(draft.area, draft.tiles(WALL), draft.tiles(DOOR), first, contents)
    surface.blit(picture_of_walls(maze, side, palette.WALL), box)
    if side >= SMALLEST_GRID:
        for x in range(box.left, box.right + 1, side):
            surface.fill(GRID, (x, box.top, 1, box.height), pygame.BLEND_RGB_MAX)
        for y in range(box.top, box.bottom + 1, side):
            surface.fill(GRID, (box.left, y, box.width, 1), pygame.BLEND_RGB_MAX)
    for y in range(box.top, box.bottom, max(4, side)) if mirror else ():
        surface.fill(palette.CAPTION, (box.centerx, y, 1, max(2, side // 2)))
    for tile in sorted(contents, key=lambda tile: draft.at(tile) in PACMAN + GHOSTS):
        image = _image(draft.at(tile), side)
        surface.blit(image, image.get_rect(center=layout.centre_of(*tile)))
    for problem in problems:
        for tile in problem.tiles:
            surface.blit(_outline(side, _colour(problem)), layout.box_of(tile))
    return surface


def _image(character: str, side: int) -> pygame.Surface:
    if character in PELLET + POWER:
        return art.pellet(side) if character == PELLET else art.pellet(side, POWER_RADIUS)
    if character in PACMAN + GHOSTS:
        return toolbox.icon(character, max(4, side * 11 // 8))
    return lettering.render(character.upper(), palette.WHITE, side)  # a mod's character


@lru_cache(maxsize=8)
def _outline(side: int, colour: Colour) -> pygame.Surface:
    surface = pygame.Surface((side, side), pygame.SRCALPHA)
    pygame.draw.rect(surface, colour, surface.get_rect(), max(1, side // 8))
    return surface
