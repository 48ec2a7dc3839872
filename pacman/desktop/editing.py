import secrets
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from pacman.commands.edit import EditCommand, Save, SaveElsewhere, TryMaze
from pacman.desktop.playing import Playing
from pacman.desktop.saving import save_and_tell, saved_words
from pacman.desktop.stage import Activity, Stage
from pacman.editor.course_format import course_rows
from pacman.editor.draft import Draft
from pacman.editor.draft_file import DraftFile
from pacman.editor.editor import DraftChanged, Editor
from pacman.editor.generator import generate
from pacman.editor.problems import find_problems
from pacman.entities.entity import PelletKind
from pacman.factories.mods import Mods, listed
from pacman.games.maze.loading import MapText, legend_of, read_sources
from pacman.settings import InputError
from pacman.settings.locations import mazes_folder
from pacman.settings.map_file import parse_rows
from pacman.settings.output_file import unused_name
from pacman.settings.problems import Report
from pacman.ui.editor.draft_view import problem_words
from pacman.ui.editor.editor_page import EditorPage
from pacman.ui.language import _
from pacman.ui.shell import dialogs


class Editing(Activity):
    """Making one raises InputError if the file is there, and is no map."""

    def __init__(
        self, path: Path, mods: Mods | None, rules: str | None = None, start: Draft | None = None
    ) -> None:
        file = DraftFile(path)
        found = file.read(legend_of(mods))
        self._on_disk = found is not None
        draft = found or start or Draft.blank()
        self._editor = Editor(file, draft, lambda: secrets.randbits(32))
        self._mods, self._rules_to_try = mods, rules
        self._abandoned = False
        self._page = EditorPage(self._state())
        self._trial: Playing | None = None

    @classmethod
    def of_new_file(cls, rows: Sequence[str], mods: Mods | None, rules: str | None) -> "Editing":
        """A copy of these rows, or with none a random maze, for the user's own folder."""
        map_file = parse_rows(rows, legend_of(mods), Report("the maze")) if rows else None
        start = Draft.of(map_file) if map_file else generate(secrets.randbits(32))
        return cls(unused_name(mazes_folder(), "maze", ".txt"), mods, rules, start)

    @property
    def editing(self) -> "Editing":
        return self

    @property
    def path(self) -> Path:
        return self._editor.file.path

    @property
    def warnings(self) -> tuple[str, ...]:
        return self._editor.file.warnings

    def again(self, rules: str | None = None) -> "Editing":
        return Editing(self.path, self._mods, self._rules_to_try) if self._on_disk else self

    @property
    def unsaved(self) -> bool:
        return self._editor.unsaved and not self._abandoned

    def save(self) -> str:
        copy = self._editor.save()
        self._on_disk = True
        return saved_words([self.path], [copy] if copy else [])

    def abandon(self) -> None:
        self._abandoned = True

    def rescue(self) -> str:
        try:
            path = self._editor.file.rescue(self._editor.draft, mazes_folder())
        except InputError as problem:
            return f"the unsaved maze is lost: {problem}"
        return f"the unsaved maze is kept in {path}"

    async def run(self, stage: Stage) -> Activity | None:
        self._trial = None
        self._page.watch(stage.bus)
        stage.bus.subscribe(EditCommand, partial(self._obey, stage))  # type: ignore[type-abstract]
        stage.bus.subscribe(TryMaze, lambda _: self._try(stage))
        stage.bus.subscribe(Save, lambda _: self._save(stage))
        stage.bus.subscribe(SaveElsewhere, lambda _: self._save_elsewhere(stage))
        stage.shell.show(self._page)
        stage.bus.publish(self._state())
        await stage.linger(lambda: not self._trial)
        return self._trial

    def _state(self) -> DraftChanged:
        pellets = ghosts = ""
        for mod in listed(self._mods):
            if isinstance(mod.kind, PelletKind):
                pellets += mod.character
            else:
                ghosts += mod.character
        return replace(self._editor.state(), mod_pellets=pellets, mod_ghosts=ghosts)

    def _obey(self, stage: Stage, command: EditCommand) -> None:
        command.execute(self._editor)
        stage.bus.publish(self._state())

    def _save(self, stage: Stage) -> None:
        save_and_tell(self, stage)
        stage.bus.publish(self._state())

    def _save_elsewhere(self, stage: Stage) -> None:
        self._editor.file = DraftFile(unused_name(mazes_folder(), self.path.stem, ".txt"))
        self._save(stage)

    def _try(self, stage: Stage) -> None:
        state = self._state()
        problems = find_problems(state.draft, state.mod_pellets, state.mod_ghosts)
        if faults := [problem_words(problem) for problem in problems if problem.stops_play]:
            stage.shell.open(dialogs.message(_("NOT READY TO PLAY"), "\n".join(faults)))
            return
        if not self._on_disk:  # a random maze that was worth trying may be worth keeping
            self._editor.value_as_it_is()
        maze = MapText(course_rows(state.draft), str(state.path))
        sources = read_sources(None, lambda: maze, self._rules_to_try, self._mods)
        self._trial = Playing(sources.new_game, home=self, scored=False)
