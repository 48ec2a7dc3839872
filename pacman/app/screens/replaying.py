from collections.abc import Callable

from pacman.app.game_list import view_of
from pacman.app.screens.playing import Playing
from pacman.app.screens.stage import Activity, Stage
from pacman.commands.desktop import Leave
from pacman.game import Game
from pacman.runtime.playback import Playback
from pacman.runtime.recording import Recording
from pacman.ui.pages.game_page import ReplayPage


class Replaying(Activity):
    def __init__(
        self,
        recording: Recording[Game],
        home: Activity | None,
        cue: Callable[[Playback], object] | None = None,
    ) -> None:
        """`cue` winds the playback to its start, and sets its controls."""
        self._recording, self.home, self._cue = recording, home, cue
        self.header = recording.new_game().header()

    async def run(self, stage: Stage) -> Activity | None:
        recording, playback = self._recording, Playback(self._recording, stage.bus)
        if self._cue:
            self._cue(playback)
        view = view_of(recording.log.header["game"])
        view.listen(stage.bus, stage.speaker, silent_until=0)
        stage.shell.show(ReplayPage(stage.bus, view, None if self.home else Leave()))
        await stage.present(playback, playback.frame_seconds)
        if not playback.taken_over:
            return self.home
        return Playing(
            lambda seed: recording.new_game(),
            self.home,
            scored=False,
            overlay=playback.controls.overlay,
            past=recording.past(playback.frame),
            paused=playback.controls.paused,
        )
