"""The one place where a game is connected to a bus, a log and its players."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TextIO

from pacman.bots.players import Player
from pacman.bus import EventBus
from pacman.game import Game
from pacman.logbook.recorder import Recorder
from pacman.runtime.recording import Recording
from pacman.runtime.simulation import Simulation


class OpenLog(NamedTuple):
    file: TextIO
    on_failure: Callable[[Exception], None]  # called once, if the file cannot be written


def log_failure_warning(log: object, failure: Exception) -> str:
    cause = failure.strerror if isinstance(failure, OSError) else repr(failure)
    return f"{log}: cannot write the log ({cause}); playing on without it"


def wire(
    game: Game,
    bus: EventBus,
    *,
    log: OpenLog | None = None,
    players: Iterable[Player] = (),
    past: Recording | None = None,
) -> Simulation:
    """Subscribe the log, a new simulation and the players to `bus`. Nothing is played yet."""
    if log:
        Recorder(bus, *log)
    simulation = Simulation(game, bus, past)
    for player in players:
        player(bus)
    return simulation
