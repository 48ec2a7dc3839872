from collections.abc import Mapping
from functools import partial

from pacman.bus import Event, EventBus, FrameAdvanced, GameOver
from pacman.bus.jumps import Redraw
from pacman.bus.view_updates import ControlsChanged
from pacman.ui.sound.speaker import Speaker


class Soundtrack:
    """Plays sounds for the events on a bus. Frames up to `silent_until` make no sound."""

    def __init__(
        self, bus: EventBus, speaker: Speaker, effects: Mapping[type[Event], str], silent_until: int
    ) -> None:
        self._speaker = speaker
        self._silent_until = silent_until
        self._catching_up = silent_until > 0
        self._controls = ControlsChanged()
        self._over = False
        for kind, name in effects.items():
            bus.subscribe(kind, partial(self._on_effect, name))
        bus.subscribe(FrameAdvanced, self._note_frame)
        bus.subscribe(GameOver, self._on_over)
        bus.subscribe(ControlsChanged, self._on_controls)
        bus.subscribe(Redraw, self._on_jump)

    def play(self, name: str) -> None:
        if self._audible:
            self._speaker.play(name)

    def loop(self, name: str | None) -> None:
        self._speaker.loop(name if self._audible and not self._over else None)

    @property
    def _audible(self) -> bool:
        return not (self._catching_up or self._controls.paused or self._controls.speed > 1)

    def _on_effect(self, name: str, event: Event) -> None:
        self.play(name)

    def _note_frame(self, frame: FrameAdvanced) -> None:
        self._catching_up = frame.frame < self._silent_until

    def _on_over(self, event: GameOver) -> None:
        self._over = True
        self._speaker.loop(None)

    def _on_controls(self, event: ControlsChanged) -> None:
        self._controls = event
        self._speaker.pause(event.paused and not self._over)

    def _on_jump(self, event: Redraw) -> None:
        """Be silent until the next frame: the events before it only bring the views up to date."""
        self._catching_up, self._over = True, False
        self._speaker.stop_all()
