"""What to do with a file that was chosen, or dropped on the window."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from pacman.catalogue import MORE_GAMES, maker_of, recording_of
from pacman.desktop.editing import Editing
from pacman.desktop.playing import Playing
from pacman.desktop.replaying import Replaying
from pacman.desktop.stage import Activity
from pacman.desktop.title import Title
from pacman.desktop.trail_editing import GAME, TrailEditing
from pacman.editor.draft_file import DraftFile
from pacman.editor.trail_files import TrailFiles
from pacman.factories.mods import Mods
from pacman.games.maze.loading import legend_of, load_game
from pacman.logbook.log_file import LOG
from pacman.logbook.reader import read_log
from pacman.settings import InputError
from pacman.settings.config_file import looks_like_config
from pacman.settings.point_list import looks_like_points
from pacman.settings.small_config import game_named_in
from pacman.settings.text_file import read_text


def activity_for(
    path: Path, mods: Mods | None, *, in_the_editor: bool
) -> tuple[Activity, tuple[str, ...]]:
    """With any warnings. Raises InputError."""
    if _is_a_log(path):
        with read_log(path) as log:
            return Replaying(recording_of(log, mods), Title()), ()
    text = read_text(path, "a config, a map or a log")
    if (game := game_named_in(text)) in MORE_GAMES:
        playing = Playing(partial(maker_of(game).load, path, None, None), Title())
    elif looks_like_config(text):
        playing = Playing(partial(load_game, path, None, None, mods=mods), Title())
    elif in_the_editor:
        return (editing := editor_for(path, mods)), editing.warnings
    elif looks_like_points(text):
        playing = Playing(partial(maker_of(GAME).load, None, path, None), Title(), map_path=path)
    else:
        playing = Playing(partial(load_game, None, path, None, mods=mods), Title(), map_path=path)
    return playing, playing.game.warnings


def editor_for(path: Path, mods: Mods | None, rules: str | None = None) -> Editing | TrailEditing:
    return TrailEditing(path) if _is_a_point_list(path) else Editing(path, mods, rules)


def is_a_draft(path: Path, mods: Mods | None) -> bool:
    """Whether an editor could open it."""
    with suppress(InputError):
        if _is_a_point_list(path):
            return bool(TrailFiles(path).read().points)
        return DraftFile(path).read(legend_of(mods)) is not None
    return False


def _is_a_point_list(path: Path) -> bool:
    with suppress(InputError):
        return looks_like_points(read_text(path, "a map"))
    return False


def _is_a_log(path: Path) -> bool:
    with suppress(OSError):  # reading it as text will say what is wrong
        return LOG.describes(path)
    return False
