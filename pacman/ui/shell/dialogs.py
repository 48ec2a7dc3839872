"""Panels that only tell or ask something."""

from collections.abc import Mapping
from pathlib import Path

from pacman.commands.desktop import EditMaze, NewGame, SettleUnsaved
from pacman.commands.edit import SaveElsewhere
from pacman.core import VERSION
from pacman.files.high_scores import PLACES, Score, ScoreTable
from pacman.files.locations import APP
from pacman.ui import palette
from pacman.ui.language import _
from pacman.ui.shell.panel import Item, Panel, button


def more_games(titles: Mapping[str, str]) -> Panel:
    """`titles` are by the games' names."""
    games = [Item(title, NewGame(None, game)) for game, title in titles.items()]
    return Panel(_("MORE GAMES"), lambda: [*games, button(_("BACK"))])


def message(title: str, words: str, *ways_out: Item) -> Panel:
    return Panel(title, lambda: [*ways_out, button(_("OK"))], words)


def not_saved(words: str) -> Panel:
    return message(
        _("NOT SAVED"), words, Item(_("SAVE IN MY MAZES"), SaveElsewhere(), centred=True)
    )


def cannot_open(words: str, draft: Path | None) -> Panel:
    """A `draft` is a map that cannot be played yet."""
    ways_out = [Item(_("EDIT IT"), EditMaze(draft), centred=True)] if draft else []
    return message(_("CANNOT OPEN IT"), words, *ways_out)


def editor_keys() -> Panel:
    return message(
        _("EDITOR KEYS"),
        _(
            "Mouse: the left button paints, the right one erases, and the wheel changes the tool."
            "\n\nKeyboard: the arrows move, Space paints and Delete erases. The digits, [ and ] "
            "choose a tool. M is the mirror, G makes a new maze, and F5 plays.\n\n"
            "Gamepad: A paints, B erases, L and R change the tool, and Select plays."
        ),
    )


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


def unsaved_work(path: Path) -> Panel:
    def items() -> list[Item]:
        return [
            Item(_("SAVE"), SettleUnsaved(save=True)),
            Item(_("DISCARD"), SettleUnsaved(save=False)),
            Item(_("CANCEL")),
        ]

    return Panel(
        _("SAVE THE MAZE?"), items, _("{file} has unsaved changes.").format(file=path.name)
    )


def score_tables(tables: Mapping[str, ScoreTable]) -> Panel:
    """`tables` are by their titles."""

    def item(title: str, table: ScoreTable) -> Item:
        return Item(title, lambda: score_table(title, table), str(table.best or "-"), closes="none")

    def items() -> list[Item]:
        return [*map(item, tables, tables.values()), button(_("BACK"))]

    return Panel(_("HIGH SCORES"), items)


def score_table(title: str, table: ScoreTable, newest: Score | None = None) -> Panel:
    def row(place: int, score: Score) -> Item:
        text = f"{place:>2} {score.initials[:3]:3} {score.points:>7}"
        ink = palette.GREEN if score == newest else palette.WHITE
        level = f"L{score.level_no} " if score.level_no else ""
        return Item(text, value=level + score.date[:10], enabled=False, ink=ink)

    def items() -> list[Item]:
        rows = [row(place, score) for place, score in enumerate(table.ranked, start=1)]
        free = (Item(f"{n + 1:>2} {'':20}", enabled=False) for n in range(len(rows), PLACES))
        return [*rows, *free, button(_("OK"))]

    return Panel(title, items)
