"""Playing a batch on a pool of processes, as the command line does."""

import atexit
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, nullcontext
from multiprocessing.connection import wait
from typing import Any

from pacman.batch.job import Played, Results
from pacman.files import InputError
from pacman.runtime.signals import (
    GRACE_SECONDS,
    interrupt,
    interrupt_delayed,
    is_interrupted,
    on_interrupt,
)

MOST_ON_WINDOWS = 61  # ProcessPoolExecutor's limit
STOP_SECONDS = 5  # a worker that has not stopped by then is killed

_for_life = ExitStack()  # in a worker, this keeps the signals handled


class _EnoughError(Exception):
    """Leaves a pool as a failure does, which stops even a worker that is stuck."""


def play_on_workers(
    play: Callable[[int], Played],
    seeds: range,
    jobs: int | None,
    on_result: Callable[[Played], bool | None],
    *,
    isolated: bool = False,
) -> None:
    """Pass on each result until `on_result` returns True; after a signal, the early ones too.

    One process is this one, where a debugger can reach a bot, unless it is `isolated`.
    """
    processes = min(jobs or usable_cores(), len(seeds))
    results = Results(play, (), None)
    try:
        with workers(processes) if processes > 1 or isolated else nullcontext() as pool:
            results = Results(play, seeds, pool)
            for result in results:
                with interrupt_delayed():  # otherwise a result could be counted but not printed
                    if on_result(result):
                        raise _EnoughError
            if isolated:  # a thread that a bot has started would keep its worker alive
                raise _EnoughError
    except _EnoughError:
        pass
    except KeyboardInterrupt as interruption:
        for result in results.finished_early():
            on_result(result)
        raise KeyboardInterrupt(str(interruption) or results.stuck_at()) from None
    except BrokenExecutor:
        cause = "a bot or a mod may have crashed it, or used up the memory; try --jobs 1"
        if isolated:
            cause = "the bot crashed it, used up the memory, or would not stop"
        raise InputError(f"a worker process died: {cause}") from None


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)  # a container may not use every core
    return len(affinity(0)) if affinity else os.cpu_count() or 1


@contextmanager
def workers(count: int) -> Iterator[Executor]:
    count = min(count, MOST_ON_WINDOWS) if os.name == "nt" else count
    others = set(multiprocessing.active_children())
    context = multiprocessing.get_context("spawn")
    # Closing this pipe tells the workers to stop. On Windows, a signal would kill them outright.
    stop_reader, stop_writer = context.Pipe(duplex=False)
    pool = None

    def kill_workers() -> None:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()

    try:
        with interrupt_delayed():
            with _terminal_signals_blocked():  # this starts multiprocessing's own helper process
                pool = ProcessPoolExecutor(count, context, _set_up_worker, (stop_reader,))
            with _terminal_signals_blocked():  # again, because starting that unblocks SIGINT
                for _ in range(count):
                    pool.submit(int)  # a pool starts a worker only when it has a task
        yield pool
        pool.shutdown()
    except BaseException as error:
        stop_writer.close()
        # A broken pool's workers close their logs, but then nothing tells them to exit.
        patience = 1 if isinstance(error, BrokenExecutor) else STOP_SECONDS
        last_resort = threading.Timer(patience, kill_workers)
        last_resort.start()
        if pool:
            pool.shutdown(cancel_futures=True)
        last_resort.cancel()
        raise
    finally:
        stop_writer.close()
        stop_reader.close()


@contextmanager
def _terminal_signals_blocked() -> Iterator[None]:
    """A new process inherits this, and so leaves the terminal's signals to its parent."""
    with ExitStack() as undo:
        if sys.platform != "win32":
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT, signal.SIGHUP])
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def _set_up_worker(stop: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # what a bot prints must stay out of the results
    _for_life.enter_context(on_interrupt(lambda: None))  # `Job.play` looks for the signal
    atexit.register(_for_life.close)  # any later, and Python refuses to wait for a thread
    threading.Thread(target=_stop_when_told, args=[stop], daemon=True).start()


def _stop_when_told(stop: Any) -> None:
    """Stop the game when the parent closes the pipe, or dies. Do not outlive the parent."""
    wait([stop])
    if not is_interrupted():
        interrupt()
    if parent := multiprocessing.parent_process():
        parent.join()
        time.sleep(2 * GRACE_SECONDS)  # time to close the log
        os._exit(1)
