"""The account of a whole game: what `explain LOG` prints."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from operator import itemgetter

from pacman.core.shell import Argument
from pacman.core.words import counted
from pacman.explain.logged_game import LoggedGame, LoggedMaze
from pacman.explain.loops import LoopFinder
from pacman.explain.wording import entry, words_of, words_or_fields
from pacman.files import InputError
from pacman.logbook.reader import Frame, Line
from pacman.rules.game import MazeGame

_LEFT_OUT = ("command", "ghost_decided", "score_changed", "phase_changed", "score_counts")
_NEVER_SKIPPED = ("life_lost", "game_over", "stopped")


class Account:
    """Lists a game's events as the log is read. A subclass can choose the events and the words.

    Of a kind of event that keeps repeating, it lists the first and last few and counts the rest.
    """

    first_listed = 5
    last_listed = 5

    def __init__(self, logged: LoggedGame) -> None:
        self.logged, self.log, self.game = logged, logged.log, logged.game
        self.last_frame = 0
        self._points_gained = 0
        self._score_was_reset = False

    def lines(self) -> Iterator[str]:
        frames = self.frames()  # an extract that cannot be played fails before the title
        yield self.title()
        yield ""
        repeats = _Repeats(self.first_listed, self.last_listed)
        latest, stopped = None, False
        for events, frame_line in frames:
            latest = frame_line or latest
            for line in events:
                if not self.includes(line):
                    continue
                stopped = stopped or line["event"] == "stopped"
                if not self.may_skip(line):
                    yield from self._held_entries(repeats, latest)
                elif repeats.hold(line):
                    continue
                if words := self.words(line, latest):
                    yield entry(line["frame"], words)
        yield from self._held_entries(repeats, latest)
        self.last_frame = latest["frame"] if latest else 0
        if not stopped:
            yield f"The log breaks off after frame {self.last_frame}."
        yield from self.closing_lines()

    def frames(self) -> Iterable[Frame]:
        return self.logged.frames()

    def title(self) -> str:
        rules = self.log.header["rules"]
        return f"{self.game.name} by the {rules} rules, with seed {self.game.seed}."

    def includes(self, line: Line) -> bool:
        """Whether the line belongs in the account. This is asked once of each event's line."""
        if line["event"] == "score_changed" and type(delta := line.get("delta")) is int:
            self._points_gained += max(delta, 0)
            self._score_was_reset |= delta < 0
        return line["event"] not in _LEFT_OUT

    def may_skip(self, line: Line) -> bool:
        """Whether the line may be only counted. Any other line starts the counts again."""
        return line["event"] not in _NEVER_SKIPPED

    def words(self, line: Line, frame_line: Line | None) -> str | None:
        return words_or_fields(line)

    def skipped_words(self, event: str, count: int) -> str:
        return counted(count, f"more {event} line")

    def closing_lines(self) -> Iterator[str]:
        if self._score_was_reset:  # as in a game whose score starts again on each level
            yield f"Points in all: {self._points_gained}."

    def suggestions(self) -> list[tuple[str, list[Argument]]]:
        """Commands that look closer, each with its flags. Call this after reading `lines`."""
        return []

    def _held_entries(self, repeats: "_Repeats", frame_line: Line | None) -> Iterator[str]:
        for line, skipped in repeats.release():
            if skipped:
                yield entry(line["frame"], f"By now, {self.skipped_words(line['event'], skipped)}.")
            elif words := self.words(line, frame_line):
                yield entry(line["frame"], words)


class _Repeats:
    """Holds lines back until it is known which are the last of their kind."""

    def __init__(self, first: int, last: int) -> None:
        self._first, self._last = first, last
        self._counts = Counter[str]()
        self._position = 0  # of the latest line, among those given to `hold`
        self._early: list[tuple[int, Line]] = []  # among the first of their kind
        # The last lines of each kind, and one more, which marks where the skipped lines end.
        self._late = defaultdict[str, deque[tuple[int, Line]]](lambda: deque(maxlen=last + 1))

    def hold(self, line: Line) -> bool:
        """Count the line. Return False if it can be listed at once."""
        event = line["event"]
        self._counts[event] += 1
        self._position += 1
        if self._counts[event] > self._first:
            self._late[event].append((self._position, line))
        elif self._late:  # an earlier line is held, and the order must be kept
            self._early.append((self._position, line))
        return bool(self._late)

    def release(self) -> list[tuple[Line, int]]:
        """Return the held lines in order, and start again.

        Each comes with the number of skipped lines that it stands for, or 0 if it is to be listed.
        """
        held = {position: (line, 0) for position, line in self._early}
        for event, late in self._late.items():
            skipped = max(0, self._counts[event] - self._first - self._last)
            for index, (position, line) in enumerate(late):
                held[position] = line, 0 if index else skipped
        for collection in (self._counts, self._early, self._late):
            collection.clear()
        return [held[position] for position in sorted(held)]


# Our own lines that say too little. Any other line is listed, so that a user's event is too.
_LEFT_OUT_OF_MAZE = {
    *_LEFT_OUT,
    *("lives_changed", "ghost_revived", "fruit_appeared", "fruit_vanished", "practice_began"),
}
_ALWAYS_LISTED = {
    *("level_started", "life_lost", "level_cleared", "game_over", "stopped"),
    *("pellet_eaten", "ghost_eaten", "ghost_released", "elroy_changed", "fruit_eaten"),
    "ghost_passed",
}
_RELEASES = {
    "own_count": "its own count of dots is {dots}",
    "shared_count": "the count of dots since the lost life is {dots}",
    "no_dots": "no dot has been eaten for too long",
}


class MazeAccount(Account):
    """Adds words for Pac-Man's events, and the ghosts that circled."""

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
            return words_of(line)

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
