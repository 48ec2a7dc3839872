"""Telling the user which of their own subscribers the game is waiting for."""

import asyncio
import functools
import inspect
import os
import sys
import threading
import traceback
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, NamedTuple

from pacman.bus import EventBus
from pacman.bus.async_queue import Call
from pacman.locale.translation import _
from pacman.runtime.pacing import Clock

LOOK_SECONDS = 0.05
# Play is slow if a subscriber was running at nearly all of the latest looks.
LOOKS, BUSY_LOOKS = 10, 9
STUCK_SECONDS = 2  # a user who leaves a game waits no longer than this

_PACKAGE = f"{Path(__file__).parents[1]}{os.sep}"
_CALLERS = ("EventBus.subscribe.<locals>.listener", "AsyncQueue._work")  # they call the handlers


class Subscriber(NamedTuple):
    name: str
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.name} ({self.file}, line {self.line})"


class SubscriberWatch:
    """Looks now and then at which subscriber is running, so a message costs nothing more."""

    def __init__(
        self,
        bus: EventBus,
        clock: Clock,
        warn: Callable[[str], None],
        notify: Callable[[str], None],
    ) -> None:
        self._bus, self._clock, self._warn, self._notify = bus, clock, warn, notify
        self._looks: deque[Subscriber | None] = deque(maxlen=LOOKS)
        self._next_look = 0.0
        self._call: Call | None = None
        self._call_began = 0.0
        self._reported: set[Subscriber] = set()
        self._to_show: Subscriber | None = None

    def look(self) -> None:
        """Look for a slow async subscriber. The window calls this each time that it could draw."""
        if (now := self._clock()) < self._next_look:
            return
        self._next_look, call = now + LOOK_SECONDS, self._bus.running_call
        if call is not self._call:
            self._call, self._call_began = call, now
        running = _subscriber_of(call.handler) if call else None
        self._count(running, self._looks)
        # The notice stays for as long as play stands still.
        shown, self._to_show = running if self._stuck else self._to_show, None
        if shown:
            text = _("Play is waiting for the subscriber {name} ({file}, line {line}).")
            self._notify(text.format(name=shown.name, file=Path(shown.file).name, line=shown.line))

    def gives_up(self, asked_at: float) -> bool:
        """Whether to wait no longer, if the user asked to leave at that time. If so, say so."""
        call = self._bus.running_call
        if not call or not (self._stuck or self._clock() - asked_at >= STUCK_SECONDS):
            return False
        self._warn(f"cancelled the subscriber {_subscriber_of(call.handler)}, which did not return")
        return True

    async def finish(self) -> None:
        """Let the async subscribers handle the last messages, unless that takes too long."""
        began, draining = self._clock(), asyncio.ensure_future(self._bus.drain())
        try:
            while not (await asyncio.wait([draining], timeout=LOOK_SECONDS))[0]:
                if self.gives_up(began):
                    return
            draining.result()
        finally:
            draining.cancel()
            await asyncio.wait([draining])

    @contextmanager
    def from_a_thread(self) -> Iterator[None]:
        """Look for a subscriber that blocks. It stops the event loop, so only a thread sees it."""
        watched, done = threading.get_ident(), threading.Event()

        def look() -> None:
            looks: deque[Subscriber | None] = deque(maxlen=LOOKS)
            while not done.wait(LOOK_SECONDS):
                stack = list(traceback.walk_stack(sys._current_frames()[watched]))
                self._count(subscriber_in(reversed(stack)), looks)

        thread = threading.Thread(target=look, name="slow subscribers", daemon=True)
        thread.start()
        try:
            yield
        finally:
            done.set()
            thread.join()

    @property
    def _stuck(self) -> bool:
        same_call = self._call is not None and self._call is self._bus.running_call
        return same_call and self._clock() - self._call_began >= STUCK_SECONDS

    def _count(self, running: Subscriber | None, looks: deque[Subscriber | None]) -> None:
        looks.append(running)
        if running and len(busy := [each for each in looks if each]) >= BUSY_LOOKS:
            [(slowest, _times)] = Counter(busy).most_common(1)
            if slowest not in self._reported:
                self._reported.add(slowest)
                self._to_show = slowest
                self._warn(f"play is waiting for the subscriber {slowest}")


def subscriber_in(stack: Iterable[tuple[FrameType, int]]) -> Subscriber | None:
    """Find the user's function that the bus has called, in a stack with the outermost first."""
    called_by_bus = False
    for frame, _line in stack:
        code = frame.f_code
        if called_by_bus and not code.co_filename.startswith(_PACKAGE):
            return _subscriber_at(code)
        called_by_bus = code.co_qualname in _CALLERS
    return None


def _subscriber_of(handler: Any) -> Subscriber:
    while isinstance(handler, functools.partial):
        handler = handler.func
    function = inspect.unwrap(handler if inspect.isroutine(handler) else handler.__call__)
    code = getattr(function, "__code__", None)
    return _subscriber_at(code) if code else Subscriber(repr(handler), "compiled code", 0)


def _subscriber_at(code: CodeType) -> Subscriber:
    name = code.co_qualname.rpartition("<locals>.")[2]
    return Subscriber(name, code.co_filename, code.co_firstlineno)
