"""Telling the user which of their own subscribers the game is waiting for."""

import asyncio
import functools
import inspect
import os
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, NamedTuple

from pacman.bus import EventBus, Notice
from pacman.bus.async_queue import Call
from pacman.locale.translation import _
from pacman.runtime.pacing import Clock

LOOK_SECONDS = 0.05
SLOW_SECONDS = 0.5  # for which subscribers must hold up play, before one is named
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
    """Names the handler that the bus is running, once subscribers have held up play."""

    def __init__(self, bus: EventBus, clock: Clock, warn: Callable[[str], None]) -> None:
        self._bus, self._clock, self._warn = bus, clock, warn
        self._call: Call | None = None
        self._call_began = self._last_idle = clock()
        self._reported: set[Subscriber] = set()
        self._to_show: Subscriber | None = None

    def look(self) -> None:
        """Look for a slow async subscriber. The window calls this each time that it could draw."""
        now, call = self._clock(), self._bus.running_call
        if call is not self._call:
            self._call, self._call_began = call, now
        if not call:
            self._last_idle = now
        elif now - self._last_idle >= SLOW_SECONDS:
            self._report(subscriber := _subscriber_of(call.handler))
            if self._stuck:  # the notice stays for as long as play stands still
                self._to_show = subscriber
        if shown := self._to_show:
            self._to_show, file = None, Path(shown.file).name
            text = _("Play is waiting for the subscriber {name} ({file}, line {line}).")
            self._bus.publish(Notice(text.format(name=shown.name, file=file, line=shown.line)))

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
        done = threading.Event()

        def look() -> None:
            seconds = 0.0
            while not done.wait(LOOK_SECONDS):
                handler = self._bus.running_handler
                seconds = seconds + LOOK_SECONDS if handler else 0
                if seconds >= SLOW_SECONDS:
                    self._report(_subscriber_of(handler))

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

    def _report(self, subscriber: Subscriber) -> None:
        if subscriber not in self._reported and not subscriber.file.startswith(_PACKAGE):
            self._reported.add(subscriber)
            self._to_show = subscriber
            self._warn(f"play is waiting for the subscriber {subscriber}")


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
