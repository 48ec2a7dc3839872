import os
import string
from functools import partial
from pathlib import Path

from pacman.commands.desktop import OpenFile
from pacman.files.locations import mazes_folder
from pacman.files.my_mazes import SavedMaze, my_mazes
from pacman.locale.translation import _
from pacman.ui.draw import palette
from pacman.ui.input.press import Press
from pacman.ui.widgets.panel import Item, Panel, button

SUFFIXES = ("", ".json", ".properties", ".txt", ".lay", ".board", ".map", ".jsonl", ".gz")


class FileBrowser(Panel):
    """Lists one folder; with no folder, My mazes, if there are any.

    Choosing a folder replaces this panel with a browser of that folder.
    """

    def __init__(self, folder: Path | None = None, *, even_with_no_mazes: bool = False) -> None:
        if not folder and ((mazes := my_mazes()) or even_with_no_mazes):
            title, items = _("MY MAZES"), _maze_items(mazes)
            text = "" if mazes else _("The mazes that you save in the editor are listed here.")
        else:
            title = _("OPEN A CONFIG, MAP OR LOG")
            items, text = _folder_items(folder or _current_folder())
        super().__init__(title, lambda: [*items, button(_("CANCEL"))], text)

    def on_key(self, press: Press) -> Item | None:
        """Handle a key. A letter selects the next name that begins with that letter."""
        if not press.letter:
            return super().on_key(press)
        found = [
            index
            for index, item in enumerate(self.items())
            if item.in_font and item.label.upper().startswith(press.letter)
        ]
        self.selected = [*(i for i in found if i > self.selected), *found, self.selected][0]
        return None


def my_mazes_list() -> Panel:
    return FileBrowser(even_with_no_mazes=True)


def _maze_items(mazes: list[SavedMaze]) -> list[Item]:
    items = [Item(path.name, OpenFile(path), str(day), in_font=True) for path, day in mazes]
    browse = partial(FileBrowser, _current_folder())
    return [*items, Item(_("OTHER FILES..."), browse, closes="this", centred=True)]


def _current_folder() -> Path:
    try:
        return Path.cwd()
    except OSError:  # the current folder has been deleted
        return Path.home()


def _folder_items(folder: Path) -> tuple[list[Item], str]:
    """Return a folder's items, and the text above them."""
    text, entries = str(folder), []
    try:
        entries = _entries(folder)
    except OSError as error:
        text += f"\n{error.strerror}"
    above = [_folder("..", folder.parent)] if folder.parent != folder else _drives()
    if folder != mazes_folder() and os.path.isdir(mazes_folder()):  # noqa: PTH112
        above.append(_folder(_("My mazes"), mazes_folder()))
    return [*above, *entries], text


def _entries(folder: Path) -> list[Item]:
    paths = sorted(folder.iterdir(), key=lambda path: path.name.casefold())
    paths = [path for path in paths if not path.name.startswith(".")]
    folders = [_folder(f"{path.name}{os.sep}", path) for path in filter(os.path.isdir, paths)]
    files = (path for path in filter(os.path.isfile, paths) if path.suffix.lower() in SUFFIXES)
    return [*folders, *(Item(path.name, OpenFile(path), in_font=True) for path in files)]


def _folder(name: str, path: Path) -> Item:
    return Item(name, partial(FileBrowser, path), closes="this", in_font=True, colour=palette.CYAN)


def _drives() -> list[Item]:
    roots = (f"{letter}:\\" for letter in string.ascii_uppercase if os.name == "nt")
    return [_folder(root, Path(root)) for root in filter(os.path.isdir, roots)]
