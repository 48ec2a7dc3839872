"""Gives a user's code its own state of Python's and NumPy's global random generators."""

import random
import sys
import threading
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from importlib import import_module
from typing import Any

# The generators and `sys.modules` belong to the whole process, so threads take turns with them.
PROCESS_STATE = threading.RLock()

_GLOBAL: random.Random = vars(random)["seed"].__self__  # the generator behind the functions
_programs = random.Random()  # holds the program's state while the user's code has `_GLOBAL`
_users_thread: int | None = None


class GlobalRandom:
    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._state = random.Random(seed).getstate()
        self._numpy_state: Any = None

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Go on from where the last such block ended. Afterwards, put the earlier state back."""
        with (
            PROCESS_STATE,
            _nested() if _users_thread else _for_this_thread(),
            self._numpy_in_use() if sys.modules.get("numpy") else nullcontext(),
        ):
            try:
                random.setstate(self._state)
                yield
            finally:
                self._state = random.getstate()

    @contextmanager
    def _numpy_in_use(self) -> Iterator[None]:
        numpy = import_module("numpy.random")
        earlier = numpy.get_state(legacy=False)
        try:
            if self._numpy_state:
                numpy.set_state(self._numpy_state)
            else:
                numpy.seed(zlib.crc32(self._seed.encode()))
            yield
        finally:
            self._numpy_state = numpy.get_state(legacy=False)
            numpy.set_state(earlier)


@contextmanager
def _nested() -> Iterator[None]:
    earlier = random.getstate()
    try:
        yield
    finally:
        random.setstate(earlier)


@contextmanager
def _for_this_thread() -> Iterator[None]:
    """Let other threads draw from the program's state. Even an idle Dask worker draws."""
    global _users_thread
    _programs.setstate(random.getstate())
    functions = {name: vars(random)[name] for name in _SOURCES}
    try:
        _users_thread = threading.get_ident()
        vars(random).update(_SOURCES)
        vars(_GLOBAL).update(_SOURCES)
        yield
    finally:
        random.setstate(_programs.getstate())
        _users_thread = None
        vars(random).update(functions)
        for name in _SOURCES:
            vars(_GLOBAL).pop(name, None)


def _by_thread(method: Callable[..., Any]) -> Callable[..., Any]:
    def draw(*arguments: int) -> Any:
        is_diverted = _users_thread not in (None, threading.get_ident())
        return method(_programs if is_diverted else _GLOBAL, *arguments)

    return draw


# Every other function of `random` draws through these two.
_SOURCES = {name: _by_thread(getattr(random.Random, name)) for name in ("random", "getrandbits")}
