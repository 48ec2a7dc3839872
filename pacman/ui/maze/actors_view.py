import math
from collections.abc import Iterator

import pygame

from pacman.bus import EventBus, GameOver
from pacman.bus.maze_events import GhostEaten, GhostPose, LevelStarted, MazeFrame, Position
from pacman.core import Direction
from pacman.files.preferences import Preferences
from pacman.ui.draw import art, palette
from pacman.ui.draw.layout import Layout
from pacman.ui.draw.sprite import Sprite, centred, clipped, small_cell, tag
from pacman.ui.latest import Latest
from pacman.ui.maze.catch import Catch
from pacman.ui.maze.motion import Motion

MOUTH_FRAMES = 8
HEM_SECONDS = 0.17
BOB_SECONDS = 0.6
ACTOR_TILES = 1.45  # across

# The share of a pause for which the ghosts stay, and by which Pac-Man has folded away.
GHOSTS_STAY = 0.35
FOLDING_ENDS = 0.85


class ActorsView:
    """Pac-Man and the ghosts."""

    def __init__(self, bus: EventBus, latest: Latest, motion: Motion, catch: Catch) -> None:
        self._latest = latest
        self._motion = motion
        self._catch = catch
        self._blue_left = 0
        self._blue_is_ending = False
        self._eaten_on: dict[str, int] = {}
        bus.subscribe(GhostEaten, self._on_ghost_eaten)
        bus.subscribe(LevelStarted, self._on_level)
        bus.subscribe(MazeFrame, self._on_frame)

    def sprites(
        self, layout: Layout, progress: float, preferences: Preferences, mark: str = ""
    ) -> Iterator[Sprite]:
        """A steered ghost gets `mark`, which names its player."""
        overlay = self._latest.controls.overlay  # it keeps the actors in sight, to be studied
        frame, at = self._motion.frame, self._motion.pacman(progress)
        if not (frame and at) or (self._latest.of(GameOver, since=LevelStarted) and not overlay):
            return
        ghosts = self._motion.ghosts(progress)
        if caught := self._catch.picture():
            frame, at = caught, caught.pacman.pos
            ghosts = ((ghost, ghost.pos) for ghost in caught.ghosts)
        # An even size can be centred on a pixel's edge.
        size = max(6, 2 * round(layout.tile * ACTOR_TILES / 2))
        animating = frame.phase in ("dying", "cleared") and frame.pause_done > GHOSTS_STAY

        if animating and frame.phase == "dying":
            yield from self._place("pacman", _dying(size, frame.pause_done), at, layout)
        elif frame.phase != "scoring":  # in "scoring", the points are drawn in Pac-Man's place
            image = art.pacman(size, frame.pacman.heading, self._mouth_degrees(frame, at))
            yield from self._place("pacman", image, at, layout)

        if overlay or not animating:
            # In "scoring", the points are drawn in place of Pac-Man and the ghost that he ate.
            hidden_on = max(self._eaten_on.values(), default=0) if frame.phase == "scoring" else -1
            for ghost, at in ghosts:
                if self._eaten_on.get(ghost.id) != hidden_on:
                    image = self._ghost(ghost, frame, size, preferences)
                    yield from self._place(ghost.id, image, self._bobbed(ghost, frame, at), layout)
                    if mark and ghost.steered and not overlay:  # the overlay has its own label
                        yield self._players_mark(mark, ghost, at, layout)

    def _players_mark(self, mark: str, ghost: GhostPose, at: Position, layout: Layout) -> Sprite:
        cell, (x, top) = small_cell(layout.unit), layout.centre_of(at[0], at[1] - ACTOR_TILES / 2)
        colour = self._motion.colours[ghost.id]
        return tag(mark, palette.WHITE, palette.dimmed(colour, 0.6), cell, (x, top - cell * 3 // 4))

    def _mouth_degrees(self, frame: MazeFrame, at: Position) -> int:
        if not (self._motion.level and self._motion.level.chomps):
            closed = frame.phase == "playing" and frame.frame // MOUTH_FRAMES % 2
            return 0 if closed else art.MOUTH_DEGREES
        if frame.phase in ("ready", "cleared"):
            return 0
        steps = len(art.CHOMP_DEGREES)
        along = at[0] if frame.pacman.heading.dx else at[1]
        # The mouth opens and closes once in each tile, and is widest at its centre.
        return art.CHOMP_DEGREES[(round(along * steps) + steps // 2) % steps]

    def _ghost(
        self, ghost: GhostPose, frame: MazeFrame, size: int, preferences: Preferences
    ) -> pygame.Surface:
        seconds = frame.frame * self._motion.frame_seconds
        stride = int(seconds / HEM_SECONDS + 1e-6) % 2 if frame.phase == "playing" else 0
        if ghost.mode == "eyes":
            return art.eyes(size, ghost.heading)
        if ghost.mode == "frightened":
            white = frame.flashing if preferences.flashing else self._blue_is_ending
            return art.blue_ghost(size, stride, flashing=white)
        letter = ghost.id.removeprefix("ghost-")[0].upper() if preferences.ghost_letters else ""
        return art.ghost(size, self._motion.colours[ghost.id], ghost.heading, stride, letter)

    def _bobbed(self, ghost: GhostPose, frame: MazeFrame, at: Position) -> Position:
        """Move a ghost that waits in the house up and down. In the rules it stands still."""
        if ghost.heading or frame.phase != "playing" or ghost.mode not in ("waiting", "frightened"):
            return at
        laps = frame.frame * self._motion.frame_seconds / BOB_SECONDS
        return at[0], at[1] + 0.25 * math.sin(math.tau * (laps + at[0] / 4))

    def _on_level(self, event: LevelStarted) -> None:
        self._eaten_on.clear()

    def _on_ghost_eaten(self, event: GhostEaten) -> None:
        self._eaten_on[event.ghost] = event.frame

    def _on_frame(self, frame: MazeFrame) -> None:
        running_down = 0 < (frame.blue_left or 0) <= self._blue_left
        self._blue_is_ending = running_down and (self._blue_is_ending or frame.flashing)
        self._blue_left = frame.blue_left or 0

    def _place(
        self, name: str, image: pygame.Surface, at: Position, layout: Layout
    ) -> list[Sprite]:
        """Clip an actor to the maze. The part that is in a tunnel shows at its other end."""
        maze_box, (x, y) = pygame.Rect(layout.maze_box), layout.centre_of(*at)
        if self._latest.controls.overlay:  # one who is in a tunnel's unseen part shows at its mouth
            x = max(maze_box.left, min(x, maze_box.right))
        box = image.get_rect(center=(x, y))
        sprites = [Sprite(name, image, box.topleft)]
        if maze_box.contains(box):
            return sprites
        tile = layout.area.wrap(round(at[0]), round(at[1]))
        for way in Direction:
            beside = self._motion.level and self._motion.level.maze.neighbour(tile, way)
            if beside and beside != (tile.x + way.dx, tile.y + way.dy):
                other_end = x - way.dx * maze_box.width, y - way.dy * maze_box.height
                sprites.append(centred(name, image, other_end))
        return list(clipped(sprites, maze_box))


def _dying(size: int, done: float) -> pygame.Surface:
    """Draw Pac-Man folding away and then bursting, as `done` goes from 0 to 1."""
    if done < FOLDING_ENDS:
        folded = (done - GHOSTS_STAY) / (FOLDING_ENDS - GHOSTS_STAY)
        return art.pacman(size, Direction.UP, 5 * round(2 + 33 * folded))
    return art.sparks(size * 3 // 2, round((done - FOLDING_ENDS) / (1 - FOLDING_ENDS), 1))
