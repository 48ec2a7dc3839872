"""Quick Hit in a terminal.

Programs that play it rely on two things: each string to type has a line to itself, and no other
line looks like such a string.
"""

from pacman.bus import Event, EventBus, GameOver, GameStarted, LevelCleared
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
from pacman.runtime.dialogue import Keyboard, Say


class QuickHitDialogue:
    def __init__(self, bus: EventBus, say: Say, keyboard: Keyboard | None) -> None:
        self.cut_short = False
        self._bus, self._say, self._keyboard = bus, say, keyboard
        self._at_a_terminal = bool(keyboard and keyboard.is_terminal)
        self._started = self._answer_due = False
        self._outcome: str | None = None
        bus.subscribe(Event, self._on_event)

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

    def _on_event(self, event: Event) -> None:
        say = self._say
        match event:
            case GameStarted():
                say(_("Quick Hit: type each string, then press Enter."))
                if self._at_a_terminal:
                    say(_("It starts in a few seconds, or when you press Enter."))
                elif self._keyboard:
                    self._bus.publish(Start())
            case LevelSet(strings=strings, points=points):
                words = _(
                    "Level {level}. Strings: {strings}. Seconds: {seconds}. Points each: {points}."
                )
                level = f"{event.level_no}/{event.levels}"
                seconds = f"{event.seconds:g}"
                say(words.format(level=level, strings=strings, seconds=seconds, points=points))
            case StringShown():
                self._started = self._answer_due = True
                say(event.string)
            case AnsweredRight():
                self._answer_due = False
                words = _("Right! Level {level}, score {score}, time {seconds} s.")
                seconds = f"{event.seconds:.1f}"
                say(words.format(level=event.level_no, score=event.score, seconds=seconds))
            case AnsweredWrong():
                words = _("Wrong answer: {answer} is not {string}")
                say(words.format(answer=event.answer, string=event.string))
            case TimeRanOut():
                self.cut_short = True
                if self._at_a_terminal:
                    say("")  # the cursor may be in the middle of an answer
                words = _("Out of time: the limit was {seconds} s.")
                say(words.format(seconds=f"{event.seconds:g}"))
            case LevelCleared():
                say(_("Level {number} clear!").format(number=event.level_no))
            case GameOver():
                self._outcome = event.outcome
            case QuickHitFrame() if self._outcome == "won":
                say(_("All levels clear! Points in all: {total}.").format(total=event.total))
            case QuickHitFrame() if self._outcome == "lost":
                say(_("Points in all: {total}.").format(total=event.total))
