"""The machine's one maze, and its levels."""

import zlib
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from pacman.core import Area, Maze, Tile
from pacman.entities.junctions import Junctions
from pacman.entities.pixels import SPEED_A_MOVE, TOP_SPEED
from pacman.factories import Board
from pacman.files.config import ARCADE_FRAME, ArcadeConfig, Config, SomeGhostSpeeds, to_units
from pacman.files.problems import Report
from pacman.rules.arcade import tables
from pacman.rules.arcade.house import COLUMNS
from pacman.rules.arcade.landmarks import Landmarks
from pacman.rules.arcade.levels import LevelTables
from pacman.rules.level import Level, Levels
from pacman.rules.original.fruit import FRUIT_AT

CLASSIC_MAZE = 0x4DB78FE6  # the CRC of its walls, door, dots and start, as `refusal` lists them
NO_UP = ((12, 14), (15, 14), (12, 26), (15, 26))
TUNNEL_ROW, UNSEEN_TILES = 17, 2  # on each side
LAST_SCATTER = 65534  # on the mode clock, from level 2 on
LAST_BLUE_SPEED = tables.FULL_SPEED * 45 // 100  # from level 21 on


def refusal(board: Board) -> str | None:
    """A map may differ from the classic one only in its ghosts, and in what mods add."""
    maze = board.maze
    power = [pellet.start for pellet in board.pellets if pellet.kind.name == "power"]
    parts: list[Iterable[Tile]] = [
        maze.walls,
        maze.doors,
        board.pellet_at,
        power,
        [board.pacman.start],
    ]
    tiles = [sorted([(x, y) for x, y in part]) for part in parts]
    if zlib.crc32(repr(tiles).encode()) == CLASSIC_MAZE:
        return None
    return "the original rules play only on the classic maze; the arcade rules play on any"


class ClassicMaze(Landmarks):
    """The machine's places, whatever the config says, and the tunnel's unseen tiles."""

    def prepare(self, board: Board, config: Config, report: Report) -> Board:
        places = ArcadeConfig(no_up=list(NO_UP), shift_starts=True)
        board = Landmarks.prepare(self, board, replace(config, arcade=places), report)
        maze = _with_unseen_tiles(board.maze, board.pacman.start)
        ghosts = sorted(board.ghosts, key=lambda ghost: COLUMNS.get(ghost.kind, -1))
        return replace(
            board,
            maze=maze,
            junctions=Junctions(maze, frozenset([Tile(x, y) for x, y in NO_UP])),
            ghosts=tuple(ghosts),  # Blinky, Pinky, Inky and Clyde
            random_corners=tuple([ghosts.index(board.ghosts[i]) for i in board.random_corners]),
        )


def _with_unseen_tiles(seen: Maze, start: Tile) -> Maze:
    left, top, width, height = seen.area
    area = Area(left - UNSEEN_TILES, top, width + 2 * UNSEEN_TILES, height)
    margins = [tile for tile in area.tiles() if not seen.area.holds(tile) and tile.y != TUNNEL_ROW]
    return Maze(area, [*seen.walls, *margins], seen.doors, start, seen.starts, seen=seen)


class MachineLevels(LevelTables):
    """The arcade's tables, whose seconds are 60 frames, and the two figures that differ."""

    def levels(self, config: Config, board: Board, frame: Fraction) -> Levels:
        levels = LevelTables.levels(self, config, board, ARCADE_FRAME)
        given = config.arcade or ArcadeConfig()
        return levels._replace(table=[_exact(level, given) for level in levels.table])

    def warn(self, config: Config, rules: str, needs_blue_time: bool, report: Report) -> None:
        LevelTables.warn(self, config, rules, needs_blue_time, report)
        given = config.arcade or ArcadeConfig()
        places = tuple([(x, y) for x, y in given.no_up or NO_UP]), tuple(given.fruit_at or FRUIT_AT)
        if places != (NO_UP, FRUIT_AT) or given.shift_starts is False:
            cause = f"the {rules} rules have their own no-up tiles, fruit's place and starts"
            report.warn(cause, "arcade")
        ghosts = given.ghost_speed or SomeGhostSpeeds()
        for speed in (given.pacman_speed, ghosts.scatter, ghosts.chase, ghosts.frightened):
            if speed and not SPEED_A_MOVE <= to_units(speed) <= TOP_SPEED:
                cause = f"the {rules} rules have speeds from 0.125 to 4, and not {speed:g}"
                raise report.error(cause, "arcade")


def _exact(level: Level, given: ArcadeConfig) -> Level:
    speeds, schedule = dict(level.ghost_speed), level.schedule
    if level.number >= tables.LAST_DISTINCT_LEVEL and not given.ghost_speed:
        speeds["frightened"] = LAST_BLUE_SPEED
    if level.number > 1 and not schedule.repeats:
        firsts = schedule.lengths[:5]
        schedule = schedule._replace(lengths=(*firsts, LAST_SCATTER - sum(firsts), 1))
    slow = min(level.slow_speed, speeds["chase"], TOP_SPEED)  # a config's ghosts may be slower
    return replace(level, ghost_speed=speeds, schedule=schedule, slow_speed=slow)
