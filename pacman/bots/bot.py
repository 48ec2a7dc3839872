"""The protocols for users' bots, of Pac-Man or of ghosts, and putting a bot on the bus."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Protocol

from pacman.bots.calls import BotCalls
from pacman.bots.view import Figure, Memory, View
from pacman.bus import EventBus, FrameAdvanced, GameStarted, GhostDecided, PhaseChanged
from pacman.bus.jumps import Redraw, follow
from pacman.bus.maze_events import LevelStarted, MazeFrame
from pacman.bus.requests import AskBeforeEachFrame, Trial
from pacman.commands import Move, SteerGhost
from pacman.core import DIRECTIONS, Direction, Tile
from pacman.files.problems import InputError, shorten

_MOVES: dict[str, Move] = {way: Move(way) for way in DIRECTIONS}


class Bot(Protocol):
    def choose(self, view: View) -> Direction | str | None:
        """Return the key for the next frame of play, or None to press nothing."""


def connect(bot: Bot, bus: EventBus) -> None:
    """Let `bot` play the game on `bus`. Connect it before the game's first frame."""
    refuse_small_games(bus, "connect is for Pac-Man; for a small game, pass bot= to scenario")
    calls = BotCalls(bus)
    BotPlayer(lambda view: move_of(calls.call(bot.choose, view)), bus)


def refuse_small_games(bus: EventBus, message: str) -> None:
    """Fail on the next frame, unless it is Pac-Man's."""

    def check(frame: FrameAdvanced) -> None:
        stop_checking()
        if not isinstance(frame, MazeFrame):
            raise InputError(message)

    stop_checking = bus.subscribe(FrameAdvanced, check)


def move_of(key: object) -> Move | None:
    if key is None:
        return None
    if not isinstance(key, str) or key not in _MOVES:
        raise ValueError(f"choose returns a Direction or None, and not {shorten(repr(key))}")
    return _MOVES[key]


class BotPlayer:
    """Asks a bot before each frame of play, and publishes its key."""

    def __init__(self, next_move: Callable[[View], Move | None], bus: EventBus) -> None:
        self._next_move = next_move
        self._bus = bus
        self._memory = Memory()
        self._in_play: bool | None = False  # whether the next frame is one of play, if known
        self._last_move: Move | None = None
        bus.subscribe(GameStarted, lambda game: self._memory.random.seed(game.seed))
        self._memory.follow(bus)
        bus.subscribe(Redraw, self._on_jump)
        bus.subscribe(PhaseChanged, self._on_phase)
        follow(bus, MazeFrame, self._on_frame)
        bus.subscribe(Move, self._on_move)  # a person may be steering too

    def _on_jump(self, jump: Redraw) -> None:
        self._in_play = self._last_move = None

    def _on_phase(self, event: PhaseChanged) -> None:
        self._in_play, self._last_move = event.phase == "playing", None

    def _on_move(self, move: Move) -> None:
        self._last_move = move

    def _on_frame(self, frame: MazeFrame) -> None:
        if self._in_play is None:
            self._in_play = frame.phase == "playing"
        if not self._in_play:
            return
        move = self._next_move(View(self._memory, frame))
        if not move:
            return
        # Repeating a key changes nothing, so it is not sent. The exception is a reversal that
        # a wall has refused: the rules do not queue it.
        if move != self._last_move or move.direction.opposite is frame.pacman.heading:
            self._bus.publish(move)


ALL = "all"  # in place of an id: every ghost that has no bot of its own


class GhostView(View):
    """The game just before one ghost's choice."""

    ways: Mapping[Direction, Tile]  # where each way that the ghost may take leads; never empty


class GhostBot(Protocol):
    def choose(self, view: GhostView, ghost: Figure) -> Direction | str | None:
        """Return the way out of `ghost.next_tile`, or None to leave it to the ghost's own rule."""


Ask = Callable[[GhostView, Figure], Move | None]


def connect_ghost(bot: GhostBot, bus: EventBus, ghost: str = ALL) -> None:
    """Let `bot` steer the ghost with this id. Connect it before the game's first frame."""

    def check(frame: MazeFrame) -> None:
        stop_checking()
        check_ghost(ghost, [pose.id for pose in frame.ghosts])
        if not player.knows_the_maze:
            raise InputError("call connect_ghost before the first frame, so without skip_ready")

    refuse_small_games(bus, "ghost bots are for Pac-Man, and not for the small games")
    stop_checking = bus.subscribe(MazeFrame, check)
    choose = partial(BotCalls(bus, ghost).call, bot.choose)
    player = GhostPlayer({ghost: lambda view, figure: move_of(choose(view, figure))}, bus)


def check_ghost(ghost: object, ids: list[str]) -> None:
    if not ids:
        raise InputError("a ghost bot needs a ghost, and this game has none")
    if ghost != ALL and ghost not in ids:
        known = f"choose from: {', '.join([*ids, ALL])}"
        raise InputError(f"there is no ghost '{shorten(str(ghost))}' for a bot to steer; {known}")


class GhostPlayer:
    """Asks each ghost's bot just before that ghost chooses, and steers the ghost by the answer.

    Whether a ghost reaches a junction on the next frame depends on that frame: a pellet that is
    eaten on it can change the ghost's speed, or turn it back. So the frame is first tried out.
    """

    def __init__(self, bots: Mapping[str, Ask], bus: EventBus) -> None:
        self._bots = bots
        self._memory = Memory()
        # Not the bare seed, or these bots would draw the same numbers as Pac-Man's.
        bus.subscribe(GameStarted, lambda game: self._memory.random.seed(f"ghosts {game.seed}"))
        self._memory.follow(bus)
        follow(bus, LevelStarted, lambda _: bus.publish(AskBeforeEachFrame(self._turns)))
        follow(bus, MazeFrame, self._on_frame)

    @property
    def knows_the_maze(self) -> bool:
        return hasattr(self._memory, "maze")

    def _on_frame(self, frame: MazeFrame) -> None:
        self._frame = frame

    def _turns(self, trial: Trial) -> list[SteerGhost]:
        bots = self._bots
        poses = {pose.id: pose for pose in self._frame.ghosts if pose.id in bots or ALL in bots}
        # An arcade ghost chooses on reaching a junction only if it is steered. Any way will do.
        steer = [SteerGhost(name, Direction.UP) for name, pose in poses.items() if not pose.steered]
        turns = []
        for event in trial(steer):
            if isinstance(event, GhostDecided) and event.reason == "steered":
                pose = poses.get(event.ghost)
                if pose and ((move := self._ask(event)) or pose.steered):
                    turns.append(SteerGhost(pose.id, move.direction if move else None))
        return turns

    def _ask(self, choice: GhostDecided) -> Move | None:
        view, exits = GhostView(self._memory, self._frame), self._memory.maze.exits[choice.tile]
        ways = [option.direction for option in choice.options if not option.blocked]
        view.ways = {way: exits[way] for way in ways or [choice.chosen]}
        ghost = next(ghost for ghost in view.ghosts if ghost.id == choice.ghost)
        ask = self._bots.get(ghost.id) or self._bots[ALL]
        return ask(view, ghost._replace(next_tile=choice.tile))  # an `Arrange` may move it first
