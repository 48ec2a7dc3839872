"""The bus: a pyee emitter with a queue in front of it, so that messages keep their order."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import cache
from inspect import isawaitable
from typing import ClassVar, TypeVar, cast

from pyee import EventEmitter

from pacman.bus.async_queue import AsyncQueue, Call
from pacman.bus.events import Event, is_users_event

Message = TypeVar("Message")

_in_place_of_singleton = ContextVar["EventBus | None"]("bus", default=None)


class EventBus:
    """Carries events and commands from publishers to subscribers.

    `EventBus()` is the process's one bus; `EventBus.private()` makes an isolated one.
    Use a bus from one thread.
    """

    _instance: ClassVar["EventBus | None"] = None

    def __new__(cls) -> "EventBus":
        if EventBus._instance is None:
            EventBus._instance = cls.private()
        return _in_place_of_singleton.get() or EventBus._instance

    @classmethod
    def private(cls) -> "EventBus":
        """Make a new bus that shares nothing with any other."""
        bus = object.__new__(cls)
        bus._set_up()  # not __init__, which Python would run again on every EventBus()
        return bus

    @contextmanager
    def _as_singleton(self) -> Iterator[None]:
        """In the block, on this thread, `EventBus()` is this bus. A user's file subscribes so."""
        token = _in_place_of_singleton.set(self)
        try:
            yield
        finally:
            _in_place_of_singleton.reset(token)

    def _set_up(self) -> None:
        self.frame = 0  # of the game that is being played, for a user's event that names none
        self._subscriptions_made = 0
        self._queue: deque[object] = deque()
        self._used_topics: set[str] = set()  # the topics that have a listener
        self._delivering = False
        self.running_handler: object = None  # while a message is being delivered
        self._failures: list[BaseException] = []
        self.first_failure: BaseException | None = None  # kept even after `drain` has raised it
        self._scopes: list[ExitStack] = []
        self._unsubscribers: set[Callable[[], None]] = set()
        self.async_calls = AsyncQueue(self._on_failure)
        self._emitter = EventEmitter()

    def subscribe(
        self, kind: type[Message], handler: Callable[[Message], object]
    ) -> Callable[[], None]:
        """Call `handler`, plain or async, with each `kind` published, subclasses included.

        Returns a function that unsubscribes the handler. Once that function has returned, the
        handler gets no more messages, not even those that were published earlier.
        """
        if not isinstance(kind, type) or not callable(handler):
            raise TypeError("subscribe takes a class and a handler: subscribe(GameOver, print)")
        topic, subscribed = _topic(kind), True

        # pyee alone would stop at the first failure, and would let async handlers race.
        def listener(message: Message) -> None:
            if not subscribed:  # an earlier handler of this message has unsubscribed this one
                return
            self.running_handler = handler
            try:
                result = handler(message)
            except (KeyboardInterrupt, SystemExit):
                raise
            except BaseException as failure:  # pytest.fail() raises a BaseException
                self._on_failure(failure)
            else:
                if result is not None and isawaitable(result):
                    self.async_calls.add(Call(listener, handler, result))

        def unsubscribe() -> None:
            nonlocal subscribed
            if subscribed:
                subscribed = False
                self._unsubscribers.remove(unsubscribe)
                self._emitter.remove_listener(topic, listener)
                if not self._emitter.listeners(topic):
                    self._used_topics.remove(topic)
            self.async_calls.drop_calls_of(listener)

        self._emitter.add_listener(topic, listener)
        self._used_topics.add(topic)
        self._unsubscribers.add(unsubscribe)
        self._subscriptions_made += 1
        if self._scopes:
            self._scopes[-1].callback(self.async_calls.abandon, listener)
            self._scopes[-1].callback(unsubscribe)
        return unsubscribe

    def publish(self, message: object) -> None:
        """Deliver `message` to its subscribers, after everything published before it.

        Plain handlers run now, async ones soon. A handler's failure is raised by `drain`.
        """
        if isinstance(message, type):
            raise TypeError(f"publish takes an instance: publish({message.__name__}(...))")
        kind: type = type(message)
        if is_users_event(kind) and not cast(Event, message).frame:
            object.__setattr__(message, "frame", self.frame)
        self._queue.append(message)
        if not self._delivering:  # a handler's message waits until the current one is delivered
            self._deliver()

    async def drain(self) -> None:
        """Wait until everything published has been handled, then raise the first failure.

        Cancelling this cancels the async call that is running, and its handler's waiting calls.
        """
        if self._queue:
            self._deliver()
        if self.async_calls.busy:
            await self.async_calls.finish()
        self.raise_failures()

    @contextmanager
    def scope(self) -> Iterator["EventBus"]:
        """Undo, at the end of a `with` block, the subscriptions that were made in it.

        A failure that no `drain` has raised is raised then. The outermost scope also drops
        every async call that has not begun, whoever subscribed its handler.
        A call that has begun goes on, but nothing waits for it any longer.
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
                    self.async_calls.drop_all()

    def clear(self) -> None:
        """End every subscription, as if a scope had been open since the bus was made."""
        with self.scope():
            for unsubscribe in list(self._unsubscribers):
                unsubscribe()

    def is_subscribed_to(self, kind: type) -> bool:
        """Whether anyone has subscribed to this very class."""
        return _topic(kind) in self._used_topics

    @property
    def has_subscribers(self) -> bool:
        return bool(self._used_topics)

    @property
    def running_call(self) -> Call | None:
        """The async call that has begun, and that `drain` is waiting for."""
        return self.async_calls.running

    def raise_failures(self) -> None:
        """Raise the first failure, as `drain` does, for a caller that has no event loop."""
        if self._failures:
            first, *others = self._failures
            self._failures.clear()
            for other in others:
                if other is not first:
                    first.add_note(f"Another handler failed too: {other!r}")
            raise first

    def _on_failure(self, failure: BaseException) -> None:
        self._failures.append(failure)
        self.first_failure = self.first_failure or failure

    def _deliver(self) -> None:
        self._delivering = True
        try:
            while self._queue:
                message = self._queue.popleft()
                kind: type = type(message)
                for topic in _topics(kind):
                    if topic in self._used_topics:  # pyee is slow to find that nobody listens
                        self._emitter.emit(topic, message)
        finally:
            self._delivering, self.running_handler = False, None


def _topic(kind: type) -> str:
    """Name a class for pyee. The id keeps two classes of the same name apart."""
    if is_users_event(kind) and "<locals>" not in kind.__qualname__:
        # Each run of a mods file, numbered after a ~, makes new classes for the same events.
        return f"{kind.__module__.partition('~')[0]}.{kind.__qualname__}"
    return f"{kind.__qualname__}@{id(kind)}"


@cache
def _topics(kind: type) -> tuple[str, ...]:
    """Return the topics of a class and of its bases, most general first."""
    return tuple(_topic(base) for base in reversed(kind.__mro__))
