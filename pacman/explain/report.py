"""Reports of the decisions that a query selects, from a finished log or a growing one."""

import math
from collections import deque
from collections.abc import Iterable, Iterator

from pacman.explain import wording
from pacman.explain.logged_game import Decision, LoggedGame, LoggedMaze
from pacman.explain.loops import LoopFinder
from pacman.explain.selection import Query, Selection, every_decision, select
from pacman.explain.sketch import LEGEND
from pacman.logbook.reader import CUT_BACK, DAMAGE, Frame, Line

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
    for line in lines:
        if words := wording.words_or_fields(line):
            yield [wording.entry(line["frame"], words)]


TRAIL_SECONDS = 4.08


class MazeReport(DecisionReport):
    """Adds where everyone is, loops, and a map beside each decision.

    The maps name the ghosts, so this report reads a log only as far as the query needs.
    """

    logged: LoggedMaze

    def __init__(self, logged: LoggedMaze, query: Query) -> None:
        super().__init__(logged, query)
        game = logged.game
        self._loops = LoopFinder(self.log, game.top_ghost_speed, game.frame_seconds)
        self.trail = deque[Line](maxlen=round(TRAIL_SECONDS / game.frame_seconds))  # `frame` lines
        # A mod may give any cause for a lost life.
        self._name_a_ghost = {"ghost_decided", *([] if game.setup.mods else ["life_lost"])}
        self._last_key: Line | None = None  # the player's last `move` command

    def every_decision(self) -> Iterator[Decision]:
        """Leave out a frame that the log breaks off in: it does not say where Pac-Man was."""
        self.log.skip_quiet_frames = True
        decisions = every_decision(self.logged.frames(), self.query)
        yield from (each for each in decisions if each.frame_line)
        self.logged.finish_extract()

    def select(self) -> Selection:
        logged = self.logged
        frames = self._watch(self._loops.watch(logged.frames()))
        selection = select(frames, self.query, logged, logged.ghosts)
        if not self.trail:
            raise self.log.no_such("frame", 1, 0)
        logged.finish_extract()
        # A decision made before everyone went back to the start cannot have led to this death.
        since = logged.restart if self.query.death is not None else 0
        return selection._replace(decisions=[d for d in selection.decisions if d.frame > since])

    def selection_text(self, selection: Selection) -> Iterator[Paragraph]:
        yield from ([line] for line in self._position_lines(selection))
        yield from ([str(x)] for x in self._loops.unfinished() if x.ghost in selection.ghosts)
        if selection.decisions:
            yield [""]
        yield from self.decisions_text(selection.decisions)

    def decisions_text(self, decisions: Iterable[Decision]) -> Iterator[Paragraph]:
        legend = list(LEGEND)
        for decision in decisions:
            words = self.logged.sentence(decision.line)
            yield [*legend, "", *self.logged.decision_map(decision, words)]
            legend = []

    def _watch(self, frames: Iterable[Frame]) -> Iterator[Frame]:
        """Pass the frames on, and note the position from their lines.

        A frame that the log breaks off in has no positions, so it is dropped. If the query is
        about a death, which may be in that frame, it gets the positions of the frame before.
        """
        trail = self.trail
        for events, frame_line in frames:
            if frame_line:
                trail.append(frame_line)
            elif self.query.death is None or not trail:
                return
            for line in events:
                self._note(line)
            yield events, trail[-1]

    def _note(self, line: Line) -> None:
        event = line["event"]
        try:  # `reading` would be too slow for every line
            if event in self._name_a_ghost and line["ghost"] not in self.logged.ghosts:
                raise ValueError("its ghost is not on the map")
            if event == "command" and line["name"] == "move":
                self._last_key = line
        except DAMAGE as error:
            raise self.log.damaged(line, error) from None

    def _position_lines(self, selection: Selection) -> Iterator[str]:
        key, restart = self._last_key, self.logged.restart
        frame = self.logged.picture(self.trail[-1])
        yield f"Frame {frame.frame}, level {frame.level_no}, score {frame.score}."
        if selection.death:
            yield self.logged.death_words(self.trail[-1])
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


Entry = tuple[str, Line | None]  # words, and the line if they are about a decision or a death


class LiveReport:
    """Decisions and deaths, one line each, in the order that a game logs them."""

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
