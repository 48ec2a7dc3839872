from collections.abc import Sequence

from pacman.app.score_files import usual_file
from pacman.app.screens.screen import Screen
from pacman.app.screens.session import Session
from pacman.app.wiring import wire
from pacman.bus import EventBus, FrameAdvanced
from pacman.commands.desktop import Leave
from pacman.loading.game_list import PACMAN, loader_of, new_seed, view_of
from pacman.loading.players import player_for
from pacman.rules.state import READY_FRAMES
from pacman.runtime.recording import Recording
from pacman.ui.pages.title_page import Choice, Choose, Demo, TitlePage

# A game is loaded only when the selection has rested this long, so that moving it stays smooth.
REST_SECONDS = 0.2


class TitleScreen(Screen):
    """The autopilot plays the selected game on a private bus, so it is not heard or logged."""

    heading = "PACMAN-BUS"
    setting = "last_choice"  # the field of `Preferences` that remembers the choice

    def choices(self, session: Session) -> Sequence[Choice]:
        return session.title_choices

    async def run(self, session: Session) -> None:
        choices, last = self.choices(session), getattr(session.settings.preferences, self.setting)
        page = TitlePage(self.heading, choices, last, Leave() if self.home else None)
        session.bus.subscribe(Choose, lambda chosen: self.choose(session, chosen.choice))
        session.gui.show(page)
        session.gui.refresh(1)  # draw the choices now, before the game behind them has loaded
        page.best = {
            choice.name: usual_file(demo.game, demo.rules, session.settings.warn).read().best
            for choice in choices
            if choice.name and (demo := choice.demo)
        }
        playing = next(choice.demo for choice in choices if choice.demo)
        while not session.stopping:
            playing = page.selected.demo or playing
            await _play(session, page, playing)

    @classmethod
    def choose(cls, session: Session, choice: Choice) -> None:
        """Remember the choice, unless it only goes back, and carry it out."""
        is_new = getattr(session.settings.preferences, cls.setting) != choice.stored_name
        if is_new and not isinstance(choice.command, Leave):
            session.settings.change(cls.setting, choice.stored_name)
        session.bus.publish(choice.command)


async def _play(session: Session, page: TitlePage, demo: Demo) -> None:
    """Play `demo` until it ends, or until the selection rests on a choice that has another."""
    game = loader_of(demo.game).load(None, None, demo.rules, (demo.seed or new_seed)())
    selected, since = page.selected, session.clock()

    def follow_selection(frame: FrameAdvanced) -> None:
        nonlocal selected, since
        if page.selected is not selected:
            selected, since = page.selected, session.clock()
        elif selected.demo not in (None, demo) and session.clock() - since >= REST_SECONDS:
            simulation.controls.stop()

    with EventBus.private().scope() as bus:
        page.watch(bus, view_of(demo.game))
        bus.subscribe(FrameAdvanced, follow_selection)
        autopilot = player_for(demo.game, "autopilot")
        ready = Recording(game, last_frame=READY_FRAMES) if demo.game == PACMAN else None
        simulation = wire(game, bus, players=[autopilot], past=ready)
        await session.play(simulation, game.frame_seconds)
