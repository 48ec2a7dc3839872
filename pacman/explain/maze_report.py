"""What Pac-Man adds to a report: where everyone is, loops, and a map beside each decision."""

from collections import deque
from collections.abc import Iterable, Iterator

from pacman.explain import wording
from pacman.explain.decoding import decision_of, frame_of, tile_of
from pacman.explain.loops import LoopFinder
from pacman.explain.maze_position import MazePosition
from pacman.explain.report import Paragraph, Report
from pacman.explain.selection import Decision, Query, Selection, every_decision, select
from pacman.explain.sketch import LEGEND, illustrated
from pacman.logbook.reader import Frame, LogReader
from pacman.rules.game import MazeGame


class MazeReport(Report):
    """The map names the ghosts, so this report reads a log only as far as the query needs."""

    def __init__(self, log: LogReader, query: Query, game: MazeGame) -> None:
        super().__init__(log, query)
        self.game = game
        self._ghosts = ghosts = [ghost.id for ghost in game.picture().ghosts]
        if query.ghost is not None and query.ghost not in ghosts:
            valid = f"its ghosts are {', '.join(ghosts)}" if ghosts else "it has no ghosts"
            raise log.error(f"there is no ghost '{query.ghost}' in this log; {valid}")
        self.position = MazePosition(log, set(ghosts), game.frame_seconds)
        self._loops = LoopFinder(log, game.top_ghost_speed, game.frame_seconds)

    def every_decision(self, frames: Iterable[Frame]) -> Iterator[Decision]:
        """Leave out a frame that the log breaks off in: it does not say where Pac-Man was."""
        self.log.skip_quiet_frames = not self.log.is_extract
        return (each for each in every_decision(frames, self.query.ghost) if each.frame_line)

    def select(self, frames: Iterable[Frame]) -> Selection:
        about_a_death = self.query.death is not None
        watched = self.position.watch(self._loops.watch(frames), with_cut_off_frame=about_a_death)
        selection = select(watched, self.query, self.log, self._ghosts)
        if not self.position.trail:
            raise self.log.no_such("frame", 1, 0)
        if self.log.is_extract:  # only its last line shows whether it was played again correctly
            deque(frames, maxlen=0)
        # A decision made before everyone went back to the start cannot have led to this death.
        since = self.position.restart if about_a_death else 0
        return selection._replace(decisions=[d for d in selection.decisions if d.frame > since])

    def selection_text(self, selection: Selection) -> Iterator[Paragraph]:
        yield from ([line] for line in self._position_lines(selection))
        yield from ([str(x)] for x in self._loops.unfinished() if x.ghost in selection.ghosts)
        if selection.decisions:
            yield [""]
        yield from self.decisions_text(selection.decisions)

    def decisions_text(self, decisions: Iterable[Decision]) -> Iterator[Paragraph]:
        maze, legend = self.game.keyframe().maze, list(LEGEND)
        for line, frame_line in decisions:
            assert frame_line
            decision = decision_of(line, self.log)
            with self.log.reading(frame_line):
                pacman = maze.area.wrap(*tile_of(frame_line["pacman"]["pos"]))
            with self.log.reading(line):  # between two tiles, show the one that the ghost used
                pacman = tile_of(decision.inputs.get("pacman_tile", pacman))
            yield [*legend, "", *illustrated(wording.sentence(decision), decision, pacman, maze)]
            legend = []

    def _position_lines(self, selection: Selection) -> Iterator[str]:
        key, restart = self.position.last_key, self.position.restart
        frame = frame_of(self.position.trail[-1], self.log)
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
                aside = "" if ghost.id in deciders else "; it has had no choice to make"
                yield f"{ghost.id} is {state}{aside}."
        if selection.decisions and selection.decisions[0].frame <= restart:
            yield f"Everyone went back to the start after frame {restart}."
