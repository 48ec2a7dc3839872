from pacman.bus import EventBus, Jumped, LevelCleared
from pacman.bus.jumps import Redraw
from pacman.bus.view_updates import ControlsChanged, ReplayOpened
from pacman.commands.replay import Seek, SeekDeath, TakeOver
from pacman.runtime.controls import Controls
from pacman.runtime.pacing import NextTick
from pacman.runtime.recording import Recording
from pacman.runtime.removed_pellets import pellets_removed_by

TOP_SPEED = 16


class Playback:
    """Publishes a recorded game's events as a simulation would, but can go to any frame."""

    def __init__(self, recording: Recording, bus: EventBus) -> None:
        self.controls = Controls(bus, TOP_SPEED)
        self.taken_over = False
        self._bus = bus
        self.recording = recording.branch()
        self._game = self.recording.game
        self.frame_seconds = self._game.frame_seconds
        self.frames_before_death = self.recording.frames_before_death
        self.timeline = self._timeline()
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
        recording, publish, self._bus.frame = self.recording, self._bus.publish, frame
        if self._shown is None and frame == 1:
            recording.go_to(0)
            publish(Redraw())
        if (self._shown or 0) == frame - 1:
            events = recording.next_frame()
            removed = pellets_removed_by(recording.commands.get(frame, ()))
            for message in (*events, *removed, self._game.picture()):
                publish(message)
        else:
            recording.go_to(frame)
            publish(recording.redraw(live=False))
            publish(Jumped(frame=frame))
        self._shown = frame
        self._publish_overlay()

    def _timeline(self) -> ReplayOpened:
        recording = self.recording
        if not recording.last_frame:
            raise recording.log.error("the game stopped before its first frame")
        deaths = (event.frame for event in recording.deaths)
        cleared = (event.frame for event in recording.milestones if isinstance(event, LevelCleared))
        return ReplayOpened(recording.last_frame, tuple(deaths), tuple(cleared), self.frame_seconds)

    def _publish_overlay(self) -> None:
        if self.controls.overlay and self._shown and (overlay := self._game.overlay()):
            self._bus.publish(overlay)
