from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from pacman.app.game_list import new_seed, view_of
from pacman.app.logged_games import game_from_header
from pacman.app.score_files import file_for, is_high_score, save_score
from pacman.app.screens.game_over import show_game_over
from pacman.app.screens.screen import Screen
from pacman.app.screens.session import Session
from pacman.app.wiring import wire
from pacman.bots.players import Player
from pacman.bus import EventBus, GameStarted
from pacman.bus.view_updates import BestScoreKnown
from pacman.commands import Command
from pacman.commands.desktop import Leave
from pacman.game import Game
from pacman.logbook.lines import as_read_back
from pacman.runtime.history import NO_HISTORY, History, wait_for_first_move
from pacman.ui.game_view import GameView
from pacman.ui.pages.game_page import GamePage


@dataclass(eq=False)
class GameScreen(Screen):
    """Plays one game. The constructor raises InputError if the game's files cannot be played."""

    new_game: Callable[[int], Game]  # it is given a new seed, which it need not use
    home: Screen | None
    bot: Player | None = None
    scored: bool = True
    overlay: bool = False
    history: History = NO_HISTORY
    paused: bool = False  # whether to pause at the end of `history`
    map_path: Path | None = None
    table: str | None = None  # the name of a score table of its own

    def __post_init__(self) -> None:
        self.game = self.new_game(new_seed())
        self.header: GameStarted = self.game.header()
        self.editor = self.home.editor if self.home else None

    def restarted(self, rules: str | None = None) -> "GameScreen":
        if rules is None:
            return replace(self)
        header = {**as_read_back(self.header), "rules": rules}
        return replace(
            self,
            new_game=lambda seed: game_from_header({**header, "seed": seed}, "the game"),
            history=NO_HISTORY,
            paused=False,
        )

    def new_page(self, bus: EventBus, view: type[GameView], escape: Command | None) -> GamePage:
        return GamePage(bus, view, escape)

    async def run(self, session: Session) -> Screen | None:
        bus, game = session.bus, self.game
        log = session.logs.open(game)
        players = [self.bot] if self.bot else []
        simulation = wire(game, bus, log=log, players=players, history=self.history)
        simulation.controls.overlay = self.overlay
        if self.paused:
            wait_for_first_move(bus, simulation.controls, self.history)
        view = view_of(game.name)
        view.add_sound(bus, session.speaker, silent_until=self.history.last_frame)
        page = self.new_page(bus, view, Leave() if self.editor or not self.home else None)
        session.gui.show(page)
        scores = (
            file_for(self.header, session.settings.warn, self.table)
            if self.scored and not self.bot
            else None
        )
        if scores:
            bus.publish(BestScoreKnown(scores.read().best))

        await session.play(simulation, game.frame_seconds)
        session.logs.drop_old_logs()
        session.say_result(game, session.logs.path)
        if game.outcome != "running":
            await show_game_over(session, game, page, scores, waits_for_user=self.home is not None)
        elif scores and is_high_score(game, scores):
            save_score(game, scores, session.settings.preferences.initials)
        return self.home
