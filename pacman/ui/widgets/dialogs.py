"""Dialogs that show a message or ask a question."""

from collections.abc import Mapping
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


def score_tables(tables: Mapping[str, ScoreTable]) -> Panel:
    """List the tables, which are keyed by title. Choosing one opens it."""

    def item(title: str, table: ScoreTable) -> Item:
        return Item(title, lambda: score_table(title, table), str(table.best or "-"), closes="none")

    return Panel(_("HIGH SCORES"), lambda: [*map(item, tables, tables.values()), button(_("BACK"))])


def score_table(title: str, table: ScoreTable, newest: Score | None = None) -> Panel:
    """Show a table. Choosing a score replays its game, if that is known."""
    logs = [score.file_of_game() for score in table.ranked]

    def row(place: int, score: Score) -> Item:
        text = f"{place:>2} {score.initials[:3]:3} {score.points:>7}"
        colour = palette.GREEN if score == newest else palette.WHITE
        level = f"L{score.level_no} " if score.level_no else ""
        log = logs[place - 1]
        value = level + score.date[:10] + (" >" if log else "  " * any(logs))
        return Item(text, OpenFile(log) if log else None, value, enabled=bool(log), colour=colour)

    rows = [row(place, score) for place, score in enumerate(table.ranked, start=1)]
    rows += [Item(f"{n + 1:>2} {'':20}", enabled=False) for n in range(len(rows), PLACES)]
    panel = Panel(title, lambda: [*rows, button(_("OK"))])
    panel.selected = len(rows)
    return panel
