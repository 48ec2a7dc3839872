from collections.abc import Mapping

import pygame

from pacman.bus import EventBus, FrameAdvanced
from pacman.commands import Command, Pause, TogglePause
from pacman.commands.desktop import EditMaze, NewGame, ShowMoreGames, ShowScores
from pacman.core import Direction
from pacman.files.preferences import Bindings, Preferences
from pacman.ui import palette, sprites
from pacman.ui.language import _
from pacman.ui.layout import Size, lay_out, unit_of
from pacman.ui.maze.view import MazeGameView
from pacman.ui.pages.page import Page
from pacman.ui.piece import Piece, label, sentence
from pacman.ui.press import Press, is_click
from pacman.ui.shell.panel import Item, Panel, menu_cell, plate, prose_size, veil

NAME = "PACMAN-BUS"
DIMMING = 90  # of the game behind, out of 255


class TitlePage(Page):
    """The name and the choice of games, over a game that a bot is playing on a bus of its own."""

    refresh_rate = 60

    def __init__(self) -> None:
        self.best: Mapping[str, int] = {}  # scores, by rule set
        self._list = Panel("", self._items)
        self._list.height_share = 0.62
        self._demo: tuple[EventBus, MazeGameView] | None = None
        self._covered = self._away = self._halted = False

    def watch(self, demo_bus: EventBus) -> None:
        self._demo, self._halted = (demo_bus, MazeGameView(demo_bus)), False
        demo_bus.subscribe(FrameAdvanced, self._on_frame)

    def pieces(self, size: Size, progress: float, preferences: Preferences) -> list[Piece]:
        if self._demo:
            pieces = self._demo[1].scenery(size, progress, preferences)
            pieces.append(Piece("", veil(size, DIMMING), (0, 0)))
        else:
            pieces = [Piece("", plate(size, palette.BLACK, None, 0), (0, 0))]
        if self._covered:
            return pieces
        return [*pieces, *_banner(size), *self._list.pieces(size), *self._footer(size)]

    def press(self, press: Press, keys: Bindings) -> Command | None:
        rules = dict(zip("123", MazeGameView.titles(), strict=True)).get(press.name.strip("[]"))
        return NewGame(rules) if rules else _command_of(self._list.press(press, keys))

    def mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        if event.type == pygame.MOUSEMOTION:
            self._list.point(event.pos)
        return _command_of(self._list.click(event.pos)) if is_click(event) else None

    def cover(self, covered: bool) -> None:
        self._covered = covered
        self._halt_if_unwatched()

    def lose_focus(self) -> None:
        self._away = True
        self._halt_if_unwatched()

    def gain_focus(self) -> None:
        self._away = False
        self._halt_if_unwatched()

    def _halt_if_unwatched(self) -> None:
        if self._demo and self._halted != (self._covered or self._away):
            self._halted = not self._halted
            self._demo[0].publish(Pause() if self._halted else TogglePause())

    def _on_frame(self, frame: FrameAdvanced) -> None:
        self.changed = True
        self._halt_if_unwatched()

    def _items(self) -> list[Item]:
        games = (
            Item(f"{key} {name}", NewGame(rules), str(self.best.get(rules) or ""))
            for key, (rules, name) in enumerate(MazeGameView.titles().items(), start=1)
        )
        others = {
            _("MAZE EDITOR"): EditMaze(),
            _("HIGH SCORES"): ShowScores(),
            _("MORE GAMES"): ShowMoreGames(),
        }
        return [*games, *(Item(f"  {name}  ", command) for name, command in others.items())]

    def _footer(self, size: Size) -> list[Piece]:
        abouts = [
            _("Three levels, and no way to fight back"),
            _("Power pellets, and four ghosts with minds of their own"),
            _("The 1980 game, with fruit and levels without end"),
            _("Draw a maze of your own, and play it"),
            _("The ten best for each game"),
            _("Other games that run on the same bus"),
        ]
        layout, x = lay_out(size, self._demo[1].area) if self._demo else None, size[0] // 2
        bottom = layout.bottom if layout else size[1] - 2 * unit_of(size)
        about = abouts[self._list.selected]
        top = (layout.top if layout else 3 * unit_of(size)) - unit_of(size) * 9 // 8
        return [
            label(_("ENTER: START   ESC: MENU"), palette.CAPTION, menu_cell(size), x, top, 0.5),
            sentence(about, palette.PROSE, prose_size(size), x, bottom + unit_of(size) // 3, 0.5),
        ]


def _banner(size: Size) -> list[Piece]:
    unit, x = unit_of(size), size[0] // 2
    box = pygame.Rect(0, size[1] // 2 - 11 * unit, 24 * unit, 7 * unit)
    box.centerx = x
    chase = [sprites.ghost(2 * unit, c, Direction.RIGHT, 0) for c in palette.NAMED_GHOSTS.values()]
    chase += [sprites.pacman(2 * unit, Direction.RIGHT), sprites.pellet(2 * unit, 0.2)]
    y = box.top + 4 * unit
    return [
        Piece("", plate(box.size, palette.WALL_INSIDE, palette.WALL, menu_cell(size)), box.topleft),
        label(NAME, palette.YELLOW, 2 * unit, x + unit // 8, box.top + unit * 5 // 4, align=0.5),
        *(Piece("", image, (x + unit * (6 * n - 17) // 2, y)) for n, image in enumerate(chase)),
    ]


def _command_of(item: Item | None) -> Command | None:
    return item.action if item and isinstance(item.action, Command) else None
