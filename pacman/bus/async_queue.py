"""The queue in which the calls of async handlers wait for their turn."""

import asyncio
import inspect
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple


class Call(NamedTuple):
    listener: object  # one for each subscription
    handler: object
    result: Awaitable[object]

    @property
    def name(self) -> object:
        return getattr(self.handler, "__qualname__", self.handler)


class AsyncQueue:
    """Awaits calls one at a time, so that async handlers finish in the order of their messages.

    It keeps nothing from an event loop that has ended, because the singleton bus outlives loops.
    """

    def __init__(self, on_failure: Callable[[BaseException], None]) -> None:
        self.running: Call | None = None
        self.given_up = False  # whether a wait for the calls has been cancelled
        self.cut_off: Call | None = None  # a call that was left behind on its event loop
        self.has_failed = False
        self._on_failure = on_failure
        self._waiting: deque[Call] = deque()
        self._worker: asyncio.Task[None] | None = None
        self.abandoned: set[asyncio.Task[None]] = set()  # a loop keeps only weak references
        self._finishers: list[asyncio.Future[None]] = []  # each waits for the worker to go

    def add(self, call: Call) -> None:
        self._waiting.append(call)
        self._start_soon()

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self._worker)

    @property
    def loop(self) -> asyncio.AbstractEventLoop | None:
        """The event loop on which the calls have begun, unless it has been closed."""
        loop = self._worker and self._worker.get_loop()
        return None if not loop or loop.is_closed() else loop

    async def finish(self) -> None:
        """Wait for every call. If this is cancelled, so is the call that is running."""
        while self.busy:
            worker = self._start_worker()
            if worker is asyncio.current_task():
                raise RuntimeError("a handler cannot await drain(): it would wait for itself")
            self._finishers.append(gone := worker.get_loop().create_future())
            try:
                await gone
            except asyncio.CancelledError as cancel:
                self.given_up = True
                if self.running and self._worker:
                    cancel.add_note(f"The subscriber {self.running.name} was still running.")
                    self._worker.cancel()
                    self.abandon(self.running.listener)
                raise

    def abandon(self, listener: object) -> None:
        """Wait for none of the listener's calls. One that has begun goes on by itself."""
        self.drop_calls_of(listener, tasks_too=True)
        if not (self._worker and self.running and self.running.listener is listener):
            return
        with suppress(RuntimeError):  # no loop is running
            if self._worker is asyncio.current_task():  # the call itself asks, so it is not stuck
                return
        self.abandoned.add(self._worker)
        self._forget_worker()
        if self._waiting:
            self._start_soon()

    def drop_calls_of(self, listener: object, *, tasks_too: bool = False) -> None:
        """Drop the listener's calls that have not begun.

        A task or a future is already under way. Without `tasks_too` it stays, so that its failure
        is still reported.
        """
        waiting, self._waiting = self._waiting, deque()
        for call in waiting:
            if call.listener is listener and (tasks_too or not asyncio.isfuture(call.result)):
                _close(call.result)
            else:
                self._waiting.append(call)

    def drop_all(self) -> None:
        while self._waiting:
            _close(self._waiting.popleft().result)
        if self.running:
            self.abandon(self.running.listener)

    def _start_soon(self) -> None:
        with suppress(RuntimeError):  # with no loop running, the calls wait for `finish`
            self._start_worker()

    def _start_worker(self) -> asyncio.Task[None]:
        """Return the running loop's worker, which is started if there is none."""
        loop = asyncio.get_running_loop()
        if self._worker is None or self._worker.get_loop() is not loop:
            self.cut_off = self.cut_off or self.running
            self._worker = loop.create_task(self._work(), name="async handlers")
            self._worker.add_done_callback(self._on_worker_done)
        return self._worker

    async def _work(self) -> None:
        worker = asyncio.current_task()
        while self._waiting and worker not in self.abandoned:
            self.running = self._waiting.popleft()
            try:
                await self.running.result
            except (KeyboardInterrupt, SystemExit, GeneratorExit):
                if worker is self._worker:
                    self._forget_worker()
                raise
            except BaseException as failure:  # pytest.fail() raises a BaseException
                if worker and worker.cancelling():
                    raise
                self.has_failed = True
                self._on_failure(failure)
        if worker is self._worker:
            self._forget_worker()

    def _forget_worker(self) -> None:
        self._worker = self.running = None
        while self._finishers:
            gone = self._finishers.pop(0)
            if not (gone.done() or gone.get_loop().is_closed()):
                gone.set_result(None)

    def _on_worker_done(self, worker: asyncio.Task[None]) -> None:
        """A closing loop cancels the worker. Its calls must not run under the next loop."""
        self.abandoned.discard(worker)
        if worker is self._worker:
            self.cut_off = self.running or next(iter(self._waiting), None)
            self._forget_worker()
            self.drop_all()


def _close(call: object) -> None:
    """Close a coroutine that has not begun, so that Python does not warn "never awaited".

    Coroutines among its arguments are closed too, as in `wait_for(handler(message), 1)`.
    """
    if inspect.iscoroutine(call):
        if inspect.getcoroutinestate(call) != inspect.CORO_CREATED:
            return
        for argument in inspect.getcoroutinelocals(call).values():
            if inspect.iscoroutine(argument):
                _close(argument)
    if asyncio.iscoroutine(call):  # which also accepts other classes with a coroutine's methods
        call.close()
