from pacman.bus.maze_events import ElroyChanged
from pacman.rules.match import Feature, Match


class Elroy(Feature):
    """With few dots left Blinky speeds up, and chases during scatter too."""

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._blinkies = [g for g in match.board.ghosts if g.personality.name == "blinky"]
        self._clydes = [g for g in match.board.ghosts if g.personality.name == "clyde"]

    def start_life(self, *, new_level: bool) -> None:
        self.match.now.elroy_waits = not new_level

    def play(self, ate: bool) -> None:
        match, now = self.match, self.match.now
        if now.elroy_waits:
            now.elroy_waits = False
            for clyde in self._clydes:
                now.elroy_waits |= clyde.errand in ("waiting", "leaving")
        left, stages = len(now.pellets), match.level.elroy
        if left > stages[0].pellets_left:
            return
        stage = 0 if now.elroy_waits else 1 + (left <= stages[1].pellets_left)
        for ghost in self._blinkies:
            if left and ghost.elroy != stage:
                ghost.elroy = stage
                match.drop_shortcuts()
                match.announce(ElroyChanged, ghost.name, stage)
