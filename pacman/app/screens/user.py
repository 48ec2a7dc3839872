"""The user's settings, put into effect and kept."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pacman.files.locations import settings_file
from pacman.files.preferences import TOP_VOLUME, Preferences
from pacman.files.stored_file import StoredFile
from pacman.locale.languages import ENGLISH, language_named, system_language
from pacman.ui.language import FONT_ADVICE, can_speak, speak
from pacman.ui.shell.shell import Shell
from pacman.ui.sound.speaker import Speaker


class User:
    def __init__(
        self, shell: Shell, speaker: Speaker, language: str | None, warn: Callable[[str], None]
    ) -> None:
        """A `language` that is given holds for this run only."""
        self._shell = shell
        self._speaker = speaker
        self._tell_console = warn
        self._told: set[str] = set()
        self._file = StoredFile(settings_file(), Preferences, self.warn)
        stored = self._file.read()
        self.preferences = replace(stored, language=language or stored.language)
        self._apply()
        self._speak()

    def warn(self, words: str) -> None:
        """Once, and in both places: a desktop launcher shows no console."""
        if words not in self._told:
            self._told.add(words)
            self._tell_console(words)
            self._shell.tell(words)

    def prefer(self, setting: str, value: Any) -> None:
        self.preferences = replace(self.preferences, **{setting: value})
        self._file.update(lambda stored: replace(stored, **{setting: value}))
        self._apply()
        if setting == "language":
            self._told.discard(FONT_ADVICE)
            self._speak()

    def _apply(self) -> None:
        now = self.preferences
        self._shell.adopt(now)
        self._speaker.set_volume(0 if now.muted else now.volume / TOP_VOLUME)

    def _speak(self) -> None:
        language = language_named(self.preferences.language) or system_language()
        if not can_speak(language):
            self.warn(FONT_ADVICE)
            language = ENGLISH
        speak(language)
