"""The maze editor's input. `picture.py` draws the maze."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import pygame

from pacman.commands import Command
from pacman.commands.desktop import OpenDialog
from pacman.core import Tile
from pacman.editor.commands import NewMap, TryMap
from pacman.editor.maze import toolbox
from pacman.editor.maze.draft import EMPTY, PACMAN, Draft
from pacman.editor.maze.model import (
    ChooseRules,
    Generate,
    MazeModel,
    Paint,
    Resize,
    ToggleFill,
    ToggleMirror,
)
from pacman.editor.maze.picture import Check, Picture, cropped_parts, draft_sprites, top_line
from pacman.editor.page import EDITING_KEYS, TOOL_STEPS, EditorPage, EditorState
from pacman.files.preferences import Preferences
from pacman.locale.translation import _
from pacman.ui.draw.layout import Point, Size, lay_out, opening_size
from pacman.ui.draw.sprite import Sprite
from pacman.ui.input.press import Press
from pacman.ui.widgets.panel import Item, Panel, button, on_or_off

WIDTH_STEPS = Resize(columns=-1), Resize(columns=1)
HEIGHT_STEPS = Resize(rows=-1), Resize(rows=1)


class CropDialog(Panel):
    """Asks before a smaller size cuts tiles off. The size can be changed further, before Crop."""

    dims = False  # the page shows what would be cut off

    def __init__(self, draft: Draft, first: Resize) -> None:
        self._draft, self.area = draft, draft.area
        super().__init__(_("CROP THE MAZE?"), self._items)
        self.selected = 0 if first.columns else 1
        self._step(first)

    def on_key(self, press: Press) -> Item | None:
        if (way := press.direction) and way.dx:  # a held key goes on changing the size
            press = press._replace(repeated=False)
        return self._unless_a_step(super().on_key(press))

    def click(self, at: Point) -> Item | None:
        return self._unless_a_step(super().click(at))

    def _items(self) -> Sequence[Item]:
        area, old = self.area, self._draft.area
        whole = Resize(area.width - old.width, area.height - old.height)
        return [
            Item(_("WIDTH"), None, str(area.width), "none", WIDTH_STEPS),
            Item(_("HEIGHT"), None, str(area.height), "none", HEIGHT_STEPS),
            Item(_("CROP"), whole, centred=True),
            button(_("CANCEL")),
        ]

    def _unless_a_step(self, item: Item | None) -> Item | None:
        if item and item.closes == "none" and isinstance(item.action, Resize):
            self._step(item.action)
            return None
        return item

    def _step(self, step: Resize) -> None:
        area, old = self.area, self._draft.area
        columns, rows = area.width - old.width, area.height - old.height
        resized = self._draft.resized(columns + step.columns, rows + step.rows)
        if resized is not self._draft:  # which is what a size beyond the limits returns
            self.area = resized.area
        lost = self._draft.outside(self.area)
        text = _("Tiles that will be cut off: {count}.").format(count=len(lost))
        note = _("Pac-Man is one of them.") if PACMAN in lost else _("Undo brings them back.")
        self.text = f"{text}\n{note}"


KEYS: dict[str, Command] = {**EDITING_KEYS, "F": ToggleFill(), "M": ToggleMirror(), "G": Generate()}
PAINT_KEYS, ERASE_KEYS = ("space", "pad a"), ("delete", "backspace", "pad b")
TOOL_KEYS = "1234567890"


def _new_maze_dialog() -> Panel:
    kinds = [
        Item(_("BLANK"), NewMap(), centred=True),
        Item(_("RANDOM"), NewMap(generated=True), centred=True),
    ]
    return Panel(_("NEW MAZE"), lambda: [*kinds, button(_("CANCEL"))])


class MazeEditorPage(EditorPage[MazeModel]):
    new_map = OpenDialog("new_maze")

    def __init__(
        self, model: MazeModel, state: EditorState, check: Check, rules: Mapping[str | None, str]
    ) -> None:
        """`rules` has the titles of the rule sets for a trial, not yet translated."""
        super().__init__(model, state)
        self._check, self._rules = check, rules
        self._picture: Picture | None = None
        self._crop: CropDialog | None = None  # while it is open
        self._tool = 0
        self._cursor: Tile | None = None
        self._pointed: int | None = None  # the toolbox button whose hint is shown
        self._brush: str | None = None  # the character being painted, while a mouse button is down

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        model, picture = self._model, self._picture
        layout = lay_out(size, model.draft.area)
        if not picture or picture.layout != layout:
            picture = self._picture = Picture(model.draft, layout, self._check)
        picture.update(model.draft)
        self.is_checking = not picture.is_finished
        hint = "" if self._pointed is None else toolbox.hints()[self._pointed]
        return [
            *draft_sprites(model, picture, self._cursor),
            *(cropped_parts(layout, self._crop.area) if self._crop else ()),
            *top_line(self.state, picture.problems, layout, hint),
            *toolbox.sprites(size, self._tool, fill=model.fills, mirror=model.mirror),
        ]

    def natural_size(self, desktop: Size) -> Size:
        return opening_size(self._model.draft.area, desktop)

    def on_key(self, press: Press) -> Command | None:
        area, self._pointed = self._model.draft.area, None
        middle = Tile(area.left + area.width // 2, area.top + area.height // 2)
        if command := (KEYS | self._file_keys()).get(press.chord or press.letter or press.name):
            return press.unless_held(command)
        if press.letter and press.letter in TOOL_KEYS:
            self._tool = self._pointed = TOOL_KEYS.index(press.letter)
        elif press.name in TOOL_STEPS:
            self._change_tool(TOOL_STEPS[press.name])
        elif way := press.direction:
            x, y = self._cursor or middle
            self._cursor = area.wrap(x + way.dx, y + way.dy)
        elif press.name in (*PAINT_KEYS, *ERASE_KEYS):
            if self._cursor:
                brush = toolbox.TOOLS[self._tool] if press.name in PAINT_KEYS else EMPTY
                return Paint(self._cursor, brush)
            self._cursor = middle  # show where the next press will paint
        return None

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        if event.type == pygame.MOUSEWHEEL:
            self._change_tool(-event.y)
            return None
        area = self._model.draft.area
        tile = lay_out(size, area).tile_at(*event.pos)
        self._cursor = tile if area.holds(tile) else None
        self._pointed = None if self._brush else toolbox.buttons(size).at(event.pos)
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
        self._crop = self._crop if covered else None

    def dialogs(self) -> dict[str, Callable[[], Panel]]:
        return super().dialogs() | {
            "new_maze": _new_maze_dialog,
            "crop_width": partial(self._crop_dialog, WIDTH_STEPS[0]),
            "crop_height": partial(self._crop_dialog, HEIGHT_STEPS[0]),
        }

    def edit_menu(self) -> list[Item]:
        model, area = self._model, self._model.draft.area
        play, *others = super().edit_menu()
        return [
            play,
            Item(_("RULES"), self._rules_dialog, _(self._rules[model.rules]), "none"),
            *others,
            Item(_("REDRAW AT RANDOM"), Generate(), "G"),
            Item(_("FILL"), ToggleFill(), on_or_off(model.fills), "none"),
            Item(_("MIRROR"), ToggleMirror(), on_or_off(model.mirror), "none"),
            self._size_item(_("WIDTH"), area.width, *WIDTH_STEPS),
            self._size_item(_("HEIGHT"), area.height, *HEIGHT_STEPS),
        ]

    def help_text(self) -> str:
        return _(
            "Mouse: the left button paints, the right one erases, and the wheel changes the tool."
            "\n\nKeyboard: the arrows move, Space paints and Delete erases. The digits, [ and ] "
            "choose a tool. M is the mirror, G draws a random maze, and F5 plays. F switches "
            "fill on and off: with it on, painting a tile fills the area around it.\n\n"
            "Gamepad: A paints, B erases, L and R change the tool, and Select plays."
        )

    def _rules_dialog(self) -> Panel:
        chosen = self._model.rules
        items = [
            Item(_(title), ChooseRules(name), "*" * (name == chosen), "this")
            for name, title in self._rules.items()
        ]
        dialog = Panel(_("PLAY IT BY WHICH RULES?"), lambda: [*items, button(_("BACK"))])
        dialog.selected = list(self._rules).index(chosen)
        return dialog

    def _size_item(self, name: str, value: int, less: Resize, more: Resize) -> Item:
        draft = self._model.draft
        crops = draft.outside(draft.resized(less.columns, less.rows).area)
        shrink = OpenDialog("crop_width" if less.columns else "crop_height") if crops else less
        return Item(name, more, str(value), "none", (shrink, more))

    def _crop_dialog(self, first: Resize) -> Panel:
        self._crop = CropDialog(self._model.draft, first)
        return self._crop

    def _change_tool(self, steps: int) -> None:
        self._tool = self._pointed = (self._tool + steps) % len(toolbox.TOOLS)

    def _click_button(self, button: int) -> Command | None:
        if button < len(toolbox.TOOLS):
            self._tool = button
            return None
        return (ToggleFill(), ToggleMirror(), Generate(), TryMap())[button - len(toolbox.TOOLS)]
