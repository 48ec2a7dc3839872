import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from pacman.core import Tile
from pacman.editor.editor import Editor
from pacman.editor.files import DraftFiles, content_of
from pacman.files.config import find_beside
from pacman.files.locations import mazes_folder
from pacman.files.problems import InputError, Report
from pacman.files.text_file import read_text
from pacman.game import Game
from pacman.games.config import has_config_keys, read_small_config
from pacman.games.eatbean.editor.model import Draft, MapModel
from pacman.games.eatbean.editor.page import MapEditorPage, problem_of
from pacman.games.eatbean.files import EatBeanConfig, find_picture
from pacman.games.eatbean.game import EatBeanGame
from pacman.games.eatbean.points import WINDOW, PointList, food_beside, format_points, refuse_food
from pacman.loading.mods import Mods
from pacman.locale.translation import _


class MapFiles(DraftFiles[Draft]):
    def __init__(self, map_path: Path, food_path: Path | None = None) -> None:
        self.food = food_path or food_beside(map_path)
        super().__init__(map_path, self.food)

    def read(self) -> Draft:
        """Read both files, which may be missing or empty. Raise InputError for any other text."""
        refuse_food(self.path)
        if os.path.realpath(self.path) == os.path.realpath(self.food):
            raise InputError(f"{self.path}: the map and the food need a file each")
        points, beans = self._read(self.path, "a map"), self._read(self.food, "a food list")
        points.align()
        self.warnings = (*points.report.warnings, *beans.report.warnings)
        for path, found in ((self.path, points), (self.food, beans)):
            if found.report.warnings:
                del self._replaceable[path]
        return Draft(points.points, beans.points)

    def taken(self) -> list[Path]:
        try:
            refuse_food(self.path)
        except InputError:
            raise InputError(_("Another map keeps its beans under this name.")) from None
        return super().taken()

    def contents(self, draft: Draft) -> dict[Path, bytes]:
        """Encode both files with no line end, which would break a reader that splits at dashes."""
        lists = {self.path: draft.points, self.food: draft.beans}
        return {path: format_points(points).encode() for path, points in lists.items()}

    def _read(self, path: Path, expected: str) -> PointList:
        self._replaceable[path] = content = content_of(path)
        has_text = content.strip() or os.path.isdir(path)  # noqa: PTH112
        return PointList(read_text(path, expected) if has_text else "", Report(str(path)))


GAME = EatBeanGame.name


class MapEditor(Editor):
    """Opens, saves and tries EatBean's maps. Given a config, it edits its map over its picture."""

    game = GAME
    model: MapModel

    def __init__(
        self, path: Path, mods: object = None, rules: object = None, start: Draft | None = None
    ) -> None:
        report = Report(str(path))
        self._opened, self._start = path, start
        self._config, files = _config_and_files(path, report)
        found = files.read()
        self._files, self.warnings = files, (*report.warnings, *files.warnings)
        self.model = MapModel(start or found)
        self.page = MapEditorPage(self.model, self.state(), self._config.background)

    @classmethod
    def of_copy(cls, rows: Sequence[str], mods: Mods | None, rules: str | None) -> Self:
        copy = Draft(*(PointList(row, Report("the map")).points for row in rows))
        return cls(MapFiles.unused(mazes_folder(), "map").path, start=copy)

    def new(self, *, generated: bool) -> Editor:
        return MapEditor(MapFiles.unused(mazes_folder(), "map").path)

    def save_as(self, path: Path) -> tuple[Sequence[Path], Sequence[Path]]:
        saved, self._opened = super().save_as(path), path
        return saved

    def move_to_mazes_folder(self) -> None:
        super().move_to_mazes_folder()
        self._opened = self.path

    @property
    def opened(self) -> Path:
        return self._opened

    def draft_as_json(self) -> object:
        return self.model.draft

    @staticmethod
    def draft_from_json(data: Any) -> Draft:
        points, beans = (tuple(Tile(*point) for point in listed) for listed in data)
        if not all(type(p.x) is type(p.y) is int and WINDOW.holds(p) for p in points + beans):
            raise ValueError("not a map")
        return Draft(points, beans)

    def _go_on_with(self, draft: Draft) -> None:
        super()._go_on_with(draft)
        if draft.points:  # the hero must stand on the map's own grid
            self.model.hero = draft.points[-1]

    def reopened(self) -> Editor:
        return MapEditor(self._opened, start=None if self._on_disk else self._start)

    def problems(self) -> list[str]:
        return [problem] if (problem := problem_of(self.model.draft)) else []

    def start_trial(self) -> Callable[[int], Game]:
        header = {
            "rules": EatBeanGame.rule_names[0],
            "map": [format_points(points) for points in self.model.draft],
            "config": self._config.to_dict(encode_json=True),
        }
        source = f"{self.path}: line 1"
        return lambda seed: EatBeanGame.from_header({**header, "seed": seed}, Report(source), None)


def _config_and_files(path: Path, report: Report) -> tuple[EatBeanConfig, MapFiles]:
    if not _is_a_config(path):
        return EatBeanConfig(game=GAME), MapFiles(path)
    config = read_small_config(EatBeanConfig, GAME, path, report)
    if not config.map:
        raise report.error("this key is missing; name the map to edit", "map")

    def find(name: str, key: str) -> Path:
        """Find a file that the config names. A new one will be made beside the config."""
        with suppress(InputError):
            return find_beside(name, key, path, report)
        return path.parent / Path(name.replace("\\", "/")).name

    files = MapFiles(find(config.map, "map"), find(config.food, "food") if config.food else None)
    picture = config.background and find_picture(config.background, path, report)
    return replace(config, background=picture), files


def _is_a_config(path: Path) -> bool:
    with suppress(InputError):  # reading the file as a map will report the error
        return has_config_keys(read_text(path, "a config"))
    return False
