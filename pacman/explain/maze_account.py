"""What Pac-Man adds to the account: words for its events, and the ghosts that circled."""

from collections.abc import Iterable, Iterator
from operator import itemgetter

from pacman.core.shell import Argument
from pacman.core.words import counted
from pacman.explain import wording
from pacman.explain.account import LEFT_OUT, Account
from pacman.explain.logged_game import LoggedMaze
from pacman.explain.loops import LoopFinder
from pacman.files import InputError
from pacman.logbook.reader import Frame, Line
from pacman.rules.game import MazeGame

# Our own lines that say too little. Any other line is listed, so that a user's event is too.
_LEFT_OUT_OF_MAZE = {
    *LEFT_OUT,
    *("lives_changed", "ghost_revived", "fruit_appeared", "fruit_vanished", "practice_began"),
}
_ALWAYS_LISTED = {
    *("level_started", "life_lost", "level_cleared", "game_over", "stopped"),
    *("pellet_eaten", "ghost_eaten", "ghost_released", "elroy_changed", "fruit_eaten"),
}
_RELEASES = {
    "own_count": "its own count of dots is {dots}",
    "shared_count": "the count of dots since the lost life is {dots}",
    "no_dots": "no dot has been eaten for too long",
}


class MazeAccount(Account):
    game: MazeGame
    first_listed = 10
    last_listed = 0

    def __init__(self, logged: LoggedMaze) -> None:
        super().__init__(logged)
        self._choices: dict[str, Line] = {}  # each ghost's latest decision by distance
        self._fatal_choice: Line | None = None
        self._map: object = None  # of the latest `level_started`
        self._loops = LoopFinder(self.log, self.game.top_ghost_speed, self.game.frame_seconds)

    def frames(self) -> Iterable[Frame]:
        return self._loops.watch(super().frames())

    def title(self) -> str:
        files = self.game.file_report()
        return (
            f"Pac-Man by the {files['rules']} rules, with seed {self.game.seed}, "
            f"{counted(files['ghosts'], 'ghost')} and {counted(files['lives'], 'life', 'lives')}."
        )

    def includes(self, line: Line) -> bool:
        if line["event"] == "ghost_decided" and line.get("reason") in ("closest", "tie"):
            self._choices[str(line.get("ghost"))] = line
        if line["event"] == "pellet_eaten":
            return "kind" in line
        return line["event"] not in _LEFT_OUT_OF_MAZE

    def may_skip(self, line: Line) -> bool:
        return line["event"] not in _ALWAYS_LISTED

    def skipped_words(self, event: str, count: int) -> str:
        if event == "mode_changed":
            return f"{counted(count, 'more change')} of mode"
        return super().skipped_words(event, count)

    def words(self, line: Line, frame_line: Line | None) -> str | None:
        with self.log.reading(line):
            match line["event"]:
                case "level_started":
                    before, self._map = self._map, line.get("map")
                    where = ", on another maze" if line["frame"] > 1 and self._map != before else ""
                    return f"Level {line['level_no']} starts{where}."
                case "mode_changed":
                    return f"The ghosts change to {line['mode']}."
                case "life_lost":
                    self._fatal_choice = self._fatal_choice or self._choices.get(line["ghost"])
                    return self.logged.death_words(frame_line) if frame_line else None
                case "ghost_eaten" | "fruit_eaten":
                    eaten = line["ghost"] if "ghost" in line else f"the {line['fruit']}"
                    return f"Pac-Man eats {eaten}, for {line['points']}."
                case "pellet_eaten":
                    return f"Pac-Man eats a {line['kind']} pellet."
                case "ghost_released":
                    why = _RELEASES.get(line["reason"], "{reason}").format_map(line)
                    return f"{line['ghost']} leaves the house: {why}."
                case "elroy_changed":
                    return f"{line['ghost']} speeds up, as Cruise Elroy {line['stage']}."
            return wording.words_of(line)

    def closing_lines(self) -> Iterator[str]:
        self._loops.end_all()
        if not (longest := self._loops.longest()):
            return
        yield ""
        yield from map(str, longest)
        if shorter := self._loops.count - len(longest):
            yield f"There were {counted(shorter, 'shorter loop')} too."
        yield "Unless it is steered, a ghost circles when each way out leads away from its target."

    def suggestions(self) -> list[tuple[str, list[Argument]]]:
        found: list[tuple[str, list[Argument]]] = []
        if self.logged.deaths:
            death = ("--death", 1)
            found += [("explain", [death]), ("explain", [death, "--escape"])]
            found += [("explain", [death, "--test", ("--output", "test_death.py")])]
            found += [("replay", [death, "--debug"])]
        if loop := max(self._loops.longest(), default=None):
            found += [("explain", [("--ghost", loop.ghost), ("--frame", loop.last_frame)])]
        elif (ghosts := self.game.picture().ghosts) and self.last_frame:
            found += [("explain", [("--ghost", ghosts[0].id), ("--frame", self.last_frame)])]
        if flags := self._why_not_flags():
            found += [("explain", flags)]
        if self.last_frame and not self.logged.deaths:
            found += [("replay", ["--debug"])]
        return found

    def _why_not_flags(self) -> list[Argument] | None:
        """Ask about the last choice of the first ghost to catch Pac-Man, or else of any ghost."""
        line = self._fatal_choice or max(
            self._choices.values(), key=itemgetter("frame"), default=None
        )
        if not line or line["frame"] > self.last_frame:
            return None
        try:
            decision = self.logged.decision(line)
        except InputError:  # the account itself does not need this line
            return None
        others = [option for option in decision.options if option.direction != decision.chosen]
        if not (other := min(others, key=lambda option: bool(option.blocked), default=None)):
            return None
        return [
            ("--ghost", decision.ghost),
            ("--frame", decision.frame),
            ("--why-not", other.direction),
        ]
