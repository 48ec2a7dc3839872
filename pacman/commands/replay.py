"""Commands that only a replay obeys. `Playback` or its screen subscribes to each."""

from dataclasses import dataclass

from pacman.commands.command import Command


@dataclass(frozen=True, slots=True)
class Seek(Command):
    """Go to this frame. For a frame outside the replay, go to the nearer end."""

    name = "seek"

    to: int


@dataclass(frozen=True, slots=True)
class SeekDeath(Command):
    """Go to just before the next death, or just before the previous death."""

    name = "seek_death"

    forward: bool


class SeekEscape(Command):
    """Show the escape from the death at or after the frame shown, or else from the last death."""

    name = "seek_escape"


class TakeOver(Command):
    """Leave the replay, and play on from the frame shown."""

    name = "take_over"
