import secrets

from pacman import load_game
from pacman.app.screens.scores import best_scores
from pacman.app.screens.stage import Activity, Stage
from pacman.app.wiring import wire
from pacman.bots.autopilot import Autopilot
from pacman.bus import EventBus
from pacman.rules.state import READY_FRAMES
from pacman.runtime.history import History
from pacman.ui.pages.title_page import TitlePage

NO_WAIT = History(READY_FRAMES, {})


class Title(Activity):
    """The autopilot's games have a bus of their own, so they are not heard, logged or scored."""

    async def run(self, stage: Stage) -> None:
        stage.shell.show(page := TitlePage())
        stage.shell.refresh(1)  # the choices need not wait for the game behind them to load
        page.best = best_scores(stage)
        while not stage.stopping:
            game = load_game(rules="extended", seed=secrets.randbits(32))
            with EventBus.private().scope() as bus:
                page.watch(bus)
                simulation = wire(game, bus, players=[Autopilot], history=NO_WAIT)
                await stage.present(simulation, game.frame_seconds)
