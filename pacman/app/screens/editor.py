from typing import Any

from pacman.app.screens.game import GameScreen
from pacman.app.screens.save_as import SaveAsScreen, save
from pacman.app.session import Session
from pacman.editor.commands import EditCommand, Save, SaveAs, SaveElsewhere, TryMap
from pacman.editor.editor import Editor
from pacman.editor.page import EditorPage, EditorState
from pacman.files import InputError
from pacman.files.preferences import Preferences
from pacman.locale.translation import _
from pacman.ui.draw.layout import Size
from pacman.ui.draw.sprite import Sprite
from pacman.ui.screen import Screen, Stack
from pacman.ui.widgets import dialogs


class EditorScreen(Screen):
    """Shows any game's `Editor`, and passes it the commands."""

    is_home = takes_letters = True

    def __init__(self, editor: Editor) -> None:
        self.editor: Editor = editor
        self.view: EditorPage[Any] = editor.page

    def restarted(self, rules: str | None = None) -> "EditorScreen":
        return EditorScreen(self.editor.reopened())

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        sprites = self.view.sprites(size, progress, preferences)
        self.changed = self.view.is_checking
        return sprites

    async def run(self, session: Session) -> Stack:
        bus, editor = session.bus, self.editor

        def edit(command: EditCommand) -> None:
            command.execute(editor.model)
            bus.publish(editor.state())

        def save_as(command: SaveAs) -> None:
            session.switch_to(session.stack.push(SaveAsScreen(editor, command.folder)))

        def save_elsewhere(command: SaveElsewhere) -> None:
            editor.move_to_mazes_folder()
            save(editor, session)

        bus.subscribe(EditCommand, edit)  # type: ignore[type-abstract]
        bus.subscribe(Save, lambda _: save(editor, session))
        bus.subscribe(SaveAs, save_as)
        bus.subscribe(SaveElsewhere, save_elsewhere)
        bus.subscribe(TryMap, lambda _: self._try_map(session))
        bus.subscribe(EditorState, self._on_state)
        session.gui.show(self)
        bus.publish(editor.state())
        await session.wait_while(lambda: True)
        return session.stack

    def _on_state(self, state: EditorState) -> None:
        self.view.state, self.changed = state, True

    def _try_map(self, session: Session) -> None:
        problems = self.editor.problems()
        try:
            if not problems:
                trial = GameScreen(self.editor.start_trial(), scored=False, kind="trial")
                session.switch_to(session.stack.push(trial))
        except InputError as refusal:  # the chosen rules may need more than the editor checks
            problems = [str(refusal)]
        if problems:
            session.gui.open(dialogs.message(_("NOT READY TO PLAY"), "\n".join(problems)))
