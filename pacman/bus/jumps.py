"""Rewinding and seeking. Subscribers to events hear one `Jumped`; views need every step."""

from collections.abc import Callable
from dataclasses import dataclass

from pacman.bus.event_bus import EventBus, Message
from pacman.bus.events import Event
from pacman.bus.view_updates import ViewUpdate


@dataclass(frozen=True, slots=True)
class Jumped(Event):
    """A rewind or a seek has ended. Play goes on from `frame`, which has been played."""


@dataclass(frozen=True, slots=True)
class Redraw(ViewUpdate):
    """The game is now at `frame`. Views drop their animations, and start again from `messages`."""

    messages: tuple[Event | ViewUpdate, ...] = ()
    frame: int = 0
    live: bool = False  # someone is playing the game, and it is no replay


class Branching(ViewUpdate):
    """Practice is about to begin, so this is the last moment to store the game as it is."""


def follow(bus: EventBus, kind: type[Message], handler: Callable[[Message], object]) -> None:
    """Subscribe to `kind`, also where it comes inside a `Redraw`."""

    def unpack(redraw: Redraw) -> None:
        for message in redraw.messages:
            if isinstance(message, kind):
                handler(message)

    bus.subscribe(kind, handler)
    bus.subscribe(Redraw, unpack)


def with_redraws(bus: EventBus) -> EventBus:
    """Return a bus for views. It repeats the events and updates, and unpacks each `Redraw`."""
    views = EventBus.private()

    def repeat(message: Event | ViewUpdate) -> None:
        for each in (message, *message.messages) if isinstance(message, Redraw) else (message,):
            views.publish(each)
        views.raise_failures()

    bus.subscribe(Event, repeat)
    bus.subscribe(ViewUpdate, repeat)
    return views
