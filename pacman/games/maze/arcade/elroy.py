from pacman.games.maze.events import ElroyChanged
from pacman.games.maze.match import Feature, Match


class Elroy(Feature):
    """With few dots left Blinky speeds up, and chases during scatter too."""

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._blinkies = [g for g in match.board.ghosts if g.personality.name == "blinky"]
        self._clydes = [g for g in match.board.ghosts if g.personality.name == "clyde"]

    def start_life(self, *, new_level: bool) -> None:
        self.match.now.elroy_waits = not new_level

    def play(self, *, ate: bool) -> None:
        match, now = self.match, self.match.now
        left, stage = len(now.pellets), 0
        now.elroy_waits = now.elroy_waits and self._clyde_is_indoors()
        if not now.elroy_waits:
            for threshold in match.level.elroy:
                stage += left <= threshold.pellets_left
        for ghost in self._blinkies:
            if left and ghost.elroy != stage:
                ghost.elroy = stage
                match.announce(ElroyChanged, ghost.name, stage)

    def _clyde_is_indoors(self) -> bool:
        return any(clyde.errand in ("waiting", "leaving") for clyde in self._clydes)
