"""Reads, applies and saves the user's settings."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pacman.files.locations import settings_file
from pacman.files.preferences import TOP_VOLUME, Preferences
from pacman.files.stored_file import StoredFile
from pacman.locale.languages import ENGLISH, language_named, system_language
from pacman.locale.translation import set_language
from pacman.ui.gui import Gui
from pacman.ui.language import FONT_ADVICE, can_show
from pacman.ui.sound.speaker import Speaker


class Settings:
    def __init__(
        self, gui: Gui, speaker: Speaker, language: str | None, warn: Callable[[str], None]
    ) -> None:
        """`language` overrides the stored language for this run only."""
        self._gui = gui
        self._speaker = speaker
        self._warn_on_console = warn
        self._warned: set[str] = set()
        self._file = StoredFile(settings_file(), Preferences, self.warn)
        stored = self._file.read()
        self.preferences = replace(stored, language=language or stored.language)
        self._apply()
        self._set_language()

    def warn(self, text: str) -> None:
        """Show a warning once, on the console and in the window: a launcher shows no console."""
        if text not in self._warned:
            self._warned.add(text)
            self._warn_on_console(text)
            self._gui.notify(text)

    def change(self, setting: str, value: Any) -> None:
        self.preferences = replace(self.preferences, **{setting: value})
        self._file.update(lambda stored: replace(stored, **{setting: value}))
        self._apply()
        if setting == "language":
            self._warned.discard(FONT_ADVICE)
            self._set_language()

    def _apply(self) -> None:
        muted, volume = self.preferences.muted, self.preferences.volume
        self._gui.set_preferences(self.preferences)
        self._speaker.set_volume(0 if muted else volume / TOP_VOLUME)

    def _set_language(self) -> None:
        language = language_named(self.preferences.language) or system_language()
        if not can_show(language):
            self.warn(FONT_ADVICE)
            language = ENGLISH
        set_language(language)
