"""A log as a stream of frames. Everything in `explain` reads this stream, once."""

from collections.abc import Iterable, Iterator

from pacman.logbook.reader import Line

# The lines since the previous `frame` line, and the `frame` line that follows them.
# The lines at the very end of a log, such as `stopped`, come with None.
Frame = tuple[list[Line], Line | None]


def frames_of(lines: Iterable[Line]) -> Iterator[Frame]:
    events: list[Line] = []
    for line in lines:
        if line["event"] == "frame":
            yield events, line
            events = []
        else:
            events.append(line)
    if events:
        yield events, None
