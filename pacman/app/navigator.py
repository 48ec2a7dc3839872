"""Which screen the window shows, and which comes next.

The modules that open files and run editors are imported on demand, to keep the launch short.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pacman.app.screens.game import GameScreen
from pacman.app.screens.screen import Screen
from pacman.app.screens.session import Session
from pacman.app.screens.title import TitleScreen
from pacman.commands import Quit
from pacman.commands.desktop import (
    AbandonGame,
    AnswerUnsaved,
    ChangeSetting,
    DesktopCommand,
    EditMaze,
    Exit,
    Leave,
    OpenFile,
    Restart,
    WatchGame,
)
from pacman.editor.backup import Backup
from pacman.files import InputError
from pacman.loading.game_list import PACMAN, editor_of, game_info
from pacman.locale.translation import _
from pacman.rules.sets import CHOSEN_BY_MAP, RULE_SETS
from pacman.ui.widgets import dialogs

WARNINGS_SHOWN = 4
BACKUP_SECONDS = 0.5


@dataclass(frozen=True, slots=True)
class Action(DesktopCommand):
    """A desktop command that brings the function that does its work. See menus.py."""

    name = "action"

    execute: Callable[["Navigator"], None]


class Navigator:
    """Runs one screen after another, and carries out desktop commands."""

    def __init__(self, session: Session, first: Screen) -> None:
        self.session = session
        self.screen = first
        self.interrupted = False
        self._next: Screen | None = None  # where the user chose to go; None is to exit
        self._pending: Screen | None = None  # the same, while unsaved work is being asked about
        self._has_offered = False
        self._next_backup: asyncio.TimerHandle | None = None
        session.bus.subscribe(DesktopCommand, self._on_command)
        session.bus.subscribe(Quit, lambda _: self._switch_to(None))

    async def run(self) -> None:
        try:
            while following := await self._run_screen():
                if (editor := self.screen.editor) and editor is not following.editor:
                    editor.backup.remove()
                self.screen, self.session.stopping = following, None
                if self.interrupted:
                    break
        finally:
            if (editor := self.screen.editor) and editor.unsaved:
                self.session.settings.warn(editor.rescue())
            elif editor:
                editor.backup.remove()

    def go_to(self, screen: Screen | None) -> None:
        """Switch to `screen`, or exit if it is None. Ask first if work or a game would be lost."""
        editor = self.screen.editor
        exits_play = not (screen or self.screen.home)  # `play` and `replay` quit with no question
        if editor and editor.unsaved and not (screen and screen.editor is editor):
            self._pending = screen
            self.session.show_dialog(dialogs.unsaved_work(editor.path))
        elif self.screen.would_lose_game() and not exits_play:
            self._pending = screen
            self.session.show_dialog(dialogs.unsaved_game())
        else:
            self._leave_for(screen)

    def interrupt(self) -> None:
        self.interrupted, self._next = True, None
        self.session.stop("interrupted")

    def _leave_for(self, screen: Screen | None) -> None:
        if screen:
            self._switch_to(screen)
        else:
            self.session.bus.publish(Quit())  # as a command, so that a running game logs it

    def _switch_to(self, screen: Screen | None) -> None:
        self._next = screen
        self.session.stop()

    async def _run_screen(self) -> Screen | None:
        session, screen = self.session, self.screen
        session.gui.opening_dialog, screen.opening_dialog = screen.opening_dialog, None
        try:
            with session.bus.scope():
                self._offer_recovery()
                self._back_up()
                following = await screen.run(session)
        except InputError as problem:  # from a mod, or from a log that cannot be played
            if not screen.home:
                raise
            screen.home.opening_dialog = dialogs.message(_("CANNOT GO ON"), str(problem))
            return screen.home
        finally:
            if self._next_backup:
                self._next_backup.cancel()
            session.speaker.stop_all()
        return self._next if session.stopping else following

    def _offer_recovery(self) -> None:
        """Offer what a killed editor left, on the first title screen or editor that opens."""
        gui, editor = self.session.gui, self.screen.editor
        suits = not editor.unsaved if editor else isinstance(self.screen, TitleScreen)
        if self._has_offered or gui.opening_dialog or not suits:
            return
        self._has_offered = True
        if Backup.abandoned():
            from pacman.app.screens.recovery import Recovery

            recovery = Recovery(self.session, self.go_to, editor.opened if editor else None)
            gui.opening_dialog = recovery.dialog()

    def _back_up(self) -> None:
        """Keep the editor's backup up to date until this screen ends."""
        if not (editor := self.screen.editor):
            return
        self._next_backup = asyncio.get_running_loop().call_later(BACKUP_SECONDS, self._back_up)
        try:
            editor.back_up()
        except InputError as problem:
            self.session.settings.warn(f"{problem}; a crash would lose the unsaved maze")

    def _on_command(self, command: DesktopCommand) -> None:
        try:
            match command:
                case Action():
                    command.execute(self)
                case Restart(rules):
                    self.go_to(self.screen.restarted(rules))
                case Leave():
                    self.go_to(self.screen.back or self.screen.home)
                case Exit():
                    self.go_to(None)
                case OpenFile(path):
                    self._open_file(path)
                case EditMaze(path):
                    self._edit_maze(path or self.screen.map_path)
                case WatchGame(rank, escape):
                    self._watch_game(rank, escape=escape)
                case AbandonGame():
                    self._leave_for(self._pending)
                case AnswerUnsaved(save):
                    self._answer_unsaved(saving=save)
                case ChangeSetting(setting, value):
                    self._change_setting(setting, value)
        except InputError as problem:
            self.session.show_dialog(dialogs.cannot_open(str(problem), None))
        except Exception:
            self._switch_to(None)  # the bus raises the exception when the screen ends
            raise

    def _open_file(self, path: Path) -> None:
        from pacman.app.screens.opening import is_a_draft, screen_for

        mods = self.session.mods
        try:
            screen, warnings = screen_for(path, mods, in_the_editor=self.screen.editor is not None)
        except InputError as problem:
            draft = path if is_a_draft(path, mods) else None
            self.session.show_dialog(dialogs.cannot_open(str(problem), draft))
            return
        if warnings:
            more = "\n..." if len(warnings) > WARNINGS_SHOWN else ""
            text = "\n\n".join(warnings[:WARNINGS_SHOWN]) + more
            screen.opening_dialog = dialogs.message(_("OPENED, WITH WARNINGS"), text)
        self.go_to(screen)

    def _watch_game(self, rank: str, *, escape: bool) -> None:
        from pacman.app.screens.ended_game import EndedGameScreen
        from pacman.app.screens.escape import EscapeScreen
        from pacman.app.screens.replay import ReplayScreen

        back = self.screen
        if not (recording := back.recording()):
            return
        if isinstance(back, GameScreen):
            back = EndedGameScreen(back, recording, rank)
        if escape:
            self.go_to(EscapeScreen(recording, len(recording.deaths), back))
        else:
            self.go_to(ReplayScreen(recording, back.home, back=back))

    def _edit_maze(self, path: Path | None) -> None:
        """Edit the file; with no file, go back to the open editor, or edit a copy of the map."""
        from pacman.app.screens.editor import EditorScreen
        from pacman.app.screens.opening import editor_for

        header, mods = self.screen.header, self.session.mods
        header = header if header and game_info(header.game).editor else None
        game, rows, rules = (
            (header.game, header.map, header.rules) if header else (PACMAN, (), None)
        )
        if rules in CHOSEN_BY_MAP or rules not in RULE_SETS:
            rules = None
        if path:
            editor = editor_for(path, mods, rules)
        else:
            editor = self.screen.editor or editor_of(game).of_copy(rows, mods, rules)
        self.go_to(EditorScreen(editor))

    def _answer_unsaved(self, *, saving: bool) -> None:
        from pacman.app.screens.saving import save

        following, editor = self._pending, self.screen.editor
        if editor and saving:
            if not save(editor, self.session):
                return
            # The next screen may have read the file that has just been saved.
            following = following and following.reloaded()
        elif editor:
            editor.discard()
        self.go_to(following)

    def _change_setting(self, setting: str, value: object) -> None:
        session = self.session
        session.settings.change(setting, value)
        if setting in ("volume", "muted"):
            session.speaker.play("munch 0")  # so that the user hears the new volume
        if setting == "muted" and not session.gui.panels:
            session.gui.notify(_("Sound off") if value else _("Sound on"))
