import secrets

from pacman import load_game
from pacman.app.game_list import PACMAN
from pacman.app.score_files import usual_file
from pacman.app.screens.screen import Screen
from pacman.app.screens.session import Session
from pacman.app.wiring import wire
from pacman.bots.autopilot import Autopilot
from pacman.bus import EventBus
from pacman.rules.sets import RULE_SETS
from pacman.rules.state import READY_FRAMES
from pacman.runtime.history import History
from pacman.ui.pages.title_page import TitlePage

DEMO_RULES = "extended"
NO_WAIT = History(READY_FRAMES, {})


class TitleScreen(Screen):
    """The autopilot plays behind the title on a private bus, so it is not heard or logged."""

    async def run(self, session: Session) -> None:
        session.gui.show(page := TitlePage(session.title_choices))
        session.gui.refresh(1)  # draw the choices now, before the game behind them has loaded
        warn = session.settings.warn
        page.best = {rules: usual_file(PACMAN, rules, warn).read().best for rules in RULE_SETS}
        while not session.stopping:
            game = load_game(rules=DEMO_RULES, seed=secrets.randbits(32))
            with EventBus.private().scope() as bus:
                page.watch(bus)
                simulation = wire(game, bus, players=[Autopilot], history=NO_WAIT)
                await session.play(simulation, game.frame_seconds)
