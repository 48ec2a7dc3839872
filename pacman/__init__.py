"""Pac-Man on an event bus. Importing this package needs neither a bus nor pygame."""

import os
import warnings
from importlib import import_module
from typing import TYPE_CHECKING

from pacman.core import VERSION, Direction
from pacman.core.version import COMPILED
from pacman.files import InputError

__version__ = VERSION

# Otherwise importing pygame prints a banner, and a warning about its own use of pkg_resources.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
warnings.filterwarnings("ignore", module="pygame.pkgdata|pkg_resources")

__all__ = [
    "COMPILED",
    "Direction",
    "InputError",
    "Mods",
    "__version__",
    "load_game",
    "play",
    "play_async",
]

if TYPE_CHECKING:
    from pacman.app.launch import play, play_async
    from pacman.loading.maze import load_game
    from pacman.loading.mods import Mods
else:
    # These are imported on first use, so that a starting program soon answers Ctrl-C.
    _HOMES = {
        "Mods": "pacman.loading.mods",
        "load_game": "pacman.loading.maze",
        "play": "pacman.app.launch",
        "play_async": "pacman.app.launch",
    }

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'pacman' has no attribute '{name}'")
        return getattr(import_module(_HOMES[name]), name)

    def __dir__():
        return [*globals(), *_HOMES]
