from dataclasses import dataclass

from pacman.bus.maze_events import ElroyChanged
from pacman.rules.feature import Feature
from pacman.rules.play import Play


@dataclass(slots=True)
class Elroy(Feature):
    """With few dots left Blinky speeds up, and chases during scatter too."""

    waits: bool = False  # after a lost life, until Clyde is out of the house

    def start_life(self, game: Play, new_level: bool) -> None:
        self.waits = not new_level

    def play(self, game: Play) -> None:
        state, level = game.state, game.level
        if self.waits:
            self.waits = False
            for ghost in state.ghosts:
                if ghost.kind == "clyde" and ghost.state in ("waiting", "leaving"):
                    self.waits = True
        left = state.pellets_left
        if not 0 < left <= level.elroy[0].pellets_left:
            return
        stage = 0 if self.waits else 1 + (left <= level.elroy[1].pellets_left)
        for ghost in state.ghosts:
            if ghost.elroy != stage and ghost.kind == "blinky":
                ghost.elroy = stage
                state.emit(ElroyChanged(ghost.name, stage, frame=state.frame))
