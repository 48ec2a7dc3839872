"""The settings file's dataclasses."""

from dataclasses import dataclass, fields, replace
from typing import Any, Self

from pacman.core import DIRECTIONS
from pacman.files.validation import JsonRecord, json_key

SYSTEM_LANGUAGE = "system"
TOP_SCALE = 4
TOP_VOLUME = 10
REWIND_KEYS = ("r", "backspace")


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
    rewind: list[str] = _keys(*REWIND_KEYS)

    def action_of(self, key: str) -> str | None:
        return next((f.name for f in fields(self) if key in getattr(self, f.name)), None)

    def key_to_replace(self, action: str) -> str | None:
        """Return the key that `action` gives up for a new one: its first that is not an arrow."""
        keys: list[str] = getattr(self, action)
        spare = [key for key in keys if key not in DIRECTIONS] or keys[1:]
        return spare[0] if spare else None

    def with_key(self, action: str, key: str) -> Self:
        """Return these bindings with `key` in place of `key_to_replace`.

        If that takes another action's only key, the two actions swap keys.
        """
        owner, keys, old = self.action_of(key), getattr(self, action), self.key_to_replace(action)
        if owner == action:
            return self
        changes: dict[str, Any] = {}
        if owner:
            changes[owner] = [name for name in getattr(self, owner) if name != key]
            if keys and not changes[owner]:
                old = old or keys[0]
                changes[owner] = [old]
        changes[action] = [key if name == old else name for name in keys] if old else [*keys, key]
        return replace(self, **changes)


class Preferences(JsonRecord):
    format: int = json_key(least=1, default=2)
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

    @classmethod
    def migrate(cls, data: dict[str, Any]) -> None:
        """Format 1 had the keys to rewind beside `keys`, whose own actions came first."""
        spelled = {key.strip().lower(): key for key in data}
        rewind = data.pop(spelled.get("rewindkeys", ""), None)
        keys = data.setdefault(spelled.get("keys", "keys"), {})
        if isinstance(keys, dict):  # a bad value is reported later
            taken = [name for names in keys.values() if isinstance(names, list) for name in names]
            rewind = list(REWIND_KEYS) if rewind is None else rewind
            if isinstance(rewind, list):
                rewind = [name for name in rewind if name not in taken]
            keys.setdefault("rewind", rewind)


@dataclass(frozen=True, slots=True)
class SettingsChanged:
    """Published as the window opens, and after each `ChangeSetting`."""

    preferences: Preferences
