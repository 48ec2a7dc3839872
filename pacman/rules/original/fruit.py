from dataclasses import dataclass, replace
from typing import Final

from pacman.factories import Board
from pacman.files.config import Config
from pacman.files.problems import Report
from pacman.rules.arcade.fruit import BonusFruit
from pacman.rules.play import Play

FRUIT_AT = (13.5, 20.0)  # not Final: mypyc takes a Final pair of floats for unset
TICK: Final = 60  # frames, of a clock that runs in every phase
TICKS: Final = 10


@dataclass(slots=True)
class TimedFruit(BonusFruit):
    """The machine's fruit. He eats it as he moves, and only on its very pixel."""

    last_frame: int = 0

    def prepare(self, board: Board, config: Config, report: Report) -> Board:
        return replace(board, fruit_at=FRUIT_AT)

    def play(self, game: Play) -> None:
        frame = game.state.frame
        if game.ate and game.state.pellets_left in game.level.fruit_when_left:
            self.last_frame = (frame // TICK + TICKS) * TICK
            self.appear(game, self.last_frame - frame)
        elif self.frames_left:
            self.frames_left = self.last_frame - frame
            if self.frames_left <= 0:
                self.end_life(game)

    def eat_if_reached(self, game: Play) -> None:
        is_there = game.state.pacman.position == game.level.board.fruit_at
        if is_there and game.state.frame <= self.last_frame:
            self.eat(game)
