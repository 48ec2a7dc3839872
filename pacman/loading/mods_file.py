"""A user's mods file: its `mods`, and what it subscribes to `EventBus()`."""

from pathlib import Path
from weakref import WeakSet

from pacman.bus import EventBus
from pacman.files import InputError
from pacman.files.user_modules import Folder, UserCode
from pacman.game import FilePath
from pacman.loading.mods import Mods

_subscribing = WeakSet[Folder]()  # remembered, because a module that the file imports runs once


def load_mods(path: FilePath) -> Mods:
    """Run a Python file as `--mods` does, and return its `mods`."""
    earlier = EventBus()._subscriptions_made
    module, folder = UserCode.current().run_file(Path(path), again=True)
    mods = vars(module).get("mods")
    if not isinstance(mods, Mods):
        raise InputError(f"{path}: expected it to have a line `mods = pacman.Mods()`")
    if EventBus()._subscriptions_made > earlier:
        _subscribing.add(folder)
    if folder in _subscribing:
        mods._subscribing_file = Path(path).absolute()
    return mods


def subscribing_file(mods: Mods | None) -> Path | None:
    return mods._subscribing_file if isinstance(mods, Mods) else None


def connect_subscribers(mods: Mods | None, bus: EventBus) -> None:
    """Let the subscribers of the mods' file hear a private bus, by running the file again."""
    if file := subscribing_file(mods):
        with bus._as_singleton(), UserCode().in_use():
            load_mods(file)
