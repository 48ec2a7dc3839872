from collections.abc import Iterator

import pygame

from pacman.bus import EventBus
from pacman.bus.maze_events import FruitEaten, GhostEaten, LevelStarted
from pacman.ui import palette
from pacman.ui.fruits import fruit
from pacman.ui.layout import Layout
from pacman.ui.maze.motion import Motion
from pacman.ui.piece import Piece, spread_out, tag

GHOST_POINTS_SECONDS = 1
FRUIT_POINTS_SECONDS = 2
FRUIT_TILES = 1.5  # across


class PrizesView:
    """The fruit in the maze, and points shown where they were won."""

    def __init__(self, bus: EventBus, motion: Motion) -> None:
        self._motion = motion
        self._won: dict[str, tuple[int, GhostEaten | FruitEaten]] = {}  # each with its frame
        bus.subscribe(LevelStarted, lambda _: self._won.clear())
        bus.subscribe(GhostEaten, self._on_won)
        bus.subscribe(FruitEaten, self._on_won)

    def around(self, actors: list[Piece], layout: Layout) -> list[Piece]:
        """Points hide nobody while play goes on, and nobody hides them while it waits."""
        now, points = self._motion.frame, list(self._points(layout))
        waits = now and now.phase == "scoring"
        return [*self._fruit(layout), *(actors + points if waits else points + actors)]

    def _fruit(self, layout: Layout) -> Iterator[Piece]:
        if (now := self._motion.frame) and now.fruit:
            image = fruit(now.fruit.name, max(4, round(layout.tile * FRUIT_TILES)))
            box = image.get_rect(center=layout.centre_of(*now.fruit.pos))
            yield Piece(now.fruit.name, image, box.topleft)

    def _points(self, layout: Layout) -> Iterator[Piece]:
        now = self._motion.frame
        if not self._won or (now and now.phase not in ("playing", "scoring")):
            return
        cell, tags = max(8, layout.tile * 3 // 4), []
        for frame, event in self._won.values():
            is_fruit = isinstance(event, FruitEaten)
            seconds = FRUIT_POINTS_SECONDS if is_fruit else GHOST_POINTS_SECONDS
            if (now.frame if now else frame) - frame <= round(seconds / self._motion.frame_seconds):
                ink = palette.DOOR if is_fruit else palette.CYAN
                centre = layout.centre_of(*event.pos)
                tags.append(tag(str(event.points), ink, palette.BLACK, cell, centre))
        yield from spread_out(tags, [], pygame.Rect((0, 0), layout.size))

    def _on_won(self, event: GhostEaten | FruitEaten) -> None:
        now = self._motion.frame
        frame = event.frame or (now.frame if now else 0)  # an injected event has none
        self._won[event.ghost if isinstance(event, GhostEaten) else ""] = frame, event
