from abc import ABC, abstractmethod
from pathlib import Path

from pacman.app.screens.session import Session
from pacman.bus import GameStarted
from pacman.editor.editor import Editor
from pacman.runtime.recording import Recording
from pacman.ui.widgets.panel import Panel


class Screen(ABC):
    """One thing that the window does. It shows a page, and runs whatever is behind the page."""

    home: "Screen | None" = None  # the screen to go back to; None is the command line
    back: "Screen | None" = None  # if set, `Leave` goes there and not home
    header: GameStarted | None = None  # of the screen's game
    map_path: Path | None = None  # set if the maze is one of the user's files
    editor: Editor | None = None  # whose work would be lost by leaving this screen
    opening_dialog: Panel | None = None  # opens over the screen as it begins

    @abstractmethod
    async def run(self, session: Session) -> "Screen | None":
        """Run to the end. Return the next screen, which is used unless the user chose another."""

    def recording(self) -> Recording | None:
        """Return the game that has been played on this screen, if any."""
        return None

    def would_lose_game(self) -> bool:
        """Whether leaving now would end a game that cannot be continued."""
        return False

    def reloaded(self) -> "Screen":
        """Return this screen, which has not run yet, with its files read again."""
        return self.restarted()

    def restarted(self, rules: str | None = None) -> "Screen":
        """Return this screen as it was at its start. A game may be given other `rules`."""
        return self
