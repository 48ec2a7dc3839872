"""The menu bar and the title screen's list, with the actions that only they send.

To add a menu action, write an `@Action` function here, and put it in an `Item` of a menu below.
"""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from pacman.app.my_games import show_my_games
from pacman.app.navigator import Action, Navigator
from pacman.app.screens.game import GameScreen
from pacman.app.screens.more_games import MoreGamesScreen
from pacman.app.screens.scores import every_table, titles_of
from pacman.app.screens.title import TitleScreen
from pacman.app.todays_maze import seed_of, todays_maze
from pacman.app.two_players import two_players
from pacman.commands import TogglePause
from pacman.commands.control import ToggleOverlay
from pacman.commands.desktop import ChangeSetting, EditMaze, Exit, Restart
from pacman.commands.replay import SeekEscape
from pacman.editor.page import EditorPage
from pacman.files.preferences import SYSTEM_LANGUAGE, TOP_SCALE, TOP_VOLUME, Preferences
from pacman.loading.game_list import MORE_GAMES, PACMAN, game_info, loader_of, view_of
from pacman.locale.languages import CHINESE, ENGLISH
from pacman.locale.translation import N_, _
from pacman.rules.sets import RULE_SETS
from pacman.ui.language import can_show
from pacman.ui.pages.page import Page
from pacman.ui.pages.title_page import Choice, Demo, index_of
from pacman.ui.widgets import dialogs
from pacman.ui.widgets.file_browser import FileBrowser
from pacman.ui.widgets.key_list import key_list
from pacman.ui.widgets.menu_bar import Menu
from pacman.ui.widgets.panel import MORE, Item, Panel, button, on_or_off


def new_game(rules: str | None, game: str = PACMAN) -> Action:
    @Action
    def start(navigator: Navigator) -> None:
        load = partial(loader_of(game).load, None, None, rules)
        navigator.go_to(GameScreen(load, TitleScreen()))

    return start


def other_games() -> list[Choice]:
    def choice(game: str) -> Choice:
        rules, title = next(iter(view_of(game).rule_titles.items()))
        return Choice(title, game_info(game).about, new_game(None, game), Demo(game, rules), game)

    return [choice(game) for game in MORE_GAMES]


@Action
def show_more_games(navigator: Navigator) -> None:
    navigator.go_to(MoreGamesScreen(other_games()))


@Action
def list_more_games(navigator: Navigator) -> None:
    """Open a list over the present screen, so that a look at it ends no game."""
    session, choices = navigator.session, other_games()

    def item(choice: Choice) -> Item:
        return Item(_(choice.title), Action(lambda _: MoreGamesScreen.choose(session, choice)))

    panel = Panel(_("MORE GAMES"), lambda: [*map(item, choices), button(_("BACK"))])
    panel.selected = index_of(session.settings.preferences.last_other_game, choices)
    session.gui.open(panel)


@Action
def show_scores(navigator: Navigator) -> None:
    navigator.session.gui.open(every_table(navigator.session, navigator.screen.header))


@Action
def show_title(navigator: Navigator) -> None:
    navigator.go_to(TitleScreen())


def how_to_play(tab: int = 0) -> Action:
    @Action
    def show(navigator: Navigator) -> None:
        from pacman.app.screens.how_to_play import HowToPlayScreen  # late, to keep the launch short

        navigator.go_to(HowToPlayScreen(tab, how_to_play))

    return show


def title_choices() -> list[Choice]:
    return [
        *(
            Choice(each.title, each.about, new_game(name), Demo(PACMAN, name), name)
            for name, each in RULE_SETS.items()
        ),
        Choice(
            N_("TODAY'S MAZE"),
            N_("The same new mazes for everyone, until midnight"),
            todays_maze,
            Demo(PACMAN, "marathon", lambda: seed_of(date.today())),
        ),
        Choice(
            N_("TWO PLAYERS"),
            N_("A friend steers a ghost, with W A S D or a second gamepad"),
            two_players,
        ),
        Choice(N_("MY GAMES"), N_("Watch any game, or continue an unfinished one"), show_my_games),
        Choice(N_("HOW TO PLAY"), N_("Learn the keys, and how each ghost thinks"), how_to_play()),
        Choice(N_("MAZE EDITOR"), N_("Draw a maze of your own, and play it"), EditMaze()),
        Choice(N_("HIGH SCORES"), N_("The ten best for each game"), show_scores),
        Choice(N_("MORE GAMES"), N_("Games that are not Pac-Man, such as Snake"), show_more_games),
    ]


def menus_for(page: Page, preferences: Callable[[], Preferences]) -> list[Menu]:
    return [
        Menu(_("GAME"), lambda: _game(page)),
        *([Menu(_("EDIT"), page.edit_menu)] if isinstance(page, EditorPage) else []),
        Menu(_("VIEW"), lambda: _view(page, preferences)),
        Menu(_("HELP"), lambda: _help(page, preferences)),
    ]


def _game(page: Page) -> list[Item]:
    def rule_sets() -> list[Item]:
        titles = titles_of(PACMAN).items()
        return [
            *(Item(title, new_game(rules)) for rules, title in titles),
            Item(_("TODAY'S MAZE"), todays_maze),
            button(_("BACK")),
        ]

    editing = isinstance(page, EditorPage)
    return [
        Item(_("RESUME"), TogglePause() if page.paused else None, enabled=page.running),
        Item(_("PAUSE"), TogglePause(), enabled=page.running and not page.paused),
        Item(_("NEW GAME"), lambda: Panel(_("NEW GAME"), rule_sets), MORE, "none"),
        Item(_("TWO PLAYERS"), two_players, MORE, "none"),
        Item(_("MORE GAMES"), list_more_games, MORE, "none"),
        Item(_("MY GAMES"), show_my_games, MORE, "none"),
        Item(_("RESTART"), Restart(), enabled=page.shows_a_game),
        *([Item(_("SHOW ME THE ESCAPE"), SeekEscape())] if page.offers_escape else []),
        Item(_("OPEN..."), FileBrowser, closes="none"),
        Item(_("MAZE EDITOR"), EditMaze(), enabled=not editing),
        Item(_("HIGH SCORES"), show_scores, closes="none"),
        Item(
            _("TITLE SCREEN"), show_title, enabled=page.shows_a_game or editing or bool(page.escape)
        ),
        Item(_("QUIT"), Exit()),
    ]


def _view(page: Page, preferences: Callable[[], Preferences]) -> list[Item]:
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
            on_or_off(page.overlay),
            "none",
            enabled=page.has_overlay,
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


def _help(page: Page, preferences: Callable[[], Preferences]) -> list[Item]:
    items = [Item(_("KEYS"), partial(key_list, preferences), closes="none")]
    if isinstance(page, EditorPage):
        dialog = partial(dialogs.message, _("EDITOR KEYS"), page.help_text())
        items.append(Item(_("EDITOR KEYS"), dialog, closes="none"))
    about = Item(_("ABOUT"), dialogs.about, closes="none")
    return [Item(_("HOW TO PLAY"), how_to_play()), *items, about]
