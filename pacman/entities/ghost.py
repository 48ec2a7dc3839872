from collections.abc import Mapping

from pacman.bus.events import GhostDecided, Mode
from pacman.core import Corner, Direction, Tile
from pacman.entities.actor import Actor
from pacman.entities.steering import choose_turn, ways_on
from pacman.entities.targeting import Aim, Sight, TargetRule

PLAN_TILES = 48


class Ghost(Actor):
    def __init__(
        self, start: Tile, name: str, corner: Corner, target_rules: Mapping[Mode, TargetRule]
    ) -> None:
        super().__init__(start)
        self.name = name
        self.corner = corner
        self.target_rules = target_rules

    def aim(self, sight: Sight) -> Aim:
        return self.target_rules[sight.mode](sight, self.corner)

    def plan(self, sight: Sight) -> tuple[Tile, ...]:
        """The tiles that it would pass if its target stayed put, until it arrives or loops."""
        aim, tile, heading = self.aim(sight), self.tile_ahead(sight.maze), self.heading
        path: dict[tuple[Tile, Direction | None], None] = {}
        while (tile, heading) not in path and len(path) < PLAN_TILES:
            path[tile, heading] = None
            turn = choose_turn(self.name, tile, heading, aim, sight)
            if tile == aim.target or turn is None:
                break
            tile, heading = sight.maze.neighbour(tile, turn.chosen) or tile, turn.chosen
        return tuple(tile for tile, _ in path)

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
        decision = choose_turn(self.name, tile, self.heading, self.aim(sight), sight)
        if decision:
            self._go(maze, decision.chosen, left_over)
        return decision
