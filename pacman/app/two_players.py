"""The dialogs that start a game for two: the rule set, and then the ghost."""

from functools import partial
from itertools import starmap

from pacman.app.navigator import Action, Navigator
from pacman.app.screens.scores import titles_of
from pacman.app.screens.title import TitleScreen
from pacman.app.screens.two_players import TwoPlayersScreen, who_has_which_keys
from pacman.loading.game_list import PACMAN
from pacman.loading.maze import load_game
from pacman.locale.translation import _
from pacman.ui.draw import palette
from pacman.ui.ghost_names import ghost_name
from pacman.ui.widgets.panel import MORE, Item, Panel, button


@Action
def two_players(navigator: Navigator) -> None:
    def items() -> list[Item]:
        rule_sets = (
            Item(title, partial(_choice_of_ghost, rules), MORE, "none")
            for rules, title in titles_of(PACMAN).items()
        )
        return [*rule_sets, button(_("BACK"))]

    text = _("One of you is Pac-Man, and the other steers a ghost. Choose the rules.")
    navigator.session.gui.open(Panel(_("TWO PLAYERS"), items, text))


def _choice_of_ghost(rules: str) -> Panel:
    ghosts = load_game(rules=rules).picture().ghosts
    colours = palette.of_ghosts([ghost.id for ghost in ghosts], {})
    lines = [who_has_which_keys(_("The ghost"))]
    if any(ghost.mode == "waiting" for ghost in ghosts):
        lines.append(_("A ghost that starts in the house can be steered once it is out."))
    panel = Panel(_("CHOOSE THE GHOST"), list, "\n".join(lines))

    def item(row: int, ghost: str) -> Item:
        colour = None if row == panel.selected else colours[ghost]  # red is hard to read on blue
        return Item(ghost_name(ghost), _start(rules, ghost), colour=colour)

    panel.items = lambda: [*starmap(item, enumerate(colours)), button(_("BACK"))]
    panel.selected = 0
    return panel


def _start(rules: str, ghost: str) -> Action:
    @Action
    def start(navigator: Navigator) -> None:
        load = partial(load_game, None, None, rules)
        navigator.go_to(TwoPlayersScreen(load, TitleScreen(), ghost=ghost))

    return start
