"""The stack of screens: which is shown, and where each desktop command leads.

The screens that a launch may not need are imported on demand, to keep the launch short.
"""

import asyncio
from datetime import date
from functools import partial
from pathlib import Path

from pacman.app.menus import DIALOGS
from pacman.app.score_files import DAILY_RULES, daily_seed, daily_table
from pacman.app.screens.game import GameScreen
from pacman.app.screens.my_games import continued_screen
from pacman.app.screens.title import TitleScreen
from pacman.app.screens.two_players import TwoPlayersScreen
from pacman.app.session import Session
from pacman.commands import Quit
from pacman.commands.desktop import (
    Confirm,
    ContinueGame,
    DesktopCommand,
    EditMaze,
    Exit,
    Leave,
    NewGame,
    OpenDialog,
    OpenFile,
    PlayTodaysMaze,
    Restart,
    ShowHowToPlay,
    ShowTitle,
    SwapSides,
    WatchGame,
)
from pacman.editor.backup import Backup
from pacman.editor.commands import NewMap
from pacman.files import InputError
from pacman.loading.game_list import PACMAN, editor_of, game_info, loader_of
from pacman.loading.maze import load_game
from pacman.locale.translation import _
from pacman.logbook.store import is_being_played
from pacman.rules.sets import CHOSEN_BY_MAP
from pacman.ui.screen import Screen, Stack
from pacman.ui.widgets import dialogs

WARNINGS_SHOWN = 4
BACKUP_SECONDS = 0.5


class Navigator:
    """Runs the screen on top of the session's stack, until the stack is empty."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.interrupted = False
        self._has_offered = False
        self._next_backup: asyncio.TimerHandle | None = None
        session.bus.subscribe(DesktopCommand, self._on_command)
        session.bus.subscribe(Quit, lambda _: session.switch_to(Stack()))

    async def run(self) -> None:
        session = self._session
        try:
            while (stack := await self._run_screen()) and not self.interrupted:
                if session.editor and session.editor is not stack[0].editor:
                    session.editor.close()
                session.stack, session.stopping = stack, None
        finally:
            if session.editor and (message := session.editor.close()):
                session.settings.warn(message)

    def interrupt(self) -> None:
        self.interrupted = True
        self._session.switch_to(Stack(), "interrupted")

    async def _run_screen(self) -> Stack:
        session = self._session
        try:
            with session.bus.scope():
                self._offer_recovery()
                self._back_up()
                stack = await session.stack.top.run(session)
        except InputError as problem:  # from a mod, or from a log that cannot be played
            if not (home := session.stack.home):
                raise
            home.opening_dialog = dialogs.message(_("CANNOT GO ON"), str(problem))
            return Stack([home])
        finally:
            if self._next_backup:
                self._next_backup.cancel()
            session.speaker.stop_all()
        return session.next_stack if session.stopping else stack

    def _offer_recovery(self) -> None:
        """Offer what an earlier editor left, on the first title screen or editor that opens."""
        screen, editor = self._session.stack.top, self._session.editor
        suits = screen.is_home and not (editor and editor.unsaved)
        if self._has_offered or screen.opening_dialog or not suits:
            return
        self._has_offered = True
        if Backup.abandoned():
            from pacman.app.recovery import Recovery

            recovery = Recovery(self._session, editor.opened if editor else None)
            screen.opening_dialog = recovery.dialog()

    def _back_up(self) -> None:
        """Keep the editor's backup up to date until this screen ends."""
        if not (editor := self._session.editor):
            return
        self._next_backup = asyncio.get_running_loop().call_later(BACKUP_SECONDS, self._back_up)
        try:
            editor.back_up()
        except InputError as problem:
            self._session.settings.warn(f"{problem}; a crash would lose the unsaved maze")

    def _on_command(self, command: DesktopCommand) -> None:
        try:
            if isinstance(command, OpenDialog):
                self._open_dialog(command.dialog)
            elif isinstance(command, Confirm):
                self._confirm(command)
            elif isinstance(command, ContinueGame) and is_being_played(command.stored_name):
                raise InputError(_("This game is being played."))
            elif (stack := self._stack_after(command)) is not None:
                self._ask_or_switch_to(stack, command)
        except InputError as problem:
            self._session.show_dialog(dialogs.cannot_open(str(problem), None))
        except Exception:
            self._session.switch_to(Stack())  # the bus raises the exception when the screen ends
            raise

    def _open_dialog(self, name: str) -> None:
        session, editor = self._session, self._session.stack.top.editor
        if editor and name in editor.page.dialogs():
            session.show_dialog(editor.page.dialogs()[name]())
        else:
            session.gui.open(DIALOGS[name](session))

    def _ask_or_switch_to(self, stack: Stack, command: DesktopCommand) -> None:
        """Ask first, if work or a game would be lost."""
        session, editor = self._session, self._session.editor
        exits_play = not (stack or session.stack.home)  # `play` and `replay` quit with no question
        if editor and editor.unsaved and not (stack and stack[0].editor is editor):
            session.show_dialog(dialogs.unsaved_work(editor.path, command))
        elif session.stack.top.would_lose_game() and not exits_play:
            session.show_dialog(dialogs.unsaved_game(command))
        else:
            self._switch_to(stack)

    def _confirm(self, answer: Confirm) -> None:
        from pacman.app.screens.save_as import save

        editor = self._session.editor
        if editor and answer.save and not save(editor, self._session):
            return
        # Only now, because the next screen may read the file that has just been saved.
        if (stack := self._stack_after(answer.command)) is not None:
            if editor:
                editor.discard()
            self._switch_to(stack)

    def _switch_to(self, stack: Stack) -> None:
        if stack:
            self._session.switch_to(stack)
        else:
            self._session.bus.publish(Quit())  # as a command, so that a running game logs it

    def _stack_after(self, command: DesktopCommand) -> Stack | None:
        """Return None if the command changes no screen. Raise InputError if one cannot open."""
        session, stack = self._session, self._session.stack
        screen: Screen | None = None
        match command:
            case Leave():
                return stack.pop()
            case Exit():
                return Stack()
            case Restart(rules):
                return stack.pop().push(stack.top.restarted(rules))
            case WatchGame(escape):
                return self._watch_game(escape=escape)
            case SwapSides() if isinstance(stack.top, TwoPlayersScreen):
                return stack.pop().push(stack.top.with_sides_swapped())
            case ShowTitle(""):
                screen = TitleScreen()
            case ShowTitle(part):
                return Stack([TitleScreen(back_from=part), TitleScreen(part)])
            case ShowHowToPlay(tab):
                from pacman.app.screens.how_to_play import KeysScreen, LessonScreen

                screen = LessonScreen(tab) if tab else KeysScreen()
            case NewGame():
                screen = self._new_game(command)
            case PlayTodaysMaze():
                day = date.today()  # once, so that a game that passes midnight keeps its table
                todays = partial(load_game, rules=DAILY_RULES, seed=daily_seed(day))
                screen = GameScreen(lambda seed: todays(), table=daily_table(day))
            case ContinueGame(name):
                screen = continued_screen(name, session)
            case OpenFile(path):
                screen = self._open_file(path)
            case EditMaze() | NewMap():
                screen = self._editor_screen(command)
        if not screen:
            return None
        return Stack([screen] if screen.is_home else [TitleScreen(), screen])

    def _new_game(self, command: NewGame) -> Screen:
        session, game = self._session, command.game
        load = partial(loader_of(game).load, None, None, command.rules, mods=session.mods_for(game))
        return TwoPlayersScreen(load, ghost=command.ghost) if command.ghost else GameScreen(load)

    def _open_file(self, path: Path) -> Screen | None:
        from pacman.app.opening import is_a_draft, screen_for

        mods = self._session.mods
        try:
            screen, warnings = screen_for(path, mods, in_the_editor=bool(self._session.editor))
        except InputError as problem:
            draft = path if is_a_draft(path, mods) else None
            self._session.show_dialog(dialogs.cannot_open(str(problem), draft))
            return None
        if warnings:
            more = "\n..." if len(warnings) > WARNINGS_SHOWN else ""
            text = "\n\n".join(warnings[:WARNINGS_SHOWN]) + more
            screen.opening_dialog = dialogs.message(_("OPENED, WITH WARNINGS"), text)
        return screen

    def _watch_game(self, *, escape: bool) -> Stack | None:
        from pacman.app.screens.escape import EscapeScreen
        from pacman.app.screens.replay import ReplayScreen

        stack = self._session.stack
        if not (isinstance(stack.top, GameScreen) and (game := stack.top.ended)):
            return None
        return stack.push(EscapeScreen(game, len(game.deaths)) if escape else ReplayScreen(game))

    def _editor_screen(self, command: EditMaze | NewMap) -> Screen | None:
        """With no file to edit, go back to the open editor, or edit a copy of the game's map."""
        from pacman.app.opening import editor_for
        from pacman.app.screens.editor import EditorScreen

        screen, editor, mods = self._session.stack.top, self._session.editor, self._session.mods
        if isinstance(command, NewMap):
            return EditorScreen(editor.new(generated=command.generated)) if editor else None
        game, rows, rules = PACMAN, (), None
        if screen.game and game_info(screen.game.name).editor:
            header = screen.game.header()
            game, rows = header.game, header.map
            rules = None if header.rules in CHOSEN_BY_MAP else header.rules
        if path := command.path or screen.map_path:
            return EditorScreen(editor_for(path, mods, rules))
        return EditorScreen(editor or editor_of(game).of_copy(rows, mods, rules))
