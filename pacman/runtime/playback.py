from pacman.bus import Event, EventBus, GameOver, LevelCleared, LifeLost
from pacman.bus.view_updates import ControlsChanged, Jumped, ReplayOpened, ViewUpdate
from pacman.commands.replay import Seek, SeekDeath, TakeOver
from pacman.game import Snapshot
from pacman.runtime.controls import Controls
from pacman.runtime.pacing import NextTick
from pacman.runtime.recording import Recording

CHECKPOINT_FRAMES = 500  # a seek plays at most this many frames
TOP_SPEED = 16
SECONDS_BEFORE_DEATH = 3.05  # where a seek to a death lands

# The latest of each of the game's `lasting_events`, by type and ghost, and its `GameOver`. Views
# get these again after a seek, because a keyframe does not include them.
LastingEvents = dict[tuple[type, str], Event]


class Playback:
    """Publishes a recorded game's events as a simulation would, but can go to any frame."""

    def __init__(self, recording: Recording, bus: EventBus) -> None:
        self.controls = Controls(bus, TOP_SPEED)
        self.taken_over = False
        self._recording = recording
        self._bus = bus
        self._game = recording.new_game()
        self.frame_seconds = self._game.frame_seconds
        self.frames_before_death = round(SECONDS_BEFORE_DEATH / self.frame_seconds)
        self._lasting: LastingEvents = {}
        self._checkpoints: list[tuple[Snapshot, LastingEvents]] = [(self._game.snapshot(), {})]
        self.timeline = self._scan()
        self._ends_the_game = self._game.outcome != "running"
        self._shown: int | None = None
        self._destination: int | None = 1
        bus.subscribe(Seek, lambda command: self.seek(command.to))
        bus.subscribe(SeekDeath, self._seek_death)
        bus.subscribe(TakeOver, self._take_over)
        bus.subscribe(ControlsChanged, lambda _: self._publish_overlay())

    @property
    def frame(self) -> int:
        """The frame that is shown, or that the next tick will show."""
        return self._game.frame if self._destination is None else self._destination

    def seek(self, frame: int) -> None:
        """Go to `frame` on the next tick. Of the many seeks of a drag, only the last is played."""
        self._destination = min(max(frame, 1), self.timeline.last_frame)

    async def run(self, next_tick: NextTick) -> None:
        self._bus.publish(self.timeline)
        self.controls.publish()
        while not self.controls.stop_request:
            await self.tick()
            await next_tick()

    async def tick(self) -> None:
        """Show the frame of the last seek, or else the next frame. Pause at the end."""
        controls = self.controls
        if controls.steps:
            self.seek(self.frame + controls.steps)
            controls.steps = 0
        if controls.start_tick() and self._destination is None:
            if self.frame == self.timeline.last_frame:
                controls.paused, controls.in_motion = True, False
                controls.publish()
            else:
                self.seek(self.frame + 1)
        destination, self._destination = self._destination, None
        if destination is not None and destination != self._shown:
            self._show(destination)
        await self._bus.drain()

    def finish(self, error: BaseException | None = None) -> None:
        """Do nothing: a replay has no log to close."""

    def _seek_death(self, command: SeekDeath) -> None:
        starts = [death - self.frames_before_death for death in self.timeline.deaths]
        if command.forward:
            found = [frame for frame in starts if frame > self.frame][:1]
        else:  # skip a start that was passed only just now, so that a second press goes further
            before = self.frame - self.frames_before_death // 6
            found = [frame for frame in starts if frame < before][-1:]
        if found:
            self.seek(found[0])

    def _take_over(self, command: TakeOver) -> None:
        if not (self._ends_the_game and self.frame == self.timeline.last_frame):
            self.taken_over = True
            self.controls.stop()

    def _show(self, frame: int) -> None:
        events = self._advance() if self._shown == frame - 1 else self._jump_to(frame)
        self._shown = frame
        for event in (*events, self._game.picture()):
            self._bus.publish(event)
        self._publish_overlay()

    def _scan(self) -> ReplayOpened:
        """Play the whole recording once, to find the deaths and to save checkpoints."""
        deaths, cleared = [], []
        for events in self._recording.play(self._game):
            self._remember(events)
            deaths += [event.frame for event in events if isinstance(event, LifeLost)]
            cleared += [event.frame for event in events if isinstance(event, LevelCleared)]
            if self._game.frame % CHECKPOINT_FRAMES == 0:
                self._checkpoints.append((self._game.snapshot(), dict(self._lasting)))
        if not self._game.frame:
            raise self._recording.log.error("the game stopped before its first frame")
        return ReplayOpened(self._game.frame, tuple(deaths), tuple(cleared))

    def _advance(self) -> list[Event]:
        events = self._recording.play_frame(self._game)
        self._remember(events)
        return events

    def _jump_to(self, frame: int) -> list[Event | ViewUpdate]:
        snapshot, lasting = self._checkpoints[frame // CHECKPOINT_FRAMES]
        self._game.restore(snapshot)
        self._lasting = dict(lasting)
        while self._game.frame < frame:
            self._advance()
        return [Jumped(), self._game.keyframe(), *self._lasting.values()]

    def _remember(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, (GameOver, self._game.lasting_events)):
                self._lasting[type(event), getattr(event, "ghost", "")] = event

    def _publish_overlay(self) -> None:
        if self.controls.overlay and self._shown and (overlay := self._game.overlay()):
            self._bus.publish(overlay)
