"""Decisions and deaths, one line each, in the order that a game logs them."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator

from pacman.explain import wording
from pacman.explain.decoding import decision_of, frame_of
from pacman.explain.maze_report import ghosts_of
from pacman.explain.selection import Query
from pacman.game import Game
from pacman.logbook.reader import CUT_BACK, Line, LogReader
from pacman.rules.game import MazeGame

Entry = tuple[str, Line | None]  # words, and the line if they are about a decision or a death


class LiveReport:
    def __init__(self, log: LogReader, query: Query, game: Game) -> None:
        self.log, self.query = log, query
        self.broke_off = False  # the lines ran out before `stopped`
        self._is_maze = isinstance(game, MazeGame)
        self._deaths: list[int] = []  # their frames
        if isinstance(game, MazeGame):
            ghosts_of(game, query, log)  # refuse an unknown ghost before waiting for it

    def entries(self, lines: Iterable[Line]) -> Iterator[Entry]:
        """Yield each entry as soon as it is read. A death needs its `frame` line too."""
        query, death, went_back, ending = self.query, None, None, None
        self.log.skip_quiet_frames = True
        for line in lines:
            event, frame = line["event"], line["frame"]
            if event == CUT_BACK:
                death, went_back, ending = None, frame, None
                del self._deaths[bisect_right(self._deaths, frame) :]
                continue
            if went_back is not None and frame > went_back:  # one entry, however long a rewind is
                yield f"The game went back, and goes on after frame {went_back}.", None
                went_back = None
            if death and event in ("frame", "stopped"):
                yield self._death(death, line), death
                death = None
            if ending and not death:
                yield _plainly(ending), None
                ending = None
            if query.is_past(frame):
                return
            if event == "ghost_decided":
                if query.ghost in (None, line.get("ghost")) and query.admits(line):
                    yield wording.sentence(decision_of(line, self.log)), line
            elif event == "life_lost":
                self._deaths.append(frame)
                if query.ghost in (None, line.get("ghost")) and query.covers(frame):
                    death = line
            elif event == "game_over":
                ending = line  # it is told after the death that caused it
            elif event == "stopped":
                if wording.words_or_fields(line):
                    yield _plainly(line), None
                return
        if death:
            yield _plainly(death), death
        self.broke_off = True

    def _death(self, line: Line, later: Line) -> str:
        if not self._is_maze or later["event"] != "frame":
            return _plainly(line)
        with self.log.reading(line):
            words = wording.death(len(self._deaths), line["ghost"], frame_of(later, self.log))
        return f"Frame {line['frame']}: {words}"


def _plainly(line: Line) -> str:
    return f"Frame {line['frame']}: {wording.words_or_fields(line)}"
