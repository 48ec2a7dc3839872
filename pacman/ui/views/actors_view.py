from collections.abc import Iterator

import pygame

from pacman.bus import EventBus, LifeLost
from pacman.core import Direction
from pacman.games.maze.events import LevelStarted, MazeFrame
from pacman.ui import palette, sprites
from pacman.ui.layout import Layout
from pacman.ui.motion import Motion, Position
from pacman.ui.views.piece import Piece

MOUTH_FRAMES = 8
HEM_FRAMES = 5
SPARK_FRAMES = 16
ACTOR_TILES = 1.45  # across


class ActorsView:
    """Pac-Man and the ghosts."""

    def __init__(self, bus: EventBus, motion: Motion) -> None:
        self._motion = motion
        self._just_caught = False
        self._catch: MazeFrame | None = None
        bus.subscribe(LevelStarted, self._on_level)
        bus.subscribe(MazeFrame, self._on_frame)
        bus.subscribe(LifeLost, self._on_life_lost)

    def pieces(self, layout: Layout, progress: float, *, even_if_over: bool) -> Iterator[Piece]:
        motion = self._motion
        now, pacman = motion.frame, motion.pacman(progress, layout.area)
        if not (now and pacman) or (motion.over and not even_if_over):
            return
        size = max(6, 2 * round(layout.tile * ACTOR_TILES / 2))  # even, to centre on a pixel edge
        playing = now.phase == "playing"

        pose, at = pacman
        closed = playing and now.frame // MOUTH_FRAMES % 2
        image = sprites.pacman(size, None if closed else pose.heading)
        yield from self._place("pacman", image, at, layout)

        stride = now.frame // HEM_FRAMES % 2 if playing else 0
        for index, (ghost, at) in enumerate(motion.ghosts(progress, layout.area)):
            image = sprites.ghost(size, palette.of_ghost(index), ghost.heading, stride)
            yield from self._place(ghost.id, image, at, layout)

        # Everyone is back at the start at once, so sparks show the player where it went wrong.
        if self._catch and 0 < (age := now.frame - self._catch.frame) <= SPARK_FRAMES:
            image = sprites.sparks(2 * size, age / SPARK_FRAMES)
            yield from self._place("sparks", image, self._catch.pacman.pos, layout)

    def _on_level(self, event: LevelStarted) -> None:
        self._catch = None

    def _on_frame(self, frame: MazeFrame) -> None:
        if self._just_caught:
            self._catch, self._just_caught = frame, False

    def _on_life_lost(self, event: LifeLost) -> None:
        self._just_caught = True

    def _place(
        self, name: str, image: pygame.Surface, at: Position, layout: Layout
    ) -> Iterator[Piece]:
        """Cut off at the maze's edge. What has left by a tunnel shows at its other end."""
        maze_box = pygame.Rect(layout.maze_box)
        box = image.get_rect(center=layout.centre_of(*at))
        if maze_box.contains(box):
            yield Piece(name, image, box.topleft)
            return
        boxes = [box]
        tile = layout.area.wrap(round(at[0]), round(at[1]))
        for way in Direction:
            beside = self._motion.maze and self._motion.maze.neighbour(tile, way)
            if beside and beside != (tile.x + way.dx, tile.y + way.dy):
                boxes.append(box.move(-way.dx * maze_box.width, -way.dy * maze_box.height))
        for whole in boxes:
            if seen := whole.clip(maze_box):
                yield Piece(name, image, seen.topleft, seen.move(-whole.x, -whole.y))
