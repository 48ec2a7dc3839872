"""PettingZoo's `reset` and `step`, over an `Episode`. Only this module needs PettingZoo."""

from collections.abc import Collection, Iterator, Mapping
from operator import index
from typing import Any, SupportsIndex

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Dict, Discrete, Space
from gymnasium.utils import seeding
from pettingzoo import ParallelEnv  # type: ignore[import-untyped]

from pacman.commands import SteerGhost
from pacman.commands.command import GameCommand
from pacman.core import DIRECTIONS, Direction
from pacman.entities import Ghost
from pacman.env.arguments import MEANINGS, agents_of, check_choice, count_of, moves_of, path_of
from pacman.env.episode import BYTE, MAX_EPISODE_STEPS, RENDER_MODES, Episode, Info, Observation
from pacman.env.turns import actors_of, open_ways
from pacman.env.vector import position_of
from pacman.files import InputError
from pacman.game import FilePath
from pacman.loading.game_list import GameOptions
from pacman.loading.mods import Mods

Observations = dict[str, dict[str, Observation]]

CATCH_REWARD = 500  # for every ghost, whichever of them caught him


class ParallelMazeEnv(ParallelEnv):  # type: ignore[misc]
    """An episode is one game. docs/pettingzoo.md describes the arguments."""

    metadata: dict[str, Any] = {"name": "pacman_bus_v0", "render_modes": RENDER_MODES}  # noqa: RUF012

    def __init__(
        self,
        *,
        rules: str | None = None,
        map: FilePath | None = None,
        config: FilePath | None = None,
        agents: Collection[str] | None = None,
        frameskip: int | str = 1,
        obs_type: str = "grid",
        mods: Mods | None = None,
        lives: int | None = None,
        levels: int | None = None,
        level: int | None = None,
        render_mode: str | None = None,
        log_dir: FilePath | None = None,
        max_cycles: int | None = MAX_EPISODE_STEPS,
    ) -> None:
        self.max_cycles = count_of("max_cycles", max_cycles, None)
        options = GameOptions(
            config=config, map=map, rules=rules, mods=mods, lives=lives, levels=levels, level=level
        )
        self._episode = episode = Episode(options, obs_type, frameskip, render_mode, log_dir)
        self.possible_agents = agents_of(agents, ["pacman", *episode.game.setup.ghost_names()])
        episode.stepper.agents = list(self.possible_agents)
        self.agents: list[str] = []
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": episode.render_fps()}
        self.vector_names = episode.stepper.vector.names
        self.state_space = episode.observation_space()
        # Each agent has spaces of its own, so that each can be seeded.
        self.action_spaces = {agent: Discrete(len(MEANINGS)) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}
        self._np_random: np.random.Generator | None = None
        self._seeded = False
        self._cycles = 0

    @property
    def np_random(self) -> np.random.Generator:
        """As in Gymnasium: it draws the games' seeds, and wrappers draw from it too."""
        self._np_random = self._np_random or np.random.default_rng()
        return self._np_random

    @np_random.setter
    def np_random(self, generator: np.random.Generator) -> None:
        self._np_random, self._seeded = generator, True

    def __getstate__(self) -> Mapping[str, object]:
        """A copy makes a generator of its own, unless the user has seeded this one or set it."""
        return vars(self) if self._seeded else {**vars(self), "_np_random": None}

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: SupportsIndex | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Info]]:
        """PettingZoo requires that unknown options be ignored."""
        if not isinstance(options, Mapping | None):
            raise InputError(f"options is a dict, as in {{'log': path}}, and not {options!r}")
        log_path, episode = path_of("log", (options or {}).get("log")), self._episode
        if seed is not None:
            self.np_random, seed = seeding.np_random(index(seed))
        self.agents = []  # in case the episode cannot start
        episode.start(seed, self.np_random, log_path)
        self.agents, self._cycles = list(self.possible_agents), 0
        info = episode.with_log(episode.stepper.info())
        return self._observe(), {agent: dict(info) for agent in self.agents}

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]]:
        episode, agents = self._episode, self.agents
        if not agents:
            raise ResetNeeded("call reset before step, and again when an episode has ended")
        lives_lost = episode.stepper.lives_lost
        score = episode.step(list(self._commands(actions)))
        for_ghosts = CATCH_REWARD * (episode.stepper.lives_lost - lives_lost) - score
        self._cycles += 1
        terminated = episode.game.state.phase == "over"
        truncated = self.max_cycles is not None and self._cycles >= self.max_cycles
        observations, info = self._observe(), episode.stepper.info()
        if terminated or truncated:
            info = episode.end_log("game_over" if terminated else "frame_limit", info)
            self.agents = []
        return (
            observations,
            {agent: score if agent == "pacman" else for_ghosts for agent in agents},
            dict.fromkeys(agents, terminated),
            dict.fromkeys(agents, truncated),
            {agent: dict(info) for agent in agents},
        )

    def state(self) -> Observation:
        """What the Gymnasium environment would observe."""
        if not self._episode.started:
            raise ResetNeeded("call reset before state")
        return self._episode.observe(self._episode.game.state.pacman)

    def render(self) -> Observation | None:
        return self._episode.render()

    def close(self) -> None:
        self.agents = []
        self._episode.close()

    def _commands(self, actions: Mapping[str, SupportsIndex]) -> Iterator[GameCommand]:
        if not isinstance(actions, Mapping):
            raise InputError(f"step takes a dict of each agent's action, and not {actions!r}")
        for agent in actions:
            check_choice("an agent", agent, tuple(self.agents))
        for agent, actor in actors_of(self._episode.game, self.agents).items():
            moves = moves_of(actions.get(agent, 0))
            if isinstance(actor, Ghost):
                # Even with no key the ghost is steered, or its own rules would play for the agent.
                kept = actor.steered or actor.heading or Direction.LEFT
                if (way := moves[0].direction if moves else kept) is not actor.steered:
                    yield SteerGhost(agent, way)
            elif actor:
                yield from moves

    def _new_space(self) -> Dict:
        space = self._episode.observation_space()
        parts: dict[str, Space[Any]] = {"action_mask": Box(0, 1, (len(MEANINGS),), np.int8)}
        if self._episode.obs_type == "grid":
            space = Box(0, 1, (space.shape[0] + 1, *space.shape[1:]), np.uint8)
        elif self._episode.obs_type == "rgb":
            parts["position"] = Box(0, 1, (2,), np.float32)
        return Dict({"observation": space, **parts})

    def _observe(self) -> Observations:
        episode, observations = self._episode, {}
        board = episode.game.level.board
        shared = None if episode.obs_type == "vector" else episode.observe(None)
        for agent, actor in actors_of(episode.game, self.agents).items():
            ways = open_ways(actor, board) if actor else ()
            parts = {"action_mask": np.array([1, *(way in ways for way in DIRECTIONS)], np.int8)}
            if shared is None:
                parts["observation"] = episode.observe(actor)
            elif episode.obs_type == "grid":
                cells = episode.stepper.planes.plane_of(actor.tile(board.maze) if actor else None)
                own: Observation = np.ndarray((1, *shared.shape[1:]), BYTE, cells)
                parts["observation"] = np.concatenate([shared, own])
            else:
                place = position_of(actor, board.maze) if actor else (0, 0)
                parts.update(observation=shared.copy(), position=np.array(place, np.float32))
            observations[agent] = parts
        return observations
