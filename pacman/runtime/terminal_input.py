"""Standard input, a line at a time, for a caller that must not wait for it."""

import io
import queue
import sys
import threading
from contextlib import suppress

LONGEST_LINE = 1024  # a longer one comes in parts, so that endless input takes constant memory


class Keyboard:
    """A thread does the waiting, since Windows cannot `select` on a console or a pipe."""

    def __init__(self) -> None:
        self.ended = False
        self.is_terminal = bool(sys.stdin and sys.stdin.isatty())
        self._lines = queue.Queue[str](maxsize=1)
        threading.Thread(target=self._read, name="keyboard", daemon=True).start()

    def line(self, patience: float = 0) -> str | None:
        """None if none has come within so many seconds, or the input has `ended`."""
        with suppress(queue.Empty):
            if not self.ended and (line := self._lines.get(timeout=patience)):
                return line
            self.ended = True
        return None

    def discard(self) -> None:
        """Drop what was typed too late. The shell would get it, and `>*` would empty a file."""
        if not self.is_terminal:
            return
        if sys.platform != "win32":
            import termios

            with suppress(termios.error):
                termios.tcflush(sys.stdin, termios.TCIFLUSH)
        while self.line() is not None:
            pass

    def _read(self) -> None:
        # Not through `sys.stdin`: Python aborts at exit if a thread holds the lock of its buffer.
        try:
            with suppress(OSError):
                if sys.stdin:
                    raw = open(sys.stdin.fileno(), "rb", buffering=0, closefd=False)  # noqa: SIM115
                    with io.TextIOWrapper(raw, sys.stdin.encoding, "replace") as text:
                        while line := text.readline(LONGEST_LINE):
                            self._lines.put(line)
        finally:
            self._lines.put("")
