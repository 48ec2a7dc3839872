from collections import deque
from typing import Any, Generic, TypeVar

UNDO_STEPS = 1000

Draft = TypeVar("Draft")  # a game's map while it is edited; it need not be playable


class Model(Generic[Draft]):
    """A draft and its undo history. A stroke is a run of changes that is undone in one step."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.saved: Draft | None = draft
        self.past: deque[Any] = deque(maxlen=UNDO_STEPS)  # of `_version`s
        self.future: deque[Any] = deque()
        self._in_stroke = False

    @property
    def unsaved(self) -> bool:
        return self.draft != self.saved

    def change_to(self, draft: Draft) -> None:
        """Replace the draft, as a step of its own."""
        self.end_stroke()
        self.extend_stroke(draft)
        self.end_stroke()

    def extend_stroke(self, draft: Draft) -> None:
        if draft != self.draft:
            if not self._in_stroke:
                self.past.append(self._version())
                self.future.clear()
            self.draft, self._in_stroke = draft, True

    def end_stroke(self) -> None:
        self._in_stroke = False

    def undo(self) -> None:
        self._step(self.past, self.future)

    def redo(self) -> None:
        self._step(self.future, self.past)

    def _step(self, source: deque[Any], other: deque[Any]) -> None:
        if source:
            other.append(self._version())
            self._restore(source.pop())
            self.end_stroke()

    def _version(self) -> Any:
        """Return all that an undo brings back."""
        return self.draft

    def _restore(self, version: Any) -> None:
        self.draft = version
