from collections.abc import Sequence

from pacman.app.screens.session import Session
from pacman.app.screens.title import TitleScreen
from pacman.commands.desktop import Leave
from pacman.locale.translation import N_
from pacman.ui.pages.title_page import Choice


class MoreGamesScreen(TitleScreen):
    """A title screen for the games beside Pac-Man."""

    heading = N_("MORE GAMES")
    setting = "last_other_game"

    def __init__(self, games: Sequence[Choice]) -> None:
        self.home = TitleScreen()
        self._games = games

    def choices(self, session: Session) -> Sequence[Choice]:
        return [*self._games, Choice(N_("BACK"), N_("Go back to the title screen"), Leave())]
