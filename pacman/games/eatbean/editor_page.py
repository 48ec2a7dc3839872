"""The editor's input. `trail_view.py` draws it."""

import pygame

from pacman.bus import EventBus
from pacman.commands import Command
from pacman.commands.edit import Undo
from pacman.core import Tile
from pacman.files.preferences import Bindings, Preferences
from pacman.games.eatbean import trail_view
from pacman.games.eatbean.editor_commands import ChooseGait, Jump, StartHere, ToggleBean, Walk
from pacman.games.eatbean.points import HEIGHT, WIDTH
from pacman.games.eatbean.trail import TrailChanged
from pacman.games.eatbean.trail_view import GAITS
from pacman.ui.language import _
from pacman.ui.layout import Size
from pacman.ui.pages.editing import EDITING_KEYS, TOOL_STEPS, editing_items
from pacman.ui.pages.page import Page
from pacman.ui.piece import Piece
from pacman.ui.press import Press, is_click
from pacman.ui.sheet import Sheet, black, size_on
from pacman.ui.shell import dialogs
from pacman.ui.shell.panel import Item, Panel

SIZE = WIDTH, HEIGHT
STRIDE = 5  # steps, with Ctrl
KEYS: dict[str, Command] = {
    **EDITING_KEYS,
    **dict.fromkeys(["backspace", "pad b"], Undo()),
    **dict.fromkeys(["space", "pad a"], ToggleBean()),
    "H": StartHere(),
    **{str(number): ChooseGait(gait) for number, gait in enumerate(GAITS, start=1)},
}


class TrailPage(Page):
    is_the_editor = takes_letters = True

    def __init__(self, state: TrailChanged, picture: str | None) -> None:
        self._state, self._picture = state, picture

    def watch(self, bus: EventBus) -> None:
        bus.subscribe(TrailChanged, self._on_trail)

    def pieces(self, size: Size, progress: float, preferences: Preferences) -> list[Piece]:
        sheet = Sheet.fitted(SIZE, size)
        return [black(size), *trail_view.pieces(sheet, self._state, self._picture)]

    def natural_size(self, desktop: Size) -> Size:
        return size_on(desktop, SIZE)

    def press(self, press: Press, keys: Bindings) -> Command | None:
        if command := KEYS.get(press.chord or press.letter or press.name):
            return command if not press.repeated or command.repeats else None
        if press.name in TOOL_STEPS:
            index = GAITS.index(self._state.gait) + TOOL_STEPS[press.name]
            return ChooseGait(GAITS[index % len(GAITS)])
        way = press.direction(keys)
        return Walk(way, STRIDE if press.chord else 1) if way else None

    def mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        if not is_click(event):
            return None
        sheet = Sheet.fitted(SIZE, size)
        for gait in GAITS:
            if sheet.rect(trail_view.button_box(gait, self._state)).collidepoint(event.pos):
                return ChooseGait(gait)
        return Jump(Tile(*map(round, sheet.under(event.pos))))

    def edit_menu(self) -> list[Item]:
        return [
            *editing_items(can_undo=self._state.can_undo, can_redo=self._state.can_redo),
            Item(_("START HERE"), StartHere(), "H"),
        ]

    def editor_keys(self) -> Panel:
        return dialogs.message(
            _("EDITOR KEYS"),
            _(
                "The arrows walk, and a click jumps. Space drops a bean, or takes it back.\n\n"
                "As he walks, he 1 draws a path, 2 sows beans along it too, 3 flies over it, "
                "or 4 erases it. The blue dot is his start, and the grey monster is theirs.\n\n"
                "Gamepad: A drops a bean, B undoes, L and R change what walking does, "
                "and Select plays."
            ),
        )

    def _on_trail(self, state: TrailChanged) -> None:
        self._state, self.changed = state, True
