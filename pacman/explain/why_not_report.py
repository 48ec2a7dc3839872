"""`explain --why-not`: finding a decision in a log, and playing the game up to it."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple, cast

from pacman.bus.events import Event
from pacman.commands.command import GameCommand
from pacman.core import Direction
from pacman.explain.logged_game import Decision, LoggedGame
from pacman.explain.report import DecisionReport
from pacman.explain.selection import Query
from pacman.explain.why_not import DecisionMoment, WhyNot, moments_of, why_not
from pacman.logbook.log_bytes import agrees
from pacman.logbook.reader import Line
from pacman.rules.game import MazeGame
from pacman.runtime.logged_games import game_of
from pacman.runtime.recording import command_of, play_frame

CHECKPOINT_FRAMES = 500


class _Checkpoint(NamedTuple):
    game: MazeGame
    commands: dict[int, list[GameCommand]]  # by frame, up to the next checkpoint


class WhyNotReport(DecisionReport):
    """Plays the game while the log is read, and can go back to each ghost's last decision."""

    def __init__(self, logged: LoggedGame, query: Query) -> None:
        super().__init__(logged.as_maze("--why-not is"), query)
        game = cast(MazeGame, game_of(logged.log, logged.mods))
        self._checkpoint = _Checkpoint(game, {})  # the latest
        self._latest: dict[str, tuple[Line, _Checkpoint]] = {}  # each ghost's last decision

    def ask(self, direction: Direction) -> tuple[Decision, WhyNot]:
        query, log = self.query, self.log
        log.skip_quiet_frames = True
        frames = self.logged.frames()
        death = self._read(line for events, _ in frames for line in events)
        if log.is_extract or (query.frame is not None and query.frame < 1):
            deque(frames, maxlen=0)  # for the last line's digest, or for its frame
        if query.frame is not None and not 1 <= query.frame <= log.last_frame:
            raise log.no_such("frame", query.frame, log.last_frame)
        ghost = str(query.ghost or death.get("ghost"))
        if ghost not in self._latest:
            which = " that passes these filters" if query.has_filters else ""
            when = f"by frame {query.frame}" if query.frame else "in this log"
            raise log.error(f"{ghost} made no decision{which} {'in that life' if death else when}")
        line, checkpoint = self._latest[ghost]
        return Decision(line, None), why_not(self._moment_of(line, checkpoint), direction)

    def _read(self, lines: Iterable[Line]) -> Line:
        """Read as far as the query asks. Return the line of its death, or else an empty one."""
        query, deaths, final_frame = self.query, self.logged.deaths, self.query.final_frame
        for line in lines:
            event, frame = line["event"], line["frame"]
            if final_frame is not None and frame > final_frame:
                break
            if query.asks_for(line):
                self._latest[str(line.get("ghost"))] = line, self._checkpoint_before(frame)
            elif command := command_of(line, self.log, self._checkpoint.game):
                self._checkpoint_before(frame).commands.setdefault(frame, []).append(command)
            elif query.death is not None and event in ("life_lost", "level_started"):
                if event == "life_lost" and len(deaths) == query.death:
                    return line
                self._latest.clear()  # an earlier life's decision cannot have led to the death
        if query.death is not None:
            raise self.log.no_such("death", query.death, len(deaths))
        return {}

    def _checkpoint_before(self, frame: int) -> _Checkpoint:
        game = self._checkpoint.game
        if frame > game.frame + CHECKPOINT_FRAMES and game.outcome == "running":
            self._checkpoint = _Checkpoint(self._played_to(frame - 1, self._checkpoint), {})
        return self._checkpoint

    def _played_to(self, frame: int, checkpoint: _Checkpoint) -> MazeGame:
        game = checkpoint.game.fork()
        while game.frame < frame and game.outcome == "running":
            play_frame(game, checkpoint.commands.get(game.frame + 1, []), self.log)
        return game

    def _moment_of(self, line: Line, checkpoint: _Checkpoint) -> DecisionMoment:
        game = self._played_to(line["frame"] - 1, checkpoint)

        def play() -> list[Event]:
            return play_frame(game, checkpoint.commands.get(line["frame"], []), self.log)

        for moment in moments_of(game, play):
            if agrees(line, moment.decision):
                return moment
        self.log.replay_differs = True
        raise self.log.error(
            f"played again, {line['ghost']} does not make the decision that the log has, "
            "so its rule cannot be asked; the log was edited, or the rules or a mod have changed",
            f"frame {line['frame']}",
        )
