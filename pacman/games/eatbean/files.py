"""Finding a game's map, food and picture, and checking that they can be played."""

import os
from pathlib import Path

from pacman.core import Tile
from pacman.files import InputError
from pacman.files.config_file import find_beside
from pacman.files.locations import bundled
from pacman.files.problems import Report
from pacman.files.text_file import read_text
from pacman.games.eatbean.config import EatBeanConfig
from pacman.games.eatbean.point_list import EXPECTED, PointList, food_beside, refuse_food
from pacman.games.eatbean.points import REACH, STEP, Survey

BUNDLED_MAP = "eatbean-map.txt"
PICTURE_STARTS = (b"\x89PNG", b"\xff\xd8", b"GIF8", b"BM", b"RIFF")

Points = tuple[Tile, ...]


def read_lists(
    config: EatBeanConfig, config_path: Path, other: Path | None, report: Report
) -> tuple[PointList, PointList]:
    """The map and its food. An `other` map brings its own."""
    if other:
        refuse_food(path := other)
    elif config.map:
        path = find_beside(config.map, "map", config_path, report)
    else:
        path = bundled(BUNDLED_MAP)
    trail = PointList(read_text(path, "a map"), Report(str(path)))
    if config.food and not other:
        food = find_beside(config.food, "food", config_path, report)
    elif not os.path.lexists(food := food_beside(path)):
        raise trail.report.error(f"its beans belong in {food}, and there is no such file")
    return trail, PointList(read_text(food, "a food list"), Report(str(food)))


def playable(trail: PointList, food: PointList) -> tuple[Points, Points, Survey]:
    trail.align()
    if not trail.points:
        raise trail.report.error(f"there is no point to stand on; {EXPECTED}")
    if not food.points:
        raise food.report.error(f"there is no bean; {EXPECTED}")
    survey = Survey(trail.points, food.points)
    if not survey.den:
        cause = f"is the hero's start, and leads nowhere; a path's points are {STEP} apart"
        raise trail.report.error(*trail.blame(trail.points[:1], cause))
    if lost := survey.lost_beans:
        cause = f"is a bean that the hero cannot reach; put it within {REACH} of his paths"
        if survey.cut_off:
            x, y = min(survey.cut_off, key=lambda point: _gap(point, survey))
            cause += f", or close the map's gap near {x}:{y}"
        raise food.report.error(*food.blame(lost, cause))
    if survey.cut_off:
        trail.warn(survey.cut_off, "is cut off from the hero's start")
    return trail.points, food.points, survey


def _gap(point: Tile, survey: Survey) -> int:
    """In steps, as far as a slip of the hand would go."""
    near = ((across, down) for across in range(-2, 3) for down in range(-2, 3))
    return min(
        (
            abs(across) + abs(down)
            for across, down in near
            if (point.x + across * STEP, point.y + down * STEP) in survey.ground
        ),
        default=5,
    )


def find_picture(name: str, config_path: Path, report: Report) -> str:
    """Its whole path, so that a replay finds it too. The game can do without it."""
    instead = "corridors are drawn instead"
    try:
        path = find_beside(name, "background", config_path, Report(""))
        with path.open("rb") as file:
            if not file.read(4).startswith(PICTURE_STARTS):
                kinds = "PNG, JPEG, GIF, BMP or WebP"
                report.warn(f"{path} is no {kinds} picture; {instead}", "background")
    except InputError as problem:
        report.warn(f"{problem}; {instead}")
        return name
    except OSError as error:
        report.warn(f"{path} cannot be read: {error.strerror}; {instead}", "background")
    return str(path.absolute())
