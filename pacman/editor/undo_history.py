from collections import deque
from typing import Generic, TypeVar

UNDO_STEPS = 1000

Version = TypeVar("Version")


class UndoHistory(Generic[Version]):
    """The earlier and the undone versions of what is being edited."""

    def __init__(self) -> None:
        self._past: deque[Version] = deque(maxlen=UNDO_STEPS)
        self._future: list[Version] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def remember(self, before: Version) -> None:
        self._past.append(before)
        self._future.clear()

    def undo(self, current: Version) -> Version:
        self._future.append(current)
        return self._past.pop()

    def redo(self, current: Version) -> Version:
        self._past.append(current)
        return self._future.pop()
