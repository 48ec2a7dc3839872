"""A short account of a whole game, told as its log streams past."""

from collections.abc import Iterable, Iterator

from pacman.core.words import OUTCOMES, counted
from pacman.explain import wording
from pacman.explain.decoding import frame_of
from pacman.explain.loops import LoopFinder
from pacman.logbook.decoding import reading
from pacman.logbook.reader import Line, LogReader

MODE_CHANGES_LISTED = 10  # in a row; the rest are counted

STOPS = {
    "frame_limit": "Stopped, with the game still going.",
    "quit": "The player quit.",
    "interrupted": "Interrupted.",
    "error": "The program failed; the log's last line has the details.",
}
_TOLD = {
    *("level_started", "mode_changed", "life_lost", "level_cleared", "game_over", "stopped"),
    *("ghost_eaten", "ghost_released", "elroy_changed", "fruit_eaten"),
}


class Account:
    def __init__(self, log: LogReader, loops: LoopFinder) -> None:
        self.deaths = 0
        self.last_frame = 0
        self.stopped = False
        self._log = log
        self._loops = loops
        self._mode_changes = 0
        self._last_change = 0

    def tell(self, lines: Iterable[Line]) -> Iterator[str]:
        stride = self._loops.stride
        waiting: list[Line] = []  # for their frame's line, which says where everyone was
        frame_line = None
        for line in lines:
            event = line["event"]
            if event == "frame":
                frame_line = line
                if not line["frame"] % stride:
                    self._loops.see(line)
                if waiting:
                    yield from self._entries(waiting, line)
            elif event in _TOLD or (event == "pellet_eaten" and "kind" in line):
                waiting.append(line)
        yield from self._entries(waiting, frame_line)
        yield from self._unlisted_mode_changes()
        self.last_frame = frame_line["frame"] if frame_line else 0
        self._loops.end_all()

    def _entries(self, waiting: list[Line], frame_line: Line | None) -> Iterator[str]:
        for line in waiting:
            if line["event"] == "mode_changed":
                self._mode_changes, self._last_change = self._mode_changes + 1, line["frame"]
                if self._mode_changes > MODE_CHANGES_LISTED:
                    continue
            else:
                yield from self._unlisted_mode_changes()
            with reading(line, self._log):
                words = self._words(line, frame_line)
            if words:
                yield _entry(line["frame"], words)
        waiting.clear()

    def _words(self, line: Line, frame_line: Line | None) -> str | None:
        match line["event"]:
            case "level_started":
                return f"Level {line['level_no']} starts."
            case "mode_changed":
                return f"The ghosts change to {line['mode']}."
            case "life_lost" if frame_line:
                self.deaths += 1
                where = frame_of({**frame_line, "lives": line["lives"]}, self._log)
                return wording.death(self.deaths, line["ghost"], where)
            case "ghost_eaten" | "fruit_eaten":
                meal = line["ghost"] if "ghost" in line else f"the {line['fruit']}"
                return f"Pac-Man eats {meal}, for {line['points']}."
            case "pellet_eaten":
                return f"Pac-Man eats a {line['kind']} pellet."
            case "ghost_released":
                why = wording.RELEASES.get(line["reason"], "{reason}").format_map(line)
                return f"{line['ghost']} leaves the house: {why}."
            case "elroy_changed":
                return f"{line['ghost']} speeds up, as Cruise Elroy {line['stage']}."
            case "level_cleared":
                return f"Level {line['level_no']} is cleared."
            case "game_over":
                return f"{OUTCOMES.get(line['outcome'], 'The end.')} Score {line['score']}."
            case "stopped":
                self.stopped = True
                return STOPS.get(line.get("reason", ""))
        return None

    def _unlisted_mode_changes(self) -> Iterator[str]:
        unlisted, self._mode_changes = self._mode_changes - MODE_CHANGES_LISTED, 0
        if unlisted > 0:
            more = counted(unlisted, "more change")
            yield _entry(self._last_change, f"By now, {more} of mode.")


def _entry(frame: int, words: str) -> str:
    return f"frame {frame:>6}  {words}"
