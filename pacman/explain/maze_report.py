"""What Pac-Man adds to a report: where everyone is, loops, and a map beside each decision."""

from collections import deque
from collections.abc import Iterable, Iterator

from pacman.explain import wording
from pacman.explain.logged_game import Decision, LoggedMaze
from pacman.explain.loops import LoopFinder
from pacman.explain.report import DecisionReport, Paragraph
from pacman.explain.selection import Query, Selection, every_decision, select
from pacman.explain.sketch import LEGEND
from pacman.logbook.reader import DAMAGE, Frame, Line

TRAIL_SECONDS = 4.08


class MazeReport(DecisionReport):
    """The maps name the ghosts, so this report reads a log only as far as the query needs."""

    logged: LoggedMaze

    def __init__(self, logged: LoggedMaze, query: Query) -> None:
        super().__init__(logged, query)
        game = logged.game
        self._loops = LoopFinder(self.log, game.top_ghost_speed, game.frame_seconds)
        self.trail = deque[Line](maxlen=round(TRAIL_SECONDS / game.frame_seconds))  # `frame` lines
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
            if event in ("ghost_decided", "life_lost") and line["ghost"] not in self.logged.ghosts:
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
