"""A player that starts in the middle of a game."""

from pacman.bots.players import Player
from pacman.bus import Event, EventBus, FrameAdvanced, PhaseChanged
from pacman.bus.requests import AskForGame
from pacman.bus.view_updates import PelletsRemoved
from pacman.commands import Command


def starting_after(frame: int, player: Player) -> Player:
    """Return a player whose first choice is for the frame after `frame`.

    A bot chooses when it sees a frame, and expects its keys to be obeyed. So it gets the earlier
    events, from which it learns the maze and the pellets, but none of the earlier frames.
    """

    def connect(bus: EventBus) -> None:
        own_bus = EventBus.private()
        unsent: list[Command] = []

        def pass_on(event: Event) -> None:
            is_frame = isinstance(event, FrameAdvanced)
            if is_frame and event.frame < frame:
                return
            if isinstance(event, PhaseChanged):  # the game has begun, and needs no `Start`
                unsent.clear()
            own_bus.publish(event)
            own_bus.raise_failures()
            while is_frame and unsent:
                bus.publish(unsent.pop(0))

        own_bus.subscribe(Command, unsent.append)
        own_bus.subscribe(AskForGame, bus.publish)
        bus.subscribe(Event, pass_on)
        bus.subscribe(PelletsRemoved, own_bus.publish)
        player(own_bus)

    return connect if frame else player
