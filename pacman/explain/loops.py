"""Finding ghosts that circle in a small loop."""

import heapq
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pacman.core import Area, Tile
from pacman.core.words import place
from pacman.logbook.reader import DAMAGE, Frame, Line, LogReader

# Only a small loop that lasts is reported: in scatter mode, a ghost is meant to circle a block.
MOST_TILES = 12
LEAST_LAPS = 3
LEAST_SECONDS = 5.1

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


class LoopFinder:
    """Follows each ghost from tile to tile, counts its loops, and keeps the longest of them."""

    def __init__(self, log: LogReader, top_speed: float, frame_seconds: float) -> None:
        self.count = 0
        # Skip as many frames as a ghost needs for half a tile. That misses no tile.
        self._stride = max(1, int(0.5 / top_speed)) if top_speed else 1000
        self._log = log
        self._least_frames = round(LEAST_SECONDS / frame_seconds)
        self._tracks: dict[str, _Track] = {}
        self._longest: list[Loop] = []

    def watch(self, frames: Iterable[Frame]) -> Iterator[Frame]:
        """Pass the frames on, and look for loops in them."""
        stride = self._stride
        for frame in frames:
            if (frame_line := frame[1]) and not frame_line["frame"] % stride:
                self._follow_ghosts(frame_line)
            yield frame

    def _follow_ghosts(self, frame_line: Line) -> None:
        try:
            if frame_line["phase"] != "playing":
                self.end_all()
                return
            for ghost in frame_line["ghosts"]:
                name, (x, y) = ghost["id"], ghost["pos"]
                if not (track := self._tracks.get(name)):
                    track = self._tracks[name] = _Track(name, self._least_frames)
                tile = round(x), round(y)
                if tile != track.tile and (loop := track.enter(tile, frame_line["frame"])):
                    self._keep(loop)
        except DAMAGE as error:
            raise self._log.damaged(frame_line, error) from None

    def unfinished(self) -> list[Loop]:
        return [loop for track in self._tracks.values() if (loop := track.loop())]

    def end_all(self) -> None:
        for loop in self.unfinished():
            self._keep(loop)
        self._tracks.clear()

    def longest(self) -> list[Loop]:
        return sorted(self._longest, key=lambda loop: (loop.first_frame, loop.ghost))

    def _keep(self, loop: Loop) -> None:
        self.count += 1
        self._longest = heapq.nlargest(LOOPS_KEPT, [*self._longest, loop])


class _Track:
    """One ghost's last tiles. The ghost is in a loop while they repeat, every `_period` tiles."""

    def __init__(self, ghost: object, least_frames: int) -> None:
        self._least_frames = least_frames
        self.tile: tuple[int, int] | None = None
        self._ghost = str(ghost)
        self._tiles: deque[tuple[int, int]] = deque(maxlen=MOST_TILES)  # the latest first
        self._frames: deque[int] = deque(maxlen=MOST_TILES)
        self._period = self._repeats = self._first_frame = 0

    def enter(self, tile: tuple[int, int], frame: int) -> Loop | None:
        """Record a move to `tile`. Return the loop that the move ends, if there is one."""
        broken = None
        if self._period and self._tiles[self._period - 1] == tile:
            self._repeats += 1
        elif self._period or tile in self._tiles:
            broken = self.loop()
            self._period = self._tiles.index(tile) + 1 if tile in self._tiles else 0
            self._repeats, self._first_frame = 0, self._frames[self._period - 1]
        self.tile = tile
        self._tiles.appendleft(tile)
        self._frames.appendleft(frame)
        return broken

    def loop(self) -> Loop | None:
        if not self._period:
            return None
        laps, frames = 1 + self._repeats // self._period, self._frames[0] - self._first_frame
        if laps < LEAST_LAPS or frames < self._least_frames:
            return None
        tiles = tuple(Tile(*tile) for tile in self._tiles)[: self._period]
        return Loop(frames, self._first_frame, self._ghost, laps, tiles)
