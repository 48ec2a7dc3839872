"""Gives a user's code its own state of Python's and NumPy's global random generators."""

import random
import sys
import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from importlib import import_module
from typing import Any

# The generators and `sys.modules` belong to the whole process, so threads take turns with them.
PROCESS_STATE = threading.RLock()


class GlobalRandom:
    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._state = random.Random(seed).getstate()
        self._numpy_state: Any = None

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Go on from where the last such block ended. Afterwards, put the program's state back."""
        with PROCESS_STATE, self._numpy_in_use() if sys.modules.get("numpy") else nullcontext():
            programs = random.getstate()
            try:
                random.setstate(self._state)
                yield
            finally:
                self._state = random.getstate()
                random.setstate(programs)

    @contextmanager
    def _numpy_in_use(self) -> Iterator[None]:
        numpy = import_module("numpy.random")
        programs = numpy.get_state(legacy=False)
        try:
            if self._numpy_state:
                numpy.set_state(self._numpy_state)
            else:
                numpy.seed(zlib.crc32(self._seed.encode()))
            yield
        finally:
            self._numpy_state = numpy.get_state(legacy=False)
            numpy.set_state(programs)
