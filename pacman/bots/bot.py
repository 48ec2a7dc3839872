"""The protocol for a user's own bot, and `connect`, which puts a bot on the bus."""

from collections.abc import Callable
from typing import Protocol

from pacman.bots.calls import BotCalls
from pacman.bots.view import Memory, View
from pacman.bus import EventBus, FrameAdvanced, GameStarted, PhaseChanged
from pacman.bus.jumps import Redraw, follow
from pacman.bus.maze_events import MazeFrame
from pacman.commands import Move
from pacman.core import DIRECTIONS, Direction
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
