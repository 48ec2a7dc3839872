from collections.abc import Iterator

import pygame

from pacman.bus import FrameAdvanced
from pacman.bus.view_updates import ReplayOpened, WayOut
from pacman.commands import Command
from pacman.commands.desktop import Leave
from pacman.commands.replay import Seek, SeekDeath
from pacman.locale.translation import _
from pacman.ui.draw import palette
from pacman.ui.draw.layout import Size
from pacman.ui.draw.sprite import Sprite, label
from pacman.ui.input.press import Press, is_click
from pacman.ui.maze.way_view import key_caps
from pacman.ui.pages.replay_page import HINTS_WIDTH, ReplayPage


class EscapePage(ReplayPage):
    """A replay of an escape, with its keys in place of the timeline."""

    _back = pygame.Rect(0, 0, 0, 0)

    @property
    def offers_escape(self) -> bool:
        return False

    def on_key(self, press: Press) -> Command | None:
        command = super().on_key(press)
        return None if isinstance(command, Seek | SeekDeath) else command

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        return Leave() if is_click(event) and self._back.collidepoint(event.pos) else None

    def below_the_game(self, replay: ReplayOpened, box: pygame.Rect) -> Iterator[Sprite]:
        panel = pygame.Surface(box.size, 0, 32)
        panel.fill(palette.WALL_INSIDE)
        yield Sprite("", panel, box.topleft)
        way, now = self.view.latest.of(WayOut), self.view.latest.of(FrameAdvanced)
        if not (way and now):
            return
        cell = max(1, min(box.height // 6, box.width // HINTS_WIDTH))
        middle, lower = box.top + box.height * 17 // 48, box.top + box.height * 36 // 48
        step = max(2, min(box.height * 2 // 3, box.width // (len(way.keys) + 1)))
        first = pygame.Rect(0, 0, step * 5 // 6, step * 5 // 6)
        first.center = box.centerx - (len(way.keys) - 1) * step // 2, middle
        boxes = (first.move(number * step, 0) for number in range(len(way.keys)))
        yield from key_caps(way, now.frame, boxes)
        if not way.keys:
            words = _("NO KEY IS NEEDED")
            yield label(words, palette.GREEN, cell * 3 // 2, box.centerx, middle - cell, align=0.5)
        if self.by_pad:
            hints, back = _("SELECT PAUSE  < > STEP  A TRY IT"), _("B BACK")
        else:
            hints, back = _("P PAUSE  < > STEP  - + SPEED  T TRY IT"), _("ESC BACK")
        yield label(hints, palette.CAPTION, cell, box.left + cell, lower)
        yield (button := label(back, palette.CAPTION, cell, box.right - cell, lower, align=1))
        self._back = button.box.inflate(2 * cell, 2 * cell)
