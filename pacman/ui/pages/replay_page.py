import sys

import pygame

from pacman.bus import EventBus
from pacman.commands import Command, Move, Step
from pacman.commands.control import ChangeSpeed
from pacman.commands.replay import Seek, SeekDeath, TakeOver
from pacman.files.preferences import Preferences
from pacman.ui.game_view import GameView
from pacman.ui.layout import Size
from pacman.ui.pages.game_page import GamePage
from pacman.ui.press import Press, is_click
from pacman.ui.sprite import Sprite
from pacman.ui.timeline_view import SHARE, TimelineView

KEYS: dict[str, Command] = {
    **dict.fromkeys(["left", ",", "pad left"], Step(-1)),
    **dict.fromkeys(["right", "pad right"], Step()),
    **dict.fromkeys(["up", "pad up"], ChangeSpeed(1)),
    **dict.fromkeys(["down", "pad down"], ChangeSpeed(-1)),
    "home": Seek(1),
    "end": Seek(sys.maxsize),
    **dict.fromkeys(["[", "page up", "pad l"], SeekDeath(forward=False)),
    **dict.fromkeys(["]", "page down", "pad r"], SeekDeath(forward=True)),
    **dict.fromkeys(["t", "return", "pad a"], TakeOver()),
}


class ReplayPage(GamePage):
    """A game with the timeline below it. The timeline appears when `ReplayOpened` is published."""

    takes_letters = _dragging = False

    def __init__(self, bus: EventBus, view: type[GameView], escape: Command | None) -> None:
        super().__init__(bus, view, escape)
        self.timeline = TimelineView(self.view.latest, with_overlay=view.has_overlay)

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        room = size[0], self.timeline.box(size).top
        return [*self.view.sprites(room, progress, preferences), *self.timeline.sprites(size)]

    def natural_size(self, desktop: Size) -> Size:
        if not self.timeline.replay:
            return self.view.natural_size(desktop)
        width, height = self.view.natural_size((desktop[0], self.timeline.box(desktop).top))
        return width, height * SHARE // (SHARE - 1)

    def on_key(self, press: Press) -> Command | None:
        command = KEYS.get(press.name) or press.command
        return self._allowed(None if isinstance(command, Move) else command, press)

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        if is_click(event):
            self._dragging = self.timeline.box(size).collidepoint(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._dragging = False
        elif event.type != pygame.MOUSEMOTION:
            return None
        return Seek(self.timeline.frame_at(event.pos[0], size)) if self._dragging else None

    def on_text(self, text: str) -> None:
        return None
