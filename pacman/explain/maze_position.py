"""Pac-Man's position, as far as a log has been read. It comes from the lines, not from a replay."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator

from pacman.core import Tile
from pacman.explain.decoding import tile_of
from pacman.logbook.reader import DAMAGE, Frame, Line, LogReader

TRAIL_SECONDS = 4.08


class MazePosition:
    def __init__(self, log: LogReader, ghosts: Collection[str], frame_seconds: float) -> None:
        self.trail = deque[Line](maxlen=round(TRAIL_SECONDS / frame_seconds))  # `frame` lines
        self.last_key: Line | None = None  # the player's last `move` command
        self.restart = 0  # the last frame of the previous life or level
        self._log = log
        self._ghosts = ghosts
        self._eaten: list[Line] = []  # on this level
        self._restarts_next_frame = False

    def watch(self, frames: Iterable[Frame], *, with_cut_off_frame: bool) -> Iterator[Frame]:
        """Pass the frames on, and keep up with them.

        A frame that the log breaks off in has no positions. It is dropped, unless
        `with_cut_off_frame` is set: then it gets the positions of the frame before.
        """
        trail = self.trail
        for events, frame_line in frames:
            if frame_line:
                if self._restarts_next_frame:
                    self.restart, self._restarts_next_frame = trail[-1]["frame"], False
                trail.append(frame_line)
            elif not (with_cut_off_frame and trail):
                return
            for line in events:
                self._apply(line)
            yield events, trail[-1]

    def eaten_tiles(self) -> set[Tile]:
        tiles = set()
        for line in self._eaten:
            with self._log.reading(line):
                tiles.add(tile_of(line["tile"]))
        return tiles

    def _apply(self, line: Line) -> None:
        event = line["event"]
        try:  # `reading` would be too slow for every line
            if event in ("ghost_decided", "life_lost") and line["ghost"] not in self._ghosts:
                raise ValueError("its ghost is not on the map")
            if event == "pellet_eaten":
                self._eaten.append(line)
            elif event == "command" and line["name"] == "move":
                self.last_key = line
            elif event == "phase_changed":
                self._restarts_next_frame = line["phase"] == "ready"
            elif event == "level_started":
                self._eaten, self.restart = [], line["frame"] - 1
        except DAMAGE as error:
            raise self._log.damaged(line, error) from None
