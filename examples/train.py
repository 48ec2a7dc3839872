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
from gymnasium.wrappers import TransformObservation, TransformReward
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

EVALUATION_SEEDS = range(1000, 1020)
LOG = "trained.jsonl"


def make_env(rules):
    """He sees only what holds in any maze: what lies each way, his heading and the blue time."""
    env = gymnasium.make(f"pacman.env:PacmanBus/{rules}-v0", obs_type="vector", frameskip="choice")
    wanted = ("up.", "left.", "down.", "right.", "pacman.heading", "blue_left")
    kept = [n for n, name in enumerate(env.unwrapped.vector_names) if name.startswith(wanted)]
    return TransformObservation(env, lambda vector: vector[kept], Box(0, 1, (len(kept),)))


class EndAtFirstDeath(gymnasium.Wrapper):
    """In training, a lost life costs points and ends the episode, so that he learns to avoid it."""

    def reset(self, **arguments):
        observation, info = self.env.reset(**arguments)
        self.lives = info["lives"]
        return observation, info

    def step(self, action):
        observation, reward, terminated, truncated, info = self.env.step(action)
        died, self.lives = info["lives"] < self.lives, info["lives"]
        return observation, reward - 200 * died, terminated or died, truncated, info


def make_training_env():
    """PPO learns best from rewards near 1, and the game's run from 10 to thousands."""
    env = EndAtFirstDeath(make_env("Arcade"))
    return TransformReward(env, lambda points: min(points, 200) / 100)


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
    envs = make_vec_env(make_training_env, n_envs=8, seed=1)
    settings = {"n_steps": 128, "batch_size": 256, "n_epochs": 6, "learning_rate": 1e-3}
    model = PPO("MlpPolicy", envs, gamma=0.9, seed=1, device="cpu", **settings).learn(steps)

    def trained(observation):
        return model.predict(observation, deterministic=True)[0]

    chance = np.random.default_rng(1)
    with make_env("Marathon") as env:
        report("Random", lambda _: chance.integers(env.action_space.n), env)
        report("Trained", trained, env)
        score = score_of(trained, env, EVALUATION_SEEDS[0], LOG)
    print(f"{LOG} is the log of a game that scored {score}")


if __name__ == "__main__":
    main()
