"""Frames of play against steps of ale-py's Ms. Pac-Man."""

import random
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any

import ale_py
import gymnasium

from benchmarks.random_play import autopilots_game, step_by_step, whole_games
from benchmarks.timing import Trial, compare, seconds
from pacman import COMPILED, load_game
from pacman.files.locations import bundled

ROUNDS = 40
EMULATOR_STEPS = 1000
PLAIN_TARGETS = {
    "course": 25,
    "arcade": 13,
    "original": 10,
    "gymnasium": 10,
    "snapshot": 5,
}
COMPILED_TARGETS = {
    "course": 70,
    "arcade": 40,
    "original": 40,
    "gymnasium": 20,
    "snapshot": 15,
}
TARGETS: Mapping[str, float] = COMPILED_TARGETS if COMPILED else PLAIN_TARGETS


def measure(config: Path) -> Iterator[str]:
    emulator = new_emulator()
    yardstick = random_steps(emulator, EMULATOR_STEPS)
    course = partial(load_game, config, None, "course")
    arcade = partial(load_game, None, None, "arcade")

    def against_the_emulator(trial: Trial, target: str) -> str:
        return compare(trial, yardstick, ROUNDS).as_speed(TARGETS[target])

    yield f"The rules are {'compiled' if COMPILED else 'plain Python'}."
    games = {"course rules": (course, "course"), "arcade rules": (arcade, "arcade")}
    games["original rules"] = partial(load_game, None, None, "original"), "original"
    if config != bundled("config.json"):
        on_our_maze = partial(load_game, None, None, "course")
        games["course rules, the bundled config"] = on_our_maze, "course"
    for name, (new_game, target) in games.items():
        trial = whole_games(new_game, 20_000, step_by_step)
        yield f"Game.step, {name}: {against_the_emulator(trial, target)}"
        trial = autopilots_game(new_game)
        yield f"The same, with the autopilot's keys: {against_the_emulator(trial, target)}"

    game, machine = course(1), emulator.unwrapped
    assert isinstance(machine, ale_py.AtariEnv)
    step_by_step(game, [(True, 200)])
    ours = partial(seconds, lambda: game.restore(game.snapshot()), 1000)
    theirs = partial(seconds, lambda: machine.restore_state(machine.clone_state()), 1000)
    found = compare(ours, theirs, ROUNDS)
    yield f"snapshot and restore, against its own: {found.as_speed(TARGETS['snapshot'])}"

    game = arcade(1)
    step_by_step(game, [(True, 200)])
    found = compare(partial(seconds, game.fork, 1000), autopilots_game(arcade), ROUNDS)
    yield f"A fork, against a frame of arcade play: {found.as_cost(3)}"

    trial = random_steps(gymnasium.make("pacman.env:PacmanBus/Course-v0", config=config), 10_000)
    yield f"A Gymnasium step with grid observations: {against_the_emulator(trial, 'gymnasium')}"


def new_emulator() -> gymnasium.Env[Any, Any]:
    ale_py.ALEInterface.setLoggerMode(ale_py.LoggerMode.Error)
    return gymnasium.make("ALE/MsPacman-v5", frameskip=1, obs_type="ram")


def random_steps(env: gymnasium.Env[Any, Any], steps: int) -> Trial:
    """Resets are timed too."""
    assert isinstance(env.action_space, gymnasium.spaces.Discrete)
    chance, choices = random.Random(1), range(env.action_space.n)
    env.reset(seed=1)

    def trial() -> float:
        actions = chance.choices(choices, k=steps)
        start = perf_counter()
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return (perf_counter() - start) / steps

    return trial
