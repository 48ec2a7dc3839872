from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

from pacman.app.game_list import new_seed, view_of
from pacman.app.ghost_players import GhostBots, ghost_players
from pacman.app.logged_games import game_from_header
from pacman.app.saved_game import Resume
from pacman.app.score_files import file_for, is_high_score
from pacman.app.score_logs import save_score_and_log, score_when_left
from pacman.app.screens.game_over import GameEnd
from pacman.app.screens.screen import Screen
from pacman.app.screens.session import Session
from pacman.app.wiring import OpenLog, wire
from pacman.bots.players import Player
from pacman.bus import Event, EventBus, FrameAdvanced, GameStarted
from pacman.bus.score_events import PracticeBegan, ScoreCounts
from pacman.bus.view_updates import BestScoreKnown
from pacman.commands import Command
from pacman.commands.command import GameCommand
from pacman.commands.desktop import Leave
from pacman.game import Game
from pacman.locale.translation import _
from pacman.logbook.lines import as_read_back
from pacman.logbook.log_file import can_cut_back
from pacman.runtime.history import NO_HISTORY, History, wait_for_first_move
from pacman.runtime.played_game import PlayedGame
from pacman.runtime.recording import Recording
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
    paused: bool = False  # whether to pause at the end of `history`, or where the game resumes
    map_path: Path | None = None
    table: str | None = None  # the name of a score table of its own
    resume: Resume | None = None
    ghost_bots: GhostBots | None = None
    forgiven: ClassVar[tuple[type[GameCommand], ...]] = ()  # the game may refuse these, and go on

    def __post_init__(self) -> None:
        if self.resume:
            self._played = self.resume.played.fork_at(self.resume.frame)
        else:
            self._played = PlayedGame(self.new_game(new_seed()))
        self.game = self._played.game
        self._ghost_players = ghost_players(self.game, self.ghost_bots)
        self._practice = bool(self.resume and self.resume.practice)
        self.header: GameStarted = self.game.header()
        self.editor = self.home.editor if self.home else None

    def restarted(self, rules: str | None = None) -> "GameScreen":
        if rules is None and self.resume and not self.resume.on_restart:
            return replace(self, resume=None, paused=False)
        if rules is None:
            return replace(self)
        header = {**as_read_back(self.header), "rules": rules}
        return replace(
            self,
            new_game=lambda seed: game_from_header({**header, "seed": seed}, "the game"),
            history=NO_HISTORY,
            paused=False,
            resume=None,
        )

    def reloaded(self) -> "GameScreen":
        return self if self.resume else self.restarted()

    def new_page(self, bus: EventBus, view: type[GameView], escape: Command | None) -> GamePage:
        return GamePage(bus, view, escape)

    def recording(self, session: Session) -> Recording:
        return Recording.of(self._played, str(session.logs.path or "the game"))

    def would_lose_game(self, session: Session) -> bool:
        return self._in_progress and not (session.logs.path and session.logs.path.is_file())

    async def run(self, session: Session) -> Screen | None:
        bus, game, played = session.bus, self.game, self._played
        scores = file_for(self.header, session.settings.warn, self.table) if self._counts else None
        saved = self.resume.log if self.resume and self.resume.same_log else None
        replaced = score_when_left(game, scores.read(), saved) if scores and saved else None
        log = self._open_log(session)
        if log and session.logs.path:
            session.logs.announce(session.logs.path)
        # A pipe cannot take lines back, so a rewind ends its log, and the game goes on in another.
        piped, needs_new_log = bool(log and not can_cut_back(log.file)), False

        def holds_rewind() -> bool:
            return session.gui.holds("rewind") and not self.bot

        def rewinds() -> bool:
            nonlocal needs_new_log
            if piped and game.frame and holds_rewind():
                needs_new_log = True
                simulation.controls.stop()
            return not piped and holds_rewind()

        players = [self.bot] if self.bot else []
        simulation = wire(
            played,
            bus,
            log=log,
            players=[*players, *self._ghost_players],
            history=self.history,
            rewinds=rewinds,
            forgiven=self.forgiven,
        )
        simulation.controls.overlay = self.overlay
        past = History(game.frame, played.commands) if self.resume else self.history
        if self.paused:
            wait_for_first_move(bus, simulation.controls, past)
        view = view_of(game.name)
        view.add_sound(bus, session.speaker, silent_until=past.last_frame)
        page = self.new_page(bus, view, Leave() if self.editor or not self.home else None)
        session.gui.show(page)
        if scores:
            bus.publish(BestScoreKnown(scores.read().best))
        self._follow_scoring(session)

        def save_unfinished_score() -> None:
            if scores and not self._practice and is_high_score(game, scores):
                initials = session.settings.preferences.initials
                save_score_and_log(game, scores, initials, session.logs.path, replaced)

        try:
            await session.play(simulation, game.frame_seconds)
        except BaseException:
            save_unfinished_score()
            raise
        session.logs.drop_old_logs()
        path = session.logs.path
        session.say_result(game, path)
        if needs_new_log and game.outcome == "running":
            return self._from_frame(game.frame, None, paused=False)
        scores = None if self._practice else scores
        if game.outcome == "running":
            save_unfinished_score()
            if self._in_progress and not self.would_lose_game(session):
                session.gui.notify(_("You can continue that game from My games."))
            return self.home
        end = GameEnd(session, played, page, self.home)
        if frame := await end.run(scores, path, replaced, holds_rewind, practice=self._practice):
            return self._from_frame(frame, path, paused=not holds_rewind())
        return self.home

    @property
    def _in_progress(self) -> bool:
        """Whether a person has a game to lose. A trial of an editor's maze is not one."""
        begun = bool(self._played.commands or self.game.state.score)
        return begun and self.game.outcome == "running" and not (self._has_bots or self.editor)

    @property
    def _has_bots(self) -> bool:
        return bool(self.bot or self.ghost_bots)

    def _open_log(self, session: Session) -> OpenLog | None:
        if not self.resume:
            return session.logs.open(self.game)
        if self.resume.log and self.resume.same_log:
            return session.logs.reopen(self.resume.log, self.game)
        return session.logs.open_copy(self._played, self.resume.log)

    def _follow_scoring(self, session: Session) -> None:
        """Put in the log whether the game earns a high score, and tell the player when it stops."""
        bus = session.bus

        def on_start(event: Event) -> None:
            stop_waiting()
            if self._practice:
                bus.publish(PracticeBegan(frame=self.game.frame))
            elif self._counts and not self.resume:
                bus.publish(ScoreCounts(self.table))

        def on_practice(event: PracticeBegan) -> None:
            self._practice = True
            if self._counts:
                bus.publish(BestScoreKnown(0))  # so that the score is not shown as the best
                session.gui.notify(_("This game is now practice, and earns no high score."))

        # A resumed game's log takes lines only from its first picture on.
        stop_waiting = bus.subscribe(FrameAdvanced if self.resume else GameStarted, on_start)
        bus.subscribe(PracticeBegan, on_practice)

    def _from_frame(self, frame: int, log: Path | None, *, paused: bool) -> "GameScreen":
        """Return this game as it was at `frame`, for the player to practise, with a new log."""
        resume = Resume(self._played, frame, log, scored=self._counts)
        return replace(self, resume=resume, paused=paused, bot=None)

    @property
    def _counts(self) -> bool:
        return self.scored and not self._has_bots and (not self.resume or self.resume.scored)
