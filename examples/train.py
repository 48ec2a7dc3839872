"""Train Pac-Man with Stable-Baselines3's PPO, and compare him with random play.

He trains on the arcade's one maze, and is tested on the marathon's, which he has never seen.

pip install ".[gym]" stable-baselines3
python examples/train.py
pacman-bus explain trained.jsonl --death 1
"""

import argparse
from statistics import mean, stdev

import gymnasium
import numpy as np
import torch
from gymnasium.spaces import Box
from gymnasium.wrappers import TransformObservation
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnv

from pacman.env import vector_env

EVALUATION_SEEDS = range(1000, 1020)
LOG = "trained.jsonl"
SETTINGS = {"obs_type": "vector", "frameskip": "choice"}
# He sees only what holds in any maze: what lies each way, his heading and the blue time.
SEEN = ("up.", "left.", "down.", "right.", "pacman.heading", "blue_left")


def seen_part(env):
    """The indexes of what he sees in the vector, and their space."""
    kept = [n for n, name in enumerate(env.unwrapped.vector_names) if name.startswith(SEEN)]
    return kept, Box(0, 1, (len(kept),))


class TrainingGames(VecEnv):
    """`vector_env` as Stable-Baselines3 wants it: a game that ends starts again in that step."""

    def __init__(self, count):
        self.games = vector_env(count, rules="arcade", lives=1, **SETTINGS)
        self.kept, space = seen_part(self.games)
        super().__init__(count, space, self.games.single_action_space)

    def reset(self):
        return self.games.reset(seed=1)[0][:, self.kept]

    def step_async(self, actions):
        self.actions = actions

    def step_wait(self):
        vectors, points, died, truncated, _ = self.games.step(self.actions)
        if (ended := died | truncated).any():
            vectors, _ = self.games.reset(options={"reset_mask": ended})
        # A death costs points, so that he learns to avoid it. PPO learns best from rewards near 1.
        rewards = np.minimum(points - 200 * died, 200) / 100
        return vectors[:, self.kept], rewards, ended, [{} for _ in ended]

    def close(self):
        self.games.close()

    def get_attr(self, name, indices=None):
        return [getattr(self.games, name)] * self.num_envs

    set_attr = env_method = env_is_wrapped = None  # VecEnv requires them, and PPO calls none


def make_test_env():
    env = gymnasium.make("pacman.env:PacmanBus/Marathon-v0", **SETTINGS)
    kept, space = seen_part(env)
    return TransformObservation(env, lambda vector: vector[kept], space)


def score_of(choose, env, seed, log=None):
    observation, info = env.reset(seed=seed, options={"log": log})
    terminated = truncated = False
    while not (terminated or truncated):
        observation, _, terminated, truncated, info = env.step(choose(observation))
    return info["score"]


def report(name, choose, env):
    scores = [score_of(choose, env, seed) for seed in EVALUATION_SEEDS]
    print(
        f"{name}: mean score {mean(scores):.0f}, standard deviation {stdev(scores):.0f}, "
        f"from {min(scores)} to {max(scores)}, in {len(scores)} games"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=100_000, help="default: %(default)s")
    steps = parser.parse_args().steps

    torch.set_num_threads(1)  # the network is too small to gain from more
    envs = TrainingGames(8)
    settings = {"n_steps": 128, "batch_size": 256, "n_epochs": 6, "learning_rate": 1e-3}
    model = PPO("MlpPolicy", envs, gamma=0.9, seed=1, device="cpu", **settings).learn(steps)

    def trained(observation):
        return model.predict(observation, deterministic=True)[0]

    chance = np.random.default_rng(1)
    with make_test_env() as env:
        report("Random", lambda _: chance.integers(env.action_space.n), env)
        report("Trained", trained, env)
        score = score_of(trained, env, EVALUATION_SEEDS[0], LOG)
    print(f"{LOG} is the log of a game that scored {score}")


if __name__ == "__main__":
    main()
