"""Where the program's own files are: in the checkout, or where an installed program keeps them."""

from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parents[1]
_BUNDLED = _PACKAGE / "bundled"  # a wheel's copy of config/


def bundled(name: str) -> Path:
    return (_BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parent / "config") / name


def log_folder() -> Path:
    if _BUNDLED.is_dir():
        return platformdirs.user_log_path("pacman-bus", appauthor=False)
    return _PACKAGE.parent / "logs"
