"""Which ghosts a bot must keep away from, and which it could eat."""

from typing import NamedTuple

from pacman.bus.maze_events import GhostPose, MazeFrame

SPARE_TILES = 5  # a blue ghost is dangerous once Pac-Man cannot run this far in the time left


class GhostGroups(NamedTuple):
    dangerous: list[GhostPose]
    edible: list[GhostPose]
    reach: float  # how many tiles Pac-Man can go while the blue ghosts stay edible


def group_ghosts(frame: MazeFrame, before: MazeFrame, pacman_speed: float) -> GhostGroups:
    reach = (frame.blue_left or 0) * pacman_speed - SPARE_TILES
    groups = GhostGroups([], [], reach)
    for ghost, was in zip(frame.ghosts, before.ghosts, strict=True):
        if ghost.mode == "frightened" and reach > 0:
            groups.edible.append(ghost)
        elif ghost.mode == "eyes":
            if ghost.pos == was.pos or was.mode != "eyes":  # the eyes may be about to revive here
                groups.dangerous.append(ghost)
        elif ghost.mode != "waiting":
            groups.dangerous.append(ghost)
    return groups
