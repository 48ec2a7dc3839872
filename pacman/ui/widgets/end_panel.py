"""The end of a game: how it went, and what to do next."""

from collections.abc import Sequence
from typing import NamedTuple

from pacman.commands.desktop import Leave, OpenMenus
from pacman.core import Colour
from pacman.locale.translation import _
from pacman.ui.draw import palette
from pacman.ui.draw.layout import Point
from pacman.ui.game_view import ending_of
from pacman.ui.ghost_names import ghost_name
from pacman.ui.input.press import CANCEL, MENU, Press
from pacman.ui.widgets.panel import Item, Panel

MOST_CATCH_ROWS = 6  # more are listed in a sentence, so that the choices stay in sight


class Catch(NamedTuple):
    ghost: str
    colour: Colour
    level_no: int  # 0 in a game that has no levels


class Result(NamedTuple):
    outcome: str
    score: int
    rank: str  # empty if the game has no table
    level_no: int
    ghosts_eaten: int | None  # None in a game that has no ghosts
    catches: Sequence[Catch]


class EndPanel(Panel):
    def __init__(self, result: Result, choices: Sequence[Item]) -> None:
        self.touched = False
        facts = [_fact(_("SCORE"), str(result.score))]
        if result.rank:
            facts.append(_fact(_("RANK"), result.rank))
        if result.level_no:
            facts.append(_fact(_("LEVEL"), str(result.level_no)))
        if result.ghosts_eaten is not None:
            facts.append(_fact(_("GHOSTS EATEN"), str(result.ghosts_eaten)))
        text = ""
        if len(result.catches) > MOST_CATCH_ROWS:
            names = ", ".join(ghost_name(catch.ghost).title() for catch in result.catches)
            text = _("Caught by {ghosts}.").format(ghosts=names)
        else:
            facts += map(_catch_row, result.catches)
        rows = [*facts, Item("", enabled=False), *choices]
        super().__init__(ending_of(result.outcome)[0], lambda: rows, text)

    def on_key(self, press: Press) -> Item | None:
        if press.repeated and not self.touched:  # the key has been held since the game
            return None
        self.touched = True
        if press.name in MENU:
            return Item("", OpenMenus())
        return Item("", Leave()) if press.name in CANCEL else super().on_key(press)

    def select_at(self, at: Point) -> Item | None:
        item = super().select_at(at)
        self.touched |= item is not None
        return item


def _fact(name: str, value: str, colour: Colour = palette.TEXT) -> Item:
    return Item(name, value=value, enabled=False, colour=colour)


def _catch_row(catch: Catch) -> Item:
    level = f"L{catch.level_no}" if catch.level_no else ""
    return _fact(_("CAUGHT BY {ghost}").format(ghost=ghost_name(catch.ghost)), level, catch.colour)
