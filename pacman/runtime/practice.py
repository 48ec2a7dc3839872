"""A simulation for a person: it can begin in the middle of a game, and run backward."""

from fractions import Fraction

from pacman.bus import Event, EventBus, Jumped
from pacman.bus.jumps import Branching
from pacman.bus.score_events import PracticeBegan
from pacman.bus.view_updates import ControlsChanged
from pacman.commands.command import GameCommand
from pacman.commands.control import Rewind
from pacman.files import InputError
from pacman.runtime.recording import Recording
from pacman.runtime.simulation import Simulation

REWIND_SPEED = 2  # frames a tick


class PracticeSimulation(Simulation):
    """Plays on from a recording's last frame. A rewind, slow play or a step begins practice."""

    def __init__(
        self,
        recording: Recording,
        bus: EventBus,
        forgiven: tuple[type[GameCommand], ...] = (),
        helping: tuple[type[GameCommand], ...] = (),
    ) -> None:
        """If the game refuses a command of a `forgiven` kind, the frame is played without those.

        A command of a `helping` kind begins practice.
        """
        super().__init__(recording.game, bus)
        self._recording = recording
        self._rewind_wanted = False
        self._rewinding = self._has_jumped = self._practice = False
        self._forgiven, self._helping = forgiven, helping
        bus.subscribe(Rewind, self._on_rewind)

    def begin(self) -> None:
        super().begin()
        if self._game.frame:
            self._redraw()
            self._end_jump()

    async def tick(self) -> None:
        was_rewinding, self._rewinding = self._rewinding, self._rewind_wanted
        if self._rewinding:
            self._rewind()
            await self._bus.drain()
            return
        if was_rewinding:
            # Of the keys that were pressed meanwhile, only each player's last is still meant.
            self._queued[:] = {type(command): command for command in self._queued}.values()
            self.controls.publish()
            self._end_jump()
        await super().tick()

    def finish(self, error: BaseException | None = None) -> None:
        self._end_jump()
        super().finish(error)

    def _on_rewind(self, command: Rewind) -> None:
        self._rewind_wanted = command.on

    def _begin_practice(self) -> None:
        if not self._practice:
            self._practice = True
            self._bus.publish(Branching())
            self._bus.publish(PracticeBegan(frame=self._game.frame))

    def _rewind(self) -> None:
        self.controls.paused = False
        # Above normal speed a game is silent.
        self._bus.publish(ControlsChanged(False, Fraction(REWIND_SPEED), self.controls.overlay))
        if (frame := max(1, self._game.frame - REWIND_SPEED)) < self._game.frame:
            self._begin_practice()
            self._recording.cut_back_to(frame)
            self._redraw()

    def _play(self, commands: list[GameCommand]) -> list[Event]:
        is_helped = any(isinstance(command, self._helping) for command in commands)
        if is_helped or self.controls.speed < 1 or not self.controls.in_motion:
            self._begin_practice()
        try:
            return self._recording.add_frame(commands)
        except InputError:
            if not any(isinstance(command, self._forgiven) for command in commands):
                raise
            # The list is changed in place, because the caller logs what is left in it.
            commands[:] = [each for each in commands if not isinstance(each, self._forgiven)]
            return self._recording.add_frame(commands)

    def _redraw(self) -> None:
        self._has_jumped, self._bus.frame = True, self._game.frame
        self._bus.publish(self._recording.redraw(live=True))
        self._publish_overlay()

    def _end_jump(self) -> None:
        if self._has_jumped:
            self._has_jumped = False
            self._bus.publish(Jumped(frame=self._game.frame))
