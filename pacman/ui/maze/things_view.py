"""The fruit, and what mods add to the picture: their tiles, their things and their layers."""

from dataclasses import replace
from functools import lru_cache

import pygame

from pacman.bus.maze_events import Look, Position
from pacman.core import Colour
from pacman.ui.draw import palette
from pacman.ui.draw.fruits import fruit
from pacman.ui.draw.layout import Layout
from pacman.ui.draw.sprite import Sprite, centred, label, small_cell
from pacman.ui.maze.motion import Motion

THING_TILES = 1.5  # across
BAR_TILES = 0.4  # high


class Canvas:
    """What a mod's layer draws on. Places are in tiles, and may lie outside the maze."""

    def __init__(self, motion: Motion, layout: Layout, progress: float) -> None:
        self.area = layout.area
        self.rules = motion.level.rules if motion.level else ""
        self.sprites: list[Sprite] = []  # back to front
        self._motion, self._layout, self._progress = motion, layout, progress

    def position_of(self, who: str) -> Position | None:
        """Where someone is drawn just now, which is between two frames."""
        motion, progress = self._motion, self._progress
        positions = {ghost.id: pos for ghost, pos in motion.ghosts(progress)}
        positions |= {name: pos for name, _, pos in motion.things(progress)}
        return motion.pacman(progress) if who == "pacman" else positions.get(who)

    def text(self, text: object, at: Position, colour: Colour = palette.WHITE) -> None:
        (x, y), cell = self._layout.centre_of(*at), small_cell(self._layout.unit)
        self.sprites.append(label(str(text), tuple(colour), cell, x, y - cell // 2, align=0.5))

    def bar(
        self, name: str, at: Position, width: float, share: float, colour: Colour = palette.WHITE
    ) -> None:
        tile = self._layout.tile
        size = max(1, round(width * tile)), max(2, round(BAR_TILES * tile))
        filled = round(size[0] * max(0, min(share, 1)))
        self._add(name, _bar(size, filled, tuple(colour)), at)

    def picture(self, kind: str, at: Position, width: float = THING_TILES) -> None:
        level = self._motion.level
        look = level.additions.looks.get(kind) if level else None
        self._add(kind, image_of(kind, look, max(4, round(width * self._layout.tile))), at)

    def hide(self, name: str) -> None:
        """Take away the figure of this name, so that a layer can draw its own."""
        self.sprites = [sprite for sprite in self.sprites if sprite.name != name]

    def _add(self, name: str, image: pygame.Surface, at: Position) -> None:
        self.sprites.append(centred(name, image, self._layout.centre_of(*at)))


def things(motion: Motion, layout: Layout, progress: float) -> list[Sprite]:
    frame, tiles = motion.frame, motion.level.additions.tiles if motion.level else {}
    if not (tiles or (frame and (frame.fruit or frame.things))):
        return []
    canvas = Canvas(motion, layout, progress)
    for kind, places in tiles.items():
        for place in places:
            canvas.picture(kind, place, width=1)
    for _, kind, position in motion.things(progress):
        canvas.picture(kind, position)
    return canvas.sprites


def with_layers(
    figures: list[Sprite], motion: Motion, layout: Layout, progress: float
) -> list[Sprite]:
    if not (motion.level and motion.frame and (layers := motion.level.additions.layers)):
        return figures
    canvas = Canvas(motion, layout, progress)
    canvas.sprites = list(figures)
    frame = replace(motion.frame, shown=motion.frame.shown or {})
    for draw in layers:
        draw(canvas, frame)
    return canvas.sprites


def image_of(kind: str, look: Look | None, size: int) -> pygame.Surface:
    return _pixels(look, size) if look else fruit(kind, size)


@lru_cache(maxsize=64)
def _pixels(look: Look, size: int) -> pygame.Surface:
    width, height, colours = max(map(len, look.rows)), len(look.rows), dict(look.colours)
    image = pygame.Surface((width, height), pygame.SRCALPHA)
    for y, row in enumerate(look.rows):
        for x, character in enumerate(row):
            if character in colours:
                image.set_at((x, y), colours[character])
    # Enlarged by a whole number first, so that the pixels stay square and of one size.
    times = size // max(width, height) + 1
    large = pygame.transform.scale(image, (width * times, height * times))
    longest = max(width, height)
    return pygame.transform.smoothscale(
        large, (max(1, size * width // longest), max(1, size * height // longest))
    )


@lru_cache(maxsize=256)
def _bar(size: tuple[int, int], filled: int, colour: Colour) -> pygame.Surface:
    image = pygame.Surface(size, 0, 32)
    image.fill(palette.GREY)
    image.fill(colour, (0, 0, filled, size[1]))
    return image
