import operator
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, Future

from pacman.batch.job import Job, Result

MOST_PENDING = 2048  # games that are submitted and not yet returned; this bounds the memory


class Results:
    """Plays the seeds as it is iterated, once, and yields their results in the seeds' order."""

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
            if len(self._pending) >= MOST_PENDING:
                yield self._next()
        while self._pending:
            yield self._next()

    def finished_early(self) -> list[Result]:
        """Return the results that are ready, but are waiting behind an unfinished game."""
        done = [future for future in self._pending if future.done() and not future.cancelled()]
        return [future.result() for future in done if not future.exception()]

    def cancel(self) -> None:
        for future in self._pending:
            future.cancel()

    def _next(self) -> Result:
        result = self._pending[0].result()
        self._pending.popleft()
        return result
