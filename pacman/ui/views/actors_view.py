from collections.abc import Iterator

import pygame

from pacman.bus import EventBus, GameOver, LifeLost
from pacman.core import Direction, Maze
from pacman.games.maze.events import LevelStarted, MazeFrame
from pacman.ui import palette, sprites
from pacman.ui.layout import Layout
from pacman.ui.views.piece import Piece

MOUTH_FRAMES = 8
HEM_FRAMES = 5
SPARK_FRAMES = 16
ACTOR_TILES = 1.45  # across

Position = tuple[float, float]


class ActorsView:
    """Pac-Man and the ghosts, drawn between their last two positions."""

    def __init__(self, bus: EventBus) -> None:
        self._maze: Maze | None = None
        self._frames: tuple[MazeFrame, MazeFrame] | None = None  # the one before, and the latest
        self._vanished = False
        self._just_caught = False
        self._catch: MazeFrame | None = None
        bus.subscribe(LevelStarted, self._on_level)
        bus.subscribe(MazeFrame, self._on_frame)
        bus.subscribe(LifeLost, self._on_life_lost)
        bus.subscribe(GameOver, self._on_over)

    def pieces(self, layout: Layout, progress: float) -> Iterator[Piece]:
        if not self._frames or self._vanished:
            return
        before, now = self._frames
        size = max(6, 2 * round(layout.tile * ACTOR_TILES / 2))  # even, to centre on a pixel edge
        playing = now.phase == "playing"

        closed = playing and now.frame // MOUTH_FRAMES % 2
        image = sprites.pacman(size, None if closed else now.pacman.heading)
        at = _between(before.pacman.pos, now.pacman.pos, progress, layout)
        yield from self._place("pacman", image, at, layout)

        stride = now.frame // HEM_FRAMES % 2 if playing else 0
        for index, (was, ghost) in enumerate(zip(before.ghosts, now.ghosts, strict=True)):
            colour = palette.GHOSTS[index % len(palette.GHOSTS)]
            image = sprites.ghost(size, colour, ghost.heading, stride)
            at = _between(was.pos, ghost.pos, progress, layout)
            yield from self._place(ghost.id, image, at, layout)

        # Everyone is back at the start at once, so sparks show the player where it went wrong.
        if self._catch and 0 < (age := now.frame - self._catch.frame) <= SPARK_FRAMES:
            image = sprites.sparks(2 * size, age / SPARK_FRAMES)
            yield from self._place("sparks", image, self._catch.pacman.pos, layout)

    def _on_level(self, event: LevelStarted) -> None:
        self._maze = event.maze
        self._frames = self._catch = None
        self._vanished = False

    def _on_frame(self, frame: MazeFrame) -> None:
        # The jump back to the start is no movement.
        before = self._frames[1] if self._frames and frame.phase == "playing" else frame
        self._frames = before, frame
        if self._just_caught:
            self._catch, self._just_caught = frame, False

    def _on_life_lost(self, event: LifeLost) -> None:
        self._just_caught = True

    def _on_over(self, event: GameOver) -> None:
        self._vanished = True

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
            beside = self._maze and self._maze.neighbour(tile, way)
            if beside and beside != (tile.x + way.dx, tile.y + way.dy):
                boxes.append(box.move(-way.dx * maze_box.width, -way.dy * maze_box.height))
        for whole in boxes:
            if seen := whole.clip(maze_box):
                yield Piece(name, image, seen.topleft, seen.move(-whole.x, -whole.y))


def _between(start: Position, end: Position, progress: float, layout: Layout) -> Position:
    def along(was: float, now: float, first: int, tiles: int) -> float:
        step = now - was
        if abs(step) > tiles / 2:  # the short way is through the tunnel
            step -= tiles if step > 0 else -tiles
        edge = first - 0.5
        return (was + step * progress - edge) % tiles + edge

    area = layout.area
    x = along(start[0], end[0], area.left, area.width)
    y = along(start[1], end[1], area.top, area.height)
    return x, y
