"""Quick Hit in a terminal.

Programs that play it rely on two things: each string to type has a line to itself, and no other
line looks like such a string.
"""

from pacman.bus import EventBus, GameOver, GameStarted, LevelCleared
from pacman.commands import Quit
from pacman.commands.start import Start
from pacman.games.quickhit.commands import Answer, typing_of
from pacman.games.quickhit.events import (
    AnsweredRight,
    AnsweredWrong,
    LevelSet,
    QuickHitFrame,
    StringShown,
    TimeRanOut,
)
from pacman.locale.translation import _
from pacman.runtime.dialogue import Say
from pacman.runtime.terminal_input import Keyboard


class QuickHitDialogue:
    def __init__(self, bus: EventBus, say: Say, keyboard: Keyboard | None) -> None:
        self.cut_short = False
        self._bus, self._say, self._keyboard = bus, say, keyboard
        self._at_a_terminal = bool(keyboard and keyboard.is_terminal)
        self._started = self._answer_due = False
        self._game_over: GameOver | None = None
        bus.subscribe(GameStarted, self._on_start)
        bus.subscribe(LevelSet, self._on_level)
        bus.subscribe(StringShown, self._on_string)
        bus.subscribe(AnsweredRight, self._on_right)
        bus.subscribe(AnsweredWrong, self._on_wrong)
        bus.subscribe(TimeRanOut, self._on_time_out)
        bus.subscribe(LevelCleared, self._on_cleared)
        bus.subscribe(GameOver, self._on_over)
        bus.subscribe(QuickHitFrame, self._on_frame)

    def poll(self) -> None:
        """Read a line only when an answer is due, so a program can send all answers at once."""
        if not self._keyboard or (self._started and not self._answer_due):
            return
        line = self._keyboard.line()
        if self._keyboard.ended:
            self._say(_("The input has ended."))
            self._bus.publish(Quit())
        elif line and not self._started:
            self._bus.publish(Start())
        elif line and (typing := typing_of(line)):
            self._bus.publish(typing)
            self._bus.publish(Answer())

    def _on_start(self, game: GameStarted) -> None:
        self._say(_("Quick Hit: type each string, then press Enter."))
        if self._at_a_terminal:
            self._say(_("It starts in a few seconds, or when you press Enter."))
        elif self._keyboard:
            self._bus.publish(Start())

    def _on_level(self, level: LevelSet) -> None:
        words = _("Level {level}. Strings: {strings}. Seconds: {seconds}. Points each: {points}.")
        self._say(
            words.format(
                level=f"{level.level_no}/{level.levels}",
                strings=level.strings,
                seconds=f"{level.seconds:g}",
                points=level.points,
            )
        )

    def _on_string(self, shown: StringShown) -> None:
        self._started = self._answer_due = True
        self._say(shown.string)

    def _on_right(self, right: AnsweredRight) -> None:
        self._answer_due = False
        words = _("Right! Level {level}, score {score}, time {seconds} s.")
        seconds = f"{right.seconds:.1f}"
        self._say(words.format(level=right.level_no, score=right.score, seconds=seconds))

    def _on_wrong(self, wrong: AnsweredWrong) -> None:
        words = _("Wrong answer: {answer} is not {string}")
        self._say(words.format(answer=wrong.answer, string=wrong.string))

    def _on_time_out(self, time_out: TimeRanOut) -> None:
        self.cut_short = True
        if self._at_a_terminal:
            self._say("")  # the cursor may be in the middle of an answer
        words = _("Out of time: the limit was {seconds} s.")
        self._say(words.format(seconds=f"{time_out.seconds:g}"))

    def _on_cleared(self, cleared: LevelCleared) -> None:
        self._say(_("Level {number} clear!").format(number=cleared.level_no))

    def _on_over(self, game_over: GameOver) -> None:
        self._game_over = game_over

    def _on_frame(self, frame: QuickHitFrame) -> None:
        if self._game_over:
            won = self._game_over.outcome == "won"
            words = (
                _("All levels clear! Points in all: {total}.")
                if won
                else _("Points in all: {total}.")
            )
            self._say(words.format(total=frame.total))
