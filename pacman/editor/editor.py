from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Self

from pacman.editor.files import DraftFiles
from pacman.editor.model import Model
from pacman.editor.page import EditorPage, EditorState
from pacman.factories.mods import Mods
from pacman.files import InputError
from pacman.files.locations import mazes_folder
from pacman.game import Game


class Editor(ABC):
    """What the app needs in order to open, save and try one game's maps."""

    model: Model[Any]  # each `EditCommand` is executed on it
    page: EditorPage[Any]
    warnings: tuple[str, ...]  # about the files that were opened
    _files: DraftFiles[Any]
    _on_disk = _discarded = False

    @abstractmethod
    def __init__(self, path: Path, mods: Mods | None, rules: str | None) -> None:
        """Open `path`, which need not exist. Raise InputError if it is no map of this game."""

    @classmethod
    @abstractmethod
    def of_copy(cls, rows: Sequence[str], mods: Mods | None, rules: str | None) -> Self:
        """Start from a copy of a game's map, to be saved in the user's mazes folder."""

    @abstractmethod
    def new(self, *, generated: bool) -> "Editor":
        """Return an editor of a new map, which is blank unless the game can generate one."""

    @abstractmethod
    def reopened(self) -> "Editor":
        """Return an editor of the same file, read again."""

    @abstractmethod
    def problems(self) -> list[str]:
        """Say, in the user's language, why the map cannot be played yet."""

    @abstractmethod
    def start_trial(self) -> Callable[[int], Game]:
        """Return a function from a seed to a game on the map as it is now, saved or not."""

    @property
    def path(self) -> Path:
        return self._files.path

    def state(self) -> EditorState:
        return EditorState(self.path, self.model.unsaved)

    def save(self) -> tuple[Sequence[Path], Sequence[Path]]:
        """Return the files written, and the copies kept of what they replaced."""
        return self._save_to(self._files)

    def files_replaced_by(self, path: Path) -> list[Path]:
        """Return the files that `save_as` would replace. Raise InputError for a bad name."""
        return type(self._files)(path).taken()

    def save_as(self, path: Path) -> tuple[Sequence[Path], Sequence[Path]]:
        """Save to `path`, whatever is there. If that works, later saves go there too."""
        files = type(self._files)(path)
        files.allow_replacing()
        return self._save_to(files)

    def _save_to(self, files: DraftFiles[Any]) -> tuple[Sequence[Path], Sequence[Path]]:
        copies = files.write(self.model.draft)
        self._files, self.model.saved, self._on_disk = files, self.model.draft, True
        return files.paths, copies

    def move_to_mazes_folder(self) -> None:
        """Make `save` write to a new file in the user's mazes folder."""
        self._files = self._files.unused(mazes_folder(), self.path.stem)

    @property
    def unsaved(self) -> bool:
        return self.model.unsaved and not self._discarded

    def discard(self) -> None:
        self._discarded = True

    def rescue(self) -> str:
        """Keep the work when the program ends with no time to ask. Return a console message."""
        try:
            return f"the unsaved maze is kept in {self._files.save_aside(self.model.draft)}"
        except InputError as problem:
            return f"the unsaved maze is lost: {problem}"
