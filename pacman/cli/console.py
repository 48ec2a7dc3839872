"""Everything that the command line prints, and its exit statuses."""

import errno
import json
import sys
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

from pacman.core import shell
from pacman.core.printing import give_up, write
from pacman.core.printing import tell as tell
from pacman.core.printing import warn as warn
from pacman.core.words import OUTCOMES, counted

if TYPE_CHECKING:
    from pacman.game import Game

PROGRAM = shell.PROGRAM

DONE = 0
DIFFERENT = 1
BAD_INPUT = 2
FAILED = 70
INTERRUPTED = 130


class OutputError(Exception):
    """Standard output is a closed pipe or a full disk."""

    @property
    def is_closed_pipe(self) -> bool:
        number = getattr(self.__cause__, "errno", None)
        return number == errno.EPIPE or (number == errno.EINVAL and sys.platform == "win32")


_real_stdout: list[TextIO] = []  # a stack, with an entry for each `divert_other_output` block


@contextmanager
def divert_other_output(wanted: bool) -> Iterator[None]:
    """If `wanted`, send what bots and mods print to standard error, to keep it out of our JSON."""
    _real_stdout.append(sys.stdout)
    try:
        with redirect_stdout(sys.stderr if wanted else sys.stdout):
            yield
    finally:
        _real_stdout.pop()


def say(*lines: str) -> None:
    """Print on standard output."""
    with _standard_output() as stream:
        write(lines, stream)


def flush() -> None:
    with _standard_output() as stream:
        if stream is not None:
            stream.flush()


@contextmanager
def _standard_output() -> Iterator[TextIO | None]:
    stream = _real_stdout[-1] if _real_stdout else sys.stdout
    try:
        yield stream
    except OSError as problem:
        give_up(stream)
        raise OutputError(f"cannot write to standard output: {problem.strerror}") from problem


def say_all(lines: Iterable[str]) -> None:
    for line in lines:
        say(line)


def say_json(data: Mapping[str, object]) -> None:
    say(json.dumps(data))


def say_result(game: "Game", log: Path | None) -> None:
    """Print how the game ended, and where its log is."""
    say(
        f"{OUTCOMES.get(game.outcome, 'Stopped.')} {game.summary()}, "
        f"after {counted(game.frame, 'frame')} (seed {game.seed})."
    )
    if log:
        say(f"Log: {log}")


def progress(**details: Any) -> Any:
    """Return a progress bar, which shows only on a terminal."""
    from tqdm import tqdm  # one game starts sooner without it

    # tqdm's default lock starts another process, which a hang-up signal would kill.
    tqdm.set_lock(threading.RLock())
    return tqdm(leave=False, disable=None, **details)


def error(text: str) -> None:
    tell(f"{PROGRAM}: error: {text}")
