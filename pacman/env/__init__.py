"""The game as a Gymnasium environment. Importing this registers its ids."""

try:
    import gymnasium
except ModuleNotFoundError as missing:
    if missing.name != "gymnasium":
        raise
    raise ModuleNotFoundError(
        "pacman.env needs Gymnasium; install the extra: pip install 'pacman-bus[gym]', "
        "or in a checkout: pip install '.[gym]'",
        name=missing.name,
    ) from None

from pacman.env.environment import LogCloser
from pacman.env.planes import PLANES

__all__ = ["PLANES"]

MAX_EPISODE_STEPS = 108_000  # half an hour of the arcade game, as is usual for Atari

IDS = {"course": "PacmanBus/Course-v0", "arcade": "PacmanBus/Arcade-v0"}

for _rules, _id in IDS.items():
    gymnasium.register(
        _id,
        entry_point="pacman.env.environment:MazeEnv",
        kwargs={"rules": _rules},
        max_episode_steps=MAX_EPISODE_STEPS,
        additional_wrappers=(LogCloser.wrapper_spec(),),
        # Each of these two wrappers would slow every step, and MazeEnv checks its own calls.
        order_enforce=False,
        disable_env_checker=True,
    )
