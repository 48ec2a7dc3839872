"""What a user's bot sees of Quick Hit. docs/games/quickhit.md describes each member."""

import re

from pacman.commands import Command
from pacman.files.problems import shorten
from pacman.games.bot_view import SmallBotPlayer, SmallBotView
from pacman.games.quickhit.commands import Answer, Erase, typing_of
from pacman.games.quickhit.events import LevelSet, QuickHitFrame

_KEYS: dict[str, Command] = {"\n": Answer(), "\b": Erase()}


class View(SmallBotView):
    def _read(self, level: LevelSet, frame: QuickHitFrame) -> None:
        self.total, self.level_no = frame.total, frame.level_no
        self.strings_left = level.strings - frame.hits
        self.seconds_left = round(level.seconds - frame.seconds, 2)
        self.string, self.typed = frame.string, frame.typed


class QuickHitPlayer(SmallBotPlayer):
    view_class = View
    keyframe_class = LevelSet

    @staticmethod
    def commands_of(answer: object) -> list[Command]:
        if not isinstance(answer, str | None):
            found = shorten(repr(answer))
            raise ValueError(f"choose returns the text to type or None, and not {found}")
        parts = re.split("([\n\b])", answer or "")
        return [command for part in parts if (command := _KEYS.get(part) or typing_of(part))]
