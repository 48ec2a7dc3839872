"""EatBean's editor."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from pacman.catalogue import game_from_header
from pacman.commands.edit import Redo, Save, SaveElsewhere, TryMaze, Undo
from pacman.commands.trail import TrailCommand
from pacman.desktop.playing import Playing
from pacman.desktop.saving import save_and_tell, saved_words
from pacman.desktop.stage import Activity, Stage
from pacman.editor.trail import Trail, TrailEditor
from pacman.editor.trail_files import TrailFiles
from pacman.games.eatbean.config import EatBeanConfig
from pacman.games.eatbean.files import find_picture
from pacman.games.eatbean.game import EatBeanGame
from pacman.settings import InputError
from pacman.settings.config_file import find_beside
from pacman.settings.locations import mazes_folder
from pacman.settings.point_list import PointList, written
from pacman.settings.problems import Report
from pacman.settings.small_config import game_named_in, read_small_config
from pacman.settings.text_file import read_text
from pacman.ui.games.eatbean.editor_page import TrailPage
from pacman.ui.games.eatbean.trail_view import fault_of
from pacman.ui.language import _
from pacman.ui.shell import dialogs

GAME = EatBeanGame.name


class TrailEditing(Activity):
    """Of a map, or of a config's map over its picture. Making one raises InputError for others."""

    def __init__(self, path: Path, start: Trail | None = None) -> None:
        report = Report(str(path))
        self._opened, self._start = path, start
        self._config, self._files = _config_and_files(path, report)
        found = self._files.read()
        self.warnings = (*report.warnings, *self._files.warnings)
        self._editor = TrailEditor(start or found)
        self._page = TrailPage(self._editor.state(self.path), self._config.background)
        self._abandoned = False
        self._trial: Playing | None = None

    @classmethod
    def of_new_file(cls, rows: Sequence[str]) -> "TrailEditing":
        """A copy of a game's map, for the user's own folder."""
        copy = Trail(*(PointList(row, Report("the map")).points for row in rows))
        return cls(TrailFiles.unused(mazes_folder(), "map").map.path, copy)

    @property
    def editing(self) -> "TrailEditing":
        return self

    @property
    def path(self) -> Path:
        return self._files.map.path

    @property
    def unsaved(self) -> bool:
        return self._editor.unsaved and not self._abandoned

    def again(self, rules: str | None = None) -> "TrailEditing":
        return TrailEditing(self._opened, self._start)

    def save(self) -> str:
        copies = self._files.write(self._editor.trail)
        self._editor.saved, self._start = self._editor.trail, None
        return saved_words(self._files.paths, copies)

    def abandon(self) -> None:
        self._abandoned = True

    def rescue(self) -> str:
        try:
            path = self._files.rescue(self._editor.trail, mazes_folder())
        except InputError as problem:
            return f"the unsaved map is lost: {problem}"
        return f"the unsaved map is kept in {path}"

    async def run(self, stage: Stage) -> Activity | None:
        bus, self._trial = stage.bus, None
        self._page.watch(bus)
        for kind in (TrailCommand, Undo, Redo):
            bus.subscribe(kind, partial(self._obey, stage))
        bus.subscribe(TryMaze, lambda _: self._try(stage))
        bus.subscribe(Save, lambda _: self._save(stage))
        bus.subscribe(SaveElsewhere, lambda _: self._save_elsewhere(stage))
        stage.shell.show(self._page)
        self._show(stage)
        await stage.linger(lambda: not self._trial)
        return self._trial

    def _show(self, stage: Stage) -> None:
        stage.bus.publish(self._editor.state(self.path))

    def _obey(self, stage: Stage, command: TrailCommand | Undo | Redo) -> None:
        command.execute(self._editor)
        self._show(stage)

    def _save(self, stage: Stage) -> None:
        save_and_tell(self, stage)
        self._show(stage)

    def _save_elsewhere(self, stage: Stage) -> None:
        self._files = TrailFiles.unused(mazes_folder(), self.path.stem)
        self._save(stage)

    def _try(self, stage: Stage) -> None:
        if fault := fault_of(self._editor.trail):
            stage.shell.open(dialogs.message(_("NOT READY TO PLAY"), fault))
            return
        rows = [written(points) for points in self._editor.trail]
        header: dict[str, object] = {"game": GAME, "rules": EatBeanGame.rule_names[0], "map": rows}
        header["config"] = self._config.to_dict(encode_json=True)
        self._trial = Playing(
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
        text = read_text(path, "a config")
        return (
            text.lstrip().startswith("{")
            or bool(game_named_in(text))
            or "map=" in text.replace(" ", "")
        )
    return False
