from pacman.bus import Event, EventBus, FrameAdvanced, GameStarted
from pacman.commands import Move
from pacman.core import DIRECTIONS, Direction
from pacman.settings import InputError
from pacman.settings.problems import shorten


class KeyScript:
    """Presses keys on given frames: `101:up,140:left`."""

    def __init__(self, text: str) -> None:
        self._moves: dict[int, list[Move]] = {}
        for item in filter(None, map(str.strip, text.split(","))):
            frame, move = _parse(item)
            self._moves.setdefault(frame, []).append(move)

    def __call__(self, bus: EventBus) -> None:
        def press_for_next_frame(event: Event) -> None:
            for move in self._moves.get(event.frame + 1, ()):
                bus.publish(move)

        bus.subscribe(GameStarted, press_for_next_frame)
        bus.subscribe(FrameAdvanced, press_for_next_frame)


def _parse(item: str) -> tuple[int, Move]:
    number, _, way = item.partition(":")
    try:
        frame, direction = int(number), Direction(way.strip().lower())
    except ValueError:
        raise InputError(
            f"'{shorten(item)}' is not FRAME:DIRECTION, as in 101:up; "
            f"the directions are {', '.join(DIRECTIONS)}"
        ) from None
    if frame < 1:
        raise InputError(f"'{shorten(item)}' is too early: the first frame is 1")
    return frame, Move(direction)
