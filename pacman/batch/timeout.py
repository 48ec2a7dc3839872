"""Stopping a worker's game whose bot never returns."""

import faulthandler
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from pacman.bus import EventBus
from pacman.files import InputError
from pacman.runtime.signals import GRACE_SECONDS, interrupt

LOOK_SECONDS = 0.2
LAST_SECONDS = 4 * GRACE_SECONDS  # for an interrupted bot to stop, before its process is ended


@contextmanager
def frame_timeout(seconds: int | None, bus: EventBus, seed: int) -> Iterator[None]:
    """Raise InputError if one frame on `bus`, or loading the bot, takes longer than this."""
    if seconds is None:
        yield
        return
    done, timed_out = threading.Event(), threading.Event()

    def watch() -> None:
        frame, since = None, 0.0
        with open(os.devnull, "w") as nowhere:  # noqa: PTH123
            while frame is None or not done.wait(LOOK_SECONDS):
                if frame != bus.frame and not timed_out.is_set():
                    frame, since = bus.frame, time.monotonic()
                    # This ends even a bot that catches everything, or never lets a thread run.
                    faulthandler.dump_traceback_later(
                        seconds + LAST_SECONDS, file=nowhere, exit=True
                    )
                elif time.monotonic() - since > seconds and not timed_out.is_set():
                    timed_out.set()
                    interrupt()
            faulthandler.cancel_dump_traceback_later()

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    except KeyboardInterrupt as place:
        if not timed_out.is_set():
            raise
        cause = f"the bot did not return within {seconds} s (seed {seed})"
        raise InputError(f"{place}: {cause}" if str(place) else cause) from None
    finally:
        done.set()
        watcher.join()
