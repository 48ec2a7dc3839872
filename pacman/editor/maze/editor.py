import secrets
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Self

from pacman.editor.editor import Editor
from pacman.editor.maze.course_format import course_rows
from pacman.editor.maze.draft import Draft
from pacman.editor.maze.draft_file import DraftFile
from pacman.editor.maze.model import DraftChanged, MazeModel
from pacman.editor.maze.page import MazeEditorPage
from pacman.editor.maze.problems import find_problems
from pacman.editor.maze.view import problem_text
from pacman.entities.entity import PelletKind
from pacman.factories.mods import Mods, listed
from pacman.files.locations import mazes_folder
from pacman.files.map_file import parse_rows
from pacman.files.output_file import unused_name
from pacman.files.problems import Report
from pacman.game import Game
from pacman.rules.game import MazeGame
from pacman.rules.loading import MapText, legend_of, read_setup


class MazeEditor(Editor):
    """Opens, saves and tries Pac-Man's mazes."""

    model: MazeModel

    def __init__(
        self, path: Path, mods: Mods | None, rules: str | None = None, start: Draft | None = None
    ) -> None:
        self._file = DraftFile(path)
        found = self._file.read(legend_of(mods))
        self._on_disk = found is not None
        self._mods, self._rules_to_try = mods, rules
        self.warnings = self._file.warnings
        self.model = MazeModel(found or start or Draft.blank())
        self.page = MazeEditorPage(self.state())

    @classmethod
    def of_file(cls, path: Path, mods: Mods | None, rules: str | None) -> Self:
        return cls(path, mods, rules)

    @classmethod
    def of_copy(cls, rows: Sequence[str], mods: Mods | None, rules: str | None) -> Self:
        """With no rows, start from a random maze."""
        map_file = parse_rows(rows, legend_of(mods), Report("the maze")) if rows else None
        start = Draft.of(map_file) if map_file else Draft.generated(secrets.randbits(32))
        return cls(unused_name(mazes_folder(), "maze", ".txt"), mods, rules, start)

    def reopened(self) -> Editor:
        return MazeEditor(self.path, self._mods, self._rules_to_try) if self._on_disk else self

    @property
    def path(self) -> Path:
        return self._file.path

    def state(self) -> DraftChanged:
        pellets = ghosts = ""
        for mod in listed(self._mods):
            if isinstance(mod.kind, PelletKind):
                pellets += mod.character
            else:
                ghosts += mod.character
        return self.model.state(self.path, pellets, ghosts)

    def problems(self) -> list[str]:
        state = self.state()
        found = find_problems(state.draft, state.mod_pellets, state.mod_ghosts)
        return [problem_text(problem) for problem in found if problem.stops_play]

    def start_trial(self) -> Callable[[int], Game]:
        if not self._on_disk:  # the user may want to keep a random maze that they have tried
            self.model.saved = None
        maze = MapText(course_rows(self.model.draft), str(self.path))
        return partial(MazeGame, read_setup(None, maze, self._rules_to_try, self._mods))

    def save(self) -> tuple[list[Path], list[Path]]:
        copy = self._file.write(self.model.draft)
        self.model.saved, self._on_disk = self.model.draft, True
        return [self.path], [copy] if copy else []

    def save_aside(self) -> Path:
        return self._file.save_aside(self.model.draft, mazes_folder())

    def move_to_mazes_folder(self) -> None:
        self._file = DraftFile(unused_name(mazes_folder(), self.path.stem, ".txt"))
