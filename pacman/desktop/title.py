import secrets

from pacman.bots.autopilot import Autopilot
from pacman.bus import EventBus
from pacman.desktop.scores import best_scores
from pacman.desktop.stage import Activity, Stage
from pacman.games.maze.loading import load_game
from pacman.games.maze.state import READY_FRAMES
from pacman.runtime.simulation import Simulation
from pacman.runtime.take_over import Past
from pacman.ui.pages.title_page import TitlePage

NO_WAIT = Past(READY_FRAMES, {})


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
                Autopilot(bus)
                await stage.present(Simulation(game, bus, NO_WAIT), game.frame_seconds)
