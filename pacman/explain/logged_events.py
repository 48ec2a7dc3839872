"""From a log's lines back to the events that a view needs, without playing the game again."""

from collections.abc import Iterator
from dataclasses import replace

from pacman.bus import (
    Event,
    GameOver,
    LevelCleared,
    LifeLost,
    LivesChanged,
    PhaseChanged,
    ScoreChanged,
)
from pacman.bus.maze_events import (
    FruitEaten,
    GhostEaten,
    LevelStarted,
    MazeFrame,
    ModeChanged,
    PelletEaten,
)
from pacman.explain.decoding import decision_of, frame_of, keyframe_of, position_of, tile_of
from pacman.logbook.reader import Line, LogReader
from pacman.rules.game import MazeGame
from pacman.rules.pictures import blue_ghosts_are_white


class LoggedEvents:
    """Decodes a log's lines, which must be given in order. It never runs a mod's code."""

    def __init__(self, log: LogReader, game: MazeGame) -> None:
        self._log, self._game = log, game
        self._state = game.fork().state  # only for asking the rules when blue ghosts flash
        self._steered: set[str] = set()
        self._phase_changed_on = 0

    def events(self, lines: list[Line]) -> Iterator[Event]:
        """Decode the lines before a `frame` line. Those that no view needs are left out."""
        for line in lines:
            with self._log.reading(line):
                event = self._event(line)
            if event:
                yield event
        # A test's set-up takes pellets away with no event, and after the level has started.
        for line in lines:
            if line["event"] == "command" and line["name"] == "arrange":
                with self._log.reading(line):
                    tiles = [tile_of(tile) for tile in line.get("eaten") or ()]
                yield from (PelletEaten(tile, 0, frame=line["frame"]) for tile in tiles)

    def picture(self, line: Line) -> MazeFrame:
        """Decode a `frame` line, and add what the log leaves out because it can be worked out."""
        frame, setup = frame_of(line, self._log), self._game.setup
        if "blue_left" in line:
            with self._log.reading(line):
                self._state.blue_left = left = int(line["blue_left"])
            white = blue_ghosts_are_white(self._state, setup)
            frame = replace(frame, blue_left=left, flashing=white)
        if pause := setup.rule_set.pauses.get(frame.phase):
            played = frame.frame - self._phase_changed_on
            if 0 < played < pause:
                frame = replace(frame, pause_done=1 - (pause - played) / pause)
        if self._steered:
            ghosts = (replace(ghost, steered=ghost.id in self._steered) for ghost in frame.ghosts)
            frame = replace(frame, ghosts=tuple(ghosts))
        return frame

    def _event(self, line: Line) -> Event | None:
        frame = line["frame"]
        match line["event"]:
            case "ghost_decided":
                return decision_of(line, self._log)
            case "pellet_eaten":
                return PelletEaten(tile_of(line["tile"]), int(line["pellets_left"]), frame=frame)
            case "score_changed":
                return ScoreChanged(int(line["score"]), int(line["delta"]), frame=frame)
            case "ghost_eaten" | "fruit_eaten":
                kind = GhostEaten if line["event"] == "ghost_eaten" else FruitEaten
                name = str(line["ghost" if kind is GhostEaten else "fruit"])
                return kind(name, int(line["points"]), position_of(line["pos"]), frame=frame)
            case "mode_changed":
                return ModeChanged(line["previous"], line["mode"], frame=frame)
            case "phase_changed":
                self._phase_changed_on = frame
                return PhaseChanged(line["previous"], line["phase"], frame=frame)
            case "life_lost":
                return LifeLost(int(line["lives"]), str(line["ghost"]), frame=frame)
            case "lives_changed":
                return LivesChanged(int(line["lives"]), frame=frame)
            case "level_started":
                return self._keyframe(line)
            case "level_cleared":
                return LevelCleared(int(line["level_no"]), frame=frame)
            case "game_over":
                return GameOver(line["outcome"], int(line["score"]), frame=frame)
            case "command" if line["name"] == "steer_ghost":
                note = self._steered.add if line.get("direction") else self._steered.discard
                note(line["ghost"])
        return None

    def _keyframe(self, line: Line) -> LevelStarted:
        number = int(line["level_no"])
        return replace(
            keyframe_of(line, self._log, self._game),
            frame=line["frame"],
            level_no=number,
            score=int(line["score"]),
            lives=int(line["lives"]),
            wall_colour=self._game.setup.rule_set.wall_colour(number),
        )
