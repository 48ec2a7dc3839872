from collections import deque
from typing import Generic, TypeVar

UNDO_STEPS = 1000

Work = TypeVar("Work")


class UndoHistory(Generic[Work]):
    """What an editor can undo and redo."""

    def __init__(self) -> None:
        self._past: deque[Work] = deque(maxlen=UNDO_STEPS)
        self._future: list[Work] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def remember(self, before: Work) -> None:
        self._past.append(before)
        self._future.clear()

    def undo(self, now: Work) -> Work:
        self._future.append(now)
        return self._past.pop()

    def redo(self, now: Work) -> Work:
        self._past.append(now)
        return self._future.pop()
