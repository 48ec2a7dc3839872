from dataclasses import replace

from pacman.app.screens.game import GameScreen
from pacman.app.screens.saving import SaveAsScreen, save
from pacman.app.screens.screen import Screen
from pacman.app.screens.session import Session
from pacman.commands.desktop import AnswerUnsaved
from pacman.editor.commands import Ask, EditCommand, NewMap, Save, SaveAs, SaveElsewhere, TryMap
from pacman.editor.editor import Editor
from pacman.files import InputError
from pacman.locale.translation import _
from pacman.ui.widgets import dialogs
from pacman.ui.widgets.panel import Panel


class EditorScreen(Screen):
    """Runs any game's `Editor`, and passes it the commands."""

    def __init__(self, editor: Editor) -> None:
        self.editor: Editor = editor
        self._following: Screen | None = None

    def restarted(self, rules: str | None = None) -> "EditorScreen":
        return EditorScreen(self.editor.reopened())

    async def run(self, session: Session) -> Screen | None:
        bus, editor, self._following = session.bus, self.editor, None

        def edit(command: EditCommand) -> None:
            command.execute(editor.model)
            bus.publish(editor.state())

        def ask(command: Ask) -> None:
            session.gui.panels.close_all()
            session.gui.open(command.dialog())

        def save_as(command: SaveAs) -> None:
            self._following = SaveAsScreen(editor, command.folder, home=self)

        def save_elsewhere(command: SaveElsewhere) -> None:
            editor.move_to_mazes_folder()
            save(editor, session)

        bus.subscribe(EditCommand, edit)  # type: ignore[type-abstract]
        bus.subscribe(Ask, ask)
        bus.subscribe(NewMap, lambda command: self._new_map(command, session))
        bus.subscribe(Save, lambda _: save(editor, session))
        bus.subscribe(SaveAs, save_as)
        bus.subscribe(SaveElsewhere, save_elsewhere)
        bus.subscribe(TryMap, lambda _: self._try_map(session))
        editor.page.watch(bus)
        session.gui.show(editor.page)
        bus.publish(editor.state())
        await session.wait_while(lambda: not self._following)
        return self._following

    def _new_map(self, command: NewMap, session: Session) -> None:
        if self.editor.unsaved and command.save is None:
            session.show_dialog(self._ask_to_save(command))
        elif not command.save or save(self.editor, session):
            self._following = EditorScreen(self.editor.new(generated=command.generated))

    def _ask_to_save(self, command: NewMap) -> Panel:
        """Return the usual dialog about unsaved work, with answers that lead to the new map."""
        dialog = dialogs.unsaved_work(self.editor.path)
        items = [
            replace(item, action=replace(command, save=item.action.save))
            if isinstance(item.action, AnswerUnsaved)
            else item
            for item in dialog.items()
        ]
        dialog.items = lambda: items
        return dialog

    def _try_map(self, session: Session) -> None:
        problems = self.editor.problems()
        try:
            if not problems:
                self._following = GameScreen(self.editor.start_trial(), home=self, scored=False)
        except InputError as refusal:  # the chosen rules may need more than the editor checks
            problems = [str(refusal)]
        if problems:
            session.gui.open(dialogs.message(_("NOT READY TO PLAY"), "\n".join(problems)))
