"""The one place where a game is connected to a bus, a log and its players."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TextIO

from pacman.bots.players import Player
from pacman.bus import EventBus
from pacman.commands.command import GameCommand
from pacman.game import Game
from pacman.logbook.recorder import Recorder
from pacman.runtime.history import NO_HISTORY, History
from pacman.runtime.played_game import PlayedGame
from pacman.runtime.practice import PracticeSimulation
from pacman.runtime.simulation import Simulation


class OpenLog(NamedTuple):
    file: TextIO
    on_failure: Callable[[Exception], None]  # called once, if the file cannot be written
    frames: int = 0  # how many the file already holds


def wire(
    game: Game | PlayedGame,
    bus: EventBus,
    *,
    log: OpenLog | None = None,
    players: Iterable[Player] = (),
    history: History = NO_HISTORY,
    rewinds: Callable[[], bool] = lambda: False,
    forgiven: tuple[type[GameCommand], ...] = (),
) -> Simulation:
    """Subscribe the log, a new simulation and the players to `bus`. Nothing is played yet.

    A `PlayedGame` goes on from its current frame, and runs backward while `rewinds` says so.
    It drops a command of a `forgiven` kind that the game refuses.
    """
    if log:
        Recorder(bus, log.file, log.on_failure, log.frames)
    simulation = (
        PracticeSimulation(game, bus, history, rewinds, forgiven)
        if isinstance(game, PlayedGame)
        else Simulation(game, bus, history)
    )
    for player in players:
        player(bus)
    return simulation
