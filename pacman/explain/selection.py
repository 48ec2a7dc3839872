"""Which of a log's decisions the user asked about."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from pacman.explain.logged_game import Decision, LoggedGame
from pacman.logbook.reader import Frame, Line

DECISIONS_OF_ONE_GHOST = 5


class Query(NamedTuple):
    """What `explain`'s flags ask for. None means that the flag was not given."""

    ghost: str | None = None
    frame: int | None = None
    death: int | None = None
    last: int | None = None
    from_frame: int | None = None
    to_frame: int | None = None
    mode: str | None = None

    @property
    def has_filters(self) -> bool:
        return (self.from_frame, self.to_frame, self.mode) != (None, None, None)

    @property
    def final_frame(self) -> int | None:
        """The frame that a selection ends on, unless a death or the log's end decides that."""
        return self.to_frame if self.frame is None and self.death is None else self.frame

    def is_past(self, frame: int) -> bool:
        return self.to_frame is not None and frame > self.to_frame

    def covers(self, frame: int) -> bool:
        return frame >= (self.from_frame or 0) and not self.is_past(frame)

    def admits(self, decision: Line) -> bool:
        """Whether a decision's line passes the filters, whichever ghost made it."""
        return self.mode in (None, decision.get("mode")) and self.covers(decision["frame"])

    def asks_for(self, line: Line) -> bool:
        """Whether the line is a decision of the query's ghost, and passes the filters."""
        is_decision = line["event"] == "ghost_decided"
        return is_decision and self.ghost in (None, line.get("ghost")) and self.admits(line)

    @property
    def is_about_one_ghost(self) -> bool:
        return self.ghost is not None or self.death is not None

    @property
    def decisions_per_ghost(self) -> int:
        return self.last or (DECISIONS_OF_ONE_GHOST if self.is_about_one_ghost else 1)


class Selection(NamedTuple):
    """The latest decisions up to one frame."""

    decisions: list[Decision]  # of `ghosts`, in the order of their frames
    ghosts: list[str]  # that the query is about
    latest: list[Decision]  # the last decision of each ghost, whether or not it was asked about
    death: Line | None  # the `life_lost` line, if a life was lost on this frame


def every_decision(frames: Iterable[Frame], query: Query) -> Iterator[Decision]:
    """Yield the decisions that the query asks for, and read no further than it needs."""
    for events, frame_line in frames:
        if events and query.is_past(events[0]["frame"]):
            return
        yield from (Decision(line, frame_line) for line in events if query.asks_for(line))


def select(
    frames: Iterable[Frame], query: Query, logged: LoggedGame, order: Iterable[str] = ()
) -> Selection:
    """Read up to the query's frame or death, or else to the end, and keep the last decisions.

    Decisions of the same frame come in the ghosts' `order`, or else as the ghosts first appeared.
    """
    new_queue = partial(deque[Decision], maxlen=query.decisions_per_ghost)
    kept = defaultdict(new_queue, {ghost: new_queue() for ghost in order})
    latest: dict[str, Decision] = {}
    frame, death, final_frame = 0, None, query.final_frame
    for events, frame_line in frames:
        frame, death = (frame_line or events[-1])["frame"], logged.death_among(events)
        for line in events:
            if line["event"] == "ghost_decided":
                ghost = str(line.get("ghost"))
                latest[ghost], queue = Decision(line, frame_line), kept[ghost]
                if query.admits(line):
                    queue.append(latest[ghost])
        if (frame > 0 and frame == final_frame) or (death and len(logged.deaths) == query.death):
            break
    else:
        if query.death is not None:
            raise logged.log.no_such("death", query.death, len(logged.deaths))
        if query.frame is not None:
            raise logged.log.no_such("frame", query.frame, frame)

    ghosts = list(kept)
    if query.is_about_one_ghost:
        ghosts = [str(query.ghost or (death and death.get("ghost")))]
    decisions = sorted((each for ghost in ghosts for each in kept[ghost]), key=lambda d: d.frame)
    return Selection(decisions, ghosts, [latest[g] for g in kept if g in latest], death)
