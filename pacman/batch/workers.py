"""The command line's pool of processes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager

MOST_ON_WINDOWS = 61


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)  # a container may have fewer than it sees
    return len(affinity(0)) if affinity else os.cpu_count() or 1


@contextmanager
def workers(count: int) -> Iterator[Executor | None]:
    """None in place of one worker: in this process, a debugger can reach a bot."""
    if count == 1:
        yield None
        return
    count = min(count, MOST_ON_WINDOWS) if os.name == "nt" else count
    others = set(multiprocessing.active_children())
    with _terminal_signals_ignored():  # they inherit that: these are the parent's to answer
        pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _settle_in)
        for _ in range(count):
            pool.submit(int)
    try:
        yield pool
    except BaseException:
        # A bot may be stuck. No future is cancelled first, or the broken pool would trip on it.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown()


@contextmanager
def _terminal_signals_ignored() -> Iterator[None]:
    with ExitStack() as undo:
        if threading.current_thread() is threading.main_thread():
            for number in filter(None, (signal.SIGINT, getattr(signal, "SIGHUP", None))):
                undo.callback(signal.signal, number, signal.signal(number, signal.SIG_IGN))
        yield


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # what a bot prints must not get among the results
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
