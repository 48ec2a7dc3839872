from collections import defaultdict
from typing import Any, TypeVar

from pacman.bus import Event, EventBus
from pacman.bus.score_events import PracticeBegan
from pacman.bus.view_updates import BestScoreKnown, ControlsChanged, ReplayOpened, ViewUpdate

Message = TypeVar("Message", bound=Event | ViewUpdate)


class Latest:
    """The latest event or view update of each class, so that a view needs no handler to keep it."""

    def __init__(self, bus: EventBus) -> None:
        self._count = 0
        self._messages: dict[type, Any] = {ControlsChanged: ControlsChanged()}
        self._numbers: dict[type, int] = defaultdict(int)  # in order of arrival
        bus.subscribe(Event, self._keep)
        bus.subscribe(ViewUpdate, self._keep)

    def of(self, kind: type[Message], since: type | None = None) -> Message | None:
        """Return the latest `kind`, or None if a message of the class `since` has come after it."""
        if since and self._numbers[since] > self._numbers[kind]:
            return None
        return self._messages.get(kind)

    def newest(self, *kinds: type) -> Any:
        """Return the latest message that is of any of `kinds`, or None."""
        return self._messages.get(max(kinds, key=self._numbers.__getitem__))

    @property
    def controls(self) -> ControlsChanged:
        controls: ControlsChanged = self._messages[ControlsChanged]
        return controls

    @property
    def practice(self) -> bool:
        """Whether the game is being played as practice. A replay of such a game is not."""
        return bool(self.of(PracticeBegan)) and not self.of(ReplayOpened)

    def best_score(self, score: int) -> int:
        """Return the best score, counting this game's `score`, or 0 if none has been kept yet."""
        known = self.of(BestScoreKnown)
        return max(known.score, score) if known and known.score else 0

    def _keep(self, message: Event | ViewUpdate) -> None:
        self._count += 1
        for kind in type(message).__mro__:
            self._messages[kind] = message
            self._numbers[kind] = self._count
