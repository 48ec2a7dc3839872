from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar, Literal

from pacman.app.game_log import GameFiles
from pacman.app.score_files import file_for, is_high_score, link_earlier_score, save_score
from pacman.app.screens.base_game import BaseGameScreen
from pacman.app.screens.celebrations import Celebrations
from pacman.app.screens.game_over import GameEnd, result_of
from pacman.app.session import Session
from pacman.bots.players import Player
from pacman.bots.route import Route, RouteEnded
from pacman.bus import Event, GameStarted, Jumped, Notice
from pacman.bus.jumps import Branching
from pacman.bus.score_events import GameMarked, PracticeBegan, ScoreCounts
from pacman.bus.view_updates import BestScoreKnown
from pacman.commands import Arrange, Command, SteerGhost
from pacman.commands.command import GameCommand
from pacman.commands.control import Rewind
from pacman.files.high_scores import DAILY_PREFIX, ScoreTable
from pacman.files.preferences import Preferences
from pacman.files.stored_file import StoredFile
from pacman.game import Game
from pacman.loading.game_list import new_seed, view_of
from pacman.loading.players import GhostBots, ghost_players
from pacman.locale.translation import _
from pacman.logbook.lines import as_read_back
from pacman.runtime.logged_games import game_from_header
from pacman.runtime.practice import PracticeSimulation
from pacman.runtime.recording import Recording
from pacman.ui.draw.layout import Size
from pacman.ui.draw.sprite import Sprite
from pacman.ui.input.press import Press
from pacman.ui.screen import Stack

BRUSH_SECONDS = 0.2  # a shorter press of the rewind key does not begin practice
LONG_GAME_FRAMES = 3000
HELP = (Arrange, SteerGhost)  # a game with one of these earns no high score


@dataclass(eq=False)
class GameScreen(BaseGameScreen):
    """Plays one game. The constructor raises InputError if the game's files cannot be played."""

    new_game: Callable[[int], Game]  # it is given a new seed, which it need not use
    bot: Player | None = None
    scored: bool = True
    overlay: bool = False
    paused: bool = False  # whether to wait for the first move, where the game resumes
    map_path: Path | None = None
    table: str | None = None  # the name of a score table of its own
    resume: Recording | None = None  # the game so far, at its last frame
    continued: str | None = None  # the stored name of `resume`; with none, resuming is practice
    resumes_on_restart: bool = False  # or else a restart is a new game
    ghost_bots: GhostBots | None = None
    route: Route | None = None  # to draw, for the player to follow
    is_practice: bool = False  # from its start
    kind: Literal["two_players", "trial"] | None = None
    swapped: bool = False  # of two players, the first steers the ghost
    rewinding: bool = False  # a rewind from the end of a game goes on in its retry
    forgiven: ClassVar[tuple[type[GameCommand], ...]] = ()  # the game may refuse these, and go on

    def __post_init__(self) -> None:
        resume = self.resume
        self._recording = resume.branch() if resume else Recording(self.new_game(new_seed()))
        self.game: Game = self._recording.game
        self._ghost_players = ghost_players(self.game, self.ghost_bots)
        was_practice = resume and (not self.continued or "practice_began" in resume.marks)
        self._practice = self.is_practice or bool(was_practice)
        self.route_end: RouteEnded | None = None
        if self.route and not resume:
            self._recording.way_out, self.route_end = self.route.played_in(self.game)
        self._files: GameFiles | None = None
        self._end: GameEnd | None = None
        self._celebrations: Celebrations | None = None
        self._holds_rewind = False

    @classmethod
    def taken_over(cls, start: Recording, *, paused: bool, overlay: bool = False) -> "GameScreen":
        """Return a screen on which to practise from the end of `start`, again at each restart."""
        screen = cls(lambda seed: start.new_game(), scored=False, resume=start, paused=paused)
        screen.overlay, screen.resumes_on_restart = overlay, True
        return screen

    def retried(self, frame: int, *, paused: bool) -> "GameScreen":
        """Return this game as it was at `frame`, for the player to practise."""
        start = self._recording.branch(frame)
        return replace(
            self, resume=start, continued=None, resumes_on_restart=False, paused=paused, bot=None
        )

    def restarted(self, rules: str | None = None) -> "GameScreen":
        if rules is None and self.resumes_on_restart:
            return replace(self, rewinding=False)
        header = {**as_read_back(self.game.header()), "rules": rules}

        def by_other_rules(seed: int) -> Game:
            return game_from_header({**header, "seed": seed}, "the game")

        return replace(
            self,
            new_game=by_other_rules if rules else self.new_game,
            paused=False,
            resume=None,
            continued=None,
            resumes_on_restart=False,
            rewinding=False,
        )

    @property
    def ended(self) -> Recording | None:
        """The whole game, once it is over."""
        return self._recording if self._end else None

    def would_lose_game(self) -> bool:
        return self._in_progress and not (self._files and self._files.is_saving)

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        sprites = super().sprites(size, progress, preferences)
        return self._celebrations.over(sprites, size) if self._celebrations else sprites

    def skip(self) -> bool:
        if not (self._celebrations and self._celebrations.intermission):
            return False
        self._celebrations.skip()
        return True

    def on_held(self, held: Sequence[Press]) -> list[Command]:
        if self._celebrations and self._celebrations.look_at_the_clock():
            self.changed = True
        at_once = self._practice and self.game.outcome == "running"
        holds = not self.bot and self._session.gui.holds("rewind", 0 if at_once else BRUSH_SECONDS)
        before, self._holds_rewind = self._holds_rewind, holds
        return [*([Rewind(holds)] if holds != before else []), *super().on_held(held)]

    async def run(self, session: Session) -> Stack:
        self._session = session
        self.esc_leaves = bool(session.editor or not session.stack.home)
        session.bus.subscribe(Rewind, self._on_rewind)
        if self._end:  # the player has come back from a replay or an escape
            self.watch(session.bus, view_of(self.game.name))
            self.running = False
            session.gui.show(self)
            session.bus.publish(self._recording.branch().redraw(live=False))
            frame = await self._end.ask_what_next()
        else:
            frame = await self._play(session)
        if frame:
            return session.stack.go_to(self.retried(frame, paused=not self.rewinding))
        return session.stack.pop()

    async def _play(self, session: Session) -> int | None:
        """Play the game and its ending. Return the frame that the player goes back to, if any."""
        game, warn = self.game, session.settings.warn
        scores = file_for(game, warn, self.table) if self._counts else None
        files = GameFiles(
            session.logs, session.bus, by_person=not self.bot, clock=session.clock, warn=warn
        )
        if game.frame > LONG_GAME_FRAMES:  # its log may have to be written again
            session.gui.say_busy()
        with files:
            self._open(files, scores)
            simulation = PracticeSimulation(
                self._recording, session.bus, self.forgiven, HELP if scores else ()
            )
            self._connect(session, simulation)
            self._follow_scoring(session, files, scores)
            try:
                await session.play(simulation, game.frame_seconds)
            except BaseException:
                self._save_score(session, scores, files.name, left=game.outcome == "running")
                raise
        session.say_result(game, files.log)
        if game.outcome == "running":
            self._save_score(session, scores, files.name, left=True)
            return None
        self._recording.source = files.log
        self._end = self._end_of_game(session)
        scores = None if self._practice else scores
        return await self._end.run(scores, files.name, lambda: self.rewinding)

    def _end_of_game(self, session: Session) -> GameEnd:
        result = result_of(self._recording, _("PRACTICE") if self._practice else "")
        return GameEnd(session, self._recording, self.view, result)

    def _on_rewind(self, command: Rewind) -> None:
        self.rewinding = command.on

    def _open(self, files: GameFiles, scores: StoredFile[ScoreTable] | None) -> None:
        self._files = files
        if self.continued:
            files.reopen(self.continued, self._recording)
            if scores:
                link_earlier_score(self.game, scores, self.continued)
        else:
            files.open(self.game, self._recording if self.resume else None)

    def _connect(self, session: Session, simulation: PracticeSimulation) -> None:
        """Connect the players, the picture and the sound."""
        for player in filter(None, [self.bot, *self._ghost_players]):
            player(session.bus)
        simulation.controls.overlay = self.overlay
        self.watch(session.bus, view_of(self.game.name))
        self._celebrations = Celebrations(session, self.game)
        if self.paused:
            simulation.wait_for_first_move()
            self.view.awaits_a_move = self.view.steered
            session.bus.publish(Notice(self._words_for_waiting()))
        elif day := (self.table or "").partition(DAILY_PREFIX)[2]:
            session.bus.publish(Notice(_("Today's maze: {date}").format(date=day)))
        self.view.add_sound(self.view_bus, session.speaker, silent_until=self.game.frame)
        session.gui.show(self)
        if self.rewinding:
            self._holds_rewind = session.gui.holds("rewind")
            session.bus.publish(Rewind())

    def _words_for_waiting(self) -> str:
        words = [_("Follow the green line.")] if self._recording.way_out else []
        if self.continued and self.scored and not (self._counts or self._practice):
            words.append(_("This game did not begin as one for the high scores, so it earns none."))
        if self.view.steered:
            words.append(_("The game waits for your first move."))
        return " ".join(words)

    def _follow_scoring(
        self, session: Session, files: GameFiles, scores: StoredFile[ScoreTable] | None
    ) -> None:
        """Note whether the game earns a high score. When practice begins, save what it has."""
        bus = session.bus

        def on_start(event: Event) -> None:
            stop_waiting()
            if self.kind and not self.resume:
                mark = GameMarked(self.kind, self.swapped)
                self._recording.marks["game_marked"] = as_read_back(mark)
                bus.publish(mark)
            if self._recording.way_out and not self.resume:
                bus.publish(self._recording.way_out)
            if self._practice:
                bus.publish(PracticeBegan(frame=self.game.frame))
            elif scores and not self.resume:
                self._recording.marks["score_counts"] = as_read_back(ScoreCounts(self.table))
                bus.publish(ScoreCounts(self.table))

        def on_branching(message: Branching) -> None:
            counted = bool(scores) and not self._practice
            is_worth_keeping = self._in_progress and not self._practice
            name = files.branch(self._recording, is_worth_keeping=is_worth_keeping)
            saved = self._save_score(session, scores, name, left=False)
            self._practice = True
            if counted:
                bus.publish(BestScoreKnown(0))  # so that the score is not shown as the best
                so_far = [_("Your score so far is in the table.")] if saved else []
                text = _("This game is now practice, and earns no more for the high scores.")
                session.bus.publish(Notice(" ".join([text, *so_far])))

        stop_waiting = bus.subscribe(Jumped if self.resume else GameStarted, on_start)
        bus.subscribe(Branching, on_branching)
        if scores and not self._practice:
            bus.publish(BestScoreKnown(scores.read().best))

    def _save_score(
        self,
        session: Session,
        scores: StoredFile[ScoreTable] | None,
        name: str | None,
        *,
        left: bool,
    ) -> bool:
        """Enter the score under the last initials, with no question. Return whether it went in."""
        game, initials = self.game, session.settings.preferences.initials
        if scores and not self._practice and is_high_score(game, scores.read(), name, left=left):
            return bool(save_score(game, scores, initials, name)[1])
        return False

    @property
    def _in_progress(self) -> bool:
        """Whether a person has a game to lose. A trial of an editor's maze is not one."""
        begun = bool(self._recording.commands or self.game.state.score)
        return begun and self.game.outcome == "running" and not (self.bot or self._session.editor)

    @property
    def _counts(self) -> bool:
        if not self.scored or self.is_practice or self.bot or self.ghost_bots:
            return False
        return not self.resume or can_score(self.resume)


def can_score(recording: Recording) -> bool:
    """Whether a person began this game for a high score, and nothing has helped."""
    commands = (command for each in recording.commands.values() for command in each)
    return "score_counts" in recording.marks and not any(isinstance(c, HELP) for c in commands)
