"""Quick Hit in words. Programs rely on this: each string is a line, and no other line is one."""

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
        self._begun = self._asking = False
        self._ending: GameOver | None = None
        bus.subscribe(GameStarted, self._on_start)
        bus.subscribe(LevelSet, self._on_level)
        bus.subscribe(StringShown, self._on_string)
        bus.subscribe(AnsweredRight, self._on_right)
        bus.subscribe(AnsweredWrong, self._on_wrong)
        bus.subscribe(TimeRanOut, self._on_late)
        bus.subscribe(LevelCleared, self._on_cleared)
        bus.subscribe(GameOver, self._on_over)
        bus.subscribe(QuickHitFrame, self._on_frame)

    def poll(self) -> None:
        """A line waits for its string, so answers may come all at once."""
        if not self._keyboard or (self._begun and not self._asking):
            return
        line = self._keyboard.line()
        if self._keyboard.ended:
            self._say(_("The input has ended."))
            self._bus.publish(Quit())
        elif line and not self._begun:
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
        self._begun = self._asking = True
        self._say(shown.string)

    def _on_right(self, right: AnsweredRight) -> None:
        self._asking = False
        words = _("Right! Level {level}, score {score}, time {seconds} s.")
        seconds = f"{right.seconds:.1f}"
        self._say(words.format(level=right.level_no, score=right.score, seconds=seconds))

    def _on_wrong(self, wrong: AnsweredWrong) -> None:
        words = _("Wrong answer: {answer} is not {string}")
        self._say(words.format(answer=wrong.answer, string=wrong.string))

    def _on_late(self, late: TimeRanOut) -> None:
        self.cut_short = True
        if self._at_a_terminal:
            self._say("")  # the cursor may be in the middle of an answer
        self._say(_("Out of time: the limit was {seconds} s.").format(seconds=f"{late.seconds:g}"))

    def _on_cleared(self, cleared: LevelCleared) -> None:
        self._say(_("Level {number} clear!").format(number=cleared.level_no))

    def _on_over(self, ending: GameOver) -> None:
        self._ending = ending

    def _on_frame(self, frame: QuickHitFrame) -> None:
        if self._ending:
            won = self._ending.outcome == "won"
            words = (
                _("All levels clear! Points in all: {total}.")
                if won
                else _("Points in all: {total}.")
            )
            self._say(words.format(total=frame.total))
