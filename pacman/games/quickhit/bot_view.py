"""What a user's bot sees of Quick Hit. docs/games/quickhit.md describes each member."""

import re
from dataclasses import dataclass
from random import Random

from pacman.bus import EventBus
from pacman.commands import Command
from pacman.files.problems import shorten
from pacman.games.bot_player import SmallBotPlayer
from pacman.games.quickhit.commands import Answer, Erase, typing_of
from pacman.games.quickhit.events import LevelSet, QuickHitFrame

_KEYS: dict[str, Command] = {"\n": Answer(), "\b": Erase()}


@dataclass(frozen=True)
class View:
    frame: int
    score: int
    total: int
    level_no: int
    strings_left: int
    seconds_left: float
    string: str
    typed: str
    random: Random


class QuickHitPlayer(SmallBotPlayer[View]):
    def watch(self, bus: EventBus) -> None:
        bus.subscribe(LevelSet, self._on_level)

    def _on_level(self, level: LevelSet) -> None:
        self._level = level

    def view_of(self, frame: QuickHitFrame) -> View:
        scores = frame.score, frame.total
        left = self._level.strings - frame.hits, round(self._level.seconds - frame.seconds, 2)
        text = frame.string, frame.typed
        return View(frame.frame, *scores, frame.level_no, *left, *text, self.random)

    @staticmethod
    def commands_of(answer: object) -> list[Command]:
        if not isinstance(answer, str | None):
            found = shorten(repr(answer))
            raise ValueError(f"choose returns the text to type or None, and not {found}")
        parts = re.split("([\n\b])", answer or "")
        return [command for part in parts if (command := _KEYS.get(part) or typing_of(part))]
