"""The menu bar, and the dialogs that `OpenDialog` opens."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any

from pacman.app.score_files import DAILY_RULES, daily_file, file_for, titles_of, usual_file
from pacman.app.screens.my_games import my_games_dialog, title_of_last_game
from pacman.app.screens.title import FIRST_GAMES, game_choices
from pacman.app.screens.two_players import two_players_dialog
from pacman.app.session import Session, can_show
from pacman.commands import TogglePause
from pacman.commands.control import ToggleOverlay
from pacman.commands.desktop import (
    ChangeSetting,
    EditMaze,
    Exit,
    OpenDialog,
    Restart,
    ShowHowToPlay,
    ShowTitle,
)
from pacman.commands.replay import SeekEscape
from pacman.files.high_scores import ScoreTable
from pacman.files.preferences import SYSTEM_LANGUAGE, TOP_SCALE, TOP_VOLUME, Preferences
from pacman.files.problems import InputError
from pacman.files.stored_file import StoredFile
from pacman.loading.game_list import GAMES, PACMAN
from pacman.locale.languages import CHINESE, ENGLISH
from pacman.locale.translation import _
from pacman.ui.screen import Screen
from pacman.ui.widgets import dialogs
from pacman.ui.widgets.file_browser import FileBrowser
from pacman.ui.widgets.key_list import key_list
from pacman.ui.widgets.panel import MORE, Item, Panel, button, on_or_off
from pacman.ui.widgets.panel_stack import Menu


def menus_for(session: Session) -> list[Menu]:
    screen = session.stack.top
    return [
        Menu(_("GAME"), lambda: _game(screen)),
        *([Menu(_("EDIT"), screen.editor.page.edit_menu)] if screen.editor else []),
        Menu(_("VIEW"), lambda: _view(screen, session.settings.preferences)),
        Menu(_("HELP"), lambda: _help(screen)),
    ]


def _game(screen: Screen) -> list[Item]:
    """It lists only what can be done on this screen."""
    on_the_title = screen.is_home and not screen.editor
    items = [
        Item(_("RESUME"), TogglePause() if screen.is_paused else None, enabled=screen.running),
        Item(_("PAUSE"), TogglePause(), enabled=screen.running and not screen.is_paused),
        Item(_("RESTART"), Restart(), enabled=screen.shows_a_game),
        Item(_("SHOW ME THE ESCAPE"), SeekEscape(), enabled=screen.offers_escape),
        Item(_("NEW GAME"), OpenDialog("new_game"), MORE, "none"),
        Item(_("MY GAMES"), OpenDialog("my_games"), MORE, "none"),
        Item(_("HIGH SCORES"), OpenDialog("high_scores"), closes="none"),
        Item(_("OPEN..."), OpenDialog("open"), closes="none"),
        Item(_("MAZE EDITOR"), EditMaze(), enabled=not screen.editor),
        Item(_("TITLE SCREEN"), ShowTitle(), enabled=not on_the_title),
        Item(_("QUIT"), Exit()),
    ]
    return [item for item in items if item.enabled]


def _view(screen: Screen, preferences: Preferences) -> list[Item]:
    overlay = Item(_("OVERLAY"), ToggleOverlay(), on_or_off(screen.shows_overlay), "none")
    return [
        _toggle(_("FULL SCREEN"), "full_screen", preferences),
        *([overlay] if screen.view.has_overlay else []),
        Item(_("OPTIONS"), OpenDialog("options"), MORE, "none"),
    ]


def _help(screen: Screen) -> list[Item]:
    items = [Item(_("HOW TO PLAY"), ShowHowToPlay())]
    if screen.editor:
        dialog = partial(dialogs.message, _("EDITOR KEYS"), screen.editor.page.help_text())
        items.append(Item(_("EDITOR KEYS"), dialog, closes="none"))
    return [*items, Item(_("ABOUT"), dialogs.about, closes="none")]


def _options(session: Session) -> Panel:
    def keys(name: str, *, for_debugging: bool) -> Item:
        panel = partial(key_list, lambda: session.settings.preferences, for_debugging=for_debugging)
        return Item(name, panel, MORE, "none")

    def items() -> list[Item]:
        now, gap = session.settings.preferences, Item("", enabled=False)
        scales = {n or None: str(n or _("AUTO")) for n in range(TOP_SCALE + 1)}
        chinese = "简体中文" if can_show(CHINESE) else "CHINESE"
        languages = {SYSTEM_LANGUAGE: _("AS THE SYSTEM"), ENGLISH: "ENGLISH", CHINESE: chinese}
        return [
            Item(
                _("SOUND"), ChangeSetting("muted", not now.muted), on_or_off(not now.muted), "none"
            ),
            _stepper(_("VOLUME"), "volume", {n: str(n) for n in range(TOP_VOLUME + 1)}, now),
            gap,
            _toggle(_("FULL SCREEN"), "full_screen", now),
            _stepper(_("SCALE"), "scale", scales, now),
            _toggle(_("FLASHING"), "flashing", now),
            _toggle(_("LETTERS ON GHOSTS"), "ghost_letters", now),
            _stepper(_("LANGUAGE"), "language", languages, now),
            gap,
            keys(_("KEYS"), for_debugging=False),
            keys(_("DEBUGGER'S KEYS"), for_debugging=True),
            button(_("BACK")),
        ]

    panel = Panel(_("OPTIONS"), items)
    panel.is_wide = True
    return panel


def _toggle(name: str, setting: str, preferences: Preferences) -> Item:
    value = getattr(preferences, setting)
    return Item(name, ChangeSetting(setting, not value), on_or_off(value), "none")


def _stepper(name: str, setting: str, words: Mapping[Any, str], preferences: Preferences) -> Item:
    """`words` has each value, in order. Left and right stop at the ends, and Enter goes round."""
    values, value = list(words), getattr(preferences, setting)
    at = values.index(value) if value in words else 0
    less, more, onward = (
        ChangeSetting(setting, values[index])
        for index in (max(0, at - 1), min(len(values) - 1, at + 1), (at + 1) % len(values))
    )
    return Item(name, onward, words[values[at]], "none", (less, more))


def _new_game(session: Session) -> Panel:
    """List the games over the present screen, so that a look at them ends no game."""
    items = [
        Item(each.title, each.command, each.value, "none" if each.value == MORE else "all")
        for each in game_choices(session.mods)
    ]
    return Panel(_("NEW GAME"), lambda: [*items, button(_("BACK"))])


def _high_scores(session: Session) -> Panel:
    """Open on the table of the game that is shown, or else of the game last played."""
    warn, mods, shown = session.settings.warn, session.mods, session.stack.top.game
    files: dict[str, StoredFile[ScoreTable]] = {}
    for game in GAMES:
        for rules, title in titles_of(game, mods).items():
            with suppress(InputError):  # a mod's faulty rule set must not hide the other tables
                files[title] = usual_file(game, rules, warn, mods)
            if rules == DAILY_RULES:
                files[_("TODAY'S MAZE")] = daily_file(date.today(), warn)
    if shown:
        own = file_for(shown, warn, session.stack.top.table)
        wanted = next((title for title, file in files.items() if file.path == own.path), "")
        wanted = wanted or (_("THIS MAZE") if shown.name == PACMAN else _("THIS CONFIG"))
        files[wanted] = own
    else:
        wanted = title_of_last_game(mods)
    tables = {title: file.read() for title, file in files.items()}
    first = wanted if wanted in tables else titles_of(PACMAN, None)[FIRST_GAMES[0]]
    return dialogs.score_tables(tables, list(tables).index(first))


DIALOGS: dict[str, Callable[[Session], Panel]] = {
    "high_scores": _high_scores,
    "my_games": my_games_dialog,
    "new_game": _new_game,
    "open": lambda session: FileBrowser(),
    "options": _options,
    "two_players": two_players_dialog,
}
