import operator
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, Future

from pacman.batch.job import Job, Result

AHEAD = 2048  # games handed out before the first is waited for; it bounds the memory


class Run:
    """Iterate over it, once, for the results in the order of the seeds."""

    def __init__(self, job: Job, seeds: Iterable[int], executor: Executor | None) -> None:
        self._job = job
        self._seeds = map(operator.index, seeds)
        self._executor = executor
        self._pending: deque[Future[Result]] = deque()

    def __iter__(self) -> Iterator[Result]:
        if self._executor is None:
            yield from map(self._job.play, self._seeds)
            return
        for seed in self._seeds:
            self._pending.append(self._executor.submit(self._job.play, seed))
            if len(self._pending) >= AHEAD:
                yield self._next()
        while self._pending:
            yield self._next()

    def stop(self) -> list[Result]:
        """Drop the games to come. Returns those that finished while an earlier one was awaited."""
        pending, self._pending = self._pending, deque()
        kept = [future for future in pending if not future.cancel()]
        return [future.result() for future in kept if future.done() and not future.exception()]

    def _next(self) -> Result:
        result = self._pending[0].result()
        self._pending.popleft()
        return result
