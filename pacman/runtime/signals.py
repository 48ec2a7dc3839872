"""Ctrl-C and the other signals that ask the program to end.

The first signal asks the work to stop at a safe point. If a user's code is running a moment
later, it may never return, so KeyboardInterrupt is raised in it, and names its file and line.
"""

import itertools
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from types import FrameType

from pacman.files.user_code import users_line

_NAMES = ("SIGINT", "SIGTERM", "SIGBREAK", "SIGHUP")
SIGNALS = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
GRACE_SECONDS = 1.0  # for this long after the first signal, nothing is taken to be stuck
GRACES_FOR_OWN_CODE = 10  # more than one, because saving a score may have to wait for a lock

Stop = Callable[[], None]


class _Handler:
    """Shared by nested blocks, so that a signal is the first for only one of them."""

    def __init__(self) -> None:
        self.stops: list[Stop | None] = []  # one for each block, with the innermost last
        self.signalled = False
        self._process = os.getpid()
        self._grace_is_over = False
        self._closed = threading.Event()
        self._watcher = threading.Thread(target=self._watch, name="stuck code", daemon=True)

    def __call__(self, number: int, frame: FrameType | None) -> None:
        if os.getpid() != self._process:  # a bot has forked, and its pool must be able to end this
            os._exit(128 + number)
        if self._closed.is_set():
            return
        if not self.signalled:
            self.signalled = True
            self._watcher.start()
            if stop := self.stops[-1]:
                stop()
                return
        elif not self._grace_is_over or signal.Signals(number).name == "SIGHUP":
            return  # a terminal that closes sends SIGHUP twice
        place = users_line(frame)
        raise KeyboardInterrupt(place) if place else KeyboardInterrupt

    def close(self) -> None:
        """Wait for the watcher, or its signal could reach the handler that replaces this one."""
        self._closed.set()
        if self._watcher.is_alive():
            self._watcher.join()

    def _watch(self) -> None:
        for graces in itertools.count(1):
            if self._closed.wait(GRACE_SECONDS):
                return
            self._grace_is_over = True
            running = sys._current_frames().get(threading.main_thread().ident or 0)
            if users_line(running) or graces % GRACES_FOR_OWN_CODE == 0:
                interrupt()


_handler: _Handler | None = None


@contextmanager
def on_interrupt(stop: Stop | None = None) -> Iterator[None]:
    """In the block, the first signal calls `stop`, or with no `stop` raises KeyboardInterrupt.

    Only the main thread gets signals, so on any other this does nothing.
    """
    global _handler
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    outer = _handler
    handler = _handler = outer or _Handler()
    with ExitStack() as undo:
        try:
            handler.stops.append(stop)
            if not outer:
                _install(handler, undo)
            elif handler.signalled:
                (stop or raise_if_interrupted)()
            yield
        finally:
            _handler = outer
            if outer:
                handler.stops.pop()
            else:
                handler.close()


@contextmanager
def interrupt_delayed() -> Iterator[None]:
    """Inside `on_interrupt`, let this block finish, and only then raise KeyboardInterrupt."""
    if not _handler:
        yield
        return
    with on_interrupt(lambda: None):
        yield
    raise_if_interrupted()


def is_interrupted() -> bool:
    """Whether a signal has come since the outermost `on_interrupt` block began."""
    return bool(_handler and _handler.signalled)


def raise_if_interrupted() -> None:
    if is_interrupted():
        raise KeyboardInterrupt


def interrupt() -> None:
    """From any thread, signal the main thread. A real signal also wakes it from a sleep."""
    for number in SIGNALS:
        if isinstance(signal.getsignal(number), _Handler):
            if sys.platform == "win32":
                signal.raise_signal(number)
            else:
                signal.pthread_kill(threading.main_thread().ident or 0, number)
            return


def _install(handler: _Handler, undo: ExitStack) -> None:
    for number in SIGNALS:
        # `nohup` asks for a signal to be ignored. None stands for a handler that is not Python's,
        # which could not be put back.
        if (before := signal.getsignal(number)) not in (signal.SIG_IGN, None):
            undo.callback(signal.signal, number, before)
            signal.signal(number, handler)
