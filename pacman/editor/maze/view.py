"""Draws the maze being edited, with its problems marked."""

from functools import lru_cache

import pygame

from pacman.core import Colour, Maze, Tile
from pacman.editor.maze import toolbox
from pacman.editor.maze.draft import DOOR, GHOSTS, PACMAN, PELLET, POWER, WALL, Draft
from pacman.editor.maze.model import DraftChanged
from pacman.editor.maze.problems import Problem, find_problems
from pacman.ui import art, fonts, lettering, palette
from pacman.ui.language import _
from pacman.ui.layout import Layout, bar_height, font_size
from pacman.ui.maze.maze_view import POWER_RADIUS
from pacman.ui.sprite import Sprite, font_label
from pacman.ui.walls import picture_of_walls

GRID = (22, 24, 52)
MOST_LIVE = 3000  # the most tiles that can be checked and drawn again on each mouse move
SMALLEST_GRID = 8  # with fewer pixels to a tile, no grid is drawn


class DraftView:
    def __init__(self) -> None:
        self._drawn: Draft | None = None

    def sprites(
        self,
        state: DraftChanged,
        layout: Layout,
        cursor: Tile | None,
        hint: str | None,
        *,
        mid_stroke: bool,
    ) -> list[Sprite]:
        """Draw the draft. In mid-stroke, a very large maze only marks the tiles that changed."""
        area, drawn = layout.area, self._drawn
        if not (
            mid_stroke and drawn and drawn.area == area and area.width * area.height > MOST_LIVE
        ):
            self._drawn = drawn = state.draft
        problems = _problems(drawn, state.mod_pellets, state.mod_ghosts)
        sprites = [Sprite("draft", _picture(drawn, layout, problems, mirror=state.mirror), (0, 0))]
        mark = _outline(layout.tile, palette.YELLOW)
        sprites += [Sprite("", mark, layout.box_of(t)[:2]) for t in state.draft.differences(drawn)]
        if cursor and layout.area.holds(cursor):
            for tile in {cursor, state.draft.mirror_of(cursor) if state.mirror else cursor}:
                outline = _outline(
                    layout.tile, palette.WHITE if tile == cursor else palette.CAPTION
                )
                sprites.append(Sprite("cursor", outline, layout.box_of(tile)[:2]))

        size, y, margin = font_size(layout.size), bar_height(layout.size), layout.unit // 2
        y += layout.unit // 5
        name = fonts.shortened(state.path.name, size, layout.size[0] // 4) + " *" * state.unsaved
        colour, text = palette.GREEN, _("Ready to play")
        if hint:
            colour, text = palette.WHITE, hint
        elif problems:
            colour, text = _colour(problems[0]), problem_text(problems[0])
        return [
            *sprites,
            font_label(text, colour, size, margin, y),
            font_label(name, palette.CAPTION, size, layout.size[0] - margin, y, align=1),
        ]


def problem_text(problem: Problem) -> str:
    return {
        "no_pacman": _("There is no Pac-Man"),
        "two_pacmen": _("There is more than one Pac-Man"),
        "no_pellet": _("There is no pellet"),
        "unreachable": _("Pellets that he cannot reach: {count}"),
        "too_many_ghosts": _("Ghosts over the limit: {count}"),
        "ghost_shut_in": _("Ghosts that are walled in: {count}"),
    }[problem.kind].format(count=len(problem.tiles))


def _colour(problem: Problem) -> Colour:
    return palette.RED if problem.stops_play else palette.ORANGE


@lru_cache(maxsize=1)
def _problems(draft: Draft, mod_pellets: str, mod_ghosts: str) -> tuple[Problem, ...]:
    return tuple(find_problems(draft, mod_pellets, mod_ghosts))


@lru_cache(maxsize=1)
def _picture(
    draft: Draft, layout: Layout, problems: tuple[Problem, ...], *, mirror: bool
) -> pygame.Surface:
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
