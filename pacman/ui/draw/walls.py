"""Draws walls. Each tile's shape follows from its eight neighbours, so the tiles always join."""

from functools import lru_cache
from itertools import product

import pygame

from pacman.core import DIRECTIONS, Colour, Direction, Maze, Tile
from pacman.core.search import Search
from pacman.ui.draw import palette

# In sixteenths of a tile.
GAP = 5  # from the tile's edge to the wall, because actors are wider than a tile
LINE = 2
BLOCK_RADIUS = 8

OVERSAMPLE = 4
THINNEST_OUTLINED = 8  # with fewer pixels to a tile, walls are drawn solid

Neighbours = frozenset[tuple[int, int]]


@lru_cache(maxsize=2)  # the blue walls and the white ones
def picture_of_walls(maze: Maze, tile: int, colour: Colour) -> pygame.Surface:
    area, solid = maze.area, solid_tiles(maze)
    surface = pygame.Surface((area.width * tile, area.height * tile), 0, 32)
    offsets = list(product((-1, 0, 1), repeat=2))
    for x, y in solid:
        around = frozenset((dx, dy) for dx, dy in offsets if (x + dx, y + dy) in solid)
        corner = (x - area.left) * tile, (y - area.top) * tile
        surface.blit(wall_image(around, tile, colour), corner)
    for door in maze.doors:
        box = pygame.Rect((door.x - area.left) * tile, (door.y - area.top) * tile, tile, tile)
        sideways = all(way in maze.pacman_exits[door] for way in (Direction.LEFT, Direction.RIGHT))
        surface.fill(palette.DOOR, door_bar(box, sideways=sideways))
    return surface


@lru_cache(maxsize=2)
def solid_tiles(maze: Maze) -> frozenset[Tile]:
    """Return the walls and the spaces they enclose: course maps give a block as its outline."""
    area = maze.area
    right, bottom = area.left + area.width - 1, area.top + area.height - 1
    hollow = {tile for tile in area.tiles() if tile not in maze.walls}
    sides, ends = (area.left, right), (area.top, bottom)
    starts = (tile for tile in hollow if tile in maze.starts or tile.x in sides or tile.y in ends)

    def neighbours(tile: Tile) -> set[Tile]:
        return hollow & {Tile(tile.x + way.dx, tile.y + way.dy) for way in DIRECTIONS}

    return maze.walls | hollow.difference(Search[Tile](starts, neighbours))


def door_bar(box: pygame.Rect, *, sideways: bool) -> pygame.Rect:
    """Return a door's bar. It lies across the passage, and is long enough to meet the walls."""
    reach, thinner = 2 * (box.width * GAP // 16), -2 * (box.width * 7 // 16)
    return box.inflate(thinner, reach) if sideways else box.inflate(reach, thinner)


@lru_cache(maxsize=512)
def wall_image(around: Neighbours, tile: int, colour: Colour) -> pygame.Surface:
    """Draw one tile of wall. `around` has the offsets of the walls beside it."""
    image = pygame.Surface((tile * OVERSAMPLE,) * 2, 0, 32)
    # Whole pixels keep the straight lines crisp.
    gap, line = max(1, tile * GAP // 16), max(1, round(tile * LINE / 16))
    if tile < THINNEST_OUTLINED:
        image.blit(_shape(around, tile, tile // 4, 0, colour), (0, 0))
    else:
        image.blit(_shape(around, tile, gap, 0, colour), (0, 0))
        image.blit(_shape(around, tile, gap, line, palette.WALL_INSIDE), (0, 0))
    return pygame.transform.smoothscale(image, (tile, tile))


def _shape(around: Neighbours, tile: int, gap: int, depth: int, colour: Colour) -> pygame.Surface:
    """Draw this tile's part of the wall, made `depth` pixels thinner on its outside."""
    size, inset = tile * OVERSAMPLE, (gap + depth) * OVERSAMPLE
    shape = pygame.Surface((size, size), pygame.SRCALPHA)
    # On a side that has a neighbour, the wall runs past the edge of the image.
    left, top, right, bottom = (
        -size if side in around else inset for side in ((-1, 0), (0, -1), (1, 0), (0, 1))
    )

    def radius(dx: int, dy: int) -> int:
        if (dx, 0) in around or (0, dy) in around:
            return 0
        if not {(-dx, 0), (0, -dy)} <= around:  # the end of a thin wall
            return size // 2 - inset
        if (-dx, -dy) in around:
            return size * BLOCK_RADIUS // 16 - depth * OVERSAMPLE
        return size - inset  # a bend in a thin wall, parallel to its inside

    body = (left, top, size - left - right, size - top - bottom)
    corners = ((-1, -1), (1, -1), (-1, 1), (1, 1))
    pygame.draw.rect(shape, colour, body, 0, 0, *(radius(*corner) for corner in corners))
    for dx, dy in corners:
        if {(dx, 0), (0, dy)} <= around and (dx, dy) not in around:
            pygame.draw.circle(shape, (0, 0, 0, 0), (size * (dx > 0), size * (dy > 0)), inset)
    return shape
