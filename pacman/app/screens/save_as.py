"""Saving an editor's work. A gamepad or a mouse spells a name on the keys that are drawn."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import pygame

from pacman.app.session import Session
from pacman.bus import Notice
from pacman.commands import Command
from pacman.commands.desktop import Leave
from pacman.editor.commands import SaveElsewhere, SaveNamed
from pacman.editor.editor import Editor
from pacman.files import InputError
from pacman.files.locations import mazes_folder
from pacman.files.preferences import Preferences
from pacman.locale.translation import N_, _
from pacman.ui.draw import fonts, palette
from pacman.ui.draw.layout import Size, font_size, menu_cell, unit_of
from pacman.ui.draw.sprite import Sprite, clipped, dimmer, font_label, label, rounded_box
from pacman.ui.input.press import Press, is_click
from pacman.ui.screen import Screen, Stack
from pacman.ui.widgets import dialogs
from pacman.ui.widgets.panel import DIALOG_UNITS, Buttons, Item, Panel, button
from pacman.ui.widgets.panel_stack import DIMMING

# Every system allows the names that are accepted, so that files can be shared.
LONGEST_NAME = 50  # at four bytes a character, this leaves room for "-food-unsaved-1.txt"
FORBIDDEN = '/\\:*?"<>|'
SUFFIXES = (".txt", ".map")  # the first is added to a name that has neither
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)

CAPITALS, SPACE, ERASE = N_("CAPITALS"), N_("SPACE"), N_("ERASE")
SAVE, CANCEL = N_("SAVE"), N_("CANCEL")
KEY_ROWS: tuple[tuple[str, ...], ...] = (
    *map(tuple, ("1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-_()")),
    (CAPITALS, SPACE, ERASE),
    (SAVE, CANCEL),
)
PAD_BUTTONS = {"pad b": ERASE, "pad select": SAVE}
CARET_STEPS = {"left": -1, "pad l": -1, "right": 1, "pad r": 1, "home": -1000, "end": 1000}


class NameField:
    """A line of text being typed. It starts selected, so that typing replaces it."""

    def __init__(self, text: str) -> None:
        self.text, self.caret, self.selected = text, len(text), bool(text)

    def type(self, letters: str) -> None:
        # An input method may send a wide space, which does not count as printable.
        letters = "".join(filter(str.isprintable, letters.replace("\u3000", " ")))
        # Stop one letter past the limit, so that the user is told of the limit.
        room = LONGEST_NAME + 1 - (0 if self.selected else len(self.text))
        self._replace(self.caret, self.caret, letters[: max(0, room)])

    def backspace(self) -> None:
        self._replace(max(0, self.caret - 1), self.caret, "")

    def delete(self) -> None:
        self._replace(self.caret, self.caret + 1, "")

    def move_to(self, place: int) -> None:
        self.caret, self.selected = max(0, min(place, len(self.text))), False

    def _replace(self, start: int, end: int, letters: str) -> None:
        if self.selected:
            start, end = 0, len(self.text)
        self.text = self.text[:start] + letters + self.text[end:]
        self.move_to(start + len(letters))


class SaveAsScreen(Screen):
    """It is a screen, and not a panel, because the window takes text only while a screen asks."""

    takes_text = takes_letters = esc_leaves = True

    def __init__(self, editor: Editor, folder: Path) -> None:
        self._editor, self.view, self._folder, self._saved = editor, editor.page, folder, False
        path = editor.path
        self._field = NameField(path.stem if path.suffix == SUFFIXES[0] else path.name)
        self._row, self._column = len(KEY_ROWS) - 1, 0  # of the selected key
        self._capitals = False
        self._composing = ""  # what an input method has not yet turned into text
        self._problem = ""  # what is wrong with the name, until it is changed
        self._keys = Buttons[tuple[int, int]]()

    async def run(self, session: Session) -> Stack:
        session.bus.subscribe(SaveNamed, lambda command: self._save(command, session))
        session.gui.show(self)
        await session.wait_while(lambda: not self._saved)
        return session.stack.pop()

    def _save(self, command: SaveNamed, session: Session) -> None:
        try:
            path = self._folder / file_name(command.typed)
            taken = self._editor.files_replaced_by(path)
        except InputError as problem:
            self._problem, self.changed = str(problem), True
            return
        if taken and not command.may_replace:
            session.show_dialog(_ask_to_replace(taken, command))
            return
        try:
            _announce(*self._editor.save_as(path), session)
            self._saved = True
        except InputError as problem:
            session.show_dialog(dialogs.message(_("NOT SAVED"), str(problem)))

    def on_text(self, text: str) -> Command | None:
        self._field.type(text)
        self._problem = self._composing = ""
        return None

    def on_composing(self, text: str) -> None:
        """Show what is being typed into an input method, such as pinyin."""
        self._composing = text

    def on_key(self, press: Press) -> Command | None:
        field, name = self._field, press.name
        if self._composing and not name.startswith("pad "):  # the key is the input method's
            return None
        if name in CARET_STEPS:
            field.move_to(field.caret + CARET_STEPS[name])
        elif name == "backspace":
            self._press(ERASE)
        elif name == "delete":
            field.delete()
            self._problem = ""
        elif name.startswith("pad ") and (way := press.direction):
            self._move(way.dx, way.dy)
        elif press.repeated:
            return None
        elif name in ("return", "enter"):
            return self._press(SAVE)
        elif name == "pad a":
            return self._press(KEY_ROWS[self._row][self._column])
        elif name in PAD_BUTTONS:
            return self._press(PAD_BUTTONS[name])
        return None

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        if not (hasattr(event, "pos") and (key := self._keys.at(event.pos))):
            return None
        self._row, self._column = key
        return self._press(KEY_ROWS[self._row][self._column]) if is_click(event) else None

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        cell, text_size = menu_cell(size), font_size(size)
        line, key_height = fonts.line_height(text_size), 5 * cell // 2
        height = 5 * cell + 11 * line // 2 + len(KEY_ROWS) * key_height
        box = pygame.Rect(0, 0, DIALOG_UNITS * unit_of(size), height)
        box.center = size[0] // 2, size[1] // 2
        left, width = box.left + cell, box.width - 2 * cell
        field = pygame.Rect(left, box.top + 3 * cell + 3 * line // 2, width, line + cell)
        first_keys = pygame.Rect(left, field.bottom + 3 * line, width, key_height)
        folder = _("My mazes") if self._folder == mazes_folder() else str(self._folder)
        folder = fonts.shortened(_("Folder: {folder}").format(folder=folder), text_size, width)
        hint = _("Enter saves, and Esc cancels. Gamepad: A types, B erases, and Select saves.")
        colour = palette.ORANGE if self._problem else palette.CAPTION
        lines = list(fonts.wrap(self._problem or hint, text_size, width))[:2]
        return [
            *self.view.sprites(size, progress, preferences),
            dimmer(size, DIMMING),
            rounded_box(box, palette.WALL_INSIDE, palette.WALL, cell),
            label(_("SAVE AS"), palette.YELLOW, cell, box.centerx, box.top + cell, 0.5),
            font_label(folder, palette.TEXT, text_size, left, box.top + 3 * cell),
            *self._field_sprites(field, cell, text_size),
            *(
                font_label(text, colour, text_size, left, field.bottom + cell // 2 + index * line)
                for index, text in enumerate(lines)
            ),
            *self._key_sprites(first_keys, cell, text_size),
        ]

    def _press(self, key: str) -> Command | None:
        if key == SAVE:
            return SaveNamed(self._field.text)
        if key == CANCEL:
            return Leave()
        if key == CAPITALS:
            self._capitals = not self._capitals
        elif key == ERASE:
            self._field.backspace()
            self._problem = ""
        else:
            self.on_text(" " if key == SPACE else self._letter(key))
        return None

    def _letter(self, key: str) -> str:
        return key.upper() if self._capitals else key

    def _move(self, across: int, down: int) -> None:
        """Select the next key. Rows differ in length, so up and down keep the place on screen."""
        place = (self._column + across + 0.5) / len(KEY_ROWS[self._row]) % 1
        self._row = (self._row + down) % len(KEY_ROWS)
        self._column = int(place * len(KEY_ROWS[self._row]))

    def _field_sprites(self, box: pygame.Rect, cell: int, text_size: int) -> Iterator[Sprite]:
        field, inside = self._field, box.inflate(-cell, -cell)
        before, after = field.text[: field.caret], field.text[field.caret :]
        if self._composing:
            before = ("" if field.selected else before) + self._composing
        caret = fonts.width(before, text_size)
        left = inside.left - max(0, caret + 2 - inside.width)  # scroll a long name to the caret
        text = font_label(before + after, palette.WHITE, text_size, left, inside.top)
        mark = pygame.Rect(left + caret, inside.top, 2, inside.height)
        pygame.key.set_text_input_rect(box)  # an input method shows its list beside this box
        yield rounded_box(box, palette.BLACK, palette.CAPTION, cell)
        if field.selected:
            yield rounded_box(text.box.clip(inside), palette.WALL, None, 0)
        yield from clipped([text, rounded_box(mark, palette.YELLOW, None, 0)], inside)

    def _key_sprites(self, first: pygame.Rect, cell: int, text_size: int) -> Iterator[Sprite]:
        for row, keys in enumerate(KEY_ROWS):
            for column, key in enumerate(keys):
                left = first.left + column * first.width // len(keys)
                top = first.top + row * first.height
                box = pygame.Rect(left, top, max(2, first.width // len(keys)), first.height)
                self._keys[row, column] = box
                selected = (row, column) == (self._row, self._column)
                background = palette.WALL if selected else palette.BAR
                yield rounded_box(box.inflate(-2, -2), background, None, cell)
                colour = palette.YELLOW if key == CAPITALS and self._capitals else palette.WHITE
                x, y = box.center
                if len(key) == 1:
                    y -= text_size * 2 // 3
                    yield font_label(self._letter(key), colour, text_size, x, y, 0.5)
                else:
                    yield label(_(key), colour, cell, x, y - cell * 7 // 16, 0.5)


def file_name(typed: str) -> str:
    """Return the file's name for what the user typed. Raise InputError, in the user's language."""
    name = unicodedata.normalize("NFC", typed).strip()
    if not name:
        raise InputError(_("Type a name first."))
    if any(letter in FORBIDDEN for letter in name):
        raise InputError(_("A name cannot have any of {signs}").format(signs=" ".join(FORBIDDEN)))
    if name.startswith("."):
        raise InputError(_("A name cannot begin with a dot."))
    if len(name) > LONGEST_NAME:
        raise InputError(_("A name can have at most {count} letters.").format(count=LONGEST_NAME))
    if _WINDOWS_DEVICE.fullmatch(name):
        raise InputError(_("Windows keeps this name for itself. Choose another."))
    return name if Path(name).suffix.lower() in SUFFIXES else name + SUFFIXES[0]


def save(editor: Editor, session: Session) -> bool:
    """Save the editor's work, and tell the user how it went. Return whether it was saved."""
    try:
        _announce(*editor.save(), session)
    except InputError as problem:
        elsewhere = Item(_("SAVE IN MY MAZES"), SaveElsewhere(), centred=True)
        session.show_dialog(dialogs.message(_("NOT SAVED"), str(problem), elsewhere))
        return False
    session.bus.publish(editor.state())
    return True


def _announce(written: Sequence[Path], copies: Sequence[Path], session: Session) -> None:
    files = ", ".join([str(written[0]), *(path.name for path in written[1:])])
    kept = (_("The file as it was is kept as {file}").format(file=copy.name) for copy in copies)
    session.bus.publish(Notice("\n".join([_("Saved {file}").format(file=files), *kept])))


def _ask_to_replace(taken: Sequence[Path], command: SaveNamed) -> Panel:
    # Cancel is first, so that pressing Enter twice replaces nothing.
    confirm = Item(_("REPLACE"), replace(command, may_replace=True), centred=True)
    names = ", ".join(path.name for path in taken)
    text = _("This folder already has {files}.").format(files=names)
    return Panel(_("REPLACE IT?"), lambda: [button(_("CANCEL")), confirm], text)
