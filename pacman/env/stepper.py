"""From an agent's step to frames of the rules, and from there to an observation.

It is compiled with the rules, so it imports neither NumPy nor Gymnasium.
"""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Any

from mypy_extensions import mypyc_attr

from pacman.bus.events import Event, LifeLost
from pacman.bus.maze_events import LevelStarted, PelletEaten
from pacman.commands.command import GameCommand
from pacman.entities.actor import Actor
from pacman.env.planes import Planes, area_for
from pacman.env.turns import ChoiceWatch
from pacman.env.vector import Vector
from pacman.rules import choices, phases
from pacman.rules.game import MazeGame

Commands = Sequence[GameCommand]

INFO = ("lives", "score", "level_no", "frame", "seed")


@mypyc_attr(serializable=True)
class Stepper:
    """Plays one game at a time: `start` begins the next."""

    def __init__(self, game: MazeGame, obs_type: str, frameskip: int | None) -> None:
        """With no `frameskip`, a step lasts until the next choice."""
        self.game = game
        self.frameskip = frameskip
        self.agents = ["pacman"]  # without him, the autopilot plays Pac-Man
        self.planes = Planes(area_for(game.setup))
        self.vector = Vector(game.setup.ghost_names(), game.frame_seconds)
        self.lives_lost = self.level_no = self.reported_seed = 0
        self._is_grid = obs_type == "grid"
        # An episode with a log or views sets these.
        self.step_on_bus: Callable[[Commands], list[Event]] | None = None
        self.show: Callable[[], None] | None = None
        self.pixels: Callable[[], bytes] | None = None

    def alone(self) -> "Stepper":
        """A shallow copy, with no bus and no views."""
        other = copy(self)
        other.step_on_bus = other.show = other.pixels = None
        return other

    def start(self, seed: int) -> None:
        # A set-up keeps the latest level and boards, so games side by side each need their own.
        # The copies share the boards that were there from the start.
        self.game = MazeGame(copy(self.game.setup), seed)
        self.lives_lost = 0
        # A vector environment holds it in an int64. The rules use only the low 64 bits.
        self.reported_seed = (seed + 2**63) % 2**64 - 2**63

    def step(self, commands: Commands) -> int:
        """Play one step's frames, and any pause that they meet. Returns the score gained."""
        state = self.game.state
        score = state.score
        if self.frameskip == 1 and not self.show:  # the default, without the loop's cost
            self._play(commands)
        else:
            self._play_frames(commands)
        if state.phase != "playing":
            self.skip_pause()
        return state.score - score

    def skip_pause(self) -> None:
        state = self.game.state
        while state.phase != "playing" and state.phase != "over":
            if not self.step_on_bus:  # a log or a view needs every frame
                phases.skip_idle_frames(state, self.game.setup)
            self._play(())
        if self.show:
            self.show()

    def observe(self, actor: Actor | None) -> bytearray:
        """The bytes of a new array. Only a vector depends on whose it is."""
        if self._is_grid:
            return self.planes.observe(self.game)
        return bytearray(self.pixels() if self.pixels else self.vector.observe(self.game, actor))

    def info(self) -> dict[str, Any]:
        state = self.game.state
        return {
            "lives": state.lives,
            "score": state.score,
            "level_no": self.level_no,
            "frame": state.frame,
            "seed": self.reported_seed,
        }

    def _play_frames(self, commands: Commands) -> None:
        state = self.game.state
        watch = None if self.frameskip else ChoiceWatch(self.game, self.agents)
        for _ in range(self.frameskip or choices.MOST_FRAMES):
            if state.phase != "playing":
                break
            self._play(commands)
            if self.show:
                self.show()
            if watch and watch.choice_has_come():
                break
            commands = ()  # a turn stays queued, so one press is enough

    def _play(self, commands: Commands) -> None:
        for event in self.step_on_bus(commands) if self.step_on_bus else self.game.step(commands):
            if isinstance(event, PelletEaten):
                if self._is_grid:
                    self.planes.remove_pellet(event.tile)
            elif isinstance(event, LifeLost):
                self.lives_lost += 1
            elif isinstance(event, LevelStarted):
                self.level_no = event.level_no
                if self._is_grid:
                    self.planes.start_level(event)


def step_all(steppers: list[Stepper], keys: list[Commands | None], cells: memoryview) -> list[int]:
    """Step each game that has keys, and write every game's observation into its part of `cells`.

    Returns, for each game in turn, its reward, whether it is over, and its `INFO`.
    """
    size, start = len(cells) // len(steppers), 0
    numbers: list[int] = []
    for stepper, commands in zip(steppers, keys, strict=True):
        reward = 0 if commands is None else stepper.step(commands)
        state = stepper.game.state
        numbers += [reward, state.phase == "over", state.lives, state.score]
        numbers += [stepper.level_no, state.frame, stepper.reported_seed]
        cells[start : start + size] = stepper.observe(state.pacman)
        start += size
    return numbers
