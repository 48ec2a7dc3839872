from collections.abc import Mapping

from pacman.bus.events import GhostDecided, Mode
from pacman.core import Corner, Tile
from pacman.entities.actor import Actor
from pacman.entities.steering import choose_turn, ways_on
from pacman.entities.targeting import Sight, TargetRule


class Ghost(Actor):
    def __init__(
        self, start: Tile, name: str, corner: Corner, target_rules: Mapping[Mode, TargetRule]
    ) -> None:
        super().__init__(start)
        self.name = name
        self.corner = corner
        self.target_rules = target_rules

    def move(self, sight: Sight, speed: int) -> GhostDecided | None:
        """Move for one frame. Returns the decision, if the ghost came to one."""
        maze = sight.maze
        left_over = self._run_to_centre(maze, speed)
        if not left_over:
            return None
        tile = self.tile(maze)
        ways = ways_on(maze, tile, self.heading)
        if len(ways) == 1:
            [(way, beside)] = ways.items()
            if not maze.leads_inward(tile, beside):  # a corridor or a bend: nothing to decide
                self._go(maze, way, left_over)
                return None
        aim = self.target_rules[sight.mode](sight, self.corner)
        decision = choose_turn(self.name, tile, self.heading, aim, sight)
        if decision:
            self._go(maze, decision.chosen, left_over)
        return decision
