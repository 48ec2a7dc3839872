"""Saving an editor's work, and telling the user how it went."""

from collections.abc import Iterable
from pathlib import Path

from pacman.desktop.stage import Stage, Workshop
from pacman.settings import InputError
from pacman.ui.language import _
from pacman.ui.shell import dialogs


def save_and_tell(workshop: Workshop, stage: Stage) -> bool:
    """Returns whether it is saved."""
    try:
        stage.shell.tell(workshop.save())
    except InputError as problem:
        stage.shell.panels.close_all()
        stage.shell.open(dialogs.not_saved(str(problem)))
        return False
    return True


def saved_words(paths: Iterable[Path], copies: Iterable[Path]) -> str:
    first, *beside_it = paths
    saved = _("Saved {file}").format(file=", ".join([str(first), *(p.name for p in beside_it)]))
    kept = (_("The file as it was is kept as {file}").format(file=copy.name) for copy in copies)
    return "\n".join([saved, *kept])
