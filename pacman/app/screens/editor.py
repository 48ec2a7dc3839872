from pacman.app.screens.game import GameScreen
from pacman.app.screens.screen import Screen
from pacman.app.screens.session import Session
from pacman.editor.commands import EditCommand, Save, SaveElsewhere, TryMap
from pacman.editor.editor import Editor
from pacman.files import InputError
from pacman.locale.translation import _
from pacman.ui.widgets import dialogs
from pacman.ui.widgets.panel import Item


class EditorScreen(Screen):
    """Runs any game's `Editor`: passes it the commands, and tells the user how saving went."""

    def __init__(self, editor: Editor) -> None:
        self.editor: Editor = editor
        self._trial: GameScreen | None = None

    def restarted(self, rules: str | None = None) -> "EditorScreen":
        return EditorScreen(self.editor.reopened())

    async def run(self, session: Session) -> Screen | None:
        bus, editor, self._trial = session.bus, self.editor, None

        def edit(command: EditCommand) -> None:
            command.execute(editor.model)
            bus.publish(editor.state())

        def save_elsewhere(command: SaveElsewhere) -> None:
            editor.move_to_mazes_folder()
            save(editor, session)

        bus.subscribe(EditCommand, edit)  # type: ignore[type-abstract]
        bus.subscribe(Save, lambda _: save(editor, session))
        bus.subscribe(SaveElsewhere, save_elsewhere)
        bus.subscribe(TryMap, lambda _: self._try_map(session))
        editor.page.watch(bus)
        session.gui.show(editor.page)
        bus.publish(editor.state())
        await session.wait_while(lambda: not self._trial)
        return self._trial

    def _try_map(self, session: Session) -> None:
        if problems := self.editor.problems():
            session.gui.open(dialogs.message(_("NOT READY TO PLAY"), "\n".join(problems)))
        else:
            self._trial = GameScreen(self.editor.start_trial(), home=self, scored=False)


def save(editor: Editor, session: Session) -> bool:
    """Save the editor's work, and tell the user how it went. Return whether it was saved."""
    try:
        (first, *others), copies = editor.save()
    except InputError as problem:
        elsewhere = Item(_("SAVE IN MY MAZES"), SaveElsewhere(), centred=True)
        session.show_dialog(dialogs.message(_("NOT SAVED"), str(problem), elsewhere))
        return False
    files = ", ".join([str(first), *(path.name for path in others)])
    kept = (_("The file as it was is kept as {file}").format(file=copy.name) for copy in copies)
    session.gui.notify("\n".join([_("Saved {file}").format(file=files), *kept]))
    session.bus.publish(editor.state())
    return True
