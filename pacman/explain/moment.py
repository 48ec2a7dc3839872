"""One moment of a log, and the decisions that led up to it."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from pacman.core import Tile
from pacman.explain.decoding import tile_of
from pacman.explain.loops import LoopFinder
from pacman.logbook.decoding import DAMAGE, damaged, reading
from pacman.logbook.reader import Line, LogReader

TRAIL_SECONDS = 4.08
TURNS_OF_ONE_GHOST = 5  # that lead up to a moment


class Turn(NamedTuple):
    decision: Line
    frame: Line  # says where Pac-Man was

    @property
    def frame_no(self) -> int:
        return int(self.decision["frame"])


@dataclass
class Moment:
    turns: dict[str, deque[Turn]]  # each ghost's latest
    trail: deque[Line]  # frame lines
    eaten: list[Line] = field(default_factory=list)  # on this level
    deaths: int = 0
    catcher: str | None = None  # the ghost that caught him on this very frame
    last_key: Line | None = None
    restart: int = 0  # the last frame of the life or level before this one
    restarting: bool = False  # on the next frame

    @property
    def frame(self) -> int:
        return int(self.trail[-1]["frame"]) if self.trail else 0

    def eaten_tiles(self, log: LogReader) -> set[Tile]:
        tiles = set()
        for line in self.eaten:
            with reading(line, log):
                tiles.add(tile_of(line["tile"]))
        return tiles


def every_turn(lines: Iterable[Line], ghost: str | None) -> Iterator[Turn]:
    """Of whole frames: one that was cut off does not say where Pac-Man was."""
    decisions: list[Line] = []
    for line in lines:
        if line["event"] == "frame":
            yield from (Turn(decision, line) for decision in decisions)
            decisions.clear()
        elif line["event"] == "ghost_decided" and ghost in (None, line.get("ghost")):
            decisions.append(line)


def find_moment(
    lines: Iterable[Line],
    log: LogReader,
    loops: LoopFinder,
    *,
    ghosts: Iterable[str],
    frame_seconds: float,
    turns_kept: int,
    frame: int | None = None,
    death: int | None = None,
) -> Moment:
    """Reads as far as `frame`, or the `death`th death, or else the end."""
    trail: deque[Line] = deque(maxlen=round(TRAIL_SECONDS / frame_seconds))
    moment = Moment({ghost: deque(maxlen=turns_kept) for ghost in ghosts}, trail)
    waiting: list[Line] = []  # they count once their frame is whole
    stride = loops.stride
    for line in lines:
        if line["event"] != "frame":
            waiting.append(line)
            continue
        moment.catcher = None
        if moment.restarting:
            moment.restart, moment.restarting = moment.frame, False
        trail.append(line)
        if waiting:
            _take_in(waiting, line, moment, log)
            waiting.clear()
        if not line["frame"] % stride:
            loops.see(line)
        if line["frame"] == frame or (moment.catcher and moment.deaths == death):
            return moment
    if death is not None:
        if trail:  # the log may have been cut off in the very frame of the death
            _take_in(waiting, trail[-1], moment, log)
        if moment.catcher and moment.deaths == death:
            return moment
        raise log.no_such("death", death, moment.deaths)
    if frame is not None or not trail:
        raise log.no_such("frame", 1 if frame is None else frame, moment.frame)
    return moment


def _take_in(lines: list[Line], frame_line: Line, moment: Moment, log: LogReader) -> None:
    for line in lines:
        event = line["event"]
        try:
            if event == "ghost_decided":
                moment.turns[_ghost_of(line, moment)].append(Turn(line, frame_line))
            elif event == "pellet_eaten":
                moment.eaten.append(line)
            elif event == "command" and line["name"] == "move":
                moment.last_key = line
            elif event == "life_lost":
                moment.deaths, moment.catcher = moment.deaths + 1, _ghost_of(line, moment)
            elif event == "phase_changed":
                moment.restarting = line["phase"] == "ready"
            elif event == "level_started":
                moment.eaten, moment.restart = [], line["frame"] - 1
        except DAMAGE as error:
            raise damaged(line, log, error) from None


def _ghost_of(line: Line, moment: Moment) -> str:
    if line["ghost"] not in moment.turns:
        raise ValueError("its ghost is not on the map")
    return str(line["ghost"])
