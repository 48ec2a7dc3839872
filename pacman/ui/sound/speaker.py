import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass

import pygame

from pacman.bus import EventBus
from pacman.files.preferences import TOP_VOLUME, SettingsChanged
from pacman.ui.sound.sounds import samples_of
from pacman.ui.sound.synth import RATE

BUFFER_SAMPLES = 512  # 23 ms of delay


@dataclass(frozen=True, slots=True)
class PlaySound:
    """A sound of the menus. A game's sounds follow its events: see `Soundtrack`."""

    name: str


class Speaker:
    """The audio device. It opens at the first sound, and calls `on_failure` once if it cannot."""

    def __init__(self, on_failure: Callable[[], None]) -> None:
        self._on_failure = on_failure
        self._works: bool | None = None
        self._volume = 0.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._looping: str | None = None

    def listen(self, bus: EventBus) -> None:
        def on_settings(changed: SettingsChanged) -> None:
            chosen = changed.preferences
            self.set_volume(0 if chosen.muted else chosen.volume / TOP_VOLUME)

        bus.subscribe(SettingsChanged, on_settings)
        bus.subscribe(PlaySound, lambda sound: self.play(sound.name))

    def set_volume(self, share: float) -> None:
        self._volume = share**2  # so that equal steps sound equal
        for sound in self._sounds.values():
            sound.set_volume(self._volume)

    def play(self, name: str) -> None:
        if sound := self._sound(name):
            sound.stop()
            sound.play()

    def loop(self, name: str | None) -> None:
        """Repeat this sound in place of the current loop. None stops the loop."""
        if name != self._looping:
            if self._looping:
                self._sounds[self._looping].stop()
            sound = self._sound(name) if name else None
            self._looping = name if sound else None
            if sound:
                sound.play(loops=-1)

    def pause(self, paused: bool) -> None:
        if self._works:
            (pygame.mixer.pause if paused else pygame.mixer.unpause)()

    def stop_all(self) -> None:
        self._looping = None
        if self._works:
            pygame.mixer.stop()

    def close(self) -> None:
        self._sounds.clear()
        if self._works:
            pygame.mixer.quit()

    def _sound(self, name: str) -> "pygame.mixer.Sound | None":  # pygame may have no mixer
        if not (self._volume and self._is_open()):
            return None
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(buffer=samples_of(name))
            self._sounds[name].set_volume(self._volume)
        return self._sounds[name]

    def _is_open(self) -> bool:
        if self._works is None:
            self._works = False
            if pygame.mixer:  # a module that pygame could not load is false
                with suppress(pygame.error), _quiet_standard_error():
                    pygame.mixer.init(RATE, -16, 1, BUFFER_SAMPLES, allowedchanges=0)
                    self._works = True
            if not self._works:
                self._on_failure()
        return self._works


@contextmanager
def _quiet_standard_error() -> Iterator[None]:
    """Discard standard error, where ALSA writes many lines if there is no audio device."""
    with ExitStack() as undo:
        with suppress(OSError):  # there may be no standard error
            undo.callback(os.close, saved := os.dup(2))
            undo.callback(os.close, nowhere := os.open(os.devnull, os.O_WRONLY))
            undo.callback(os.dup2, saved, 2)
            os.dup2(nowhere, 2)
        yield
