"""A maze being edited, with its problems marked."""

from functools import lru_cache

import pygame

from pacman.core import Colour, Maze, Tile
from pacman.editor import toolbox
from pacman.editor.draft import DOOR, GHOSTS, PACMAN, PELLET, POWER, WALL, Draft
from pacman.editor.editor import DraftChanged
from pacman.editor.problems import Problem, find_problems
from pacman.ui import fonts, lettering, palette, sprites
from pacman.ui.language import _
from pacman.ui.layout import Layout
from pacman.ui.maze.maze_view import POWER_RADIUS
from pacman.ui.piece import Piece, sentence
from pacman.ui.shell.panel import bar_height, prose_size
from pacman.ui.walls import picture_of_walls

GRID = (22, 24, 52)
MOST_LIVE = 3000  # tiles that can be checked and drawn afresh as the mouse moves
SMALLEST_GRID = 8  # pixels a tile


class DraftView:
    def __init__(self) -> None:
        self._drawn: Draft | None = None

    def pieces(
        self,
        state: DraftChanged,
        layout: Layout,
        cursor: Tile | None,
        hint: str | None,
        *,
        busy: bool,
    ) -> list[Piece]:
        """While a stroke keeps it `busy`, a very large maze shows just which tiles have changed."""
        area, drawn = layout.area, self._drawn
        if not (busy and drawn and drawn.area == area and area.width * area.height > MOST_LIVE):
            self._drawn = drawn = state.draft
        problems = _problems(drawn, state.mod_pellets, state.mod_ghosts)
        pieces = [Piece("draft", _picture(drawn, layout, problems, mirror=state.mirror), (0, 0))]
        mark = _frame(layout.tile, palette.YELLOW)
        pieces += [Piece("", mark, layout.box_of(t)[:2]) for t in state.draft.differences(drawn)]
        if cursor and layout.area.holds(cursor):
            for tile in {cursor, state.draft.mirror_of(cursor) if state.mirror else cursor}:
                frame = _frame(layout.tile, palette.WHITE if tile == cursor else palette.CAPTION)
                pieces.append(Piece("cursor", frame, layout.box_of(tile)[:2]))

        size, y, margin = prose_size(layout.size), bar_height(layout.size), layout.unit // 2
        y += layout.unit // 5
        name = fonts.shortened(state.path.name, size, layout.size[0] // 4) + " *" * state.unsaved
        ink, words = palette.GREEN, _("Ready to play")
        if hint:
            ink, words = palette.WHITE, hint
        elif problems:
            ink, words = _ink(problems[0]), problem_words(problems[0])
        return [
            *pieces,
            sentence(words, ink, size, margin, y),
            sentence(name, palette.CAPTION, size, layout.size[0] - margin, y, align=1),
        ]


def problem_words(problem: Problem) -> str:
    return {
        "no_pacman": _("There is no Pac-Man"),
        "two_pacmen": _("There is more than one Pac-Man"),
        "no_pellet": _("There is no pellet"),
        "unreachable": _("Pellets that he cannot reach: {count}"),
        "too_many_ghosts": _("Ghosts over the limit: {count}"),
        "ghost_shut_in": _("Ghosts that are walled in: {count}"),
    }[problem.fault].format(count=len(problem.tiles))


def _ink(problem: Problem) -> Colour:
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
    # A pocket with anything in it counts as a start, so that it is not drawn as solid wall.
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
            surface.blit(_frame(side, _ink(problem)), layout.box_of(tile))
    return surface


def _image(character: str, side: int) -> pygame.Surface:
    if character in PELLET + POWER:
        return sprites.pellet(side) if character == PELLET else sprites.pellet(side, POWER_RADIUS)
    if character in PACMAN + GHOSTS:
        return toolbox.icon(character, max(4, side * 11 // 8))
    return lettering.render(character.upper(), palette.WHITE, side)  # a mod's


@lru_cache(maxsize=8)
def _frame(side: int, colour: Colour) -> pygame.Surface:
    surface = pygame.Surface((side, side), pygame.SRCALPHA)
    pygame.draw.rect(surface, colour, surface.get_rect(), max(1, side // 8))
    return surface
