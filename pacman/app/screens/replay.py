from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from pacman.app.game_list import view_of
from pacman.app.saved_game import Resume
from pacman.app.screens.escape import EscapeScreen
from pacman.app.screens.game import GameScreen
from pacman.app.screens.screen import Screen
from pacman.app.screens.session import Session
from pacman.app.screens.two_players import with_its_players
from pacman.commands.desktop import Leave
from pacman.commands.replay import SeekEscape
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
        self.header = recording.new_game().header()
        self.editor = home.editor if home else None

    async def run(self, session: Session) -> Screen | None:
        recording, playback = self._recording, Playback(self._recording, session.bus)
        prepare, self._as_it_was = self._as_it_was or self._prepare, None
        if prepare:
            prepare(playback)
        view = view_of(recording.log.header["game"])
        view.add_sound(session.bus, session.speaker, silent_until=0)
        escape = Leave() if self.back or self.editor or not self.home else None
        session.gui.show(ReplayPage(session.bus, view, escape))
        asked: list[SeekEscape] = []
        session.bus.subscribe(SeekEscape, asked.append)
        session.bus.subscribe(SeekEscape, lambda _: playback.controls.stop())
        await session.play(playback, playback.frame_seconds)
        if asked:
            return self._escape_screen(playback)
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

    def _escape_screen(self, playback: Playback) -> Screen:
        frame, controls, deaths = playback.frame, playback.controls, playback.timeline.deaths

        def as_it_was(later: Playback) -> None:
            later.seek(frame)
            later.controls.paused = True
            later.controls.overlay, later.controls.speed = controls.overlay, controls.speed

        played = playback.played.fork_at(playback.timeline.last_frame)
        self._recording, self._as_it_was = replace(self._recording, in_memory=played), as_it_was
        # A death is the one shown for as long as Pac-Man is seen to die.
        shown = playback.played.game.state
        death = min(bisect_left(deaths, shown.frame) + (shown.last_phase != "dying"), len(deaths))
        return EscapeScreen(played, death, self._recording.log.name, back=self)
