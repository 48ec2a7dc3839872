"""Offers back the unsaved work of editors that were killed or interrupted."""

import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pacman.app.screens.editor import EditorScreen
from pacman.app.session import Session
from pacman.commands import Command
from pacman.editor.backup import Backup, Work
from pacman.loading.game_list import WITH_MAPS, editor_of
from pacman.locale.translation import _
from pacman.ui.screen import Stack
from pacman.ui.widgets import dialogs
from pacman.ui.widgets.panel import Item, Panel


@dataclass(frozen=True, slots=True)
class AnswerOffer(Command):
    name = "answer_offer"

    answer: Literal["recover", "discard", "later"]


class Recovery:
    """Asks about each abandoned backup in turn, until the user recovers one."""

    def __init__(self, session: Session, opened: Path | None) -> None:
        """Work on the file that is `opened` is offered first."""
        self._session = session
        self._offers: list[tuple[Backup, Work, float]] = []
        self._damaged: list[Path] = []
        for backup in Backup.abandoned():
            with suppress(OSError):  # another program has just dealt with it
                self._read(backup)
        if opened:
            self._offers.sort(key=lambda offer: Path(offer[1].path) != opened.absolute())
        session.bus.subscribe(AnswerOffer, self._on_answer)

    def dialog(self) -> Panel | None:
        """Return what to show next, if anything."""
        if self._damaged:
            text = _("A copy of unsaved work is damaged. It is set aside as {file}")
            files = ", ".join(map(str, self._damaged))
            go_on = Item(_("OK"), AnswerOffer("later"), centred=True)
            return Panel(_("CANNOT RECOVER IT"), lambda: [go_on], text.format(file=files))
        if not self._offers:
            return None
        _backup, work, changed = self._offers[0]
        items = [
            Item(_("RECOVER"), AnswerOffer("recover")),
            Item(_("DECIDE LATER"), AnswerOffer("later")),
            Item(_("DISCARD"), AnswerOffer("discard")),
        ]
        text = _("The editor ended with unsaved changes to {file}, last made at {time}.").format(
            file=Path(work.path).name, time=time.strftime("%Y-%m-%d %H:%M", time.localtime(changed))
        )
        return Panel(_("RECOVER THE MAZE?"), lambda: items, text)

    def _read(self, backup: Backup) -> None:
        try:
            if not (work := backup.read()):
                self._session.settings.warn(
                    f"{backup.path}: a later version wrote it; upgrade pacman-bus to recover it"
                )
                return
            if work.game not in WITH_MAPS:
                raise ValueError(work.game)
            editor_of(work.game).draft_from_json(work.draft)
        except (ValueError, TypeError):
            self._damaged.append(backup.set_aside())
        else:
            self._offers.append((backup, work, backup.path.stat().st_mtime))

    def _on_answer(self, command: AnswerOffer) -> None:
        if self._damaged:
            self._damaged = []
        else:
            backup, work, _changed = self._offers.pop(0)
            if command.answer == "recover":
                self._recover(backup, work)
                return
            if command.answer == "discard" and backup.claim():
                backup.remove()
        if dialog := self.dialog():
            self._session.show_dialog(dialog)

    def _recover(self, backup: Backup, work: Work) -> None:
        if not backup.claim():
            text = _("Another window has recovered or discarded this work.")
            self._session.show_dialog(dialogs.message(_("CANNOT RECOVER IT"), text))
            return
        editor = editor_of(work.game).recovered(work, self._session.mods)
        editor.backup = backup
        screen = EditorScreen(editor)
        if str(editor.opened) != work.path:
            text = _("{old} has changed since, so this work will be saved in My mazes, as {new}.")
            text = text.format(old=Path(work.path).name, new=editor.path.name)
            screen.opening_dialog = dialogs.message(_("RECOVERED"), text)
        self._session.switch_to(Stack([screen]))
