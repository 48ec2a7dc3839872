"""A game of Pac-Man in which a second person steers one ghost."""

from dataclasses import dataclass, fields

from pacman.app.screens.game import GameScreen
from pacman.app.screens.screen import Screen
from pacman.app.screens.session import Session
from pacman.bus import EventBus, GameStarted
from pacman.commands import Command, SteerGhost
from pacman.core import Direction
from pacman.locale.translation import _
from pacman.rules.game import MazeGame
from pacman.ui.game_view import GameView
from pacman.ui.ghost_names import ghost_name
from pacman.ui.pages.game_page import GamePage
from pacman.ui.pages.two_players_page import TwoPlayersPage


@dataclass(eq=False)
class TwoPlayersScreen(GameScreen):
    scored: bool = False
    ghost: str = ""  # the id of the second player's ghost
    forgiven = (SteerGhost,)  # a level with a map of its own may lack that ghost

    def new_page(self, bus: EventBus, view: type[GameView], escape: Command | None) -> GamePage:
        # A game that goes on from a later frame has already had its ghost taken over.
        if not self.game.frame:
            take_over = SteerGhost(self.ghost, Direction.LEFT)
            bus.subscribe(GameStarted, lambda _: bus.publish(take_over))
        return TwoPlayersPage(bus, view, escape, self.ghost)

    async def run(self, session: Session) -> Screen | None:
        session.gui.notify(who_has_which_keys(ghost_name(self.ghost)))
        return await super().run(session)


def with_its_players(screen: GameScreen) -> GameScreen:
    """Given a screen that goes on with a saved game, give a steered ghost its player back."""
    ghosts = screen.game.state.ghosts if isinstance(screen.game, MazeGame) else ()
    steered = next((ghost.name for ghost in ghosts if ghost.steered), None)
    if not steered:
        return screen
    values = {field.name: getattr(screen, field.name) for field in fields(GameScreen)}
    return TwoPlayersScreen(**{**values, "scored": False, "ghost": steered})


def who_has_which_keys(ghost: str) -> str:
    pacman = _("Pac-Man: the arrows, or the first gamepad")
    return f"{pacman}\n" + _("{ghost}: W A S D, or the second gamepad").format(ghost=ghost)
