"""Reads each string and types it, at the pace of a good typist."""

from pacman.bus import EventBus, GameStarted
from pacman.commands.start import Start
from pacman.games.quickhit.commands import Answer, Erase, Type
from pacman.games.quickhit.events import LevelSet, QuickHitFrame, StringShown

KEY_FRAMES = 10
READING_KEYS = 2  # it looks at a new string for as long as this many keys take


class QuickHitBot:
    def __init__(self, bus: EventBus) -> None:
        self._bus = bus
        self._frame_seconds = 1.0
        self._key_frames = KEY_FRAMES
        self._due = 0
        bus.subscribe(GameStarted, self._on_start)
        bus.subscribe(LevelSet, self._on_level)
        bus.subscribe(StringShown, self._on_string)
        bus.subscribe(QuickHitFrame, self._on_frame)

    def _on_start(self, game: GameStarted) -> None:
        self._frame_seconds = game.frame_seconds
        self._bus.publish(Start())

    def _on_level(self, level: LevelSet) -> None:
        """It hurries if a config's level is too short for its usual pace."""
        keys = level.strings * (READING_KEYS + level.length + 1)
        self._key_frames = min(KEY_FRAMES, int(level.seconds / self._frame_seconds / keys))

    def _on_string(self, shown: StringShown) -> None:
        self._due = shown.frame + READING_KEYS * self._key_frames

    def _on_frame(self, now: QuickHitFrame) -> None:
        if not now.string or now.frame < self._due:
            return
        self._due = now.frame + self._key_frames
        if not now.string.startswith(now.typed):  # someone who is watching has touched a key
            self._bus.publish(Erase())
        elif rest := now.string.removeprefix(now.typed):
            self._bus.publish(Type(rest[0] if self._key_frames else rest))
        else:
            self._bus.publish(Answer())
