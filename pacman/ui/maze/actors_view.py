import math
from collections.abc import Iterator

import pygame

from pacman.bus import EventBus, LifeLost
from pacman.bus.maze_events import GhostEaten, GhostPose, LevelStarted, MazeFrame, Position
from pacman.core import Direction
from pacman.files.preferences import Preferences
from pacman.ui import sprites
from pacman.ui.layout import Layout
from pacman.ui.maze.motion import Motion
from pacman.ui.piece import Piece

MOUTH_FRAMES = 8
CHOMP_DEGREES = (0, 24, 48, 24)  # the arcade's mouth, over each tile that he goes
HEM_SECONDS = 0.17
BOB_SECONDS = 0.6
SPARK_FRAMES = 16
ACTOR_TILES = 1.45  # across

# Parts of the arcade's pauses.
GHOSTS_STAY = 0.35
FOLDING_ENDS = 0.85


class ActorsView:
    """Pac-Man and the ghosts."""

    def __init__(self, bus: EventBus, motion: Motion) -> None:
        self._motion = motion
        self._just_caught = False
        self._catch: MazeFrame | None = None
        self._chomps = False
        self._blue_left = 0
        self._blue_is_ending = False
        self._eaten_on: dict[str, int] = {}
        bus.subscribe(GhostEaten, self._on_ghost_eaten)
        bus.subscribe(LevelStarted, self._on_level)
        bus.subscribe(MazeFrame, self._on_frame)
        bus.subscribe(LifeLost, self._on_life_lost)

    def pieces(
        self, layout: Layout, progress: float, look: Preferences, *, even_if_over: bool
    ) -> Iterator[Piece]:
        motion = self._motion
        now, pacman = motion.frame, motion.pacman(progress, layout.area)
        if not (now and pacman) or (motion.over and not even_if_over):
            return
        size = max(6, 2 * round(layout.tile * ACTOR_TILES / 2))  # even, to centre on a pixel edge
        animating = now.phase in ("dying", "cleared") and now.pause_done > GHOSTS_STAY

        pose, at = pacman
        if animating and now.phase == "dying":
            yield from self._place("pacman", _dying(size, now.pause_done), at, layout)
        elif now.phase != "scoring":  # the points stand in for him
            image = sprites.pacman(size, pose.heading, self._gape(now, at))
            yield from self._place("pacman", image, at, layout)

        if even_if_over or not animating:
            last_meal = max(self._eaten_on.values(), default=0) if now.phase == "scoring" else -1
            for ghost, at in motion.ghosts(progress, layout.area):
                if self._eaten_on.get(ghost.id) != last_meal:
                    image, at = self._ghost(ghost, now, size, look), self._bobbed(ghost, now, at)
                    yield from self._place(ghost.id, image, at, layout)

        # With no pause to die in, sparks show the player where it went wrong.
        age = now.frame - self._catch.frame if self._catch and now.phase == "ready" else 0
        if self._catch and 0 < age <= SPARK_FRAMES:
            image = sprites.sparks(2 * size, age / SPARK_FRAMES)
            yield from self._place("sparks", image, self._catch.pacman.pos, layout)

    def _gape(self, now: MazeFrame, at: Position) -> int:
        if not self._chomps:
            closed = now.phase == "playing" and now.frame // MOUTH_FRAMES % 2
            return 0 if closed else sprites.MOUTH_DEGREES
        if now.phase in ("ready", "cleared"):
            return 0
        steps = len(CHOMP_DEGREES)
        along = at[0] if now.pacman.heading.dx else at[1]
        return CHOMP_DEGREES[(round(along * steps) + steps // 2) % steps]  # widest at a centre

    def _ghost(
        self, ghost: GhostPose, now: MazeFrame, size: int, look: Preferences
    ) -> pygame.Surface:
        seconds = now.frame * self._motion.frame_seconds
        stride = int(seconds / HEM_SECONDS + 1e-6) % 2 if now.phase == "playing" else 0
        if ghost.mode == "eyes":
            return sprites.eyes(size, ghost.heading)
        if ghost.mode == "frightened":
            white = now.flashing if look.flashing else self._blue_is_ending
            return sprites.blue_ghost(size, stride, flashing=white)
        letter = ghost.id.removeprefix("ghost-")[0].upper() if look.ghost_letters else ""
        return sprites.ghost(size, self._motion.colours[ghost.id], ghost.heading, stride, letter)

    def _bobbed(self, ghost: GhostPose, now: MazeFrame, at: Position) -> Position:
        """A ghost that waits in the house paces up and down, though the rules have it still."""
        if ghost.heading or now.phase != "playing" or ghost.mode not in ("waiting", "frightened"):
            return at
        laps = now.frame * self._motion.frame_seconds / BOB_SECONDS
        return at[0], at[1] + 0.25 * math.sin(math.tau * (laps + at[0] / 4))

    def _on_level(self, event: LevelStarted) -> None:
        self._catch, self._chomps = None, event.chomps
        self._eaten_on.clear()

    def _on_ghost_eaten(self, event: GhostEaten) -> None:
        self._eaten_on[event.ghost] = event.frame

    def _on_frame(self, frame: MazeFrame) -> None:
        running_down = 0 < (frame.blue_left or 0) <= self._blue_left
        self._blue_is_ending = running_down and (self._blue_is_ending or frame.flashing)
        self._blue_left = frame.blue_left or 0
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


def _dying(size: int, done: float) -> pygame.Surface:
    """He folds away, and bursts."""
    if done < FOLDING_ENDS:
        folded = (done - GHOSTS_STAY) / (FOLDING_ENDS - GHOSTS_STAY)
        return sprites.pacman(size, Direction.UP, 5 * round(2 + 33 * folded))
    return sprites.sparks(size * 3 // 2, round((done - FOLDING_ENDS) / (1 - FOLDING_ENDS), 1))
