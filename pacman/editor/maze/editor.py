import secrets
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Self

from pacman.editor.editor import Editor
from pacman.editor.maze.draft import Draft
from pacman.editor.maze.draft_file import DraftFile, course_rows
from pacman.editor.maze.flood import finish
from pacman.editor.maze.model import MazeModel
from pacman.editor.maze.page import MazeEditorPage
from pacman.editor.maze.problems import check
from pacman.files.locations import mazes_folder
from pacman.files.map_file import MAX_SIDE, parse_rows
from pacman.files.problems import Report
from pacman.game import Game
from pacman.loading.maze import MapText, legend_of, read_setup, rule_sets
from pacman.loading.mods import Mods, listed
from pacman.locale.translation import N_
from pacman.rules.game import MazeGame


def trial_rules(mods: Mods | None) -> dict[str | None, str]:
    """Return the titles of the rule sets for a trial. None leaves the choice to the maze.

    A rule set with mazes of its own is left out, because it would not play the drawn one.
    """
    usable = (each for each in rule_sets(mods).values() if each.takes_any_map)
    return {None: N_("AUTOMATIC"), **{each.name: each.title for each in usable}}


class MazeEditor(Editor):
    """Opens, saves and tries Pac-Man's mazes."""

    game = MazeGame.name
    model: MazeModel

    def __init__(
        self, path: Path, mods: Mods | None, rules: str | None = None, start: Draft | None = None
    ) -> None:
        self._files = file = DraftFile(path)
        found = file.read(legend_of(mods))
        self._on_disk = found is not None
        self._mods = mods
        self._check = partial(check, mods=listed(mods))
        self.warnings = file.warnings
        self.model = MazeModel(found or start or Draft.blank())
        titles = trial_rules(mods)
        self.model.rules = rules if rules in titles else None
        self.page = MazeEditorPage(self.model, self.state(), self._check, titles)

    @classmethod
    def of_copy(cls, rows: Sequence[str], mods: Mods | None, rules: str | None) -> Self:
        """With no rows, start from a random maze."""
        map_file = parse_rows(rows, legend_of(mods), Report("the maze")) if rows else None
        start = Draft.of(map_file) if map_file else Draft.generated(secrets.randbits(32))
        return cls(DraftFile.unused(mazes_folder(), "maze").path, mods, rules, start)

    def new(self, *, generated: bool) -> Editor:
        rows = () if generated else course_rows(Draft.blank())
        return self.of_copy(rows, self._mods, self.model.rules)

    def reopened(self) -> Editor:
        return MazeEditor(self.path, self._mods, self.model.rules) if self._on_disk else self

    @property
    def rules(self) -> str | None:
        return self.model.rules

    def draft_as_json(self) -> object:
        return self.model.draft.rows, self.model.draft.margins

    @staticmethod
    def draft_from_json(data: Any) -> Draft:
        rows, (above, below) = data
        (width,) = set(map(len, rows))
        if not (
            "".join(rows).isprintable()
            and 0 < width <= MAX_SIDE
            and len(rows) <= MAX_SIDE
            and all(type(margin) is int and 0 <= margin < MAX_SIDE for margin in (above, below))
        ):
            raise ValueError("not a maze")
        return Draft(tuple(rows), (above, below))

    def problems(self) -> list[str]:
        problems = finish(self._check(self.model.draft))
        return [found.text for found in problems if found.stops_play]

    def start_trial(self) -> Callable[[int], Game]:
        if not self._on_disk:  # the user may want to keep a random maze that they have tried
            self.model.saved = None
        maze = MapText(course_rows(self.model.draft), str(self.path))
        return partial(MazeGame, read_setup(None, maze, self.model.rules, self._mods))
