from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from pacman.app.game_list import new_seed, view_of
from pacman.app.logged_games import game_from_header
from pacman.app.score_files import file_for
from pacman.app.screens.scores import end_screen, keep_if_best
from pacman.app.screens.stage import Activity, Stage
from pacman.app.wiring import wire
from pacman.bots.players import Player
from pacman.bus import GameStarted
from pacman.bus.view_updates import BestScoreKnown
from pacman.commands.desktop import Leave
from pacman.game import Game
from pacman.logbook.lines import as_read_back
from pacman.runtime.history import NO_HISTORY, History, wait_for_first_move
from pacman.ui.pages.game_page import GamePage


@dataclass(eq=False)
class Playing(Activity):
    """One game. Making one raises InputError if its files cannot be played."""

    new_game: Callable[[int], Game]  # from a fresh seed, which it need not use
    home: Activity | None
    bot: Player | None = None
    scored: bool = True
    overlay: bool = False
    past: History = NO_HISTORY
    paused: bool = False  # where the past ends
    map_path: Path | None = None

    def __post_init__(self) -> None:
        self.game = self.new_game(new_seed())
        self.header: GameStarted = self.game.header()

    def again(self, rules: str | None = None) -> "Playing":
        if rules is None:
            return replace(self)
        header = {**as_read_back(self.header), "rules": rules}
        return replace(
            self,
            new_game=lambda seed: game_from_header({**header, "seed": seed}, "the game"),
            past=NO_HISTORY,
            paused=False,
        )

    async def run(self, stage: Stage) -> Activity | None:
        bus, game = stage.bus, self.game
        log = stage.open_log(game)
        players = [self.bot] if self.bot else []
        simulation = wire(game, bus, log=log.log, players=players, history=self.past)
        simulation.controls.overlay = self.overlay
        if self.paused:
            wait_for_first_move(bus, simulation.controls, self.past)
        view = view_of(game.name)
        view.listen(bus, stage.speaker, silent_until=self.past.last_frame)
        page = GamePage(bus, view, Leave() if self.editing or not self.home else None)
        stage.shell.show(page)
        scores = file_for(self.header, stage.user.warn) if self.scored and not self.bot else None
        if scores:
            bus.publish(BestScoreKnown(scores.read().best))

        await stage.present(simulation, game.frame_seconds)
        log.conclude()
        if game.outcome != "running":
            await end_screen(stage, game, page, scores, patient=self.home is not None)
        elif scores:
            keep_if_best(stage, game, scores)
        return self.home
