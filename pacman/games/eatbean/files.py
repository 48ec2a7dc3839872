"""The config, and finding its map, food and picture, and checking that they can be played."""

import os
from pathlib import Path
from typing import NamedTuple

from pacman.core import Tile
from pacman.files.config import find_beside
from pacman.files.locations import bundled
from pacman.files.problems import InputError, Report
from pacman.files.text_file import read_text
from pacman.files.validation import json_key
from pacman.games.config import SmallConfig
from pacman.games.eatbean.events import MONSTERS
from pacman.games.eatbean.points import (
    EXPECTED,
    REACH,
    STEP,
    PointList,
    Reachability,
    beans_by_point,
    food_beside,
    refuse_food,
)

LEAST_SPEED, TOP_SPEED = 25, 250  # the top speed is one step on every frame


class EatBeanConfig(SmallConfig):
    map: str | None = json_key(default=None)
    food: str | None = json_key(default=None)
    background: str | None = json_key(default=None)
    speed: int = json_key(LEAST_SPEED, TOP_SPEED, default=150)  # pixels a second
    monsters: int = json_key(most=len(MONSTERS), default=len(MONSTERS))


BUNDLED_MAP = "eatbean-map.txt"
PICTURE_SIGNATURES = (b"\x89PNG", b"\xff\xd8", b"GIF8", b"BM", b"RIFF")


class Board(NamedTuple):
    points: frozenset[Tile]
    hero_start: Tile
    monster_start: Tile
    beans: tuple[Tile, ...]
    beans_near: dict[Tile, list[Tile]]  # the beans that each point touches


def read_lists(
    config: EatBeanConfig, config_path: Path, map_path: Path | None, report: Report
) -> tuple[PointList, PointList]:
    """Read the map and its food. `map_path` replaces the config's map, and its food too."""
    if map_path:
        refuse_food(path := map_path)
    elif config.map:
        path = find_beside(config.map, "map", config_path, report)
    else:
        path = bundled(BUNDLED_MAP)
    map_list = PointList(read_text(path, "a map"), Report(str(path)))
    if config.food and not map_path:
        food = find_beside(config.food, "food", config_path, report)
    elif not os.path.lexists(food := food_beside(path)):
        raise map_list.report.error(f"its beans belong in {food}, and there is no such file")
    return map_list, PointList(read_text(food, "a food list"), Report(str(food)))


def check_lists(map_list: PointList, food: PointList) -> Board:
    """Align the map, check that it can be played, and return it with its food."""
    map_list.align()
    if not map_list.points:
        raise map_list.report.error(f"there is no point to stand on; {EXPECTED}")
    if not food.points:
        raise food.report.error(f"there is no bean; {EXPECTED}")
    reach = Reachability(map_list.points, food.points)
    if not reach.monster_start:
        cause = f"is the hero's start, and leads nowhere; a path's points are {STEP} apart"
        raise map_list.report.error(*map_list.cause_and_place(map_list.points[:1], cause))
    if lost := reach.unreachable_beans:
        cause = f"is a bean that the hero cannot reach; put it within {REACH} of his paths"
        if reach.cut_off:
            x, y = min(reach.cut_off, key=lambda point: _gap_steps(point, reach))
            cause += f", or close the map's gap near {x}:{y}"
        raise food.report.error(*food.cause_and_place(lost, cause))
    if reach.cut_off:
        map_list.warn(reach.cut_off, "is cut off from the hero's start")
    start = map_list.points[0]
    beans_near = beans_by_point(food.points, start)
    return Board(frozenset(map_list.points), start, reach.monster_start, food.points, beans_near)


def _gap_steps(point: Tile, reach: Reachability) -> int:
    """Count the steps from `point` to a point that the hero can reach. Any wide gap counts as 5."""
    near = ((across, down) for across in range(-2, 3) for down in range(-2, 3))
    return min(
        (
            abs(across) + abs(down)
            for across, down in near
            if (point.x + across * STEP, point.y + down * STEP) in reach.reached
        ),
        default=5,
    )


def find_picture(name: str, config_path: Path, report: Report) -> str:
    """Return the picture's absolute path, so that a replay finds it. A fault is only a warning."""
    instead = "corridors are drawn instead"
    try:
        path = find_beside(name, "background", config_path, Report(""))
        with path.open("rb") as file:
            if not file.read(4).startswith(PICTURE_SIGNATURES):
                kinds = "PNG, JPEG, GIF, BMP or WebP"
                report.warn(f"{path} is no {kinds} picture; {instead}", "background")
    except InputError as problem:
        report.warn(f"{problem}; {instead}")
        return name
    except OSError as error:
        report.warn(f"{path} cannot be read: {error.strerror}; {instead}", "background")
    return str(path.absolute())
