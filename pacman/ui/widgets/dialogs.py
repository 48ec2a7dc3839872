"""Dialogs that show a message or ask a question."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from pacman.commands.desktop import Confirm, DesktopCommand, EditMaze, OpenFile
from pacman.core import VERSION
from pacman.files.high_scores import PLACES, Score, ScoreTable
from pacman.files.locations import APP
from pacman.locale.translation import _
from pacman.ui.draw import palette
from pacman.ui.widgets.panel import Item, Panel, button


def message(title: str, text: str, *buttons: Item) -> Panel:
    return Panel(title, lambda: [*buttons, button(_("OK"))], text)


def cannot_open(text: str, draft: Path | None) -> Panel:
    """Say why a file cannot be opened. If it is a `draft`, an unfinished map, offer to edit it."""
    buttons = [Item(_("EDIT IT"), EditMaze(draft), centred=True)] if draft else []
    return message(_("CANNOT OPEN IT"), text, *buttons)


def about() -> Panel:
    return message(
        f"{APP.upper()} {VERSION}",
        _(
            "A Pac-Man whose ghosts can explain every turn they take. Switch on the overlay "
            "in the View menu to see them think.\n\n"
            "An unofficial game with its own art and sound. Pac-Man is a trademark of Bandai "
            "Namco. The course rules come from the University of Sydney's SOFT2201.\n\n"
            "Free software, under the MIT licence."
        ),
    )


def unsaved_work(path: Path, command: DesktopCommand) -> Panel:
    items = [
        Item(_("SAVE"), Confirm(command, save=True)),
        Item(_("DISCARD"), Confirm(command)),
        Item(_("CANCEL")),
    ]
    text = _("{file} has unsaved changes.").format(file=path.name)
    return Panel(_("SAVE THE MAZE?"), lambda: items, text)


def unsaved_game(command: DesktopCommand) -> Panel:
    items = [Item(_("CANCEL")), Item(_("LEAVE THE GAME"), Confirm(command))]
    text = _("This game could not be saved, so it cannot be continued later.")
    return Panel(_("LEAVE THE GAME?"), lambda: items, text)


def score_tables(tables: Mapping[str, ScoreTable], shown: int) -> Panel:
    """Show one of the tables, which are keyed by title. Choosing a score replays its game."""
    title, table = list(tables.items())[shown := shown % len(tables)]
    before, after = (partial(score_tables, tables, shown + step) for step in (-1, 1))
    number, logs = f"{shown + 1}/{len(tables)}", [score.file_of_game() for score in table.ranked]
    rows = [Item(title, after, number, "this", (before, after), colour=palette.YELLOW)]
    for place, (score, log) in enumerate(zip(table.ranked, logs, strict=True), start=1):
        name, details = score_row(place, score)
        value, watch = details + (" >" if log else "  "), OpenFile(log) if log else None
        rows.append(Item(name, watch, value, enabled=bool(log), colour=palette.WHITE))
    rows += [Item(f"{n:>2}", enabled=False) for n in range(len(rows), PLACES + 1)]
    panel = Panel(_("HIGH SCORES"), lambda: [*rows, button(_("BACK"))])
    panel.is_wide = True
    return panel


def score_row(place: int, score: Score) -> tuple[str, str]:
    """Return the left and the right part of a table's row."""
    level = f"L{score.level_no} " if score.level_no else ""
    return f"{place:>2} {score.initials[:3]:3} {score.points:>7}", level + score.date[:10]
