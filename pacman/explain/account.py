"""The account of a whole game: what `explain LOG` prints. It needs to know nothing of the game."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator

from pacman.core.shell import Argument
from pacman.core.words import counted
from pacman.explain.logged_game import LoggedGame
from pacman.explain.wording import entry, words_or_fields
from pacman.logbook.reader import Frame, Line

LEFT_OUT = ("command", "ghost_decided", "score_changed", "phase_changed", "score_counts")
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
        return line["event"] not in LEFT_OUT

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
