"""A game of Pac-Man in which a second person steers one ghost."""

from dataclasses import dataclass
from functools import partial

from pacman.app.game_list import PACMAN
from pacman.app.navigator import Action, Navigator
from pacman.app.screens.game import GameScreen
from pacman.app.screens.scores import titles_of
from pacman.app.screens.screen import Screen
from pacman.app.screens.session import Session
from pacman.app.screens.title import TitleScreen
from pacman.bus import EventBus, GameStarted
from pacman.commands import Command, SteerGhost
from pacman.core import Direction
from pacman.locale.translation import _
from pacman.rules.game import load_game
from pacman.ui import palette
from pacman.ui.game_view import GameView
from pacman.ui.pages.game_page import GamePage
from pacman.ui.pages.two_players_page import TwoPlayersPage
from pacman.ui.widgets.panel import MORE, Item, Panel, button


@dataclass(eq=False)
class TwoPlayersScreen(GameScreen):
    scored: bool = False
    ghost: str = ""  # the id of the second player's ghost

    def new_page(self, bus: EventBus, view: type[GameView], escape: Command | None) -> GamePage:
        if not self.history.last_frame:  # or else the history has already taken the ghost over
            take_over = SteerGhost(self.ghost, Direction.LEFT)
            bus.subscribe(GameStarted, lambda _: bus.publish(take_over))
        return TwoPlayersPage(bus, view, escape, self.ghost)

    async def run(self, session: Session) -> Screen | None:
        session.gui.notify(_who_has_which_keys(self.ghost.capitalize()))
        return await super().run(session)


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
    items = [
        Item(ghost.upper(), _start(rules, ghost), colour=colour)
        for ghost, colour in colours.items()
    ]
    text = _who_has_which_keys(_("The ghost"))
    return Panel(_("CHOOSE THE GHOST"), lambda: [*items, button(_("BACK"))], text)


def _start(rules: str, ghost: str) -> Action:
    @Action
    def start(navigator: Navigator) -> None:
        load = partial(load_game, None, None, rules)
        navigator.go_to(TwoPlayersScreen(load, TitleScreen(), ghost=ghost))

    return start


def _who_has_which_keys(ghost: str) -> str:
    pacman = _("Pac-Man: the arrows, or the first gamepad")
    return f"{pacman}\n" + _("{ghost}: W A S D, or the second gamepad").format(ghost=ghost)
