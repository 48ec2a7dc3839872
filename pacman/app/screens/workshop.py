from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Self

from pacman.app.screens.stage import Activity, Stage
from pacman.commands.edit import Save, SaveElsewhere, TryMaze
from pacman.factories.mods import Mods
from pacman.files import InputError
from pacman.ui.language import _
from pacman.ui.shell import dialogs


class Workshop(Activity):
    """An editor: work that can be saved and tried, and must not be lost."""

    commands: ClassVar[tuple[type[Any], ...]]  # that change the work
    warnings: tuple[str, ...] = ()  # about the files that it opened
    _editor: Any  # their receiver; it knows whether it is `unsaved`
    _abandoned = False
    _trial: Activity | None = None

    @classmethod
    @abstractmethod
    def of_file(cls, path: Path, mods: Mods | None, rules: str | None) -> Self:
        """Raises InputError if the file is there, and is no map of this game."""

    @classmethod
    @abstractmethod
    def of_copy(cls, rows: Sequence[str], mods: Mods | None, rules: str | None) -> Self:
        """Of a game's map, to be saved in the user's own folder."""

    @property
    @abstractmethod
    def path(self) -> Path: ...

    @abstractmethod
    def _open_page(self, stage: Stage) -> None: ...

    @abstractmethod
    def _state(self) -> object:
        """The cue that its page draws."""

    @abstractmethod
    def _write(self) -> tuple[Sequence[Path], Iterable[Path]]:
        """Returns the files written, and the copies kept of what they replaced."""

    @abstractmethod
    def _write_aside(self) -> Path: ...

    @abstractmethod
    def _move_to_own_folder(self) -> None: ...

    @abstractmethod
    def _game_to_try(self) -> Activity | str:
        """Or the words for why there is none."""

    @property
    def editing(self) -> Self:
        return self

    @property
    def unsaved(self) -> bool:
        return bool(self._editor.unsaved) and not self._abandoned

    def abandon(self) -> None:
        self._abandoned = True

    def save(self, stage: Stage) -> bool:
        """It tells the user how it went. Returns whether it is saved."""
        try:
            (first, *beside_it), copies = self._write()
        except InputError as problem:
            stage.shell.panels.close_all()
            stage.shell.open(dialogs.not_saved(str(problem)))
            return False
        files = ", ".join([str(first), *(path.name for path in beside_it)])
        kept = (_("The file as it was is kept as {file}").format(file=c.name) for c in copies)
        stage.shell.tell("\n".join([_("Saved {file}").format(file=files), *kept]))
        stage.bus.publish(self._state())
        return True

    def rescue(self) -> str:
        """For when there is no time to ask. Returns the words for the console."""
        try:
            return f"the unsaved maze is kept in {self._write_aside()}"
        except InputError as problem:
            return f"the unsaved maze is lost: {problem}"

    async def run(self, stage: Stage) -> Activity | None:
        bus, self._trial = stage.bus, None
        for kind in self.commands:
            bus.subscribe(kind, partial(self._obey, stage))
        bus.subscribe(TryMaze, lambda _: self._try(stage))
        bus.subscribe(Save, lambda _: self.save(stage))
        bus.subscribe(SaveElsewhere, lambda _: self._save_elsewhere(stage))
        self._open_page(stage)
        bus.publish(self._state())
        await stage.linger(lambda: not self._trial)
        return self._trial

    def _obey(self, stage: Stage, command: Any) -> None:
        command.execute(self._editor)
        stage.bus.publish(self._state())

    def _save_elsewhere(self, stage: Stage) -> None:
        self._move_to_own_folder()
        self.save(stage)

    def _try(self, stage: Stage) -> None:
        found = self._game_to_try()
        if isinstance(found, str):
            stage.shell.open(dialogs.message(_("NOT READY TO PLAY"), found))
        else:
            self._trial = found
