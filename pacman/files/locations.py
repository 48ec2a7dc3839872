"""Where the program's own files are, and where it keeps the user's."""

import os
from pathlib import Path

import platformdirs

APP = "pacman-bus"
HOME_VARIABLE = "PACMAN_BUS_HOME"  # one folder for all of the user's files
KEPT = "kept-"  # a log whose name begins so does not count towards the log folder's limit

_PACKAGE = Path(__file__).resolve().parents[1]
_BUNDLED = _PACKAGE / "bundled"  # a wheel's copy of config/


def bundled(name: str) -> Path:
    return (_BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parent / "config") / name


def log_folder() -> Path:
    if home := _chosen_home():
        return home / "logs"
    if _BUNDLED.is_dir():
        return platformdirs.user_log_path(APP, appauthor=False)
    return _PACKAGE.parent / "logs"


def games_folder() -> Path:
    return _data_folder() / "games"


def log_of(name: str) -> Path:
    return log_folder() / f"{name}.jsonl"


def stored_game(name: str) -> Path:
    return games_folder() / f"{name}.jsonl.gz"


def settings_file() -> Path:
    return (_chosen_home() or platformdirs.user_config_path(APP, appauthor=False)) / "settings.json"


def scores_folder() -> Path:
    return _data_folder() / "scores"


def mazes_folder() -> Path:
    return _data_folder() / "mazes"


def backups_folder() -> Path:
    return _data_folder() / "unsaved"


def _data_folder() -> Path:
    return _chosen_home() or platformdirs.user_data_path(APP, appauthor=False)


def _chosen_home() -> Path | None:
    return Path(home).absolute() if (home := os.environ.get(HOME_VARIABLE)) else None
