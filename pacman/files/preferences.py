"""The settings file's dataclasses."""

from dataclasses import fields, replace
from typing import Any

from pacman.files.stored_file import STORED_FORMAT
from pacman.files.validation import JsonRecord, json_key

SYSTEM_LANGUAGE = "system"
TOP_SCALE = 4
TOP_VOLUME = 10


def _keys(*names: str) -> Any:
    return json_key(most=8, default_factory=lambda: list(names))


class Bindings(JsonRecord):
    """Each action's keys, by pygame's names for them."""

    up: list[str] = _keys("up", "w")
    left: list[str] = _keys("left", "a")
    down: list[str] = _keys("down", "s")
    right: list[str] = _keys("right", "d")
    pause: list[str] = _keys("p", "space", "pause")
    mute: list[str] = _keys("m")
    full_screen: list[str] = _keys("f11")
    overlay: list[str] = _keys("f3")
    step: list[str] = _keys(".")
    slower: list[str] = _keys("-", "[-]")
    faster: list[str] = _keys("+", "=", "[+]")

    def action_of(self, key: str) -> str | None:
        return next((f.name for f in fields(self) if key in getattr(self, f.name)), None)

    def with_key(self, action: str, key: str) -> "Bindings":
        """Return these bindings with `key` as the only key of `action`.

        If that takes another action's only key, the other action gets the old keys of `action`.
        """
        changes = {action: [key]}
        if (owner := self.action_of(key)) and owner != action:
            others = [name for name in getattr(self, owner) if name != key]
            changes[owner] = others or getattr(self, action)
        return replace(self, **changes)


class Preferences(JsonRecord):
    format: int = json_key(least=1, default=STORED_FORMAT)
    language: str = json_key(default=SYSTEM_LANGUAGE)
    scale: int | None = json_key(1, TOP_SCALE, default=None)  # None: as large as fits
    full_screen: bool = json_key(default=False)
    volume: int = json_key(0, TOP_VOLUME, default=6)
    muted: bool = json_key(default=False)
    ghost_letters: bool = json_key(default=False)
    flashing: bool = json_key(default=True)
    initials: str = json_key(default="---")
    last_choice: str | None = json_key(default=None)  # on the title screen
    last_other_game: str | None = json_key(default=None)  # in More games
    keys: Bindings = json_key(default_factory=Bindings)
