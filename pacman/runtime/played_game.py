"""A game that can go back to any frame that it has played."""

from collections import Counter, deque
from collections.abc import Sequence
from copy import copy

from pacman.bus import Event, GameOver, LevelCleared, LifeLost
from pacman.bus.view_updates import ViewUpdate, WayOut
from pacman.commands.command import GameCommand
from pacman.game import Game
from pacman.runtime.checkpoint import Checkpoint, LastingEvents

CHECKPOINT_FRAMES = 500
MOST_CHECKPOINTS = 512  # beyond this, every other one is dropped
MOST_LASTING = 16_384  # in all checkpoints together, so a game with many ghosts keeps fewer
# A rewind asks for one frame after another, so `go_to` leaves closer checkpoints on its way.
CLOSE_FRAMES, MOST_CLOSE = 25, 40
SECONDS_BEFORE_DEATH = 3.05  # where a retry, or a seek to a death, lands


class PlayedGame:
    """Keeps a game's commands, and some snapshots to play them from."""

    def __init__(self, game: Game, commands: dict[int, list[GameCommand]] | None = None) -> None:
        self.game = game
        self.commands = commands or {}
        self.milestones: list[LifeLost | LevelCleared] = []
        self.counts = Counter[type]()  # of the lasting events so far, by class
        self.way_out: WayOut | None = None  # of an escape, for views to draw
        self.frames_before_death = round(SECONDS_BEFORE_DEATH / game.frame_seconds)
        self._lasting: LastingEvents = {}
        self._lasting_kinds: tuple[type[Event], ...] = (GameOver, *game.lasting_events)
        self._spacing = CHECKPOINT_FRAMES
        self._checkpoints = [self._checkpoint()]
        self._close: deque[Checkpoint] = deque(maxlen=MOST_CLOSE)

    @property
    def deaths(self) -> list[LifeLost]:
        return [event for event in self.milestones if isinstance(event, LifeLost)]

    @property
    def retry_frame(self) -> int | None:
        """The frame just before the last death. In a game with no lives, losing is the death."""
        deaths = [death.frame for death in self.deaths]
        if not deaths and self.game.outcome == "lost":
            deaths = [self.game.frame]
        if not deaths or deaths[-1] <= 1:
            return None
        return max(1, *deaths[:-1], deaths[-1] - self.frames_before_death)

    def add_frame(self, events: list[Event], commands: Sequence[GameCommand] = ()) -> None:
        """Take note of a frame that the game has just played for the first time."""
        frame = self.game.state.frame
        if commands:
            self.commands[frame] = list(commands)
        if events:
            self._remember(events)
            kinds = (LifeLost, LevelCleared)
            self.milestones += [event for event in events if isinstance(event, kinds)]
        if frame % self._spacing == 0:
            self._checkpoints.append(self._checkpoint())
            kept = len(self._checkpoints)
            if kept > MOST_CHECKPOINTS or kept * len(self._lasting) > MOST_LASTING:
                del self._checkpoints[1::2]
                self._spacing *= 2

    def replay_frame(self) -> list[Event]:
        """Play the next frame as it was played before."""
        events = self.game.step(self.commands.get(self.game.frame + 1, ()))
        self._remember(events)
        return events

    def go_to(self, frame: int) -> None:
        earlier = (each for each in (*self._checkpoints, *self._close) if each.frame <= frame)
        start = max(earlier, key=lambda each: each.frame)
        start.restore(self.game)
        self._lasting, self.counts = dict(start.lasting), start.counts.copy()
        for played in range(start.frame + 1, frame + 1):
            self.replay_frame()
            if played % CLOSE_FRAMES == 0 and frame - played < CLOSE_FRAMES * MOST_CLOSE:
                self._close.append(self._checkpoint())

    def cut_back_to(self, frame: int) -> None:
        """Go to `frame`, and forget the frames after it."""
        self.go_to(frame)
        while self.commands and next(reversed(self.commands)) > frame:
            self.commands.popitem()
        while self.milestones and self.milestones[-1].frame > frame:
            self.milestones.pop()
        while self._checkpoints[-1].frame > frame:
            self._checkpoints.pop()
        self._close = deque((each for each in self._close if each.frame <= frame), MOST_CLOSE)

    def fork_at(self, frame: int) -> "PlayedGame":
        """Return an independent copy that ends at `frame`."""
        fork = copy(self)
        fork.game, fork.commands = self.game.fork(), dict(self.commands)
        fork.milestones, fork._checkpoints = list(self.milestones), list(self._checkpoints)
        fork._close = self._close.copy()
        fork.cut_back_to(frame)
        return fork

    def new_game(self) -> Game:
        """Return the same game, before its first frame."""
        game = self.game.fork()
        self._checkpoints[0].restore(game)
        return game

    def events_after_jump(self) -> list[Event | ViewUpdate]:
        """Return what views need, beside the picture, if they have not seen the earlier frames."""
        return [self.game.keyframe(), *self._lasting.values(), *filter(None, [self.way_out])]

    def _checkpoint(self) -> Checkpoint:
        return Checkpoint(self.game, self._lasting, self.counts)

    def _remember(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, self._lasting_kinds):
                self._lasting[type(event), getattr(event, "ghost", "")] = event
                self.counts[type(event)] += 1
