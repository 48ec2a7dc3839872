"""Save and Save as, for any game's editor."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pacman.app.screens.screen import Screen
from pacman.app.screens.session import Session
from pacman.editor.commands import SaveElsewhere, SaveNamed
from pacman.editor.editor import Editor
from pacman.editor.name_page import NamePage
from pacman.editor.names import SUFFIXES, file_name
from pacman.files import InputError
from pacman.files.locations import mazes_folder
from pacman.locale.translation import _
from pacman.ui.widgets import dialogs
from pacman.ui.widgets.panel import Item, Panel, button


class SaveAsScreen(Screen):
    """Asks for a name, saves the editor's work under it in `folder`, and goes back `home`."""

    def __init__(self, editor: Editor, folder: Path, home: Screen) -> None:
        self.editor: Editor = editor
        self.home, self._folder, self._saved = home, folder, False

    async def run(self, session: Session) -> Screen | None:
        path = self.editor.path
        folder = _("My mazes") if self._folder == mazes_folder() else str(self._folder)
        name = path.stem if path.suffix == SUFFIXES[0] else path.name
        page = NamePage(self.editor.page, name, folder)
        session.bus.subscribe(SaveNamed, lambda command: self._save(command, page, session))
        session.gui.show(page)
        await session.wait_while(lambda: not self._saved)
        return self.home

    def _save(self, command: SaveNamed, page: NamePage, session: Session) -> None:
        try:
            path = self._folder / file_name(command.typed)
            taken = self.editor.files_replaced_by(path)
        except InputError as problem:
            page.refuse(str(problem))
            return
        if taken and not command.may_replace:
            session.show_dialog(_ask_to_replace(taken, command))
            return
        try:
            _announce(*self.editor.save_as(path), session)
            self._saved = True
        except InputError as problem:
            session.show_dialog(dialogs.message(_("NOT SAVED"), str(problem)))


def save(editor: Editor, session: Session) -> bool:
    """Save the editor's work, and tell the user how it went. Return whether it was saved."""
    try:
        _announce(*editor.save(), session)
    except InputError as problem:
        elsewhere = Item(_("SAVE IN MY MAZES"), SaveElsewhere(), centred=True)
        session.show_dialog(dialogs.message(_("NOT SAVED"), str(problem), elsewhere))
        return False
    session.bus.publish(editor.state())
    return True


def _announce(written: Sequence[Path], copies: Sequence[Path], session: Session) -> None:
    files = ", ".join([str(written[0]), *(path.name for path in written[1:])])
    kept = (_("The file as it was is kept as {file}").format(file=copy.name) for copy in copies)
    session.gui.notify("\n".join([_("Saved {file}").format(file=files), *kept]))


def _ask_to_replace(taken: Sequence[Path], command: SaveNamed) -> Panel:
    # Cancel is first, so that pressing Enter twice replaces nothing.
    confirm = Item(_("REPLACE"), replace(command, may_replace=True), centred=True)
    names = ", ".join(path.name for path in taken)
    text = _("This folder already has {files}.").format(files=names)
    return Panel(_("REPLACE IT?"), lambda: [button(_("CANCEL")), confirm], text)
