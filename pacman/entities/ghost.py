from dataclasses import dataclass
from typing import Literal, NamedTuple

from pacman.bus.events import GhostMode, Mode
from pacman.core import Corner, Direction, Maze, Rng, Tile
from pacman.entities.actor import Actor

# Only a roaming ghost chooses its turns. The others wait in the house, or follow a route.
GhostState = Literal["roaming", "waiting", "leaving", "eyes"]
Route = tuple[Direction, ...]  # steps of half a tile, because a door may be two tiles wide


class Home(NamedTuple):
    """Where an eaten ghost revives."""

    doorstep: Tile  # where `way_out` ends; with no house, the ghost's start
    shifted: bool = False  # the doorstep is half a tile to the right of that tile
    way_out: Route = ()


class Stay(NamedTuple):
    """What is known of a ghost that roams in a house."""

    watched_from: int  # a frame
    turns: tuple[tuple[Tile, Direction | None], ...] = ()  # since then: each tile and heading
    circled: bool = False  # it has come to one of them twice, and is being led out


@dataclass(slots=True)
class Ghost(Actor):
    name: str = ""  # its id: "blinky-2"
    kind: str = ""  # the name of its personality: "blinky"
    corner: Corner = Corner.TOP_LEFT
    looks_ahead: bool = False  # it decides each turn one tile early
    steered: Direction | None = None  # the latest direction of a `SteerGhost`
    state: GhostState = "roaming"
    route: Route = ()
    blue: bool = False
    elroy: int = 0  # the stage of Cruise Elroy
    next_turn: Direction | None = None  # already decided, for the next centre
    turning_back: bool = False  # at the next centre, whatever `next_turn` says
    stay: Stay | None = None

    def reset(self) -> None:
        Actor.reset(self)
        self.blue = False
        self.elroy = 0
        self.roam()

    def roam(self) -> None:
        """Forget any route or decided turn, and choose turns from here on."""
        self.state = "roaming"
        self.route = ()
        self.rest = 0
        self.next_turn = None
        self.turning_back = False
        self.stay = None

    def wait(self) -> None:
        self.state, self.heading = "waiting", None

    def leave(self, home: Home) -> None:
        self.state, self.route = "leaving", home.way_out

    def be_eaten(self, way_home: Route, rest: int) -> None:
        """The ghost revives after it has followed `way_home` and rested for `rest` frames."""
        self.roam()
        self.blue, self.state, self.route, self.rest = False, "eyes", way_home, rest

    def flag_to_turn_back(self) -> None:
        self.turning_back = self.state != "eyes"

    def draw_turn(self, rng: Rng, ways: tuple[Direction, ...]) -> Direction:
        """A blue ghost's choice among the open ways."""
        return rng.choice(ways)

    def tile_for_inky(self, maze: Maze) -> Tile:
        return self.tile(maze)

    @property
    def decides(self) -> bool:
        """Whether it chooses its turns just now."""
        return self.state == "roaming"

    @property
    def coming_turn(self) -> Direction | None:
        """The turn at the next centre, if it is already settled."""
        turns_back = self.turning_back and self.state == "roaming"
        return self.heading.opposite if self.heading and turns_back else self.next_turn

    def mode(self, clock_mode: Mode) -> GhostMode:
        if self.blue:
            return "frightened"
        return clock_mode if self.state == "roaming" else self.state
