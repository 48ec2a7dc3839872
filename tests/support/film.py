"""Reading a scenario's past frames."""

from itertools import pairwise

from pacman.bus import MazeFrame


def frame_at(game, frame):
    return game.events(MazeFrame)[frame - 1]


def pose(frame, who):
    return frame.pacman if who == "pacman" else next(g for g in frame.ghosts if g.id == who)


def frames_in_mode(game, ghost, mode):
    return [frame.frame for frame in game.events(MazeFrame) if pose(frame, ghost).mode == mode]


def tiles_gone(game, who, first, last):
    """On frames `first` to `last`, along the grid and through no tunnel."""
    places = [pose(frame, who).pos for frame in game.events(MazeFrame)[first - 2 : last]]
    return sum(abs(x - to_x) + abs(y - to_y) for (x, y), (to_x, to_y) in pairwise(places))
