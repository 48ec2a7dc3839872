"""The keys and menu items that every editor's page has."""

from pacman.commands import Command
from pacman.commands.edit import Redo, Save, TryMaze, Undo
from pacman.ui.language import _
from pacman.ui.shell.panel import Item

EDITING_KEYS: dict[str, Command] = {
    "ctrl+z": Undo(),
    **dict.fromkeys(["ctrl+y", "ctrl+shift+z"], Redo()),
    "ctrl+s": Save(),
    **dict.fromkeys(["f5", "return", "enter", "pad select"], TryMaze()),
}
TOOL_STEPS = {"[": -1, "pad l": -1, "]": 1, "pad r": 1}


def editing_items(*, can_undo: bool, can_redo: bool) -> list[Item]:
    return [
        Item(_("PLAY IT"), TryMaze(), "F5"),
        Item(_("SAVE"), Save(), "CTRL+S"),
        Item(_("UNDO"), Undo(), "CTRL+Z", enabled=can_undo),
        Item(_("REDO"), Redo(), "CTRL+Y", enabled=can_redo),
    ]
