"""Quick Hit's autopilot. It reads each string and types it, as fast as a good typist."""

from pacman.bus import EventBus, GameStarted
from pacman.commands.start import Start
from pacman.games.quickhit.commands import Answer, Erase, Type
from pacman.games.quickhit.events import LevelSet, QuickHitFrame, StringShown

KEY_FRAMES = 10
READING_KEYS = 2  # reading a new string takes as long as pressing this many keys


class QuickHitBot:
    def __init__(self, bus: EventBus) -> None:
        self._bus = bus
        self._frame_seconds = 1.0
        self._key_frames = KEY_FRAMES
        self._next_key_frame = 0
        bus.subscribe(GameStarted, self._on_start)
        bus.subscribe(LevelSet, self._on_level)
        bus.subscribe(StringShown, self._on_string)
        bus.subscribe(QuickHitFrame, self._on_frame)

    def _on_start(self, game: GameStarted) -> None:
        self._frame_seconds = game.frame_seconds
        self._bus.publish(Start())

    def _on_level(self, level: LevelSet) -> None:
        """Type faster if the level's time is too short for the usual pace."""
        keys = level.strings * (READING_KEYS + level.length + 1)
        self._key_frames = min(KEY_FRAMES, int(level.seconds / self._frame_seconds / keys))

    def _on_string(self, shown: StringShown) -> None:
        self._next_key_frame = shown.frame + READING_KEYS * self._key_frames

    def _on_frame(self, frame: QuickHitFrame) -> None:
        if not frame.string or frame.frame < self._next_key_frame:
            return
        self._next_key_frame = frame.frame + self._key_frames
        if not frame.string.startswith(frame.typed):  # a person has pressed a key too
            self._bus.publish(Erase())
        elif rest := frame.string.removeprefix(frame.typed):
            self._bus.publish(Type(rest[0] if self._key_frames else rest))
        else:
            self._bus.publish(Answer())
