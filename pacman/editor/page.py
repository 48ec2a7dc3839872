"""What every editor's page shares."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from pacman.bus import EventBus
from pacman.commands import Command
from pacman.editor.commands import Redo, Save, TryMap, Undo
from pacman.editor.model import EditorState
from pacman.ui.language import _
from pacman.ui.pages.page import Page
from pacman.ui.widgets.panel import Item

EDITING_KEYS: dict[str, Command] = {
    "ctrl+z": Undo(),
    **dict.fromkeys(["ctrl+y", "ctrl+shift+z"], Redo()),
    "ctrl+s": Save(),
    **dict.fromkeys(["f5", "return", "enter", "pad select"], TryMap()),
}
TOOL_STEPS = {"[": -1, "pad l": -1, "]": 1, "pad r": 1}


State = TypeVar("State", bound=EditorState)


class EditorPage(Page, ABC, Generic[State]):
    takes_letters = True

    def __init__(self, state: State) -> None:
        self._state = state

    def watch(self, bus: EventBus) -> None:
        bus.subscribe(type(self._state), self._on_state)

    def edit_menu(self) -> list[Item]:
        return [
            Item(_("PLAY IT"), TryMap(), "F5"),
            Item(_("SAVE"), Save(), "CTRL+S"),
            Item(_("UNDO"), Undo(), "CTRL+Z", enabled=self._state.can_undo),
            Item(_("REDO"), Redo(), "CTRL+Y", enabled=self._state.can_redo),
        ]

    @abstractmethod
    def help_text(self) -> str:
        """Return the text of Help > Editor keys."""

    def _on_state(self, state: State) -> None:
        self._state, self.changed = state, True
