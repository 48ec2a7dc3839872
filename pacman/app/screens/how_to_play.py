from collections.abc import Callable

from pacman.app.lessons import LESSONS, game_for
from pacman.app.screens.screen import Screen
from pacman.app.screens.session import Session
from pacman.app.screens.title import TitleScreen
from pacman.app.wiring import wire
from pacman.bus import EventBus
from pacman.commands import Command, Move, Pause, Step, TogglePause
from pacman.commands.control import ChangeSpeed
from pacman.commands.desktop import Leave
from pacman.locale.translation import N_
from pacman.rules.state import READY_FRAMES
from pacman.runtime.recording import Recording
from pacman.ui.how_to_play.keys_page import KeysPage
from pacman.ui.how_to_play.lesson_page import Lesson, LessonPage
from pacman.ui.how_to_play.tabs import Tabs

TITLES = (N_("KEYS"), *(lesson.title for lesson in LESSONS))
UNTIL_PLAY = READY_FRAMES - 1  # all but the last frame of READY!
END_SECONDS = 1.5  # for which a catch is shown, before the lesson begins again


class HowToPlayScreen(Screen):
    """One tab of How to play. A lesson is played on a private bus, so it is not logged."""

    def __init__(self, tab: int, show: Callable[[int], Command]) -> None:
        """`show` gives the command that opens another tab."""
        self.home = TitleScreen()
        self._tabs = Tabs(TITLES, tab, show)
        self._lesson = LESSONS[tab - 1] if tab else None

    async def run(self, session: Session) -> Screen | None:
        if self._lesson:
            await self._play(session, self._lesson)
        else:
            session.gui.show(KeysPage(self._tabs, Leave()))
            await session.wait_while(lambda: True)
        return self  # a lesson begins again after a catch

    async def _play(self, session: Session, lesson: Lesson) -> None:
        game = game_for(lesson)
        with EventBus.private().scope() as bus:
            for kind in (Move, Pause, TogglePause, Step, ChangeSpeed):
                session.bus.subscribe(kind, bus.publish)
            simulation = wire(game, bus, past=Recording(game, last_frame=UNTIL_PLAY))
            simulation.controls.overlay = True  # so that the targets are published
            simulation.wait_for_first_move()
            page = LessonPage(bus, lesson, self._tabs, Leave())
            page.view.add_sound(bus, session.speaker, silent_until=READY_FRAMES)
            session.gui.show(page)
            await session.play(simulation, game.frame_seconds)
            ends = session.clock() + END_SECONDS
            await session.wait_while(lambda: session.clock() < ends or session.gui.panels)
