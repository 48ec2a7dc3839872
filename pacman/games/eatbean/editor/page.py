"""The input of EatBean's editor. `view.py` draws the map."""

import pygame

from pacman.commands import Command
from pacman.core import Tile
from pacman.editor.commands import Undo
from pacman.editor.page import EDITING_KEYS, TOOL_STEPS, EditorPage, EditorState
from pacman.files.preferences import Preferences
from pacman.games.eatbean.editor import view
from pacman.games.eatbean.editor.commands import ChooseTool, Jump, StartHere, ToggleBean, Walk
from pacman.games.eatbean.editor.model import MapModel
from pacman.games.eatbean.editor.view import TOOLS
from pacman.games.eatbean.points import HEIGHT, WIDTH
from pacman.locale.translation import _
from pacman.ui.draw.layout import Size
from pacman.ui.draw.sprite import Sprite, black
from pacman.ui.draw.viewport import Viewport, size_on
from pacman.ui.input.press import Press, is_click
from pacman.ui.widgets.panel import Item

SIZE = WIDTH, HEIGHT
LONG_WALK = 5  # the steps that Ctrl and an arrow walk
KEYS: dict[str, Command] = {
    **EDITING_KEYS,
    **dict.fromkeys(["backspace", "pad b"], Undo()),
    **dict.fromkeys(["space", "pad a"], ToggleBean()),
    "H": StartHere(),
    **{str(number): ChooseTool(tool) for number, tool in enumerate(TOOLS, start=1)},
}


class MapEditorPage(EditorPage[MapModel]):
    def __init__(self, model: MapModel, state: EditorState, picture: str | None) -> None:
        super().__init__(model, state)
        self._picture = picture

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        viewport = Viewport.fitted(SIZE, size)
        scene = view.sprites(viewport, self._model, self._picture)
        return [black(size), *scene, *view.panel(viewport, self._model, self.state)]

    def natural_size(self, desktop: Size) -> Size:
        return size_on(desktop, SIZE)

    def on_key(self, press: Press) -> Command | None:
        if command := (KEYS | self._file_keys()).get(press.chord or press.letter or press.name):
            return press.unless_held(command)
        if press.name in TOOL_STEPS:
            index = TOOLS.index(self._model.tool) + TOOL_STEPS[press.name]
            return ChooseTool(TOOLS[index % len(TOOLS)])
        way = press.direction
        return Walk(way, LONG_WALK if press.chord else 1) if way else None

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        if not is_click(event):
            return None
        viewport = Viewport.fitted(SIZE, size)
        for tool in TOOLS:
            if viewport.rect(view.button_box(tool, self._model)).collidepoint(event.pos):
                return ChooseTool(tool)
        return Jump(Tile(*map(round, viewport.from_pixel(event.pos))))

    def edit_menu(self) -> list[Item]:
        return [*super().edit_menu(), Item(_("START HERE"), StartHere(), "H")]

    def help_text(self) -> str:
        return _(
            "The arrows walk, and a click jumps. Space drops a bean, or takes it back.\n\n"
            "As he walks, he 1 draws a path, 2 sows beans along it too, 3 flies over it, "
            "or 4 erases it. The blue dot is his start, and the grey monster is theirs.\n\n"
            "Gamepad: A drops a bean, B undoes, L and R change what walking does, "
            "and Select plays."
        )
