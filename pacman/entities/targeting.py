"""Where a ghost wants to go. Each rule is a strategy, and whatever it reads is noted."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from pacman.bus.events import Mode
from pacman.core import Direction, Maze, Rng, Tile
from pacman.entities.actor import Actor
from pacman.entities.pacman import PacMan

Fact = TypeVar("Fact")


@dataclass(slots=True)
class Scene:
    """What the ghosts know on one frame."""

    frame: int
    maze: Maze
    mode: Mode  # by the mode clock: scatter or chase
    pacman: PacMan
    blinky: Actor | None
    rng: Rng


class Sight:
    """What a target rule may read. The log gets all that it does read, as `inputs`."""

    def __init__(self, scene: Scene, tile: Tile, corner: Tile, inputs: dict[str, object]) -> None:
        self.tile = tile  # where the ghost will turn; the log has it anyway
        self._scene = scene
        self._corner = corner
        self._inputs = inputs

    @property
    def pacman_tile(self) -> Tile:
        return self._note("pacman_tile", self._scene.pacman.tile(self._scene.maze))

    @property
    def pacman_heading(self) -> Direction:
        return self._note("pacman_heading", self._scene.pacman.heading)

    @property
    def blinky_tile(self) -> Tile:
        """With no Blinky in the maze, the ghost's own."""
        blinky = self._scene.blinky
        return self._note("blinky_tile", blinky.tile(self._scene.maze) if blinky else self.tile)

    @property
    def corner(self) -> Tile:
        return self._note("corner", self._corner)

    def _note(self, name: str, fact: Fact) -> Fact:
        self._inputs[name] = fact
        return fact


@dataclass(slots=True)  # not frozen, which is slow to make; but nothing changes one
class Aim:
    rule: str
    inputs: Mapping[str, object]
    target: Tile | None
    words: str | None = None


class TargetRule(NamedTuple):
    name: str
    target: Callable[[Sight], Tile]
    words: str | None = None  # for a rule that `explain` cannot know

    def aim(self, scene: Scene, tile: Tile, corner: Tile) -> Aim:
        inputs: dict[str, object] = {}
        return Aim(self.name, inputs, self.target(Sight(scene, tile, corner, inputs)), self.words)


AT_PACMAN = TargetRule("pacman", lambda sight: sight.pacman_tile)
AT_CORNER = TargetRule("corner", lambda sight: sight.corner)
ELROY = AT_PACMAN._replace(name="elroy")
