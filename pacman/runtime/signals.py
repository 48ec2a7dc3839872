import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager


def on_interrupt(stop: Callable[[], None]) -> AbstractContextManager[None]:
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

    return handled_by(handle, "SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


@contextmanager
def handled_by(
    handler: Callable[[int, object], None] | signal.Handlers, *names: str
) -> Iterator[None]:
    """Within the block, give `handler` those of the named signals that this system has."""
    with ExitStack() as undo:
        if threading.current_thread() is threading.main_thread():
            for name in names:
                number = getattr(signal, name, None)
                # `nohup` asks for SIGHUP to be ignored.
                if number and (name != "SIGHUP" or signal.getsignal(number) is not signal.SIG_IGN):
                    undo.callback(signal.signal, number, signal.signal(number, handler))
        yield
