"""The editor's and the replay's modules are imported on demand, to keep the launch short."""

from functools import partial
from pathlib import Path

from pacman.app.game_list import MORE_GAMES, PACMAN, editor_of, game_class, game_info, view_of
from pacman.app.screens.playing import Playing
from pacman.app.screens.scores import every_table
from pacman.app.screens.stage import Activity, Stage
from pacman.app.screens.title import Title
from pacman.commands import Quit
from pacman.commands.desktop import DesktopCommand
from pacman.files import InputError
from pacman.rules.sets import CHOSEN_BY_MAP
from pacman.ui.language import _
from pacman.ui.shell import dialogs
from pacman.ui.shell.panel import Panel

WARNINGS_SHOWN = 4


class Desktop:
    """Runs one activity after another: the receiver of desktop commands."""

    def __init__(self, stage: Stage, first: Activity) -> None:
        self.interrupted = False
        self._stage = stage
        self._now = first
        self._chosen: Activity | None = None  # to follow; None is to exit
        self._proposed: Activity | None = None  # the same, while there is a question to answer
        stage.bus.subscribe(DesktopCommand, self._obey)  # type: ignore[type-abstract]
        stage.bus.subscribe(Quit, lambda _: self._switch_to(None))

    async def run(self) -> None:
        stage = self._stage
        try:
            while following := await self._run_one():
                self._now, stage.stopping = following, None
                if self.interrupted:
                    break
        finally:
            if (editing := self._now.editing) and editing.unsaved:
                stage.user.warn(editing.rescue())

    def interrupt(self) -> None:
        self.interrupted, self._chosen = True, None
        self._stage.stop("interrupted")

    def new_game(self, rules: str | None, game: str | None) -> None:
        self._propose(Playing(partial(game_class(game or PACMAN).load, None, None, rules), Title()))

    def restart(self, rules: str | None) -> None:
        self._propose(self._now.again(rules))

    def show_more_games(self) -> None:
        titles = {game: next(iter(view_of(game).titles().values())) for game in MORE_GAMES}
        self._stage.shell.open(dialogs.more_games(titles))

    def open_file(self, path: Path) -> None:
        from pacman.app.screens.opening import activity_for, is_a_draft

        mods, in_the_editor = self._stage.mods, self._now.editing is not None
        try:
            activity, warnings = activity_for(path, mods, in_the_editor=in_the_editor)
        except InputError as problem:
            self._say(dialogs.cannot_open(str(problem), path if is_a_draft(path, mods) else None))
            return
        if warnings:
            more = "\n..." if len(warnings) > WARNINGS_SHOWN else ""
            words = "\n\n".join(warnings[:WARNINGS_SHOWN]) + more
            activity.greeting = dialogs.message(_("OPENED, WITH WARNINGS"), words)
        self._propose(activity)

    def edit_maze(self, path: Path | None) -> None:
        from pacman.app.screens.opening import editor_for

        now, mods = self._now, self._stage.mods
        header = now.header if now.header and game_info(now.header.game).editor else None
        game, rows, rules = (
            (header.game, header.map, header.rules) if header else (PACMAN, (), None)
        )
        if rules in CHOSEN_BY_MAP or game != PACMAN:
            rules = None
        if path := path or now.map_path:
            self._propose(editor_for(path, mods, rules))
        else:
            self._propose(now.editing or editor_of(game).of_copy(rows, mods, rules))

    def show_scores(self) -> None:
        self._stage.shell.open(every_table(self._stage, self._now.header))

    def show_title(self) -> None:
        self._propose(Title())

    def leave(self) -> None:
        self._propose(self._now.home)

    def exit(self) -> None:
        self._propose(None)

    def settle_unsaved(self, *, save: bool) -> None:
        following, editing = self._proposed, self._now.editing
        if editing and save:
            if not editing.save(self._stage):
                return
            following = following and following.again()  # it may have read that very file
        elif editing:
            editing.abandon()
        self._propose(following)

    def prefer(self, setting: str, value: object) -> None:
        stage = self._stage
        stage.user.prefer(setting, value)
        if setting in ("volume", "muted"):
            stage.speaker.play("munch 0")  # to judge it by
        if setting == "muted" and not stage.shell.panels:
            stage.shell.tell(_("Sound off") if value else _("Sound on"))

    async def _run_one(self) -> Activity | None:
        stage, now = self._stage, self._now
        stage.shell.greeting, now.greeting = now.greeting, None
        try:
            with stage.bus.scope():
                following = await now.run(stage)
        except InputError as problem:  # a mod, or a log that cannot be played
            if not now.home:
                raise
            now.home.greeting = dialogs.message(_("CANNOT GO ON"), str(problem))
            return now.home
        finally:
            stage.speaker.hush()
        return self._chosen if stage.stopping else following

    def _obey(self, command: DesktopCommand) -> None:
        try:
            command.execute(self)
        except InputError as problem:
            self._say(dialogs.cannot_open(str(problem), None))
        except Exception:
            self._switch_to(None)  # the bus raises it at the end of the activity
            raise

    def _propose(self, activity: Activity | None) -> None:
        editing = self._now.editing
        if editing and editing.unsaved and not (activity and activity.editing is editing):
            self._proposed = activity
            self._say(dialogs.unsaved_work(editing.path))
        elif activity:
            self._switch_to(activity)
        else:
            self._stage.bus.publish(Quit())  # which a game logs

    def _say(self, dialog: Panel) -> None:
        self._stage.shell.panels.close_all()
        self._stage.shell.open(dialog)

    def _switch_to(self, activity: Activity | None) -> None:
        self._chosen = activity
        self._stage.stop()
