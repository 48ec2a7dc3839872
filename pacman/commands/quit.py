from dataclasses import dataclass

from pacman.commands.command import ControlCommand, Stoppable


@dataclass(frozen=True, slots=True)
class Quit(ControlCommand):
    """Stop before the next frame."""

    name = "quit"

    def execute(self, simulation: Stoppable) -> None:
        simulation.stop()
