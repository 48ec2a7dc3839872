"""Which game a user's file is for, and whether it is a config or a map."""

from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

from pacman.files.board_file import board_header
from pacman.files.config import looks_like_config
from pacman.files.map_file import parse_map
from pacman.files.problems import InputError, Report
from pacman.files.text_file import read_text
from pacman.loading.game_list import GAMES, MORE_GAMES, PACMAN, WITH_MAPS
from pacman.loading.mods import Mods


class Identity(NamedTuple):
    game: str
    is_config: bool  # or else a map


def identify(text: str, mods: Mods | None, game: str | None = None) -> Identity:
    """Tell what a file is. Unless `game` is given, a file that Pac-Man could read is Pac-Man's."""
    from pacman.games.config import game_named_in, has_config_keys

    if game is None and '"numlives"' not in text.lower() and not board_header(text):
        for name, entry in GAMES.items():
            if entry.knows_map and resolve_name(entry.knows_map)(text):
                return Identity(name, is_config=False)
        if (named := game_named_in(text)) and not _is_a_maze(text, mods, named):
            game = named
    if game is None or game == PACMAN:
        return Identity(PACMAN, looks_like_config(text))
    return Identity(game, is_config=has_config_keys(text) or game not in WITH_MAPS)


def owner_of(path: Path, mods: Mods | None) -> str:
    """Name the file's game. A missing or unreadable file counts as Pac-Man's."""
    with suppress(InputError, OSError):
        if path.is_file():  # a pipe can be read only once
            return identify(read_text(path, "a map"), mods).game
    return PACMAN


def _is_a_maze(text: str, mods: Mods | None, named: str) -> bool:
    """Whether the line that seems to name a game is only a maze's title."""
    from pacman.loading.maze import MapText, legend_of, read_setup

    with suppress(InputError):
        if named in MORE_GAMES:  # a config's rows of # are comments, but they would parse as walls
            return bool(read_setup(None, MapText(text, ""), None, mods))
        return bool(parse_map(text, legend_of(mods), Report("")))
    return False
