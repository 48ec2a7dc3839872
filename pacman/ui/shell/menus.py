"""What the menu bar offers."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pacman.commands import TogglePause
from pacman.commands.control import ToggleOverlay
from pacman.commands.desktop import (
    EditMaze,
    Exit,
    NewGame,
    Prefer,
    Restart,
    ShowMoreGames,
    ShowScores,
    ShowTitle,
)
from pacman.files.preferences import SYSTEM_LANGUAGE, TOP_SCALE, TOP_VOLUME, Preferences
from pacman.locale.languages import CHINESE, ENGLISH
from pacman.ui.language import _, can_speak
from pacman.ui.maze.view import MazeGameView
from pacman.ui.pages.page import Page
from pacman.ui.shell import dialogs
from pacman.ui.shell.file_browser import FileBrowser
from pacman.ui.shell.key_list import key_list
from pacman.ui.shell.panel import Item, Panel, button

MORE = ">"  # it opens another panel


class Menu(NamedTuple):
    title: str
    items: Callable[[], Sequence[Item]]


def menus_for(page: Page, preferences: Callable[[], Preferences]) -> list[Menu]:
    own = [Menu(_("EDIT"), page.edit_menu)] if page.is_the_editor else []
    return [
        Menu(_("GAME"), lambda: _game(page)),
        *own,
        Menu(_("VIEW"), lambda: _view(page, preferences)),
        Menu(_("HELP"), lambda: _help(page, preferences)),
    ]


def _game(page: Page) -> list[Item]:
    def rule_sets() -> list[Item]:
        names = MazeGameView.titles().items()
        return [*(Item(name, NewGame(rules)) for rules, name in names), button(_("BACK"))]

    return [
        Item(_("RESUME"), TogglePause() if page.paused else None, enabled=page.in_motion),
        Item(_("PAUSE"), TogglePause(), enabled=page.in_motion and not page.paused),
        Item(_("NEW GAME"), lambda: Panel(_("NEW GAME"), rule_sets), MORE, "none"),
        Item(_("MORE GAMES"), ShowMoreGames(), MORE, "none"),
        Item(_("RESTART"), Restart(), enabled=page.shows_a_game),
        Item(_("OPEN..."), FileBrowser, closes="none"),
        Item(_("MAZE EDITOR"), EditMaze(), enabled=not page.is_the_editor),
        Item(_("HIGH SCORES"), ShowScores(), closes="none"),
        Item(_("TITLE SCREEN"), ShowTitle(), enabled=page.shows_a_game or page.is_the_editor),
        Item(_("QUIT"), Exit()),
    ]


def _view(page: Page, preferences: Callable[[], Preferences]) -> list[Item]:
    now = preferences()

    def switch(name: str, setting: str, *, inverted: bool = False) -> Item:
        value = getattr(now, setting)
        return Item(name, Prefer(setting, not value), on_or_off(value != inverted), "none")

    def dial(name: str, setting: str, least: int, most: int) -> Item:
        value = getattr(now, setting)
        steps = Prefer(setting, max(least, value - 1)), Prefer(setting, min(most, value + 1))
        onward = Prefer(setting, value + 1 if value < most else least)
        return Item(name, onward, str(value), "none", steps)

    return [
        switch(_("FULL SCREEN"), "full_screen"),
        dial(_("SCALE"), "scale", 1, TOP_SCALE),
        Item(
            _("OVERLAY"),
            ToggleOverlay(),
            on_or_off(page.overlay),
            "none",
            enabled=page.has_overlay,
        ),
        switch(_("SOUND"), "muted", inverted=True),
        dial(_("VOLUME"), "volume", 0, TOP_VOLUME),
        switch(_("LETTERS ON GHOSTS"), "ghost_letters"),
        switch(_("FLASHING"), "flashing"),
        Item(_("LANGUAGE"), lambda: _languages(preferences), MORE, "none"),
    ]


def _languages(preferences: Callable[[], Preferences]) -> Panel:
    def items() -> list[Item]:
        chinese = "简体中文" if can_speak(CHINESE) else "CHINESE"
        names = {SYSTEM_LANGUAGE: _("AS THE SYSTEM"), ENGLISH: "ENGLISH", CHINESE: chinese}
        chosen = preferences().language
        choices = (
            Item(name, Prefer("language", code), "*" * (code == chosen), "this")
            for code, name in names.items()
        )
        return [*choices, button(_("BACK"))]

    panel = Panel(_("LANGUAGE"), items)
    panel.selected = next((index for index, item in enumerate(items()) if item.value), 0)
    return panel


def _help(page: Page, preferences: Callable[[], Preferences]) -> list[Item]:
    return [
        Item(_("KEYS"), lambda: key_list(lambda: preferences().keys), closes="none"),
        *[Item(_("EDITOR KEYS"), page.editor_keys, closes="none")] * page.is_the_editor,
        Item(_("ABOUT"), dialogs.about, closes="none"),
    ]


def on_or_off(on: bool) -> str:
    return _("ON") if on else _("OFF")
