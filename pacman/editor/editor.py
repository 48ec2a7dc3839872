from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from pacman.editor.backup import Backup, Work
from pacman.editor.files import DraftFiles
from pacman.editor.model import Model
from pacman.editor.page import EditorPage, EditorState
from pacman.files import InputError
from pacman.files.locations import mazes_folder
from pacman.game import Game
from pacman.loading.mods import Mods


class Editor(ABC):
    """What the app needs in order to open, save and try one game's maps."""

    game: str
    model: Model[Any]  # each `EditCommand` is executed on it
    page: EditorPage[Any]
    warnings: tuple[str, ...]  # about the files that were opened
    _files: DraftFiles[Any]
    _on_disk = False
    _discarded: object = None  # the draft that the user chose not to save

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

    @abstractmethod
    def draft_as_json(self) -> object: ...

    @staticmethod
    @abstractmethod
    def draft_from_json(data: Any) -> Any:
        """Raise ValueError or TypeError if `draft_as_json` could not have returned `data`."""

    @classmethod
    def recovered(cls, work: Work, mods: Mods | None) -> Self:
        """Go on with the work. If its file has changed since, the work gets a new file."""
        try:
            editor = cls(Path(work.path), mods, work.rules)
            if editor._files.checksum() != work.checksum:
                editor.move_to_mazes_folder()
                editor.model.saved = None
        except InputError:
            editor = cls.of_copy((), mods, work.rules)
        editor._go_on_with(cls.draft_from_json(work.draft))
        return editor

    def _go_on_with(self, draft: Any) -> None:
        self.model.change_to(draft)

    @property
    def path(self) -> Path:
        return self._files.path

    @property
    def opened(self) -> Path:
        """The file to name in order to edit this map again."""
        return self.path

    @property
    def rules(self) -> str | None:
        return None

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
        return self.model.unsaved and self.model.draft is not self._discarded

    def discard(self) -> None:
        self._discarded = self.model.draft

    @cached_property
    def backup(self) -> Backup:
        return Backup()

    def back_up(self) -> None:
        """Bring the backup up to date, in the background. Raise InputError if that is failing."""
        self.backup.keep(self._work() if self.unsaved else None)

    def close(self) -> str | None:
        """Remove the backup, or if work is unsaved, leave it and return a message for the user."""
        if not self.unsaved:
            self.backup.remove()
            return None
        try:
            self.backup.leave(self._work())
        except InputError as problem:
            return f"{problem}; the latest changes to {self.path.name} are lost"
        return f"the next start will offer the unsaved changes to {self.path.name}"

    def _work(self) -> Work:
        path, checksum = str(self.opened.absolute()), self._files.checksum()
        return Work(self.game, path, checksum, self.rules, self.draft_as_json())
