"""Commands from the menus: what the window shows, and the user's settings."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from pacman.commands.command import Command


class Desk(Protocol):
    def new_game(self, rules: str | None, game: str | None) -> None: ...

    def restart(self, rules: str | None) -> None: ...

    def show_more_games(self) -> None: ...

    def open_file(self, path: Path) -> None: ...

    def edit_maze(self, path: Path | None) -> None: ...

    def show_scores(self) -> None: ...

    def show_title(self) -> None: ...

    def leave(self) -> None: ...

    def exit(self) -> None: ...

    def settle_unsaved(self, *, save: bool) -> None: ...

    def prefer(self, setting: str, value: object) -> None: ...


class DesktopCommand(Command, ABC):
    __slots__ = ()

    @abstractmethod
    def execute(self, desk: Desk) -> None: ...


@dataclass(frozen=True, slots=True)
class NewGame(DesktopCommand):
    name = "new_game"

    rules: str | None
    game: str | None = None  # by default, Pac-Man

    def execute(self, desk: Desk) -> None:
        desk.new_game(self.rules, self.game)


@dataclass(frozen=True, slots=True)
class Restart(DesktopCommand):
    name = "restart"

    rules: str | None = None  # in place of the game's own

    def execute(self, desk: Desk) -> None:
        desk.restart(self.rules)


class ShowMoreGames(DesktopCommand):
    name = "show_more_games"

    def execute(self, desk: Desk) -> None:
        desk.show_more_games()


@dataclass(frozen=True, slots=True)
class OpenFile(DesktopCommand):
    """A config, a map or a log."""

    name = "open_file"

    path: Path

    def execute(self, desk: Desk) -> None:
        desk.open_file(self.path)


@dataclass(frozen=True, slots=True)
class EditMaze(DesktopCommand):
    name = "edit_maze"

    path: Path | None = None  # by default, the maze on show

    def execute(self, desk: Desk) -> None:
        desk.edit_maze(self.path)


class ShowScores(DesktopCommand):
    name = "show_scores"

    def execute(self, desk: Desk) -> None:
        desk.show_scores()


class ShowTitle(DesktopCommand):
    name = "show_title"

    def execute(self, desk: Desk) -> None:
        desk.show_title()


class Leave(DesktopCommand):
    """Go back to where this game began: the title screen, the editor or the command line."""

    name = "leave"

    def execute(self, desk: Desk) -> None:
        desk.leave()


class Exit(DesktopCommand):
    """Quit, once the user has said what to do with unsaved work."""

    name = "exit"

    def execute(self, desk: Desk) -> None:
        desk.exit()


@dataclass(frozen=True, slots=True)
class SettleUnsaved(DesktopCommand):
    """The answer to that question."""

    name = "settle_unsaved"

    save: bool

    def execute(self, desk: Desk) -> None:
        desk.settle_unsaved(save=self.save)


@dataclass(frozen=True, slots=True)
class Prefer(DesktopCommand):
    name = "prefer"

    setting: str  # a field of `Preferences`
    value: object

    def execute(self, desk: Desk) -> None:
        desk.prefer(self.setting, self.value)
