"""`--route`: Pac-Man's way out of each junction and corner, in order, as patterns are written."""

from dataclasses import dataclass
from typing import Any

from pacman.bots.key_script import Script
from pacman.bus import Event, EventBus, FrameAdvanced, GameStarted, LevelCleared, LifeLost, Stopped
from pacman.bus.requests import AskForGame
from pacman.bus.view_updates import ViewUpdate, WayOut
from pacman.commands import Move
from pacman.core import DIRECTIONS, Direction, Tile
from pacman.core.maze import is_junction
from pacman.core.words import counted, place
from pacman.files.problems import InputError

LETTERS = {way.name[0]: way for way in DIRECTIONS}
LONGEST_MOVE = 3000  # frames; a straight ring through a tunnel has no junction
ENDS = {
    "finished": "The route ends at {tile}",
    "cleared": "The route clears the level at {tile}",
    "caught": "The route goes wrong: {ghost} catches him at {tile}",
    "wall": "The route goes wrong: there is no way {way} from {tile}",
    "missed": "The route goes wrong: he comes to {tile}, and has not gone {way}",
    "stopped": "The game stops with the route at {tile}",
}


@dataclass(frozen=True)
class RouteEnded(ViewUpdate):
    outcome: str  # a key of ENDS
    frame: int
    tile: Tile
    move: int  # the one that he was on, from 1
    moves: int
    way: Direction  # of that move
    pellets_left: int
    ghost: str | None  # that caught him
    keys: str  # those that were pressed, as `--keys` takes them

    def __str__(self) -> str:
        end = ENDS[self.outcome].format(tile=place(self.tile), way=self.way, ghost=self.ghost)
        left = f", with {counted(self.pellets_left, 'pellet')} left" if self.pellets_left else ""
        return f"{end}, on frame {self.frame} and move {self.move} of {self.moves}{left}."


@dataclass(frozen=True)
class Route:
    """A player. It presses no more keys once the route has ended or gone wrong."""

    ways: tuple[Direction, ...]

    def __str__(self) -> str:
        return "".join(way.name[0] for way in self.ways)

    def __call__(self, bus: EventBus) -> None:
        def on_start(event: GameStarted) -> None:
            bus.publish(AskForGame(lambda game: follow(_Follower(self.ways, game))))

        def follow(follower: _Follower) -> None:
            def on_frame(event: Event) -> None:
                if key := follower.next_key():
                    bus.publish(Move(key))
                if follower.end or isinstance(event, Stopped):
                    bus.publish(follower.end or follower.ended("stopped"))
                    for stop in stops:
                        stop()

            stops = [bus.subscribe(FrameAdvanced, on_frame), bus.subscribe(Stopped, on_frame)]

        bus.subscribe(GameStarted, on_start)

    def played_in(self, game: Any) -> tuple[WayOut, RouteEnded]:
        """Play it in a fork of a new game, and return his way, for a player to follow."""
        fork = game.fork()
        follower, places = _Follower(self.ways, fork), [fork.state.pacman.position]
        key = follower.next_key()
        while not follower.end:
            fork.step([Move(key)] if key else ())
            places.append(fork.state.pacman.position)
            key = follower.next_key()
        start, keys = min(follower.keys, default=1) - 1, tuple(follower.keys.items())
        return WayOut(start, tuple(places[start:]), keys, is_route=True), follower.end


def parse_route(text: str) -> Route:
    """Spaces and commas between the letters are ignored."""
    letters = "".join(text.replace(",", " ").split())
    for number, letter in enumerate(letters, start=1):
        if letter.upper() not in LETTERS:
            raise InputError(f"move {number} is {letter!r}; a route's letters are L, R, U and D")
    if not letters:
        raise InputError("expected a route, such as LLDLLDRRU")
    return Route(tuple(LETTERS[letter] for letter in letters.upper()))


class _Follower:
    def __init__(self, ways: tuple[Direction, ...], game: Any) -> None:
        self._ways, self._game = ways, game
        self._move = 0  # the index of the way that he takes next
        self._tile: Tile | None = None  # his, on the frame before; None until play begins
        self._since = 0  # the frame on which this move began
        self.keys: dict[int, Direction] = {}  # by frame
        self.end: RouteEnded | None = None

    def next_key(self) -> Direction | None:
        """Call this after each frame. A way is pressed when he has left the junction before."""
        state, maze = self._game.state, self._game.level.board.maze
        before, tile, key = self._tile, state.pacman.tile(maze), None
        if before is None:
            if state.phase != "playing":
                return self._stop("stopped") if state.phase == "over" else None
            key, self._since = self._way, state.frame
        elif endings := [e for e in state.events if isinstance(e, LevelCleared | LifeLost)]:
            ghost = getattr(endings[0], "ghost", None)
            return self._stop("caught" if ghost else "cleared", ghost)
        elif state.phase == "over" or state.frame > self._since + LONGEST_MOVE:
            return self._stop("stopped" if state.phase == "over" else "missed")
        elif tile == before:
            return None
        elif is_junction(exits := maze.pacman_exits[before]):
            if exits[self._way] != tile:
                return self._stop("missed")
            if self._move + 1 == len(self._ways):
                return self._stop("finished")
            self._move, self._since = self._move + 1, state.frame
            key = None if self._turns_back else self._way
        self._tile = tile
        if is_junction(exits := maze.pacman_exits[tile]):
            if self._way not in exits:
                return self._stop("wall")
            if self._turns_back:  # pressed any sooner, it would turn him back short of here
                key = self._way
        if key is None or key is next(reversed(self.keys.values()), None):
            return None
        self.keys[state.frame + 1] = key
        return key

    def ended(self, outcome: str, ghost: str | None = None) -> RouteEnded:
        state = self._game.state
        tile = state.pacman.tile(self._game.level.board.maze)
        keys = str(Script({frame: [Move(key)] for frame, key in self.keys.items()}))
        progress = self._move + 1, len(self._ways), self._way
        return RouteEnded(outcome, state.frame, tile, *progress, state.pellets_left, ghost, keys)

    def _stop(self, outcome: str, ghost: str | None = None) -> Direction | None:
        self.end = self.ended(outcome, ghost)
        return None

    @property
    def _way(self) -> Direction:
        return self._ways[self._move]

    @property
    def _turns_back(self) -> bool:
        return self._move > 0 and self._way is self._ways[self._move - 1].opposite
