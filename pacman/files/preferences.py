"""The settings file's dataclasses."""

from dataclasses import fields, replace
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


class AllBindings(Bindings):
    """`Bindings`, and the keys that are stored beside them: an earlier version would drop those."""

    rewind: list[str] = _keys(*REWIND_KEYS)

    @property
    def without_rewind(self) -> Bindings:
        return Bindings(**{field.name: getattr(self, field.name) for field in fields(Bindings)})


class Preferences(JsonRecord):
    format: int = json_key(least=1, default=1)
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
    rewind_keys: list[str] = _keys(*REWIND_KEYS)

    @property
    def all_keys(self) -> AllBindings:
        """`keys` and `rewind_keys`. A key that `keys` gives to an action stays that action's."""
        rewind = [key for key in self.rewind_keys if not self.keys.action_of(key)]
        return AllBindings(**vars(self.keys), rewind=rewind)
