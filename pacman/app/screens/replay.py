from bisect import bisect_left
from collections.abc import Callable

from pacman.app.screens.escape import EscapeScreen
from pacman.app.screens.game import GameScreen
from pacman.app.screens.screen import Screen
from pacman.app.screens.session import Session
from pacman.app.screens.two_players import with_its_players
from pacman.commands.desktop import Leave
from pacman.commands.replay import SeekEscape
from pacman.loading.game_list import view_of
from pacman.runtime.playback import Playback
from pacman.runtime.recording import Recording
from pacman.ui.pages.replay_page import ReplayPage


class ReplayScreen(Screen):
    def __init__(
        self,
        recording: Recording,
        home: Screen | None,
        prepare: Callable[[Playback], object] | None = None,
        back: Screen | None = None,
    ) -> None:
        """`prepare` seeks to the first frame to show, and sets the playback's controls."""
        self._recording, self.home, self._prepare = recording, home, prepare
        self.back = back
        self._as_it_was: Callable[[Playback], None] | None = None  # set while an escape is shown
        self.header = recording.game.header()
        self.editor = home.editor if home else None

    async def run(self, session: Session) -> Screen | None:
        playback = Playback(self._recording, session.bus)
        prepare, self._as_it_was = self._as_it_was or self._prepare, None
        if prepare:
            prepare(playback)
        view = view_of(self._recording.game.name)
        escape = Leave() if self.back or self.editor or not self.home else None
        session.gui.show(page := ReplayPage(session.bus, view, escape))
        view.add_sound(page.view_bus, session.speaker, silent_until=0)
        asked: list[SeekEscape] = []
        session.bus.subscribe(SeekEscape, asked.append)
        session.bus.subscribe(SeekEscape, lambda _: playback.controls.stop())
        await session.play(playback, playback.frame_seconds)
        if asked:
            return self._escape_screen(playback)
        if not playback.taken_over:
            return self.home
        start, controls = playback.recording.branch(playback.frame), playback.controls
        return with_its_players(
            GameScreen.taken_over(
                start, self.home, paused=controls.paused, overlay=controls.overlay
            )
        )

    def _escape_screen(self, playback: Playback) -> Screen:
        frame, controls, deaths = playback.frame, playback.controls, playback.timeline.deaths

        def as_it_was(later: Playback) -> None:
            later.seek(frame)
            later.controls.paused = True
            later.controls.overlay, later.controls.speed = controls.overlay, controls.speed

        self._as_it_was = as_it_was
        # While Pac-Man is seen to die, the escape is from that death and not from the next.
        shown = playback.recording.game.state
        death = min(bisect_left(deaths, shown.frame) + (shown.last_phase != "dying"), len(deaths))
        return EscapeScreen(self._recording, death, back=self)
