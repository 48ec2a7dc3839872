"""What every editor's page shares."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from pacman.bus.view_updates import ViewUpdate
from pacman.commands import Command
from pacman.commands.desktop import OpenDialog
from pacman.editor.commands import NewMap, Redo, Save, SaveAs, TryMap, Undo
from pacman.editor.model import Model
from pacman.files.locations import mazes_folder
from pacman.locale.translation import _
from pacman.ui.draw import fonts
from pacman.ui.view import View
from pacman.ui.widgets.file_browser import my_mazes_list
from pacman.ui.widgets.panel import Item, Panel, button

EDITING_KEYS: dict[str, Command] = {
    "ctrl+z": Undo(),
    **dict.fromkeys(["ctrl+y", "ctrl+shift+z"], Redo()),
    "ctrl+s": Save(),
    "ctrl+o": OpenDialog("my_mazes"),
    **dict.fromkeys(["f5", "return", "enter", "pad select"], TryMap()),
}
TOOL_STEPS = {"[": -1, "pad l": -1, "]": 1, "pad r": 1}


OwnModel = TypeVar("OwnModel", bound=Model[Any])


@dataclass(frozen=True, slots=True)
class EditorState(ViewUpdate):
    """Published after each change, so that the page draws its model again."""

    path: Path
    unsaved: bool

    def label(self, size: int, room: int) -> str:
        """Return the file's name, shortened to fit, with a star if there are unsaved changes."""
        return fonts.shortened(self.path.name, size, room) + " *" * self.unsaved


class EditorPage(View, ABC, Generic[OwnModel]):
    """One game's editor's drawing and input, which `EditorScreen` shows."""

    is_checking = False  # if so, it must be drawn again, to go on checking the map
    new_map: Command = NewMap()  # what New sends

    def __init__(self, model: OwnModel, state: EditorState) -> None:
        self._model = model
        self.state = state

    def dialogs(self) -> dict[str, Callable[[], Panel]]:
        """Return what `OpenDialog` can open over this editor."""
        return {"my_mazes": my_mazes_list, "save_where": self._folder_dialog}

    def edit_menu(self) -> list[Item]:
        return [
            Item(_("PLAY IT"), TryMap(), "F5"),
            Item(_("NEW..."), self.new_map, "CTRL+N"),
            Item(_("MY MAZES..."), my_mazes_list, "CTRL+O", "none"),
            Item(_("SAVE"), Save(), "CTRL+S"),
            Item(_("SAVE AS..."), self._save_as(), "CTRL+SHIFT+S"),
            Item(_("UNDO"), Undo(), "CTRL+Z", enabled=bool(self._model.past)),
            Item(_("REDO"), Redo(), "CTRL+Y", enabled=bool(self._model.future)),
        ]

    @abstractmethod
    def help_text(self) -> str:
        """Return the text of Help > Editor keys."""

    def _file_keys(self) -> dict[str, Command]:
        return {"ctrl+n": self.new_map, "ctrl+shift+s": self._save_as()}

    def _save_as(self) -> Command:
        """Save in My mazes; but ask where, if the map is in another folder."""
        return SaveAs(self._folder) if self._folder == mazes_folder() else OpenDialog("save_where")

    def _folder_dialog(self) -> Panel:
        places = [
            Item(_("My mazes"), SaveAs(mazes_folder()), in_font=True),
            Item(str(self._folder), SaveAs(self._folder), in_font=True),
            button(_("CANCEL")),
        ]
        return Panel(_("SAVE IN WHICH FOLDER?"), lambda: places)

    @property
    def _folder(self) -> Path:
        return self.state.path.absolute().parent
