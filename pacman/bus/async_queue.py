"""The queue in which the calls of async handlers wait for their turn."""

import asyncio
import inspect
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress


class AsyncQueue:
    """Awaits calls one at a time, so that async handlers finish in the order of their messages.

    It keeps nothing from an event loop that has ended, because the singleton bus outlives loops.
    """

    def __init__(self, on_failure: Callable[[BaseException], None]) -> None:
        self._on_failure = on_failure
        self._waiting: deque[tuple[object, Awaitable[object]]] = deque()
        self._worker: asyncio.Task[None] | None = None

    def add(self, listener: object, call: Awaitable[object]) -> None:
        self._waiting.append((listener, call))
        with suppress(RuntimeError):  # with no loop running, the call waits for `finish`
            self._start_worker()

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self._worker)

    async def finish(self) -> None:
        while self.busy:
            worker = self._start_worker()
            if worker is asyncio.current_task():
                raise RuntimeError("a handler cannot await drain(): it would wait for itself")
            await asyncio.wait([worker])

    def drop_calls_of(self, listener: object) -> None:
        """Drop the listener's calls that have not begun.

        A task or a future is already under way. It stays, so that its failure is still reported.
        """
        waiting, self._waiting = self._waiting, deque()
        for owner, call in waiting:
            if owner is listener and not asyncio.isfuture(call):
                _close(call)
            else:
                self._waiting.append((owner, call))

    def drop_all(self) -> None:
        while self._waiting:
            _close(self._waiting.popleft()[1])

    def _start_worker(self) -> asyncio.Task[None]:
        """Return the running loop's worker, which is started if there is none."""
        loop = asyncio.get_running_loop()
        if self._worker is None or self._worker.get_loop() is not loop:
            self._worker = loop.create_task(self._work(), name="async handlers")
            self._worker.add_done_callback(self._drop_all_if_cancelled)
        return self._worker

    async def _work(self) -> None:
        while self._waiting:
            try:
                await self._waiting.popleft()[1]
            except (KeyboardInterrupt, SystemExit, GeneratorExit):
                self._worker = None
                raise
            except BaseException as failure:  # pytest.fail() raises a BaseException
                if self._worker and self._worker.cancelling():
                    raise
                self._on_failure(failure)
        self._worker = None

    def _drop_all_if_cancelled(self, worker: asyncio.Task[None]) -> None:
        """A closing loop cancels the worker. Its calls must not run under the next loop."""
        if worker.cancelled():
            self._worker = None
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
