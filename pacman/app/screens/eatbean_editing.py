"""EatBean's editor."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Self

from pacman.app.file_types import identify
from pacman.app.logged_games import game_from_header
from pacman.app.screens.playing import Playing
from pacman.app.screens.stage import Stage
from pacman.app.screens.workshop import Workshop
from pacman.commands.edit import Redo, Undo
from pacman.factories.mods import Mods
from pacman.files import InputError
from pacman.files.config_file import find_beside
from pacman.files.locations import mazes_folder
from pacman.files.problems import Report
from pacman.files.text_file import read_text
from pacman.games.config import read_small_config
from pacman.games.eatbean.config import EatBeanConfig
from pacman.games.eatbean.editor_commands import TrailCommand
from pacman.games.eatbean.editor_page import TrailPage
from pacman.games.eatbean.files import find_picture
from pacman.games.eatbean.game import EatBeanGame
from pacman.games.eatbean.point_list import PointList, written
from pacman.games.eatbean.trail import Trail, TrailEditor
from pacman.games.eatbean.trail_files import TrailFiles
from pacman.games.eatbean.trail_view import fault_of

GAME = EatBeanGame.name


class TrailEditing(Workshop):
    """Of a map, or of a config's map over its picture."""

    commands = (TrailCommand, Undo, Redo)
    _editor: TrailEditor

    def __init__(self, path: Path, start: Trail | None = None) -> None:
        report = Report(str(path))
        self._opened, self._start = path, start
        self._config, self._files = _config_and_files(path, report)
        found = self._files.read()
        self.warnings = (*report.warnings, *self._files.warnings)
        self._editor = TrailEditor(start or found)
        self._page = TrailPage(self._editor.state(self.path), self._config.background)

    @classmethod
    def of_file(cls, path: Path, mods: Mods | None, rules: str | None) -> Self:
        return cls(path)

    @classmethod
    def of_copy(cls, rows: Sequence[str], mods: Mods | None, rules: str | None) -> Self:
        copy = Trail(*(PointList(row, Report("the map")).points for row in rows))
        return cls(TrailFiles.unused(mazes_folder(), "map").map.path, copy)

    @property
    def path(self) -> Path:
        return self._files.map.path

    def again(self, rules: str | None = None) -> "TrailEditing":
        return TrailEditing(self._opened, self._start)

    def _open_page(self, stage: Stage) -> None:
        self._page.watch(stage.bus)
        stage.shell.show(self._page)

    def _state(self) -> object:
        return self._editor.state(self.path)

    def _write(self) -> tuple[Sequence[Path], Sequence[Path]]:
        copies = self._files.write(self._editor.trail)
        self._editor.saved, self._start = self._editor.trail, None
        return self._files.paths, copies

    def _write_aside(self) -> Path:
        return self._files.rescue(self._editor.trail, mazes_folder())

    def _move_to_own_folder(self) -> None:
        self._files = TrailFiles.unused(mazes_folder(), self.path.stem)

    def _game_to_try(self) -> Playing | str:
        if fault := fault_of(self._editor.trail):
            return fault
        rows = [written(points) for points in self._editor.trail]
        header: dict[str, object] = {"game": GAME, "rules": EatBeanGame.rule_names[0], "map": rows}
        header["config"] = self._config.to_dict(encode_json=True)
        return Playing(
            lambda seed: game_from_header({**header, "seed": seed}, str(self.path)),
            home=self,
            scored=False,
        )


def _config_and_files(path: Path, report: Report) -> tuple[EatBeanConfig, TrailFiles]:
    if not _is_a_config(path):
        return EatBeanConfig(game=GAME), TrailFiles(path)
    config = read_small_config(EatBeanConfig, GAME, path, report)
    if not config.map:
        raise report.error("this key is missing; name the map to edit", "map")

    def find(name: str, key: str) -> Path:
        """A file that is not there yet will be made beside the config."""
        with suppress(InputError):
            return find_beside(name, key, path, report)
        return path.parent / Path(name.replace("\\", "/")).name

    files = TrailFiles(find(config.map, "map"), find(config.food, "food") if config.food else None)
    picture = config.background and find_picture(config.background, path, report)
    return replace(config, background=picture), files


def _is_a_config(path: Path) -> bool:
    with suppress(InputError):  # reading it as a map will say what is wrong
        return identify(read_text(path, "a config"), None, GAME).is_config
    return False
