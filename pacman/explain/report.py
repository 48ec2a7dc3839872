"""A report of the decisions that a query selects. It needs to know nothing of the game."""

import math
from collections import deque
from collections.abc import Iterable, Iterator

from pacman.explain.logged_game import Decision, LoggedGame
from pacman.explain.selection import Query, Selection, every_decision, select
from pacman.explain.wording import entry, words_or_fields
from pacman.logbook.reader import Frame, Line

RECENT_EVENTS = 10

Paragraph = list[str]  # lines that are printed together


class DecisionReport:
    """Answers one query. It learns which ghosts there are by reading the whole log.

    For a game with no ghosts, it lists the last events and commands in place of decisions.
    """

    def __init__(self, logged: LoggedGame, query: Query) -> None:
        logged.check_ghost(query.ghost)
        self.logged, self.log, self.query = logged, logged.log, query
        self._ghosts_seen: set[str] = set()
        self._recent = deque[Line](maxlen=query.last or RECENT_EVENTS)
        self._last_frame_line = deque[Line](maxlen=1)

    def every_decision(self) -> Iterator[Decision]:
        watched = self._watch(self.logged.frames())
        yield from every_decision(watched, self.query)
        deque(watched, maxlen=0)
        self._check_ghost()

    def select(self) -> Selection:
        watched = self._watch(self.logged.frames())
        selection = select(watched, self.query, self.logged)
        deque(watched, maxlen=0)
        self._check_ghost()
        return selection

    def selection_text(self, selection: Selection) -> Iterator[Paragraph]:
        """Word the selected decisions, and what else happened at that point."""
        yield from self.decisions_text(selection.decisions)
        if not self._ghosts_seen:
            yield from _entries([*self._recent, *self._last_frame_line])
        elif self.query.death and selection.death:
            yield from _entries([selection.death])

    def decisions_text(self, decisions: Iterable[Decision]) -> Iterator[Paragraph]:
        for decision in decisions:
            yield [self.logged.sentence(decision.line)]

    def as_json(self, decision: Decision) -> Line:
        return {**decision.line, "text": self.logged.sentence(decision.line)}

    def _watch(self, frames: Iterable[Frame]) -> Iterator[Frame]:
        """Pass the frames on, and note the ghosts and the last lines up to the query's frame."""
        until = math.inf if self.query.final_frame is None else self.query.final_frame
        for events, frame_line in frames:
            for line in events:
                if line["event"] == "ghost_decided":
                    self._ghosts_seen.add(str(line.get("ghost")))
                if line["frame"] <= until and self.query.covers(line["frame"]):
                    self._recent.append(line)
            if frame_line and frame_line["frame"] <= until:
                self._last_frame_line.append(frame_line)
            yield events, frame_line

    def _check_ghost(self) -> None:
        ghost, seen = self.query.ghost, sorted(self._ghosts_seen)
        if ghost is not None and ghost not in seen:
            valid = f"those that did are {', '.join(seen)}" if seen else "none did"
            raise self.log.error(f"no ghost '{ghost}' made a decision in this log; {valid}")


def _entries(lines: Iterable[Line]) -> Iterator[Paragraph]:
    return ([entry(line["frame"], words)] for line in lines if (words := words_or_fields(line)))
