from collections.abc import Callable
from pathlib import Path

from pacman.app.game_list import view_of
from pacman.app.saved_game import Resume
from pacman.app.screens.game import GameScreen
from pacman.app.screens.screen import Screen
from pacman.app.screens.session import Session
from pacman.app.screens.two_players import with_its_players
from pacman.commands.desktop import Leave
from pacman.runtime.playback import Playback
from pacman.runtime.recording import Recording
from pacman.ui.pages.replay_page import ReplayPage


class ReplayScreen(Screen):
    def __init__(
        self,
        recording: Recording,
        home: Screen | None,
        prepare: Callable[[Playback], object] | None = None,
    ) -> None:
        """`prepare` seeks to the first frame to show, and sets the playback's controls."""
        self._recording, self.home, self._prepare = recording, home, prepare
        self.header = recording.new_game().header()
        self.editor = home.editor if home else None

    async def run(self, session: Session) -> Screen | None:
        recording, playback = self._recording, Playback(self._recording, session.bus)
        if self._prepare:
            self._prepare(playback)
        view = view_of(recording.log.header["game"])
        view.add_sound(session.bus, session.speaker, silent_until=0)
        escape = Leave() if self.editor or not self.home else None
        session.gui.show(ReplayPage(session.bus, view, escape))
        await session.play(playback, playback.frame_seconds)
        if not playback.taken_over:
            return self.home
        screen = GameScreen(
            lambda seed: recording.new_game(),
            self.home,
            scored=False,
            overlay=playback.controls.overlay,
            resume=Resume(
                playback.played, playback.frame, Path(recording.log.name), on_restart=True
            ),
            paused=playback.controls.paused,
        )
        return with_its_players(screen)
