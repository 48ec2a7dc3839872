"""Playing a batch on a pool of processes, as the command line does."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress

from pacman.batch.figures import Result
from pacman.batch.job import Job, Results
from pacman.batch.saved_code import SavedModules
from pacman.files import InputError
from pacman.runtime.signals import handled_by, on_interrupt

MOST_ON_WINDOWS = 61  # ProcessPoolExecutor's limit


def play_on_workers(
    job: Job, seeds: Iterable[int], processes: int, on_result: Callable[[Result], None]
) -> bool:
    """Pass each result to `on_result`. Return False if Ctrl-C cut the batch short."""
    in_callback = interrupted = False

    def interrupt() -> None:
        nonlocal interrupted
        interrupted = True
        if not in_callback:  # otherwise a result could be counted but not printed
            raise KeyboardInterrupt

    with suppress(KeyboardInterrupt), on_interrupt(interrupt), workers(processes) as pool:
        results = Results(job, seeds, pool)
        try:
            for result in results:
                in_callback = True
                on_result(result)
                in_callback = False
                if interrupted:
                    raise KeyboardInterrupt
        except KeyboardInterrupt:
            for result in results.finished_early():
                on_result(result)
            raise
        except BrokenExecutor:
            raise InputError(
                "a worker process died: a bot or a mod may have crashed it, or used up the "
                "memory; try --jobs 1"
            ) from None
        return True
    return False


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)  # a container may not use every core
    return len(affinity(0)) if affinity else os.cpu_count() or 1


@contextmanager
def workers(count: int) -> Iterator[Executor | None]:
    """Start a pool. For one worker, yield None: in this process, a debugger can reach a bot."""
    if count == 1:
        yield None
        return
    count = min(count, MOST_ON_WINDOWS) if os.name == "nt" else count
    others = set(multiprocessing.active_children())
    # The workers inherit this, and so leave the terminal's signals to the parent.
    with handled_by(signal.SIG_IGN, "SIGINT", "SIGHUP"):
        context = multiprocessing.get_context("spawn")
        pool = ProcessPoolExecutor(count, context, _set_up_worker, (SavedModules(),))
        for _ in range(count):
            pool.submit(int)  # a pool starts a worker only when it has a task
    try:
        yield pool
    except BaseException:
        # Terminate the workers, since a bot may be stuck. Do not cancel the futures first:
        # a broken pool fails on a cancelled future.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown()


def _set_up_worker(modules: SavedModules) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # what a bot prints must stay out of the results
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    modules.install()


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
