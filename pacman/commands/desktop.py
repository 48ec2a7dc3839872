"""Commands that a page, a view or a dialog sends to the desktop program's `Navigator`.

A command that only the menus send is not here: it is an `Action`, in app/menus.py.
"""

from dataclasses import dataclass
from pathlib import Path

from pacman.commands.command import Command


class DesktopCommand(Command):
    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Restart(DesktopCommand):
    name = "restart"

    rules: str | None = None  # replaces the game's rule set


@dataclass(frozen=True, slots=True)
class OpenFile(DesktopCommand):
    """Open a config, a map or a log."""

    name = "open_file"

    path: Path


@dataclass(frozen=True, slots=True)
class EditMaze(DesktopCommand):
    name = "edit_maze"

    path: Path | None = None  # by default, the maze that is being shown


class Leave(DesktopCommand):
    """Go back: to the screen before, the title screen, the editor or the command line."""

    name = "leave"


class Exit(DesktopCommand):
    """Quit, once the user has said what to do with unsaved work."""

    name = "exit"


@dataclass(frozen=True, slots=True)
class AnswerUnsaved(DesktopCommand):
    """Save or discard an editor's work, and then go where the user was going."""

    name = "settle_unsaved"

    save: bool


class AbandonGame(DesktopCommand):
    """Give up a game that cannot be continued, and go where the user was going."""

    name = "abandon_game"


@dataclass(frozen=True, slots=True)
class WatchGame(DesktopCommand):
    """Replay the game that has just ended."""

    name = "watch_game"

    rank: str = ""  # for the end panel, when the player comes back to it
    escape: bool = False  # whether to show only the escape from the last death


@dataclass(frozen=True, slots=True)
class GoBackTo(DesktopCommand):
    """Play the game that has just ended again from this frame, as practice."""

    name = "go_back_to"

    frame: int


class OpenMenus(DesktopCommand):
    """Open the menus in place of the end panel."""

    name = "open_menus"


@dataclass(frozen=True, slots=True)
class ChangeSetting(DesktopCommand):
    name = "prefer"

    setting: str  # a field of `Preferences`
    value: object
