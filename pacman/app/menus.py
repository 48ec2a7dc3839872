"""The menu bar, and the dialogs that `OpenDialog` opens."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial

from pacman.app.my_games import my_games_dialog
from pacman.app.score_files import DAILY_RULES, daily_file, file_for, titles_of, usual_file
from pacman.app.screens.title import index_of, other_games
from pacman.app.screens.two_players import two_players_dialog
from pacman.app.session import Session, can_show
from pacman.commands import TogglePause
from pacman.commands.control import ToggleOverlay
from pacman.commands.desktop import (
    ChangeSetting,
    EditMaze,
    Exit,
    NewGame,
    OpenDialog,
    PlayTodaysMaze,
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
from pacman.loading.mods import Mods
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
        Menu(_("GAME"), lambda: _game(screen, session.mods)),
        *([Menu(_("EDIT"), screen.editor.page.edit_menu)] if screen.editor else []),
        Menu(_("VIEW"), lambda: _view(screen, lambda: session.settings.preferences)),
        Menu(_("HELP"), lambda: _help(screen)),
    ]


def _game(screen: Screen, mods: Mods | None) -> list[Item]:
    def rule_sets() -> list[Item]:
        titles = titles_of(PACMAN, mods).items()
        return [
            *(Item(title, NewGame(PACMAN, rules)) for rules, title in titles),
            Item(_("TODAY'S MAZE"), PlayTodaysMaze()),
            button(_("BACK")),
        ]

    editing = bool(screen.editor)
    on_the_title = not (screen.shows_a_game or editing or screen.esc_leaves)
    return [
        Item(_("RESUME"), TogglePause() if screen.is_paused else None, enabled=screen.running),
        Item(_("PAUSE"), TogglePause(), enabled=screen.running and not screen.is_paused),
        Item(_("NEW GAME"), lambda: Panel(_("NEW GAME"), rule_sets), MORE, "none"),
        Item(_("TWO PLAYERS"), OpenDialog("two_players"), MORE, "none"),
        Item(_("MORE GAMES"), OpenDialog("more_games"), MORE, "none"),
        Item(_("MY GAMES"), OpenDialog("my_games"), MORE, "none"),
        Item(_("RESTART"), Restart(), enabled=screen.shows_a_game),
        *([Item(_("SHOW ME THE ESCAPE"), SeekEscape())] if screen.offers_escape else []),
        Item(_("OPEN..."), OpenDialog("open"), closes="none"),
        Item(_("MAZE EDITOR"), EditMaze(), enabled=not editing),
        Item(_("HIGH SCORES"), OpenDialog("high_scores"), closes="none"),
        Item(_("TITLE SCREEN"), ShowTitle(), enabled=not on_the_title),
        Item(_("QUIT"), Exit()),
    ]


def _view(screen: Screen, preferences: Callable[[], Preferences]) -> list[Item]:
    current = preferences()

    def toggle(name: str, setting: str, *, inverted: bool = False) -> Item:
        value = getattr(current, setting)
        return Item(name, ChangeSetting(setting, not value), on_or_off(value != inverted), "none")

    def stepper(name: str, setting: str, values: Sequence[int | None]) -> Item:
        at = values.index(value := getattr(current, setting))
        steps = (
            ChangeSetting(setting, values[max(0, at - 1)]),
            ChangeSetting(setting, values[min(len(values) - 1, at + 1)]),
        )
        on_enter = ChangeSetting(setting, values[(at + 1) % len(values)])
        return Item(name, on_enter, _("AUTO") if value is None else str(value), "none", steps)

    return [
        toggle(_("FULL SCREEN"), "full_screen"),
        stepper(_("SCALE"), "scale", [None, *range(1, TOP_SCALE + 1)]),
        Item(
            _("OVERLAY"),
            ToggleOverlay(),
            on_or_off(screen.shows_overlay),
            "none",
            enabled=screen.view.has_overlay,
        ),
        toggle(_("SOUND"), "muted", inverted=True),
        stepper(_("VOLUME"), "volume", range(TOP_VOLUME + 1)),
        toggle(_("LETTERS ON GHOSTS"), "ghost_letters"),
        toggle(_("FLASHING"), "flashing"),
        Item(_("LANGUAGE"), lambda: _languages(preferences), MORE, "none"),
    ]


def _languages(preferences: Callable[[], Preferences]) -> Panel:
    def items() -> list[Item]:
        chinese = "简体中文" if can_show(CHINESE) else "CHINESE"
        names = {SYSTEM_LANGUAGE: _("AS THE SYSTEM"), ENGLISH: "ENGLISH", CHINESE: chinese}
        chosen = preferences().language
        choices = (
            Item(name, ChangeSetting("language", code), "*" * (code == chosen), "this")
            for code, name in names.items()
        )
        return [*choices, button(_("BACK"))]

    panel = Panel(_("LANGUAGE"), items)
    panel.selected = next((index for index, item in enumerate(items()) if item.value), 0)
    return panel


def _help(screen: Screen) -> list[Item]:
    items = [Item(_("KEYS"), OpenDialog("keys"), closes="none")]
    if screen.editor:
        dialog = partial(dialogs.message, _("EDITOR KEYS"), screen.editor.page.help_text())
        items.append(Item(_("EDITOR KEYS"), dialog, closes="none"))
    about = Item(_("ABOUT"), dialogs.about, closes="none")
    return [Item(_("HOW TO PLAY"), ShowHowToPlay()), *items, about]


def _more_games(session: Session) -> Panel:
    """List the games over the present screen, so that a look at them ends no game."""
    choices = other_games()
    items = [Item(_(choice.title), choice.command) for choice in choices]
    panel = Panel(_("MORE GAMES"), lambda: [*items, button(_("BACK"))])
    panel.selected = index_of(session.settings.preferences.last_other_game, choices)
    return panel


def _high_scores(session: Session) -> Panel:
    warn, mods, shown = session.settings.warn, session.mods, session.stack.top.game
    files: dict[str, StoredFile[ScoreTable]] = {}
    for game in GAMES:
        for rules, title in titles_of(game, mods).items():
            with suppress(InputError):  # a mod's faulty rule set must not hide the other tables
                files[title] = usual_file(game, rules, warn, mods)
            if rules == DAILY_RULES:
                files[_("TODAY'S MAZE")] = daily_file(date.today(), warn)
    own = file_for(shown, warn) if shown else None
    if own and own.path not in (file.path for file in files.values()):
        files[_("THIS MAZE") if shown.name == PACMAN else _("THIS CONFIG")] = own
    return dialogs.score_tables({title: file.read() for title, file in files.items()})


DIALOGS: dict[str, Callable[[Session], Panel]] = {
    "high_scores": _high_scores,
    "keys": lambda session: key_list(lambda: session.settings.preferences),
    "more_games": _more_games,
    "my_games": my_games_dialog,
    "open": lambda session: FileBrowser(),
    "two_players": two_players_dialog,
}
