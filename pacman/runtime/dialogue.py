"""What a game needs to be played in lines of text."""

import io
import queue
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from pacman.bus import EventBus

Say = Callable[[str], None]

LONGEST_LINE = 1024  # a longer line is split, so that endless input takes constant memory


class Keyboard:
    """Reads standard input in a thread, since Windows cannot `select` on a console or a pipe."""

    def __init__(self) -> None:
        self.ended = False
        self.is_terminal = bool(sys.stdin and sys.stdin.isatty())
        self._lines = queue.Queue[str](maxsize=1)
        threading.Thread(target=self._read, name="keyboard", daemon=True).start()

    def line(self, timeout: float = 0) -> str | None:
        """Return the next line, or None if the input has ended or `timeout` seconds pass."""
        with suppress(queue.Empty):
            if not self.ended and (line := self._lines.get(timeout=timeout)):
                return line
            self.ended = True
        return None

    def discard(self) -> None:
        """Drop unread input. Otherwise the shell would run it, and `>*` would empty a file."""
        if not self.is_terminal:
            return
        if sys.platform != "win32":
            import termios

            with suppress(termios.error):
                termios.tcflush(sys.stdin, termios.TCIFLUSH)
        while self.line() is not None:
            pass

    def _read(self) -> None:
        # Bypass `sys.stdin`: Python aborts at exit if a thread holds the lock of its buffer.
        try:
            with suppress(OSError):
                if sys.stdin:
                    raw = open(sys.stdin.fileno(), "rb", buffering=0, closefd=False)  # noqa: SIM115
                    with io.TextIOWrapper(raw, sys.stdin.encoding, "replace") as text:
                        while line := text.readline(LONGEST_LINE):
                            self._lines.put(line)
        finally:
            self._lines.put("")


class Dialogue(Protocol):
    """A game's terminal interface: it prints events as lines, and turns lines into commands."""

    cut_short: bool  # the game ended while the player may have been typing

    def __init__(self, bus: EventBus, say: Say, keyboard: Keyboard | None) -> None:
        """Subscribe to the game's events. `keyboard` is None when a bot plays."""

    def poll(self) -> None:
        """Publish the input so far as commands. This is called just before each frame."""
