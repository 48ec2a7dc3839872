import asyncio
import selectors


class VirtualTimeLoop(asyncio.SelectorEventLoop):
    """A loop whose sleeps take no time. Add to `now` to stand for work that blocks."""

    def __init__(self):
        self.now = 0.0
        loop = self

        class Selector(selectors.SelectSelector):
            def select(self, timeout=None):
                assert timeout is not None, "deadlock: nothing is scheduled"
                loop.now += timeout
                return []

        super().__init__(Selector())
        self._clock_resolution = 1e-9  # asyncio takes the real clock's, which is 15.6 ms on Windows

    def time(self):
        return self.now


def run_in_virtual_time(main):
    with asyncio.Runner(loop_factory=VirtualTimeLoop) as runner:
        return runner.run(main(runner.get_loop()))
