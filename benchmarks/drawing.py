"""What drawing a frame costs, against a bare full-window blit with five sprites."""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

# isort: split
import pygame

from pacman.bots.autopilot import Autopilot
from pacman.bus import GameOver
from pacman.testing import scenario
from pacman.ui.draw.sprite import paint

SIZES = [(448, 576), (896, 1152)]


async def _at(size: tuple[int, int]) -> str:
    """Time both ways of drawing on every frame of a whole game, first-time drawing included."""
    window, background = pygame.Surface(size, 0, 32), pygame.Surface(size, 0, 32)
    sprite = pygame.Surface((24 * size[0] // 448,) * 2, pygame.SRCALPHA)
    pygame.draw.ellipse(sprite, "yellow", sprite.get_rect())
    ours = bare = 0.0
    async with scenario() as game:
        Autopilot(game.bus)
        screen = game.screen
        endings: list[GameOver] = []
        game.bus.subscribe(GameOver, endings.append)
        while not endings:
            await game.advance(1)
            # Take turns to go first, so that neither always has a warm cache.
            for turn in (game.frame % 2, 1 - game.frame % 2):
                start = perf_counter()
                if turn:
                    paint(window, screen.sprites(size, progress=0.5))
                    ours += perf_counter() - start
                else:
                    window.blit(background, (0, 0))
                    for index in range(5):
                        window.blit(sprite, (60 * index, 200))
                    bare += perf_counter() - start
    milliseconds = 1000 / game.frame
    return (
        f"{size[0]} by {size[1]}: {ours / bare:.1f} times a bare blit "
        f"({ours * milliseconds:.2f} ms against {bare * milliseconds:.2f} ms, {game.frame} frames)"
    )


def measure(config: Path) -> Iterator[str]:
    for size in SIZES:
        yield asyncio.run(_at(size))
