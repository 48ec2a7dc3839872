"""Commands for the desktop program's screens, dialogs and settings. Each is plain data."""

from dataclasses import dataclass
from pathlib import Path

from pacman.commands.command import Command


class DesktopCommand(Command):
    __slots__ = ()


@dataclass(frozen=True, slots=True)
class NewGame(DesktopCommand):
    name = "new_game"

    game: str
    rules: str | None = None
    ghost: str | None = None  # the id of the ghost that a second player steers


class PlayTodaysMaze(DesktopCommand):
    name = "play_todays_maze"


@dataclass(frozen=True, slots=True)
class ContinueGame(DesktopCommand):
    name = "continue_game"

    stored_name: str


@dataclass(frozen=True, slots=True)
class ShowTitle(DesktopCommand):
    name = "show_title"

    part: str = ""  # "games" or "extras", for one of its further lists


class SwapSides(DesktopCommand):
    """Begin the two players' game again, with each in the other's part."""

    name = "swap_sides"


@dataclass(frozen=True, slots=True)
class ShowHowToPlay(DesktopCommand):
    name = "show_how_to_play"

    tab: int = 0


@dataclass(frozen=True, slots=True)
class OpenDialog(DesktopCommand):
    name = "open_dialog"

    dialog: str  # a key of `DIALOGS` in app/menus.py, or of an editor's `dialogs()`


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
    """Go back to the screen beneath this one. If there is none, quit."""

    name = "leave"


class Exit(DesktopCommand):
    """Quit, once the user has said what to do with unsaved work."""

    name = "exit"


@dataclass(frozen=True, slots=True)
class Confirm(DesktopCommand):
    """Carry out a command that leaves an editor's unsaved work, or a game that is not saved."""

    name = "confirm"

    command: DesktopCommand
    save: bool = False  # whether to save the editor's work first


@dataclass(frozen=True, slots=True)
class WatchGame(DesktopCommand):
    """Replay the game that has just ended."""

    name = "watch_game"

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
