from operator import itemgetter
from typing import Any, TypeVar

from pacman.bus import Event, EventBus
from pacman.bus.view_updates import BestScoreKnown, ControlsChanged, ViewUpdate

Message = TypeVar("Message", bound=Event | ViewUpdate)

NO_CONTROLS = ControlsChanged()


class Latest:
    """The latest event or view update of each class, so that a view needs no handler to keep it."""

    def __init__(self, bus: EventBus) -> None:
        self._count = 0
        self._kept: dict[type | None, tuple[int, Any]] = {}  # each message, with its number
        bus.subscribe(Event, self._keep)
        bus.subscribe(ViewUpdate, self._keep)

    def of(self, kind: type[Message], since: type | None = None) -> Message | None:
        """Return the latest `kind`, or None if a message of the class `since` has come after it."""
        number, message = self._kept.get(kind, (0, None))
        return None if since in self._kept and self._kept[since][0] > number else message

    def newest(self, *kinds: type) -> Any:
        """Return the latest message that is of any of `kinds`, or None."""
        return max((self._kept.get(kind, (0, None)) for kind in kinds), key=itemgetter(0))[1]

    @property
    def controls(self) -> ControlsChanged:
        return self.of(ControlsChanged) or NO_CONTROLS

    def best_score(self, score: int) -> int:
        """Return the best score, counting this game's `score`, or 0 if none has been kept yet."""
        known = self.of(BestScoreKnown)
        return max(known.score, score) if known and known.score else 0

    def _keep(self, message: Event | ViewUpdate) -> None:
        self._count += 1
        for kind in type(message).__mro__:
            self._kept[kind] = self._count, message
