from bisect import bisect_left
from collections.abc import Callable

import pygame

from pacman.app.screens.base_game import BaseReplayScreen
from pacman.app.screens.escape import EscapeScreen
from pacman.app.screens.game import GameScreen
from pacman.app.screens.two_players import with_its_players
from pacman.app.session import Session
from pacman.commands import Command
from pacman.commands.replay import Seek, SeekEscape
from pacman.loading.game_list import view_of
from pacman.runtime.playback import Playback
from pacman.runtime.recording import Recording
from pacman.ui.draw.layout import Size
from pacman.ui.input.press import Press, is_click
from pacman.ui.screen import Screen, Stack
from pacman.ui.timeline import Timeline

ESCAPE_KEYS = ("e", "pad x")


class ReplayScreen(BaseReplayScreen):
    _dragging = False

    def __init__(
        self, recording: Recording, prepare: Callable[[Playback], object] | None = None
    ) -> None:
        """`prepare` seeks to the first frame to show, and sets the playback's controls."""
        self._recording, self._prepare, self.game = recording, prepare, recording.game
        self._as_it_was: Callable[[Playback], None] | None = None  # set while an escape is shown

    @property
    def offers_escape(self) -> bool:
        return self.timeline.offers_escape

    def on_key(self, press: Press) -> Command | None:
        if press.name in ESCAPE_KEYS and self.offers_escape:
            return press.unless_held(SeekEscape())
        return super().on_key(press)

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        if command := self.timeline.buttons.clicked(event):
            return command
        if is_click(event):
            self._dragging = self.timeline.holds(event.pos, size)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._dragging = False
        elif event.type != pygame.MOUSEMOTION:
            return None
        return Seek(self.timeline.frame_at(event.pos[0], size)) if self._dragging else None

    async def run(self, session: Session) -> Stack:
        playback = Playback(self._recording, session.bus)
        prepare, self._as_it_was = self._as_it_was or self._prepare, None
        if prepare:
            prepare(playback)
        stack = session.stack
        self.esc_leaves = bool(session.editor) or stack.pop() != (stack.home,)
        self.watch(session.bus, view_of(self.game.name))
        self.timeline = Timeline(self.view)
        session.gui.show(self)
        self.view.add_sound(self.view_bus, session.speaker, silent_until=0)
        asked: list[SeekEscape] = []
        session.bus.subscribe(SeekEscape, asked.append)
        session.bus.subscribe(SeekEscape, lambda _: playback.controls.stop())
        await session.play(playback, playback.frame_seconds)
        self.running = False  # a replay publishes no `Stopped`
        if asked:
            return stack.push(self._escape_screen(playback))
        if not playback.taken_over:
            return stack.pop()
        start, controls = playback.recording.branch(playback.frame), playback.controls
        game = GameScreen.taken_over(start, paused=controls.paused, overlay=controls.overlay)
        return stack.go_to(with_its_players(game))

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
        return EscapeScreen(self._recording, death)
