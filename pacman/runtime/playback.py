from typing import NamedTuple

from pacman.bus import Event, EventBus, GameOver, LevelCleared, LifeLost
from pacman.bus.view_updates import ControlsChanged, Jumped, ReplayOpened, ViewUpdate
from pacman.commands.replay import ReplayCommand
from pacman.game import Game
from pacman.runtime.controls import Controls
from pacman.runtime.pacing import NextTick
from pacman.runtime.recording import Recording

CHECKPOINT_FRAMES = 500  # the most that a seek has to play
TOP_SPEED = 16
RUN_UP_SECONDS = 3.05  # before a death

# What a keyframe does not tell views after a jump: the latest of each lasting event, by ghost.
Memory = dict[tuple[type, str], Event]


class Checkpoint(NamedTuple):
    snapshot: object
    memory: Memory


class Playback:
    """Publishes a recorded game's events as a simulation would, but can go to any frame."""

    def __init__(self, recording: Recording[Game], bus: EventBus) -> None:
        self.controls = Controls(bus, TOP_SPEED)
        self.taken_over = False
        self._recording = recording
        self._bus = bus
        self._game = recording.new_game()
        self.frame_seconds = self._game.frame_seconds
        self.run_up_frames = round(RUN_UP_SECONDS / self.frame_seconds)
        self._memory: Memory = {}
        self._checkpoints = [Checkpoint(self._game.snapshot(), {})]
        self._ending: list[GameOver] = []
        self.outline = self._survey()
        self._shown: int | None = None
        self._destination: int | None = 1
        bus.subscribe(ReplayCommand, lambda c: c.execute(self))  # type: ignore[type-abstract]
        bus.subscribe(ControlsChanged, lambda _: self._publish_overlay())

    @property
    def frame(self) -> int:
        """The frame shown, or about to be."""
        return self._game.frame if self._destination is None else self._destination

    def seek(self, frame: int) -> None:
        """It happens on the next tick, so that a drag's many seeks cost one."""
        self._destination = min(max(frame, 1), self.outline.last_frame)

    def seek_death(self, forward: bool) -> None:
        run_ups = [death - self.run_up_frames for death in self.outline.deaths]
        if forward:
            found = [frame for frame in run_ups if frame > self.frame][:1]
        else:  # just after one run-up begins, "back" means the one before
            before = self.frame - self.run_up_frames // 6
            found = [frame for frame in run_ups if frame < before][-1:]
        if found:
            self.seek(found[0])

    def take_over(self) -> None:
        if not (self._ending and self.frame == self.outline.last_frame):
            self.taken_over = True
            self.controls.stop()

    async def run(self, next_tick: NextTick) -> None:
        self._bus.publish(self.outline)
        self.controls.announce()
        while not self.controls.stop_request:
            await self.tick()
            await next_tick()

    async def tick(self) -> None:
        controls = self.controls
        if controls.steps:
            self.seek(self.frame + controls.steps)
            controls.steps = 0
        if controls.take_turn() and self._destination is None:
            if self.frame == self.outline.last_frame:
                controls.paused, controls.flowing = True, False
                controls.announce()
            else:
                self.seek(self.frame + 1)
        destination, self._destination = self._destination, None
        if destination is not None and destination != self._shown:
            events = self._advance() if self._shown == destination - 1 else self._jump(destination)
            self._shown = destination
            for event in (*events, self._game.picture()):
                self._bus.publish(event)
            self._publish_overlay()
        await self._bus.drain()

    def finish(self, error: BaseException | None = None) -> None:
        """A replay has no log to close."""

    def _survey(self) -> ReplayOpened:
        """Play it all once, to find the deaths and to leave checkpoints."""
        deaths, cleared = [], []
        for events in self._recording.play(self._game):
            self._remember(events)
            deaths += [event.frame for event in events if isinstance(event, LifeLost)]
            cleared += [event.frame for event in events if isinstance(event, LevelCleared)]
            self._ending = [event for event in events if isinstance(event, GameOver)]
            if self._game.frame % CHECKPOINT_FRAMES == 0:
                self._checkpoints.append(Checkpoint(self._game.snapshot(), dict(self._memory)))
        if not self._game.frame:
            raise self._recording.log.error("the game stopped before its first frame")
        return ReplayOpened(self._game.frame, tuple(deaths), tuple(cleared))

    def _advance(self) -> list[Event]:
        events = self._recording.play_frame(self._game)
        self._remember(events)
        return events

    def _jump(self, frame: int) -> list[Event | ViewUpdate]:
        snapshot, memory = self._checkpoints[frame // CHECKPOINT_FRAMES]
        self._game.restore(snapshot)
        self._memory = dict(memory)
        while self._game.frame < frame:
            self._advance()
        ending = self._ending if frame == self.outline.last_frame else []
        return [Jumped(), self._game.keyframe(), *self._memory.values(), *ending]

    def _remember(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, self._game.lasting_events):
                self._memory[type(event), getattr(event, "ghost", "")] = event

    def _publish_overlay(self) -> None:
        if self.controls.overlay and self._shown is not None and (cue := self._game.overlay()):
            self._bus.publish(cue)
