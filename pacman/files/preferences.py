"""The settings file's dataclasses."""

from dataclasses import dataclass, field, fields, replace
from typing import Any

from dataclasses_json import DataClassJsonMixin

from pacman.files.stored_file import STORED_FORMAT
from pacman.files.validation import json_key

SYSTEM_LANGUAGE = "system"
TOP_SCALE = 4
TOP_VOLUME = 10


def _keys(*names: str) -> Any:
    return field(default_factory=lambda: list(names), metadata=json_key(most=8))


@dataclass(frozen=True)
class Bindings(DataClassJsonMixin):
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


@dataclass(frozen=True)
class Preferences(DataClassJsonMixin):
    format: int = field(default=STORED_FORMAT, metadata=json_key(least=1))
    language: str = field(default=SYSTEM_LANGUAGE, metadata=json_key())
    scale: int = field(default=1, metadata=json_key(1, TOP_SCALE))
    full_screen: bool = field(default=False, metadata=json_key())
    volume: int = field(default=6, metadata=json_key(0, TOP_VOLUME))
    muted: bool = field(default=False, metadata=json_key())
    ghost_letters: bool = field(default=False, metadata=json_key())
    flashing: bool = field(default=True, metadata=json_key())
    initials: str = field(default="---", metadata=json_key())
    keys: Bindings = field(default_factory=Bindings, metadata=json_key())
