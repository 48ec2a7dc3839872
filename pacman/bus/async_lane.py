import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress


class AsyncLane:
    """Awaits async handlers one at a time, so that they finish in the order of their events.

    It keeps nothing of an event loop once that has ended: the singleton bus outlives loops.
    """

    def __init__(self, on_failure: Callable[[BaseException], None]) -> None:
        self._on_failure = on_failure
        self._waiting: deque[Awaitable[object]] = deque()
        self._worker: asyncio.Task[None] | None = None

    def add(self, call: Awaitable[object]) -> None:
        self._waiting.append(call)
        with suppress(RuntimeError):  # with no loop running, the call waits for `finish`
            self._working()

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self._worker)

    async def finish(self) -> None:
        while self.busy:
            worker = self._working()
            if worker is asyncio.current_task():
                raise RuntimeError("a handler cannot await drain(): it would wait for itself")
            await asyncio.wait([worker])

    def drop_waiting(self) -> None:
        while self._waiting:
            if asyncio.iscoroutine(call := self._waiting.popleft()):
                call.close()

    def _working(self) -> asyncio.Task[None]:
        loop = asyncio.get_running_loop()
        if self._worker is None or self._worker.get_loop() is not loop:
            self._worker = loop.create_task(self._work(), name="async handlers")
            self._worker.add_done_callback(self._abandon_if_cancelled)
        return self._worker

    async def _work(self) -> None:
        while self._waiting:
            try:
                await self._waiting.popleft()
            except (KeyboardInterrupt, SystemExit, GeneratorExit):
                self._worker = None
                raise
            except BaseException as failure:  # pytest.fail() raises no plain Exception
                if self._worker and self._worker.cancelling():
                    raise
                self._on_failure(failure)
        self._worker = None

    def _abandon_if_cancelled(self, worker: asyncio.Task[None]) -> None:
        """The loop is closing, and its events must not turn up under the next one."""
        if worker.cancelled():
            self._worker = None
            self.drop_waiting()
