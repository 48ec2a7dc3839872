"""The game as a Gymnasium or PettingZoo environment. Importing this registers Gymnasium's ids."""

from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from pacman.core.shell import how_to_install_extra

try:
    import gymnasium
except ModuleNotFoundError as missing:
    if missing.name != "gymnasium":
        raise
    raise ModuleNotFoundError(
        f"pacman.env needs Gymnasium; {how_to_install_extra('gym')}", name=missing.name
    ) from None

from pacman.env.environment import LogCloser
from pacman.env.episode import MAX_EPISODE_STEPS
from pacman.env.many import VectorMazeEnv
from pacman.env.planes import PLANES

if TYPE_CHECKING:
    from pacman.env.parallel import ParallelMazeEnv

__all__ = ["PLANES", "parallel_env", "vector_env"]

IDS = {
    "course": "PacmanBus/Course-v0",
    "arcade": "PacmanBus/Arcade-v0",
    "marathon": "PacmanBus/Marathon-v0",
    "original": "PacmanBus/Original-v0",
}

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


def vector_env(num_envs: int, **arguments: Any) -> VectorMazeEnv:
    """A Gymnasium `VectorEnv` that steps many games in one loop. See docs/gymnasium.md."""
    return VectorMazeEnv(num_envs, **arguments)


def parallel_env(**arguments: Any) -> "ParallelMazeEnv":
    """A PettingZoo `ParallelEnv` for Pac-Man and the ghosts. See docs/pettingzoo.md."""
    if not find_spec("pettingzoo"):
        raise ModuleNotFoundError(
            f"parallel_env needs PettingZoo; {how_to_install_extra('pettingzoo')}",
            name="pettingzoo",
        )
    from pacman.env.parallel import ParallelMazeEnv

    return ParallelMazeEnv(**arguments)
