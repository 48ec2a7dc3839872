"""Gymnasium's vector `reset` and `step`, over many games in one loop."""

from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from pacman.env.arguments import count_of, moves_of, whole_number
from pacman.env.environment import MazeEnv
from pacman.env.episode import MAX_EPISODE_STEPS, Info, Observation
from pacman.env.stepper import INFO, Commands, step_all
from pacman.files import InputError

Array = NDArray[Any]

NO_LIMIT = -1


class VectorMazeEnv(VectorEnv[Observation, Any, Array]):
    """It gives what `SyncVectorEnv` would. docs/gymnasium.md describes the arguments."""

    def __init__(
        self,
        num_envs: int,
        *,
        max_episode_steps: int | None = None,
        copy: bool = True,
        **arguments: Any,
    ) -> None:
        self._envs: list[MazeEnv] = []  # `close` is called even if an argument is refused
        self.num_envs = whole_number("num_envs", num_envs)
        limit = MAX_EPISODE_STEPS if max_episode_steps is None else max_episode_steps
        self._most_steps = count_of("max_episode_steps", limit, NO_LIMIT) or np.inf
        first = MazeEnv(**arguments)
        self._envs = [first.twin() for _ in range(self.num_envs)]
        self.render_mode, self.vector_names = first.render_mode, first.vector_names
        self.metadata = {**first.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}
        self.single_action_space = first.action_space
        self.single_observation_space = first.observation_space
        self.action_space = batch_space(first.action_space, self.num_envs)
        self.observation_space = space = batch_space(first.observation_space, self.num_envs)
        self._observations = np.zeros(space.shape or (), space.dtype)
        self._copy = copy
        self._steps = np.zeros(self.num_envs, int)
        self._ended = np.zeros(self.num_envs, bool)  # these start again on the next step
        self._started = False

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        chosen = np.ones(self.num_envs, bool)
        if isinstance(options, Mapping) and "reset_mask" in options:
            options = dict(options)  # wrappers read the caller's after this
            mask = self._one_each("reset_mask", options.pop("reset_mask"))
            if not all(isinstance(each, bool | np.bool_) for each in mask):
                raise InputError(f"reset_mask has True or False for each game, and not {mask!r}")
            chosen = np.array(mask)
        if not (self._started or chosen.all()):
            raise ResetNeeded("call reset with no reset_mask first")
        if seed is None or isinstance(seed, int | Integral):
            seed = [None if seed is None else int(seed) + n for n in range(self.num_envs)]
        seeds = self._one_each("seed", seed)
        self._started = False  # in case one of the games cannot start
        for n in np.flatnonzero(chosen):
            self._envs[n].start(seeds[n], options)
        self._steps[chosen], self._ended[chosen], self._started = 0, False, True
        observations, _, _, infos = self._play([None] * self.num_envs, chosen)
        return observations, infos | self._logs_of(chosen)

    def step(self, actions: Any) -> tuple[Observation, Array, Array, Array, Info]:
        if not self._started:
            raise ResetNeeded("call reset before step")
        restarted = self._ended
        pairs = zip(self._one_each("actions", actions), restarted.tolist(), strict=True)
        keys: list[Commands | None] = [None if new else moves_of(action) for action, new in pairs]
        for n in np.flatnonzero(restarted):
            self._envs[n].start(None, None)
        observations, rewards, over, infos = self._play(keys, np.ones(self.num_envs, bool))
        terminated = over & ~restarted  # a mod may end a game before its first step
        self._steps = np.where(restarted, 0, self._steps + 1)
        truncated = self._steps >= self._most_steps
        self._ended = terminated | truncated
        for n in np.flatnonzero(self._ended):
            self._envs[n].episode.end_log("game_over" if terminated[n] else "frame_limit", {})
        infos |= self._logs_of(restarted | self._ended)
        return observations, rewards, terminated, truncated, infos

    def render(self) -> tuple[Any, ...]:
        return tuple(env.render() for env in self._envs)

    def close_extras(self, **arguments: Any) -> None:
        self._started = False
        for env in self._envs:
            env.close()

    def _one_each(self, name: str, values: Any) -> list[Any]:
        listed = values.tolist() if hasattr(values, "tolist") else values
        if not isinstance(listed, Sequence) or len(listed) != self.num_envs:
            raise InputError(
                f"{name} has one value for each of {self.num_envs} games, and not {values!r}"
            )
        return list(listed)

    def _play(
        self, keys: list[Commands | None], reported: Array
    ) -> tuple[Observation, Array, Array, Info]:
        """The observations, the rewards, which games are over, and the `reported` games' infos."""
        # Writing into a new array is quicker than copying the old one afterwards.
        observations = np.empty_like(self._observations) if self._copy else self._observations
        steppers = [env.episode.stepper for env in self._envs]
        numbers = step_all(steppers, keys, observations.data.cast("B"))
        rewards, over, *columns = np.fromiter(numbers, np.int64).reshape(self.num_envs, -1).T
        infos = {}
        for name, column in zip(INFO, columns, strict=True):
            infos[name], infos[f"_{name}"] = column * reported, reported.copy()
        return observations, rewards.astype(float), over.astype(bool), infos

    def _logs_of(self, chosen: Array) -> Info:
        names = np.full(self.num_envs, None)
        for n in np.flatnonzero(chosen):
            names[n] = self._envs[n].episode.log_name
        has_log = names.astype(bool)
        return {"log": names, "_log": has_log} if has_log.any() else {}
