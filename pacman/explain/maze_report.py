"""What Pac-Man adds to a report: where everyone is, loops, and a map beside each decision."""

from bisect import bisect_right
from collections import deque
from collections.abc import Collection, Iterable, Iterator

from pacman.bus.maze_events import LevelStarted
from pacman.core import Tile
from pacman.explain import wording
from pacman.explain.decoding import decision_of, frame_of, keyframe_of, pacman_tile_of, tile_of
from pacman.explain.loops import LoopFinder
from pacman.explain.report import Paragraph, Report
from pacman.explain.selection import Decision, Query, Selection, every_decision, select
from pacman.explain.sketch import LEGEND, illustrated
from pacman.logbook.reader import DAMAGE, Frame, Line, LogReader
from pacman.rules.game import MazeGame

TRAIL_SECONDS = 4.08


def ghosts_of(game: MazeGame, query: Query, log: LogReader) -> Collection[str]:
    """The ghosts of every level, in order. Raises InputError if the query names another."""
    ghosts = game.setup.ghost_names()
    if query.ghost is not None and query.ghost not in ghosts:
        valid = f"its ghosts are {', '.join(ghosts)}" if ghosts else "it has no ghosts"
        raise log.error(f"there is no ghost '{query.ghost}' in this log; {valid}")
    return ghosts


class MazeReport(Report):
    """The maps name the ghosts, so this report reads a log only as far as the query needs."""

    def __init__(self, log: LogReader, query: Query, game: MazeGame) -> None:
        super().__init__(log, query)
        self.game = game
        self._ghosts = ghosts_of(game, query, log)
        self._loops = LoopFinder(log, game.top_ghost_speed, game.frame_seconds)
        self.trail = deque[Line](maxlen=round(TRAIL_SECONDS / game.frame_seconds))  # `frame` lines
        self.restart = 0  # the last frame of the previous life or level
        self._restarts_next_frame = False
        self._last_key: Line | None = None  # the player's last `move` command
        self._eaten: list[Line] = []  # on this level
        self._level_starts: list[Line] = []  # the `level_started` lines so far
        self._keyframe: tuple[Line | None, LevelStarted] = None, game.keyframe()  # the latest used

    def every_decision(self, frames: Iterable[Frame]) -> Iterator[Decision]:
        """Leave out a frame that the log breaks off in: it does not say where Pac-Man was."""
        self.log.skip_quiet_frames = True
        decisions = every_decision(self._watch_levels(frames), self.query)
        yield from (each for each in decisions if each.frame_line)
        self._finish_extract(frames)

    def select(self, frames: Iterable[Frame]) -> Selection:
        watched = self._watch(self._loops.watch(self._watch_levels(frames)))
        selection = select(watched, self.query, self.log, self._ghosts)
        if not self.trail:
            raise self.log.no_such("frame", 1, 0)
        self._finish_extract(frames)
        # A decision made before everyone went back to the start cannot have led to this death.
        since = self.restart if self.query.death is not None else 0
        return selection._replace(decisions=[d for d in selection.decisions if d.frame > since])

    def selection_text(self, selection: Selection) -> Iterator[Paragraph]:
        yield from ([line] for line in self._position_lines(selection))
        yield from ([str(x)] for x in self._loops.unfinished() if x.ghost in selection.ghosts)
        if selection.decisions:
            yield [""]
        yield from self.decisions_text(selection.decisions)

    def decisions_text(self, decisions: Iterable[Decision]) -> Iterator[Paragraph]:
        legend = list(LEGEND)
        for line, frame_line in decisions:
            assert frame_line
            decision = decision_of(line, self.log)
            maze = self.keyframe_at(decision.frame).maze
            pacman = pacman_tile_of(line, frame_line, self.log, maze)
            yield [*legend, "", *illustrated(wording.sentence(decision), decision, pacman, maze)]
            legend = []

    def keyframe_at(self, frame: int) -> LevelStarted:
        """A keyframe with the maze of that frame, which must have been read already."""
        started = bisect_right(self._level_starts, frame, key=lambda line: line["frame"])
        line = self._level_starts[started - 1] if started else None
        if line and line is not self._keyframe[0]:
            self._keyframe = line, keyframe_of(line, self.log, self.game)
        return self._keyframe[1]

    def _finish_extract(self, frames: Iterable[Frame]) -> None:
        """Only an extract's last line shows whether it was played again correctly."""
        if self.log.is_extract:
            deque(frames, maxlen=0)

    def _watch_levels(self, frames: Iterable[Frame]) -> Iterator[Frame]:
        for frame in frames:
            for line in frame[0]:
                if line["event"] == "level_started":
                    self._level_starts.append(line)
            yield frame

    def eaten_tiles(self) -> set[Tile]:
        tiles = set()
        for line in self._eaten:
            with self.log.reading(line):
                tiles.add(tile_of(line["tile"]))
        return tiles

    def _watch(self, frames: Iterable[Frame]) -> Iterator[Frame]:
        """Pass the frames on, and note the position from their lines.

        A frame that the log breaks off in has no positions, so it is dropped. If the query is
        about a death, which may be in that frame, it gets the positions of the frame before.
        """
        trail = self.trail
        for events, frame_line in frames:
            if frame_line:
                if self._restarts_next_frame:
                    self.restart, self._restarts_next_frame = trail[-1]["frame"], False
                trail.append(frame_line)
            elif self.query.death is None or not trail:
                return
            for line in events:
                self._note(line)
            yield events, trail[-1]

    def _note(self, line: Line) -> None:
        event = line["event"]
        try:  # `reading` would be too slow for every line
            if event in ("ghost_decided", "life_lost") and line["ghost"] not in self._ghosts:
                raise ValueError("its ghost is not on the map")
            if event == "pellet_eaten":
                self._eaten.append(line)
            elif event == "command" and line["name"] == "move":
                self._last_key = line
            elif event == "phase_changed":
                self._restarts_next_frame = line["phase"] == "ready"
            elif event == "level_started":
                self._eaten, self.restart = [], line["frame"] - 1
        except DAMAGE as error:
            raise self.log.damaged(line, error) from None

    def _position_lines(self, selection: Selection) -> Iterator[str]:
        key, restart = self._last_key, self.restart
        frame = frame_of(self.trail[-1], self.log)
        yield f"Frame {frame.frame}, level {frame.level_no}, score {frame.score}."
        if selection.death:
            yield wording.death(selection.deaths, selection.death["ghost"], frame)
        steering = ""
        if key and key["frame"] > restart:
            steering = f"; his last key was {key.get('direction')}, on frame {key['frame']}"
        yield f"Pac-Man is {wording.whereabouts(frame.pacman)}{steering}."
        deciders = {decision.line["ghost"] for decision in selection.decisions}
        for ghost in frame.ghosts:
            if ghost.id in selection.ghosts:
                state = f"{wording.whereabouts(ghost)}, {wording.in_mode(ghost.mode)}"
                is_idle = ghost.id not in deciders and not self.query.has_filters
                aside = "; it has had no choice to make" if is_idle else ""
                yield f"{ghost.id} is {state}{aside}."
        if selection.decisions and selection.decisions[0].frame <= restart:
            yield f"Everyone went back to the start after frame {restart}."
