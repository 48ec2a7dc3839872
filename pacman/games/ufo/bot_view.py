"""What a user's bot sees of Hit UFO. docs/games/ufo.md describes each member."""

from dataclasses import dataclass
from random import Random
from typing import Any

from pacman.commands import Command
from pacman.files.problems import shorten
from pacman.games.bot_player import SmallBotPlayer
from pacman.games.ufo.commands import Shoot
from pacman.games.ufo.events import DiscPose, UfoFrame


@dataclass(frozen=True)
class View:
    frame: int
    score: int
    round: int
    hits: int
    goal: int
    discs: tuple[DiscPose, ...]
    random: Random


class UfoPlayer(SmallBotPlayer[View]):
    def view_of(self, frame: UfoFrame) -> View:
        counts = frame.score, frame.round, frame.hits, frame.goal
        return View(frame.frame, *counts, frame.poses, self.random)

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
