"""What a training run calls, and the logged bus, against the same frames of ale-py."""

import gc
import tempfile
import tracemalloc
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from time import perf_counter

import gymnasium
import numpy as np

from benchmarks.random_play import through_the_bus, whole_games
from benchmarks.speed import new_emulator, random_steps
from benchmarks.timing import Trial, compare
from pacman import COMPILED, load_game
from pacman.env import vector_env

ROUNDS = 15
FRAMESKIP = 4
GAMES = 256
STEPS = 2560  # in a round, of all its games together
WARM_UP = 300  # steps of each game, after which the games end and start again at different times
TARGETS = {"one": (5, 12), "vector": (7, 20), "grid": (9, 30), "bus": (2.2, 3)}  # plain, compiled


def measure(config: Path) -> Iterator[str]:
    yardstick = random_steps(new_emulator(), 1000)

    def against_the_emulator(trial: Trial, target: str) -> str:
        return compare(trial, yardstick, ROUNDS).as_median_speed(TARGETS[target][COMPILED])

    yield f"The rules are {'compiled' if COMPILED else 'plain Python'}."
    env = gymnasium.make("pacman.env:PacmanBus/Arcade-v0", obs_type="vector", frameskip=FRAMESKIP)
    steps = random_steps(env, STEPS)
    yield f"One environment, vector: {against_the_emulator(lambda: steps() / FRAMESKIP, 'one')}"
    trials = {obs_type: _many_games(GAMES, obs_type) for obs_type in ("vector", "grid")}
    for obs_type, trial in trials.items():
        yield f"{GAMES} environments, {obs_type}: {against_the_emulator(trial, obs_type)}"

    games = {"arcade rules": partial(load_game, None, None, "arcade")}
    games["course rules"] = partial(load_game, config, None, "course")
    with tempfile.TemporaryDirectory() as folder:
        for name, new_game in games.items():
            trial = whole_games(new_game, 3000, partial(through_the_bus, log=Path(folder, "log")))
            yield f"Through the bus, fully logged, {name}: {against_the_emulator(trial, 'bus')}"

    few = GAMES // 10
    found = compare(trials["vector"], _many_games(few, "vector"), ROUNDS)
    yield f"{GAMES} environments against {few}, a step of each: {found.as_cost(1)}"
    small, large = _memory(few), _memory(10 * few)
    yield f"Ten times the environments: {large / small:.2f} times the memory ({large} bytes)"


def _many_games(count: int, obs_type: str) -> Trial:
    """For each frame of each game. Restarts are timed too."""
    envs = vector_env(count, rules="arcade", obs_type=obs_type, frameskip=FRAMESKIP)
    chance = np.random.default_rng(1)
    envs.reset(seed=1)

    def trial(steps: int = STEPS // count) -> float:
        actions = chance.integers(5, size=(steps, count))
        start = perf_counter()
        for row in actions:
            envs.step(row)
        return (perf_counter() - start) / (actions.size * FRAMESKIP)

    trial(WARM_UP)
    return trial


def _memory(count: int) -> int:
    """The peak of Python's objects and NumPy's arrays, over ten steps with grid observations."""
    gc.collect()
    tracemalloc.start()
    envs = vector_env(count, rules="arcade", frameskip=FRAMESKIP)
    envs.reset(seed=1)
    for _ in range(10):
        envs.step([0] * count)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak
