"""The command line's pool of processes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager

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
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _settle_in)
    try:
        with _ctrl_c_ignored():  # they inherit that, and it is the parent's to answer
            for _ in range(count):
                pool.submit(int)
        yield pool
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()  # a bot may be stuck, and nobody wants its game now
        raise
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # what a bot prints must not get among the results
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
