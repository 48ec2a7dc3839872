"""Which ghosts a bot must keep away from, and which it could eat."""

from typing import NamedTuple

from pacman.bus.maze_events import GhostPose, MazeFrame

SPARE_TILES = 5  # of his own running: a ghost with less blue time left counts as dangerous


class Watch(NamedTuple):
    dangerous: list[GhostPose]
    edible: list[GhostPose]
    reach: float  # how many tiles he can go while they stay so


def watch(frame: MazeFrame, before: MazeFrame, pacman_speed: float) -> Watch:
    reach = (frame.blue_left or 0) * pacman_speed - SPARE_TILES
    found = Watch([], [], reach)
    for ghost, was in zip(frame.ghosts, before.ghosts, strict=True):
        if ghost.mode == "frightened" and reach > 0:
            found.edible.append(ghost)
        elif ghost.mode == "eyes":
            if ghost.pos == was.pos or was.mode != "eyes":  # it may be about to revive right there
                found.dangerous.append(ghost)
        elif ghost.mode != "waiting":
            found.dangerous.append(ghost)
    return found
