import secrets
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

from pacman.app.screens.playing import Playing
from pacman.app.screens.stage import Stage
from pacman.app.screens.workshop import Workshop
from pacman.commands.edit import EditCommand
from pacman.editor.course_format import course_rows
from pacman.editor.draft import Draft
from pacman.editor.draft_file import DraftFile
from pacman.editor.draft_view import problem_words
from pacman.editor.editor import DraftChanged, Editor
from pacman.editor.editor_page import EditorPage
from pacman.editor.problems import find_problems
from pacman.entities.entity import PelletKind
from pacman.factories.mods import Mods, listed
from pacman.files.locations import mazes_folder
from pacman.files.map_file import parse_rows
from pacman.files.output_file import unused_name
from pacman.files.problems import Report
from pacman.rules.game import MazeGame
from pacman.rules.loading import MapText, legend_of, read_setup


class Editing(Workshop):
    """Pac-Man's editor."""

    commands = (EditCommand,)
    _editor: Editor

    def __init__(
        self, path: Path, mods: Mods | None, rules: str | None = None, start: Draft | None = None
    ) -> None:
        file = DraftFile(path)
        found = file.read(legend_of(mods))
        self._on_disk = found is not None
        draft = found or start or Draft.blank()
        self._editor = Editor(file, draft, lambda: secrets.randbits(32))
        self._mods, self._rules_to_try = mods, rules
        self.warnings = file.warnings
        self._page = EditorPage(self._state())

    @classmethod
    def of_file(cls, path: Path, mods: Mods | None, rules: str | None) -> Self:
        return cls(path, mods, rules)

    @classmethod
    def of_copy(cls, rows: Sequence[str], mods: Mods | None, rules: str | None) -> Self:
        """With no rows, of a random maze."""
        map_file = parse_rows(rows, legend_of(mods), Report("the maze")) if rows else None
        start = Draft.of(map_file) if map_file else Draft.generated(secrets.randbits(32))
        return cls(unused_name(mazes_folder(), "maze", ".txt"), mods, rules, start)

    @property
    def path(self) -> Path:
        return self._editor.file.path

    def again(self, rules: str | None = None) -> "Editing":
        return Editing(self.path, self._mods, self._rules_to_try) if self._on_disk else self

    def _open_page(self, stage: Stage) -> None:
        self._page.watch(stage.bus)
        stage.shell.show(self._page)

    def _write(self) -> tuple[list[Path], list[Path]]:
        copy = self._editor.save()
        self._on_disk = True
        return [self.path], [copy] if copy else []

    def _write_aside(self) -> Path:
        return self._editor.file.rescue(self._editor.draft, mazes_folder())

    def _state(self) -> DraftChanged:
        pellets = ghosts = ""
        for mod in listed(self._mods):
            if isinstance(mod.kind, PelletKind):
                pellets += mod.character
            else:
                ghosts += mod.character
        return replace(self._editor.state(), mod_pellets=pellets, mod_ghosts=ghosts)

    def _move_to_own_folder(self) -> None:
        self._editor.file = DraftFile(unused_name(mazes_folder(), self.path.stem, ".txt"))

    def _game_to_try(self) -> Playing | str:
        state = self._state()
        problems = find_problems(state.draft, state.mod_pellets, state.mod_ghosts)
        if faults := [problem_words(problem) for problem in problems if problem.stops_play]:
            return "\n".join(faults)
        if not self._on_disk:  # a random maze that was worth trying may be worth keeping
            self._editor.value_as_it_is()
        maze = MapText(course_rows(state.draft), str(state.path))
        sources = read_setup(None, maze, self._rules_to_try, self._mods)
        return Playing(partial(MazeGame, sources), home=self, scored=False)
