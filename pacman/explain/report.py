"""A report of the decisions that a query selects. It needs to know nothing of the game."""

import math
from collections import deque
from collections.abc import Iterable, Iterator

from pacman.explain.decoding import decision_of
from pacman.explain.selection import Decision, Query, Selection, every_decision, select
from pacman.explain.wording import entry, sentence, words_or_fields
from pacman.logbook.reader import Frame, Line, LogReader

RECENT_EVENTS = 10

Paragraph = list[str]  # lines that are printed together


class Report:
    """Answers one query. It learns which ghosts there are by reading the whole log.

    For a game with no ghosts, it lists the last events and commands in place of decisions.
    """

    def __init__(self, log: LogReader, query: Query) -> None:
        self.log, self.query = log, query
        self._ghosts_seen: set[str] = set()
        self._recent = deque[Line](maxlen=query.last or RECENT_EVENTS)
        self._last_frame_line = deque[Line](maxlen=1)

    def every_decision(self, frames: Iterable[Frame]) -> Iterator[Decision]:
        watched = self._watch(frames)
        yield from every_decision(watched, self.query)
        deque(watched, maxlen=0)
        self._check_ghost()

    def select(self, frames: Iterable[Frame]) -> Selection:
        watched = self._watch(frames)
        selection = select(watched, self.query, self.log)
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
            yield [sentence(decision_of(decision.line, self.log))]

    def as_json(self, decision: Decision) -> Line:
        return {**decision.line, "text": sentence(decision_of(decision.line, self.log))}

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
