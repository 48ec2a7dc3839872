"""Decisions and deaths, one line each, in the order that a game logs them."""

from collections.abc import Iterator

from pacman.explain import wording
from pacman.explain.logged_game import LoggedGame
from pacman.explain.selection import Query
from pacman.logbook.reader import CUT_BACK, Line

Entry = tuple[str, Line | None]  # words, and the line if they are about a decision or a death


class LiveReport:
    def __init__(self, logged: LoggedGame, query: Query) -> None:
        logged.check_ghost(query.ghost)  # before waiting for it
        self.logged, self.query = logged, query
        self.broke_off = False  # the lines ran out before `stopped`

    def entries(self) -> Iterator[Entry]:
        """Yield each entry as soon as it is read. A death needs its `frame` line too."""
        query, death, went_back, ending = self.query, None, None, None
        self.logged.log.skip_quiet_frames = True
        for line in self.logged.lines():
            event, frame = line["event"], line["frame"]
            if event == CUT_BACK:
                death, went_back, ending = None, frame, None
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
            if query.asks_for(line):
                yield self.logged.sentence(line), line
            elif event == "life_lost":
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
        if later["event"] != "frame":
            return _plainly(line)
        return f"Frame {line['frame']}: {self.logged.death_words(later)}"


def _plainly(line: Line) -> str:
    return f"Frame {line['frame']}: {wording.words_or_fields(line)}"
