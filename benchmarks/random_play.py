"""Games with a random key on every frame, as an agent gives the emulator."""

import asyncio
import itertools
import random
from collections.abc import Callable, Iterator
from pathlib import Path
from time import perf_counter

from benchmarks.timing import Trial
from pacman.bus import EventBus, FrameAdvanced
from pacman.commands import Move
from pacman.core import DIRECTIONS
from pacman.games.maze.game import MazeGame
from pacman.logbook.recorder import Recorder
from pacman.runtime.simulation import Simulation

NewGame = Callable[[int], MazeGame]  # from a seed


def random_keys(seed: int) -> Iterator[list[Move]]:
    chance, keys = random.Random(seed), [[Move(way)] for way in DIRECTIONS]
    return itertools.cycle(chance.choices(keys, k=10_000))


def frames_of(game: MazeGame, at_least: int) -> tuple[int, int]:
    """How many frames it takes to end the game or to play that many, and how many are play."""
    keys, in_play = random_keys(game.seed), 0
    while game.outcome == "running" and in_play < at_least:
        game.step(next(keys))
        in_play += game.picture().phase == "playing"
    return game.frame, in_play


def whole_games(new_game: NewGame, frames: int, play: Callable[[MazeGame, int], float]) -> Trial:
    """READY and the pauses take time, but only frames in play are counted. Loading is not timed."""
    lengths: list[int] = []
    in_play = 0
    while in_play < frames:
        length, played = frames_of(new_game(len(lengths) + 1), frames - in_play)
        lengths.append(length)
        in_play += played

    def trial() -> float:
        return sum(play(new_game(n), length) for n, length in enumerate(lengths, 1)) / in_play

    return trial


def step_by_step(game: MazeGame, frames: int) -> float:
    keys = list(itertools.islice(random_keys(game.seed), frames))
    start = perf_counter()
    for commands in keys:
        game.step(commands)
    return perf_counter() - start


def through_the_bus(game: MazeGame, frames: int, log: Path) -> float:
    async def play() -> float:
        bus, keys = EventBus.private(), random_keys(game.seed)
        with log.open("w", encoding="utf-8") as file:
            Recorder(bus, file, _give_up)
            simulation = Simulation(game, bus)
            bus.publish(*next(keys))
            bus.subscribe(FrameAdvanced, lambda _: bus.publish(*next(keys)))
            start = perf_counter()
            await simulation.run(frames=frames)
            return perf_counter() - start

    return asyncio.run(play())


def _give_up(failure: Exception) -> None:
    raise failure
