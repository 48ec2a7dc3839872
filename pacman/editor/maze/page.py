"""The maze editor's input. `view.py` draws the maze."""

from collections.abc import Callable

import pygame

from pacman.commands import Command
from pacman.core import Tile
from pacman.editor.commands import TryMap
from pacman.editor.maze import toolbox, view
from pacman.editor.maze.commands import Generate, Paint, Resize, ToggleMirror
from pacman.editor.maze.draft import EMPTY, Draft
from pacman.editor.maze.model import MazeModel
from pacman.editor.maze.problems import Problems
from pacman.editor.page import EDITING_KEYS, TOOL_STEPS, EditorPage, EditorState
from pacman.files.preferences import Preferences
from pacman.locale.translation import _
from pacman.ui.layout import Size, lay_out, opening_size
from pacman.ui.press import Press
from pacman.ui.sprite import Sprite
from pacman.ui.widgets.panel import Item, on_or_off

KEYS: dict[str, Command] = {**EDITING_KEYS, "M": ToggleMirror(), "G": Generate()}
TOOL_KEYS = "1234567890"
MOST_LIVE = 3000  # the most tiles that can be checked and drawn again on each mouse move


class MazeEditorPage(EditorPage[MazeModel]):
    def __init__(
        self, model: MazeModel, state: EditorState, problems_of: Callable[[Draft], Problems]
    ) -> None:
        super().__init__(model, state)
        self._problems_of = problems_of
        self._drawn = model.draft
        self._tool = 0
        self._cursor: Tile | None = None
        self._pointed: int | None = None  # the toolbox button whose hint is shown
        self._brush: str | None = None  # the character being painted, while a mouse button is down

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        model, area = self._model, self._model.draft.area
        # A very large maze is drawn again only when the stroke ends.
        if not (self._brush and self._drawn.area == area and area.width * area.height > MOST_LIVE):
            self._drawn = model.draft
        layout, problems = lay_out(size, area), self._problems_of(self._drawn)
        hint = "" if self._pointed is None else toolbox.hints()[self._pointed]
        return [
            *view.sprites(model, self._drawn, problems, layout, self._cursor),
            *view.top_line(model, self._state, problems, layout, hint),
            *toolbox.sprites(size, self._tool, mirror=model.mirror),
        ]

    def natural_size(self, desktop: Size) -> Size:
        return opening_size(self._model.draft.area, desktop)

    def on_key(self, press: Press) -> Command | None:
        area, self._pointed = self._model.draft.area, None
        if command := KEYS.get(press.chord or press.letter or press.name):
            return press.unless_held(command)
        if press.letter and press.letter in TOOL_KEYS:
            self._tool = self._pointed = TOOL_KEYS.index(press.letter)
        elif press.name in TOOL_STEPS:
            self._change_tool(TOOL_STEPS[press.name])
        elif way := press.direction:
            x, y = self._cursor or (area.left + area.width // 2, area.top + area.height // 2)
            self._cursor = area.wrap(x + way.dx, y + way.dy)
        elif self._cursor and press.name in ("space", "pad a"):
            return Paint(self._cursor, toolbox.TOOLS[self._tool])
        elif self._cursor and press.name in ("delete", "backspace", "pad b"):
            return Paint(self._cursor, EMPTY)
        return None

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        if event.type == pygame.MOUSEWHEEL:
            self._change_tool(-event.y)
            return None
        area = self._model.draft.area
        tile = lay_out(size, area).tile_at(*event.pos)
        self._cursor = tile if area.holds(tile) else None
        self._pointed = None if self._brush else toolbox.button_at(event.pos, size)
        if event.type == pygame.MOUSEMOTION:
            return Paint(tile, self._brush, continues=True) if self._brush else None
        if event.button not in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            return None
        self._brush = None
        if event.type == pygame.MOUSEBUTTONUP:
            return None
        if self._pointed is not None:
            return self._click_button(self._pointed)
        self._brush = EMPTY if event.button == pygame.BUTTON_RIGHT else toolbox.TOOLS[self._tool]
        return Paint(tile, self._brush)

    def lose_pointer(self) -> None:
        self._pointed = self._cursor = None

    def cover(self, covered: bool) -> None:
        self._brush = None  # the panel will get the button's release, and this page will not

    def edit_menu(self) -> list[Item]:
        model, area = self._model, self._model.draft.area
        widths, heights = (Resize(columns=-1), Resize(columns=1)), (Resize(rows=-1), Resize(rows=1))
        return [
            *super().edit_menu(),
            Item(_("NEW RANDOM MAZE"), Generate(), "G"),
            Item(_("MIRROR"), ToggleMirror(), on_or_off(model.mirror), "none"),
            Item(_("WIDTH"), widths[1], str(area.width), "none", widths),
            Item(_("HEIGHT"), heights[1], str(area.height), "none", heights),
        ]

    def help_text(self) -> str:
        return _(
            "Mouse: the left button paints, the right one erases, and the wheel changes the tool."
            "\n\nKeyboard: the arrows move, Space paints and Delete erases. The digits, [ and ] "
            "choose a tool. M is the mirror, G makes a new maze, and F5 plays.\n\n"
            "Gamepad: A paints, B erases, L and R change the tool, and Select plays."
        )

    def _change_tool(self, steps: int) -> None:
        self._tool = self._pointed = (self._tool + steps) % len(toolbox.TOOLS)

    def _click_button(self, button: int) -> Command | None:
        if button < len(toolbox.TOOLS):
            self._tool = button
            return None
        return (ToggleMirror(), Generate(), TryMap())[button - len(toolbox.TOOLS)]
