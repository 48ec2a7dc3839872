"""Who leaves the house, and when; and how eyes get back to it."""

from pacman.bus.maze_events import GhostReleased, Release
from pacman.entities import Ghost
from pacman.rules.arcade import tables
from pacman.rules.arcade.levels import scaled
from pacman.rules.arcade.routes import assign_homes, way_home
from pacman.rules.match import REST_SECONDS, Feature, Match

# The order of the tables' columns, and of leaving. Any other ghost waits for no dots.
COUNTING = ("pinky", "inky", "clyde")


class House(Feature):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        board = match.board
        assign_homes(board.maze, board.ghosts)
        inside = (ghost for ghost in board.ghosts if board.maze.is_behind_a_door(ghost.start))
        self._queue = sorted(inside, key=_column)
        self._places = {ghost: (n, _column(ghost)) for n, ghost in enumerate(self._queue)}
        pellets = len(board.pellets)
        self._shared_dots = tuple(scaled(dots, pellets) for dots in tables.SHARED_HOUSE_DOTS)

    def start_life(self, *, new_level: bool) -> None:
        now = self.match.now
        now.hungry_frames = 0
        now.shared_dots = None if new_level else 0
        if new_level:
            now.own_dots = (0,) * len(self._queue)
        for ghost in self._queue:
            ghost.wait()

    def play(self, ate: bool) -> None:
        now = self.match.now
        now.hungry_frames = 0 if ate else now.hungry_frames + 1
        for ghost in self._queue:
            if ghost.errand == "waiting":
                self._count_for(ghost, ate)
                break

    def _count_for(self, first: Ghost, ate: bool) -> None:
        now, level = self.match.now, self.match.level
        place, column = self._places[first]
        reason: Release
        if now.shared_dots is None:
            dots, limits, reason = now.own_dots[place] + ate, level.house_dots, "own_count"
            if ate:
                now.own_dots = (*now.own_dots[:place], dots, *now.own_dots[place + 1 :])
        else:
            now.shared_dots = dots = now.shared_dots + ate
            limits, reason = self._shared_dots, "shared_count"
            if dots >= limits[-1] and self._clyde_is_waiting():
                now.shared_dots = None
                if first.personality.name == "clyde":  # his own count decides, from now on
                    return
        if column < 0 or dots >= limits[column]:
            self._release(first, reason, dots)
        elif now.hungry_frames >= level.patience_frames:
            now.hungry_frames = 0
            self._release(first, "no_dots", dots)

    def _clyde_is_waiting(self) -> bool:
        return any(g.errand == "waiting" and g.personality.name == "clyde" for g in self._queue)

    def _release(self, ghost: Ghost, reason: Release, dots: int) -> None:
        ghost.leave()
        self.match.announce(GhostReleased, ghost.name, reason, dots)


def walk_home(match: Match, ghost: Ghost) -> None:
    """With no house to shelter it, it rests, or it would revive on top of Pac-Man."""
    route = way_home(match.board.maze, ghost)
    if route is not None:
        ghost.be_eaten(route, rest=0 if ghost.home.way_out else match.frames(REST_SECONDS))
    else:
        ghost.reset()


def _column(ghost: Ghost) -> int:
    name = ghost.personality.name
    return COUNTING.index(name) if name in COUNTING else -1
