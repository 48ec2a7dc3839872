from collections.abc import Mapping, Sequence

from pacman.bus import Event, EventBus, FrameAdvanced, GameStarted
from pacman.commands import Command, Move
from pacman.commands.start import Start
from pacman.core import DIRECTIONS, Direction
from pacman.files.problems import InputError, shorten


class Script:
    """Sends each command just in time to be applied on its frame."""

    def __init__(self, commands: Mapping[int, Sequence[Command]]) -> None:
        self.commands = commands

    def __str__(self) -> str:
        """Write the keys in the form that `parse_keys` reads."""
        keys = ((frame, key) for frame, commands in self.commands.items() for key in commands)
        return ",".join(f"{frame}:{getattr(key, 'direction', key.name)}" for frame, key in keys)

    def __call__(self, bus: EventBus) -> None:
        def send_for_next_frame(event: Event) -> None:
            for command in self.commands.get(event.frame + 1, ()):
                bus.publish(command)

        bus.subscribe(GameStarted, send_for_next_frame)
        bus.subscribe(FrameAdvanced, send_for_next_frame)


def parse_keys(text: str) -> Script:
    """Read keys such as `101:up,140:left`."""
    moves: dict[int, list[Command]] = {}
    for item in filter(None, map(str.strip, text.split(","))):
        frame, move = _parse(item)
        moves.setdefault(frame, []).append(move)
    return Script(moves)


def _parse(item: str) -> tuple[int, Command]:
    number, _, way = item.partition(":")
    try:
        frame, word = int(number), way.strip().lower()
        command = Start() if word == Start.name else Move(Direction(word))
    except ValueError:
        raise InputError(
            f"'{shorten(item)}' is not FRAME:DIRECTION, as in 101:up; "
            f"the directions are {', '.join(DIRECTIONS)}"
        ) from None
    if frame < 1:
        raise InputError(f"'{shorten(item)}' is too early: the first frame is 1")
    return frame, command
