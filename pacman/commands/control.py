"""Commands for how a game is run and watched. They never change what happens in a frame."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Protocol

from pacman.commands.command import Command


class ControlReceiver(Protocol):
    """What the `execute` methods below need of the runtime's `Controls`."""

    paused: bool
    overlay: bool

    def stop(self) -> None: ...

    def step(self, frames: int) -> None: ...

    def change_speed(self, notches: int) -> None: ...


class ControlCommand(Command, ABC):
    """Acts at once, in a game or a replay."""

    __slots__ = ()

    @abstractmethod
    def execute(self, controls: ControlReceiver) -> None: ...


class Quit(ControlCommand):
    """Stop before the next frame."""

    name = "quit"

    def execute(self, controls: ControlReceiver) -> None:
        controls.stop()


class Pause(ControlCommand):
    name = "pause"

    def execute(self, controls: ControlReceiver) -> None:
        controls.paused = True


class TogglePause(ControlCommand):
    name = "toggle_pause"

    def execute(self, controls: ControlReceiver) -> None:
        controls.paused = not controls.paused


@dataclass(frozen=True, slots=True)
class Step(ControlCommand):
    """Pause, and play this many frames. Only a replay can step back."""

    name = "step"
    repeats = True

    frames: int = 1

    def execute(self, controls: ControlReceiver) -> None:
        controls.step(self.frames)


@dataclass(frozen=True, slots=True)
class ChangeSpeed(ControlCommand):
    """Double the speed for each notch, or halve it for each negative notch."""

    name = "change_speed"

    notches: int

    def execute(self, controls: ControlReceiver) -> None:
        controls.change_speed(self.notches)


class ToggleOverlay(ControlCommand):
    name = "toggle_overlay"

    def execute(self, controls: ControlReceiver) -> None:
        controls.overlay = not controls.overlay


@dataclass(frozen=True, slots=True)
class Rewind(Command):
    """Run the game backward until `Rewind(False)`. It is not logged, as the log is cut back."""

    name = "rewind"

    on: bool = True
