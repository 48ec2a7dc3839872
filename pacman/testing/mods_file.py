from pathlib import Path

from pacman.factories import mods
from pacman.game import FilePath


def load_mods(path: FilePath) -> mods.Mods:
    """Run a Python file as `--mods` does, and return its `mods`."""
    return mods.load_mods(Path(path))
