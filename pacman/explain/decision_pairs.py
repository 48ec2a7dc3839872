"""Finding where the ghosts of two games first go different ways.

A ghost's nth decision in one game is compared with its nth in the other, whatever their frames.
So a ghost that is only slower has not gone another way.
"""

from collections import defaultdict, deque
from typing import NamedTuple

from pacman.explain.logged_game import Decision

MOST_AHEAD = 500  # a ghost that gets this many decisions ahead of itself is no longer compared


class DecisionPair(NamedTuple):
    a: Decision | None  # None if that game's ghost made no more decisions
    b: Decision | None

    @property
    def frame(self) -> int:
        return min(choice.frame for choice in self if choice)


class DecisionPairs:
    def __init__(self) -> None:
        self.first_way: DecisionPair | None = None
        self.first_target: DecisionPair | None = None
        self._unpaired = defaultdict[str, tuple[deque[Decision], deque[Decision]]](
            lambda: (deque(), deque())
        )
        self._parted: set[str] = set()

    def add(self, side: int, ghost: str, choice: Decision) -> None:
        """`side` is 0 for the first game, and `ghost` is the ghost's id in that game."""
        if ghost in self._parted:
            return
        queues = self._unpaired[ghost]
        queues[side].append(choice)
        if all(queues):
            a, b = queues[0].popleft(), queues[1].popleft()
            is_same_tile = a.line.get("tile") == b.line.get("tile")
            if is_same_tile and a.line.get("target") != b.line.get("target"):
                self.first_target = _earlier(self.first_target, DecisionPair(a, b))
            if not is_same_tile or a.line.get("chosen") != b.line.get("chosen"):
                self.first_way = _earlier(self.first_way, DecisionPair(a, b))
                self._drop(ghost)
        elif len(queues[side]) > MOST_AHEAD:
            self._drop(ghost)

    def start_again(self, frame: int) -> None:
        """Forget the unpaired decisions, at the end of a life or of the logs.

        A ghost that turned back by this frame, in one game only, still went another way.
        """
        for queues in self._unpaired.values():
            pair = DecisionPair(*(queue[0] if queue else None for queue in queues))
            choice = pair.a or pair.b
            if choice and choice.line.get("reason") == "reversal" and pair.frame <= frame:
                self.first_way = _earlier(self.first_way, pair)
        self._unpaired.clear()

    def _drop(self, ghost: str) -> None:
        self._parted.add(ghost)
        del self._unpaired[ghost]


def _earlier(known: DecisionPair | None, new: DecisionPair) -> DecisionPair:
    return known if known and known.frame <= new.frame else new
