from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from inspect import isawaitable
from typing import Any, ClassVar, TypeVar

from pyee import EventEmitter
from pyee.asyncio import AsyncIOEventEmitter

from pacman.bus.async_lane import AsyncLane

Message = TypeVar("Message")


class EventBus:
    """Carries events and commands from whoever publishes them to whoever subscribed.

    `EventBus()` is the process's one bus; `EventBus.private()` makes an isolated one.
    Use a bus from one thread.
    """

    _instance: ClassVar["EventBus | None"] = None

    def __new__(cls) -> "EventBus":
        if EventBus._instance is None:
            EventBus._instance = cls.private()
        return EventBus._instance

    @classmethod
    def private(cls) -> "EventBus":
        """A new bus that shares nothing with any other."""
        bus = object.__new__(cls)
        bus._set_up()  # not __init__, which Python would run again on every EventBus()
        return bus

    def _set_up(self) -> None:
        self._queue: deque[object] = deque()
        self._heard: set[str] = set()  # the topics that have ever had a listener
        self._delivering = False
        self._failures: list[BaseException] = []
        self._scopes: list[ExitStack] = []
        self._lane = AsyncLane(self._failures.append)
        self._emitter = _Emitter(self._lane, self._failures.append)

    def subscribe(
        self, kind: type[Message], handler: Callable[[Message], object]
    ) -> Callable[[], None]:
        """Call `handler`, plain or async, with each `kind` published, subclasses included.

        Returns a function that unsubscribes it.
        """
        if not isinstance(kind, type) or not callable(handler):
            raise TypeError("subscribe takes a class and a handler: subscribe(GameOver, print)")
        topic = _topic(kind)

        listener = partial(handler)  # or pyee would merge two subscriptions of one handler

        def unsubscribe() -> None:
            if listener in self._emitter.listeners(topic):
                self._emitter.remove_listener(topic, listener)

        self._emitter.add_listener(topic, listener)
        self._heard.add(topic)
        if self._scopes:
            self._scopes[-1].callback(unsubscribe)
        return unsubscribe

    def publish(self, message: object) -> None:
        """Hand `message` to its subscribers, after everything published before it.

        Plain handlers run now, async ones soon. A handler's failure is raised by `drain`.
        """
        if isinstance(message, type):
            raise TypeError(f"publish takes an instance: publish({message.__name__}(...))")
        self._queue.append(message)
        if not self._delivering:  # else a handler is publishing, and its cause goes first
            self._deliver()

    async def drain(self) -> None:
        """Wait until everything published has been handled, then raise the first failure."""
        if self._queue:
            self._deliver()
        if self._lane.busy:
            await self._lane.finish()
        self.raise_failures()

    @contextmanager
    def scope(self) -> Iterator["EventBus"]:
        """Leave nothing of a `with` block behind.

        At its end, subscriptions made in it are undone, async calls that have not begun are
        dropped, and a failure that no `drain` has raised is raised.
        """
        with ExitStack() as subscriptions:
            self._scopes.append(subscriptions)
            try:
                yield self
                self.raise_failures()
            finally:
                self._scopes.remove(subscriptions)
                self._failures.clear()
                if not self._scopes:
                    self._lane.drop_waiting()

    def raise_failures(self) -> None:
        """What `drain` does, for a caller with no event loop and no async handlers."""
        if self._failures:
            first, *others = self._failures
            self._failures.clear()
            for other in others:
                if other is not first:
                    first.add_note(f"Another handler failed too: {other!r}")
            raise first

    def _deliver(self) -> None:
        self._delivering = True
        try:
            while self._queue:
                message = self._queue.popleft()
                kind: type = type(message)
                for topic in _topics(kind):
                    if topic in self._heard:  # pyee is slow to find that nobody listens
                        self._emitter.emit(topic, message)
        finally:
            self._delivering = False


class _Emitter(AsyncIOEventEmitter):
    """pyee's own way to run a handler would let async ones race, and lose some failures."""

    def __init__(self, lane: AsyncLane, on_failure: Callable[[BaseException], None]) -> None:
        super().__init__()
        self._lane = lane
        self._on_failure = on_failure

    emit = EventEmitter.emit  # the asyncio emitter's only calls this

    def _emit_run(self, f: Callable[..., Any], args: tuple[Any, ...], kwargs: Any) -> None:
        try:
            result = f(*args)
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as failure:  # pytest.fail() raises no plain Exception
            self._on_failure(failure)
        else:
            if result is not None and isawaitable(result):
                self._lane.add(result)


def _topic(kind: type) -> str:
    """pyee wants a name, and two classes may share theirs."""
    return f"{kind.__qualname__}@{id(kind)}"


@cache
def _topics(kind: type) -> tuple[str, ...]:
    """Of a class and its bases, most general first."""
    return tuple(_topic(base) for base in reversed(kind.__mro__))
