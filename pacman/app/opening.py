"""What to do with a file that the user chose, or dropped on the window."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from pacman.app.file_types import identify, owner_of
from pacman.app.screens.editor import EditorScreen
from pacman.app.screens.game import GameScreen
from pacman.app.screens.replay import ReplayScreen
from pacman.editor.editor import Editor
from pacman.files import InputError
from pacman.files.text_file import read_text
from pacman.loading.game_list import editor_of, game_info, loader_of
from pacman.loading.mods import Mods
from pacman.logbook.log_file import LOG
from pacman.logbook.reader import read_log
from pacman.runtime.logged_games import recording_of
from pacman.ui.screen import Screen


def screen_for(
    path: Path, mods: Mods | None, *, in_the_editor: bool
) -> tuple[Screen, tuple[str, ...]]:
    """Return the screen that opens the file, and any warnings about the file. Raise InputError."""
    if _is_a_log(path):
        with read_log(path) as log:
            return ReplayScreen(recording_of(log, mods)), ()
    text = read_text(path, "a config, a map or a log")
    game, is_config = identify(text, mods)
    if in_the_editor and not is_config:
        editor = editor_of(game)(path, mods, None)
        return EditorScreen(editor), editor.warnings
    config, maze = (path, None) if is_config else (None, path)
    new_game = partial(
        loader_of(game).load, config, maze, None, mods=mods if game_info(game).has_ghosts else None
    )
    screen = GameScreen(new_game, map_path=maze)
    return screen, screen.game.warnings


def editor_for(path: Path, mods: Mods | None, rules: str | None = None) -> Editor:
    """Return an editor of the game that the file belongs to. Raise InputError."""
    editor: Editor = editor_of(owner_of(path, mods))(path, mods, rules)
    return editor


def is_a_draft(path: Path, mods: Mods | None) -> bool:
    """Return whether the file is a map that an editor could open."""
    with suppress(InputError):
        is_config = identify(read_text(path, "a map"), mods).is_config
        return not is_config and bool(editor_for(path, mods))
    return False


def _is_a_log(path: Path) -> bool:
    with suppress(OSError):  # reading the file as text will report the error
        return LOG.matches(path)
    return False
