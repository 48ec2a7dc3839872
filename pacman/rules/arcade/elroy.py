from pacman.bus.maze_events import ElroyChanged
from pacman.rules.level import Level
from pacman.rules.rule_set import Feature
from pacman.rules.state import State


class Elroy(Feature):
    """With few dots left Blinky speeds up, and chases during scatter too."""

    def start_life(self, state: State, level: Level, new_level: bool) -> None:
        state.elroy_waits = not new_level

    def play(self, state: State, level: Level, ate: bool) -> None:
        if state.elroy_waits:  # after a lost life, until Clyde is out of the house
            state.elroy_waits = False
            for ghost in state.ghosts:
                if ghost.kind == "clyde" and ghost.state in ("waiting", "leaving"):
                    state.elroy_waits = True
        left = state.pellets_left
        if not 0 < left <= level.elroy[0].pellets_left:
            return
        stage = 0 if state.elroy_waits else 1 + (left <= level.elroy[1].pellets_left)
        for ghost in state.ghosts:
            if ghost.elroy != stage and ghost.kind == "blinky":
                ghost.elroy = stage
                state.emit(ElroyChanged(ghost.name, stage, frame=state.frame))
