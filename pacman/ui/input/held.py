from collections.abc import Callable, Hashable

from pacman.ui.input.press import Press

# In seconds: the wait before a held direction first repeats, and the wait between repeats.
KEY_REPEAT, PAD_REPEAT = (0.3, 0.034), (0.4, 0.09)


class Held:
    """The keys, buttons and sticks that are held down. Each is known by a `source` of its own."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._presses: dict[Hashable, Press] = {}
        self._next_repeat: dict[Hashable, float] = {}
        self._pressed_at: dict[Hashable, float] = {}
        self._last: Hashable = None  # the source that was pressed last, held or not

    def __contains__(self, source: Hashable) -> bool:
        return source in self._presses

    @property
    def presses(self) -> list[Press]:
        """What is held, in the order in which it was pressed."""
        return list(self._presses.values())

    def held_for(self, seconds: float) -> list[Press]:
        since = self._clock() - seconds
        return [press for each, press in self._presses.items() if self._pressed_at[each] <= since]

    def add(self, source: Hashable, press: Press) -> None:
        self.release(source)
        self._presses[source], self._last = press, source
        self._pressed_at[source] = self._clock()
        self._next_repeat[source] = self._clock() + _waits(press)[0]

    def release(self, source: Hashable) -> None:
        self._presses.pop(source, None)
        self._next_repeat.pop(source, None)

    def release_all(self, pad: int | None) -> None:
        """Release everything on that pad, or with None, on the keyboard."""
        for source in [source for source, press in self._presses.items() if press.pad == pad]:
            self.release(source)

    def repeat(self, *, in_a_menu: bool) -> Press | None:
        """Return a repeat of the latest direction that is held, if one is due.

        pygame repeats a key, but only until another is pressed, and never repeats a pad. In a menu,
        another press does end the repeats, or they would scroll the list that it has opened.
        """
        ways = [source for source, press in self._presses.items() if press.repeats_when_held]
        if not ways or self._clock() < self._next_repeat[ways[-1]]:
            return None
        source, press = ways[-1], self._presses[ways[-1]]
        if (press.pad is None) if source == self._last else in_a_menu:
            return None
        self._next_repeat[source] = self._clock() + _waits(press)[1]
        return press._replace(repeated=True)


def _waits(press: Press) -> tuple[float, float]:
    return KEY_REPEAT if press.pad is None else PAD_REPEAT
