from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from pacman.bus import Event, EventBus, FrameAdvanced, GameStarted
from pacman.commands import Command, Move
from pacman.commands.start import Start
from pacman.core import DIRECTIONS, Direction
from pacman.files.problems import InputError, shorten


@dataclass(frozen=True)
class Named(Command):
    """Stands for a mod's command, until the game is known."""

    word: str

    @property
    def name(self) -> str:  # type: ignore[override]
        return self.word


class Script:
    """Sends each command just in time to be applied on its frame."""

    def __init__(self, commands: Mapping[int, Sequence[Command]]) -> None:
        self.commands = commands

    def __str__(self) -> str:
        """Write the keys in the form that `parse_keys` reads."""
        keys = ((frame, key) for frame, commands in self.commands.items() for key in commands)
        return ",".join(f"{frame}:{getattr(key, 'direction', key.name)}" for frame, key in keys)

    def for_game(self, kinds: Sequence[type[Command]]) -> "Script":
        """Put a game's own commands in place of their names. Raises InputError."""
        known = {kind.name: kind for kind in kinds if not kind.__module__.startswith("pacman.")}

        def command(frame: int, key: Command) -> Command:
            if isinstance(key, Named):
                with suppress(KeyError, TypeError):  # or it needs arguments
                    return known[key.word]()
                raise _not_a_key(f"{frame}:{key.word}", known)
            return key

        return Script(
            {at: [command(at, key) for key in keys] for at, keys in self.commands.items()}
        )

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
    except ValueError:
        raise _not_a_key(item) from None
    if frame < 1:
        raise InputError(f"'{shorten(item)}' is too early: the first frame is 1")
    if not word:
        raise _not_a_key(item)
    if word in DIRECTIONS:
        return frame, Move(Direction(word))
    return frame, Start() if word == Start.name else Named(word)


def _not_a_key(item: str, own: Iterable[str] = ()) -> InputError:
    others = "".join(f", {name}" for name in own)
    return InputError(
        f"'{shorten(item)}' is not FRAME:DIRECTION, as in 101:up; "
        f"the directions{' and commands' if others else ''} are {', '.join(DIRECTIONS)}{others}"
    )
