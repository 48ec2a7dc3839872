"""A simulation for a person: it can begin in the middle of a game, and run backward."""

from collections.abc import Callable
from fractions import Fraction

from pacman.bus import Event, EventBus
from pacman.bus.score_events import PracticeBegan
from pacman.bus.view_updates import ControlsChanged, Jumped
from pacman.commands.command import GameCommand
from pacman.files import InputError
from pacman.runtime.history import History
from pacman.runtime.played_game import PlayedGame
from pacman.runtime.simulation import Simulation

REWIND_SPEED = 2  # frames a tick


class PracticeSimulation(Simulation):
    """Publishes `PracticeBegan` when the game is rewound, or a frame is slowed or stepped."""

    def __init__(
        self,
        played: PlayedGame,
        bus: EventBus,
        history: History,
        rewinds: Callable[[], bool],
        forgiven: tuple[type[GameCommand], ...],
    ) -> None:
        """`rewinds` is asked on each tick whether time is to run backward.

        If the game refuses a command of a `forgiven` kind, the frame is played without those.
        """
        super().__init__(played.game, bus, history)
        self._played = played
        self._rewinds = rewinds
        self._rewinding = self._practice = False
        self._forgiven = forgiven

    def begin(self) -> None:
        super().begin()
        if self._game.frame:
            self._publish_jump()

    async def tick(self) -> None:
        was_rewinding, self._rewinding = self._rewinding, self._rewinds() and not self._catching_up
        if self._rewinding:
            self._rewind()
            await self._bus.drain()
            return
        if was_rewinding:
            # Of the keys that were pressed meanwhile, only each player's last is still meant.
            self._queued[:] = {type(command): command for command in self._queued}.values()
            self.controls.publish()
        await super().tick()

    def _rewind(self) -> None:
        self.controls.paused = False
        # Above normal speed a game is silent.
        self._bus.publish(ControlsChanged(False, Fraction(REWIND_SPEED), self.controls.overlay))
        frame = max(1, self._history.last_frame, self._game.frame - REWIND_SPEED)
        if frame < self._game.frame:
            self._played.cut_back_to(frame)
            self._publish_jump()
            self._begin_practice()  # each time, because the log has just lost its last lines

    def _play(self, commands: list[GameCommand]) -> list[Event]:
        controls = self.controls
        if not self._practice and (controls.speed < 1 or not controls.in_motion):
            self._begin_practice()
        try:
            events = super()._play(commands)
        except InputError:
            if not any(isinstance(command, self._forgiven) for command in commands):
                raise
            # The list is changed in place, because the caller logs what is left in it.
            commands[:] = [each for each in commands if not isinstance(each, self._forgiven)]
            events = super()._play(commands)
        self._played.add_frame(events, commands)
        return events

    def _begin_practice(self) -> None:
        self._practice = True
        self._bus.publish(PracticeBegan(frame=self._game.frame))

    def _publish_jump(self) -> None:
        for message in (Jumped(live=True), *self._played.events_after_jump(), self._game.picture()):
            self._bus.publish(message)
        self._publish_overlay()
