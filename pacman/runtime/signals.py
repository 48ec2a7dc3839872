import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # each system has some of these


@contextmanager
def on_interrupt(stop: Callable[[], None]) -> Iterator[None]:
    """Turn Ctrl-C and similar signals into a call of `stop`, so that no frame is half played.

    A second signal raises KeyboardInterrupt, in case the program is stuck.
    """
    signalled = False

    def handle(number: int, frame: object) -> None:
        nonlocal signalled
        if signalled:
            raise KeyboardInterrupt
        signalled = True
        stop()

    previous = {}
    if threading.current_thread() is threading.main_thread():
        for name in _NAMES:
            number = getattr(signal, name, None)
            # `nohup` asks for SIGHUP to be ignored.
            if number and (name != "SIGHUP" or signal.getsignal(number) is not signal.SIG_IGN):
                previous[number] = signal.signal(number, handle)
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
