from pacman.app.screens.game import GameScreen
from pacman.app.screens.game_over import GameEnd
from pacman.app.screens.screen import Screen
from pacman.app.screens.session import Session
from pacman.loading.game_list import view_of
from pacman.runtime.recording import Recording
from pacman.ui.pages.game_page import GamePage


class EndedGameScreen(Screen):
    """A game's end panel again, for a player who comes back from a replay or an escape."""

    def __init__(self, ended: GameScreen, recording: Recording, rank: str) -> None:
        self._ended, self._recording, self._rank = ended, recording, rank
        self.home, self.header, self.editor = ended.home, ended.header, ended.editor
        self.map_path = ended.map_path

    def restarted(self, rules: str | None = None) -> Screen:
        return self._ended.restarted(rules)

    def recording(self) -> Recording:
        return self._recording

    async def run(self, session: Session) -> Screen | None:
        played = self._recording.branch()
        page = GamePage(session.bus, view_of(played.game.name), None)
        page.running = False
        session.gui.show(page)
        session.bus.publish(played.redraw(live=False))
        end = GameEnd(session, played, page, self.home)
        if frame := await end.ask_what_next(self._rank, touched=True):
            return self._ended.retried(frame, paused=True)
        return self.home
