"""Finding ghosts that circle: that go round the same tiles, lap after lap."""

import heapq
import math
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pacman.bus.maze_events import MazeFrame, Position
from pacman.core import Area, Tile
from pacman.core.words import place
from pacman.logbook.reader import DAMAGE, Frame, Line, LogReader

LEAST_SECONDS = 5.1
# A small loop counts in any mode. A larger one goes round a block, as a ghost is meant to in
# scatter mode, or when Pac-Man leads it round. So it counts only in chase mode, and only if he
# leads fewer than half of the laps.
SMALL_TILES = 12
LEAST_SMALL_LAPS = 3
LEAST_LARGE_LAPS = 2  # a whole chase may be too short for three
NEAR_TILES = 2  # how near Pac-Man is to a loop, or to where he was a lap ago, if he leads the lap

LOOPS_KEPT = 4


class Loop(NamedTuple):
    frames: int
    first_frame: int
    ghost: str
    laps: int
    tiles: tuple[Tile, ...]

    @property
    def last_frame(self) -> int:
        return self.first_frame + self.frames

    def __str__(self) -> str:
        left, top, width, height = Area.around(self.tiles)
        return (
            f"{self.ghost} circled a loop of {len(set(self.tiles))} tiles, "
            f"{place((left, top))} to {place((left + width - 1, top + height - 1))}, "
            f"{self.laps} times, from frame {self.first_frame} to {self.last_frame}."
        )


class Loops:
    """Follows each ghost from tile to tile, counts its loops, and keeps the longest of them."""

    def __init__(self, top_speed: float, frame_seconds: float) -> None:
        self.count = 0
        self.frames = Counter[str]()  # that each ghost spent in loops that have ended
        # Skip as many frames as a ghost needs for half a tile. That misses no tile.
        self._stride = max(1, int(0.5 / top_speed)) if top_speed else 1000
        self._least_frames = round(LEAST_SECONDS / frame_seconds)
        self._tracks: dict[str, _Track] = {}
        self._longest: list[Loop] = []
        self._counted_to: dict[str, int] = {}

    def on_frame(self, frame: MazeFrame) -> None:
        if frame.frame % self._stride:
            return
        if frame.phase != "playing":
            self.end_all()
            return
        tracks = self._tracks
        for ghost in frame.ghosts:
            (x, y), track = ghost.pos, tracks.get(ghost.id)
            # Most often the ghost is on the same tile, and this is the quickest way to tell.
            if not (track and -0.5 < x - track.x < 0.5 and -0.5 < y - track.y < 0.5):
                self._follow(ghost.id, ghost.pos, ghost.mode, frame.pacman.pos, frame.frame)

    def unfinished(self) -> list[Loop]:
        return [loop for track in self._tracks.values() if (loop := track.loop())]

    def end_all(self) -> None:
        for loop in self.unfinished():
            self._keep(loop)
        self._tracks.clear()

    def longest(self) -> list[Loop]:
        return sorted(self._longest, key=lambda loop: (loop.first_frame, loop.ghost))

    def _follow(self, ghost: str, pos: Position, mode: str, pacman: Position, frame: int) -> None:
        if not (track := self._tracks.get(ghost)):
            track = self._tracks[ghost] = _Track(ghost, self._least_frames)
        x, y = pos
        tile = round(x), round(y)
        if y % 1 == 0.5:  # a ghost that bobs in the house goes so far, and stays on its tile
            return
        if tile != (track.x, track.y) and (loop := track.enter(tile, mode, pacman, frame)):
            self._keep(loop)

    def _keep(self, loop: Loop) -> None:
        self.count += 1
        self._longest = heapq.nlargest(LOOPS_KEPT, [*self._longest, loop])
        # A loop's first lap may begin within the loop before.
        start = max(loop.first_frame, self._counted_to.get(loop.ghost, 0))
        self.frames[loop.ghost] += loop.last_frame - start
        self._counted_to[loop.ghost] = loop.last_frame


class LoopFinder(Loops):
    """Finds the loops in a log's lines."""

    def __init__(self, log: LogReader, top_speed: float, frame_seconds: float) -> None:
        super().__init__(top_speed, frame_seconds)
        self._log = log

    def watch(self, frames: Iterable[Frame]) -> Iterator[Frame]:
        """Pass the frames on, and look for loops in them."""
        stride = self._stride
        for frame in frames:
            if (frame_line := frame[1]) and not frame_line["frame"] % stride:
                self._on_line(frame_line)
            yield frame

    def _on_line(self, line: Line) -> None:
        try:
            if line["phase"] != "playing":
                self.end_all()
                return
            for ghost in line["ghosts"]:
                name, pos = ghost["id"], ghost["pos"]
                (x, y), track = pos, self._tracks.get(name)
                if not (track and -0.5 < x - track.x < 0.5 and -0.5 < y - track.y < 0.5):
                    self._follow(name, pos, ghost["mode"], line["pacman"]["pos"], line["frame"])
        except DAMAGE as error:
            raise self._log.damaged(line, error) from None


class _Track:
    """One ghost's last tiles. The ghost is in a loop while they repeat, every `_period` steps.

    A step is a move to the next tile. Memory grows with the tiles visited, and not with the steps.
    """

    def __init__(self, ghost: object, least_frames: int) -> None:
        self.x = self.y = -9  # the latest tile; no maze has this one
        self._ghost = str(ghost)
        self._least_frames = least_frames
        self._tiles: list[tuple[int, int]] = []  # the latest last
        # For each tile, the step and the frame of its last visit, and where Pac-Man was then.
        self._visits: dict[tuple[int, int], tuple[int, int, Position]] = {}
        self._step = self._frame = 0
        self._chase_steps = 0  # in a row, up to the latest
        self._period = self._first_frame = 0
        self._repeats = self._laps_led = 0

    def enter(self, tile: tuple[int, int], mode: str, pacman: Position, frame: int) -> Loop | None:
        """Record a move to `tile`. Return the loop that the move ends, if there is one."""
        tiles, visits, period, broken = self._tiles, self._visits, self._period, None
        self._step = step = self._step + 1
        self._chase_steps = self._chase_steps + 1 if mode == "chase" else 0
        if period and tiles[-period] == tile and (period <= SMALL_TILES or self._chase_steps):
            self._repeats += 1
            if period > SMALL_TILES and not self._repeats % period:
                self._laps_led += self._was_led(pacman)
        elif period or tile in visits:
            broken = self.loop() if self._repeats else None
            last_step, self._first_frame, _ = visits.get(tile, (step, frame, pacman))
            lap = step - last_step
            counts = lap <= SMALL_TILES or lap < self._chase_steps
            self._period = lap if counts and lap <= len(tiles) else 0
            self._repeats = self._laps_led = 0
        self.x, self.y = tile
        self._frame = frame
        visits[tile] = step, frame, pacman
        tiles.append(tile)
        if len(tiles) > 8 * len(visits):  # a lap leaves each tile by each of four ways at most
            del tiles[: -max(4 * len(visits), self._period)]
        return broken

    def loop(self) -> Loop | None:
        period, frames = self._period, self._frame - self._first_frame
        if not period or frames < self._least_frames:
            return None
        laps = 1 + self._repeats // period
        if period <= SMALL_TILES:
            counts = laps >= LEAST_SMALL_LAPS
        else:
            judged = laps - 1  # a lap is known to be one only when it is repeated
            counts = laps >= LEAST_LARGE_LAPS and 2 * self._laps_led < judged
        if not counts:
            return None
        tiles = tuple(Tile(*tile) for tile in reversed(self._tiles[-period:]))
        return Loop(frames, self._first_frame, self._ghost, laps, tiles)

    def _was_led(self, pacman: Position) -> bool:
        """Whether Pac-Man ran round this lap's block, or round another in step with the ghost."""
        lap = self._tiles[-self._period :]
        places = [self._visits[tile][2] for tile in lap]
        if all(math.dist(pacman, earlier) <= NEAR_TILES for earlier in places):
            return False  # he stayed put, and the ghost did not reach him
        xs, ys = zip(*lap, strict=True)
        left, right = min(xs) - NEAR_TILES, max(xs) + NEAR_TILES
        top, bottom = min(ys) - NEAR_TILES, max(ys) + NEAR_TILES
        near = sum(left <= x <= right and top <= y <= bottom for x, y in places)
        return 2 * near >= len(places) or math.dist(pacman, places[0]) <= NEAR_TILES
