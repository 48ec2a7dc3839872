from collections.abc import Iterator

import pygame

from pacman.bus import FrameAdvanced
from pacman.bus.view_updates import ReplayOpened
from pacman.ui import palette
from pacman.ui.language import _
from pacman.ui.latest import Latest
from pacman.ui.layout import Size
from pacman.ui.sprite import Sprite, label

SHARE = 13  # the timeline takes 1/13 of the window's height: 48 pixels below a 576-pixel game
HINTS_WIDTH = 55  # letters


class TimelineView:
    """A replay's progress, with its deaths and cleared levels marked."""

    def __init__(self, latest: Latest, *, with_overlay: bool) -> None:
        self._latest = latest
        self._with_overlay = with_overlay

    @property
    def replay(self) -> ReplayOpened | None:
        return self._latest.of(ReplayOpened)

    def box(self, size: Size) -> pygame.Rect:
        height = size[1] // SHARE if self.replay else 0
        return pygame.Rect(0, size[1] - height, size[0], height)

    def frame_at(self, x: int, size: Size) -> int:
        track = self._track(size)
        return 1 + round((x - track.left) / max(1, track.width) * self._span)

    def sprites(self, size: Size) -> Iterator[Sprite]:
        if not self.replay:
            return
        now = shown.frame if (shown := self._latest.of(FrameAdvanced)) else 1
        box, track = self.box(size), self._track(size)
        panel = pygame.Surface(box.size, 0, 32)
        panel.fill(palette.WALL_INSIDE)

        def x_of(frame: int) -> int:
            return track.left + round(track.width * (frame - 1) / self._span)

        panel.fill(palette.dimmed(palette.WALL, 0.45), track)
        panel.fill(palette.WALL, (*track.topleft, x_of(now) - track.left, track.height))
        marks = (self.replay.levels_cleared, palette.GREEN), (self.replay.deaths, palette.RED)
        for frames, colour in marks:
            for frame in frames:
                mark = pygame.Rect(0, 0, max(2, track.height * 3 // 4), track.height * 4)
                mark.center = x_of(frame), track.centery
                panel.fill(colour, mark)
        knob = x_of(now), track.centery
        pygame.draw.circle(panel, palette.YELLOW, knob, track.height * 1.5)
        yield Sprite("timeline", panel, box.topleft)

        cell = max(1, min(box.height // 6, box.width // HINTS_WIDTH))
        upper, lower = box.top + box.height * 23 // 48, box.top + box.height * 36 // 48
        where = _("FRAME {frame}").format(frame=f"{now}/{self.replay.last_frame}")
        yield label(where, palette.WHITE, cell, track.left, upper)
        if self._with_overlay:
            yield label(_("F3 OVERLAY"), palette.CAPTION, cell, track.right, upper, align=1)
        hints = _("P PAUSE  < > STEP  - + SPEED  [ ] DEATHS  T TAKE OVER")
        yield label(hints, palette.CAPTION, cell, box.centerx, lower, align=0.5)

    @property
    def _span(self) -> int:
        return max(1, self.replay.last_frame - 1) if self.replay else 1

    def _track(self, size: Size) -> pygame.Rect:
        """Return the track's rectangle, relative to `box`."""
        height = self.box(size).height
        return pygame.Rect(
            height // 4, height * 3 // 16, size[0] - height // 2, max(1, height // 12)
        )
