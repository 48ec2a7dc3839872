"""Games with a random action on every frame, as an agent gives the emulator."""

import asyncio
import itertools
import random
from collections.abc import Callable, Iterator
from pathlib import Path
from time import perf_counter

from benchmarks.timing import Trial
from pacman.bots.autopilot import Autopilot
from pacman.bus import EventBus, FrameAdvanced
from pacman.commands import Move
from pacman.core import DIRECTIONS
from pacman.game import Game
from pacman.logbook.recorder import Recorder
from pacman.runtime.simulation import Simulation

NewGame = Callable[[int], Game]  # from a seed
Spans = list[tuple[bool, int]]  # whether these frames are play, and how many there are in a row


def random_keys(seed: int) -> Iterator[list[Move]]:
    """No key is one of the choices, as it is in the emulator."""
    chance, keys = random.Random(seed), [[], *([Move(way)] for way in DIRECTIONS)]
    return itertools.cycle(chance.choices(keys, k=10_000))


def whole_games(new_game: NewGame, frames: int, play: Callable[[Game, Spans], float]) -> Trial:
    """Only frames in play are timed and counted: not READY, the pauses or loading."""
    games: list[Spans] = []
    in_play = 0
    while in_play < frames:
        games.append(_rehearse(new_game(len(games) + 1), frames - in_play))
        in_play += sum(length for is_play, length in games[-1] if is_play)

    def trial() -> float:
        return sum(play(new_game(seed), spans) for seed, spans in enumerate(games, 1)) / in_play

    return trial


def autopilots_game(new_game: NewGame) -> Trial:
    """Its keys, without its thinking: random ones die early, with most ghosts still at home."""
    game, bus = new_game(1), EventBus.private()
    keys: list[list[Move]] = [[]]
    phases: list[bool] = []

    def on_frame(frame: FrameAdvanced) -> None:
        phases.append(frame.phase == "playing")
        keys.append([])

    bus.subscribe(FrameAdvanced, on_frame)
    bus.subscribe(Move, lambda move: keys[-1].append(move))
    Autopilot(bus)
    asyncio.run(Simulation(game, bus).run(frames=20_000))
    return lambda: _time_steps(new_game(1), _spans(phases), iter(keys)) / sum(phases)


def step_by_step(game: Game, spans: Spans) -> float:
    return _time_steps(game, spans, random_keys(game.seed))


def _time_steps(game: Game, spans: Spans, keys: Iterator[list[Move]]) -> float:
    spent = 0.0
    for is_play, length in spans:
        chosen = list(itertools.islice(keys, length))
        start = perf_counter()
        for commands in chosen:
            game.step(commands)
        spent += is_play * (perf_counter() - start)
    return spent


def through_the_bus(game: Game, spans: Spans, log: Path) -> float:
    async def play() -> float:
        bus, keys, spent = EventBus.private(), random_keys(game.seed), 0.0
        with log.open("w", encoding="utf-8") as file:
            Recorder(bus, file, _give_up)
            simulation = Simulation(game, bus)
            await simulation.start()
            for is_play, length in spans:
                start = perf_counter()
                for commands in itertools.islice(keys, length):
                    for command in commands:
                        bus.publish(command)
                    await simulation.tick()
                spent += is_play * (perf_counter() - start)
            simulation.finish()
        return spent

    return asyncio.run(play())


def _rehearse(game: Game, most_in_play: int) -> Spans:
    keys, phases = random_keys(game.seed), []
    while game.outcome == "running" and most_in_play:
        game.step(next(keys))
        phases.append(game.picture().phase == "playing")
        most_in_play -= phases[-1]
    return _spans(phases)


def _spans(in_play: list[bool]) -> Spans:
    return [(is_play, len(list(run))) for is_play, run in itertools.groupby(in_play)]


def _give_up(failure: Exception) -> None:
    raise failure
