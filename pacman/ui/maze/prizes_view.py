from collections.abc import Iterator

import pygame

from pacman.bus import EventBus
from pacman.bus.maze_events import FruitEaten, GhostEaten, LevelStarted
from pacman.ui.draw import art, palette
from pacman.ui.draw.layout import Layout
from pacman.ui.draw.sprite import Sprite, centred, spread_out, tag
from pacman.ui.maze.motion import Motion

GHOST_POINTS_SECONDS = 1
FRUIT_POINTS_SECONDS = 2
BURST_SECONDS = 0.5
CHAIN_COLOURS = (palette.CYAN, palette.GREEN, palette.YELLOW, palette.ORANGE)


def place_in_chain(eaten: GhostEaten) -> int:
    """From 0 for 200 points, to 3 for 1600."""
    return min((eaten.points // 400).bit_length(), len(CHAIN_COLOURS) - 1)


class PrizesView:
    """Points, shown where they were won."""

    def __init__(self, bus: EventBus, motion: Motion) -> None:
        self._motion = motion
        # Each event, with the frame that it came on.
        self._won: dict[str, tuple[int, GhostEaten | FruitEaten]] = {}
        bus.subscribe(LevelStarted, lambda _: self._won.clear())
        bus.subscribe(GhostEaten, self._on_won)
        bus.subscribe(FruitEaten, self._on_won)

    def around(self, actors: list[Sprite], layout: Layout) -> list[Sprite]:
        """Add the points to `actors`. Points go on top only while play waits."""
        frame, points = self._motion.frame, list(self._points(layout))
        waits = frame and frame.phase == "scoring"
        return actors + points if waits else points + actors

    def _points(self, layout: Layout) -> Iterator[Sprite]:
        frame = self._motion.frame
        if not self._won or (frame and frame.phase not in ("playing", "scoring")):
            return
        tags = []
        for won_on, event in self._won.values():
            is_fruit = isinstance(event, FruitEaten)
            seconds = FRUIT_POINTS_SECONDS if is_fruit else GHOST_POINTS_SECONDS
            age, centre = frame.frame - won_on if frame else 0, layout.centre_of(*event.pos)
            if age > round(seconds / self._motion.frame_seconds):
                continue
            place = place_in_chain(event) if isinstance(event, GhostEaten) else 0
            colour = palette.DOOR if is_fruit else CHAIN_COLOURS[place]
            cell = max(8, layout.tile * (3 + place) // 4)
            tags.append(tag(str(event.points), colour, palette.BLACK, cell, centre))
            spread = round(age * self._motion.frame_seconds / BURST_SECONDS, 1)
            if not is_fruit and 0 <= spread < 1:
                burst = art.sparks(layout.tile * (4 + 2 * place), spread, colour)
                yield centred("burst", burst, centre)
        yield from spread_out(tags, [], pygame.Rect((0, 0), layout.size))

    def _on_won(self, event: GhostEaten | FruitEaten) -> None:
        frame = self._motion.frame
        # An event that a test publishes has no frame.
        won_on = event.frame or (frame.frame if frame else 0)
        self._won[event.ghost if isinstance(event, GhostEaten) else ""] = won_on, event
