"""Playing on from a frame of a recorded game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pacman.bus import EventBus, FrameAdvanced
from pacman.commands import Pause, TogglePause
from pacman.commands.command import GameCommand
from pacman.runtime.controls import Controls


class History(NamedTuple):
    """The frames before a take-over. They are played again at full speed, to fill the new log."""

    last_frame: int
    commands: Mapping[int, Sequence[GameCommand]]


NO_HISTORY = History(0, {})


def wait_for_first_move(bus: EventBus, controls: Controls, history: History) -> None:
    """Pause from the end of the history until the first move, so the player can find the keys."""

    def on_frame(event: FrameAdvanced) -> None:
        if event.frame == history.last_frame:
            bus.publish(Pause())
            stop_watching()  # a rewind may pass this frame again

    def on_move(command: GameCommand) -> None:
        if controls.paused:
            bus.publish(TogglePause())
        stop_waiting()

    stop_watching = bus.subscribe(FrameAdvanced, on_frame)
    stop_waiting = bus.subscribe(GameCommand, on_move)  # type: ignore[type-abstract]
