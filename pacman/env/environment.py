"""Gymnasium's `reset` and `step`, over an `Episode`."""

from copy import copy, deepcopy
from operator import index
from typing import Any, SupportsFloat, SupportsIndex

import gymnasium
from gymnasium.spaces import Discrete
from gymnasium.utils import RecordConstructorArgs

from pacman.env.arguments import MEANINGS, log_path_in, moves_of
from pacman.env.episode import RENDER_MODES, Episode, Info, Observation
from pacman.game import FilePath
from pacman.loading.game_list import GameOptions
from pacman.loading.mods import Mods

SET_BY_USER = -1  # Gymnasium's `np_random_seed`, once `np_random` has been assigned


class MazeEnv(gymnasium.Env[Observation, SupportsIndex]):
    """An episode is one game. docs/gymnasium.md describes the arguments."""

    metadata = {"render_modes": RENDER_MODES}  # noqa: RUF012 (Gymnasium's own)

    def __init__(
        self,
        *,
        obs_type: str = "grid",
        frameskip: int | str = 1,
        config: FilePath | None = None,
        map: FilePath | None = None,
        rules: str | None = None,
        mods: Mods | None = None,
        lives: int | None = None,
        levels: int | None = None,
        level: int | None = None,
        render_mode: str | None = None,
        log_dir: FilePath | None = None,
    ) -> None:
        options = GameOptions(
            config=config, map=map, rules=rules, mods=mods, lives=lives, levels=levels, level=level
        )
        self.episode = episode = Episode(options, obs_type, frameskip, render_mode, log_dir)
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": episode.render_fps()}
        self.action_space = Discrete(len(MEANINGS))
        self.observation_space = episode.observation_space()
        self.vector_names = episode.stepper.vector.names
        self._seeded = False

    def reset(
        self, *, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        self.start(seed, options)
        episode, stepper = self.episode, self.episode.stepper
        return episode.observe(stepper.game.state.pacman), episode.with_log(stepper.info())

    def start(self, seed: SupportsIndex | None, options: object) -> None:
        """As `reset`, with no observation."""
        log_path = log_path_in(options)
        if seed is not None:
            seed = index(seed)
            super().reset(seed=seed)
            self._seeded = True
        self.episode.start(seed, self.np_random, log_path)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        episode, stepper = self.episode, self.episode.stepper
        reward = episode.step(moves_of(action))
        state, info = stepper.game.state, stepper.info()
        if terminated := state.phase == "over":
            info = episode.end_log("game_over", info)
        return episode.observe(state.pacman), reward, terminated, False, info

    def twin(self) -> "MazeEnv":
        """An environment with games of its own, which shares this one's boards and spaces."""
        twin = copy(self)
        twin.episode = deepcopy(self.episode)
        return twin

    def render(self) -> Any:
        return self.episode.render()

    def close(self) -> None:
        self.episode.close()

    def __getstate__(self) -> dict[str, object]:
        """A copy makes a generator of its own, unless the user has seeded this one or set it."""
        if self._seeded or self._np_random_seed == SET_BY_USER:
            return vars(self)
        return {**vars(self), "_np_random": None, "_np_random_seed": None}

    def get_action_meanings(self) -> list[str]:
        return list(MEANINGS)

    def get_keys_to_action(self) -> dict[tuple[int, ...], int]:
        """The arrow keys and WASD, for `gymnasium.utils.play`.

        `play` next reads `render_fps`, and refuses a fraction, so this rounds it.
        """
        from pacman.ui.render_modes import PLAY_KEYS

        self.metadata["render_fps"] = max(1, round(self.episode.render_fps()))
        return {(key,): MEANINGS.index(way.name) for key, way in PLAY_KEYS.items()}

    def end_truncated_log(self, info: Info) -> Info:
        return self.episode.end_log("frame_limit", info)


class LogCloser(
    gymnasium.Wrapper[Observation, SupportsIndex, Observation, SupportsIndex], RecordConstructorArgs
):
    """Ends the log when Gymnasium's `TimeLimit` truncates, which the environment is not told."""

    def __init__(self, env: gymnasium.Env[Observation, SupportsIndex]) -> None:
        RecordConstructorArgs.__init__(self)
        gymnasium.Wrapper.__init__(self, env)

    def step(self, action: SupportsIndex) -> tuple[Observation, SupportsFloat, bool, bool, Info]:
        result = self.env.step(action)
        if result[3] and isinstance(game := self.unwrapped, MazeEnv):
            return *result[:4], game.end_truncated_log(result[4])
        return result
