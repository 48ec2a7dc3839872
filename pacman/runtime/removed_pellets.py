from collections.abc import Iterable, Iterator

from pacman.bus.view_updates import PelletsRemoved
from pacman.commands import Arrange
from pacman.commands.command import GameCommand
from pacman.core import Tile


def pellets_removed_by(commands: Iterable[GameCommand]) -> Iterator[PelletsRemoved]:
    """Publish these after the frame's events, because a `LevelStarted` still lists the pellets."""
    for command in commands:
        if isinstance(command, Arrange) and command.eaten:
            yield PelletsRemoved(tuple(Tile(*tile) for tile in command.eaten))
