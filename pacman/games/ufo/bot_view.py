"""What a user's bot sees of Hit UFO. docs/games/ufo.md describes each member."""

from typing import Any

from pacman.commands import Command
from pacman.files.problems import shorten
from pacman.games.bot_view import SmallBotPlayer, SmallBotView
from pacman.games.ufo.commands import Shoot
from pacman.games.ufo.events import SkyOpened, UfoFrame


class View(SmallBotView):
    def _read(self, sky: SkyOpened, frame: UfoFrame) -> None:
        self.round, self.hits, self.goal = frame.round, frame.hits, frame.goal
        self.discs = frame.poses


class UfoPlayer(SmallBotPlayer):
    view_class = View
    keyframe_class = SkyOpened

    @staticmethod
    def commands_of(answer: Any) -> list[Command]:
        if answer is None:
            return []
        try:
            x, y = (number.__float__() for number in answer)  # `float` would take text too
        except (TypeError, ValueError, AttributeError):
            found = shorten(repr(answer))
            raise ValueError(f"choose returns a place (x, y) or None, and not {found}") from None
        return [Shoot(x, y)]
